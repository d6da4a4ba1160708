"""The sage's chance in a variant, before the cards are dealt."""

from functools import cache
from typing import Any

from game.jobutsu.sage.search.choices import Prospect
from game.jobutsu.sage.search.piles import pack
from game.jobutsu.sage.search.terms import terms_of
from game.jobutsu.variant import Variant


def opening(variant: Variant) -> Prospect:
    dealt = variant.hand + variant.extra
    purse = variant.coins, variant.toll
    means = variant.income, variant.rights
    return Prospect(0, 0, pack(variant.deck), 0, *purse, dealt, *means, 0, terms_of(variant))


def first_look(variant: Variant) -> tuple[Any, Any, float]:
    """Return the network's measures, its last hidden layer and its log-odds of a win.

    It is worked in double precision, on which machines agree.
    """
    import numpy as np

    from game.jobutsu.sage.search import features, network

    ahead = opening(variant)
    which = ahead.terms.network
    measures = np.empty((1, len(features.limits(which))), np.int8)
    features.measure(ahead, measures[0])
    *_, hidden, out = network.activations(_doubled(which), measures, which)
    return measures[0], hidden[0], float(out[0, 0])


@cache
def _doubled(which: int) -> list[Any]:
    from game.jobutsu.sage.search import network

    return [array.astype("float64") for array in network.shipped(which)]
