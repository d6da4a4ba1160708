"""The choices as ema, the wooden votive plaques of a shrine."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from assets.words import Wordable
from scenes.ui import palette
from scenes.ui.canvas import Canvas
from scenes.ui.pictures import prop
from scenes.ui.spot import Action, Spot
from scenes.ui.surfaces import store
from scenes.ui.text import paragraph, text
from scenes.ui.widgets import row

_WIDEST = 198
_GAP = 12


class Choice(NamedTuple):
    id: str
    seal: str | int  # a brushed character, or a crest
    title: Wordable
    detail: Wordable
    action: Action
    keys: tuple[str, ...] = ()
    why: Wordable | None = None
    default: bool = False
    primary: bool = False  # painted red


class _Wood(NamedTuple):
    board: str
    grain: str
    roof: str
    seal: str
    ink: str


_PLAIN = _Wood("#f3dca6", "#e4c78c", palette.WOOD, palette.CRIMSON, palette.INK)
_RED = _Wood("#d93f27", "#cb3621", palette.GOLD, palette.PALE_GOLD, palette.SHELL)
_DULL = _Wood("#4a4044", "#443a3f", "#2f2629", "#867a7c", "#b5aaab")


def hang(ui: Canvas, rail: FRect, choices: Sequence[Choice]) -> None:
    """Draw the choices in a row that ends at the right of `rail`."""
    width = min(rail.width, len(choices) * (_WIDEST + _GAP) - _GAP)
    boxes = row(FRect(rail.right - width, rail.top, width, rail.height), len(choices), _GAP)
    for box, choice in zip(boxes, choices, strict=True):
        _draw(ui, box, choice)


def _draw(ui: Canvas, box: FRect, choice: Choice) -> None:
    spot = Spot(choice.id, box, choice.action, choice.why, keys=choice.keys, default=choice.default)
    hot = ui.add(spot) and not choice.why
    wood = _DULL if choice.why else _RED if hot or choice.primary else _PLAIN
    (lift,) = ui.glide(("ema", choice.id), (10 * (hot and ui.pressed != choice.id),), 0.12)
    box = box.move(0, -lift)
    size = (ui.px(box.width + 12), ui.px(box.height + 12))
    ui.blit(store.get(("ema", size, wood), lambda: _board(size, ui.scale, wood)), box.center)
    line = FRect(box.left + 10, box.top + 24, box.width - 20, 72)
    if isinstance(choice.seal, str):
        text(ui, choice.seal, line, 64, wood.seal, "brush")
    else:
        prop(ui, f"crest-{choice.seal}", line.center, 62)
    text(ui, choice.title, line.move(0, 54), 28, wood.ink, "black")
    detail = FRect(line.left, box.top + 130, line.width, 44)
    paragraph(ui, choice.detail, detail, 21, wood.ink, align="centre", middle=True)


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
