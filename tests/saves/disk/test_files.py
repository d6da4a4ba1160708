import os

import pytest

from saves.disk.files import write_atomically

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs links and named pipes")


def test_writing_to_a_link_changes_the_file_behind_it(tmp_path):
    (tmp_path / "real").write_bytes(b"old")
    (link := tmp_path / "link").symlink_to("real")
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert (tmp_path / "real").read_bytes() == b"new"


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(pipe, b"cards")
    assert os.read(reader, 9) == b"cards"
    os.close(reader)
