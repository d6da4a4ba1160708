"""The gods to whom the players bow (rule 3): four of ours, or any that a player names."""

from collections.abc import Callable, Mapping
from functools import partial

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules.setup import Seat
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.layout import HEADING, SMALL, cut_bottom, cut_top, inset, row
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import glow
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.dialog import Answer, Dialog, footer
from scenes.ui.widgets.text_field import TextField

GODS = ("fox", "tanuki", "sardine", "octopus")
ANSWERS = 4  # that each god has to a prayer


def god_of(seat: Seat, chosen: Mapping[str, str]) -> str:
    """Until a player chooses, the crest does."""
    return chosen.get(seat.name) or GODS[(seat.crest - 1) % len(GODS)]


def name_of(god: str) -> Wordable:
    return Reason(f"shinsengumi/ceremony.god.{god}.name") if god in GODS else god


def answer(god: str, number: int) -> Reason:
    return Reason(
        f"shinsengumi/ceremony.god.{god if god in GODS else 'own'}.says{number % ANSWERS + 1}"
    )


def boast(god: str) -> Reason:
    """Return what a god says when a worshipper is crowned."""
    return Reason(f"shinsengumi/ceremony.god.{god if god in GODS else 'own'}.crowned")


def draw_god(ui: Canvas, god: str, centre: Point, width: float) -> None:
    """A god that we have no picture of is a light within a gate."""
    if god in GODS:
        prop(ui, f"god-{god}", centre, width)
        return
    middle = (centre[0], centre[1] + width * 0.26)
    glow(ui, middle, width * 0.5, palette.GOLD)
    prop(ui, "torii", (centre[0], centre[1] + width * 0.1), width * 1.06)
    text(ui, "神", around(middle, width, width), width * 0.3, palette.SHELL, "brush")


class GodChooser(Dialog):
    """The spots are `god:<id>`, and `own` with `take` for a typed name."""

    def __init__(
        self, app: Manager, name: Wordable, god: str, choose: Callable[[str], object]
    ) -> None:
        super().__init__(app)
        self._name, self._god, self._choose = name, god, choose
        self._own = TextField("own", "" if god in GODS else god, 20, self._take_typed)

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(
            ui, Reason("shinsengumi/ceremony.gods.choose", name=self._name), 1500, 940
        )
        self._own.draw(
            ui, inset(cut_bottom(room, 70, 22), 280, 0), Reason("shinsengumi/ceremony.gods.own")
        )
        for cell, god in zip(row(room, len(GODS)), GODS, strict=True):
            hot = ui.add(Spot(f"god:{god}", cell, partial(self._take, god)))
            panel(ui, cell, "crimson" if hot else "indigo" if god == self._god else "lacquer")
            inside = inset(cell, 20)
            draw_god(ui, god, cut_top(inside, 300, 4).center, 270)
            name, gold = cut_top(inside, 76), palette.PALE_GOLD
            paragraph(ui, name_of(god), name, HEADING, gold, "black", "centre", middle=True)
            paragraph(
                ui, Reason(f"shinsengumi/ceremony.god.{god}.about"), inside, SMALL, align="centre"
            )
        why = None if self._own.value.strip() else Reason("shinsengumi/ceremony.gods.missing")
        take = Answer(
            "take", Reason("shinsengumi/ceremony.gods.take"), self._take_typed, "vermilion", why
        )
        footer(ui, box, [Answer("cancel", Reason("common/ui.cancel"), self.close), take], "cancel")

    def _take_typed(self) -> None:
        if god := self._own.value.strip():
            self._take(god)

    def _take(self, god: str) -> None:
        self.close()
        self._choose(god)
