"""Choosing a new game: the toll, a random, numbered or daily deal, and a vow."""

from datetime import date
from functools import partial

from pygame import FRect

from game.jobutsu import vows
from game.reason import Reason
from game.shuffle import MAX_DEAL
from saves.jobutsu.policy import JobutsuSession
from scenes.common.number_pad import number_field
from scenes.common.typed_number import typed_number
from scenes.jobutsu import dealing
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import button, choice
from scenes.ui.widgets.dialog import Answer, Dialog, footer


class NewGame(Dialog):
    """`old` is the game on the table beneath, if any."""

    def __init__(self, app: Manager, old: JobutsuSession | None) -> None:
        super().__init__(app)
        self._old = old
        self._kind = "random"
        self._number = number_field(app, self._start)

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("common/title.new_game"), 1240, 790)
        toll = self.app.settings.toll
        cells = []
        for top, name in (
            (room.top + 18, "toll"),
            (room.top + 190, "deal"),
            (room.top + 396, "vow"),
        ):
            line = FRect(room.left, top, 170, 66)
            text(
                ui,
                Reason(f"jobutsu/table.new.{name}"),
                line,
                30,
                palette.PALE_GOLD,
                "black",
                "left",
            )
            cells.append(FRect(line.right + 10, top, room.width - 180, 66))
        tolls = [(n, Reason(f"jobutsu/table.new.toll{n}")) for n in (2, 3)]
        choice(ui, "toll", cells[0], tolls, toll, lambda n: self.app.configure(toll=n), 28)
        kinds = [
            (kind, Reason(f"jobutsu/table.new.{kind}")) for kind in ("random", "daily", "numbered")
        ]
        choice(ui, "deal", cells[1], kinds, self._kind, self._choose, 28)
        under = [FRect(cell.left, cell.bottom + 16, cell.width, 110) for cell in cells]
        paragraph(ui, Reason(f"jobutsu/table.new.toll{toll}_about"), under[0], 26)
        if self._kind == "numbered":
            field = FRect(under[1].topleft, (330, 66))
            self._number.draw(ui, field, Reason("jobutsu/table.new.number"))
            under[1] = FRect(field.right + 24, field.top, under[1].width - 354, 110)
        paragraph(
            ui, Reason(f"jobutsu/table.new.{self._kind}_about", date=date.today()), under[1], 26
        )
        self._draw_vow(ui, cells[2], under[2])
        answers = [
            Answer("cancel", Reason("common/ui.cancel"), self.close),
            Answer(
                "learn", Reason("jobutsu/lesson.name"), partial(dealing.guided, self.app, self._old)
            ),
            Answer("start", Reason("jobutsu/table.new.start"), self._start, "vermilion"),
        ]
        footer(ui, box, answers, "start")

    def _draw_vow(self, ui: Canvas, cell: FRect, under: FRect) -> None:
        words, about = Reason("jobutsu/table.new.no_vow"), Reason("jobutsu/table.new.no_vow_about")
        colour = palette.SHELL
        if vow := vows.named(self.app.settings.vow):
            words = Reason("pilgrimage/vows.pinned", vow=Reason(f"pilgrimage/vows.{vow.id}.name"))
            about = Reason(f"pilgrimage/vows.{vow.id}.task")
            if vow.toll not in (None, self.app.settings.toll):
                about, colour = Reason("jobutsu/table.new.wrong_toll"), palette.PINK
        button(ui, "vows", cell, words, self._show_vows, size=28)
        paragraph(ui, about, under.move_to(height=76), 26, colour)

    def _show_vows(self) -> None:
        from scenes.jobutsu.pilgrimage.vows import VowsDialog

        self.app.push(VowsDialog(self.app, self._old))

    def _choose(self, kind: str) -> None:
        self._kind = kind
        if kind == "numbered":
            self.app.ui.focus = self._number.id

    def _start(self) -> None:
        if self._kind == "random":
            dealing.deal(self.app, self._old)
        elif self._kind == "daily":
            dealing.daily(self.app, self._old, date.today())
        elif (number := typed_number(self._number.value)) is not None:
            dealing.deal(self.app, self._old, number)
        else:
            self.app.refuse(Reason("jobutsu/table.new.bad_number", most=MAX_DEAL))
