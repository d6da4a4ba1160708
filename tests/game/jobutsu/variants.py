"""Variants at random, from anywhere within the limits."""

from game.jobutsu.cards import CARDS
from game.jobutsu.variant import RANGES, TRAITS
from game.jobutsu.variant_numbers import Numbers, from_numbers, trait_range
from game.reason import RecordError
from game.shuffle import Dice


def any_variant(seed):
    """Each number differs from the author's one time in three, so that changes meet."""
    dice = Dice(seed)
    while True:
        found = {name: dice.choice(values) for name, values in RANGES.items() if not dice.below(3)}
        for trait in TRAITS:
            changed = [card for card in CARDS if not dice.below(2 if trait == "copies" else 3)]
            found[trait] = {card: dice.choice(trait_range(card, trait)[:7]) for card in changed}
        try:
            return from_numbers(Numbers(**found))
        except RecordError:
            continue
