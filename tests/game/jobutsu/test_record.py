import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assets.wording.words import word
from game import document
from game.jobutsu.record import JobutsuHistory, from_record, to_record
from game.reason import LANGUAGES, NewerVersionError, RecordError
from tests.fuzz import JSON_VALUES, mangled

GOOD = {"game": "jobutsu", "version": 1, "deal": 7, "moves": ["trash toku1", "end"]}


def complaint(text):
    with pytest.raises(RecordError) as caught:
        from_record(document.parse_object(text))
    return word(caught.value.reason, "en")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "chess"}, "game"),
        ({"version": "one"}, "version"),
        ({"toll": 4}, "toll"),
        ({"toll": True}, "toll"),
        ({"deal": -1}, "deal"),
        ({"deal": 1.5}, "deal"),
        ({"moves": "end"}, "moves"),
        ({"moves": ["end", 3]}, "moves[1]"),
        ({"moves": ["end", "use shikiyoku"]}, "2"),
        ({"shuffles": [["toku1"]]}, "shuffles[0]"),
        ({"shuffles": [["joker"]]}, "shuffles[0]"),
    ],
)
def test_a_bad_record_names_its_field_or_move(change, named):
    assert named in complaint(json.dumps(GOOD | change))


@pytest.mark.parametrize("text", ["", "[]", "null", '{"game": "jobu', "[" * 100_000])
def test_what_is_no_record_is_refused(text):
    assert complaint(text)


def test_a_newer_record_is_told_apart_from_a_damaged_one():
    with pytest.raises(NewerVersionError):
        from_record(GOOD | {"version": 3, "moves": {"in": "a later shape"}})


def test_a_shuffle_not_yet_reached_is_dropped_on_another_path():
    history = JobutsuHistory(7)
    history.replay(["trash toku1", "end", "trash toku1", *["end"] * 5])
    history = from_record(to_record(history))
    history.seek(0)
    history.play("trash kizuki")
    assert len(to_record(history)["shuffles"]) == 1
    assert not history.undone


@settings(max_examples=300)
@given(
    st.one_of(
        mangled(json.dumps(to_record(from_record(GOOD)))),
        st.dictionaries(st.sampled_from([*GOOD, "toll", "shuffles", "redo"]), JSON_VALUES).map(
            lambda change: json.dumps(GOOD | change)
        ),
    )
)
def test_any_text_is_a_record_or_a_clear_error(text):
    try:
        assert from_record(document.parse_object(text)).states
    except RecordError as error:
        assert all(word(error.reason, language) for language in LANGUAGES)
