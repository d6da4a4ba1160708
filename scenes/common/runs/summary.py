"""A finished run, game by game. Each can be watched again."""

from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.reason import FudayaError, Reason
from game.runs.run import AnyRun, Played
from saves.disk.documents import read_object
from saves.runs import run_file
from scenes.common.runs import words
from scenes.common.runs.look import AnyLook
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, BUTTON, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import LOOKS, Style, panel
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.dialog import FOOTER, HEADING, Answer, Dialog, footer

_ROW, _GAP, _CAPTION = 80, 6, 56


def open_file(look: AnyLook, path: Path) -> None:
    """Show a run of Past games, or say what is wrong with its file."""
    try:
        look.app.push(Summary(look, run_file.parse(look.course, read_object(path)).run))
    except FudayaError as error:
        look.app.refuse(error.reason)


class Summary(Dialog):
    """Its games' spots are `played:<n>`."""

    def __init__(self, look: AnyLook, run: AnyRun) -> None:
        super().__init__(look.app)
        self._look, self._run = look, run

    def draw(self, ui: Canvas) -> None:
        look, run = self._look, self._run
        height = HEADING + _CAPTION + len(run.played) * (_ROW + _GAP) + FOOTER
        heading = words.heading(look, run.start, run.level)
        title = Reason("common/runs.summary.title", heading=heading, number=words.number(run.seed))
        if run.assisted:
            title = Reason("common/runs.summary.helped", title=title)
        box, room = self.frame(ui, title, 1640, height, light=True)
        caption = Reason(
            "common/runs.summary.watch" if run.played else "common/runs.summary.empty",
            standing=words.standing(look, run.status, run.wins),
        )
        text(ui, caption, cut_top(room, _CAPTION - 10, 10), BODY, palette.MIST)
        wins = 0
        for number, game in enumerate(run.played):
            self._draw_game(ui, cut_top(room, _ROW, _GAP), number, game, wins)
            wins += game.won
        kit = Answer("kit", look.kit_name, lambda: self.app.push(look.kit(run)))
        footer(ui, box, [kit, self.close_button()], "close")

    def _draw_game(self, ui: Canvas, box: FRect, number: int, game: Played[Any], wins: int) -> None:
        look, run = self._look, self._run
        hot = ui.add(Spot(f"played:{number}", box, partial(self._watch, game), committing=True))
        style: Style = "vermilion" if hot else "washi" if game.won else "lacquer"
        panel(ui, box, style, notch=10)
        room, ink = inset(box, 20, 8), LOOKS[style].ink
        look.draw_face(ui, game.stage, cut_left(room, 64, 18).center, 64)
        place = look.stops[min(wins, len(look.stops) - 1)].name
        text(ui, place, cut_left(room, 250, 10), BUTTON, ink, "black", "left")
        result = Reason("common/runs.summary.won" if game.won else "common/runs.summary.lost")
        text(ui, result, cut_right(room, 110, 10), BUTTON, ink, "black", "right")
        twist = look.stage_name(game.stage)
        text(
            ui,
            twist,
            cut_left(room, max(380, text_width(ui, twist, BODY) + 20), 10),
            BODY,
            ink,
            align="left",
        )
        if game.won and wins < len(run.taken):
            text(ui, look.pick_line(run.taken[wins]), room, BODY, ink, align="left")

    def _watch(self, game: Played[Any]) -> None:
        try:
            self._look.game.replay(self._look.course.rules.from_record(game.record))
        except FudayaError as error:
            self.app.refuse(error.reason)
