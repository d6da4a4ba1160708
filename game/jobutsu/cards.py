"""The twelve kinds of card, with the author's numbers. A variant may change those."""

from dataclasses import dataclass
from typing import Literal

from game.reason import Text

Kind = Literal["merit", "action", "reaction", "desire"]


@dataclass(frozen=True, slots=True)
class Card:
    """One of the twelve kinds, and how many copies the deck has."""

    id: str
    name: Text
    kind: Kind
    copies: int
    cost: int
    merit: int = 0  # gained on using it, or on trashing 赦し
    reach: int = 0  # the highest cost that 諦め or 悟り can trash

    @property
    def pays(self) -> bool:
        """Tell whether it is used for its merit alone."""
        return self.merit > 0 and self.kind in ("merit", "desire")

    @property
    def usable(self) -> bool:
        return self.pays or self.kind == "action"


CARDS = {
    card.id: card
    for card in (
        Card("toku1", Text("徳1", "Merit 1"), "merit", 6, 0, merit=1),
        Card("toku2", Text("徳2", "Merit 2"), "merit", 4, 3, merit=2),
        Card("toku3", Text("徳3", "Merit 3"), "merit", 2, 6, merit=3),
        Card("in", Text("因", "Cause"), "action", 2, 4),
        Card("en", Text("縁", "Bond"), "action", 2, 2),
        Card("akirame", Text("諦め", "Letting Go"), "action", 2, 2, reach=4),
        Card("kizuki", Text("気づき", "Awareness"), "action", 2, 0),
        Card("yurushi", Text("赦し", "Forgiveness"), "reaction", 2, 1, merit=3),
        Card("satori", Text("悟り", "Awakening"), "reaction", 2, 2, reach=5),
        Card("shokuyoku", Text("食欲", "Gluttony"), "desire", 3, 2),
        Card("zaiyoku", Text("財欲", "Greed"), "desire", 2, 5),
        Card("shikiyoku", Text("色欲", "Infatuation"), "desire", 1, 8),
    )
}
ORDER = {card: place for place, card in enumerate(CARDS)}
DECK = tuple(card.id for card in CARDS.values() for _ in range(card.copies))
