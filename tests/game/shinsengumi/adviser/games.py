"""Games for the adviser to talk about, and their twins that differ only in what is hidden."""

from dataclasses import replace

from game.shinsengumi import bots
from game.shinsengumi.bots import search
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.setup import Setup, host
from game.shuffle import Dice
from tests.game.shinsengumi.positions import company


def table(deal, count, **options):
    """Seat 0 is a person's. Every fourth deal is of Classic."""
    person, *others = company(count, "normal")
    seats = (replace(person, level=None), *others)
    if deal % 4 and "cards" not in options:
        decks = tuple(map(societies.load, societies.by_lot(deal, [])[:count]))
        options |= {"cards": host(decks), "decks": decks}
    return Setup(seats, deal, **options)


def played(setup, slips=8, most=400):
    """One move in `slips` is made at random."""
    history, dice = ShinsengumiHistory(setup), Dice(setup.deal)
    while history.state.question and history.cursor < most:
        level = "normal" if dice.below(slips) else "random"
        history.play(bots.choose(level, own_view(history.state), setup.deal))
    return history


def own_view(state):
    return engine.view(state, state.question.seat)


def twin(state, seat):
    """Return the position with every card that `seat` cannot see dealt again."""
    return search.redeal(engine.view(state, seat), Dice(99))
