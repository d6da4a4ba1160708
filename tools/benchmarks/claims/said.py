"""A message's values, read back as the card ids and numbers that it claims."""

from collections import Counter
from typing import Any

from game.jobutsu.cards import CARDS
from game.jobutsu.sage.reasons.contrast import Cards
from game.jobutsu.state import State
from game.reason import Reason, Text

_IDS = {card.name: card.id for card in CARDS.values()}


class Said:
    """A message's name and values, with each card as its id and each list of cards counted."""

    def __init__(self, reason: Reason) -> None:
        self.key = reason.key.rpartition(".")[2]
        self._values = reason.values

    def __getattr__(self, name: str) -> Any:
        value = self._values.get(name)
        if isinstance(value, Cards):
            return Counter(value.ids)
        if isinstance(value, Text):
            return _IDS[value]
        return Said(value) if isinstance(value, Reason) else value


def costs_right(said: Said, state: State) -> bool:
    """Tell whether it has the numbers of the rules in force."""
    variant, card = state.variant, said.target or said.card
    named = ((said.toll, variant.toll), (said.hand, variant.hand), (said.draws, variant.draws))
    rules = all(number in (None, true) for number, true in named)
    opener = said.opener is None or said.opener.n == variant.opening
    return rules and opener and (said.cost is None or said.cost == variant.cards[card].cost)
