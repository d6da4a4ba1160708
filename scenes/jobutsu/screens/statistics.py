"""Jōbutsu-kun's statistics, from the stored games."""

from pygame import FRect

from game.jobutsu.cards import TOLLS
from game.jobutsu.record import GAME
from game.progress import Progress
from game.reason import Reason
from saves.past_games import queries
from saves.past_games.queries import Tally
from scenes.common import sharing
from scenes.common.index_reader import IndexReader
from scenes.common.past_games import PastGames
from scenes.common.wording import signed
from scenes.jobutsu.labels import percent
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import column, cut_bottom, cut_left, cut_top, row
from scenes.ui.draw.panels import LOOKS
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer, Dialog, footer

_NONE = "−"
_SHEET = (1280, 980)
_NAMES = 360  # the width of the figures' names
_HEAD = 44
_Tallies = dict[tuple[int, bool], Tally]
_Medals = dict[int, tuple[int, int]]  # by toll: silver and gold


class Statistics(Dialog):
    """A column of figures for each toll, unaided and assisted."""

    opens_pasted_records = True

    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self.tallies: _Tallies = {}
        self._medals: _Medals = {}
        self._unread = 0
        self._reader = IndexReader(app, self.shown)

    def shown(self) -> None:
        def count(progress: Progress) -> tuple[_Tallies, _Medals, int]:
            tallies = queries.tallies(progress)
            medals = {toll: queries.medals(toll) for toll in TOLLS}
            return tallies, medals, queries.unreadable(GAME)

        def take(counted: tuple[_Tallies, _Medals, int]) -> None:
            self.tallies, self._medals, self._unread = counted

        self._reader.ask(count, take)

    def closed(self) -> None:
        self._reader.close()

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("jobutsu/review.statistics.title"), *_SHEET, light=True)
        unread = Reason("jobutsu/review.statistics.unread", n=self._unread) if self._unread else ""
        notes = Reason("jobutsu/review.statistics.notes", more=unread)
        height = paragraph_size(ui, notes, room.width, layout.SMALL)[1]
        paragraph(
            ui,
            notes,
            cut_bottom(room, max(108, height), 14),
            layout.SMALL,
            palette.MIST,
            middle=True,
        )
        if self.tallies:
            self._draw_table(ui, room)
        else:
            self._reader.draw_progress(ui, room)
        games = Answer("past_games", Reason("common/past_games.title"), self._past_games)
        footer(ui, box, [games, sharing.paste_button(self.app), self.close_button()], "close")

    def _past_games(self) -> None:
        self.close()
        self.app.push(PastGames(self.app, GAME))

    def _draw_table(self, ui: Canvas, box: FRect) -> None:
        names = list(_figures(self.tallies[2, False], None))
        left = cut_left(box, _NAMES)
        cut_top(left, 2 * _HEAD, 6)
        for line, name in zip(column(left, len(names), 0), names, strict=True):
            rule = FRect(line.topleft, (line.width + box.width, 1.5))
            bar(ui, rule, LOOKS["lacquer"].inner_line)
            text(ui, Reason(f"jobutsu/review.statistics.{name}"), line, layout.BODY, align="left")
        for half, toll in zip(row(box, 2, 20), TOLLS, strict=True):
            title = Reason(f"jobutsu/table.new.toll{toll}")
            text(ui, title, cut_top(half, _HEAD), layout.BUTTON, palette.PALE_GOLD, "black")
            for cells, assisted in zip(row(half, 2, 0), (False, True), strict=True):
                head = Reason(f"jobutsu/review.statistics.{'assisted' if assisted else 'alone'}")
                text(ui, head, cut_top(cells, _HEAD, 6), layout.SMALL, palette.MIST)
                medals = None if assisted else self._medals[toll]
                values = _figures(self.tallies[toll, assisted], medals).values()
                for cell, value in zip(column(cells, len(names), 0), values, strict=True):
                    text(ui, value, cell, layout.BUTTON, font="black")


def _figures(tally: Tally, medals: tuple[int, int] | None) -> dict[str, object]:
    best, mean = tally.best_against_par, tally.mean_against_par
    return {
        "played": f"{tally.played:,}",
        "won": f"{tally.won:,}",
        "rate": percent(tally.won / tally.played) if tally.played else _NONE,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "fewest": tally.fewest_turns or _NONE,
        "mean": f"{tally.mean_turns:.1f}" if tally.mean_turns else _NONE,
        "best_par": _NONE if best is None else signed(best),
        "mean_par": _NONE if mean is None else signed(mean, 1),
        "silver": medals[0] if medals else _NONE,
        "gold": medals[1] if medals else _NONE,
    }
