"""Text boxes behave as on any desktop."""

import pytest

from scenes.ui.input.editing import Editing
from scenes.ui.system import clipboard
from scenes.workshop.workshop import Workshop

LONG = "The quick brown fox jumps over the lazy dog and then runs on to the far shore"


@pytest.fixture(autouse=True)
def board(monkeypatch):
    held = [""]
    monkeypatch.setattr(clipboard, "copy", lambda words: held.append(words) or True)
    monkeypatch.setattr(clipboard, "paste", lambda: held[-1])
    return held


@pytest.mark.parametrize(
    ("before", "keys", "after"),  # a bar is the caret, and a quoted step is typed
    [
        ("one two|", "shift+backspace", "one tw|"),
        ("one two|", "ctrl+backspace", "one |"),
        ("one |two", "ctrl+backspace", "|two"),
        ("|one two", "ctrl+delete", "|two"),
        ("one two|", "ctrl+left ctrl+left ctrl+right", "one |two"),
        ("京都のラーメン|", "ctrl+backspace ctrl+left", "京都|の"),
        ("one two|", "shift+left shift+left 'x", "one tx|"),
        ("one two|", "ctrl+shift+left ctrl+x home ctrl+v", "two|one "),
        ("one |two", "shift+home ctrl+c end ctrl+v", "one twoone|"),
        ("one |two", "shift+end shift+delete", "one |"),
        ("one |two", "ctrl+a left", "|one two"),
        ("one |two", "shift+left shift+left right", "one |two"),
        ("one|", "ctrl+x ctrl+v delete", "one|"),
        ("|one", "backspace left", "|one"),
        ("one|", "'a 'b left 'c ctrl+z", "onea|b"),
        ("one|", "'a 'b ctrl+z", "one|"),
        ("one|", "ctrl+backspace ctrl+z ctrl+y", "|"),
    ],
)
def test_the_usual_keys(before, keys, after):
    text = Editing(before.replace("|", ""), 40)
    text.move(before.index("|"), selecting=False)
    for key in keys.split():
        text.insert(key[1:]) if key[0] == "'" else text.press(key)
    assert text.value[: text.caret] + "|" + text.value[text.caret :] == after


def test_a_selection_makes_room_in_a_full_box():
    text = Editing("abcd", 4)
    text.select(1, 3)
    text.insert("xyz")
    assert (text.value, text.refused) == ("axyd", 1)


@pytest.fixture
def editor(launch):
    driver = launch()
    for spot in ("workshop", "tab:editor", "start:nothing"):
        driver.click(spot)
    return driver


def fields(driver):
    return [spot.id for spot in driver.ui.spots if hasattr(spot.typist, "value")]


def test_up_never_leaves_a_box_that_is_being_typed_in(editor):
    for name in fields(editor):
        editor.click(name)
        editor.type("ab")
        editor.press("up", "space", "m", "down", "down")
        assert editor.ui.focus == name and not editor.app.settings.muted


def test_up_and_down_move_by_lines_in_a_wrapped_box(editor):
    name = next(one for one in fields(editor) if hasattr(editor.spot(one).typist, "_lines"))
    box = editor.spot(name).typist
    editor.click(name)
    editor.type(LONG)
    editor.press("ctrl+home", "down")
    second = box._lines.spans[1][0]
    assert box._text.caret == second > 0
    editor.press("right", "shift+up", "backspace")
    assert box.value == LONG[0] + LONG[second + 1 :]


def test_escape_leaves_the_box_before_the_screen(editor):
    shown = editor.spots()
    editor.click(fields(editor)[0])
    editor.press("escape")
    assert isinstance(editor.scene, Workshop) and editor.spots() == shown
    assert not editor.app.controls.typist


def test_dragging_selects_and_a_double_click_takes_a_word(launch):
    driver = launch()
    driver.click("past_games")
    driver.click("search")
    driver.type("one two")
    field, box = driver.spot("search").typist, driver.spot("search").box
    start, end = (box.left + 20, box.centery), (box.right - 20, box.centery)
    driver.drag(end, start)
    assert field._text.selection == (0, 7)
    driver.click(start, settle=False)
    driver.click(start, settle=False)
    driver.type("1")
    assert field.value == "1 two"


def test_a_click_places_the_caret_in_the_editor_and_a_cut_is_undone_alone(editor):
    field = editor.spot("name").typist
    editor.type("Night watch")
    editor.press("escape")
    editor.click((editor.spot("name").box.right - 10, editor.spot("name").box.centery))
    editor.type("man")
    editor.press("ctrl+shift+left", "ctrl+x")
    assert field.value == "Night "
    editor.press("ctrl+z")
    assert field.value == "Night watchman"


def test_an_undo_that_goes_to_another_card_leaves_the_box(editor):
    editor.type("Guard")
    editor.click("add")
    editor.press("ctrl+z")
    assert not editor.app.controls.typist
