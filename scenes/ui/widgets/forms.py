"""The controls of a form: a stepper, a number that can also be typed, and a drop-down menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

import pygame
from pygame import FRect
from pygame.event import Event

from assets.wording.words import Wordable
from game.text import normalised
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, cut_left, cut_right, grid, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar, polygon
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot, Typist
from scenes.ui.frame.stage import STAGE, around
from scenes.ui.input.keys import key_name
from scenes.ui.widgets.buttons import diamond

T = TypeVar("T")
_ROW, _MOST_ROWS = 52, 14


def stepper(
    ui: Canvas,
    spot_id: str,
    box: FRect,
    value: object,
    step: Callable[[int], object],
    *,
    why: Wordable | None = None,
    tip: Wordable | None = None,
    typist: Typist | None = None,
) -> None:
    """A value between two arrows, `<spot_id>:less` and `:more`. Left and Right step it too."""
    ui.add(Spot(spot_id, box, why=why, tip=tip, nudge=None if why else step, typist=typist))
    panel(ui, box, "dull" if why else "washi", notch=9)
    text(ui, value, box.inflate(-88, 0), 26, palette.ASH if why else palette.INK, "black")
    for way, name in () if why else ((-1, "less"), (1, "more")):
        x, y = box.centerx + way * (box.width / 2 - 28), box.centery
        end = around((x, y), 56, box.height)
        hot = ui.add(Spot(f"{spot_id}:{name}", end, partial(step, way), focusable=False))
        arrow = [(x - 7 * way, y - 12), (x - 7 * way, y + 12), (x + 9 * way, y)]
        polygon(ui, arrow, palette.VERMILION if hot else palette.OCHRE)


class NumberField:
    """A stepper whose number can be typed over while it has the focus."""

    def __init__(self, spot_id: str) -> None:
        self.id = spot_id
        self.fill: Action | None = None
        self._digits = ""
        self._value, self._values = 0, range(1)
        self._change: Callable[[int], object] = int

    def draw(
        self, ui: Canvas, box: FRect, value: int, values: range, change: Callable[[int], object]
    ) -> None:
        self._value, self._values, self._change = value, values, change
        stepper(ui, self.id, box, str(value).replace("-", "−"), self._step, typist=self)
        if ui.focus == self.id and not ui.covered:
            bar(ui, around((box.centerx, box.bottom - 11), 40, 2), palette.VERMILION)

    def type(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            for letter in event.text:
                self._take(letter)
        elif event.type == pygame.KEYDOWN and key_name(event) == "backspace":
            self._digits = ""
            self._set(int(self._value / 10))
        elif event.type == pygame.KEYDOWN:
            return len(key_name(event)) == 1  # a letter must not act as a shortcut
        return True

    def leave(self) -> None:
        self._digits = ""

    def _take(self, letter: str) -> None:
        if normalised("NFKC", letter) in "-−ー":
            self._digits = "-"
        elif letter.isdecimal():
            longer = self._digits[-4:] + letter
            self._digits = longer if int(longer) <= self._values[-1] else letter
            self._set(int(self._digits))

    def _step(self, way: int) -> None:
        self._digits = ""
        self._set(self._value + way)

    def _set(self, value: int) -> None:
        self._value = max(self._values[0], min(value, self._values[-1]))
        self._change(self._value)


def menu(
    app: Manager,
    spot_id: str,
    box: FRect,
    label: object,
    options: Sequence[tuple[T, object]],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """Show `label`, and on a click every (value, label), as the spots `option:<value>`."""
    ui = app.ui

    def unfold() -> None:
        app.push(_Options(app, spot_id, box, options, chosen, choose))

    hot = ui.add(Spot(spot_id, box, unfold))
    panel(ui, box, "washi", notch=8)
    room = inset(box, 16, 0)
    x, y = cut_right(room, 22, 4).center
    arrow = [(x - 9, y - 5), (x + 9, y - 5), (x, y + 8)]
    polygon(ui, arrow, palette.VERMILION if hot else palette.OCHRE)
    text(ui, label, room, BODY - 1, palette.INK, align="left")


class _Options(Scene, Generic[T]):
    """A menu, unfolded under its control. A click beside it closes it."""

    opaque = False

    def __init__(
        self,
        app: Manager,
        opener: str,
        under: FRect,
        options: Sequence[tuple[T, object]],
        chosen: T,
        choose: Callable[[T], object],
    ) -> None:
        super().__init__(app)
        self._opener, self._under = opener, under
        self._options, self._chosen, self._choose = options, chosen, choose

    def draw(self, ui: Canvas) -> None:
        ui.darken(0.25)
        ui.add(Spot("outside", ui.view, self.close, focusable=False))
        count = len(self._options)
        across = -(-count // (_MOST_ROWS if count > 2 * _MOST_ROWS else 8))
        down = -(-count // across)
        widest = max(text_width(ui, label, BODY) for _, label in self._options) + 70
        width = min(max(self._under.width, across * widest + 28), STAGE.width - 40)
        box = FRect(self._under.left, self._under.bottom + 4, width, down * _ROW + 28)
        box.clamp_ip(inset(STAGE, 12))
        ui.add(Spot("options", box))
        panel(ui, box)
        cells = grid(inset(box, 14), across, down, 0)
        for place, (value, label) in enumerate(self._options):
            cell, present = cells[place % down * across + place // down], value == self._chosen
            if ui.add(
                Spot(f"option:{value}", cell.copy(), partial(self._take, value), default=present)
            ):
                panel(ui, cell, "vermilion", notch=6)
            mark = cut_left(cell, 40)
            if present:
                diamond(ui, mark.center, 7, palette.PALE_GOLD)
            text(
                ui, label, cell, BODY, palette.PALE_GOLD if present else palette.SHELL, align="left"
            )

    def close(self) -> None:
        super().close()
        self.app.ui.focus = self._opener

    def _take(self, value: T) -> None:
        self.close()
        self._choose(value)
