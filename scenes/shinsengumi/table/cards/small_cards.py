"""Cards at the size of the table: the picture, its badges, and its name.

A printed face would be too fine to read at this size, so the picture is cut from it and framed
anew, in whatever shape a row has room for.
"""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from assets.art_files import CARD_UNITS
from assets.cards.pixels import CardArt
from game.reason import Reason
from game.shinsengumi.cards.model import Card, Kind
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table.cards import badges, name_plate
from scenes.shinsengumi.table.cards.badges import Badge
from scenes.shinsengumi.table.cards.name_plate import Plate
from scenes.shinsengumi.table.cards.sprites import Size, flattened, zoomed
from scenes.ui.draw import card_masters, palette
from scenes.ui.draw.layout import cut_bottom, inset
from scenes.ui.draw.panels import halo
from scenes.ui.draw.shapes import disc
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.frame.surfaces import store

MARGIN = 10  # around a sprite, for its shadow
_COLOURS: dict[Kind, str] = {
    "shishi": palette.INDIGO,
    "hime": "#b23a5e",
    "plot": "#5a2a58",
    "treasure": "#8a5a16",
    "shinsengumi": "#1f7488",
}
_RIM, _HEM = 4, 12
_REMEMBERED = 4000
SOURCE = 250  # the width of the face that pictures are cut from
_PICTURE = Rect(16, 16, 598, 510)  # on a face, above its hem and points
_CLEAR_OF_SLIP = 170


class Look(NamedTuple):
    """All that a small card shows."""

    card: Card | None  # None for a face-down one
    kind: Kind
    size: Size
    muted: tuple[int, ...] = ()  # see `badges_of`
    dim: bool = False
    bare: bool = False  # the picture alone, and a plot's points


class SmallCards:
    """Makes their sprites, one to a busy frame. Meanwhile another size of the card stands in."""

    def __init__(self) -> None:
        self.faces = Faces()
        self._latest: dict[Hashable, Hashable] = {}  # by card, the key of its latest sprite
        self._names: dict[Hashable, tuple[str, Plate]] = {}  # whole, and as it is set

    def sprite(self, ui: Canvas, look: Look, *, may_wait: bool = False) -> Surface | None:
        """Only a card that `may_wait`, being in flight, is ever left out of a frame."""
        art = self.faces.front(ui, look.card) if look.card else self.faces.back
        which = (art, look.kind, look.bare)
        key = ("small card", which, look[2:], ui.scale, ui.language)
        if key not in self._names:
            if len(self._names) > _REMEMBERED:
                self._names.clear()
            self._names[key] = named(ui, look)
        name, plate = self._names[key]
        if plate.whole:
            ui.texts.append(name)
        if made := store.peek(key):
            return made
        latest = store.peek(self._latest.get(which))
        if ui.hurried and not ui.afford("small cards") and (latest or may_wait):
            ui.animate()
            across, down = (ui.px(side + 2 * MARGIN) for side in look.size)
            return latest and zoomed(ui, latest, across / latest.width, down / latest.height)
        picture, final = _picture(ui, art, whole=not look.card)
        if final:
            self._latest[which] = key
        return store.get(key if final else (key, picture), partial(_made, ui, look, picture, plate))


def _picture(ui: Canvas, art: CardArt, *, whole: bool) -> tuple[Surface, bool]:
    """Return a small face to cut from, and whether it is the real one yet."""
    width = ui.px(SOURCE)
    if face := store.peek(key := ("small picture", art, width)):
        return face, True
    master = card_masters.at_hand(ui, art, width)
    face = card_masters.surface(master)
    if master != card_masters.master_for(art, width):
        return face, False
    store.drop(master)  # it is on the disk, and three times as large as what is cut from it
    if not whole:  # the store has little room for what is never shown
        face = face.subsurface(0, 0, face.width, _PICTURE.bottom * face.width // CARD_UNITS[0] + 2)
    return store.get(key, lambda: pygame.transform.smoothscale_by(face, width / face.width)), True


def named(ui: Canvas, look: Look) -> tuple[str, Plate]:
    name = ui.say(
        look.card.name if look.card else Reason(f"shinsengumi/table.hand.hidden.{look.kind}")
    )
    room = (look.size[0] - 2 * _RIM - name_plate.PADDING, look.size[1] / 2 - _HEM)
    return name, Plate() if look.bare else name_plate.fitted(ui, name, room)


def _made(ui: Canvas, look: Look, picture: Surface, name: Plate) -> Surface:
    def draw(sheet: Canvas, whole: FRect) -> None:
        box = inset(whole, MARGIN)
        with sheet.faded(0.55):
            halo(sheet, box.move(1, 2).inflate(-2, -2), "#000000", MARGIN - 2)
        window = inset(box, _RIM)
        plate = cut_bottom(window, name.height)
        size = (sheet.px(window.width + 2), sheet.px(window.height + 2))
        sheet.blit(_cut(picture, size, back=not look.card), window.center)
        shape = (sheet.px(box.width), sheet.px(box.height)), plate.height, look.kind, sheet.scale
        sheet.blit(store.get(("small frame", shape), lambda: _frame(*shape)), box.center)
        name_plate.draw(sheet, name, plate, _COLOURS[look.kind])
        if look.card:
            _draw_signs(sheet, look, look.card, window)

    sprite = flattened(ui, (look.size[0] + 2 * MARGIN, look.size[1] + 2 * MARGIN), draw)
    if look.dim:
        sprite.fill((140, 134, 148), special_flags=pygame.BLEND_RGB_MULT)
    return sprite


def _draw_signs(ui: Canvas, look: Look, card: Card, window: FRect) -> None:
    if card.kind == "plot" and window.height > 60:
        seal = around((window.right - 16, window.top + 15), 36, 36)
        disc(ui, seal.center, 20, _COLOURS["plot"], palette.PALE_GOLD)
        text(ui, card.points, seal.move(0, -1), 30, palette.SHELL, "black")
    rows = badges.in_rows(ui, () if look.bare else badges.badges_of(card, look.muted), window.width)
    step = badges.HEIGHT + 1
    if len(rows) > (most := max(2, int(window.height // step) - 1)):
        rows[most - 1 :] = [[Badge(("other",))]]
    for place, row in enumerate(reversed(rows)):
        left = window.centerx - sum(badges.badge_width(ui, one) + 2 for one in row) / 2 + 1
        for badge in row:
            left = (
                badges.draw_badge(ui, badge, (left, window.bottom - (place + 0.5) * step)).right + 2
            )


def _cut(face: Surface, size: tuple[int, int], *, back: bool) -> Surface:
    """Return the part of a face that suits a window: with its slip whole, or else without it."""
    shape = size[0] / size[1]
    part = FRect(0, 0, shape, 1).fit(FRect(_PICTURE))
    part.topleft = _PICTURE.topleft
    if back:
        part.center = (CARD_UNITS[0] / 2, CARD_UNITS[1] / 2)
    elif part.width < 0.76 * _PICTURE.width:
        part = FRect(0, 0, shape, 1).fit(FRect(0, 0, 0.72 * _PICTURE.width, _PICTURE.height))
        part.left = max(_CLEAR_OF_SLIP, _PICTURE.centerx - part.width / 2)
        part.centery = _PICTURE.centery
    zoom = face.width / CARD_UNITS[0]
    area = Rect([round(side * zoom) for side in part]).clip(face.get_rect())
    return pygame.transform.smoothscale(face.subsurface(area), size)


def _frame(size: tuple[int, int], plate: float, kind: Kind, scale: float) -> Surface:
    """Return a rim with a clear window, over the zigzag hem and a plate for the name."""
    unit, colour = 2 * scale, _COLOURS[kind]
    large = Surface((2 * size[0], 2 * size[1]), pygame.SRCALPHA)
    box, rim = large.get_rect(), round(_RIM * unit)
    foot = box.bottom - rim - plate * unit
    teeth = 2 * max(2, round(box.width / (20 * unit)))
    peaks = [
        (rim + (box.width - 2 * rim) * n / teeth, foot - (3 + (_HEM - 4) * (n % 2)) * unit)
        for n in range(teeth + 1)
    ]
    pygame.draw.polygon(large, colour, [*peaks, (box.right - rim, foot), (rim, foot)])
    pygame.draw.lines(large, palette.SHELL, False, peaks, round(2.6 * unit))
    large.fill(palette.WASHI, (rim, foot, box.width - 2 * rim, plate * unit))
    corner = round(8 * unit)
    pygame.draw.rect(large, colour, box, rim + 1, corner)
    pygame.draw.rect(large, palette.GOLD, box, max(2, round(1.3 * unit)), corner)
    return pygame.transform.smoothscale(large, size)
