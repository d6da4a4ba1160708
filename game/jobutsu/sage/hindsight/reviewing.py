"""Cut a game at its draws, and tell what each choice cost from what each draw brought."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from game.jobutsu import rules
from game.jobutsu.puzzles.puzzle import PositionHistory
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.advice import advise, moves_of
from game.jobutsu.sage.hindsight.findings import A_CHANCE, Point, Review, ReviewedDecision
from game.jobutsu.sage.reasons.reasons import against
from game.jobutsu.sage.search.choices import Situation, prospect
from game.jobutsu.sage.search.lines import drawing_choice, situation_of
from game.jobutsu.sage.search.outlook import LOST, WON, Outlook
from game.jobutsu.state import State, drew
from game.progress import Progress
from game.reason import Reason

if TYPE_CHECKING:
    from game.jobutsu.sage.hindsight.judge import Judge

_SOMETHING = 0.01  # the least cost that gets a `why`, even if it is too small to be a mistake
_SAFER = 0.005  # a slower line that gains this much of the chance has wasted nothing


def last_chance(history: JobutsuHistory, progress: Progress | None = None) -> int:
    """Return the cursor at the start of the last turn that had a chance, or 0 if none had."""
    judge, states = _new_judge(), history.states[: history.cursor + 1]
    starts = _turn_starts(states)
    for done, cursor in enumerate(reversed(starts)):
        if progress:
            progress(done, len(starts))
        if _outlook(judge, states[cursor]).win >= A_CHANCE:
            return cursor
    return 0


def review(history: JobutsuHistory, progress: Progress | None = None) -> Review:
    """Judge every decision of a game, finished or not."""
    judge, end = _new_judge(), history.cursor
    states = history.states[: end + 1]
    stops = sorted({0, end, *(at for at in range(1, end + 1) if drew(history.events[at - 1]))})
    decisions = []
    for done, (start, stop) in enumerate(pairwise(stops)):
        if progress:
            progress(done, len(stops))
        decisions.append(_decision(judge, history, start, stop))
    before = {decision.cursor: decision.win for decision in decisions}
    points = []
    for at in sorted({*_turn_starts(states), end}):
        outlook = _outlook(judge, states[at])
        points.append(
            Point(states[at].turn, at, before.get(at, outlook.win), _length(states[at], outlook))
        )
    if progress:
        progress(len(stops), len(stops))
    return Review(tuple(points), tuple(decisions))


def review_line(state: State, moves: Sequence[str]) -> ReviewedDecision:
    """Judge the moves from a position as far as their first draw."""
    history = PositionHistory(state)
    for move in moves:
        if drew(history.play(move)):
            break
    return _decision(_new_judge(), history, 0, history.cursor)


def _new_judge() -> "Judge":
    from game.jobutsu.sage.hindsight.judge import Judge  # loads NumPy

    return Judge()


def _decision(judge: "Judge", history: JobutsuHistory, start: int, stop: int) -> ReviewedDecision:
    first, last, after = (history.states[at] for at in (start, stop - 1, stop))
    view, played = rules.view(first), tuple(history.moves[start:stop])
    best = _outlook(judge, first)
    advised = moves_of(view, judge.best_line(_situation(first)).choice)
    chosen = arrived = _outlook(judge, after)
    luck, whole = 0.0, played
    if drew(history.events[stop - 1]):
        drawing = _situation(last)
        ahead = prospect(drawing, *drawing_choice(drawing, played[-1]))
        chosen, luck = judge.foresee(ahead), judge.luck(ahead, _situation(after))
    elif played == advised[: len(played)]:
        chosen = best
    else:
        whole += advise(rules.view(after)).moves
    timed = min(best.win, chosen.win) >= A_CHANCE and chosen.win < best.win + _SAFER
    expected = _length(first, chosen)
    decision = ReviewedDecision(
        first.turn,
        start,
        played,
        advised,
        win=max(best.win, chosen.win),
        turns=_length(first, best if best.win else chosen),
        win_lost=max(0.0, best.win - chosen.win),
        turns_lost=chosen.turns - best.turns if timed else 0.0,
        win_luck=luck,
        turns_luck=(
            expected - _length(after, arrived) if min(chosen.win, arrived.win) >= A_CHANCE else 0.0
        ),
    )
    if decision.cost < _SOMETHING and not decision.mistaken:
        return decision
    found = against(view, advised, whole, chosen.win)
    if not found:
        return replace(decision, why=Reason("jobutsu/review.judged"))
    return replace(decision, why=found.words, habit=found.habit if decision.mistaken else None)


def _outlook(judge: "Judge", state: State) -> Outlook:
    if state.status != "playing":
        return WON if state.status == "won" else LOST
    return judge.best_line(_situation(state)).outlook


def _situation(state: State) -> Situation:
    return situation_of(rules.view(state))


def _length(state: State, outlook: Outlook) -> float:
    """Return the turns of the whole game, if it is won."""
    return state.turn - 1 + outlook.turns if outlook.win else 0.0


def _turn_starts(states: Sequence[State]) -> list[int]:
    return [at for at, state in enumerate(states) if not at or state.turn != states[at - 1].turn]
