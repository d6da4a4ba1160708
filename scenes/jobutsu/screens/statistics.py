"""Statistics from the stored games, and a list from which to review any of them."""

from datetime import datetime
from functools import partial
from math import isfinite

from pygame import FRect

from game.jobutsu.cards import TOLLS
from game.jobutsu.record import GAME
from game.reason import Reason
from saves import results
from saves.games import finished_folder
from saves.results import Result
from saves.tally import Tally, tally, when
from scenes.common import sharing
from scenes.jobutsu.labels import percent, signed
from scenes.manager import Manager
from scenes.ui import palette
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Answer, Dialog, footer
from scenes.ui.panels import LOOKS, Style, panel
from scenes.ui.scroll import Scroll
from scenes.ui.shapes import bar
from scenes.ui.spot import Spot
from scenes.ui.text import paragraph, text
from scenes.ui.widgets import row

_NONE = "−"
_TABLE = 1020


class Statistics(Dialog):
    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        found = results.read()
        games = [(when(r), name, r) for name, r in found.items() if r and not r.guided]
        self._games = sorted(games, key=lambda game: game[0])
        self._unread = sum(result is None for result in found.values())
        counted = [result for _, _, result in self._games]
        self.tallies = {
            (toll, assisted): tally(counted, toll, assisted=assisted)
            for toll in TOLLS
            for assisted in (False, True)
        }
        self._scroll = Scroll("games")

    def key(self, name: str) -> None:
        if name == "ctrl+v":
            sharing.paste(self.app)

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("review.statistics.title"), 1820, 980, light=True)
        self._draw_table(ui, FRect(room.left, room.top + 6, _TABLE, room.height - 130))
        notes = Reason("review.statistics.unread", n=self._unread) if self._unread else ""
        notes = Reason("review.statistics.notes", more=notes)
        paragraph(ui, notes, FRect(room.left, room.bottom - 112, _TABLE, 112), 23, palette.MIST)
        games = FRect(room.left + _TABLE + 44, room.top + 6, room.width - _TABLE - 44, room.height)
        self._draw_games(ui, games)
        paste = Answer("paste", Reason("review.paste"), partial(sharing.paste, self.app))
        footer(ui, box, [paste, self.close_button()], "close")

    def _draw_table(self, ui: Canvas, box: FRect) -> None:
        figures = FRect(box.left + 340, box.top, box.width - 340, 44)
        for cell, toll in zip(row(figures, 2, 20), TOLLS, strict=True):
            text(ui, Reason(f"jobutsu/table.new.toll{toll}"), cell, 28, palette.PALE_GOLD, "black")
            for column, assisted in zip(row(cell, 2, 0), (False, True), strict=True):
                head = Reason(f"review.statistics.{'assisted' if assisted else 'alone'}")
                text(ui, head, column.move(0, 42), 24, palette.MIST)
                for place, value in enumerate(_figures(self.tallies[toll, assisted]).values()):
                    text(ui, value, column.move(0, 100 + 58 * place), 30, font="black")
        for place, name in enumerate(_figures(self.tallies[2, False])):
            line = FRect(box.left, box.top + 100 + 58 * place, 340, 44)
            bar(ui, FRect(box.left, line.top - 8, box.width, 1.5), "#54484c")
            text(ui, Reason(f"review.statistics.{name}"), line, 26, align="left")

    def _draw_games(self, ui: Canvas, box: FRect) -> None:
        head = FRect(box.topleft, (box.width, 44))
        text(ui, Reason("review.statistics.games"), head, 28, palette.PALE_GOLD, "black")
        rest = FRect(box.left, head.bottom + 8, box.width, box.height - 60)
        if not self._games:
            words = Reason("review.statistics.no_games")
            paragraph(ui, words, rest, 27, palette.ASH, align="centre", middle=True)
        for number, line in self._scroll.rows(ui, rest, len(self._games), 86):
            moment, name, result = self._games[-1 - number]
            line.height -= 8
            review = partial(sharing.open_file, self.app, finished_folder(GAME) / name)
            hot = ui.add(Spot(f"game:{number}", line, review))
            won = result.result.status == "won"
            style: Style = "vermilion" if hot else "washi" if won else "lacquer"
            panel(ui, line, style, notch=8)
            upper = FRect(line.left + 22, line.top + 8, line.width - 44, 34)
            text(ui, _outcome(result), upper, 25, LOOKS[style].ink, "black", "left")
            text(
                ui, _details(moment, result), upper.move(0, 29), 21, LOOKS[style].ink, align="left"
            )


def _figures(tally: Tally) -> dict[str, object]:
    best, mean = tally.best_against_par, tally.mean_against_par
    return {
        "played": tally.played,
        "won": tally.won,
        "rate": percent(tally.won / tally.played) if tally.played else _NONE,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "fewest": tally.fewest_turns or _NONE,
        "mean": f"{tally.mean_turns:.1f}" if tally.mean_turns else _NONE,
        "best_par": _NONE if best is None else signed(best),
        "mean_par": _NONE if mean is None else signed(mean, 1),
    }


def _outcome(result: Result) -> Reason:
    outcome = result.result
    key = "won_par" if outcome.status == "won" and outcome.par else outcome.status
    return Reason(f"review.outcome.{key}", n=outcome.turns, par=outcome.par)


def _details(moment: float, result: Result) -> list[object]:
    words: list[object] = [Reason("jobutsu/table.deal", deal=result.deal)]
    if isfinite(moment):
        words.insert(0, f"{datetime.fromisoformat(result.finished):%Y-%m-%d %H:%M}")
    marks = (("ascetic", result.toll == 3), ("assisted", result.assisted))
    return words + [Reason(f"jobutsu/table.{name}") for name, marked in marks if marked]
