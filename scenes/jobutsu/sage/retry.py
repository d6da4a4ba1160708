"""Trying a position again, with what was played there last time in view."""

from collections.abc import Sequence

from game.jobutsu import rules, sage
from game.jobutsu.sage.hindsight.findings import ReviewedDecision
from game.jobutsu.state import State
from game.reason import Reason
from scenes.jobutsu.labels import cost_words
from scenes.jobutsu.sage.hints import Hints
from scenes.jobutsu.sage.plaque import SPOT, draw_plaque, plan_words
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer


def last_time(state: State, played: Sequence[str]) -> Reason:
    line = plan_words(sage.clicks(rules.view(state), played))
    return Reason("jobutsu/review.recall.line", n=state.turn, line=line)


class Retry(Hints):
    """An ordinary game, begun from a review at `decision`, whose position is `state`."""

    def __init__(self, state: State, decision: ReviewedDecision) -> None:
        self._title, self._words = (
            Reason("jobutsu/review.recall.title"),
            last_time(state, decision.played),
        )
        if decision.mistaken:
            self._title = Reason("jobutsu/review.recall.mistake")
            cost, why = cost_words(decision), decision.why or ""  # which speaks of the sage's line
            advised = plan_words(sage.clicks(rules.view(state), decision.advised))
            self._words = Reason(
                "jobutsu/review.recall.verdict",
                line=self._words,
                cost=cost,
                advised=advised,
                why=why,
            )
        self._recalling = True

    def _speak(self, ui: Canvas) -> None:
        """Any other word of the sage's comes first."""
        super()._speak(ui)
        at_start = self._session.history.cursor == self._session.given
        if self._recalling and at_start and not ui.find(SPOT):
            close = Answer("recall:close", Reason("common/ui.close"), self._forget)
            draw_plaque(ui, self._title, self._words, [close])

    def _forget(self) -> None:
        self._recalling = False
