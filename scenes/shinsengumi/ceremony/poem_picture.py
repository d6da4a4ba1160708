"""Saving one poem as a picture, to keep or to send to its author's family."""

import io
from functools import partial
from pathlib import Path

import pygame
from pygame import Surface

from game.reason import Language, Reason
from saves.disk.files import write_atomically
from saves.shinsengumi.poems import Page, Poem
from scenes.manager import Manager
from scenes.shinsengumi.ceremony import poem_slips
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION, cut_bottom, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import backdrop, prop
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.painter import Painter
from scenes.ui.frame.stage import STAGE, around
from scenes.ui.widgets.buttons import label
from scenes.ui.widgets.save_list import SaveList

SIZE = (1200, 1600)


def save(app: Manager, page: Page, poem: Poem) -> None:
    """Ask where, and write a PNG there."""

    def write(path: Path) -> None:
        work = partial(_write, render(page, poem, app.ui.language), path)
        app.files.start(
            lambda _: work(),
            lambda _: app.toast(Reason("shinsengumi/poems.picture.saved", name=path.name)),
        )

    name = f"{app.ui.say(Reason('shinsengumi/poems.poem.title', name=poem.poet))}.png"
    app.push(SaveList(app, Reason("shinsengumi/poems.picture.title"), name, write))


def render(page: Page, poem: Poem, language: Language) -> Surface:
    """Draw on a canvas of its own, which sees the middle of the stage from top to bottom."""
    ui = Canvas()
    ui.language, ui.size, ui.scale = language, SIZE, SIZE[1] / STAGE.height
    ui.view = around(STAGE.center, SIZE[0] / ui.scale, STAGE.height)
    backdrop(ui, "shinsengumi", shade=0.3)
    room = inset(ui.view, 28, 24)
    heading = cut_top(room, 132)
    panel(ui, heading, notch=20)
    heading = inset(heading, 30, 14)
    theme = Reason("shinsengumi/poems.poem.theme", theme=page.theme)
    text(ui, theme, cut_top(heading, 62), 42, palette.PALE_GOLD, "black")
    day = Reason(
        "shinsengumi/poems.book.day",
        name=page.king,
        y=page.day.year,
        m=page.day.month,
        d=page.day.day,
    )
    text(ui, day, heading, 24)
    foot = cut_bottom(room, 40, 40)
    label(ui, foot.center, Reason("shinsengumi/game.name"), size=CAPTION, style="crimson")
    prop(ui, "byobu", (room.centerx, room.centery + 14), 1380)
    poem_slips.slip(ui, poem, room.center)
    surface = Surface(SIZE, 0, 32)
    Painter().paint(surface, ui.layers)
    return surface


def _write(surface: Surface, path: Path) -> None:
    pygame.image.save(surface, data := io.BytesIO(), "poem.png")
    write_atomically(path, data.getvalue())
