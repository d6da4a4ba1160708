"""A card's face, cut out of its picture as a round medallion."""

from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from assets.art_files import ART, layout
from assets.cards import pixels
from assets.cards.face import Face
from assets.cards.pixels import CardArt
from assets.cards.shinsengumi_face import GAME, picture_name
from assets.cards.small_copies import CARD_WIDTH
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import Card, CardSet
from scenes.ui.draw import card_masters, palette
from scenes.ui.draw.pictures import from_pixels
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.surfaces import store

_STAND_INS = ("ronin", "hothead", "scheming_hime", "dojo_crasher", "heckler", "tomboy_hime")
_WHOLE = (50, 50, 94)  # x, y and width in per cent, for a picture without a face
_ON_A_CARD = (58, 36, 62)  # clear of a composed card's slip and hem
_ON_AN_IMAGE = (50, 40, 76)  # a pack's
_FINE = 3


def figurehead(deck: CardSet, crest: int) -> Card:
    """Return a deck's leader. Without one, each crest gets a different troop of it."""
    if deck.leader:
        return deck.card(deck.leader)
    troops = [card for card in deck.cards if card.is_troop] or list(deck.cards)
    usual = (card for card in troops if card.id == _STAND_INS[crest - 1])
    return next(usual, troops[(crest - 1) % len(troops)])


def head(ui: Canvas, art: CardArt, width: float) -> Surface:
    """Return the medallion, `width` units across. A user's picture gives its middle."""
    side = ui.px(width)
    if isinstance(art, Face) and (name := _our_name(art.picture)):
        return painted_head(ui, name, width)
    master = card_masters.at_hand(ui, art, CARD_WIDTH)

    def make() -> Surface:
        place = _ON_A_CARD if isinstance(art, Face) else _ON_AN_IMAGE
        return _medallion(_cut(card_masters.surface(master), *place), side)

    return store.get(("head", master, side), make)


def painted_head(ui: Canvas, name: str, width: float) -> Surface:
    """The same, of one of our own pictures."""
    side = ui.px(width)
    return store.get(("head", name, side), lambda: _medallion(_painted(name, side), side))


def painted_leader(ui: Canvas, society: str, width: float) -> Surface:
    """The same, of a built-in deck's leader."""
    return painted_head(ui, picture_name(societies.load(society).leader), width)


@lru_cache(maxsize=256)
def _our_name(picture: Path) -> str:
    return picture.stem if picture.is_relative_to(ART) else ""


def _painted(name: str, side: int) -> Surface:
    """The small copy decodes far faster, and will do until it would be more than doubled."""
    place = layout()["heads"].get(name, _WHOLE)
    width = CARD_WIDTH * (1 if side <= 2 * CARD_WIDTH * place[2] / 100 else 2)

    def make() -> Surface:
        picture = from_pixels(pixels.picture(f"{GAME}/pictures/{name}", width))
        return _cut(picture, *place).copy()

    return store.get(("picture of a head", name, width), make)


def _cut(picture: Surface, x: int, y: int, width: int) -> Surface:
    part = Rect(0, 0, *[min(*picture.size, picture.width * width // 100)] * 2)
    part.center = (picture.width * x // 100, picture.height * y // 100)
    return picture.subsurface(part.clamp(picture.get_rect()))


def _medallion(picture: Surface, side: int) -> Surface:
    def disc(*rings: tuple[float, pygame.typing.ColorLike]) -> Surface:
        large = Surface((side * _FINE,) * 2, pygame.SRCALPHA)
        large.fill((*pygame.Color(rings[0][1])[:3], 0))
        for share, colour in rings:
            pygame.draw.circle(large, colour, large.get_rect().center, share * large.width / 2)
        return pygame.transform.smoothscale(large, (side, side))

    made = pygame.transform.smoothscale(picture, (side, side))
    mask = store.get(("head mask", side), lambda: disc((0.96, "#ffffff")))
    made.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    rings = ((1, palette.INK), (0.965, palette.GOLD), (0.89, palette.GOLD + "00"))
    made.blit(store.get(("head rim", side), lambda: disc(*rings)), (0, 0))
    return made
