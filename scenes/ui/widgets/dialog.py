"""Dialogs: a plaque over the darkened scene."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.ui.draw import palette
from scenes.ui.draw.panels import Style, panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.stage import STAGE, around
from scenes.ui.widgets.buttons import button, diamond, row

HEADING = 116  # the height that a sheet's title takes
FOOTER = 116  # and its row of buttons
MARGIN = 56


class Answer(NamedTuple):
    """A button. With `why`, it is dull and explains."""

    id: str
    label: object
    action: Action | None = None
    style: Style = "lacquer"
    why: Wordable | None = None


def sheet(ui: Canvas, title: object, box: FRect) -> FRect:
    """Draw a titled plaque, and return the room between its title and its buttons."""
    ui.add(Spot("sheet", box))
    panel(ui, box, notch=24)
    heading = FRect(box.left + MARGIN, box.top + 22, box.width - 2 * MARGIN, 64)
    text(ui, title, heading, 42, palette.PALE_GOLD, "black")
    bar(ui, FRect(heading.left, heading.bottom + 8, heading.width, 1.5), palette.OCHRE)
    diamond(ui, (box.centerx, heading.bottom + 9), 7)
    return FRect(heading.left, box.top + HEADING, heading.width, box.height - HEADING - FOOTER)


def footer(ui: Canvas, box: FRect, answers: Sequence[Answer], default: str = "") -> None:
    """Draw a row of buttons along the foot of a sheet."""
    widest = max(230, *(text_width(ui, answer.label, 30, "black") + 64 for answer in answers))
    width = min(box.width - 2 * MARGIN, len(answers) * (widest + 18) - 18)
    cells = row(around((box.centerx, box.bottom - 66), width, 66), len(answers), 18)
    for cell, answer in zip(cells, answers, strict=True):
        action = answer.action or (lambda: None)
        chosen, style = answer.id == default, answer.style
        keys = ("pad x",) if chosen and style == "vermilion" else ()
        button(
            ui,
            answer.id,
            cell,
            answer.label,
            action,
            style,
            why=answer.why,
            keys=keys,
            default=chosen,
        )


class Dialog(Scene):
    """A scene that leaves the one beneath in sight."""

    opaque = False

    def frame(
        self, ui: Canvas, title: object, width: float, height: float, *, light: bool = False
    ) -> tuple[FRect, FRect]:
        """Darken the scene and draw the sheet. Return its box and the room inside it.

        A `light` dialog asks nothing, so a click beside it closes it.
        """
        ui.darken(0.6)
        ui.add(Spot("outside", ui.view, self.escape if light else None, focusable=False))
        box = around(STAGE.center, width, height)
        return box, sheet(ui, title, box)

    def close_button(self) -> Answer:
        return Answer("close", Reason("common/ui.close"), self.close)

    def closing(self, answer: Answer) -> Answer:
        """Return a button that closes the dialog before it acts."""
        return answer._replace(action=partial(self.take, answer))

    def take(self, answer: Answer) -> None:
        self.close()
        if answer.action:
            answer.action()


class Question(Dialog):
    """A few words and some answers, each of which closes it. Esc is the first answer."""

    cautious = False  # Enter is the first answer too, rather than the vermilion one

    def __init__(
        self, app: Manager, title: object, body: object, answers: Sequence[Answer] = ()
    ) -> None:
        super().__init__(app)
        self.title, self._body = title, body
        self._answers = answers or [Answer("ok", Reason("common/ui.ok"), style="vermilion")]

    def draw(self, ui: Canvas) -> None:
        width = max(940, 320 * len(self._answers) + 2 * MARGIN)
        height = min(720, paragraph_size(ui, self._body, width - 2 * MARGIN, 30)[1] + 30)
        box, room = self.frame(ui, self.title, width, HEADING + height + FOOTER)
        paragraph(ui, self._body, room, 30, align="centre" if height < 130 else "left", middle=True)
        answers = [self.closing(answer) for answer in self._answers]
        urged = (answer for answer in answers if answer.style == "vermilion" and not self.cautious)
        footer(ui, box, answers, default=next(urged, answers[0]).id)

    def escape(self) -> None:
        self.take(self._answers[0])


def confirm(app: Manager, title: object, body: object, label: object, action: Action) -> None:
    """Ask before `action`. The spots are `cancel` and `confirm`."""
    answers = [
        Answer("cancel", Reason("common/ui.cancel")),
        Answer("confirm", label, action, "vermilion"),
    ]
    question = Question(app, title, body, answers)
    question.cautious = True
    app.push(question)


class Menu(Dialog):
    """A column of buttons, each of which closes it first."""

    def __init__(self, app: Manager, title: object, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self._title, self._answers = title, answers

    def draw(self, ui: Canvas) -> None:
        height = HEADING + 78 * len(self._answers) + 40
        _, room = self.frame(ui, self._title, 640, height, light=True)
        first, last = self._answers[0].id, self._answers[-1].id
        for end, key, other in ((first, "up", last), (last, "down", first)):  # the focus goes round
            if ui.by_keyboard and ui.focus == end:
                go = partial(setattr, ui, "focus", other)
                ui.add(Spot(f"round:{key}", FRect(), go, keys=(key,), focusable=False, quiet=True))
        for place, answer in enumerate(self._answers):
            cell = FRect(room.left, room.top + 6 + 78 * place, room.width, 66)
            action = partial(self.take, answer)
            button(
                ui,
                answer.id,
                cell,
                answer.label,
                action,
                answer.style,
                why=answer.why,
                default=not place,
            )
