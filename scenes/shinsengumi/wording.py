"""How players are addressed."""

from collections.abc import Collection, Iterable

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules.setup import Seat
from game.shinsengumi.rules.state import Position


def king(name: str) -> Reason:
    return Reason("shinsengumi/table.king", name=name)


def titled(name: str, kings: Collection[str]) -> Wordable:
    """Whoever has once won is called King from then on (rule 40)."""
    return king(name) if name in kings else name


def addressed(seats: Iterable[Seat], kings: Collection[str]) -> list[Wordable]:
    return [titled(seat.name, kings) for seat in seats]


def at_the_end(position: Position, kings: Collection[str]) -> list[Wordable]:
    """The winner is King even if that could not be stored."""
    won = [] if position.winner is None else [position.seats[position.winner].name]
    return addressed(position.seats, [*kings, *won])
