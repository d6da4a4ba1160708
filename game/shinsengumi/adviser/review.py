"""What each decision of a game cost, over all the ways that the unseen cards could have lain.

Every decision is screened in a few re-deals, and the suspects are played a little further. The
worst are then played on for several turns in fresh re-deals, since the network errs most just after
an odd move, and so that a figure which is named owes nothing to the luck of being picked.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from statistics import fmean, stdev
from typing import NamedTuple

from game.progress import Progress
from game.reason import Reason
from game.shinsengumi.adviser.reasons.reasons import why
from game.shinsengumi.bots import search
from game.shinsengumi.bots.sensible import rated
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal, party, seating
from game.shinsengumi.rules.state import State, View
from game.shuffle import MAX_DEAL, Dice


class _Stage(NamedTuple):
    """One round of weighing. Its work is counted in deals and turns, so all machines agree."""

    most: int  # decisions of each seat that it takes
    least_cost: float  # that they seemed to have so far
    deals: int  # at most
    turns: int  # played sensibly before the network judges


LEAST_COST = 0.10  # below this, the estimate's own error is too large a part of it
_SCREENING_DEALS = _SHUFFLES = 5
_SIFTING = _Stage(8, 0.03, 8, 3)
_CONFIRMING = _Stage(3, 0.07, 180, 10)
_FEWEST_DEALS, _CLOSE_ENOUGH = 24, 0.025  # a standard error at which confirming may stop early
_SURE = 2.5  # standard errors
_RIVAL_MOVES = 4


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
    luck: float  # what the real draws brought by the turn's end, beyond the average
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
    made, seats = list(decisions_of(history)), reviewed_seats(history)
    screening = _SCREENING_DEALS * _RIVAL_MOVES // 2  # each counts a pair of moves for one turn
    later = sum(stage.most * stage.deals * stage.turns for stage in (_SIFTING, _CONFIRMING))
    judge = _Judge(history, progress, len(made) * screening + len(seats) * later)
    found = {}
    for cursor, move in made:
        found[cursor] = judge.screened(cursor, move)
        judge.report(judge.done + screening)
    for seat in seats:
        worst = [one for one in found.values() if one.seat == seat]
        for stage in (_SIFTING, _CONFIRMING):
            worst = [one for one in worst if one.cost >= stage.least_cost]
            worst = sorted(worst, key=lambda one: -one.cost)[: stage.most]
            end = judge.done + stage.most * stage.deals * stage.turns
            worst = [judge.weighed(one, stage) for one in worst]
            found |= {one.cursor: one for one in worst}
            judge.report(end)
    return list(found.values())


def luck(state: State, move: str) -> float:
    """Return what the decks' real order brought to a move, beyond the average order.

    Secret hands stay as they were. A rival who attacks tends to hold a weapon, so counting those
    would make every player unlucky.
    """
    dice, values = Dice(state.deal, state.turn_number, 1), []
    for _ in range(_SHUFFLES):
        decks = (sorted(deck, key=lambda card: card.key) for deck in state.decks)
        shuffled = tuple(tuple(dice.shuffled(deck)) for deck in decks)
        values.append(search.value(replace(state, decks=shuffled, deal=dice.below(MAX_DEAL)), move))
    real = search.value(state, move)
    return fmean(real - value for value in values)


class _Judge:
    """Only `luck` looks at the real cards."""

    def __init__(self, history: ShinsengumiHistory, progress: Progress | None, total: int) -> None:
        self._history, self._progress, self._total = history, progress, total
        self.done = 0

    def report(self, done: int) -> None:
        self.done = done
        if self._progress:
            self._progress(done, self._total)

    def screened(self, cursor: int, played: str) -> ReviewedDecision:
        state, view = self._history.states[cursor], self._view(cursor)
        assert view.seat is not None
        moves = [played, *_rival_moves(view, played)]
        results = search.weigh(view, moves, Dice(cursor), _SCREENING_DEALS)
        lucky = luck(state, played)
        blank = ReviewedDecision(cursor, state.turn_number, view.seat, played, played, 0, 0, lucky)
        return _settled(blank, results)

    def weighed(self, decision: ReviewedDecision, stage: _Stage) -> ReviewedDecision:
        """Each stage has re-deals of its own."""
        view, played, advised = self._view(decision.cursor), decision.played, decision.advised
        results: dict[str, list[float]] = {played: [], advised: []}
        gaps, error = [], 1.0
        for world in islice(search.worlds(view, Dice(decision.cursor, stage.turns)), stage.deals):
            for move, chances in results.items():
                chances.append(search.value(world, move, stage.turns))
            gaps.append(results[advised][-1] - results[played][-1])
            self.report(self.done + stage.turns)
            if len(gaps) >= _FEWEST_DEALS:
                error = stdev(gaps) / len(gaps) ** 0.5
                if error <= _CLOSE_ENOUGH or fmean(gaps) + error < LEAST_COST:
                    break
        decision = _settled(decision, results)
        if decision.cost < max(LEAST_COST, _SURE * error):
            return decision
        return replace(decision, why=why(view, advised, played))

    def _view(self, cursor: int) -> View:
        state = self._history.states[cursor]
        return engine.view(state, engine.decider(state))


def _settled(decision: ReviewedDecision, results: dict[str, list[float]]) -> ReviewedDecision:
    """The played move comes first, and so wins a tie."""
    means = {move: fmean(chances) for move, chances in results.items()}
    best = max(means, key=means.__getitem__)
    return replace(
        decision, advised=best, win=means[best], cost=means[best] - means[decision.played]
    )


def decisions_of(history: ShinsengumiHistory) -> Iterator[tuple[int, str]]:
    """Yield each cursor and move. Turning a plot up and sending its troops are one decision."""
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
