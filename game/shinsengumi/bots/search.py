"""`hard`: try the likeliest moves in many re-deals, and have the network judge where they lead."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import count, islice
from statistics import fmean
from typing import Any

from game.progress import Progress as Progress
from game.shinsengumi.bots import outlook
from game.shinsengumi.bots.judgement import unseen
from game.shinsengumi.bots.sensible import rated
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.state import Piece, State, View
from game.shuffle import MAX_DEAL, Dice

POSITIONS = 1200  # for one decision; a pick of troops has a quarter
_HORIZONS = (1, 2)  # the network judges after this turn and the next, and its errors partly cancel
_MOVES = 12
_FIRST_DEALS, _DEALS, _MOST_DEALS = 3, 3, 48  # before the first weeding, between two, and in all
_DOUBT = 2.0  # standard errors by which a move must trail to be weeded out
_UNSEEN = 0.05  # a swing in the chance that a few deals may well have missed
_HABIT, _MOST_HABIT = 0.003, 0.015  # chance for each troop of `normal`'s rating: it settles ties


def choose(view: View, dice: Dice, progress: Progress | None) -> str:
    moves = rated(view)
    return moves[0][1] if len(moves) == 1 else best(view, dice, progress)[0]


def best(view: View, dice: Dice, progress: Progress | None = None) -> tuple[str, float]:
    """Return `hard`'s move, and the decider's chance after it."""
    moves = sorted(rated(view), reverse=True)[:_MOVES]
    habit = {move: max(-_MOST_HABIT, _HABIT * (rating - moves[0][0])) for rating, move in moves}
    results: dict[str, list[float]] = {move: [] for move in habit}

    def worth(move: str) -> float:
        return fmean(results[move]) + habit[move]

    assert view.question
    spent, allowed = 0, POSITIONS // 4 if view.question.n else POSITIONS
    for deals, world in enumerate(islice(worlds(view, dice), _MOST_DEALS), 1):
        for move, chances in results.items():
            if progress:
                progress(min(spent, allowed), allowed)
            chance, positions = _judged(world, move, _HORIZONS)
            chances.append(chance)
            spent += positions
        if deals >= _FIRST_DEALS and deals % _DEALS == 0:
            top = max(results, key=worth)
            results = {
                move: own
                for move, own in results.items()
                if worth(top) - worth(move) < _DOUBT * _error(own, results[top])
            }
        if spent >= allowed or (len(results) == 1 and deals >= _FIRST_DEALS):
            break
    top = max(results, key=worth)
    return top, fmean(results[top])


def weigh(view: View, moves: Iterable[str], dice: Dice, deals: int) -> dict[str, list[float]]:
    """Return the decider's chance after each move, in each of the same re-deals."""
    dealt = list(islice(worlds(view, dice), deals))
    return {move: [value(world, move) for world in dealt] for move in moves}


def value(world: State, move: str, turns: int = 1) -> float:
    """Return the decider's chance after a move, if the hidden cards lie as in `world`."""
    return _judged(world, move, (turns,))[0]


def worlds(view: View, dice: Dice) -> Iterator[State]:
    """Yield re-deals in which each card of the viewer's deck comes to the top in turn."""
    assert view.seat is not None
    deck = tuple(dice.shuffled(unseen(view, view.seat)))
    for number in count():
        world, cut = redeal(view, dice), number % max(1, len(deck))
        decks = list(world.decks)
        decks[view.seat] = deck[cut:] + deck[:cut]
        yield replace(world, decks=tuple(decks))


def redeal(view: View, dice: Dice) -> State:
    """Return one of the games that the viewer could be in."""
    decks, secrets = [], []
    for seat, society in enumerate(view.societies):
        cards = dice.shuffled(unseen(view, seat))
        if seat == view.seat:
            secrets.append(view.secrets)
        else:
            dealt = [(secret, engine.take_first(cards, secret.kind)) for secret in society.secrets]
            secrets.append(tuple(Piece(secret.id, seat, card) for secret, card in dealt))
            cards = dice.shuffled(cards) if dealt else cards
        decks.append(tuple(cards))
    hidden = (dice.below(MAX_DEAL), 0, tuple(decks), tuple(secrets))
    values: tuple[Any, ...] = (*engine.face_up_fields(view), *hidden)
    return State(*values, **engine.face_up_keywords(view))


def _judged(world: State, move: str, horizons: tuple[int, ...]) -> tuple[float, int]:
    """Return the decider's mean chance so many turns after `move`, and the positions used."""
    assert world.question
    seat, state, positions = world.question.seat, engine.apply(world, move)[0], 1
    chances = []
    for turns in horizons:
        while state.question and state.turn_number < world.turn_number + turns:
            state = engine.apply(state, max(rated(engine.view(state, state.question.seat)))[1])[0]
            positions += 1
        chances.append(outlook.chances(engine.view(state, seat))[seat])
    return fmean(chances), positions + len(horizons)


def _error(own: list[float], best: list[float]) -> float:
    """Return the standard error of the gap between two moves' results."""
    gaps = [theirs - ours for ours, theirs in zip(own, best, strict=True)]
    mean = fmean(gaps)
    squares = _UNSEEN**2 + sum([(gap - mean) ** 2 for gap in gaps])
    return float((squares / (len(gaps) - 1) / len(gaps)) ** 0.5)
