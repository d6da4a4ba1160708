"""While free text is carried out, a card on the table is dragged to its place, or clicked."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.rules import by_hand
from game.shinsengumi.rules.by_hand import Movable
from game.shinsengumi.rules.state import Place, owner_of
from scenes.manager import Manager
from scenes.shinsengumi.faces import kind_name
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.asking.decision import Decision
from scenes.shinsengumi.table.asking.free_text import POT, Mover
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import BODY, inset
from scenes.ui.draw.panels import halo, panel
from scenes.ui.draw.shapes import polyline
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.widgets.dialog import Answer, Menu

_Way = tuple[str, Place]
_CARRIED = 110  # the width of a card that is being dragged


class Carrying:
    """It gives the spots that the table has drawn something else to do, for one frame."""

    def __init__(self, app: Manager, ctx: DrawContext, decision: Decision) -> None:
        self._app, self._ctx, self._decision = app, ctx, decision
        self._cards = {f"card:{one.id}": one for one in by_hand.movable(ctx.view)}

    def draw(self, spots: Sequence[Spot]) -> None:
        ui, decision = self._ctx.ui, self._decision
        for spot in spots:
            kind, _, number = spot.id.partition(":")
            if one := self._cards.get(spot.id):
                spot.action = partial(self._ask, one, by_hand.destinations(decision.view, one))
                spot.drop, spot.focusable = partial(self._drop, one), True
            elif kind == "seat" and decision.view.combat:  # which has the table's room
                spot.action = partial(self._look_through, int(number))
            elif kind == "seat":
                spot.action = partial(setattr, decision, "laid_out", int(number))
            elif kind == "pot" and decision.view.pot:
                spot.action = partial(self._look_through, POT)
        look = partial(self._look_through, decision.laid_out)
        if ui.add(Spot("discards", layout.DISCARDS, look)):
            halo(ui, layout.DISCARDS, spread=14)
        panel(ui, layout.DISCARDS, "indigo")
        words = Reason("shinsengumi/by_hand.zone.discard")
        paragraph(ui, words, inset(layout.DISCARDS, 12), BODY, align="centre", middle=True)
        if carried := self._cards.get(ui.dragged):
            self._draw_carried(carried)

    def _draw_carried(self, one: Movable) -> None:
        ctx, ui = self._ctx, self._ctx.ui
        for box, _ in self._targets(one):
            under = box.collidepoint(ui.pointer)
            _outline(ui, box, palette.VERMILION if under else palette.PALE_GOLD)
        art = ctx.faces.front(ui, one.card) if one.card else ctx.faces.back(owner_of(one.id))
        card(ui, art, Pose(*ui.pointer, _CARRIED), "lit")

    def _targets(self, one: Movable) -> list[tuple[FRect, _Way]]:
        ctx, found = self._ctx, []
        for way in by_hand.destinations(ctx.view, one):
            zone, seat = way[1]
            boxes = [layout.DISCARDS] if zone == "discard" else []
            if zone in ("field", "hand", "scored"):
                boxes.append(ctx.plaque(seat))
            if zone == "pot" and not ctx.view.combat:
                boxes.append(layout.POT)
            found += [(box, way) for box in boxes]
        return found

    def _drop(self, one: Movable, point: Point) -> None:
        ways = [way for box, way in self._targets(one) if box.collidepoint(point)]
        if len(ways) == 1:
            self._decision.play(ways[0][0])
        elif ways:
            self._ask(one, ways)

    def _ask(self, one: Movable, ways: list[_Way]) -> None:
        answers = [
            Answer(
                f"to:{zone}:{seat}",
                Reason(f"shinsengumi/by_hand.to.{zone}", name=self._ctx.names[seat]),
                partial(self._decision.play, move),
            )
            for move, (zone, seat) in ways
        ]
        name = one.card.name if one.card else kind_name(one.kind)
        self._app.push(Menu(self._app, name, answers))

    def _look_through(self, holder: int) -> None:
        ctx = self._ctx
        self._app.push(Mover(self._app, self._decision, ctx.names, ctx.faces, holder))


def _outline(ui: Canvas, box: FRect, colour: str) -> None:
    corners = [box.topleft, box.topright, box.bottomright, box.bottomleft, box.topleft]
    polyline(ui, corners, colour, 5)
