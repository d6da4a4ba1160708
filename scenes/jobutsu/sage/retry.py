"""Trying a position again, with what was played there last time in view."""

from collections.abc import Sequence

from game.jobutsu import rules, sage
from game.jobutsu.sage.hindsight.findings import ReviewedDecision
from game.jobutsu.state import State
from game.jobutsu.table_help import last_turn
from game.reason import Reason
from scenes.jobutsu.labels import cost_words
from scenes.jobutsu.sage.hints import Hints
from scenes.jobutsu.sage.plaque import SPOT, draw_plaque, plan_words
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.dialog import Answer, Question


def last_time(state: State, played: Sequence[str]) -> Reason:
    line = plan_words(sage.clicks(rules.view(state), played))
    return Reason("jobutsu/review.recall.line", n=state.turn, line=line)


def recalled(state: State, decision: ReviewedDecision) -> tuple[Reason, Reason]:
    """Return a title and words for `decision`, whose position is `state`."""
    line = last_time(state, decision.played)
    if not decision.mistaken:
        return Reason("jobutsu/review.recall.title"), line
    cost, why = cost_words(decision), decision.why or ""  # which speaks of the sage's line
    advised = plan_words(sage.clicks(rules.view(state), decision.advised))
    words = Reason("jobutsu/review.recall.verdict", line=line, cost=cost, advised=advised, why=why)
    return Reason("jobutsu/review.recall.mistake"), words


class Retry(Hints):
    """An ordinary game, begun from a review, which `to_review` opens again."""

    def __init__(self, recall: tuple[Reason, Reason] | None, to_review: Action) -> None:
        self._recall, self._to_review = recall, to_review

    def menu(self, usual: list[Answer]) -> list[Answer]:
        """The way back takes the place of Statistics, since the menu is full."""
        back = Answer("to_review", Reason("jobutsu/review.recall.back"), self._to_review)
        return [back, *(answer for answer in super().menu(usual) if answer.id != "statistics")]

    def _speak(self, ui: Canvas) -> None:
        """Any other word of the sage's comes first."""
        super()._speak(ui)
        at_start = self._session.history.cursor == self._session.given
        if self._recall and at_start and not ui.find(SPOT):
            close = Answer("recall:close", Reason("common/ui.close"), self._forget)
            draw_plaque(ui, *self._recall, [close])

    def _forget(self) -> None:
        self._recall = None


class Rehearse(Retry):
    """The same for a variant, such as a life. It is not stored, and lies over the review."""

    def __init__(self, recall: tuple[Reason, Reason] | None) -> None:
        super().__init__(recall, self._resign)

    def title(self) -> Reason:
        return Reason("jobutsu/review.recall.practice")

    def menu(self, usual: list[Answer]) -> list[Answer]:
        return [one for one in super().menu(usual) if one.id in ("to_review", "watch")]

    def main_button(self) -> Answer | None:
        back = Answer("to_review", Reason("common/ui.back"), self._resign, "washi")
        return back if self._over else super().main_button()

    def ended(self) -> bool:
        state = self._session.history.state
        key = f"jobutsu/table.ending.{state.status}"
        score = Reason(f"{key}.score", turns=last_turn(state), n=state.left)
        back = Answer("to_review", Reason("jobutsu/review.recall.back"), self._resign, "vermilion")
        answers = [Answer("table", Reason("jobutsu/table.to_table")), back]
        self._app.push(Question(self._app, Reason(f"{key}.title"), score, answers))
        return True

    def _resign(self) -> None:
        self.table.close()
