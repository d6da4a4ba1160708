"""A puzzle on the table: its goal, the nudge, the face-up cards, and each move put to the proof."""

from functools import partial

from pygame import FRect

from assets.wording.puzzle_text import goal_name, progress_name
from game.jobutsu import rules
from game.jobutsu.puzzles.prover import Prover
from game.jobutsu.puzzles.puzzle import Puzzle
from game.jobutsu.puzzles.refutation import Refutation, first_fault
from game.reason import Reason
from saves.jobutsu.pilgrimage import Pilgrim
from saves.jobutsu.policy import JobutsuSession
from scenes.jobutsu.faces import Faces, about
from scenes.jobutsu.labels import line_name
from scenes.jobutsu.pilgrimage.challenge import Challenge, lost
from scenes.jobutsu.pilgrimage.setting import setting_of
from scenes.jobutsu.pilgrimage.verdict import Verdict
from scenes.jobutsu.sage.plaque import draw_plaque
from scenes.jobutsu.table import deck_panel
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.cards import card, fan
from scenes.ui.draw.layout import cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.dialog import Answer

_FACE_UP = FRect(12, 0, 360, 206)
_FACE_UP_CARD = 100


class PuzzleScript(Challenge):
    """A subclass says what the puzzle is called, nudges, and rewards its solution."""

    tries_before_help = 3  # refutations, after which the nudge offers to point out a move

    def __init__(self, app: Manager, session: JobutsuSession, puzzle: Puzzle) -> None:
        super().__init__(app, session)
        if not puzzle.turn_up(self.history, self.cut):
            raise lost(session.marks.subject)
        self.puzzle, self.pilgrim = puzzle, Pilgrim(app.notices)
        self._prover = Prover()
        self._faces = Faces()
        self._nudging = False
        self._tries = 0
        self._advised = ""
        self._latest: object = None  # the judging whose verdict is still wanted
        self.setting = setting_of(puzzle)

    def nudge(self) -> object:
        raise NotImplementedError

    def solved(self) -> Verdict:
        """Store the solution, and return what the sage has to say of it."""
        raise NotImplementedError

    @property
    def advised(self) -> str:
        return self._advised

    def hint_button(self) -> Answer:
        return Answer("hint", Reason("pilgrimage/play.nudge"), self._toggle_nudge)

    def moved(self) -> None:
        self._advised = ""
        self._nudging &= not self.history.state.question  # the question has the floor
        super().moved()

    def judge(self) -> None:
        """It is never cancelled: a losing move ends the first try, however soon it is undone."""
        work = partial(first_fault, self._prover, self.states, self.moves, self.puzzle.goal)
        self._latest = work
        self.app.worker.start(lambda _: work(), partial(self._judged, work))

    def closed(self) -> None:
        self._latest = None

    def draw(self, ui: Canvas) -> None:
        puzzle, view = self.puzzle, self.table.timeline.shown.view
        self.draw_task(ui, goal_name(puzzle.goal), progress_name(puzzle.goal, puzzle.start, view))
        if puzzle.face_up and view.known:
            self._draw_face_up(ui, view.known)
        if self._nudging and not self.verdict:
            answers = [Answer("hint:close", Reason("common/ui.close"), self._toggle_nudge)]
            if self._tries >= self.tries_before_help:
                answers.append(Answer("show", Reason("pilgrimage/play.show"), self._show_move))
            draw_plaque(ui, Reason("pilgrimage/play.nudge"), self.nudge(), answers)

    def _draw_face_up(self, ui: Canvas, known: tuple[str, ...]) -> None:
        box = _FACE_UP.move_to(bottom=deck_panel.box_for(self.setting.kinds).top - 8)
        ui.add(Spot("face_up", box))
        panel(ui, box)
        room = inset(box, 16, 12)
        words = Reason("pilgrimage/play.face_up")
        text(ui, words, cut_top(room, 34), layout.SMALL, palette.PALE_GOLD)
        for place, pose in enumerate(fan(len(known), room, _FACE_UP_CARD)):
            card(ui, self._faces.brief(ui, known[place]), pose)
            ui.add(Spot(f"face_up:{place}", pose.box, tip=about(known[place]), focusable=False))

    def _toggle_nudge(self) -> None:
        self._nudging = not self._nudging

    def _show_move(self) -> None:
        moves, state = self.moves, self.history.state
        rest = self.puzzle.goal.rest(self.puzzle.start, state)

        def point(line: list[str]) -> None:
            if line and moves == self.moves:
                self.pilgrim.slip(self.session.marks.subject)
                self._advised = line[0]

        self.app.worker.start(lambda _: self._prover.line(rules.view(state), rest), point)

    def _judged(self, work: object, fault: tuple[int, Refutation] | None) -> None:
        if fault:
            self.pilgrim.slip(self.session.marks.subject)
        if work is not self._latest:
            return
        if fault:
            self._tries += 1
            self.verdict = self._refuted(*fault)
        elif any(self.puzzle.goal.met(self.puzzle.start, state) for state in self.states):
            self.verdict = self.solved()
            self.session.discard()

    def _refuted(self, at: int, refutation: Refutation) -> Verdict:
        def take_back() -> None:
            while self.history.cursor > self.cut + at:
                self.table.undo()

        answers = [
            Answer("table", Reason("jobutsu/table.to_table")),
            Answer("restart", Reason("pilgrimage/play.restart"), self.restart),
            Answer("take_back", Reason("pilgrimage/play.take_back"), take_back, "vermilion"),
        ]
        title = Reason("pilgrimage/play.refuted.title")
        if not refutation.draw:
            return Verdict(self.app, title, refutation.shortfall, answers, pleased=False)
        if refutation.line:
            line = line_name(self.history, self.history.cursor, refutation.line)
            words = Reason("pilgrimage/play.refuted.gamble", line=line)
        else:
            words = Reason(f"pilgrimage/play.refuted.{'dealt' if refutation.dealt else 'lucky'}")
        return Verdict(
            self.app,
            title,
            words,
            answers,
            pleased=False,
            cards=refutation.draw,
            closing=refutation.shortfall,
        )
