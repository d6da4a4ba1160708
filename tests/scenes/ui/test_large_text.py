import json

import pygame
import pytest
from pygame import FRect

from assets.art_files import ART
from assets.lettering.fonts import font_has
from assets.wording.words import catalogue
from game.reason import Reason
from scenes.common.passages import Passages
from scenes.shinsengumi.table.asking.choice_buttons import Choice, draw_choices
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.text_field import PathField, TextField

WORDS = "Pay the ferryman, and cross the river before dawn"


def canvas(large):
    pygame.display.init()
    pygame.font.init()
    ui = Canvas()
    ui.resize((1366, 768))
    ui.set_large_text(large)
    return ui


@pytest.mark.parametrize("draw", [text, paragraph])
def test_small_text_starts_at_18_pixels_in_the_sans(draw):
    for large, wanted in ((False, ("bold", 11)), (True, ("sans", 18))):
        ui = canvas(large)
        draw(ui, WORDS, FRect(0, 0, 1000, 60), 16)
        assert [(line.font, line.pixels) for line in ui.lines] == [wanted]
        assert (ui.least_px, ui.cramped) == (wanted[1], [])


@pytest.mark.parametrize("draw", [text, paragraph])
def test_text_with_no_room_keeps_its_size_and_is_reported(draw):
    ui = canvas(large=True)
    draw(ui, WORDS, FRect(0, 0, 400, 40), 30)
    assert ui.least_px == 18
    assert [line[-1] for line in ui.cramped] == ["…"]


def test_a_word_shrinks_rather_than_break_and_is_reported_if_it_must():
    box = FRect(0, 0, 150, 400)
    paragraph(ui := canvas(large=False), "Octopus Congregation", box, 30)
    assert ([line.words for line in ui.lines], ui.cramped) == (["Octopus", "Congregation"], [])
    paragraph(ui := canvas(large=True), "Octopus Congregation", box, 30)
    assert (len(ui.cramped), ui.least_px) == (1, 18)


def test_brushed_ornament_stays_as_it_is():
    ui = canvas(large=True)
    text(ui, "徳", FRect(0, 0, 40, 40), 20, font="brush")
    assert [(line.font, line.pixels) for line in ui.lines] == [("brush", 14)]
    assert ui.least_px is None


def test_the_sans_has_every_character_of_the_messages():
    files = (ART.parent / "messages").rglob("*.toml")
    used = {one for path in files for one in path.read_text(encoding="utf-8")}
    assert {"ō", "×"} < used
    assert [one for one in used | set("ūŌŪ") if not (one.isspace() or font_has(one, "sans"))] == []


def test_the_tick_acts_at_once_and_is_remembered(launch, home):
    driver = launch()
    driver.click("settings")
    assert {line.font for line in driver.ui.lines} == {"brush", "bold", "black"}
    driver.click("large_text")
    assert {line.font for line in driver.ui.lines} == {"brush", "sans"}
    assert driver.ui.least_px == 18
    assert json.loads((home / "settings.json").read_text())["large_text"] is True


@pytest.mark.parametrize("large", [False, True])
def test_a_long_entry_slides_to_keep_its_caret_and_its_size(large):
    ui, box, field = canvas(large), FRect(100, 100, 300, 60), TextField("name", WORDS, 80)
    ui.focus = "name"

    def shown_after(key):
        field.type(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
        ui.begin()
        field.draw(ui, box)
        (line,) = ui.lines
        assert (line.words, line.pixels, ui.cramped) == (WORDS, ui.px(ui.least), [])
        return pygame.Rect(line.layer.box), pygame.Rect(line.layer.clip)

    words, room = shown_after(pygame.K_END)
    assert words.left < room.left < words.right <= room.right
    words, room = shown_after(pygame.K_HOME)
    assert room.left <= words.left < room.right < words.right


def test_a_long_path_shows_its_end():
    ui, path = canvas(large=True), "/somewhere/deep" * 9 + "/my cards"
    PathField("address", path, 1000).draw(ui, FRect(0, 0, 600, 60))
    (shown,) = ui.texts
    assert shown[0] == "…" and len(shown) > 30 and path.endswith(shown[1:])
    assert ui.cramped == []


def test_passages_that_are_too_long_scroll_to_their_last_line():
    ui, box = canvas(large=True), FRect(100, 100, 900, 300)
    passages = Passages([["jobutsu/guide.goal", "jobutsu/guide.turn"], ["jobutsu/guide.river"]], 27)

    def in_sight():
        ui.begin()
        passages.draw(ui, box)
        layers = [line.layer for line in ui.lines]
        return {n for n, one in enumerate(layers) if pygame.Rect(one.box) in pygame.Rect(one.clip)}

    seen = in_sight()
    assert 0 < len(seen) < len(ui.lines)
    for _ in ui.lines:
        ui.find("passages").wheel(1)
        seen |= in_sight()
    assert len(seen) == len(ui.lines)
    assert ui.cramped == []


@pytest.mark.parametrize("language", ["ja", "en"])
def test_every_choices_detail_fits_its_board(launch, language):
    ui = launch(language=language, large_text=True).ui
    for key in catalogue("shinsengumi/table"):
        if ".detail." in key:
            draw_choices(ui, [Choice("any", 0, "引", "", Reason(key, n=12, of=12), print)])
    assert not ui.cramped
