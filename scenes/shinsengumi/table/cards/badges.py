"""Badges: an effect as a few signs, such as crossed swords and +3 for "+3 when raiding"."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.shinsengumi.cards import verbs
from game.shinsengumi.cards.model import Card, Effect
from scenes.shinsengumi.table.cards.icons import PATHS, icon
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.surfaces import store

HEIGHT = 28
_ICON = 20
_PADDING = 5
_TEXT = CAPTION + 2
FILLS = {  # by the sign that comes first
    "raiding": "#c2321f",
    "operating": "#7a3b8f",
    "blocking": "#2463a6",
    "main": "#8f5f12",
    "won": "#22684f",
    "discarded": "#22684f",
    "drawn": "#22684f",
}
_MUTED = "#4d464c"


class Badge(NamedTuple):
    """A coloured tag. Each part is the name of an icon, or else a figure."""

    parts: tuple[str, ...]
    fill: str = palette.INK
    ink: str = palette.SHELL


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def badge_of(effect: Effect, *, muted: bool = False) -> Badge:
    """When it works, what it does, and how much."""
    when = effect.condition if effect.when == "combat" else effect.when
    does = verbs.badge(effect)
    parts: list[str] = [when] if when else []
    if does == "power":
        parts += [signed(effect.n), *["with_hime"] * effect.per_hime]
    else:
        parts += [does if does in PATHS else "other", *[str(effect.n)] * (effect.n > 1)]
    parts += ["per_foe"] * effect.per_foe
    if muted:
        return Badge(tuple(parts), _MUTED, "#c9c0c2")
    return Badge(tuple(parts), FILLS.get(parts[0], palette.INK))


def badges_of(card: Card, muted: Collection[int] = ()) -> tuple[Badge, ...]:
    """`muted` are the indices of the effects that do nothing just now."""
    return tuple(badge_of(one, muted=at in muted) for at, one in enumerate(card.effects))


def badge_width(ui: Canvas, badge: Badge) -> float:
    return sum(_widths(ui, badge)) + 2 * _PADDING


def draw_badge(ui: Canvas, badge: Badge, left_middle: Point) -> FRect:
    """Return the box that it takes."""
    box = FRect(left_middle[0], left_middle[1] - HEIGHT / 2, badge_width(ui, badge), HEIGHT)
    size = (ui.px(box.width), ui.px(box.height))
    ui.blit(store.get(("badge", size, badge.fill), lambda: _ground(size, badge.fill)), box.center)
    left = box.left + _PADDING
    for part, width in zip(badge.parts, _widths(ui, badge), strict=True):
        if part in PATHS:
            icon(ui, part, (left + width / 2, box.centery), _ICON - 1, badge.ink)
        else:
            text(
                ui, part, FRect(left - 2, box.top - 1, width + 4, HEIGHT), _TEXT, badge.ink, "black"
            )
        left += width
    return box


def in_rows(ui: Canvas, badges: Iterable[Badge], width: float) -> list[list[Badge]]:
    """Break badges into rows no wider than `width`, unless one alone is."""
    rows: list[list[Badge]] = []
    spare = 0.0
    for badge in badges:
        if (wanted := badge_width(ui, badge) + 2) > spare:
            rows.append([])
            spare = width + 2
        rows[-1].append(badge)
        spare -= wanted
    return rows


def _widths(ui: Canvas, badge: Badge) -> list[float]:
    return [
        _ICON if part in PATHS else text_width(ui, part, _TEXT, "black") for part in badge.parts
    ]


def _ground(size: tuple[int, int], fill: str) -> Surface:
    large = Surface((3 * size[0], 3 * size[1]), pygame.SRCALPHA)
    large.fill((*pygame.Color(palette.PALE_GOLD)[:3], 0))
    box, corner = large.get_rect(), size[1]
    pygame.draw.rect(large, fill, box, 0, corner)
    pygame.draw.rect(large, palette.PALE_GOLD, box, max(3, size[1] // 7), corner)
    return pygame.transform.smoothscale(large, size)
