"""A hint at the table. Where several people play, it is shown only in a peek."""

from collections.abc import Hashable
from functools import partial

from assets.wording.shinsengumi_moves import move_words
from game.reason import Reason
from game.shinsengumi.adviser.advice import Advice, advise
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.state import View
from scenes.shinsengumi.adviser.note import MARGIN, Note, portrait_for
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.asking.auto_answers import block_moves
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.asking.peek import Peek
from scenes.shinsengumi.table.script import Frame, TableScript
from scenes.ui.draw import palette
from scenes.ui.draw.layout import SMALL, cut_bottom, inset, row
from scenes.ui.frame.canvas import Canvas
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import confirm

_BUTTONS = 52


class Hints:
    """At a shared table, nothing outside the note depends on the advice."""

    def __init__(self, table: Frame, script: TableScript, peek: Peek) -> None:
        self._table, self._script, self._peek = table, script, peek
        self._decision: Decision | None = None
        self._moment: Hashable = None
        self._view: View | None = None  # the one that was asked about
        self._job: Job | None = None
        self._advice: Advice | None = None
        self._note = Note()
        self._wants_focus = False

    @property
    def showing(self) -> bool:
        return bool(self._view) and (not self._shared or self._peek.stage == "open")

    @property
    def _shared(self) -> bool:
        return bool(self._decision and self._decision.view.seat is None)

    def update(self, decision: Decision | None) -> None:
        moment = decision and (self._table.session.history.cursor, *_blocks_before(decision))
        unpeeked = self._shared and not self._peek.stage
        if decision is not self._decision or moment != self._moment or unpeeked:
            self.close()
        self._decision, self._moment = decision, moment

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._view = self._job = self._advice = None

    def draw_button(self, ui: Canvas) -> None:
        why = None if self._decision else Reason("shinsengumi/review.hint.not_now")
        words, tip = Reason("shinsengumi/review.hint.button"), Reason("shinsengumi/review.hint.tip")
        button(ui, "hint", layout.HINT, words, self._ask, size=SMALL, why=why, tip=tip, keys=("h",))

    def draw(self, ui: Canvas) -> None:
        if not (self._view and self.showing) or (self._shared and ui.covered):
            return
        view, advice = self._view, self._advice
        thinking, says = (Reason(f"shinsengumi/review.hint.{key}") for key in ("thinking", "says"))
        portrait, parts = "adviser", [(thinking, palette.INK)]
        if advice:
            portrait = portrait_for(advice.win, len(view.seats))
            parts = [(move_words(view, advice.move), palette.PINE), (advice.why, palette.INK)]
        self._note.draw(ui, layout.LOG, portrait, says, parts, _BUTTONS + 8)
        left, right = row(cut_bottom(inset(layout.LOG, *MARGIN), _BUTTONS), 2, 8)
        words = Reason("common/ui.close")
        button(ui, "hint:close", left, words, self._leave, size=SMALL, keys=("h",))
        words, why = Reason("shinsengumi/review.hint.do_it"), None if advice else thinking
        button(ui, "do_it", right, words, self._do_it, "vermilion", size=SMALL, why=why)
        if self._wants_focus and not ui.covered:  # or Enter would make some other move
            ui.focus, ui.by_keyboard, self._wants_focus = "do_it", True, False

    def _ask(self) -> None:
        ui = self._table.app.ui
        self._wants_focus = ui.by_keyboard or ui.hot != "hint"
        if not self._table.session.marks.assisted and (cost := self._script.cost_of_help()):
            title, label = (Reason(f"shinsengumi/review.hint.{part}") for part in ("sure", "ask"))
            confirm(self._table.app, title, cost, label, self._begin)
        else:
            self._begin()

    def _begin(self) -> None:
        if not (decision := self._decision):
            return
        session = self._table.session
        session.assist()
        self._note = Note()
        self._view = view = self._own_view(decision)
        self._moment = (session.history.cursor, *_blocks_before(decision))
        work = partial(advise, view, session.history.setup.deal)
        self._job = self._table.app.worker.start(work, self._take)
        if self._shared:
            self._peek.begin()

    def _take(self, advice: Advice) -> None:
        self._advice = advice
        if self._decision and not self._shared:
            self._decision.show(advice.move)

    def _own_view(self, decision: Decision) -> View:
        """A later blocker is advised as if those before had answered as they have ticked."""
        session = self._table.session
        state = session.history.state
        for move in block_moves(decision.view, decision.pledges):
            if engine.decider(state) == decision.seat or not state.combat:
                break
            state = engine.apply(state, move)[0]
        asked = state.question and (state.question.kind, state.question.seat)
        if asked == (decision.question.kind, decision.seat):
            return engine.view(state, decision.seat)
        decision.turn_to(decision.question.seat)  # a computer has to answer in between
        return session.view(decision.seat)

    def _leave(self) -> None:
        self.close()
        self._peek.end()

    def _do_it(self) -> None:
        decision, advice = self._decision, self._advice
        assert decision and advice
        self._leave()
        decision.follow(advice.move)


def _blocks_before(decision: Decision) -> tuple[Hashable, ...]:
    others = (tuple(sent) for seat, sent in decision.pledges.items() if seat != decision.seat)
    return decision.seat, *others
