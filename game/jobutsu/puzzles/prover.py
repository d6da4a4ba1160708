"""Decide whether a goal can be forced, whatever the unseen cards turn out to be.

The search moves from draw to draw, with the sage's lists of what a hand can do.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.jobutsu import rules
from game.jobutsu.cards import ORDER
from game.jobutsu.puzzles.goal import Goal
from game.jobutsu.sage.search.choices import (
    END,
    Choice,
    Prospect,
    Situation,
    arrive,
    cards_left,
    hopeless,
    prospect,
    remaining,
    ways_to_cause,
)
from game.jobutsu.sage.search.exact import OutOfPositionsError, draws, memo
from game.jobutsu.sage.search.hands import CARDS_MASK
from game.jobutsu.sage.search.lines import line, situation_of
from game.jobutsu.sage.search.piles import IN, count, pack, size, subpiles
from game.jobutsu.sage.search.trashing import trashable
from game.jobutsu.state import Pile, Position, State, View


class Task(NamedTuple):
    """A position in which the player decides, and what is left of the goal."""

    situation: Situation
    top: Pile  # the deck's known cards in order, since more may be face up than one draw takes
    goal: Goal


class Draw(NamedTuple):
    """A draw about to happen, and what is left of the goal after it."""

    ahead: Prospect
    top: Pile
    goal: Goal

    def outcomes(self) -> Iterator[tuple[int, int, Task]]:
        """Yield each pile that chance can pick, its number of ways, and the task that follows."""
        for drawn, ways in draws(self.ahead.unseen, self.ahead.draws):
            situation = arrive(self.ahead, drawn)._replace(known=pack(self.top))
            yield drawn, ways, Task(situation, self.top, self.goal)


def draws_cards(position: Position, move: str) -> bool:
    """Tell whether a move ends the turn or sets off 因."""
    copying = position.question is not None and position.question.kind == "copy_action"
    return move in ("end", "use in") or (copying and move == "pick in")


def task_of(view: View, goal: Goal) -> Task:
    return Task(situation_of(view), view.known, goal)


def options(task: Task) -> list[Choice]:
    """List the choices that can matter, those that trash most first."""
    situation, last_turn = task.situation, task.goal.turns == 1
    deck = size(situation.known + situation.unseen)
    in_used = count(situation.used, IN) > 0
    # In the last turn, a card put back can only serve to keep another 因 from crossing the river.
    put_backs = 0 if last_turn and deck >= situation.terms.draws else situation.put_backs
    found: list[Choice] = []
    for back in subpiles(situation.hand & CARDS_MASK, put_backs):
        hand = situation.hand - back
        if not (last_turn and back):
            found += [
                (back, trashed, END)
                for trashed in trashable(hand, situation.terms, memo(situation.terms))
            ]
        crosses = deck + size(back) < situation.terms.draws and situation.discard > 0
        owed = situation.toll - situation.higan if crosses else 0
        found += [
            (back, *way) for way in ways_to_cause(hand, in_used, owed, False, situation.terms)
        ]
    return sorted(found, key=lambda choice: (-size(choice[1]), size(choice[0])))


def follow(task: Task, choice: Choice) -> Draw | bool:
    """Return the draw that a choice leads to, or else whether it has met the goal."""
    situation, top, goal = task
    back, trashed, after = choice
    if goal.kind == "win_within":
        if trashed == cards_left(situation):
            return True
        goal = Goal(goal.kind, goal.number - (after == END))
    elif goal.kind == "trash_count":
        goal = Goal(goal.kind, goal.number - size(trashed))
        if goal.number <= 0:
            return True
    elif count(trashed, ORDER[goal.card]):
        return True
    if after == END and task.goal.turns == 1:
        return False
    taken = (situation.terms.hand if after == END else situation.terms.draws) - size(back)
    ahead = prospect(situation._replace(known=pack(top[:taken])), *choice)
    return ahead.higan >= 0 and Draw(ahead, top[taken:], goal)


class Prover:
    """Remembers what it has proved. Past `allowance` choices it raises `OutOfPositionsError`."""

    def __init__(self, allowance: float = float("inf")) -> None:
        self.allowance = allowance
        self._safe: dict[Draw, bool] = {}

    def forced(self, task: Task) -> bool:
        return task.goal.turns > 0 and next(self.solutions(task), None) is not None

    def solutions(self, task: Task) -> Iterator[Choice]:
        """Yield the choices that keep the guarantee."""
        choices = options(task)
        self.allowance -= len(choices)
        if self.allowance < 0:
            raise OutOfPositionsError
        return (choice for choice in choices if self.safe(follow(task, choice)))

    def safe(self, draw: Draw | bool) -> bool:
        """Tell whether the goal is met, or can be forced after every outcome of the draw."""
        if isinstance(draw, bool):
            return draw
        if draw not in self._safe:
            self._safe[draw] = not _out_of_reach(draw) and all(
                self.forced(task) for _, _, task in draw.outcomes()
            )
        return self._safe[draw]

    def line(self, view: View, goal: Goal) -> list[str]:
        """Return a shortest line to the goal, or else a safe one to the next draw, if any."""
        task = task_of(view, goal)
        direct = [choice for choice in options(task) if follow(task, choice) is True]
        lines = (moves_of(task, choice) for choice in direct or self.solutions(task))
        return min(lines, key=len, default=[])


def solution(start: State, goal: Goal) -> list[str]:
    """Return the moves that meet a forced goal, as the cards really lie."""
    prover, state, moves = Prover(), start, []
    while not goal.met(start, state):
        line = prover.line(rules.view(state), goal.rest(start, state))
        if not line:
            return []
        for move in line:
            if not goal.met(start, state):
                state = rules.apply(state, move)[0]
                moves.append(move)
    return moves


def moves_of(task: Task, choice: Choice) -> list[str]:
    """Return a choice as moves, without ending a turn that is the last."""
    moves = line(task.situation, choice)
    return moves[:-1] if task.goal.turns == 1 and moves[-1:] == ["end"] else moves


def _out_of_reach(draw: Draw) -> bool:
    if draw.goal.kind != "win_within":
        return False
    cards = remaining(draw.ahead) + pack(draw.top)
    # A card that is used stays in the game, so the last turn has one right and nothing else.
    too_many = draw.goal.turns == 1 and size(cards) > 1
    return bool(
        too_many or hopeless(draw.ahead._replace(unseen=draw.ahead.unseen + pack(draw.top)))
    )
