"""The variants from which the lives' network learns: Rebirth's, and others near them."""

from game.jobutsu.cards import CARDS
from game.jobutsu.rebirth.wheel import changed, life, wheel
from game.jobutsu.variant import Numbers, Variant
from game.reason import RecordError
from game.shuffle import Dice

_STRAYING = 2  # one life in so many has a few more changes, so that Rebirth can be tuned afterwards


def any_life(dice: Dice) -> Variant:
    known = wheel()
    while True:
        realm = dice.below(len(known.burdens_by_realm))
        charms = dice.shuffled(known.charms)[: max(0, realm - dice.below(2))]
        burdens = dice.shuffled(known.burdens)[: known.burdens_by_realm[realm] - 1 + dice.below(3)]
        birth, level = dice.choice(list(known.births)), 1 + dice.below(1 + len(known.levels))
        strays = 0 if dice.below(_STRAYING) else 1 + dice.below(4)
        try:
            return changed(
                life(birth, level, charms, burdens), [_stray(dice) for _ in range(strays)]
            )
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
