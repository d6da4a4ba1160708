"""Check the prover's verdicts move by move, with nothing but the rules' own `apply`.

The prover only suggests which line to try and which draw to deal. If it is wrong, a check fails.
"""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import combinations

from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.puzzles.goal import Goal
from game.jobutsu.puzzles.prover import Prover, draws_cards, moves_of, task_of
from game.jobutsu.state import Pile, State
from game.jobutsu.variant import ORDINARY

_LIVELY = {"desire": 0, "merit": 1, "reaction": 2, "action": 5}


class Audit:
    """The checks of one goal, set at `start`. Cards counted in `put_back` are known."""

    def __init__(self, start: State, goal: Goal) -> None:
        self._start, self._goal = start, goal
        self._prover = Prover()
        self._forced: set[Hashable] = set()
        self._beaten: set[Hashable] = set()

    def forced(self, state: State) -> bool:
        """Tell whether the prover's lines meet the goal after every draw."""
        if self._goal.met(self._start, state) or self._key(state) in self._forced:
            return True
        if self._over(state):
            return False
        task = task_of(rules.view(state), self._goal.rest(self._start, state))
        choice = next(self._prover.solutions(task), None)
        line = moves_of(task, choice) if choice else []
        before = state
        for move in line[:-1]:
            assert not draws_cards(before, move), "a line must stop at its first draw"
            before = rules.apply(before, move)[0]
        if not line or not all(map(self.forced, self._outcomes(before, line[-1]))):
            return False
        self._forced.add(self._key(state))
        return True

    def beaten(self, state: State) -> bool:
        """Tell whether every legal move has an outcome after which the goal is beaten in turn."""
        if self._goal.met(self._start, state):
            return False
        if self._over(state) or (key := self._key(state)) in self._beaten:
            return True
        for move in rules.legal_moves(state):
            if move == "end" and self._last_turn(state):
                continue
            outcomes = self._outcomes(state, move)
            worst = next(
                filter(self._unproved, outcomes) if draws_cards(state, move) else outcomes, None
            )
            if worst is None or not self.beaten(worst):
                return False
        self._beaten.add(key)
        return True

    def _unproved(self, state: State) -> bool:
        goal = self._goal.rest(self._start, state)
        return self._over(state) or not self._prover.forced(task_of(rules.view(state), goal))

    def _over(self, state: State) -> bool:
        return state.status != "playing" or state.turn - self._start.turn >= self._goal.turns

    def _last_turn(self, state: State) -> bool:
        return state.turn - self._start.turn == self._goal.turns - 1

    def _outcomes(self, state: State, move: str) -> Iterator[State]:
        """Make a move once for each distinct set of unseen cards that it could draw."""
        if not draws_cards(state, move):
            yield rules.apply(state, move)[0]
            return
        wanted = ORDINARY.hand if move == "end" else ORDINARY.draws
        if len(state.deck) >= wanted:
            known = state.deck[: state.put_back]
            for order in _orders(state.deck[len(known) :], max(0, wanted - len(known))):
                yield rules.apply(replace(state, deck=known + order), move)[0]
            return
        pool = state.discard + (state.used + state.hand if move == "end" else ())
        for order in _orders(pool, wanted - len(state.deck)):
            shuffles = (*state.shuffles[: state.crossings + 1], order)
            yield rules.apply(replace(state, shuffles=shuffles), move)[0]

    def _key(self, state: State) -> Hashable:
        hand = (_sorted(state.hand), state.merit, state.rights, state.question, state.trashed)
        copying = state.question is not None and state.question.kind == "copy_action"
        may_draw = copying or "in" in state.hand or "en" in state.hand
        if self._last_turn(state) and not may_draw:
            return hand
        known, unseen = state.deck[: state.put_back], _sorted(state.deck[state.put_back :])
        if len(known) <= ORDINARY.draws:  # the next draw takes them all
            known = _sorted(known)
        copyable = frozenset(card for card in state.used if CARDS[card].kind == "action")
        used = copyable if self._last_turn(state) else _sorted(state.used)
        return hand, used, known, unseen, _sorted(state.discard), len(state.higan), state.turn


def proves(start: State, goal: Goal) -> bool:
    """Tell whether `goal` can be forced, and a turn fewer or a card more cannot."""
    harder = goal.harder()
    return Audit(start, goal).forced(start) and (
        harder is None or Audit(start, harder).beaten(start)
    )


def _sorted(pile: Pile) -> Pile:
    return tuple(sorted(pile))


def _orders(pile: Pile, count: int) -> Iterator[Pile]:
    """Yield `pile` with each distinct set of `count` cards on top.

    The dullest come first, since a draw that beats a goal is then quick to check.
    """
    tops = sorted(set(combinations(sorted(pile), min(count, len(pile)))))
    for top in sorted(tops, key=lambda cards: sum(_LIVELY[CARDS[card].kind] for card in cards)):
        rest = list(pile)
        for card in top:
            rest.remove(card)
        yield (*top, *rest)
