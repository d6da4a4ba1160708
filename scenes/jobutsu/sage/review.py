"""A record on the table, with the sage's review across the river."""

from functools import partial

from pygame import FRect

from game.jobutsu import sage
from game.jobutsu.sage.hindsight import findings
from game.jobutsu.sage.hindsight.findings import ReviewedDecision
from game.progress import Progress
from game.reason import Reason
from saves.games.marks import Marks, SessionKeys
from saves.games.session import Session
from saves.jobutsu.policy import JobutsuSession
from scenes.common.replay import session_of, show
from scenes.jobutsu import dealing
from scenes.jobutsu.faces import Faces
from scenes.jobutsu.sage import par_game, review_pages
from scenes.jobutsu.sage.graph import draw_graph
from scenes.jobutsu.sage.par_game import ParGame, ParReplay
from scenes.jobutsu.sage.replay import TableReplay
from scenes.jobutsu.sage.retry import Rehearse, Retry, recalled
from scenes.jobutsu.table.scene import Table
from scenes.jobutsu.table.script import Frame
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_left, cut_right, cut_top, inset, row
from scenes.ui.draw.panels import Style, panel
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import button, progress_bar
from scenes.ui.widgets.dialog import Answer

# Both lie over the sky, and leave the river's sign and the whole near shore in sight.
_GRAPH = FRect(200, 98, 752, 280)
_PAGES = FRect(964, 98, 940, 490)
_WATCH = FRect(1636, 984, 276, 82)  # right of the hand and its captions
_TAB, _NUMBER, _GAP = 46, 62, 6


class Review(TableReplay):
    """It opens at the turn that mattered most, once the sage has found it."""

    def __init__(self, found: tuple[findings.Review, int | None] | None = None) -> None:
        self._found = found  # with par, if this game's review has been open before

    def start(self, table: Frame) -> None:
        super().start(table)
        history = table.session.history
        self._whole = history.until(len(history.moves))
        self._review: findings.Review | None = None
        self._par_turns: int | None = None
        self._par: ParGame | None = None
        self._par_job: Job | None = None
        self._faces = Faces(history.state.variant)
        self._open = True
        self.page = "summary"
        self._job = table.app.worker.start(self._think, lambda found: self._take(*found))

    @property
    def covers_sky(self) -> bool:
        return self._open

    @property
    def _decision(self) -> ReviewedDecision | None:
        """The one that the position on the table belongs to."""
        cursor, decisions = (
            self.table.session.history.cursor,
            self._review.decisions if self._review else (),
        )
        return next((one for one in reversed(decisions) if one.cursor <= cursor), None)

    def closed(self) -> None:
        for job in (self._job, self._par_job):
            if job:
                job.cancel()

    def moved(self) -> None:
        if self._review and self.page == "summary":
            self.page = "decision"

    def draw(self, ui: Canvas) -> None:
        over = (
            Reason("jobutsu/review.step_back_first")
            if self.table.session.status != "playing"
            else None
        )
        fold = Reason("jobutsu/review.hide" if self._open else "jobutsu/review.show")
        more = [
            Answer("review", fold, self._fold),
            Answer("retry", Reason("jobutsu/review.retry"), self._retry, "vermilion", over),
        ]
        self.draw_controls(ui, par_game.CONTROLS, more)
        waiting = None if self._par else Reason("jobutsu/review.working")
        words = Reason("jobutsu/review.par.watch")
        button(ui, "watch", _WATCH, words, self._watch, size=layout.BODY, why=waiting)
        if self._open:
            self._draw_review(ui)

    def _draw_review(self, ui: Canvas) -> None:
        ui.add(Spot("graphs", _GRAPH))
        panel(ui, _GRAPH)
        if not self._review:
            text(ui, Reason("jobutsu/review.working"), _GRAPH.move(0, -30), layout.HEADING)
            progress_bar(ui, around(_GRAPH.move(0, 20).center, 600, 20), self._job.share)
            return
        cursor, room = self.table.session.history.cursor, inset(_PAGES, 2 * _GAP)
        ui.add(Spot("verdict", _PAGES))
        panel(ui, _PAGES)
        draw_graph(ui, inset(_GRAPH, 24, 16), self._review, self._par_turns, cursor, self.seek)
        decision = self._decision
        self._draw_tabs(ui, cut_top(room, _TAB, _GAP), self._review, decision)
        panel(ui, room, "washi")
        room = inset(room, 24, 16)
        if self.page == "par" and self._par:
            turn = self._whole.states[decision.cursor if decision else 0].turn
            yours = next(state for state in self._whole.states if state.turn == turn)
            par_game.draw_beside(ui, room, self._par, yours, self._faces)
        elif self.page == "par":
            text(ui, Reason("jobutsu/table.par.working"), room, layout.BODY, palette.INK)
        elif self.page == "decision" and decision:
            review_pages.draw_decision(ui, room, self._review, self._whole, decision)
        else:
            review_pages.draw_summary(ui, room, self._review, self._whole, self._par_turns)

    def _draw_tabs(
        self, ui: Canvas, box: FRect, review: findings.Review, decision: ReviewedDecision | None
    ) -> None:
        """The numbers are the worst mistakes, as on the graph."""
        numbers = cut_right(box, len(review.mistakes) * (_NUMBER + _GAP))
        for page, cell in zip(("summary", "par", "decision"), row(box, 3, _GAP), strict=True):
            style: Style = "washi" if page == self.page else "lacquer"
            words, turn_to = Reason(f"jobutsu/review.page.{page}"), partial(self._turn_to, page)
            button(ui, f"page:{page}", cell, words, turn_to, style, size=layout.SMALL)
        for place, mistake in enumerate(review.mistakes):
            cut_left(numbers, _GAP)
            style = "vermilion" if mistake is decision and self.page == "decision" else "crimson"
            go_to, tip = (
                partial(self._show, mistake),
                Reason("jobutsu/review.mistake", n=mistake.turn),
            )
            cell = cut_left(numbers, _NUMBER)
            button(ui, f"mistake:{place}", cell, place + 1, go_to, style, size=layout.BODY, tip=tip)

    def _turn_to(self, page: str) -> None:
        turning = review_pages.turning_point(self._review) if self._review else None
        if page == "summary" and turning:
            self.seek(turning.cursor)
        self.page = page

    def _show(self, mistake: ReviewedDecision) -> None:
        self.seek(mistake.cursor)
        self.page = "decision"

    def _think(self, progress: Progress) -> tuple[findings.Review, int | None]:
        return self._found or (sage.review(self._whole, progress), sage.par(self._whole))

    def _take(self, review: findings.Review, par: int | None) -> None:
        self._review, self._par_turns = review, par
        if self.page == "summary" and not (self.playing or self.table.session.history.cursor):
            self._turn_to("summary")
        self._par_job = self.table.app.worker.start(
            partial(ParGame.of, self._whole), self._take_par
        )

    def _take_par(self, game: ParGame) -> None:
        self._par = game

    def _watch(self) -> None:
        """Play the sage's game on a table above this one."""
        if self._par:
            self.playing, script, app = False, ParReplay(self._par), self.table.app
            app.push(Table(app, session_of(self.table.session.policy, self._par.history), script))
            script.playing = True

    def _fold(self) -> None:
        self._open = not self._open

    def _retry(self) -> None:
        history = self._whole.until(self.table.session.history.cursor)
        app, decision = self.table.app, self._decision
        recall = recalled(self._whole.states[decision.cursor], decision) if decision else None
        if not history.state.variant.is_authors:
            marks, keys = Marks(assisted=True), SessionKeys(given=history.cursor)
            self.playing, session = False, Session(self.table.session.policy, history, marks, keys)
            app.push(Table(app, session, Rehearse(recall)))
            return
        script = Retry(recall, partial(self._reopen, history.cursor))

        def open_table(session: JobutsuSession) -> None:
            app.go(Table(app, session, script))

        dealing.begin(app, None, history, Marks(assisted=True), open_table=open_table)

    def _reopen(self, cursor: int) -> None:
        """Lay this review over the retry, at the position that was tried again."""
        app, policy = self.table.app, self.table.session.policy
        script = Review((self._review, self._par_turns) if self._review else None)
        show(app, Table(app, session_of(policy, self._whole), script))
        script.seek(cursor)
        script.page = "decision"
