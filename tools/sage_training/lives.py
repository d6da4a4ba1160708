"""The variants from which the lives' network learns: Rebirth's, and others near them."""

import numpy as np

from game.jobutsu.cards import CARDS
from game.jobutsu.rebirth.wheel import born, wheel
from game.jobutsu.sage.search.features import limits, measure
from game.jobutsu.sage.search.network import activations, chance
from game.jobutsu.sage.search.opening import opening
from game.jobutsu.sage.search.terms import LIVES
from game.jobutsu.variant import Variant
from game.jobutsu.variant_numbers import Numbers, changed, from_numbers
from game.reason import RecordError
from game.shuffle import Dice
from game.weights import Weights

_CANDIDATES, _SURE = 3, 0.15  # for each life that is taught; the weight of one that is in no doubt
_STRAYING = 4  # one life in so many has a few more changes, so that Rebirth can be tuned afterwards


def lesson(weights: Weights, dice: Dice, lives: int) -> list[Variant]:
    """Return some lives, the more of them the more these weights doubt that they can be won."""
    some = [_nearly(mixture(dice), dice) for _ in range(_CANDIDATES * lives)]
    seen = np.empty((len(some), len(limits(LIVES))), np.int8)
    for variant, row in zip(some, seen, strict=True):
        measure(opening(variant), row)
    win = chance(activations(weights, seen, LIVES)[-1][:, 0].astype(float))
    doubt = _SURE + np.sqrt(win * (1 - win))
    ranks = np.array([dice.below(1000) for _ in some]) / doubt
    return [some[at] for at in np.argsort(ranks)[:lives]]


def mixture(dice: Dice) -> Variant:
    """Return a life as a run might weigh it, fair or not. High levels come oftener."""
    known = wheel()
    level = 1 + max(dice.below(len(known.levels)), dice.below(len(known.levels)))
    held = dice.below(len(known.burdens_by_realm))
    charms = dice.shuffled(known.charms.values())[:held]
    n = min(max(known.burdens_by_realm), 1 + held // 2 + dice.below(3))
    burdens = dice.shuffled(known.burdens.values())[:n]
    base = from_numbers(born(dice.choice(list(known.births)), level))
    return changed(base, [*charms, *burdens])


def _nearly(variant: Variant, dice: Dice) -> Variant:
    strays = [_stray(dice) for _ in range(0 if dice.below(_STRAYING) else 1 + dice.below(3))]
    try:
        return changed(variant, strays)
    except RecordError:  # too many cards
        return variant


def _stray(dice: Dice) -> Numbers:
    card, step = dice.choice(list(CARDS)), dice.choice((-1, 1))
    match dice.below(8):
        case 0 | 1 | 2 if card != "toku1":
            return Numbers(cost={card: step})
        case 3:
            return Numbers(merit={dice.choice(("toku3", "yurushi", "kizuki", "shokuyoku")): step})
        case 4:
            return Numbers(reach={dice.choice(("akirame", "satori")): step}, coins=dice.below(2))
    return Numbers(copies={card: step})
