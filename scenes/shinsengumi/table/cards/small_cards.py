"""Cards at the size of the table: a picture, and a plate with the name and the effects in words.

A printed face would be too fine to read at this size, so the picture is framed anew, in whatever
shape a row has room for.
"""

import re
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from assets.art_files import CARD_UNITS, layout
from assets.cards import pixels
from assets.cards.face import Face
from assets.cards.pixels import CardArt
from assets.cards.shinsengumi_face import GAME
from assets.wording.card_rules import brief
from game.reason import Reason
from game.shinsengumi.cards.model import Card, Kind
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table.cards.spread import HEM, RIM, RULE, Lettering, Plate
from scenes.shinsengumi.table.cards.sprites import Size, flattened
from scenes.ui.draw import card_masters, palette
from scenes.ui.draw.layout import cut_bottom, cut_right, cut_top, inset
from scenes.ui.draw.panels import halo, pill
from scenes.ui.draw.pictures import from_pixels
from scenes.ui.draw.shapes import bar, disc
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady
from scenes.ui.frame.surfaces import store

MARGIN = 10  # around a sprite, for its shadow
_COLOURS: dict[Kind, str] = {
    "shishi": palette.INDIGO,
    "hime": "#a32c52",
    "plot": "#5a2a58",
    "treasure": "#7d4e0e",
    "shinsengumi": "#1a6678",
}
_SOURCE = 256  # the width of what pictures are cut from
_ON_A_FACE = Rect(170, 16, 444, 510)  # clear of its slip, its hem and its points
_ON_AN_IMAGE = Rect(24, 24, 582, 660)  # a pack's, whose layout is unknown
_ON_THE_BACK = Rect(30, 150, 570, 580)
_UNKNOWN = "?"
_LEAD = re.compile(".+?(: |：)")


class Look(NamedTuple):
    """All that a small card shows."""

    card: Card | None  # None for a face-down one
    kind: Kind
    size: Size
    plate: Plate = Plate()
    dim: bool = False
    owner: int = 0  # of a face-down one


class _Picture(NamedTuple):
    """What a card's picture is cut from."""

    surface: Surface
    focus: tuple[float, float] = (0.5, 0.5)  # in shares of its sides
    final: bool = True  # otherwise it stands in for one that is being made


def lettering(ui: Canvas, card: Card | None, kind: Kind, spent: Collection[int] = ()) -> Lettering:
    """`spent` are the indices of the effects that can do nothing more."""
    if not card:
        return Lettering(ui.say(Reason(f"shinsengumi/table.hand.hidden.{kind}")))
    effects: list[str] = []
    lines = [ui.say(line) for at, line in enumerate(brief(card)) if at not in spent]
    # What always holds comes first, or it would be read as part of a condition above it.
    for line in sorted(lines, key=lambda one: bool(_LEAD.match(one))):
        if effects and (lead := _LEAD.match(line)) and effects[-1].startswith(lead[0]):
            stop = "、" if ui.language == "ja" else "; "
            effects[-1] += stop + line[lead.end() :]  # effects of one time share its name
        else:
            effects.append(line)
    return Lettering(ui.say(card.name), tuple(effects))


def sprite(ui: Canvas, faces: Faces, look: Look, *, at_once: bool = False) -> Surface:
    """Return a card without its words. A busy frame makes a few, and the rest lack pictures."""
    art = faces.front(ui, look.card) if look.card else faces.back(look.owner)
    key = ("small card", art, look.kind, look.size, look.plate[:2], look.dim, ui.scale)
    if made := store.peek(key):
        return made
    if ui.hurried and not at_once and not ui.afford("small cards", 2):
        ui.animate()
        return _framed(ui, look)
    picture = _picture(ui, art, back=not look.card)
    return store.get(key if picture.final else (key, picture), partial(_made, ui, look, picture))


@steady
def draw_words(ui: Canvas, look: Look, place: tuple[float, ...]) -> None:
    """They go straight on the canvas, over the card's sprite."""
    window, plate = inset(FRect(place), RIM), look.plate
    room = (cut_right if plate.sideways else cut_bottom)(window, plate.depth)
    step, colour = plate.step, _COLOURS[look.kind]
    words = room.move_to(height=plate.height).move_to(centery=room.centery - 1)
    for line in plate.name:
        text(ui, line, cut_top(words, step), plate.size, colour, "black")
    if plate.effects:
        rule = cut_top(words, RULE)
        bar(ui, around((rule.centerx, rule.centery + 1), rule.width - 28, 1.4), palette.GOLD)
    for line in plate.effects:
        text(ui, line, cut_top(words, step), plate.size, palette.INK)
    if plate.name:
        ui.texts.append(lettering(ui, look.card, look.kind).name)
    if not (plate.whole or plate.effects):  # or it would pass for a card that does nothing
        more = around((room.right - 20, room.bottom + 1), 44, 16)
        pill(ui, more)
        for across in (-10, 0, 10):
            disc(ui, (more.centerx + across, more.centery), 3, palette.PALE_GOLD)
    if look.kind == "plot":
        seal = around((window.left + 18, window.top + 18), 40, 40)
        disc(ui, seal.center, 22, _COLOURS["plot"], palette.PALE_GOLD)
        points = look.card.points if look.card else _UNKNOWN
        text(ui, points, seal.move(0, -1), 30, palette.SHELL, "black")


def _picture(ui: Canvas, art: CardArt, *, back: bool) -> _Picture:
    width = ui.px(_SOURCE)
    if isinstance(art, Face) and pixels.is_built_in(art) and not back:
        name, kept = art.picture.stem, _SOURCE * (1 if width <= _SOURCE else 2)
        x, y, *_ = layout()["heads"].get(name) or layout()["subjects"][name]
        painted = store.get(
            ("painting", name, kept),
            lambda: from_pixels(pixels.picture(f"{GAME}/pictures/{name}", kept)),
        )
        return _Picture(painted, (x / 100, y / 100))
    master = card_masters.at_hand(ui, art, width)
    face = card_masters.surface(master)
    kept_part = _ON_THE_BACK if back else _ON_A_FACE if isinstance(art, Face) else _ON_AN_IMAGE
    part = [side * face.width // CARD_UNITS[0] for side in kept_part]
    final = master == card_masters.master_for(art, width)
    cut = store.get(("cut", master), lambda: face.subsurface(Rect(part).clip(face.get_rect())))
    return _Picture(cut, (0.5, 0.5 if back else 0.4), final)


def _made(ui: Canvas, look: Look, picture: _Picture) -> Surface:
    def draw(sheet: Canvas, whole: FRect) -> None:
        box, plate = inset(whole, MARGIN), look.plate
        with sheet.faded(0.55):
            halo(sheet, box.move(1, 2).inflate(-2, -2), "#000000", MARGIN - 2)
        window = inset(box, RIM)
        (cut_right if plate.sideways else cut_bottom)(window, plate.depth)
        size = (sheet.px(window.width + 2), sheet.px(window.height + 2))
        sheet.blit(_cut(picture, size), window.center)
        sheet.blit(_framed(sheet, look), box.center)

    made = flattened(ui, (look.size[0] + 2 * MARGIN, look.size[1] + 2 * MARGIN), draw)
    if look.dim:
        made.fill((176, 170, 180), special_flags=pygame.BLEND_RGB_MULT)
    return made


def _framed(ui: Canvas, look: Look) -> Surface:
    shape = (ui.px(look.size[0]), ui.px(look.size[1])), *look.plate[:2], look.kind, ui.scale
    return store.get(("small frame", shape), lambda: _frame(*shape))


def _cut(picture: _Picture, size: tuple[int, int]) -> Surface:
    """Return as much of a picture as suits a window, about its face."""
    whole = picture.surface.get_rect()
    part = Rect((0, 0), size).fit(whole)
    part.center = (picture.focus[0] * whole.width, picture.focus[1] * whole.height)
    return pygame.transform.smoothscale(picture.surface.subsurface(part.clamp(whole)), size)


def _frame(
    size: tuple[int, int], depth: float, sideways: bool, kind: Kind, scale: float
) -> Surface:
    """Return a rim with a clear window, over the zigzag hem and the plate."""
    if sideways:
        return pygame.transform.rotate(_frame(size[::-1], depth, False, kind, scale), 90)
    unit, colour = 2 * scale, _COLOURS[kind]
    large = Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    box, rim = large.get_rect(), round(RIM * unit)
    if depth:
        foot = box.bottom - rim - depth * unit
        teeth = 2 * max(2, round(box.width / (20 * unit)))
        peaks = [
            (rim + (box.width - 2 * rim) * n / teeth, foot - (3 + (HEM - 4) * (n % 2)) * unit)
            for n in range(teeth + 1)
        ]
        pygame.draw.polygon(large, colour, [*peaks, (box.right - rim, foot), (rim, foot)])
        pygame.draw.lines(large, palette.SHELL, False, peaks, round(2.6 * unit))
        large.fill(palette.WASHI, (rim, foot, box.width - 2 * rim, depth * unit + 1))
    corner = round(8 * unit)
    pygame.draw.rect(large, colour, box, rim + 1, corner)
    pygame.draw.rect(large, palette.GOLD, box, max(2, round(1.3 * unit)), corner)
    return pygame.transform.smoothscale(large, size)
