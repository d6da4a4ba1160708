"""Painting and flipping only part of the window leaves the same picture."""

import pygame
import pytest
from pygame import FRect, Rect, Surface

from scenes.ui.draw import panels
from scenes.ui.frame import painter
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.painter import Painter


def test_only_what_changed_is_flipped(launch, monkeypatch):
    driver, flipped = launch("jobutsu", "--deal", 7), []
    driver.picture()
    monkeypatch.setattr(driver.window, "flip", flipped.extend)
    driver.hover("menu")
    driver.picture()
    button = Rect(driver.ui.pixel_box(driver.spot("menu").box))
    whole = flipped[0].unionall(flipped)
    assert whole.contains(button) and button.inflate(30, 30).contains(whole)


@pytest.mark.parametrize("style", ["lacquer", "washi"])
def test_leaving_out_what_a_large_panel_covers_changes_no_pixel(monkeypatch, style):
    ui = Canvas()
    ui.resize((1920, 1080))
    ui.blit(Surface(ui.size, 0, 32), (960, 540))
    panels.panel(ui, FRect(160, 90, 1600, 900), style, notch=24)

    def picture():
        (screen := Surface(ui.size, 0, 32)).fill("#ff00ff")
        Painter().paint(screen, ui.layers)
        return pygame.image.tobytes(screen, "RGB")

    quick = picture()
    monkeypatch.setattr(painter, "_solid", {})
    same = quick == picture()
    assert same
