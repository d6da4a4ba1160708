"""The daily table. The date alone fixes it, by whole numbers, so it is the same everywhere."""

from collections.abc import Sequence
from datetime import date

from game.shinsengumi.cards import societies
from game.shinsengumi.rules.length import goal
from game.shinsengumi.rules.setup import Level, Seat, Setup, host
from game.shuffle import Dice

_SIZES = (2, 3, 3, 4)
_SATURDAY = 5
_TURNS, _SIZE = 2**33, 2**34  # keep these dice apart from a deal's own


def table(day: date, names: Sequence[str]) -> Setup:
    """Seat the person first, and then the rivals. `names` needs four, and changes nothing else."""
    deal = day.year * 10_000 + day.month * 100 + day.day
    lap, place = divmod(day.toordinal(), len(societies.IDS))
    own = Dice(lap, _TURNS).shuffled(societies.IDS)[place]  # each comes once in a lap
    ids = [own, *societies.by_lot(deal, {own})][: Dice(deal, _SIZE).choice(_SIZES)]
    decks = tuple(map(societies.load, ids))
    level: Level = "hard" if day.weekday() >= _SATURDAY else "normal"
    seats = tuple(Seat(names[at], at + 1, level if at else None) for at in range(len(ids)))
    # A shorter duel would be over in five turns each, too few for skill to tell.
    points = goal(decks, "short" if len(decks) > 2 else "usual", acts=False)
    return Setup(seats, deal, points, cards=host(decks), decks=decks)
