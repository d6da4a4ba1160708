"""A troop as a paper puppet: its card's face, on a robe in its seat's colour."""

from typing import Literal, NamedTuple

import pygame
from pygame import Surface

from assets.cards.pixels import CardArt
from scenes.shinsengumi.heads import head
from scenes.ui.draw.pictures import baked
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.surfaces import store

Stance = Literal["guard", "raised", "thrust", "falling", "limp"]
WIDTH, HEIGHT, FACE = 112, 200, 104  # at full size; the weapon reaches beyond the width
_ROBE, _ARM = 120, 200  # the widths of their pictures
_DYES = ("#e0453a", "#4a7fd0", "#3f9c68", "#9a5cb0", "#dc9e34", "#46bccb")  # by crest
_WEAPON: dict[Stance, tuple[float, float, int]] = {  # the hand's place, and the angle
    "guard": (46, 42, -14),
    "raised": (52, 8, 4),
    "thrust": (56, 26, -96),
}
_SHADED = (150, 144, 164)


class Puppet(NamedTuple):
    """All that decides how one looks."""

    art: CardArt
    hime: bool
    crest: int
    facing: int  # 1 to the right, -1 to the left
    size: float  # as a share of full size
    stance: Stance = "guard"


def sprite(ui: Canvas, puppet: Puppet) -> Surface:
    """Return it, centred on its body."""
    face = head(ui, puppet.art, FACE * puppet.size)
    return store.get((face, *puppet[1:]), lambda: _made(ui, puppet, face))


def rehearse(ui: Canvas, kind: str) -> None:
    """Read the parts of a shishi or a hime ahead of the first fight."""
    for part, width in (("robe", _ROBE), ("trim", _ROBE), ("weapon", _ARM)):
        baked(f"props/fight/{part}-{kind}", ui.px(width))


def _made(ui: Canvas, puppet: Puppet, face: Surface) -> Surface:
    kind, size = "hime" if puppet.hime else "shishi", puppet.size
    zoom = ui.scale * size
    span = {"thrust": 320, "falling": 124, "limp": 124}.get(puppet.stance, 172)
    made = Surface((round(span * zoom), round(HEIGHT * zoom)), pygame.SRCALPHA)

    def lay(part: Surface, x: float, y: float) -> None:
        centre = (made.width / 2 + x * zoom, made.height / 2 + y * zoom)
        made.blit(part, part.get_rect(center=centre))

    def mirrored(part: Surface) -> Surface:
        return pygame.transform.flip(part, puppet.facing < 0, False)

    robe = baked(f"props/fight/robe-{kind}", ui.px(_ROBE * size)).copy()
    robe.fill(_DYES[puppet.crest - 1], special_flags=pygame.BLEND_RGB_MULT)
    lay(robe, 0, 46)
    lay(baked(f"props/fight/trim-{kind}", robe.width), 0, 46)
    lay(baked(f"props/crest-{puppet.crest}", ui.px(34 * size)), -34 * puppet.facing, 26)
    lay(face, 0, (FACE - HEIGHT) / 2)
    if puppet.stance == "limp":
        made.fill(_SHADED, special_flags=pygame.BLEND_RGB_MULT)
    if puppet.stance in _WEAPON:
        x, y, angle = _WEAPON[puppet.stance]
        weapon = baked(f"props/fight/weapon-{kind}", ui.px(_ARM * size))
        lay(mirrored(pygame.transform.rotozoom(weapon, angle, 1)), x * puppet.facing, y)
    return made
