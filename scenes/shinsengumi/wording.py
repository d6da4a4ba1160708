"""The messages of these screens, and how players are addressed."""

from collections.abc import Collection, Iterable

from assets.words import Wordable
from game.reason import Reason
from game.shinsengumi.setup import Seat


def says(key: str, **values: object) -> Reason:
    return Reason(f"shinsengumi/table.{key}", **values)


def king(name: str) -> Reason:
    return says("king", name=name)


def addressed(seats: Iterable[Seat], kings: Collection[str]) -> list[Wordable]:
    """Whoever has once won is called King from then on (rule 40)."""
    return [king(seat.name) if seat.name in kings else seat.name for seat in seats]
