import json
import os
import unicodedata

import pytest

from assets.lettering.glyphs import displayable
from assets.wording.words import word
from game import document
from game.reason import FudayaError
from game.shinsengumi.cards import card_file
from game.text import normalised
from saves.games import records
from tests.paths import SAMPLES

JOBUTSU = '{"game": "jobutsu", "version": 1, "deal": 7, "moves": ["trash toku1"]}'
SHINSENGUMI = SAMPLES / "shinsengumi/version-1.json"
DRESSED = {
    "fence": f"```json\n{JOBUTSU}\n```\n",
    "fence on one line": f"```{JOBUTSU}```",
    "tildes": f"~~~\n{json.dumps(json.loads(JOBUTSU), indent=2)}\n~~~",
    "no-break spaces": JOBUTSU.replace(" ", "\u00a0"),
}


def refusal(read, source):
    with pytest.raises(FudayaError) as caught:
        read(source)
    return caught.value.reason.key


@pytest.mark.parametrize("text", DRESSED.values(), ids=DRESSED)
def test_a_record_from_a_chat_loads_in_the_window_and_in_a_command(text):
    assert records.from_text(text).history.played == ["trash toku1"]
    assert [found.parse() for found in records.split(text)] == [json.loads(JOBUTSU)]


def test_words_and_braces_around_a_record_are_passed_over():
    shared = records.from_text(f'見て {{^_^}} {{"a": 1}} {{"b"\n{JOBUTSU} どう? }}')
    assert (shared.game, shared.history.played, shared.total) == ("jobutsu", ["trash toku1"], 1)


def test_either_game_is_read_and_the_others_are_counted(tmp_path):
    path = tmp_path / "both.jsonl"
    lines = [SHINSENGUMI.read_text("utf-8").strip(), JOBUTSU, JOBUTSU]
    path.write_text("\n".join(lines), "utf-16")
    shared = records.from_file(path)
    assert (shared.game, shared.total) == ("shinsengumi", 3)


@pytest.mark.parametrize(
    ("make", "key"),
    [
        (lambda: " ", "empty"),
        (lambda: "hello\n" * 150_000, "none"),
        (lambda: '{"x}\n' * 150_000, "json.fault"),
        (lambda: SHINSENGUMI.read_text("utf-8")[:-40], "json.cut_short"),
        (lambda: '{"a":' * 100_000, "json.too_deep"),
        (lambda: '{"game": "go", "moves": []}', "unknown_game"),
        (lambda: '{"game": "jobutsu", "version": 1}', "missing_field"),
        (lambda: json.dumps({"game": "jobutsu", "moves": ["end"] * 20_001}), "too_long"),
        (lambda: json.dumps({"moves": ["end"] * 1_200_000}), "too_big"),
        (lambda: " " * (records.SHARED_LIMIT + 1), "too_big"),
    ],
)
def test_what_is_no_record_is_refused_with_its_cause(make, key):
    assert refusal(records.from_text, make()) == f"common/document.{key}"


def test_a_long_text_is_not_parsed_line_by_line(monkeypatch):
    tried, parse = [], document.parse_object
    monkeypatch.setattr(document, "parse_object", lambda text: tried.append(text) or parse(text))
    assert len(records.split("{no}\n" * 100_000)) == 1
    assert 0 < len(tried) < 100


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_being_opened(tmp_path):
    os.mkfifo(pipe := tmp_path / "game.json")
    assert refusal(records.from_file, pipe) == "common/files.not_ordinary"


def test_a_name_of_endless_combining_marks_is_never_normalised_whole(monkeypatch):
    normalize = unicodedata.normalize

    def briefly(form, text):
        assert len(text) <= 2000
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", briefly)
    name = "a" + "\u0301\u0316" * 120_000
    data = card_file.to_data(card_file.built_in())
    data["card"][0]["name"] = name
    with pytest.raises(FudayaError) as caught:
        card_file.from_data(data)
    assert "too_long" in repr(caught.value.reason)
    assert displayable(name)[0] in "aá"


def test_long_ordinary_text_is_normalised_as_usual():
    text = "x" + unicodedata.normalize("NFD", "がぎぐé") * 2000
    assert normalised("NFC", text) == unicodedata.normalize("NFC", text)


SPREAD = """{
  "game": "jobutsu",
  "seats": [
    {"name": "A"}
  ],
  "moves": ["end",]
}"""


@pytest.mark.parametrize(
    ("text", "place"),
    [
        (SPREAD, "line 6, column 18"),
        (f"\n```json\n{SPREAD}\n```", "line 8, column 18"),
        (f"```{JOBUTSU[:-2]},]}}```", "line 1, column 72"),
    ],
)
def test_a_trailing_comma_has_the_same_place_in_the_window_and_in_a_command(text, place):
    (found,) = records.split(text)
    for read in (found.parse, lambda: records.from_text(text)):
        with pytest.raises(FudayaError) as caught:
            read()
        assert f"{place}, there is an extra comma" in word(caught.value.reason, "en")


def test_the_fault_is_the_records_and_not_that_of_the_words_before_it():
    with pytest.raises(FudayaError) as caught:
        records.from_text(f'{{"a": 1}} {{"b"\n{SPREAD}\nWhat is wrong?')
    assert "line 7, column 18, there is an extra comma" in word(caught.value.reason, "en")
