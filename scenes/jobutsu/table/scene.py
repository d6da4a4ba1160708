"""Jōbutsu-kun's table: it turns clicks into moves, and draws the snapshot on show."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.state import Zone
from game.jobutsu.table_help import passing_up, warning, with_payment
from game.reason import Reason
from saves.jobutsu.policy import JobutsuSession
from scenes.common.wording import game_words
from scenes.jobutsu import dealing
from scenes.jobutsu.faces import Faces
from scenes.jobutsu.sage.plaque import SPOT as SAGE
from scenes.jobutsu.screens.new_game import NewGame
from scenes.jobutsu.table import chain, counters, deck_panel, flourish, layout, prompt, river
from scenes.jobutsu.table.aims import Aims
from scenes.jobutsu.table.animation import Animator, Snapshot
from scenes.jobutsu.table.doubt import Doubt
from scenes.jobutsu.table.finish import Finish
from scenes.jobutsu.table.hand import Hand, pieces_for
from scenes.jobutsu.table.hand_places import Piece
from scenes.jobutsu.table.paying import PaymentDialog
from scenes.jobutsu.table.piles import PileDialog
from scenes.jobutsu.table.rights import ways_or_remedy
from scenes.jobutsu.table.script import Frame, TableScript
from scenes.manager import Manager
from scenes.navigation import Page
from scenes.ui.draw.layout import shares
from scenes.ui.draw.panels import halo
from scenes.ui.draw.pictures import backdrop
from scenes.ui.draw.text import text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.rehearsal import Part, Rehearsal
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.timeline import Step
from scenes.ui.widgets.buttons import button, label
from scenes.ui.widgets.dialog import Answer, confirm

_END = FRect(1644, 984, 260, 82)
_STEPS = FRect(1644, 924, 260, 54)
_HINT = FRect(1644, 866, 260, 52)
_MENU = FRect(1744, 16, 160, 56)
_TITLE = 204  # its left edge
_KEYS = ("U", "T", "B", "D", "E", "F", "H", "Ctrl+Z", "Ctrl+Y", "Ctrl+C", "Ctrl+V")
_PILES: tuple[Zone, ...] = ("deck", "discard", "used", "higan")


class Table(Frame):
    """The script gives it the sage, a lesson, a puzzle or a review."""

    keys = tuple((key, Reason(f"jobutsu/table.keys.{key[-1].lower()}")) for key in _KEYS)
    script: TableScript

    def __init__(
        self, app: Manager, session: JobutsuSession, script: TableScript, *, dealing: bool = False
    ) -> None:
        self._variant = session.history.state.variant
        self._animator, self.aims = Animator(self._variant), Aims(app, session)
        super().__init__(app, session, script)
        self._ways_to = partial(ways_or_remedy, in_puzzle=not script.setting.whole_game)
        self._hand = Hand(self.timeline, self._ways_to, self.attempt, hands_on=script.hands_on)
        self._finish, self._rehearsal = Finish(self, self._play_out), Rehearsal()
        self._swift = self._sage_speaks = False
        if dealing:
            self.timeline.play(self._animator.deal(session.view()))

    def shown(self) -> None:
        self._faces = Faces(self._variant)

    def at_rest(self) -> Snapshot:
        view = self.session.view()
        dealt = next(state for state in self.session.history.states if state.turn == view.turn)
        return self._animator.at_rest(view, len(dealt.beyond))

    def steps(self, start: int) -> Iterable[Step[Snapshot]]:
        history = self.session.history
        events = [event for move in history.events[start : history.cursor] for event in move]
        before = rules.view(history.states[start])
        if self._swift:
            return self._animator.swiftly(before, events)
        return self._animator.steps(before, events, chain.grown_to(history) if events else 0)

    def moved(self) -> None:
        super().moved()
        self._finish.reset()
        self.aims.moved()

    def closed(self) -> None:
        self._finish.reset()
        self.aims.close()
        super().closed()

    def show_ending(self) -> None:
        from scenes.jobutsu.table.result_screen import ResultScreen

        self.app.push(ResultScreen(self.app, self.session, self.script, self.aims))

    def pages(self) -> Sequence[Page]:
        from scenes.jobutsu import guide

        return guide.pages(self._variant)

    def menu(self) -> list[Answer]:
        app, session = self.app, self.session
        return [
            Answer(
                "restart", Reason("jobutsu/table.restart"), partial(dealing.restart, app, session)
            ),
            Answer(
                "new_game", Reason("common/title.new_game"), lambda: app.push(NewGame(app, session))
            ),
            Answer("statistics", Reason("common/title.statistics"), self._statistics),
        ]

    # Moves

    def attempt(self, move: str, clicked: Piece | None = None) -> None:
        """Do what the player asked, or say why not, or ask how or whether they mean it."""
        view, go_on = self.session.view(), partial(self._go_on, clicked)
        ways = self._ways_to(view, move)
        if isinstance(ways, Reason):
            self.app.refuse(ways)
        elif len(ways) == 1 or move == self.script.advised:  # the sage's plan pays the first way
            go_on(ways[0])
        else:
            self.app.push(PaymentDialog(self.app, view, ways, go_on))

    def _go_on(self, clicked: Piece | None, moves: Sequence[str]) -> None:
        def play() -> None:
            shown = self.timeline.last
            self._animator.chosen = pieces_for(shown, moves, clicked) if clicked else ()
            self.play(moves)

        doubt = self._doubt(moves, play)  # first, since being allowed may end the sage's advice
        if not self.script.allows(moves):
            return
        if doubt:
            self.app.push(doubt)
        else:
            play()

    def _doubt(self, moves: Sequence[str], play: Action) -> Doubt | None:
        """A puzzle has a goal of its own, so what would lose the whole game is no matter."""
        history = self.session.history
        if self.script.setting.whole_game and (reason := warning(history.state, moves)):
            if cost := self.script.cost_of_losing:
                reason = Reason("jobutsu/table.warned", warning=reason, question=cost)
            return Doubt.of_losing(self.app, reason, history.state, moves[-1], play)
        passes = moves[-1] == "end" != self.script.advised
        reason = passing_up(history.states[: history.cursor + 1]) if passes else None
        if reason and (vow := self.aims.vow_at_stake(moves)):
            reason = Reason("jobutsu/table.breaks_vow", doubt=reason, vow=vow)
        return Doubt.of_passing(self.app, reason, play) if reason else None

    def _play_out(self, moves: Sequence[str]) -> None:
        self._swift = True
        self.play(moves)
        self._swift = False

    def undo(self) -> None:
        """Ask first, if it would make the game assisted."""
        undo = partial(self.go_back, self.session.last_click)
        if self._counts and self.session.undo_is_help:
            body = Reason("jobutsu/table.undo_is_help")
            if self.script.in_a_run:
                body = Reason("jobutsu/rebirth.undo_is_help")
            if vow := self.aims.vow_lost_by_return(self.session.last_click):
                body = Reason("jobutsu/table.undo_forfeits", doubt=body, vow=vow)
            title, go_on = Reason("jobutsu/table.sure"), Reason("jobutsu/table.undo_anyway")
            confirm(self.app, title, body, go_on, undo)
        else:
            undo()

    def rewind(self, cursor: int) -> None:
        """Ask first, if it would forfeit the pinned vow, or mark a run."""
        go_back, body = partial(self.go_back, cursor), None
        if vow := self.aims.vow_lost_by_return(cursor):
            body = Reason("jobutsu/table.rewind_forfeits", vow=vow)
        elif self.script.in_a_run and self.session.unaided:
            body = Reason("jobutsu/rebirth.undo_is_help")
            body = body if self.session.policy.is_help(self.session.history, cursor) else None
        if body:
            title, go_on = Reason("jobutsu/table.sure"), Reason("jobutsu/sage.table.go_back")
            confirm(self.app, title, body, go_on, go_back)
        else:
            go_back()

    def go_back(self, cursor: int) -> None:
        was_open = self.aims.vow_at_stake()
        super().go_back(cursor)
        self.app.sound.play("card")
        if not was_open and (vow := self.aims.vow_at_stake()):
            self.app.toast(Reason("jobutsu/table.vow_renewed", vow=vow))

    @property
    def _counts(self) -> bool:
        """It is a game that the statistics or a run will count."""
        return self.script.in_a_run or (self.session.path is not None and self.session.mode.counts)

    # Input

    def hurry(self) -> None:
        if self.timeline.busy:
            super().hurry()
            self.app.lay_out()  # gives each card its last target, for the glide to jump to
        self.app.ui.finish_glides()

    def key(self, name: str) -> None:
        if name in ("u", "t") and self.script.hands_on:
            self.app.toast(Reason("jobutsu/table.point_first"))
        super().key(name)

    # Frames

    def update(self, ui: Canvas) -> None:
        super().update(ui)
        if self._counts:
            self._finish.update()
            # Not before the player stirs: a window that is only opened should do no thinking.
            if self.still and self.app.idle.awake:
                self.aims.ask_par()

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        at_rest = not (ui.covered or self.timeline.busy)  # or the sign would flicker at each move
        if at_rest and self._sage_speaks != bool(ui.find(SAGE)):
            self._sage_speaks = not self._sage_speaks
            ui.wake_at(ui.now)

    def draw_table(self, ui: Canvas) -> None:
        shown, busy, setting = self.timeline.shown, self.timeline.busy, self.script.setting
        advised = "" if busy else self.script.advised
        zones: tuple[Zone, ...] = (*_PILES, "beyond") if setting.river else _PILES
        self._draw_scenery(ui)
        self._hand.follow(ui)
        counters.draw_counters(ui, shown)
        if kinds := tuple(kind for kind in setting.kinds if self._variant.cards[kind].copies):
            deck_panel.draw_contents(ui, shown.view, kinds, shown.going)
        hidden = ("higan", "beyond") if self.script.covers_sky else ()
        counters.draw_labels(ui, shown, (zone for zone in zones if zone not in hidden))
        self._draw_title(ui)
        if not busy:
            self._draw_prompt(ui, advised)
        self._hand.draw(ui, self._faces, advised, beyond=setting.river)
        if setting.known and not busy:
            deck_panel.draw_known(ui, shown.view.known, self._faces)
        if gain := shown.gains.get("chain"):
            flourish.draw_chain(ui, gain)
        for zone in zones:
            tip = Reason(f"jobutsu/table.about.{zone}")
            if zone == "deck" and shown.view.known:
                names = [CARDS[card].name for card in shown.view.known]
                tip = Reason("jobutsu/table.known", cards=names)
            elif zone == "higan" and shown.view.coins:
                tip = Reason("jobutsu/table.about.coins")
            look = partial(self._inspect, zone)
            ui.add(Spot(f"pile:{zone}", layout.pile_box(zone, shown), look, tip=tip))
        if self.script.hands_on:
            self._hand.add_used_spots(ui)
            self._draw_small_buttons(ui)
            self._draw_main_button(ui, advised)
            self._finish.draw(ui)
        button(ui, "menu", _MENU, Reason("common/ui.menu"), self.open_menu, size=26)
        if self.script.hands_on and self.app.idle.touched:
            self._rehearsal.go_on(ui, self.timeline.count, self._rehearsals)

    def _rehearsals(self) -> Iterator[Part]:
        history = self.session.history
        return prompt.rehearsals(len(chain.links(history)) if history.state.question else 0)

    def _draw_scenery(self, ui: Canvas) -> None:
        shown, setting = self.timeline.shown, self.script.setting
        backdrop(ui, setting.backdrop)
        if setting.whole_game:
            trashed = len(shown.piles["higan"]) + len(shown.piles["beyond"])
            river.draw_thread(ui, trashed, len(self._variant.deck))
            self.aims.draw_turn(ui, shown.view)
        if setting.river:
            river.draw_clouds(ui)
        river.draw_ferry(ui, shown, setting.berth)
        if setting.river:
            # A toll not yet saved bears on any answer, unless the lesson has yet to teach it.
            short = self._counts and shown.view.purse < shown.view.toll
            quiet = (self._sage_speaks or bool(shown.view.question)) and not short
            river.draw_crossing(ui, shown.view, hopeless=self.script.hopeless, quiet=quiet)

    def _draw_prompt(self, ui: Canvas, advised: str) -> None:
        view, hands_on = self.timeline.shown.view, self.script.hands_on
        if view.question and hands_on:
            prompt.draw_question(ui, view, self.attempt, advised)
        elif self._hand.raised:
            card = self._hand.raised.card
            crosses = card == "in" and view.deck_size < view.variant.draws and bool(view.discard)
            prompt.draw_rule(ui, card, view.variant, crosses=crosses)
        elif not self._sage_speaks and len(links := chain.links(self.session.history)) > 1:
            prompt.draw_trail(ui, links)

    def _inspect(self, zone: Zone) -> None:
        self.app.push(PileDialog(self.app, self.session.view(), zone))

    def _statistics(self) -> None:
        from scenes.jobutsu.screens.statistics import Statistics

        self.app.push(Statistics(self.app))

    def _draw_title(self, ui: Canvas) -> None:
        state = self.session.history.state
        words = self.script.title() or game_words(state, self.session.mode, self.session.marks)
        half = 19 + text_width(ui, words, 22) / 2
        has_task = self.session.mode.from_position  # which then has the left of the sky
        label(ui, (_MENU.left - 14 - half if has_task else _TITLE + half, 44), words, size=22)
        self.aims.draw_vow(ui, _TITLE)

    def _draw_small_buttons(self, ui: Canvas) -> None:
        session = self.session
        no_undo = None if session.can_undo else Reason("jobutsu/table.no_undo")
        no_redo = None if session.can_redo else Reason("jobutsu/table.no_redo")
        undo = Answer("undo", Reason("jobutsu/table.undo"), self.undo, why=no_undo)
        redo = Answer("redo", Reason("jobutsu/table.redo"), self.redo, why=no_redo)
        left, right = shares(
            _STEPS, [text_width(ui, one.label, 24, "black") + 40 for one in (undo, redo)], 6
        )
        small = [
            (undo, left, "ctrl+z", Reason("jobutsu/table.undo_tip")),
            (redo, right, "ctrl+y", Reason("jobutsu/table.redo_tip")),
        ]
        if hint := self.script.hint_button():
            small.append((hint, _HINT, "h", self.script.hint_tip))
        for one, box, key, tip in small:
            action = one.action or (lambda: None)
            button(ui, one.id, box, one.label, action, size=24, why=one.why, tip=tip, keys=(key,))

    def _draw_main_button(self, ui: Canvas, advised: str) -> None:
        other = self.script.main_button()
        if not other and self.session.status != "playing" and not self.ending_due:
            other = Answer("result", Reason("jobutsu/table.result"), self.show_ending, "washi")
        if other and other.action:
            button(
                ui, other.id, _END, other.label, other.action, other.style, size=38, keys=("pad y",)
            )
            return
        if advised == "end":
            halo(ui, _END, spread=30)
        view = self.session.view()
        ending = with_payment(view, "end")
        button(
            ui,
            "end",
            _END,
            Reason("jobutsu/table.end"),
            partial(self.attempt, "end"),
            "vermilion",
            size=38,
            why=ending if isinstance(ending, Reason) else None,
            keys=("e", "pad y"),
            default=ui.by_keyboard and not (view.hand or view.question),
            committing=True,
        )
