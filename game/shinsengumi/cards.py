"""What a card set is made of. `card_file` reads one, and holds the built-in set."""

from dataclasses import dataclass, field
from typing import Literal

from game.reason import Text

Kind = Literal["shishi", "hime", "plot", "shinsengumi", "treasure"]
When = Literal["combat", "drawn", "main"]
Verb = Literal[
    "power", "first_strike", "stun", "blast", "draw", "search", "revive", "poach", "arrest", "seize"
]
Condition = Literal["operating", "blocking", "raiding", "outnumbered", "with_hime", "big_pot"]
Who = Literal["self", "all", "rivals", "chosen", "leader", "biggest"]

TROOPS: tuple[Kind, ...] = ("shishi", "hime")
HELD: tuple[Kind, ...] = ("plot", "treasure")
COMBAT_VERBS: tuple[Verb, ...] = ("power", "first_strike", "stun", "blast")
SEAT_COUNTS = range(2, 7)


@dataclass(frozen=True, slots=True)
class Effect:
    when: When
    do: Verb
    n: int = 1
    per_foe: bool = False
    condition: Condition | None = None  # `if` in a file
    who: Who | None = None
    of: Kind | None = None


@dataclass(frozen=True, slots=True)
class Card:
    id: str
    kind: Kind
    copies: int
    name: Text
    flavour: Text
    effects: tuple[Effect, ...] = ()
    points: int = 0
    picture: str = ""  # a user's picture: its name in the file, then its name in the user's folder

    @property
    def is_troop(self) -> bool:
        return self.kind in TROOPS

    def works(self, when: When) -> bool:
        """Tell whether any of the card's effects has this time."""
        return any(effect.when == when for effect in self.effects)


@dataclass(frozen=True, slots=True)
class CardSet:
    cards: tuple[Card, ...] = field(hash=False)  # computer players look a set up at every move
    opening_field: tuple[str, ...]
    opening_hand: tuple[tuple[Kind, int], ...]
    rally_below: int
    points_to_win: tuple[int, ...]  # for two seats, then three, and so on

    @property
    def size(self) -> int:
        """The cards in one deck, counting copies."""
        return sum([card.copies for card in self.cards])

    def card(self, card_id: str) -> Card:
        return next(card for card in self.cards if card.id == card_id)

    def goal(self, seats: int) -> int:
        """Return the points that win a game of the usual length."""
        return self.points_to_win[seats - SEAT_COUNTS.start]
