"""The thoughtless ways to play, which must not solve a puzzle: at random, and dearest first."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.jobutsu import rules
from game.jobutsu.cards import CARDS, Card
from game.jobutsu.puzzles.goal import Goal
from game.jobutsu.puzzles.prover import Prover, task_of
from game.jobutsu.state import State
from game.jobutsu.table_help import free_cards, with_payment
from game.shuffle import MAX_DEAL


def random_share(start: State, goal: Goal, games: int, *, shuffled: bool) -> float:
    """Return how often uniformly random legal moves meet the goal.

    The unseen cards are `shuffled` anew for each game, or else lie as the record has them.
    """
    chance, met = Random(0), 0
    known, unseen = start.deck[: start.put_back], start.deck[start.put_back :]
    for _ in range(games):
        state = start
        if shuffled:
            deck = (*known, *chance.sample(unseen, len(unseen)))
            state = replace(start, deck=deck, deal=chance.randrange(MAX_DEAL))
        while _open(start, goal, state):
            state = rules.apply(state, chance.choice(rules.legal_moves(state)))[0]
        met += goal.met(start, state)
    return met / games


def dearest_fails(start: State, goal: Goal) -> bool:
    """Tell whether trashing the dearest card loses the guarantee at once, however it is paid for,
    and always trashing the dearest misses the goal, whichever actions are used in between."""
    prover = Prover()
    for state in _after_dearest(start):
        rest = task_of(rules.view(state), goal.rest(start, state))
        if goal.met(start, state) or prover.forced(rest):
            return False
    waiting, seen = [start], set()
    while waiting:
        state = waiting.pop()
        if goal.met(start, state):
            return False
        key = (*sorted(state.hand), "", *sorted(state.used), "", *sorted(state.discard))
        whole = (
            key,
            state.deck,
            state.turn,
            state.merit,
            state.rights,
            state.question,
            state.crossings,
        )
        if _open(start, goal, state) and whole not in seen:
            seen.add(whole)
            waiting += _greedy_steps(state)
    return True


def _open(start: State, goal: Goal, state: State) -> bool:
    in_time = state.status == "playing" and state.turn - start.turn < goal.turns
    return in_time and not goal.met(start, state)


def _greedy_steps(state: State) -> Iterator[State]:
    moves = rules.legal_moves(state)
    if state.question is None:
        trashes = list(_after_dearest(state))
        yield from trashes
        moves = [move for move in moves if move.startswith("use") and not _card(move).merit]
        if not any(map(free_cards, trashes)):  # even a greedy player keeps a card to be the last
            moves.append("end")
    elif state.question.kind == "trash":
        moves = _dearest(moves)
    elif state.question.kind == "put_back":
        moves = ["done"]
    yield from (_after(state, [move]) for move in moves)


def _after_dearest(state: State) -> Iterator[State]:
    """Trash the dearest card that the hand can pay for, and the dearest once all merit is used."""
    spent = _after(state, [f"use {card}" for card in state.hand if CARDS[card].kind == "merit"])
    for before in (state, spent):
        clicks = {
            f"trash {card}": with_payment(before, f"trash {card}", in_puzzle=True)
            for card in before.hand
        }
        payable = {click: moves for click, moves in clicks.items() if isinstance(moves, list)}
        yield from (_after(before, payable[click]) for click in _dearest(list(payable)))


def _card(move: str) -> Card:
    return CARDS[move.partition(" ")[2]]


def _dearest(moves: list[str]) -> list[str]:
    most = max((_card(move).cost for move in moves), default=0)
    return [move for move in moves if _card(move).cost == most]


def _after(state: State, moves: list[str]) -> State:
    for move in moves:
        state = rules.apply(state, move)[0]
    return state
