"""The sage's chance in a life, before it is dealt, as learnt from games played to the end.

Any one network now and then misses what makes a life hard, so the lowest of several is taken.
"""

from functools import cache
from importlib import resources
from typing import Any

from game.jobutsu.sage.search.opening import first_look
from game.jobutsu.variant import RANGES, Variant

FILE = "scales.npz"
_ARRAYS = 6  # of each network in it
_COSTS = range(10)


def chance(variant: Variant, arrays: list[Any] | None = None) -> float:
    """Offers hang on it, so it is worked in double precision, on which machines agree."""
    import numpy as np

    from game.jobutsu.sage.search import network
    from game.weights import forward

    seen, arrays = np.array(measures(variant)), arrays or _shipped()
    each = (arrays[at : at + _ARRAYS] for at in range(0, len(arrays), _ARRAYS))
    log_odds = min(forward(weights, seen)[-1][0] for weights in each)
    return round(float(network.chance(log_odds)), 6)


def measures(variant: Variant) -> list[float]:
    """Return counts of the cards that are hard to clear, and then what the sage sees in them."""
    sages, hidden, guess = first_look(variant)
    cards = [card for card in variant.kinds if card.copies]
    lets_go = sum(card.reach for card in cards if card.id == "akirame")
    awakes = sum(card.reach for card in cards if card.id == "satori")
    purse = variant.opening + sum(card.copies * card.merit for card in cards if card.pays)
    found = [guess, lets_go, awakes, purse, len(variant.deck)]
    found.append(purse - max(card.cost for card in cards))
    found += [getattr(variant, name) for name in RANGES]
    for card in variant.kinds:
        found += [card.copies, card.cost * bool(card.copies), card.merit * bool(card.copies)]
        found += [card.copies * (card.cost > reach) for reach in (lets_go, max(lets_go, awakes))]
    for cost in _COSTS:
        for reach in (lets_go, max(lets_go, awakes)):
            found.append(sum(card.copies for card in cards if card.cost > max(cost, reach)))
        cheap = [card for card in cards if card.cost <= cost]
        found.append(sum(card.copies for card in cheap))
        found.append(sum(card.copies * card.merit for card in cheap if card.pays))
    return [*found, *sages.tolist(), *hidden.tolist()]


@cache
def _shipped() -> list[Any]:
    from game.weights import read

    with (resources.files(__package__) / FILE).open("rb") as file:
        return [array.astype("float64") for array in read(file)]
