"""The buttons for a person's choices, drawn as a shrine's wooden plaques."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from assets.wording.words import Wordable
from scenes.shinsengumi.table.layout import CHOICES
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION, cut_top, inset, row
from scenes.ui.draw.text import paragraph, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.steady import steady
from scenes.ui.frame.surfaces import store

_PLACES = row(CHOICES, 4, 6)
_TITLE = 26


class Choice(NamedTuple):
    """One answer on offer."""

    id: str
    place: int  # from 0, on the left, to 3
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
    roof: str
    seal: str
    ink: str


_PLAIN = _Wood("#f3dca6", "#e4c78c", palette.WOOD, palette.CRIMSON, palette.INK)
_RED = _Wood("#d93f27", "#cb3621", palette.GOLD, palette.PALE_GOLD, palette.SHELL)
_DULL = _Wood("#4a4044", "#443a3f", "#2f2629", "#867a7c", "#b5aaab")


def draw_choices(ui: Canvas, choices: Sequence[Choice]) -> None:
    for choice in choices:
        box = _PLACES[choice.place]
        spot = Spot(choice.id, box, choice.action, choice.why, choice.tip, choice.keys)
        spot.default = choice.default
        hot = ui.add(spot) and not choice.why
        wood = _DULL if choice.why else _RED if hot or choice.primary else _PLAIN
        raised = 6 * (hot and ui.pressed != choice.id)
        (lift,) = ui.glide(("choice", choice.place), (raised,), 0.12)
        words = ui.say(choice.title), ui.say(choice.detail)
        _draw(ui, tuple(box.move(0, -lift)), wood, choice.seal, *words)


@steady
def _draw(
    ui: Canvas, place: tuple[float, ...], wood: _Wood, seal: str, title: str, detail: str
) -> None:
    box = FRect(place)
    size = (ui.px(box.width + 12), ui.px(box.height + 12))
    ui.blit(store.get(("choice", size, wood), lambda: _board(size, ui.scale, wood)), box.center)
    room = inset(box, 7, 2)
    cut_top(room, 22)
    text(ui, seal, cut_top(room, 58), 54, wood.seal, "brush")
    if text_width(ui, title, _TITLE - 4, "black") > room.width:  # it takes the detail's room too
        paragraph(
            ui, title, inset(room, 12, 0), _TITLE - 1, wood.ink, "black", "centre", middle=True
        )
        return
    text(ui, title, cut_top(room, 34), _TITLE, wood.ink, "black")
    paragraph(ui, detail, room.inflate(0, 4), CAPTION, wood.ink, align="centre", middle=True)


def _board(size: tuple[int, int], scale: float, wood: _Wood) -> Surface:
    unit = 3 * scale
    width, height = 3 * size[0], 3 * size[1]
    large = Surface((width, height), pygame.SRCALPHA)
    left, right, foot, eaves = 9 * unit, width - 9 * unit, height - 7 * unit, 42 * unit
    board = [(left, eaves), (width / 2, 10 * unit), (right, eaves), (right, foot), (left, foot)]
    pygame.draw.polygon(large, "#00000080", [(x + 3 * unit, y + 5 * unit) for x, y in board])
    pygame.draw.polygon(large, wood.board, board)
    for line in range(9):
        y = eaves + (8 + 15 * line) * unit
        bend = (left + (right - left) * (0.25 + line * 0.37 % 0.5), y + (line % 3 - 1) * 3 * unit)
        pygame.draw.lines(
            large, wood.grain, False, [(left, y), bend, (right, y)], round(unit * 1.3)
        )
    pygame.draw.polygon(large, palette.INK, board, round(2 * unit))
    ridge = [
        (2 * unit, eaves - 5 * unit),
        (width / 2, 2 * unit),
        (width - 2 * unit, eaves - 5 * unit),
    ]
    roof = [*ridge, *((x, y + 11 * unit) for x, y in reversed(ridge))]
    pygame.draw.polygon(large, wood.roof, roof)
    pygame.draw.polygon(large, palette.INK, roof, round(1.6 * unit))
    small = pygame.transform.smoothscale(large, size)
    for y in range(size[1]):
        shade = 34 * y // size[1]
        tint = (255 - shade * 2 // 3, 255 - shade, 255 - shade * 3 // 2)
        small.fill(tint, (0, y, size[0], 1), pygame.BLEND_RGB_MULT)
    return small
