"""The two choices of a run: a stage, and one pick in three."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from assets.cards.pixels import CardArt
from assets.wording.words import Wordable
from game.reason import Reason
from game.runs.run import AnyRun
from scenes.common.bubble import bubble
from scenes.common.runs.look import AnyLook, Offer
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import BODY, SMALL, cut_bottom, cut_left, cut_right, cut_top, inset, row
from scenes.ui.draw.panels import halo, panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import line_height, paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer, Dialog, footer

_BUTTON = 64


class _Offers(Dialog):
    """Some offers side by side. The button of each is `take:<n>`."""

    def __init__(self, look: AnyLook, run: AnyRun, take: Callable[[int], object]) -> None:
        super().__init__(look.app)
        self._look, self._run, self._take = look, run, take

    def _draw_footer(self, ui: Canvas, box: FRect) -> None:
        look = self._look
        kit = Answer("kit", look.kit_name, lambda: self.app.push(look.kit(self._run.kit)))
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
        for which, cell in enumerate(row(room, len(run.stages), 24)):
            inside = self._draw_plaque(ui, cell, which, Reason("common/runs.stage.take"))
            self._draw_stage(ui, inside, which, look.stage(ui, run, run.stages[which]))
        self._draw_footer(ui, box)

    def _draw_stage(self, ui: Canvas, room: FRect, which: int, offer: Offer) -> None:
        said, facts = cut_top(room, 92, 22), cut_bottom(room, 4 * line_height(ui, SMALL) + 2, 8)
        bar(ui, cut_bottom(room, 1.5, 12), palette.GOLD)
        width = room.height / TALL
        pose = Pose(*cut_left(room, width, 24).center, width)
        _draw_card(ui, f"card:{which}", offer.art, offer.tip, pose)
        bubble(ui, offer.speech, said, (pose.x, said.bottom + 20), BODY)
        text(ui, offer.title, cut_top(room, 54, 6), 36, palette.PALE_GOLD, "black", "left")
        paragraph(ui, offer.about, room, 28, palette.SHELL)
        paragraph(ui, offer.facts, facts, SMALL, palette.MIST, middle=True)


class PickOffers(_Offers):
    """Whoever has just been beaten has a word to say."""

    def draw(self, ui: Canvas) -> None:
        run, look = self._run, self._look
        title = Reason("common/runs.pick.title", place=look.stops[run.wins - 1].name)
        box, room = self.frame(ui, title, 1800, 1050, light=True)
        line = around(cut_top(room, 76, 12).center, 1400, 76)
        face, beaten = cut_left(line, 84, 18), run.played[-1].stage
        look.draw_face(ui, beaten, face.center, 84)
        bubble(ui, look.parting(run.played[-1]), inset(line, 0, 5), face.midright, BODY)
        for which, cell in enumerate(row(room, len(run.picks), 20)):
            offer = look.pick(ui, run.picks[which])
            inside = self._draw_plaque(ui, cell, which, Reason("common/runs.pick.take"))
            text(ui, offer.title, cut_top(inside, 44, 4), 36, palette.PALE_GOLD, "black")
            about = cut_bottom(inside, 150, 6)
            _draw_pick(ui, which, offer, inside)
            ui.add(Spot(f"about:{which}", about, tip=offer.tip, focusable=False))
            paragraph(ui, offer.about, about, BODY, palette.SHELL, align="centre", middle=True)
        self._draw_footer(ui, box)


def _draw_pick(ui: Canvas, which: int, offer: Offer, room: FRect) -> None:
    """In an exchange, what is gained is the larger card."""
    width = room.height / TALL
    if offer.gained:
        _draw_card(
            ui, f"gained:{which}", *offer.gained, Pose(*cut_right(room, width).center, width)
        )
        text(ui, "→", cut_right(room, 48), 36, palette.PALE_GOLD, "black")
    _draw_card(
        ui, f"card:{which}", offer.art, offer.tip, Pose(*room.center, min(width, room.width))
    )


def _draw_card(ui: Canvas, spot: str, art: CardArt, tip: Wordable, pose: Pose) -> None:
    hot = ui.add(Spot(spot, pose.box, tip=tip))
    card(ui, art, pose, "lit" if hot else "plain")
