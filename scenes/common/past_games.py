"""Past games: every finished game of either kind, newest first, with a filter."""

from dataclasses import replace
from functools import cache, partial
from typing import Any, get_args

from pygame import FRect

from game import GAMES, RUNS
from game.progress import Progress
from game.reason import Reason
from saves.past_games import queries
from saves.past_games.queries import Filter, Outcome, Page
from saves.past_games.summaries import PastGame
from scenes.common import game_line, sharing
from scenes.common.game_line import Line
from scenes.common.index_reader import IndexReader
from scenes.common.runs import summary
from scenes.common.runs import words as run_words
from scenes.common.runs.look import look_of
from scenes.common.wording import daily_table_title, daily_title, deal_words, signed
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_bottom, cut_left, cut_top
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.buttons import choice
from scenes.ui.widgets.dialog import Answer, Dialog, footer
from scenes.ui.widgets.scroll import Scroll
from scenes.ui.widgets.text_field import TextField

_SHEET = (1760, 1010)
_ROW_GAP = 6
_PAGE = 120  # games held in memory, around those that show
_SOULS = {"won": "soul-happy", "lost": "soul-sad", "abandoned": "soul-calm"}


class PastGames(Dialog):
    """Holds one page of the list, and asks the index for another as it is scrolled or filtered."""

    opens_pasted_records = True

    def __init__(self, app: Manager, game: str | None = None) -> None:
        super().__init__(app)
        self.filter = Filter(game)
        self.page: Page | None = None
        self._unread = 0
        self._asked: tuple[Filter, int] | None = None
        self._reader = IndexReader(app, self._ask_again)
        self._search = TextField("search", enter=lambda: None)
        self._scroll = Scroll("games")
        self._look = cache(lambda kind: look_of(app.screens.game(RUNS[kind])))

    def shown(self) -> None:
        self._ask_again()

    def closed(self) -> None:
        self._reader.close()

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("common/past_games.title"), *_SHEET, light=True)
        self._draw_filter(ui, cut_top(room, 60, 14))
        caption = cut_bottom(room, 36)
        if not self.page:
            self._reader.draw_progress(ui, room)
        elif self.page.total:
            self._draw_games(ui, room, self.page)
        else:
            prop(ui, "sage", cut_top(room, room.height * 0.6).move(0, 50).center, 260)
            words = Reason(
                "common/past_games.none"
                if self.filter == Filter()
                else "common/past_games.no_match"
            )
            paragraph(ui, words, room, layout.BUTTON, palette.MIST, align="centre")
        text(ui, self._caption(), caption, layout.SMALL, palette.MIST)
        tallies = [
            Answer(f"{game.id}:statistics", _statistics_of(game.id), game.statistics)
            for game in self.app.screens.games
        ]
        footer(ui, box, [*tallies, sharing.paste_button(self.app), self.close_button()], "close")
        self._ask()

    def _draw_filter(self, ui: Canvas, box: FRect) -> None:
        wanted = self.filter
        games = [(name, Reason(f"common/past_games.game.{name}")) for name in ("all", *GAMES)]
        outcomes = [
            (name, Reason(f"common/past_games.outcome.{name}"))
            for name in ("all", *get_args(Outcome))
        ]
        choose = partial(self._choose, "game")
        choice(
            ui, "only", cut_left(box, 600, 28), games, wanted.game or "all", choose, layout.SMALL
        )
        choose, chosen = partial(self._choose, "outcome"), wanted.outcome or "all"
        choice(ui, "outcome", cut_left(box, 600, 28), outcomes, chosen, choose, layout.SMALL)
        self._search.draw(ui, box, Reason("common/past_games.search"), layout.BODY)
        if self._search.value != wanted.words:
            self.filter, self._scroll.first = replace(wanted, words=self._search.value), 0

    def _choose(self, field: str, value: str) -> None:
        change: dict[str, Any] = {field: None if value == "all" else value}
        self.filter, self._scroll.first = replace(self.filter, **change), 0

    def _draw_games(self, ui: Canvas, box: FRect, page: Page) -> None:
        for number, cell in self._scroll.rows(ui, box, page.total, game_line.HEIGHT + _ROW_GAP):
            cell.height -= _ROW_GAP
            if not 0 <= number - page.first < len(page.entries):
                panel(ui, cell, "dull", notch=10)  # its page is on the way
                continue
            entry = page.entries[number - page.first]
            watch = partial(self._watch, entry)
            if ui.add(Spot(f"game:{number}", cell, watch, committing=True)):
                game_line.draw(ui, cell, self._line(entry), "vermilion")
            else:
                won = entry.outcome == "won"
                game_line.draw(ui, cell, self._line(entry), "washi" if won else "lacquer")

    def _watch(self, entry: PastGame) -> None:
        self._reader.close()  # or the game would wait behind its chores
        if entry.result.run:
            summary.open_file(self._look(entry.game), entry.path)
        else:
            sharing.open_file(self.app, entry.path)

    def _line(self, entry: PastGame) -> Line:
        if not (run := entry.result.run):
            return _line(entry)
        look, status = self._look(entry.game), entry.result.status
        return run_words.line(look, entry.when, run, status, assisted=entry.assisted)

    def _caption(self) -> object:
        total = self.page.total if self.page else 0
        count = Reason("common/past_games.count", n=total, count=f"{total:,}") if total else ""
        return (
            Reason("common/past_games.unread", count=count, n=self._unread)
            if self._unread
            else count
        )

    def _ask_again(self) -> None:
        self._asked = None

    def _ask(self) -> None:
        third = _PAGE // 3
        wanted, first = self.filter, max(0, self._scroll.first // third - 1) * third

        def find(progress: Progress) -> tuple[Page, int]:
            page = queries.find(wanted, first, _PAGE, progress)
            return page, queries.unreadable(wanted.game)

        def take(found: tuple[Page, int]) -> None:
            self.page, self._unread = found

        if self._asked != (wanted, first):
            self._asked = wanted, first
            self._reader.ask(find, take)


def _statistics_of(game: str) -> Reason:
    return Reason("common/past_games.statistics", game=Reason(f"common/past_games.game.{game}"))


def _line(entry: PastGame) -> Line:
    result = entry.result
    if entry.game == "jobutsu":
        standing = Reason(f"common/past_games.result.{result.status}", n=result.turns)
        title = daily_title(entry.daily) if entry.daily else None
        details = deal_words(entry.deal, entry.toll, assisted=entry.assisted, title=title)
        return Line(entry.game, _SOULS[result.status], entry.when, standing, _note(entry), details)
    emblem, standing = (
        "torii",
        Reason(
            "common/past_games.result.over"
            if result.status == "won"
            else "common/past_games.result.abandoned"
        ),
    )
    if winner := entry.winner:
        emblem, standing = (
            f"crest-{winner.crest}",
            Reason("common/past_games.result.winner", name=winner.name),
        )
    note = daily_table_title(entry.daily) if entry.daily else _note(entry)
    line = Line(entry.game, emblem, entry.when, standing, note)
    return line._replace(players=entry.players, points=result.points)


def _note(entry: PastGame) -> object:
    result = entry.result
    if result.status == "abandoned":
        return Reason("common/past_games.result.at_turn", n=result.turns)
    if entry.game != "jobutsu":
        return Reason("common/past_games.result.turns", n=result.turns)
    if result.par is None:
        return ""
    key = "against_par" if result.status == "won" else "par"
    return Reason(
        f"common/past_games.result.{key}", par=result.par, change=signed(result.turns - result.par)
    )
