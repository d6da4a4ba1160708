"""A sensible player who plans only a few trashes ahead, by the rules alone.

It measures puzzles and takes no part in choosing them, so it must stay out of the miner.
"""

from collections.abc import Hashable, Iterator
from random import Random

from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.puzzles.goal import Goal
from game.jobutsu.puzzles.prover import draws_cards
from game.jobutsu.puzzles.puzzle import PositionHistory
from game.jobutsu.state import State
from game.jobutsu.variant import ORDINARY

Line = tuple[str, ...]


def attempt(start: State, goal: Goal, sight: int, chance: Random) -> PositionHistory:
    """Play until the goal is met or the turns run out, looking `sight` trashes ahead.

    It draws with 因 whenever the toll allows, and picks at random among lines that look as good.
    """
    tried = PositionHistory(start)
    while (state := tried.state).status == "playing" and not goal.met(start, state):
        if state.turn - start.turn >= goal.turns:
            break
        if state.question and state.question.kind == "put_back":
            tried.play("done")
        elif not state.question and "in" in state.hand and _may_draw(state):
            tried.play("use in")
        else:
            ahead = [(_worth(start, goal, end), line) for line, end in _lines(state, sight)]
            best = max(worth for worth, _ in ahead)
            line = chance.choice([line for worth, line in ahead if worth == best])
            for move in line or _last_resort(state):
                tried.play(move)
                if tried.state.trashed > state.trashed:
                    break
    return tried


def _may_draw(state: State) -> bool:
    if len(state.deck) >= ORDINARY.draws or not state.discard:
        return bool(state.deck)
    return len(state.higan) >= state.toll


def _last_resort(state: State) -> Line:
    copies = "en" in state.hand and "in" in state.used and _may_draw(state)
    return ("use en", "pick in") if copies else ("end",)


def _lines(first: State, sight: int) -> Iterator[tuple[Line, State]]:
    """Yield each way to trash up to `sight` cards without drawing, and doing nothing."""
    waiting: list[tuple[Line, State]] = [((), first)]
    seen: set[Hashable] = set()
    for line, state in waiting:
        count = state.trashed - first.trashed
        if count == sight or (not state.question and (count or first.question or not line)):
            yield line, state
        for move in rules.legal_moves(state) if count < sight else ():
            if not draws_cards(state, move):
                after = rules.apply(state, move)[0]
                key = (*sorted(after.hand), "", *sorted(after.used), after.merit, after.rights)
                if (key, after.question) not in seen:
                    seen.add((key, after.question))
                    waiting.append(((*line, move), after))


def _worth(start: State, goal: Goal, state: State) -> tuple[int, ...]:
    """Rank a position by its progress, and then by the means that are left."""
    merit = state.merit + sum(CARDS[c].merit for c in state.hand if CARDS[c].kind == "merit")
    rights = state.rights + state.hand.count("kizuki")
    chains = (state.question is not None) + sum(c in ("akirame", "en") for c in state.hand)
    if goal.kind == "trash_count":
        progress = state.trashed, rights + chains, merit
    elif goal.kind == "trash_card":
        progress = rights > 0, goal.card in state.hand, merit
    else:
        costs = [CARDS[card].cost for card in state.deck + state.hand + state.used + state.discard]
        keeps_change = costs.count(0) >= 2 or not any(costs)
        progress = keeps_change, -sum(costs), state.trashed
    return goal.met(start, state), *progress, len(state.hand)
