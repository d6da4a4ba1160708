"""Tonight's scoreboard: each game's points, tonight's wins, and everyone's crowns."""

from typing import NamedTuple

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from saves.shinsengumi.company import Company, Played
from saves.shinsengumi.policy import played
from scenes.shinsengumi.wording import king
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BUTTON, CAPTION, cut_left, cut_right, cut_top, inset, row
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import disc, glow
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.widgets.dialog import HEADING, sheet

_GAMES, _PLAYERS, _KINGS = 4, 8, 6  # the most that are shown
_ROWS, _ROW, _LINE = 464, 76, 70  # the height of all the rows, of one, and of a note


class Line(NamedTuple):
    """One player."""

    name: str
    crest: int | None  # None for one who played earlier tonight, and has left
    wins: int
    crowns: int


class Scoreboard:
    """The players of this game come first, in the order that they finished."""

    def __init__(self, history: ShinsengumiHistory, company: Company) -> None:
        state, this = history.state, played(history)
        keys = [game.key for game in company.tonight]
        # A ceremony may be taken up on a later evening, or its game may not have been stored.
        self._games = company.tonight[: keys.index(this.key) + 1] if this.key in keys else [this]
        crests = {seat.name: seat.crest for seat in state.seats}
        order = sorted(crests, key=lambda name: (name != this.winner, -this.points[name]))
        earlier = (name for game in reversed(self._games) for name in game.points)
        names = list(dict.fromkeys([*order, *earlier]))[:_PLAYERS]
        winners = [game.winner for game in self._games]
        self.lines = [
            Line(name, crests.get(name), winners.count(name), company.crowns_of(name))
            for name in names
        ]
        self._at_dawn = engine.outcome(state) == (state.winner, True)
        tied = list(this.points.values()).count(this.points[this.winner]) > 1
        self._notes = [Reason("shinsengumi/ceremony.board.tie")] * tied
        if away := sorted(
            set(company.kings) - set(names), key=lambda n: (-company.crowns_of(n), n)
        ):
            kings = [
                Reason("shinsengumi/ceremony.board.king", name=name, n=company.crowns_of(name))
                for name in away
            ]
            listed = [*kings[:_KINGS], *["…"] * (len(kings) > _KINGS)]
            self._notes.append(Reason("shinsengumi/ceremony.board.others", kings=listed))

    def draw(self, ui: Canvas, area: FRect) -> None:
        """Draw a sheet as tall as it needs to be, in the middle of `area`."""
        step = min(_ROW, _ROWS / len(self.lines))
        height = HEADING + _LINE * (1 + len(self._notes)) + step * len(self.lines) + 30
        room = sheet(
            ui, Reason("shinsengumi/ceremony.board.title"), around(area.center, area.width, height)
        )
        room.inflate_ip(48, 0)
        games = self._games[-(_GAMES - ui.large_text) :]  # larger heads need wider columns
        first = len(self._games) - len(games) + 1
        heads = [
            Reason("shinsengumi/ceremony.board.game", n=n) for n in range(first, len(self._games))
        ]
        heads += [
            Reason(f"shinsengumi/ceremony.board.{key}")
            for key in ("at_dawn" if self._at_dawn else "now", "wins")
        ]
        heads.append(Reason("shinsengumi/ceremony.board.crowns"))
        for cell, words in zip(_cells(cut_top(room, _LINE), len(heads)), heads, strict=True):
            paragraph(
                ui, words, inset(cell, 4, 0), CAPTION, palette.MIST, "bold", "centre", middle=True
            )
        for place, line in enumerate(self.lines):
            _draw_line(ui, inset(cut_top(room, step), 0, 3), line, games, first=not place)
        for words in self._notes:
            box = cut_top(room, _LINE)
            paragraph(ui, words, box, CAPTION + 1, palette.MIST, align="centre", middle=True)


def _cells(box: FRect, count: int) -> list[FRect]:
    """Cut the columns of figures from the right of a row."""
    return row(cut_right(box, min(130 * count, 0.66 * box.width)), count, 0)


def _draw_line(ui: Canvas, box: FRect, line: Line, games: list[Played], *, first: bool) -> None:
    ink = palette.INK if first else palette.WASHI if line.crest else palette.ASH
    if first:
        panel(ui, box, "washi", notch=10)
    *scores, wins, crowns = _cells(box, len(games) + 2)
    emblem = cut_left(box, 80)
    if line.crest:
        prop(ui, f"crest-{line.crest}", emblem.center, min(56, box.height - 8))
    text(ui, king(line.name) if line.crowns else line.name, box, BUTTON, ink, "black", "left")
    for cell, game in zip(scores, games, strict=True):
        if won := game.winner == line.name:
            disc(ui, cell.center, 24, palette.VERMILION, palette.PALE_GOLD)
        points = game.points.get(line.name, "—")
        text(ui, points, cell, BUTTON, palette.SHELL if won else ink, "black")
    text(ui, line.wins or "—", wins, BUTTON, ink, "black")
    if line.crowns:
        centre = cut_left(crowns, crowns.width / 2, 6).center
        glow(ui, centre, 42, palette.PALE_GOLD)
        prop(ui, "crown", centre, 46)
    text(ui, line.crowns or "—", crowns, BUTTON, ink, "black", "left" if line.crowns else "centre")
