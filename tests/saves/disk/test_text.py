import io
import json
import os
import random
import re
import shutil
import subprocess
import sys

import pytest

from assets.sharing import any_file, set_zip
from saves.disk import ambiguous_text
from saves.disk.files import ContentError
from saves.disk.text import decode, encodings_of
from tests.assets.packs.samples import picture, zipped
from tests.paths import SAMPLES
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
    code = "import sys, saves.disk.text as t; t.decode(b'\\xe4\\xbe\\x8d', ''); print(*sys.modules)"
    assert b"chardet" not in subprocess.check_output([sys.executable, "-c", code])


JAPANESE = """侍 姫 刀 鬼 猫 龍 門番 浪人 土方 山田 天狗 ねこ ネコ 髙橋 團子 薔薇 猪突組 お父さん
    おばあちゃん ぽち すごいやつ ｻﾑﾗｲ ソード 表 ①番隊 あ 西郷どん 魑魅魍魎"""
WESTERN = """Zoe’s Café Señor Zoë Müller Größe “Boss” Wait… Château Åsa João £5 Déjà Éclair Œuf
    Pokémon Ninja™ 20°C Rock’n’Roll L’épée"""
FAMILY = SAMPLES / "encodings/fam-cp932.toml"


@pytest.mark.parametrize(
    ("language", "encoding", "names"),
    [("ja", "cp932", JAPANESE), ("en", "cp1252", WESTERN)],
    ids=["ja", "en"],
)
def test_a_short_file_is_right_in_its_own_language_and_never_settled_wrongly(
    monkeypatch, language, encoding, names
):
    monkeypatch.setenv("LANGUAGE", language)
    dice, names = random.Random(1), names.split()
    for chosen in [[name] for name in names] + [dice.sample(names, 3) for _ in range(20)]:
        text = "\n".join(map(CARD.format, chosen))
        assert decode(text.encode(encoding), "set.toml") == text
        assert encoding in encodings_of(text.encode(encoding), "set.toml")


@pytest.mark.parametrize(
    ("file", "language", "name", "other"),
    [
        ("fam-cp932", "ja", "お父さん", "‚¨•ƒ‚³‚ñ"),
        ("fam-cp932", "en", "‚¨•ƒ‚³‚ñ", "お父さん"),
        ("en-cp1252", "en", "Zoe’s Guard", "Zoe痴 Guard"),
    ],
)
def test_a_command_reads_by_the_language_and_shows_the_other_reading(
    monkeypatch, capsys, file, language, name, other
):
    monkeypatch.setenv("LANGUAGE", language)
    command = ["cards", "check", str(SAMPLES / f"encodings/{file}.toml")]
    assert cli.main(command) == 0
    out, err = capsys.readouterr()
    assert (name in out, other in out) == (True, False)
    assert err.index(name) < err.index(other)
    assert cli.main([*command, "--encoding", re.search(r"--encoding ([\w-]+)", err)[1]]) == 0
    out, err = capsys.readouterr()
    assert (name in out, other in out, "--encoding" in err) == (False, True, False)


@pytest.mark.parametrize(
    "words",
    [
        "cards check FILE",
        "replay FILE",
        "hint FILE",
        "simulate shinsengumi --cards FILE",
        "print shinsengumi --cards FILE",
        "import-art shinsengumi FILE --cards FILE",
    ],
)
def test_every_command_holds_a_file_to_the_encoding_that_it_is_given(capsys, words):
    command = [str(FAMILY) if word == "FILE" else word for word in words.split()]
    line = next(n for n, one in enumerate(FAMILY.read_bytes().split(b"\n"), 1) if not one.isascii())
    assert cli.main([*command, "--encoding", "UTF8"]) == 1
    assert f"Line {line} of '{FAMILY}' is not text in UTF-8." in capsys.readouterr().err


def test_stored_answers_settle_the_files_that_hold_their_names_and_no_others(home, capsys):
    shutil.copytree(SAMPLES / "readings-1", home)
    edited = FAMILY.read_bytes().replace("ポチ".encode("cp932"), "たま".encode("cp932"))
    assert "たま" in ambiguous_text.settled(edited, "").text
    assert "Zoe’s Guard" in any_file.read(SAMPLES / "encodings/en-cp1252.toml", []).text
    with pytest.raises(ambiguous_text.AmbiguousError):
        ambiguous_text.settled(CARD.format("Dad’s Car").encode("cp1252"), "")
    assert cli.main(["cards", "check", str(FAMILY)]) == 0
    assert "お父さん" in capsys.readouterr().out


def test_an_answer_holds_though_it_cannot_be_stored(home):
    home.write_bytes(b"a file where the folder should be")
    ambiguous_text.choose("お父さん", [])
    assert ambiguous_text.settled(FAMILY.read_bytes(), "").encoding == "cp932"


@pytest.mark.parametrize(
    ("encoding", "language", "name"),
    [
        ("utf-8-sig", "en", "上様"),
        ("utf-16", "en", "上様"),
        ("utf-16-le", "en", "上様"),
        ("utf-16-be", "en", "上様"),
        ("cp932", "ja", "お父さん"),
        ("cp1252", "en", "Zoe’s"),
    ],
)
def test_a_file_and_standard_input_are_read_alike(
    tmp_path, monkeypatch, capsys, encoding, language, name
):
    monkeypatch.setenv("LANGUAGE", language)
    good = '{"game": "jobutsu", "version": 1, "deal": 7, "moves": []}'
    lines = [good, "", good.replace("[]", f'["{name}"]'), good.replace("]", "],"), good]
    (path := tmp_path / "games.jsonl").write_bytes("\r\n".join(lines).encode(encoding))
    answers = []
    with path.open() as stdin:
        monkeypatch.setattr(sys, "stdin", stdin)
        for source in (str(path), "-"):
            assert cli.main(["replay", source, "--json"]) == 1
            answers.append(list(map(json.loads, capsys.readouterr().out.splitlines())))
    assert answers[0] == answers[1]
    first, named, comma, last = answers[0]
    assert first == last
    assert name in named["error"]
    assert "line 4, column 57" in comma["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_standard_input_takes_an_indented_record_as_a_file_does(monkeypatch, capsys, encoding):
    text = json.dumps({"game": "jobutsu", "version": 1, "deal": 7, "moves": ["end"]}, indent=2)
    source = io.BufferedReader(io.BytesIO(text.encode(encoding)))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(source))
    assert cli.main(["replay", "-", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["turn"] == 2


def test_a_line_that_is_not_text_does_not_stop_standard_input(monkeypatch, capsys):
    data = b'\x81 \x8d \n{"game": "jobutsu", "version": 1, "deal": 7, "moves": []}\n'
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
    assert cli.main(["replay", "-", "--json"]) == 1
    bad, good = map(json.loads, capsys.readouterr().out.splitlines())
    assert ("not text" in bad["error"], good["status"]) == (True, "playing")


def test_a_file_that_ends_within_a_character_is_cut_short():
    with pytest.raises(ContentError) as caught:
        decode('{"name": "その辺の浪人'.encode()[:-1], "game.json")
    assert caught.value.reason.key == "common/text.cut_short"


@pytest.mark.parametrize("name", ["絵", "侍", "猫", "姫", "龍"])
def test_a_zip_finds_a_picture_whose_name_is_too_short_to_show_its_encoding(tmp_path, name):
    text = CARD.format("a") + f'picture = "{name}.png"\n'
    files = {"札/set.toml": text.encode(), f"札/{name}.png": picture(1)}
    (path := tmp_path / "set.zip").write_bytes(zipped(files, "cp932"))
    assert list(set_zip.read(path).files.values()) == [f"{name}.png"]
