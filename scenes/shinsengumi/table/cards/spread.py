"""Laying a row of cards out so that as many as can be tell their names and effects in words."""

import math
import re
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from assets.art_files import FontName
from scenes.shinsengumi.table.cards.sprites import Size
from scenes.ui.draw.layout import CAPTION, SMALL
from scenes.ui.draw.text import shown_size, text_width, wrapped
from scenes.ui.frame.canvas import Canvas

RIM, HEM = 4, 12
RULE = 6  # between a name and its effects
GAP = 8
_PADDING = 4
_ROW_GAP = 4
_SETTINGS = ((SMALL, 1.14), (CAPTION, 1.14), (CAPTION, 1.04))  # a size, and its leading
_LEAST_PICTURE, _FAIR_PICTURE = 40, 84  # its shorter side
_COLUMNS = (9, 12)  # widths for the words beside a picture, in their own size
_LOWEST, _NARROWEST = 56, 56
_REMEMBERED = 600
_WORD = re.compile(r"[!-\u024f]+?(?:-|(?![!-\u024f]))")
_COLON = re.compile("([:：]) ?")
_spreads: dict[Hashable, list["Placed"]] = {}


class Lettering(NamedTuple):
    """What a card has to say."""

    name: str
    effects: tuple[str, ...] = ()


class Plate(NamedTuple):
    """The part of a card that bears its words. Nothing on it is cut short: it is left out."""

    depth: float = 0  # up from the card's foot, or in from its right side
    sideways: bool = False
    size: float = CAPTION
    step: float = 0  # from one line to the next
    name: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    whole: bool = True  # otherwise there was no room for the effects

    @property
    def height(self) -> float:
        return len(self.name + self.effects) * self.step + RULE * bool(self.effects)


class Placed(NamedTuple):
    """One card of a spread."""

    box: FRect
    plate: Plate


class _Way(NamedTuple):
    """One way to lay a spread out. The greater is the better."""

    names: int  # how many cards tell theirs
    effects: int
    picture: float
    rows: int
    card: Size
    plates: list[Plate]


def spread(ui: Canvas, cards: Sequence[Lettering], room: FRect) -> list[Placed]:
    """Return the cards' places, about the middle of `room`. None covers another."""
    key = (*cards, *room, ui.scale, ui.large_text)
    if key not in _spreads:
        if len(_spreads) > _REMEMBERED:
            _spreads.clear()
        _spreads[key] = _placed(_best(ui, cards, room), room) if cards else []
    return _spreads[key]


def _best(ui: Canvas, cards: Sequence[Lettering], room: FRect) -> _Way:
    tried = []
    for way in _ways(ui, cards, room):
        if way.effects == len(cards) and way.picture >= _FAIR_PICTURE:
            return way
        tried.append(way)
    return max(tried, key=lambda way: way[:3])


def _ways(ui: Canvas, cards: Sequence[Lettering], room: FRect) -> Iterator[_Way]:
    """Yield the handsomest first."""
    for rows in range(1, max(1, min(len(cards), int(room.height // _LOWEST))) + 1):
        width = (room.width + GAP) / math.ceil(len(cards) / rows) - GAP
        height = (room.height + _ROW_GAP) / rows - _ROW_GAP
        wide = width > 1.3 * height and height < 220
        for size, leading in dict.fromkeys((shown_size(ui, a), b) for a, b in _SETTINGS):
            for column in (*_COLUMNS, 0) if wide else (0, *_COLUMNS):
                widest = 0.8 * height + column * size if column else 10.4 * size
                card = (min(width, widest) // 2 * 2, height // 2 * 2)
                plate = Plate(column * size, bool(column), size, size * leading)
                yield _tried(ui, cards, rows, card, plate)


def _tried(ui: Canvas, cards: Sequence[Lettering], rows: int, card: Size, plate: Plate) -> _Way:
    width, height = (side - 2 * RIM for side in card)
    along = width if plate.sideways else height
    depth = min(plate.depth or along, along - HEM - _LEAST_PICTURE) // 1
    across, down = (depth, height) if plate.sideways else (width, depth - 2)
    plates = [_set(ui, one, (across - 2 * _PADDING, down), plate) for one in cards]
    depths = [depth * bool(one.name) for one in plates]
    if not plate.sideways:
        depths = [min(depth, one.height // 1 + 2 * _PADDING) * bool(one.name) for one in plates]
        # Plates line up, unless the fullest would leave all the pictures as mere strips.
        level = min(max(depths), along - HEM - _FAIR_PICTURE)
        depths = [max(level, one) if one else 0 for one in depths]
    return _Way(
        names=sum(bool(one.name) for one in plates),
        effects=sum(bool(one.name) and one.whole for one in plates),
        picture=min(along - max(depths) - HEM, width, height),
        rows=rows,
        card=card,
        plates=[one._replace(depth=own) for one, own in zip(plates, depths, strict=True)],
    )


def _set(ui: Canvas, card: Lettering, room: Size, plate: Plate) -> Plate:
    width, most = room[0], max(0, int(room[1] // plate.step)) * (room[0] > _NARROWEST)

    def lines(words: str, font: FontName) -> tuple[str, ...]:
        """Return more than fit if a word would have to be broken."""
        measure = partial(text_width, ui, size=plate.size, font=font)
        if not most or max(map(measure, _WORD.findall(words)), default=0) > width:
            return ("",) * (most + 1)
        plain = wrapped(ui, words, width, plate.size, font)
        if len(plain) > 1 and (parted := _COLON.sub(r"\1\n", words, 1)) != words:
            return min(wrapped(ui, parted, width, plate.size, font), plain, key=len)
        return plain

    if len(name := lines(card.name, "black")) > most:
        return plate
    effects = tuple(line for effect in card.effects for line in lines(effect, "bold"))
    tries = (
        plate._replace(name=name, effects=told, whole=told == effects)
        for told in (effects, ("…",), ())
    )
    return next(one for one in tries if one.height <= room[1])


def _placed(way: _Way, room: FRect) -> list[Placed]:
    (width, height), count = way.card, len(way.plates)
    files = math.ceil(count / way.rows)
    left = room.centerx - (files * (width + GAP) - GAP) / 2
    cells = (divmod(place, files) for place in range(count))
    return [
        Placed(
            FRect(left + x * (width + GAP), room.top + y * (height + _ROW_GAP), *way.card), plate
        )
        for (y, x), plate in zip(cells, way.plates, strict=True)
    ]
