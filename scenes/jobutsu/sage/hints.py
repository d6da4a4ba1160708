"""The sage at the table: hints, playing on while you watch, and word of a hopeless game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.jobutsu import rules, sage
from game.jobutsu.legal import parse
from game.jobutsu.sage.reasons.plan import Click
from game.jobutsu.sage.reasons.teaching import Explanation
from game.jobutsu.sage.search.lines import stand_in
from game.jobutsu.state import CrossingDue, View
from game.reason import Reason
from scenes.jobutsu.sage.gauge import draw_gauge
from scenes.jobutsu.sage.plaque import WIDTH, Mood, draw_plaque, plan_words
from scenes.jobutsu.table.scene import Table
from scenes.jobutsu.table.script import Frame, TableScript
from scenes.ui.frame.canvas import Canvas
from scenes.ui.system.worker import Job
from scenes.ui.widgets.dialog import Answer, confirm

_READING, _BETWEEN_CLICKS = 2.4, 0.5  # seconds while watching, at normal speed
_LEAST_PACE = 0.4
_PLEASED_TURNS = 2  # the win is this near
_Thought = tuple[sage.Advice, Explanation, int]  # with any toll that the plan pays in mid-turn


class Hints(TableScript):
    """The script of an ordinary game."""

    plaque_width: float = WIDTH

    def start(self, table: Frame) -> None:
        super().start(table)
        self._app, self._session = table.app, table.session
        self._job: Job | None = None
        self._advice: sage.Advice | None = None  # the last answer, which may be for an earlier move
        self._told: Explanation | None = None  # likewise
        self._toll = 0  # likewise
        self._thought: _Thought | None = None  # held back until the table shows its position
        self._current = False  # whether `_told` has the plan for the position on the table
        self._due = 0.0  # when the watched sage clicks next
        self._asked = self._playing_on = self._wants_focus = False
        self.watching = self.paused = False

    @property
    def advised(self) -> str:
        return self._plan[0].move if self._hinting and self._plan else ""

    @property
    def hopeless(self) -> bool:
        return bool(self._advice and self._advice.hopeless)

    @property
    def _plan(self) -> Sequence[Click]:
        return self._told.plan if self._told and self._current else ()

    @property
    def _over(self) -> Reason | None:
        return None if self._session.status == "playing" else Reason("jobutsu/game.refused.over")

    @property
    def _hinting(self) -> bool:
        return self._asked or self.watching

    # What the table asks

    def hint_button(self) -> Answer:
        return Answer("hint", Reason("jobutsu/table.hint"), self.hint, why=self._over)

    def main_button(self) -> Answer | None:
        return (
            Answer("stop", Reason("jobutsu/sage.table.stop"), self.escape, "washi")
            if self.watching
            else None
        )

    def menu(self, usual: list[Answer]) -> list[Answer]:
        self.escape()
        answers = [
            *usual,
            Answer("watch", Reason("jobutsu/sage.table.watch"), self.watch, why=self._over),
        ]
        if self._session.history.cursor and not self._over:
            resign = self._resign if self.hopeless else self._ask_to_resign
            answers.append(Answer("resign", Reason("jobutsu/sage.table.resign"), resign))
        return answers

    def escape(self) -> bool:
        """Stop watching. The reason on the plaque was for the whole plan, so it is dropped."""
        watched = self.watching
        if watched:
            self.moved()
        return watched

    def allows(self, moves: Sequence[str]) -> bool:
        """The player moves, which ends any watching."""
        self.escape()
        return True

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def moved(self) -> None:
        self.closed()
        self._job = self._thought = None
        self._current = self._asked = self._wants_focus = self.watching = False

    def update(self, ui: Canvas) -> None:
        """Thinking shares the interpreter with drawing, so it waits until the table is `still`."""
        view, gauge, still = self._session.view(), self._app.settings.gauge, self.table.still
        if view.status != "playing":
            self.watching = False
            return
        if self._thought and not self.table.timeline.busy:
            self._answer(self._thought)
        if gauge:
            self._session.assist()
        ahead = still and (gauge or self.hopeless or self._session.history.cursor > 0)
        if not (self._job or self._current) and (self._hinting or ahead):
            self._job = self._app.worker.start(lambda _: _think(view), self._hold)
        if not still:
            self._due = max(self._due, ui.now + self._seconds(_BETWEEN_CLICKS))
        elif self.watching and self._plan and not self.paused:
            ui.wake_at(self._due)
            if ui.now >= self._due:
                self._click()

    def draw(self, ui: Canvas) -> None:
        if self._over:
            return
        if self._app.settings.gauge and self._advice:
            draw_gauge(ui, self._advice)
        if self.watching or not self.table.timeline.busy:
            self._speak(ui)
        if self._wants_focus and self.advised and not self.table.timeline.busy:
            self._wants_focus = False
            _focus_on(ui, self.advised)

    # What the player asks

    def hint(self) -> None:
        self._help(Reason("jobutsu/sage.table.ask"), self._hint)

    def watch(self) -> None:
        self._help(Reason("jobutsu/sage.table.watch"), self._watch)

    def _help(self, label: Reason, give: Callable[[], None]) -> None:
        if cost := self._cost_of_help():
            confirm(self._app, Reason("jobutsu/table.sure"), cost, label, give)
        else:
            give()

    def _cost_of_help(self) -> Reason | None:
        assert isinstance(self.table, Table)
        vow = self.table.aims.vow_at_stake()
        return Reason("jobutsu/sage.table.forfeits", vow=vow) if vow else None

    def _hint(self) -> None:
        self._session.assist()
        self._asked, ui = not self._asked, self._app.ui
        # Whoever asks by key goes on by key, so U and T must find the hinted card.
        self._wants_focus = self._asked and (ui.by_keyboard or ui.hot not in ("hint", "confirm"))

    def _watch(self) -> None:
        self._session.assist()
        self.watching, self.paused, self._asked = True, False, False
        self._told = self._told if self._current else None
        self._due = self._app.ui.now + self._seconds(_BETWEEN_CLICKS)

    def _close(self) -> None:
        self._asked = False

    def _do_it(self) -> None:
        self.table.play([move for click in self._plan for move in click.moves])

    def _pause(self) -> None:
        self.paused = not self.paused

    def _step(self) -> None:
        self.paused = True
        if self._plan:
            self._click()

    def _click(self) -> None:
        """Make the plan's next click, and keep the rest of it, with its reason, on the plaque."""
        first, *rest = self._plan
        self.table.play(first.moves)
        self.watching = True
        self._due = self._app.ui.now + self._seconds(_BETWEEN_CLICKS)
        if rest and self._told:
            self._told, self._current = replace(self._told, plan=tuple(rest)), True

    def _play_on(self) -> None:
        self._playing_on, self._asked = True, False

    def _find_chance(self) -> None:
        history = self._session.history.until(self._session.history.cursor)
        self.closed()
        assert isinstance(self.table, Table)
        self._job = self._app.worker.start(partial(sage.last_chance, history), self.table.rewind)

    def _ask_to_resign(self) -> None:
        fate = "counted" if self._session.at_stake else "dropped"
        title = Reason("jobutsu/sage.table.resign_title")
        body = Reason(f"common/in_progress.confirm.{fate}")
        confirm(self._app, title, body, Reason("jobutsu/sage.table.resign"), self._resign)

    def _resign(self) -> None:
        app, session = self._app, self._session
        session.discard()
        app.go_home()
        app.screens.jobutsu.replay(session.history)

    # The sage's answer

    def _seconds(self, usual: float) -> float:
        return usual * max(_LEAST_PACE, self._app.ui.pace)

    def _hold(self, thought: _Thought) -> None:
        self._thought = thought

    def _answer(self, thought: _Thought) -> None:
        self._advice, self._told, self._toll = thought
        self._thought, self._current = None, True
        self._due = self._app.ui.now + self._seconds(_READING)
        self._playing_on &= self.hopeless
        self.watching &= self._playing_on or not self.hopeless

    @property
    def _mood(self) -> Mood:
        if not self._advice or self._advice.win < 0.5:
            return "sage-wince" if self._advice else "sage"
        return "sage-pleased" if self._advice.turns <= _PLEASED_TURNS else "sage"

    @property
    def _heading(self) -> Reason:
        return Reason("jobutsu/sage.table.says")

    def _leaving(self) -> list[Answer]:
        """The answers to a hint, besides Do it."""
        return [
            Answer("hint:close", Reason("common/ui.close"), self._close),
            Answer("watch", Reason("jobutsu/sage.table.watch"), self.watch),
        ]

    def _speak(self, ui: Canvas) -> None:
        told = self._told if self._current or self.watching else None
        words = told.why if told else Reason("jobutsu/sage.table.thinking")
        plan = plan_words(told.plan, self._toll) if told else None
        say = partial(draw_plaque, ui, usual=self.plaque_width)
        if self.watching:
            pause = Answer(
                "pause",
                Reason("jobutsu/sage.table.resume" if self.paused else "jobutsu/sage.table.pause"),
                self._pause,
            )
            answers = [pause, Answer("step", Reason("jobutsu/sage.table.step"), self._step)]
            say(Reason("jobutsu/sage.table.playing"), words, answers, self._mood, plan)
        elif told and self.hopeless and (self._hinting or not self._playing_on):
            doomed = self._advice and self._advice.doomed
            answers = [
                Answer("play_on", Reason("jobutsu/sage.table.play_on"), self._play_on),
                Answer("last_chance", Reason("jobutsu/sage.table.go_back"), self._find_chance),
                Answer("resign", Reason("jobutsu/sage.table.resign"), self._resign, "vermilion"),
            ]
            say(
                Reason("jobutsu/sage.table.doomed" if doomed else "jobutsu/sage.table.hopeless"),
                words,
                answers,
                "sage-wince",
            )
        elif self._hinting:
            answers = [
                *self._leaving(),
                Answer(
                    "do_it",
                    Reason("jobutsu/sage.table.do_it"),
                    self._do_it,
                    "vermilion",
                    None if told else words,
                ),
            ]
            say(self._heading, words, answers, self._mood, plan)


def _think(view: View) -> _Thought:
    advice = sage.advise(view)
    return advice, sage.explanation(view, advice), _toll_in_mid_turn(view, advice.moves)


def _toll_in_mid_turn(view: View, moves: Sequence[str]) -> int:
    """The river's sign tells only of a crossing at the end of a turn."""
    state = stand_in(view)
    for move in moves:
        state, events = rules.apply(state, move)
        if move != "end" and any(isinstance(event, CrossingDue) for event in events):
            return view.toll
    return 0


def _focus_on(ui: Canvas, move: str) -> None:
    verb, card = parse(move)
    names = (spot.id for spot in ui.spots if spot.id.startswith(f"card:{card}:"))
    if name := next(names, "") if card else verb:
        ui.focus, ui.by_keyboard = name, True
        ui.wake_at(ui.now)
