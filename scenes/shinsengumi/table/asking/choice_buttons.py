"""The buttons for a person's choices, drawn as wooden tallies."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from assets.wording.words import Wordable
from game.reason import Reason
from scenes.shinsengumi.table.cards.tags import shortened
from scenes.shinsengumi.table.layout import CHOICES, PEEK
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION, column, cut_bottom, cut_left, inset
from scenes.ui.draw.panels import halo
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.steady import steady
from scenes.ui.frame.surfaces import store

_PLACES = column(CHOICES, 4, 6)
_POINT = 16  # the depth of a tally's pointed end


class Choice(NamedTuple):
    """One answer on offer."""

    id: str
    place: int  # from 0, at the top, to 3
    seal: str  # a brushed character
    title: Wordable
    detail: Wordable
    action: Action
    keys: tuple[str, ...] = ()
    why: Wordable | None = None
    default: bool = False
    primary: bool = False  # painted red
    tip: Wordable | None = None


class _Wood(NamedTuple):
    """The colours of one button."""

    board: str
    grain: str
    edge: str
    seal: str
    ink: str


_BESIDE_SEAL = 76
_PLAIN = _Wood("#f3dca6", "#e6ca90", palette.WOOD, palette.CRIMSON, palette.INK)
_RED = _Wood("#c93721", "#bd311d", palette.GOLD, palette.PALE_GOLD, palette.SHELL)
_DULL = _Wood("#3d3539", "#393135", "#2a2326", "#7a6f72", "#b5aaab")


def draw_choices(ui: Canvas, choices: Sequence[Choice]) -> None:
    """One that is pointed at slides out and glows. Its colour is only ever its own."""
    for choice in choices:
        box = _PLACES[choice.place]
        spot = Spot(choice.id, box, choice.action, choice.why, choice.tip, choice.keys)
        # Whoever is tapping a controller to hurry the table must not let an operation pass.
        spot.default = choice.default and not (ui.pad and choice.id == "decline")
        spot.clear_of = box.move_to(top=PEEK.top)
        hot = ui.add(spot) and not choice.why
        wood = _DULL if choice.why else _RED if choice.primary else _PLAIN
        (out,) = ui.glide(("choice", choice.place), (8 * (hot and ui.pressed != choice.id),), 0.12)
        if hot:
            halo(ui, box.move(-out + 4, 0).inflate(-12, -4), spread=14)
        detail = ui.say(choice.detail)
        if not (isinstance(choice.detail, Reason) and ".detail." in choice.detail.key):  # a name
            detail = shortened(ui, detail, box.width - _BESIDE_SEAL, "bold")
        _draw(ui, tuple(box.move(-out, 0)), wood, choice.seal, ui.say(choice.title), detail)


@steady
def _draw(
    ui: Canvas, place: tuple[float, ...], wood: _Wood, seal: str, title: str, detail: str
) -> None:
    box = FRect(place)
    size = (ui.px(box.width + 8), ui.px(box.height + 8))
    ui.blit(store.get(("choice", size, wood), lambda: _board(size, ui.scale, wood)), box.center)
    room = inset(box, 8, 8)
    text(ui, seal, cut_left(room, 52, 8).move(4, 0), 44, wood.seal, "brush")
    if detail:
        text(ui, detail, cut_bottom(room, 30), CAPTION + 1, wood.ink, align="left")
    text(ui, title, room, 30, wood.ink, "black", "left")


def _board(size: tuple[int, int], scale: float, wood: _Wood) -> Surface:
    unit = 3 * scale
    width, height = 3 * size[0], 3 * size[1]
    large = Surface((width, height), pygame.SRCALPHA)
    left, right, top, foot = 2 * unit, width - 5 * unit, 4 * unit, height - 5 * unit
    neck = left + _POINT * unit
    board = [(left, (top + foot) / 2), (neck, top), (right, top), (right, foot), (neck, foot)]
    pygame.draw.polygon(large, "#00000080", [(x + 2 * unit, y + 4 * unit) for x, y in board])
    pygame.draw.polygon(large, wood.board, board)
    for line in range(6):
        y = top + (8 + 13 * line) * unit
        bend = (neck + (right - neck) * (0.25 + line * 0.37 % 0.5), y + (line % 3 - 1) * 3 * unit)
        pygame.draw.lines(
            large, wood.grain, False, [(neck, y), bend, (right, y)], round(unit * 1.3)
        )
    pygame.draw.polygon(large, palette.INK, board, round(5 * unit))
    pygame.draw.polygon(large, wood.edge, board, round(3 * unit))
    small = pygame.transform.smoothscale(large, size)
    for y in range(size[1]):
        shade = 30 * y // size[1]
        tint = (255 - shade * 2 // 3, 255 - shade, 255 - shade * 3 // 2)
        small.fill(tint, (0, y, size[0], 1), pygame.BLEND_RGB_MULT)
    return small
