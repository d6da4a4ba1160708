"""Games among `normal` players, at many kinds of table, from which the network learns."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.shinsengumi.bots.outlook.measures import measure
from game.shinsengumi.bots.sensible import rated
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import CardSet
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.setup import Seat, Setup
from game.shuffle import MAX_DEAL, Dice

SEATS = (2,) * 14 + (3, 3, 4, 4, 4, 5, 2, 2, 3, 4, 6)  # a game's number picks from these in turn
_CLASSIC, _ALTERED, _OTHER_GOAL = 7, 3, 4  # one game, or deck, in so many
_STRAYS = 12  # one action or block in so many is any that was worth a thought


class Game(NamedTuple):
    """The start of each turn, and who won."""

    public: NDArray[np.float16]  # by turn and seat
    private: NDArray[np.float16]  # the same, with each seat's secret cards known
    strayed: NDArray[np.bool_]  # what followed says nothing of sensible play in this turn
    winner: int


def play(seed: int, number: int) -> Game:
    dice = Dice(seed, number)
    state = engine.start(_setup(SEATS[number % len(SEATS)], dice))
    public, private = [], []
    strayed: list[bool] = []
    while question := state.question:
        if state.turn_number > len(strayed):
            public.append(measure(state, [None] * len(state.seats)))
            private.append(measure(state, state.secrets))
            strayed.append(False)
        moves = rated(engine.view(state, question.seat))
        move = best = max(moves)[1]
        if question.kind in ("action", "block") and not dice.below(_STRAYS):
            move = dice.choice(moves)[1]
        strayed[-1] |= move != best
        state = engine.apply(state, move)[0]
    assert state.winner is not None
    rows = np.array([public, private], np.float16)
    return Game(rows[0], rows[1], np.array(strayed), state.winner)


def _setup(seats: int, dice: Dice) -> Setup:
    deal = dice.below(MAX_DEAL)
    decks = list(map(societies.load, societies.by_lot(deal)[:seats]))
    if not dice.below(_CLASSIC):
        decks = [built_in()] * seats
    decks = [deck if dice.below(_ALTERED) else _altered(deck, dice) for deck in decks]
    goal = decks[0].goal(seats) + (0 if dice.below(_OTHER_GOAL) else dice.below(7) - 3)
    return Setup((Seat("", 1, "normal"),) * seats, deal, goal, cards=decks[0], decks=tuple(decks))


def _altered(deck: CardSet, dice: Dice) -> CardSet:
    """Mix other societies' cards in, so that the network learns effects and not decks."""
    cards = {card.id: card for card in deck.cards}
    for _ in range(1 + dice.below(4)):
        card = dice.choice(societies.load(dice.choice(societies.IDS)).cards)
        held = cards[card.id].copies if card.id in cards else 0
        cards[card.id] = replace(card, copies=held + 1 + dice.below(2))
    return replace(deck, cards=tuple(cards.values()))
