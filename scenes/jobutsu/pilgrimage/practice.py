"""One of the player's own mistakes, on the table again. The sage judges it at the next draw."""

from datetime import date
from functools import partial

from game.jobutsu import rules
from game.jobutsu.sage.hindsight.findings import ReviewedDecision
from game.jobutsu.sage.hindsight.reviewing import review_line
from game.jobutsu.sage.search.choices import prospect
from game.jobutsu.sage.search.lines import choice_of, situation_of
from game.jobutsu.state import State, drew
from game.progress import Progress
from game.reason import Reason
from saves.jobutsu import practice
from saves.jobutsu.policy import PRACTICE, JobutsuSession
from scenes.common.continuing import resume
from scenes.jobutsu.labels import cost_words, line_name
from scenes.jobutsu.pilgrimage.challenge import Challenge, lost, take_up, to_today
from scenes.jobutsu.pilgrimage.verdict import Verdict
from scenes.jobutsu.sage.plaque import draw_plaque
from scenes.jobutsu.sage.retry import last_time
from scenes.jobutsu.table.scene import Table
from scenes.manager import Manager
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer


def play(app: Manager, due: dict[str, practice.Mistake], back: Answer) -> None:
    """Take up the first of the `due` mistakes. `back` leads to where the player came from."""
    name, mistake = next(iter(due.items()))
    take_up(app, PRACTICE, name, lambda: (mistake.record, Practice))
    if isinstance(app.top, Table) and isinstance(app.top.script, Practice):
        app.top.script.back = back


def way_back(app: Manager) -> Answer:
    """Lead to the game in progress that is on the table now, or else to Today."""
    sessions = (scene.session for scene in app.stack if isinstance(scene, Table))
    left = next((one for one in sessions if one.path and one.is_in_progress), None)
    if not left:
        return to_today(app)

    def go_back() -> None:
        if not resume(app, app.screens.jobutsu, left.marks.id):
            app.go_home()

    return Answer("game", Reason("pilgrimage/play.practice.to_game"), go_back)


class Practice(Challenge):
    """Its subject is the mistake's name. Only the first try decides when it returns."""

    def __init__(self, app: Manager, session: JobutsuSession) -> None:
        super().__init__(app, session)
        self._name = session.marks.subject
        if not (mistake := practice.stored(self._name, app.notices)):
            raise lost(self._name)
        self._mistake, waiting = mistake, practice.waiting(app.notices)
        waiting.pop(self._name, None)
        self._rest = practice.due(waiting, date.today())
        self._marked = self._reminding = False
        self._last_time = last_time(self.states[0], mistake.played)
        self.back = to_today(app)  # from which a half-played one is continued

    def way_out(self) -> Answer:
        return self.back

    def title(self) -> Reason:
        state = self.states[0]
        return Reason("pilgrimage/play.practice.title", deal=state.deal, turn=state.turn)

    def hint_button(self) -> Answer:
        return Answer("hint", Reason("pilgrimage/play.nudge"), self._toggle_reminder)

    def draw(self, ui: Canvas) -> None:
        task = Reason("pilgrimage/play.practice.task")
        self.draw_task(ui, task, Reason("pilgrimage/play.practice.until"))
        if self._reminding and not self.verdict:
            close = Answer("hint:close", Reason("common/ui.close"), self._toggle_reminder)
            draw_plaque(ui, Reason("jobutsu/review.recall.mistake"), self._last_time, [close])

    def moved(self) -> None:
        self._reminding = not self.moves
        super().moved()

    def judge(self) -> None:
        history = self.history
        if history.state.status == "playing" and not any(
            map(drew, history.events[self.cut : history.cursor])
        ):
            return
        start, moves, before = self.states[0], tuple(self.moves), self._mistake.played

        def think(progress: Progress) -> tuple[ReviewedDecision, ReviewedDecision]:
            return review_line(start, moves), review_line(start, before)

        self.job = self.app.worker.start(think, lambda answer: self._judged(*answer))

    def _toggle_reminder(self) -> None:
        self._reminding = not self._reminding

    def _judged(self, decision: ReviewedDecision, before: ReviewedDecision) -> None:
        """After a right answer, the reason given is what was wrong in the game."""
        right = not decision.mistaken
        why = (before if right else decision).why
        if not self._marked:
            self._marked = True
            self._mistake = practice.mark(self._name, self._mistake, self.app.notices, right=right)
            self.session.discard()
        due, key = self._mistake.due, f"pilgrimage/play.practice.{'right' if right else 'wrong'}"
        answers = [Answer("table", Reason("jobutsu/table.to_table")), self.back]
        if self._rest:
            answers.append(
                Answer(
                    "next",
                    Reason("pilgrimage/play.practice.next"),
                    partial(play, self.app, self._rest, self.back),
                )
            )
        if not right:
            answers.append(Answer("restart", Reason("pilgrimage/play.restart"), self.restart))
        answers[-1] = answers[-1]._replace(style="vermilion")
        line = line_name(self.history, self.cut, decision.advised)
        better = not right and decision.cost < before.cost / 2
        same = right and _same_way(self.states[0], decision)
        body = "pilgrimage/play.practice.same" if same else f"{key}.body"
        self.verdict = Verdict(
            self.app,
            Reason("pilgrimage/play.practice.better" if better else f"{key}.title"),
            Reason(body, line=line, why=why or "", cost=cost_words(decision)),
            answers,
            pleased=right,
            closing=_returns(due),
        )


def _same_way(state: State, decision: ReviewedDecision) -> bool:
    """Lines that come to the same draw are one, in whatever order they were played or paid."""
    view = rules.view(state)
    played, advised = (
        prospect(situation_of(view), *choice_of(view, moves))
        for moves in (decision.played, decision.advised)
    )
    return played == advised


def _returns(due: date | None) -> Reason:
    if not due:
        return Reason("pilgrimage/play.practice.learnt")
    if (days := (due - date.today()).days) == 1:
        return Reason("pilgrimage/play.practice.tomorrow")
    return Reason("pilgrimage/play.practice.returns", n=days)
