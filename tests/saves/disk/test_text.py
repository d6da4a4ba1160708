import os
import random
import subprocess
import sys

import pytest

from saves.disk.files import ContentError
from saves.disk.text import decode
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


def test_shift_jis_is_told_from_fifty_japanese_characters_even_in_short_names():
    names = """侍 姫 刀 鬼 猫 犬 龍 忍 剣 盾 門番 浪人 土方 沖田 近藤 斎藤 山田 田中 佐藤
        鈴木 忍者 天狗 河童 ねこ ネコ 髙橋 饅頭 團子 薔薇 猪突組 発明姫 山吹屋 熱血志士
        姫君茶会 魑魅魍魎 大御所姫"""
    dice, pool = random.Random(1), names.split()
    for _ in range(100):
        dice.shuffle(pool)
        count = next(n for n in range(len(pool)) if len("".join(pool[:n])) >= 50)
        text = "\n".join(map(CARD.format, pool[:count]))
        assert decode(text.encode("cp932"), "set.toml") == text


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
    code = "import sys, saves.disk.text as t; t.decode(b'\\xe4\\xbe\\x8d', ''); print(*sys.modules)"
    assert b"chardet" not in subprocess.check_output([sys.executable, "-c", code])
