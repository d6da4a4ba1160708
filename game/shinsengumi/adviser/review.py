"""What each decision of a game cost, over all the ways that the unseen cards could have lain.

Every decision is screened with a few re-deals, and the suspects with more. The worst of those are
weighed afresh, so that a figure which is named owes nothing to the luck of being picked.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean, stdev

from game.progress import Progress
from game.reason import Reason
from game.shinsengumi import bots
from game.shinsengumi.adviser.reasons.reasons import why
from game.shinsengumi.bots import search
from game.shinsengumi.bots.sensible import rated
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal, party, seating
from game.shinsengumi.rules.state import State, View
from game.shuffle import Dice

LEAST_COST = 0.07  # below this, the judge's own error is too large a part of it
_SCREENING, _SIFTING, _CONFIRMING = 6, 14, 72  # re-deals
_SUSPECTS, _CONFIRMED = 8, 4  # decisions of each seat
_SUSPICIOUS = 0.02
_SURE = 3.0  # standard errors
_RIVAL_MOVES = 4
_WORK = (1, 8, 8)  # of one decision at each stage, for the progress


@dataclass(frozen=True)
class ReviewedDecision:
    """One answer to a question. Chances are the decider's, from 0 to 1."""

    cursor: int  # the moves before it
    turn: int
    seat: int
    played: str
    advised: str
    win: float  # after `advised`
    cost: float
    luck: float  # what the real cards brought by the turn's end, beyond the average
    why: Reason | None = None  # only a confirmed mistake has one


def reviewed_seats(history: ShinsengumiHistory) -> list[int]:
    """Return the seats in which people have sat, or all of them if there are none."""
    states = history.states[: history.cursor + 1]
    sat = {at for state in states for at, seat in enumerate(state.seats) if not seat.level}
    return sorted(sat or range(len(history.state.seats)))


def mistakes(decisions: list[ReviewedDecision]) -> list[ReviewedDecision]:
    """Return those that are confirmed, the costliest first."""
    return sorted((one for one in decisions if one.why), key=lambda one: -one.cost)


def review(history: ShinsengumiHistory, progress: Progress | None = None) -> list[ReviewedDecision]:
    """Judge the people's decisions, in order. If only computers played, judge theirs."""
    made, seats = list(_decisions(history)), reviewed_seats(history)
    total = len(made) + len(seats) * (_SUSPECTS * _WORK[1] + _CONFIRMED * _WORK[2])
    done = 0

    def step(work: int) -> None:
        nonlocal done
        done += work
        if progress:
            progress(min(done, total), total)

    judge = _Judge(history, lambda: step(0))
    found = {}
    for cursor, move in made:
        found[cursor] = judge.screened(cursor, move)
        step(_WORK[0])
    stages = (
        (judge.sifted, _SUSPECTS, _SUSPICIOUS, _WORK[1]),
        (judge.confirmed, _CONFIRMED, LEAST_COST * 2 / 3, _WORK[2]),
    )
    for seat in seats:
        worst = [one for one in found.values() if one.seat == seat]
        for weigh, most, least, work in stages:
            worst = sorted((one for one in worst if one.cost >= least), key=lambda one: -one.cost)
            worst = worst[:most]
            for at, one in enumerate(worst):
                worst[at] = found[one.cursor] = weigh(one)
                step(work)
            step(work * (most - len(worst)))
    return list(found.values())


class _Judge:
    """Only `luck` looks at the real cards."""

    def __init__(self, history: ShinsengumiHistory, breathe: Callable[[], None]) -> None:
        self._history, self._breathe = history, breathe

    def screened(self, cursor: int, played: str) -> ReviewedDecision:
        state, view = self._history.states[cursor], self._view(cursor)
        assert view.seat is not None
        results = self._weigh(cursor, [played, *_rival_moves(view, played)], _SCREENING)
        luck = search.value(state, played) - fmean(results[played])
        blank = ReviewedDecision(cursor, state.turn_number, view.seat, played, played, 0, 0, luck)
        return _settled(blank, results)

    def sifted(self, decision: ReviewedDecision) -> ReviewedDecision:
        """The hint's own move joins in."""
        view = self._view(decision.cursor)
        hint = bots.choose("hard", view, self._history.setup.deal, lambda *_: self._breathe())
        moves = [decision.played, hint, decision.advised]
        return _settled(decision, self._weigh(decision.cursor, moves, _SIFTING))

    def confirmed(self, decision: ReviewedDecision) -> ReviewedDecision:
        played, advised = decision.played, decision.advised
        results = self._weigh(decision.cursor, [played, advised], _CONFIRMING)
        gaps = [a - b for a, b in zip(results[advised], results[played], strict=True)]
        decision = _settled(decision, results)
        if decision.cost < max(LEAST_COST, _SURE * stdev(gaps) / len(gaps) ** 0.5):
            return decision
        return replace(decision, why=why(self._view(decision.cursor), advised, played))

    def _view(self, cursor: int) -> View:
        state = self._history.states[cursor]
        return engine.view(state, engine.decider(state))

    def _weigh(self, cursor: int, moves: list[str], deals: int) -> dict[str, list[float]]:
        """Each stage has re-deals of its own."""
        results: dict[str, list[float]] = {move: [] for move in moves}
        for world in islice(search.worlds(self._view(cursor), Dice(cursor, deals)), deals):
            self._breathe()
            for move, chances in results.items():
                chances.append(search.value(world, move))
        return results


def _settled(decision: ReviewedDecision, results: dict[str, list[float]]) -> ReviewedDecision:
    """The played move comes first, and so wins a tie."""
    means = {move: fmean(chances) for move, chances in results.items()}
    best = max(means, key=means.__getitem__)
    return replace(
        decision, advised=best, win=means[best], cost=means[best] - means[decision.played]
    )


def _decisions(history: ShinsengumiHistory) -> Iterator[tuple[int, str]]:
    """Turning a plot up and sending its troops are one decision."""
    anyone = any(not seat.level for state in history.states for seat in state.seats)
    begun = 0
    for at, move in enumerate(history.played):
        state = history.states[at]
        question = state.question
        assert question
        if seating.parse(move) or move in party.MOVES or question.kind == "by_hand":
            continue
        verb = legal.parse(move)[0]
        begun = begun if question.kind == "send" else at
        judged = not (anyone and state.seats[question.seat].level)
        if judged and verb not in ("reveal", "on", "off") and _has_choice(history.states[begun]):
            yield begun, move


def _has_choice(state: State) -> bool:
    moves = (move for move in legal.legal_moves(state) if not move.startswith(("on ", "off ")))
    return len(list(islice(moves, 2))) > 1 and not legal.foregone(state)


def _rival_moves(view: View, played: str) -> list[str]:
    """Return `normal`'s best move of each sort, and then its next best, unlike the one played."""
    cards = {piece.id: piece.card.key for piece in view.secrets}
    cards |= {piece.id: f"{piece.card.key} {place}" for piece, place in view.face_up()}

    def shape(move: str) -> tuple[str, ...]:
        verb, numbers = legal.parse(move)
        by_seat = verb in ("raid", "target", "retreat")
        return verb, *sorted(str(n) if by_seat else cards.get(n, "") for n in numbers)

    ranked = [move for _, move in sorted(rated(view), reverse=True) if shape(move) != shape(played)]
    firsts = {legal.parse(move)[0]: move for move in reversed(ranked)}.values()
    return sorted(ranked, key=lambda move: move not in firsts)[:_RIVAL_MOVES]
