"""Dealing a table afresh: the seats that draw lots get their societies."""

from dataclasses import replace
from itertools import permutations
from operator import eq

from game.shinsengumi.cards import societies
from game.shinsengumi.rules.setup import Setup, host


def dealt(setup: Setup, deal: int, *, again: bool = False) -> Setup:
    """Return `setup` with this deal, and a society for each seat of `setup.by_lot`.

    No lot gives a society that another seat has, nor `again` the one that the seat just played,
    unless nothing else is left.
    """
    setup = replace(setup, deal=deal, last_round_anyway=False)  # a new game has today's rules
    if not setup.by_lot:
        return setup
    decks = [setup.cards_of(seat) for seat in range(len(setup.seats))]
    taken = {deck.id for seat, deck in enumerate(decks) if seat not in setup.by_lot}
    free = [one for one in societies.by_lot(deal) if one not in taken]
    last = [decks[seat].id if again else "" for seat in setup.by_lot]
    draws = permutations(free, len(last))
    drawn = min(draws, key=lambda draw: sum(map(eq, draw, last)))  # the first of equals
    for seat, one in zip(setup.by_lot, drawn, strict=True):
        decks[seat] = societies.load(one)
    return replace(setup, cards=host(decks), decks=tuple(decks))
