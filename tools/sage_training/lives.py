"""The variants from which the lives' network learns: Rebirth's, and others near them."""

from game.jobutsu.cards import CARDS
from game.jobutsu.rebirth.wheel import born, wheel
from game.jobutsu.variant import Variant
from game.jobutsu.variant_numbers import Numbers, changed, from_numbers
from game.reason import RecordError
from game.shuffle import Dice

_STRAYING = 2  # one life in so many has a few more changes, so that Rebirth can be tuned afterwards


def any_life(dice: Dice) -> Variant:
    known = wheel()
    while True:
        realm = dice.below(len(known.burdens_by_realm))
        charms = dice.shuffled(known.charms.values())[:realm]
        burdens = dice.shuffled(known.burdens.values())
        burdens = burdens[: known.burdens_by_realm[realm] - (not dice.below(4))]
        birth, level = dice.choice(list(known.births)), 1 + dice.below(1 + len(known.levels))
        strays = [_stray(dice) for _ in range(0 if dice.below(_STRAYING) else 1 + dice.below(4))]
        try:
            return changed(from_numbers(born(birth, level)), [*charms, *burdens, *strays])
        except RecordError:  # too many cards
            continue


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
