"""Jobutsu-kun's pages of How to play."""

import math
from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.wording.jobutsu_rules import difference
from game.jobutsu.differences import differences
from game.jobutsu.variant import ORDINARY, Variant
from game.reason import Reason
from scenes.common.how_to_play import Page
from scenes.common.passages import Passages
from scenes.jobutsu.faces import Faces
from scenes.ui.draw import palette
from scenes.ui.draw.cards import card, fan
from scenes.ui.draw.layout import BODY, column, cut_top, row
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar, glow
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.gallery import Gallery

_COLUMNS = {
    "rules": (("goal", "turn", "trash"), ("river", "words", "rulings")),
    "advice": (("dear", "chains", "savings"), ("last", "mouse", "help")),
}
_ILLUSTRATED = {
    "rules": ("toku2", "shokuyoku", "kizuki"),
    "advice": ("akirame", "satori", "zaiyoku"),
}
_PICTURE = 330
_ACROSS, _LINES = 3, 12  # in the list of a variant's numbers


def pages(variant: Variant = ORDINARY) -> list[Page]:
    faces = Faces()
    drawers: dict[str, Callable[[Canvas, FRect], None]] = {
        "rules": partial(_draw_text, faces, "rules", _passages("rules")),
        "cards": partial(draw_deck, variant, Faces(variant), Gallery()),
        "advice": partial(_draw_text, faces, "advice", _passages("advice")),
        "story": _draw_story,
    }
    if not variant.is_authors:
        drawers = {"variant": partial(_draw_differences, variant), **drawers}
    return [
        Page(name, Reason(f"jobutsu/guide.page.{name}"), draw) for name, draw in drawers.items()
    ]


def _passages(page: str) -> Passages:
    return Passages([[f"jobutsu/guide.{name}" for name in names] for names in _COLUMNS[page]], 27)


def _draw_text(faces: Faces, page: str, passages: Passages, ui: Canvas, box: FRect) -> None:
    x = box.left + _PICTURE / 2 - 16
    poses = fan(3, FRect(x - 146, box.top + 200, 292, 0), 170, tilt=8)
    for name, pose in zip(_ILLUSTRATED[page], poses, strict=True):
        card(ui, faces.of(ui, name), pose)
    if page == "rules":
        prop(ui, "soul-calm", (x, box.bottom - 196), 104)
        prop(ui, "ferry", (x, box.bottom - 200), 330)
    else:
        prop(ui, "lotus", (x, box.bottom - 170), 320)
        prop(ui, "soul-happy", (x, box.bottom - 280), 150)
    passages.draw(ui, FRect(box.left + _PICTURE, box.top, box.width - _PICTURE, box.height))


def draw_deck(variant: Variant, faces: Faces, gallery: Gallery, ui: Canvas, box: FRect) -> None:
    exhibits = [
        faces.exhibit(ui, card.id, Reason("jobutsu/guide.copies", name=card.name, n=card.copies))
        for card in variant.kinds
        if card.copies
    ]
    gallery.draw(ui, box, exhibits)


def _draw_differences(variant: Variant, ui: Canvas, box: FRect) -> None:
    room = box.copy()
    paragraph(ui, Reason("jobutsu/guide.changed"), cut_top(room, 70), BODY, palette.MIST)
    found = sorted(differences(ORDINARY, variant), key=lambda one: one.name == "copies")
    lines = max(_LINES, math.ceil(len(found) / _ACROSS))
    cells = [cell for part in row(room, _ACROSS) for cell in column(part, lines, 0)]
    for cell, one in zip(cells, found, strict=False):
        ink = palette.WASHI if one.name == "copies" else palette.PALE_GOLD
        text(ui, difference(one), cell, BODY, ink, align="left")


def _draw_story(ui: Canvas, box: FRect) -> None:
    x = box.left + 290
    glow(ui, (x, box.top + 150), 190, palette.PALE_GOLD, 0.6)
    bar(ui, FRect(x - 1.5, box.top + 200, 3, 330), palette.SHELL)
    prop(ui, "spider", (x + 130, box.top + 310), 110)
    prop(ui, "lotus", (x, box.top + 150), 460)
    prop(ui, "soul-calm", (x, box.top + 590), 240)
    words = FRect(box.left + 620, box.top + 20, box.width - 680, box.height - 190)
    paragraph(ui, Reason("jobutsu/guide.story"), words, 33, middle=True)
    credit = FRect(words.left, words.bottom + 20, words.width, 130)
    paragraph(ui, Reason("jobutsu/guide.credit"), credit, 24, palette.MIST)
