import json

import pygame
import pytest
from pygame import FRect

from assets.art_files import ART
from assets.lettering.fonts import font_has
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas

WORDS = "Pay the ferryman, and cross the river before dawn"


def canvas(large):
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
