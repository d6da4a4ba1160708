"""Looking back on a game: its par, its last chance, and where it was won or lost.

Each function reads a history up to its cursor, and never changes it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from game.jobutsu import rules
from game.jobutsu.cards import DECK
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.advice import HOPELESS, Advice, Progress, advise, play_out
from game.jobutsu.sage.doom import lacks_change, last_copy_too_dear
from game.jobutsu.sage.reasons.reasons import Habit, against
from game.jobutsu.sage.search.choices import cards_left
from game.jobutsu.sage.search.lines import drawing_choice, situation_of
from game.jobutsu.sage.search.outlook import LOST, Outlook
from game.jobutsu.state import State, drew
from game.reason import Reason

A_CHANCE = 0.01  # anything less may be a doom that the sage could not prove
MISTAKES_SHOWN = 3
TURN_AS_CHANCE = 0.03  # ranks a lost turn among lost chances
LEAST_MISTAKE = 0.01  # smaller differences are within the sage's own error


@dataclass(frozen=True, slots=True)
class Point:
    """On the graph: the start of a turn with its hand drawn, or the game's last position."""

    turn: int
    cursor: int
    win: float
    turns: float  # expected length of the whole game if it is won; 0 when it cannot be


@dataclass(frozen=True, slots=True)
class ReviewedDecision:
    """The moves from one draw to the next, and then the luck of that next draw."""

    turn: int
    cursor: int  # `history.seek` here to show the position, or to try again
    played: tuple[str, ...]
    advised: tuple[str, ...]
    win: float  # before the decision
    win_lost: float  # by playing `played` and not `advised`; never below 0
    turns_lost: float  # likewise; below 0 for a line that is riskier but quicker
    win_luck: float  # chance gained by the draw; below 0 for bad luck
    turns_luck: float  # turns saved by the draw
    why: Reason | None = None  # what was wrong with `played`, where it cost something
    habit: Habit | None = None  # the habit that would have prevented it

    @property
    def cost(self) -> float:
        return self.win_lost + TURN_AS_CHANCE * self.turns_lost * (self.win - self.win_lost)


@dataclass(frozen=True, slots=True)
class Review:
    """The first point's `win`, less `win_lost`, plus `win_luck`, is the last point's."""

    points: tuple[Point, ...]
    decisions: tuple[ReviewedDecision, ...]

    @property
    def mistakes(self) -> list[ReviewedDecision]:
        """The few decisions that cost most, the worst first. Good play has none."""
        costly = (decision for decision in self.decisions if decision.cost >= LEAST_MISTAKE)
        return sorted(costly, key=lambda decision: -decision.cost)[:MISTAKES_SHOWN]

    @property
    def deciding(self) -> ReviewedDecision | None:
        """Where a lost or hopeless game went: its steepest fall since it last stood well."""
        if not self.decisions or self.points[-1].win >= HOPELESS:
            return None
        well = max(decision.win for decision in self.decisions) / 2
        last = max(at for at, decision in enumerate(self.decisions) if decision.win >= well)
        return max(self.decisions[last:], key=lambda each: max(each.win_lost, -each.win_luck))

    @property
    def habit(self) -> Habit | None:
        """The one habit whose want cost most over the whole game."""
        costs: dict[Habit, float] = defaultdict(float)
        for decision in self.decisions:
            if decision.habit:
                costs[decision.habit] += decision.cost
        return max(costs, key=costs.__getitem__, default=None)

    @property
    def win_lost(self) -> float:
        return sum(decision.win_lost for decision in self.decisions)

    @property
    def turns_lost(self) -> float:
        return sum(decision.turns_lost for decision in self.decisions)

    @property
    def win_luck(self) -> float:
        return sum(decision.win_luck for decision in self.decisions)

    @property
    def turns_luck(self) -> float:
        return sum(decision.turns_luck for decision in self.decisions)


def par_game(history: JobutsuHistory, progress: Progress | None = None) -> JobutsuHistory:
    """Return the game that sets par, move by move."""
    first = history.states[0]
    game = JobutsuHistory(first.deal, first.toll, first.shuffles[:1])
    while game.state.status == "playing":
        game.replay(advise(rules.view(game.state)).moves)
        if progress:
            progress(game.state.trashed, len(DECK))
    return game


def par(history: JobutsuHistory, progress: Progress | None = None) -> int | None:
    """Return the sage's turns on the same deal, toll and opening shuffle, or None if it loses."""
    first = history.states[0]
    last = play_out(rules.start(first.deal, first.toll, first.shuffles[:1]), progress)
    return last.turn if last.status == "won" else None


def last_chance(history: JobutsuHistory, progress: Progress | None = None) -> int:
    """Return the cursor at the start of the last turn that had a chance, or 0 if none had."""
    states = history.states[: history.cursor + 1]
    starts = _turn_starts(states)
    for done, cursor in enumerate(reversed(starts)):
        if progress:
            progress(done, len(starts))
        if advise(rules.view(states[cursor])).win >= A_CHANCE:
            return cursor
    return 0


def review(history: JobutsuHistory, progress: Progress | None = None) -> Review:
    """Judge every decision of a game, finished or not."""
    end = history.cursor
    states, moves, events = history.states[: end + 1], history.moves[:end], history.events[:end]
    draws = [cursor for cursor in range(1, end + 1) if drew(events[cursor - 1])]
    stops = sorted({0, *draws, end})
    advice = {}
    for done, cursor in enumerate(stops, 1):
        advice[cursor] = advise(rules.view(states[cursor]))
        if progress:
            progress(done, len(stops))
    points = {at: _point(states[at], at, advice[at].win, advice[at].turns) for at in stops}

    def decisions() -> Iterator[ReviewedDecision]:
        for start, stop in pairwise(stops):
            chosen = points[stop]
            if stop in draws:
                chosen = _point(
                    states[start], start, *_before_draw(states[stop - 1], moves[stop - 1])
                )
            played = tuple(moves[start:stop])
            decision = _decision(points[start], chosen, points[stop], played, advice[start])
            if decision.cost >= LEAST_MISTAKE:
                whole = played if stop in draws else played + advice[stop].moves
                view, left = rules.view(states[start]), decision.win - decision.win_lost
                if found := against(view, decision.advised, whole, left):
                    decision = replace(decision, why=found.words, habit=found.habit)
            yield decision

    graph = tuple(points[cursor] for cursor in sorted({*_turn_starts(states), end}))
    return Review(graph, tuple(decisions()))


def _turn_starts(states: Sequence[State]) -> list[int]:
    return [at for at, state in enumerate(states) if not at or state.turn != states[at - 1].turn]


def _point(state: State, cursor: int, win: float, turns: float) -> Point:
    length = state.turn if state.status == "won" else state.turn - 1 + turns
    return Point(state.turn, cursor, win, length if win else 0.0)


def _before_draw(state: State, move: str) -> Outlook:
    from game.jobutsu.sage.search.thinking import outlook_of  # loads NumPy

    situation = situation_of(rules.view(state))
    left = cards_left(situation)
    if move == "end" and (lacks_change(left) or last_copy_too_dear(left)):
        return LOST  # the network may miss these, and the draw would then get the blame
    return outlook_of(situation, drawing_choice(situation, move))


def _decision(
    before: Point, chosen: Point, after: Point, played: tuple[str, ...], advice: Advice
) -> ReviewedDecision:
    if played == advice.moves[: len(played)]:
        chosen = before
    win = min(chosen.win, before.win)
    # Turns mean little where a win is hardly possible.
    return ReviewedDecision(
        before.turn,
        before.cursor,
        played,
        advice.moves,
        before.win,
        win_lost=before.win - win,
        turns_lost=chosen.turns - before.turns if win >= A_CHANCE else 0.0,
        win_luck=after.win - win,
        turns_luck=chosen.turns - after.turns if min(win, after.win) >= A_CHANCE else 0.0,
    )
