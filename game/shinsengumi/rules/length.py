"""How many points win a game of each length that set-up offers."""

from collections.abc import Sequence
from typing import Literal

from game.shinsengumi.cards import societies
from game.shinsengumi.cards.card_file import MAX_POINTS
from game.shinsengumi.cards.model import CardSet
from game.shinsengumi.rules import party
from game.shinsengumi.rules.setup import host

Length = Literal["short", "usual", "long"]
_STEP = 3
_SHORT_DUEL = 2  # any more, and two Societies' opening hands are all but enough to win
_SOCIETY_LEAST = 5  # or one big pot would end the game


def goal(decks: Sequence[CardSet], length: Length, *, acts: bool) -> int:
    """`decks` has one for each seat. `acts` says whether people play under party rules.

    Acts are quick points, so they add to the goal as much as Shorter takes from it.
    """
    shorter = _SHORT_DUEL if len(decks) == 2 else _STEP
    table = host(decks)
    usual = table.goal(len(decks))
    points = usual + {"short": -shorter, "usual": 0, "long": _STEP}[length]
    least = min(usual, _SOCIETY_LEAST) if table.id in societies.IDS else 1
    asks = acts and any(card.id in party.CARDS for deck in decks for card in deck.cards)
    return min(MAX_POINTS, max(least, points) + shorter * asks)
