"""Cards on the screen: at rest, in flight, turning over, and in piles."""

import math
from collections.abc import Hashable
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Surface

from assets.art_files import CARD_UNITS, card_height
from assets.cards.pixels import CardArt
from scenes.ui.draw import card_masters, palette
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.frame.surfaces import store

Light = Literal["plain", "lit", "dim"]
TALL = CARD_UNITS[1] / CARD_UNITS[0]
_MARGIN = 0.11  # of the width, for the shadow or halo
_SHARP = 330  # pixels of width from which a card is turned without doubling it first
_NEAR = (-1, 1, -2, 2, -3, 3)  # degrees by which a busy frame may show a card askew


class Pose(NamedTuple):
    """Where a card lies, how large, and which way up."""

    x: float  # of the centre
    y: float
    width: float
    angle: float = 0  # anticlockwise
    facing: float = 1  # 1 face up, -1 face down

    @property
    def box(self) -> FRect:
        return around((self.x, self.y), self.width, self.width * TALL)


def card(ui: Canvas, art: CardArt, pose: Pose, light: Light = "plain", alpha: float = 1) -> None:
    """Draw a card at rest."""
    ui.blit(_sprite(ui, art, ui.px(pose.width), round(pose.angle), light), pose[:2], alpha)


def flying_card(
    ui: Canvas,
    key: Hashable,
    front: CardArt,
    back: CardArt,
    target: Pose,
    *,
    origin: Pose | None = None,
    delay: float = 0,
) -> Pose:
    """Draw a card on its way to `target`, from where `key` last was. Return where it is."""
    pose = Pose(*ui.glide(key, target, 0.34, origin=origin, delay=delay))
    card_in_flight(ui, front if pose.facing > 0 else back, pose, target, "plain")
    return pose


def card_in_flight(ui: Canvas, art: CardArt, pose: Pose, target: Pose, light: Light) -> None:
    """Draw a card at `pose` by scaling the sprite that it will have at `target`."""
    sprite = _sprite(ui, art, ui.px(target.width), round(target.angle), light)
    zoom = pose.width / target.width
    size = (round(sprite.width * zoom * abs(pose.facing)), round(sprite.height * zoom))
    if size != sprite.size:
        smooth = ui.afford("scaling", 3)
        sprite = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(sprite, size)
    ui.blit(sprite, pose[:2])


def pile_edges(ui: Canvas, pose: Pose, count: int) -> None:
    """Draw the paper edges under the top card of a pile of `count`."""
    sheets = min(5, math.ceil((count - 1) / 3))
    width = ui.px(pose.width)
    for sheet in range(sheets, 0, -1):
        step = sheet * pose.width / 62
        ui.blit(_blank(width, palette.WASHI, "#6b5d4c"), (pose.x + step, pose.y + step))


def slot(ui: Canvas, pose: Pose) -> None:
    """Mark the place of an empty pile."""
    ui.blit(_blank(ui.px(pose.width), "#0c090e80", palette.OCHRE), pose[:2])


def fan(count: int, box: FRect, width: float, *, gap: float = 8, tilt: float = 0) -> list[Pose]:
    """Spread cards over `box`, overlapping as need be. The outermost lean by `tilt`."""
    step = min(width + gap, (box.width - width) / max(1, count - 1))
    poses = []
    for place in range(count):
        offset = place - (count - 1) / 2
        lean = offset / max(2, (count - 1) / 2)
        drop = lean * lean * tilt * width / 70
        poses.append(Pose(box.centerx + offset * step, box.centery + drop, width, -lean * tilt))
    return poses


def _sprite(ui: Canvas, art: CardArt, width: int, angle: int, light: Light) -> Surface:
    """Lighting and turning are slow, so a busy frame makes do, and asks for another."""
    key = (art, width, light)
    if done := store.peek((key, angle, "fine") if angle else key):
        return done
    master = card_masters.master_for(art, width)
    if not (_turned(key, angle) or store.peek(key)):
        at_hand = card_masters.at_hand(ui, art, width)
        if at_hand != master:
            return _stand_in(at_hand, width, angle, light)
        if light != "plain" and ui.hurried and not ui.afford("lighting"):
            ui.animate()
            return _sprite(ui, art, width, angle, "plain")

    def upright() -> Surface:
        return store.get(key, lambda: _dressed(card_masters.surface(master), width, light))

    def rough() -> Surface:
        if width >= _SHARP:  # its steps are too small to see in motion, and it is far quicker
            return pygame.transform.rotate(upright(), angle)
        return pygame.transform.rotozoom(upright(), angle, 1)

    def fine() -> Surface:
        if width >= _SHARP:
            return pygame.transform.rotozoom(upright(), angle, 1)
        double = _dressed(card_masters.surface(master), 2 * width, light)
        return pygame.transform.smoothscale_by(pygame.transform.rotozoom(double, angle, 1), 0.5)

    if not angle:
        return upright()
    if ui.next_frame > ui.now and not (ui.hurried or ui.pressed) and ui.afford("fine turning"):
        store.drop((key, angle))
        return store.get((key, angle, "fine"), fine)
    ui.wake_at(ui.now)
    if store.peek((key, angle)) or not ui.hurried or ui.afford("turning"):
        return store.get((key, angle), rough)
    ui.animate()
    near = (_turned(key, angle + off) for off in _NEAR if abs(off) < abs(angle))
    return next(filter(None, near), None) or upright()


def _turned(key: Hashable, angle: int) -> Surface | None:
    return store.peek((key, angle, "fine")) or store.peek((key, angle))


def _stand_in(master: card_masters.Master, width: int, angle: int, light: Light) -> Surface:
    def make() -> Surface:
        upright = _dressed(card_masters.surface(master), width, light)
        return pygame.transform.rotate(upright, angle) if angle else upright

    return store.get(("stand-in", master, width, angle, light), make)


def _dressed(master: Surface, width: int, light: Light) -> Surface:
    """Return the card `width` wide on its shadow, or in its halo."""
    margin = round(width * _MARGIN)
    size = (width + 2 * margin, card_height(width) + 2 * margin)
    lit = light == "lit"
    sprite = store.get(
        ("aura", size, lit), lambda: pygame.transform.smoothscale(_aura(lit), size)
    ).copy()
    face = pygame.transform.smoothscale(master, (width, card_height(width)))
    if light == "dim":
        face.fill((128, 122, 136), special_flags=pygame.BLEND_RGB_MULT)
    sprite.blit(face, (margin, margin))
    return sprite


def _aura(lit: bool) -> Surface:
    def make() -> Surface:
        colour = pygame.Color(palette.PALE_GOLD if lit else "#000000")
        aura = Surface((122, 162), pygame.SRCALPHA)
        aura.fill((*colour[:3], 0))
        colour.a = 255 if lit else 170
        pygame.draw.rect(aura, colour, (7, 7, 108, 148) if lit else (11, 13, 101, 140), 0, 9)
        return pygame.transform.gaussian_blur(aura, 3 if lit else 2)

    return store.get(("aura", lit), make)


def _blank(width: int, fill: str, line: str) -> Surface:
    def make() -> Surface:
        large = Surface((2 * width, 2 * card_height(width)), pygame.SRCALPHA)
        pygame.draw.rect(large, fill, large.get_rect(), 0, width // 9)
        pygame.draw.rect(large, line, large.get_rect(), max(2, width // 50), width // 9)
        return pygame.transform.smoothscale(large, (width, card_height(width)))

    return store.get(("blank", width, fill, line), make)
