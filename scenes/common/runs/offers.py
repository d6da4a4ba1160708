"""The two choices of a run: a stage, and one pick in three."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.reason import Reason
from game.runs.run import AnyRun
from scenes.common.bubble import MARGIN, bubble
from scenes.common.runs.look import AnyLook
from scenes.ui.draw.layout import BODY, cut_bottom, cut_left, cut_top, inset, row
from scenes.ui.draw.panels import halo, panel
from scenes.ui.draw.text import paragraph_size
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer, Dialog, footer

_BUTTON, _SPEECH = 64, 1400


class _Offers(Dialog):
    """Some offers side by side. The button of each is `take:<n>`."""

    def __init__(self, look: AnyLook, run: AnyRun, take: Callable[[int], object]) -> None:
        super().__init__(look.app)
        self._look, self._run, self._take = look, run, take

    def _draw_footer(self, ui: Canvas, box: FRect) -> None:
        look = self._look
        kit = Answer("kit", look.kit_name, lambda: self.app.push(look.kit(self._run)))
        footer(ui, box, [Answer("close", Reason("common/runs.map"), self.close), kit])

    def _draw_plaque(self, ui: Canvas, box: FRect, which: int, label: Reason) -> FRect:
        """Return the room above its button."""
        if ui.is_hot(f"take:{which}"):
            halo(ui, box, spread=16)
        panel(ui, box, "indigo")
        room = inset(box, 24, 22)
        take: Action = partial(self._take, which)
        place = around(cut_bottom(room, _BUTTON, 14).center, min(room.width, 400), _BUTTON)
        button(ui, f"take:{which}", place, label, take, "vermilion", committing=True)
        return room


class StageOffers(_Offers):
    """Each stage shows its twist before it is chosen."""

    def draw(self, ui: Canvas) -> None:
        run, look = self._run, self._look
        title = Reason(
            "common/runs.stage.title",
            place=look.stops[run.wins].name,
            n=run.wins + 1,
            of=run.length,
        )
        box, room = self.frame(ui, title, 1800, 1050, light=True)
        look.draw_arrival(ui, run, room)
        for which, cell in enumerate(row(room, len(run.stages), 24)):
            inside = self._draw_plaque(ui, cell, which, Reason("common/runs.stage.take"))
            look.draw_stage(ui, run, which, inside)
        self._draw_footer(ui, box)


class PickOffers(_Offers):
    """Whoever has just been beaten has a word to say."""

    def draw(self, ui: Canvas) -> None:
        run, look = self._run, self._look
        title = Reason("common/runs.pick.title", place=look.stops[run.wins - 1].name)
        box, room = self.frame(ui, title, 1800, 1050, light=True)
        said = look.parting(run.played[-1])
        height = max(76, paragraph_size(ui, said, _SPEECH - 102 - 2 * MARGIN[0], BODY)[1] + 34)
        line = around(cut_top(room, height, 12).center, _SPEECH, height)
        face, beaten = cut_left(line, 84, 18), run.played[-1].stage
        look.draw_speaker(ui, beaten, face.center, 84)
        bubble(ui, said, inset(line, 0, 5), face.midright, BODY)
        for which, cell in enumerate(row(room, len(run.picks), 20)):
            inside = self._draw_plaque(ui, cell, which, Reason("common/runs.pick.take"))
            look.draw_pick(ui, run, which, inside)
        self._draw_footer(ui, box)
