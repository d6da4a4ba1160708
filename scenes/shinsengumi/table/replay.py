"""A record on the table. A game that was won may show its secrets, be reviewed or be taken over."""

from copy import copy

from game.reason import Reason
from game.shinsengumi.adviser.review import ReviewedDecision
from scenes.common.replay import Replay
from scenes.shinsengumi.adviser import words
from scenes.shinsengumi.adviser.note import Note, verdict
from scenes.shinsengumi.adviser.review_sheet import Findings, ReviewSheet
from scenes.shinsengumi.adviser.taken_over import take_over
from scenes.shinsengumi.table.layout import CHOICES, LOG
from scenes.shinsengumi.table.script import Frame, TableScript
from scenes.ui.draw.layout import SMALL, column
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer

_BUTTONS = LOG.move_to(height=116).move_to(bottom=LOG.bottom)


class TableReplay(Replay[Frame], TableScript):
    """Its controls stand where a player's choices would."""

    advises = False
    log = LOG.move_to(height=_BUTTONS.top - LOG.top - 8)
    for_review = False  # it closes with the review, unless that has sent it to a move
    _note: Note
    _findings: Findings | None = None  # once the review has been asked for
    _mistake: ReviewedDecision | None = None  # the one that is being explained

    def closed(self) -> None:
        if self._findings:
            self._findings.job.cancel()

    def update(self, ui: Canvas) -> None:
        if self.for_review:
            self.table.close()
        else:
            super().update(ui)

    def moved(self) -> None:
        if self._mistake and self._mistake.cursor != self.table.session.history.cursor:
            self._mistake, self.shows_log = None, True

    def draw(self, ui: Canvas) -> None:
        history = self.table.session.history
        won = history.states[-1].winner is not None
        label = Reason(f"common/replay.{'hide' if self.shows_secrets else 'show'}_secrets")
        why = None if won else Reason("common/replay.unfinished")
        self.draw_controls(ui, CHOICES, [Answer("secrets", label, self._turn_over, "indigo", why)])
        upper, lower = column(_BUTTONS, 2, 8)
        label = Reason("shinsengumi/review.sheet.open")
        why = None if won else Reason("shinsengumi/review.sheet.unfinished")
        button(ui, "review", upper, label, self.open_review, size=SMALL, why=why)
        label = Reason("shinsengumi/review.take_over.button")
        why = None if history.undone else Reason("shinsengumi/review.take_over.at_end")
        why = why if won else Reason("shinsengumi/review.take_over.unfinished")
        button(ui, "take_over", lower, label, self._take_over, size=SMALL, why=why)
        if mistake := self._mistake:
            parts = verdict(history, mistake)
            self._note.draw(ui, self.log, "adviser-wince", words.grade(mistake), parts)

    def open_review(self) -> None:
        if not self._findings:
            whole = copy(self.table.session.history)
            whole.seek(len(whole.moves))
            self._findings = Findings(self.table.app, whole)
        self.playing = False
        self.table.app.push(ReviewSheet(self.table.app, self._findings, self._show))

    def _show(self, cursor: int) -> None:
        """A mistake is shown as its maker saw the table."""
        self.for_review = False
        self._mistake = self._mistake_at(cursor)
        self.viewer = self._mistake.seat if self._mistake else self.viewer
        self.shows_log, self._note = not self._mistake, Note()
        self.table.session.history.seek(cursor)
        self.table.jump()

    def _mistake_at(self, cursor: int) -> ReviewedDecision | None:
        found = self._findings.mistakes if self._findings else ()
        return next((one for one in found if one.cursor == cursor), None)

    def _take_over(self) -> None:
        history = self.table.session.history
        take_over(self.table.app, history, self._mistake_at(history.cursor))

    def _turn_over(self) -> None:
        self.shows_secrets, self.viewer = not self.shows_secrets, None
        self.table.jump()
