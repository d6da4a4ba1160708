"""A virus scanner or a backup program may hold a file for a moment."""

import os
from pathlib import Path

import pytest

from saves.disk.files import FileError, read_bytes, write_atomically


def hold(monkeypatch, method, times):
    real, left = getattr(Path, method), iter(range(times))

    def held(*arguments, **options):
        if next(left, None) is not None:
            raise PermissionError(13, "The file is being used by another process")
        return real(*arguments, **options)

    monkeypatch.setattr(Path, method, held)


def test_a_file_held_for_a_moment_is_written_and_read(tmp_path, monkeypatch):
    hold(monkeypatch, "replace", 3)
    write_atomically(tmp_path / "game.json", b"moves")
    hold(monkeypatch, "open", 3)
    assert read_bytes(tmp_path / "game.json", 99) == b"moves"


def test_a_file_held_for_good_is_reported_and_left_as_it_was(tmp_path, monkeypatch):
    (path := tmp_path / "game.json").write_bytes(b"old")
    hold(monkeypatch, "replace", 1000)
    with pytest.raises(FileError, match="unwritable"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name != "nt", reason="only Windows refuses to replace an open file")
def test_a_save_waits_for_a_real_reader(tmp_path, monkeypatch):
    (path := tmp_path / "game.json").write_bytes(b"old")
    with path.open("rb") as reader:
        monkeypatch.setattr("time.sleep", lambda _: reader.close())
        write_atomically(path, b"new")
        assert reader.closed
    assert path.read_bytes() == b"new"
