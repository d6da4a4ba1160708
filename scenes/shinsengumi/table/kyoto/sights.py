"""What stands in Kyoto. It follows from the plots that have been scored, and from nothing else."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from game.shinsengumi.cards.model import Card
from game.shinsengumi.rules.state import Position

SKY, HILLS, SLOPE, TOWN, RIVER, BANK = range(6)  # from the back
STRIPS = ("town", "town-dark", "river", "river-dry")  # these repeat across the window
_KITES = 12  # in a row


class Sight(NamedTuple):
    """One picture of `props/kyoto/`, by the middle of its foot."""

    name: str
    x: float
    y: float
    width: float
    depth: int
    angle: int = 0
    plot: Card | None = None  # the one that put it there


class Havoc(NamedTuple):
    """What one kind of plot does. The first of `brings` is where it strikes."""

    takes: tuple[str, ...]
    brings: tuple[Sight, ...]
    again: tuple[Sight, ...]  # one more for each further copy


def _several(name: str, width: float, depth: int, *feet: tuple[int, int, int]) -> tuple[Sight, ...]:
    return tuple(Sight(name, x, y, width, depth, angle) for x, y, angle in feet)


_PEACE = (
    Sight("hills", 550, 450, 1100, HILLS),
    Sight("kiyomizu", 112, 408, 150, SLOPE),
    Sight("castle", 285, 425, 130, SLOPE),
    Sight("pagoda", 950, 425, 84, SLOPE),
    Sight("town", 480, 450, 960, TOWN),
    Sight("river", 480, 502, 960, RIVER),
    Sight("bridge", 880, 492, 240, BANK),
)
# The bank is clear only from x 400 to 1210: the deciding seat and the pot stand at its ends.
HAVOC = {  # by the plot's id, which a user's card may borrow along with its picture
    "swap_signs": Havoc(
        (),
        _several("signs", 104, BANK, (712, 498, 0)),
        _several(
            "signs", 70, BANK, (1170, 498, -12), (1030, 498, 14), (420, 440, 8), (540, 450, -6)
        ),
    ),
    "drink_the_river": Havoc(
        ("river",),
        (
            Sight("drinker", 462, 492, 100, BANK),
            Sight("river-dry", 480, 502, 960, RIVER),
            *_several("fish", 46, BANK, (1030, 488, 20), (640, 492, -160)),
        ),
        _several("drinker", 66, BANK, (1100, 492, 0), (552, 492, 6), (1170, 492, -8)),
    ),
    "add_a_dot": Havoc(
        (),
        (Sight("dot", 660, 308, 60, SLOPE), Sight("dog", 538, 392, 62, SLOPE)),
        _several("dog", 46, SLOPE, (706, 372, 0), (625, 240, 0), (768, 392, 0)),
    ),
    "giant_cat": Havoc(
        (),
        _several("cat", 196, SLOPE, (1096, 428, -5)),
        _several("cat", 76, BANK, (1236, 372, 4), (1000, 412, -8), (200, 394, 0)),
    ),
    "ox_cart": Havoc(
        (),
        _several("ox-cart", 124, BANK, (590, 480, 0)),
        _several("ox-cart", 84, BANK, (1090, 456, -8), (810, 424, 14), (930, 446, -14)),
    ),
    "spring_stage": Havoc(
        ("kiyomizu",),
        _several("kiyomizu-sprung", 146, SLOPE, (108, 404, 0)),
        _several("flier", 54, SLOPE, (212, 246, -20), (372, 244, -60), (540, 246, -130)),
    ),
    "tofu_corner": Havoc(
        ("castle",),
        _several("tofu-castle", 172, SLOPE, (282, 412, 0)),
        _several("tofu", 54, BANK, (368, 394, 0), (190, 394, 12), (428, 422, -10)),
    ),
    "bubuzuke": Havoc(
        ("town",),
        (
            Sight("hostess", 462, 402, 180, SKY),
            Sight("town-dark", 480, 450, 960, TOWN),
            *_several("leaver", 34, BANK, (1064, 500, 0), (1100, 500, 0), (1136, 500, 0)),
        ),
        _several("leaver", 34, BANK, (1172, 500, 0), (1028, 500, 0), (404, 500, 0)),
    ),
    "hide_the_bridge": Havoc(
        ("bridge",),
        (Sight("bridge-hidden", 880, 492, 240, BANK), Sight("ninja", 990, 452, 64, BANK)),
        _several("ninja", 54, BANK, (884, 418, 10), (984, 318, 0), (790, 470, 0)),
    ),
    "lake_god": Havoc(
        (),
        _several("lake-god", 164, SKY, (818, 394, -4)),
        _several("tentacle", 46, SKY, (712, 292, 24), (912, 384, -14), (548, 300, 20)),
    ),
}
_ASKEW = Sight("pagoda", 962, 436, 84, SLOPE, -14)


def sights(position: Position, without: Collection[int] = ()) -> list[Sight]:
    """Return the skyline from the back, as if the plots with the ids `without` had not scored."""
    found, seen = list(_PEACE), Counter[str]()
    for seat, society in enumerate(position.societies):
        for place, piece in enumerate(society.scored):
            if piece.id in without:
                continue
            card = piece.card
            if havoc := HAVOC.get(card.id):
                found = [sight for sight in found if sight.name not in havoc.takes]
                found += (one._replace(plot=card) for one in _done(havoc, seen[card.id]))
                seen[card.id] += 1
            else:
                found = [_ASKEW if sight.name == "pagoda" else sight for sight in found]
                found.append(_kite(place * len(position.seats) + seat, card))
    return sorted(found, key=lambda sight: sight.depth)


def ruin() -> list[Sight]:
    """Return the skyline once every built-in plot has been scored, twice."""
    taken = {name for havoc in HAVOC.values() for name in havoc.takes}
    found = [sight for sight in _PEACE if sight.name not in taken]
    found += [sight for havoc in HAVOC.values() for sight in (*havoc.brings, havoc.again[0])]
    return sorted(found, key=lambda sight: sight.depth)


def _done(havoc: Havoc, earlier: int) -> Iterator[Sight]:
    if not earlier:
        yield from havoc.brings
        return
    lap, place = divmod(earlier - 1, len(havoc.again))
    sight = havoc.again[place]
    yield sight._replace(x=sight.x + 22 * lap, angle=sight.angle - 9 * lap)


def _kite(place: int, card: Card) -> Sight:
    """A user's plot is flown over the city, on a kite with its own picture."""
    lap, file = divmod(place, _KITES)
    x = 70 + 96 * ((5 * file + 4) % _KITES) + 31 * (lap % 3)
    return Sight("kite", x, 362 + 24 * (file % 2) + 40 * (lap % 2), 80, SLOPE, plot=card)
