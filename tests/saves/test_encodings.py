import os
import subprocess
import sys

import pytest

from saves.files import ContentError, decode
from tools import cli

CARD = '[[card]]\nid = "a"\nkind = "shishi"\ncopies = 2\nname = "{}"\n'


@pytest.mark.parametrize(
    ("name", "encoding", "called"),
    [
        ("Ronin’s Sword", "cp1252", "Windows-1252"),
        ("L’épée du général", "cp1252", "Windows-1252"),
        ("その辺の浪人", "cp932", "Shift-JIS"),
        ("侍", "utf-8", "UTF-8"),
        ("侍", "utf-8-sig", "UTF-8"),
        ("侍", "utf-16", "UTF-16"),
        ("侍", "utf-16-be", "UTF-16"),
    ],
)
def test_the_check_reads_a_name_and_says_in_which_encoding(
    tmp_path, capsys, name, encoding, called
):
    (path := tmp_path / "set.toml").write_text(CARD.format(name), encoding)
    assert cli.main(["cards", "check", str(path)]) == 0
    told = capsys.readouterr().out
    assert name in told
    assert f"Read as {called}." in told


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices")
def test_the_check_reads_a_pipe_only_once(capsys):
    out, into = os.pipe()
    with os.fdopen(out, "rb"):
        os.write(into, CARD.format("その辺の浪人").encode("cp932"))
        os.close(into)
        assert cli.main(["cards", "check", f"/dev/fd/{out}"]) == 0
    assert "Read as Shift-JIS." in capsys.readouterr().out


def test_a_picture_is_not_text():
    with pytest.raises(ContentError):
        decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "a.png")


def test_utf8_does_not_wait_for_the_detector():
    code = "import sys, saves.files as f; f.decode(b'\\xe4\\xbe\\x8d', ''); print(*sys.modules)"
    assert b"chardet" not in subprocess.check_output([sys.executable, "-c", code])
