import pytest

from game import document
from game.reason import RecordError


def fault(text, *place):
    with pytest.raises(RecordError) as caught:
        document.parse_object(text, *place)
    return caught.value.reason


@pytest.mark.parametrize(
    ("text", "line", "column", "cause"),
    [
        ('{"a": [1, 2,]}', 1, 12, "trailing_comma"),
        ('{\n"a": 1,\n}', 2, 7, "trailing_comma"),
        ('{"侍": 1 "b": 2}', 1, 9, "no_comma"),
        ('{"a": [1}', 1, 9, "no_comma"),
        ('{"a" 1}', 1, 6, "no_colon"),
        ("{'a': 1}", 1, 2, "bare_key"),
        ('{"a": “x”}', 1, 7, "bad_value"),
        ('{"a": tru\n}', 1, 7, "bad_value"),
        ('{"a": n}', 1, 7, "bad_value"),
        ('{"a": NaN}', 1, 7, "bad_value"),
        ('{"a": "x,\n"b": 1}', 1, 10, "open_quote"),
        ('{"a": "x}', 1, 10, "open_quote"),
        ('{"a": "C:\\Users"}', 1, 10, "bad_escape"),
        ('{"a": 01}', 1, 8, "bad_number"),
        ('{"a": 1}}', 1, 9, "after_end"),
        ('{"a": 1}\u3000', 1, 9, "after_end"),
    ],
)
def test_a_fault_is_named_with_its_place(text, line, column, cause):
    found = fault(text).values
    assert (found["line"], found["column"]) == (line, column)
    assert found["why"].key == f"common/document.json.{cause}"


def test_a_place_counts_from_where_the_text_begins_in_its_file():
    places = [fault(text, 5, 10).values for text in ('{"a" 1}', '{\n"a" 1}')]
    assert [(one["line"], one["column"]) for one in places] == [(5, 15), (6, 5)]


@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_text_that_is_cut_anywhere_is_called_cut_short(ending):
    whole = '{"侍": [true, null, -1.5e3, {"b": "x\\u3042\\"y"}],\n "c": false}'
    causes = {fault(whole[:n] + ending).key for n in range(1, len(whole))}
    assert causes == {"common/document.json.cut_short"}
