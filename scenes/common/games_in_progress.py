"""The chooser of one game's games in progress: continue any of them, or abandon it."""

from datetime import datetime
from functools import partial
from typing import Any

from pygame import FRect

from assets.wording.deck_names import sets_in_play
from game.reason import Reason
from saves.disk.locks import InUseError
from saves.games import in_progress
from saves.games.in_progress import Waiting
from saves.games.marks import DAILY, ORDINARY
from saves.past_games.summaries import Player, Reached
from saves.runs import under_way
from saves.runs.under_way import WaitingRun
from scenes.common import game_line
from scenes.common.game_line import Line
from scenes.common.modes import title_of
from scenes.common.runs import journey
from scenes.common.runs import words as run_words
from scenes.common.runs.look import look_of
from scenes.common.wording import game_words
from scenes.manager import Manager
from scenes.navigation import AnyGame
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import inset, row
from scenes.ui.draw.panels import Style
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.system.worker import Job
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import FOOTER, HEADING, Answer, Dialog, confirm, footer
from scenes.ui.widgets.scroll import Scroll

_WIDTH = 1860
_ROW = game_line.HEIGHT + 10
_MOST_ROWS = 6
_BUTTONS = 344
_LOOK_AGAIN = 3.0  # seconds, while another window has a game that it may let go
_Row = Waiting[Any] | WaitingRun


class GamesInProgress(Dialog):
    """The last played first. One that another window has is shown, but cannot be chosen."""

    def __init__(self, app: Manager, game: AnyGame) -> None:
        super().__init__(app)
        self.waiting: list[_Row] | None = None
        self._game, self._policy = game, game.policy()
        runs = under_way.count(game.runs.id) if game.runs else 0
        self._look = look_of(game) if runs else None
        self._rows = min(_MOST_ROWS, max(2, in_progress.count(game.id) + runs))
        self._scroll = Scroll("games")
        self._job: Job | None = None
        self._due: float | None = None

    def shown(self) -> None:
        self._list(self.app.notices)

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def update(self, ui: Canvas) -> None:
        if self._due is not None and ui.now >= self._due:
            self._list([])  # any damaged file has been reported once
        if self._due is not None:
            ui.wake_at(self._due)

    def draw(self, ui: Canvas) -> None:
        height = HEADING + self._rows * _ROW + FOOTER
        box, room = self.frame(ui, Reason("common/in_progress.title"), _WIDTH, height, light=True)
        if self.waiting == []:
            words = Reason("common/in_progress.none")
            paragraph(ui, words, room, layout.BUTTON, palette.MIST, align="centre", middle=True)
        waiting = self.waiting or []
        for number, cell in self._scroll.rows(ui, room, len(waiting), _ROW):
            cell.height = game_line.HEIGHT
            self._draw_game(ui, cell, number, waiting[number])
        new_game = Answer("new_game", Reason("common/title.new_game"), self._new_game)
        footer(ui, box, [new_game, self.close_button()])

    def _new_game(self) -> None:
        self.close()
        self._game.new_game()

    def _draw_game(self, ui: Canvas, box: FRect, number: int, game: _Row) -> None:
        line = self._line(game)
        if game.elsewhere:
            ui.add(Spot(f"elsewhere:{number}", box, why=Reason("common/in_progress.elsewhere_why")))
            free = game_line.draw(ui, box, line, "dull", _BUTTONS)
            words = Reason("common/in_progress.elsewhere")
            paragraph(ui, words, free, layout.SMALL, palette.PALE_GOLD, align="centre", middle=True)
            return
        resume = partial(self._resume, game)
        ui.add(Spot(f"game:{number}", box, resume, focusable=False, committing=True))
        first, second = row(inset(game_line.draw(ui, box, line, "washi", _BUTTONS), 0, 9), 2, 10)
        size = layout.BODY
        latest = all(other.elsewhere for other in (self.waiting or [])[:number])
        name, words = f"resume:{number}", Reason("common/in_progress.resume")
        style: Style = "vermilion" if latest else "lacquer"
        button(ui, name, first, words, resume, style, size=size, default=latest)
        discard = partial(self._ask_to_discard, game)
        button(
            ui,
            f"discard:{number}",
            second,
            Reason("common/in_progress.discard"),
            discard,
            size=size,
        )

    def _line(self, game: _Row) -> Line:
        when = datetime.fromtimestamp(game.played)
        if isinstance(game, WaitingRun):
            assert self._look
            run = game.run
            reached = Reached(run.start, run.level, run.wins)
            return run_words.line(self._look, when, reached, run.status, assisted=run.assisted)
        state, name = game.history.state, self._game.id
        summary = self._policy.rules.summary(state)
        turn = Reason("common/past_games.result.turn", n=summary["turn"])
        if name == "jobutsu":
            left = Reason("common/past_games.result.left", n=state.left)
            mode = self._policy.mode_of(game.marks)
            details = game_words(state, mode, game.marks)
            if mode.from_position:  # the turn and the cards left say nothing of a puzzle
                return Line(name, "soul-calm", when, Reason("common/in_progress.half"), "", details)
            return Line(name, "soul-calm", when, turn, left, details)
        standing = Reason("common/in_progress.standing", turn=summary["turn"], goal=state.goal)
        players = [Player(seat.name, seat.crest) for seat in state.seats]
        emblem = f"crest-{players[state.turn].crest}"
        title = title_of(self._policy.mode_of(game.marks), game.marks.subject)
        line = Line(name, emblem, when, standing, title or sets_in_play(state))
        return line._replace(players=players, points=summary["points"])

    def _list(self, notices: list[Reason]) -> None:
        def find() -> list[_Row]:
            games: list[_Row] = [*in_progress.listed(self._policy, notices)]
            if not (look := self._look):
                return games
            runs: list[_Row] = [*under_way.listed(look.course, notices)]
            return runs + games if under_way.was_played_last(look.course.id) else games + runs

        def take(waiting: list[_Row]) -> None:
            self.waiting = waiting
            if any(game.elsewhere for game in waiting):
                self._due = self.app.ui.now + _LOOK_AGAIN

        self.closed()
        self._due = None
        self._job = self.app.files.start(lambda _: find(), take)

    def _resume(self, game: _Row) -> None:
        try:
            if self._look and isinstance(game, WaitingRun):
                if journey.resume(self._look, game.id):
                    return
            elif session := in_progress.resume(self._policy, self.app.notices, game.id):
                self._game.open_table(session)
                return
            self.app.refuse(Reason("common/in_progress.gone"))
        except InUseError as error:
            self.app.refuse(error.reason)
        self.shown()

    def _ask_to_discard(self, game: _Row) -> None:
        if isinstance(game, WaitingRun):
            run_words.ask_to_abandon(self.app, partial(self._discard, game))
            return
        alone = self._game.id == "jobutsu" or (
            game.marks.mode == ORDINARY
            and [seat.level for seat in game.history.states[0].seats].count(None) == 1
        )
        fate = "counted" if alone else "kept"
        if not game.at_stake:
            fate = "dropped"
        title, body, label = (
            Reason(f"common/in_progress.confirm.{part}") for part in ("title", fate, "label")
        )
        if (self._game.id, game.marks.mode) == ("shinsengumi", DAILY):
            body = Reason("shinsengumi/daily.abandon")
        confirm(self.app, title, body, label, partial(self._discard, game))

    def _discard(self, game: _Row) -> None:
        try:
            if self._look and isinstance(game, WaitingRun):
                under_way.discard(self._look.course, self.app.notices, game.id)
            else:
                in_progress.discard(self._policy, self.app.notices, game.id)
        except InUseError as error:
            self.app.refuse(error.reason)
        self.shown()
