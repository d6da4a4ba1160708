"""A match's standings after one of its games, and its champion after the last."""

from collections.abc import Sequence

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import match
from game.shinsengumi.rules.match import GAMES, Match, Standing
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, BUTTON, cut_left, cut_right, cut_top, inset, row
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import disc
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.widgets.dialog import HEADING, sheet

_HEADS, _ROW, _NOTE, _COLUMN = 48, 74, 116, 124


class Standings:
    """Every game has its column, played or not."""

    def __init__(self, history: ShinsengumiHistory, rules: Match, names: Sequence[Wordable]):
        self._games, self._names = (*rules.earlier, history.result), names
        self._seats, self._order = history.state.seats, match.standings(self._games)
        self._handicap = history.rematch().handicap
        self.champion = self._order[0].seat if len(self._games) == GAMES else None

    def verdict(self) -> Reason:
        """Say why the leader is the champion."""
        first = self._order[0]
        key = f"shinsengumi/ceremony.match.by.{match.decided_by(self._games)}"
        return Reason(key, n=first.wins, points=first.points)

    def draw(self, ui: Canvas, area: FRect) -> None:
        """Draw a sheet as tall as it needs to be, in the middle of `area`."""
        title = Reason("shinsengumi/ceremony.match.final")
        if self.champion is None:
            title = Reason("shinsengumi/ceremony.match.standings", n=len(self._games))
        height = HEADING + _HEADS + _ROW * len(self._order) + _NOTE + 24
        room = sheet(ui, title, around(area.center, area.width, height)).inflate(48, 0)
        heads = [Reason("shinsengumi/ceremony.board.game", n=n + 1) for n in range(GAMES)]
        heads += [Reason(f"shinsengumi/ceremony.match.{key}") for key in ("wins", "points")]
        for cell, words in zip(_cells(cut_top(room, _HEADS)), heads, strict=True):
            text(ui, words, cell, BODY, palette.MIST)
        for standing in self._order:
            self._draw_line(ui, inset(cut_top(room, _ROW), 0, 3), standing)
        note = cut_top(room, _NOTE)
        paragraph(ui, self._note(), note, BODY, palette.MIST, align="centre", middle=True)

    def _note(self) -> Reason:
        if self.champion is not None:
            won = Reason("shinsengumi/ceremony.match.won", name=self._names[self.champion])
            rule = Reason("shinsengumi/ceremony.match.rule")
            return Reason("shinsengumi/ceremony.match.ruled", rule=rule, won=won)
        leader = self._order[0]
        if 2 * leader.wins > GAMES:
            note = Reason("shinsengumi/ceremony.match.settled", name=self._names[leader.seat])
        else:
            note = Reason("shinsengumi/ceremony.match.rule")
        if not self._handicap:
            return note
        king, n = self._handicap
        return Reason("shinsengumi/ceremony.match.next", note=note, name=self._names[king], n=n)

    def _draw_line(self, ui: Canvas, box: FRect, standing: Standing) -> None:
        seat, leads = standing.seat, standing == self._order[0]
        ink = palette.INK if leads else palette.WASHI
        if leads:
            panel(ui, box, "washi", notch=10)
        *scores, wins, points = _cells(box)
        prop(ui, f"crest-{self._seats[seat].crest}", cut_left(box, 80).center, 56)
        text(ui, self._names[seat], box, BUTTON, ink, "black", "left")
        for cell, game in zip(scores, self._games, strict=False):
            if won := game.winner == seat:
                disc(ui, cell.center, 26, palette.VERMILION, palette.PALE_GOLD)
            text(ui, game.points[seat], cell, BUTTON, palette.SHELL if won else ink, "black")
        text(ui, standing.wins, wins, BUTTON, ink, "black")
        text(ui, standing.points, points, BUTTON, ink, "black")


def _cells(line: FRect) -> list[FRect]:
    """Cut the columns of figures from the right of a line."""
    return row(cut_right(line, _COLUMN * (GAMES + 2)), GAMES + 2, 0)
