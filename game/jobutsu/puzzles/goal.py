"""A puzzle's goal, and what is left of it after some moves."""

from dataclasses import dataclass
from typing import Any, Literal

from game.jobutsu.cards import CARDS, DECK
from game.jobutsu.state import Position
from game.reason import Reason, RecordError

Kind = Literal["win_within", "trash_count", "trash_card"]
MOST_CARDS_TO_WIN = 7
MOST_TURNS = 9


@dataclass(frozen=True, slots=True)
class Goal:
    """Win within `number` turns, or else trash `number` cards, or one `card`, in this turn."""

    kind: Kind
    number: int = 1
    card: str = ""

    @property
    def turns(self) -> int:
        """The turns allowed, the present one included."""
        return self.number if self.kind == "win_within" else 1

    def met(self, start: Position, now: Position) -> bool:
        if now.turn - start.turn >= self.turns:
            return False
        if self.kind == "win_within":
            return now.status == "won"
        if self.kind == "trash_count":
            return now.trashed - start.trashed >= self.number
        return _gone(now, self.card) > _gone(start, self.card)

    def rest(self, start: Position, now: Position) -> "Goal":
        """Return the same goal as seen from `now`, which is within its turns."""
        if self.kind == "win_within":
            return Goal(self.kind, self.number - (now.turn - start.turn))
        if self.kind == "trash_count":
            return Goal(self.kind, self.number - (now.trashed - start.trashed))
        return self

    def harder(self) -> "Goal | None":
        """Return the goal of a turn fewer or a card more."""
        if self.kind == "trash_card":
            return None
        return Goal(self.kind, self.number + (1 if self.kind == "trash_count" else -1))

    def to_json(self) -> dict[str, int | str]:
        return {self.kind: self.card or self.number}


def from_json(data: dict[str, Any]) -> Goal:
    match list(data.items()):
        case [("win_within", int(turns))] if 1 <= turns <= MOST_TURNS:
            return Goal("win_within", turns)
        case [("trash_count", int(cards))] if 1 <= cards <= len(DECK):
            return Goal("trash_count", cards)
        case [("trash_card", str(card))] if card in CARDS:
            return Goal("trash_card", card=card)
    raise RecordError(Reason("common/document.bad_field", field="goal"))


def cards_left(position: Position) -> int:
    return len(DECK) - position.trashed


def _gone(position: Position, card: str) -> int:
    return position.higan.count(card) + position.beyond.count(card)
