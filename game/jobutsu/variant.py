"""A game's deck and numbers. The author's game is one variant, and Ascetic another."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from game.jobutsu.cards import CARDS, Card

Trait = Literal["copies", "cost", "merit", "reach"]
TRAITS: tuple[Trait, ...] = ("copies", "cost", "merit", "reach")

# The sage packs a position into a few integers, and these limits keep every part in its bits.
RANGES = {
    "toll": range(1, 5),
    "hand": range(4, 7),
    "extra": range(4),
    "draws": range(2, 5),
    "puts_back": range(4),
    "income": range(3),
    "rights": range(1, 3),
    "coins": range(7),
    "river_merit": range(6),
    "river_rights": range(2),
}


@dataclass(frozen=True)
class Variant:
    """The defaults are the author's."""

    kinds: tuple[Card, ...] = tuple(CARDS.values())
    toll: int = 2
    hand: int = 5
    extra: int = 0  # cards more in the first hand
    draws: int = 3  # by 因
    puts_back: int = 3
    income: int = 0  # merit as each turn begins
    rights: int = 1  # likewise
    coins: int = 0  # they pay tolls before any card does
    river_merit: int = 0  # gained at each crossing
    river_rights: int = 0
    cards: Mapping[str, Card] = field(init=False, compare=False, repr=False)
    deck: tuple[str, ...] = field(init=False, compare=False, repr=False)
    _hash: int = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        deck = tuple(card.id for card in self.kinds for _ in range(card.copies))
        numbers = [getattr(card, trait) for card in self.kinds for trait in TRAITS]
        object.__setattr__(self, "cards", {card.id: card for card in self.kinds})
        object.__setattr__(self, "deck", deck)
        object.__setattr__(self, "_hash", hash((*numbers, *(getattr(self, n) for n in RANGES))))

    def __hash__(self) -> int:
        return self._hash  # positions are hashed often

    @property
    def opening(self) -> int:
        """The most merit that a turn can have before it uses a card."""
        return self.income + self.river_merit

    @property
    def lone_last(self) -> bool:
        """Tell whether the last turn can trash only one card. A card that is used stays."""
        return self._quiet_start and self.rights + self.river_rights == 1

    @property
    def plain_ending(self) -> bool:
        """Tell whether only 徳1, at 1 merit each, can pay for the last card that has a cost."""
        one, awareness = self.cards["toku1"], self.cards["kizuki"]
        free_merit = awareness.merit and not awareness.cost
        return self._quiet_start and (one.cost, one.merit) == (0, 1) and not free_merit

    @property
    def usual_ending(self) -> bool:
        """Tell whether the author's rule of thumb holds: keep two 徳1, or one and a 赦し."""
        small = all(min(card.cost, 3) == min(CARDS[card.id].cost, 3) for card in self.kinds)
        return self.plain_ending and self.lone_last and small

    @property
    def _quiet_start(self) -> bool:
        """Tell whether a turn that uses no card can trash none that has an effect."""
        free = {card.id for card in self.kinds if not card.cost}
        return not self.opening and free <= {"toku1", "kizuki"}

    @property
    def is_authors(self) -> bool:
        """Tell whether this is the author's game, at either toll."""
        return self in BY_TOLL.values()


ORDINARY, ASCETIC = Variant(), Variant(toll=3)
BY_TOLL = {variant.toll: variant for variant in (ORDINARY, ASCETIC)}
