"""Trimming and turning every card of a pack at once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect, Surface

from assets.cards.whole_face import matted, rounded
from assets.packs.framing import MOST_TRIM, Framing
from assets.packs.picture import Picture
from game.reason import Reason
from scenes.manager import Manager
from scenes.ui.draw import layout, palette
from scenes.ui.draw.cards import TALL
from scenes.ui.draw.layout import cut_bottom, inset, row
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.surfaces import store
from scenes.ui.widgets.buttons import toggle
from scenes.ui.widgets.dialog import Answer, Dialog, footer
from scenes.ui.widgets.forms import stepper
from scenes.workshop.layout import caption, surface_of

_SIZE = (1240, 960)
_SAMPLES = 3
_TRIM_STEP = 0.25


def face_of(picture: Picture, framing: Framing, width: int) -> Surface:
    """Return a picture as its card will look."""

    def make() -> Surface:
        return surface_of(rounded(matted(framing.apply(picture.preview, picture.guess), width)))

    return store.get(("face", picture.digest, picture.guess, framing, width), make)


def draw_framed(ui: Canvas, box: FRect, lines: Sequence[Reason]) -> None:
    text(ui, " ".join(map(ui.say, lines)), box, layout.SMALL, palette.PALE_GOLD)


class Framer(Dialog):
    """Shows a few of `faces` with the `trim` and `turn` applied."""

    keys = (("← →", Reason("workshop/workshop.keys.step")),)

    def __init__(
        self, app: Manager, faces: Sequence[Picture], now: Framing, done: Callable[[Framing], None]
    ) -> None:
        super().__init__(app)
        self._faces = faces[:: max(1, len(faces) // _SAMPLES)][:_SAMPLES]
        self._framing, self._done, self._guesses = now, done, [one.guess for one in faces]

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, Reason("workshop/workshop.frame.title"), *_SIZE)
        now = self._framing
        lines = [*now.report(self._guesses), Reason("workshop/workshop.frame.about")]
        about = " ".join(map(ui.say, lines))
        paragraph(ui, about, cut_bottom(room, 110, 4), layout.SMALL, palette.MIST, align="centre")
        if any(guess.sideways for guess in self._guesses):
            words = Reason("workshop/workshop.frame.stands")
            toggle(ui, "stands", cut_bottom(room, 56, 10), words, now.stands, self._stand)
        trim = Reason("workshop/workshop.frame.bleed") if now.trim is None else f"{now.trim:g} mm"
        controls = (("trim", trim, self._step_trim), ("turn", f"{90 * now.turns}°", self._turn))
        cells = row(cut_bottom(room, 56, 20), len(controls), 60)
        for (name, value, step), cell in zip(controls, cells, strict=True):
            stepper(
                ui,
                name,
                caption(ui, cell, Reason(f"workshop/workshop.frame.{name}"), 230),
                value,
                step,
            )
        for picture, cell in zip(
            self._faces, row(inset(room, 0, 10), len(self._faces)), strict=True
        ):
            width = ui.px(min(cell.width, cell.height / TALL))
            ui.blit(face_of(picture, now, width), cell.center)
        apply = Answer(
            "apply", Reason("workshop/workshop.frame.apply"), partial(self._done, now), "vermilion"
        )
        footer(
            ui, box, [Answer("cancel", Reason("common/ui.cancel"), self.close), self.closing(apply)]
        )

    def _step_trim(self, way: int) -> None:
        """Below 0 comes each picture's own bleed."""
        now = self._framing.trim
        trim = min(MOST_TRIM, (-_TRIM_STEP if now is None else now) + way * _TRIM_STEP)
        self._framing = replace(self._framing, trim=None if trim < 0 else trim)

    def _stand(self, stands: bool) -> None:
        self._framing = replace(self._framing, stands=stands)

    def _turn(self, way: int) -> None:
        self._framing = replace(self._framing, turns=(self._framing.turns + way) % 4)
