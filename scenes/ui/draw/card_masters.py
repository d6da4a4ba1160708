"""Composed cards at a few fixed widths, from which every size on the screen is scaled.

A small card with built-in art is composed within the frame that needs it, so none is ever blank.
Large cards and users' pictures take longer: a thread of their own makes them, and meanwhile the
small card stands in, or one with the name and rules but no picture. In a busy frame, any size
that is already composed stands in for one that is not.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from pygame import Surface

from assets.art_files import baked
from assets.cards import pixels
from assets.cards.face import NO_PICTURE, Face
from assets.cards.pixels import CardArt
from assets.cards.small_copies import CARD_WIDTH
from game.reason import FudayaError
from scenes.ui.draw.pictures import from_pixels
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.surfaces import store
from scenes.ui.system.worker import Worker

RULES_FROM = 130  # pixels of width; a narrower card gives its rules' room to its name
_WIDTHS = (160, CARD_WIDTH, 480, 640, 944)
_LOOK_AGAIN = 0.05  # seconds
_UNREADABLE = (OSError, FudayaError)  # an image was removed or damaged while it was on the table


class Master(NamedTuple):
    """One card at one of the fixed widths."""

    art: CardArt
    width: int
    brief: bool


_originals: dict[Path, CardArt] = {}
_ordered: set[Master] = set()
_ahead: set[Master] = set()
_failed: set[CardArt] = set()


def master_for(art: CardArt, width: int) -> Master:
    """Return the master from which a card `width` pixels wide is best scaled."""
    brief = width < RULES_FROM or (isinstance(art, Face) and art.brief)
    size = next((w for w in _WIDTHS[not brief :] if w >= width), _WIDTHS[-1])
    return Master(art, size, brief and isinstance(art, Face))


def replaces(image: Path, original: CardArt) -> None:
    """Note which of our cards a pack's image replaces, so that its name can stand in."""
    _originals[image] = original


def at_hand(ui: Canvas, art: CardArt, width: int) -> Master:
    """Return the best master that this frame can have, and order a better one if there is one."""
    _thread().deliver()
    wanted = master_for(art, width)
    if store.peek(wanted):
        return wanted
    if art in _failed:
        return _stand_in(art, width)
    if ui.hurried and not pixels.has_card(*wanted) and (other := _other_size(art)):
        _order(ui, wanted)
        return other
    if _is_quick(wanted):
        return wanted
    _order(ui, wanted)
    small = master_for(art, min(width, CARD_WIDTH))
    return small if _is_quick(small) else _stand_in(art, width)


def surface(master: Master) -> Surface:
    if (made := store.peek(master) or _compose(master)) is None:
        _failed.add(master.art)
        made = from_pixels(pixels.card(*_stand_in(master.art, master.width)))
    return store.get(master, lambda: made)


def prepare(arts: Iterable[CardArt]) -> None:
    """Reduce users' pictures in idle time, so that they are ready when their cards are dealt."""
    for art in arts:
        if art not in _failed and pixels.needs_reducing(art):
            _thread().when_idle(partial(pixels.reduce, art))


def compose_ahead(art: CardArt, width: int) -> None:
    """Have a card composed onto the disk in idle time."""
    if (master := master_for(art, width)) not in _ahead:
        _ahead.add(master)
        if not pixels.has_card(*master):
            _thread().when_idle(partial(pixels.card, *master))


def retry() -> None:
    """Give the pictures that could not be read another chance."""
    _failed.clear()


def wait() -> None:
    """Block until every card that a frame has ordered is made."""
    while _thread().busy:
        _thread().deliver(wait=1)


@cache
def _thread() -> Worker:
    """Return a thread apart from the app's, so that no hint or file waits for a card."""
    return Worker(lambda _: None)


def _order(ui: Canvas, master: Master) -> None:
    if master not in _ordered:
        _ordered.add(master)
        _thread().start(lambda _: _compose(master), partial(_receive, master))
    ui.wake_at(ui.now + _LOOK_AGAIN)


def _other_size(art: CardArt) -> Master | None:
    """Return a master that is already composed, to spare a busy frame the composing of another."""
    sizes = (Master(art, width, brief=False) for width in _WIDTHS[1:])
    return next((one for one in sizes if store.peek(one) or pixels.has_card(*one)), None)


def _is_quick(master: Master) -> bool:
    small = master.width <= CARD_WIDTH
    return (small and not pixels.needs_reducing(master.art)) or pixels.has_card(*master)


def _stand_in(art: CardArt, width: int) -> Master:
    own = art if isinstance(art, Face) else _originals.get(art, baked("jobutsu/back"))
    if isinstance(own, Face):
        own = replace(own, picture=NO_PICTURE)
    return master_for(own, min(width, CARD_WIDTH))


def _compose(master: Master) -> Surface | None:
    try:
        return from_pixels(pixels.card(*master))
    except _UNREADABLE:
        return None


def _receive(master: Master, made: Surface | None) -> None:
    _ordered.discard(master)
    if made is None:
        _failed.add(master.art)
    else:
        store.get(master, lambda: made)
