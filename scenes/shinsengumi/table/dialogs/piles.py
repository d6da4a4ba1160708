"""A close look at everything that one seat has, and at the pot."""

from functools import partial

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules.state import Held, Piece, View, Zone, owner_of
from scenes.manager import Manager
from scenes.shinsengumi.faces import Faces, kind_name
from scenes.ui.draw import palette
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import choice
from scenes.ui.widgets.dialog import Dialog, footer
from scenes.ui.widgets.gallery import Exhibit, Gallery

_ZONES: tuple[Zone, ...] = ("field", "hand", "discard", "scored", "pot")


class Piles(Dialog):
    """One tab for each pile."""

    def __init__(
        self, app: Manager, view: View, name: Wordable, faces: Faces, seat: int, zone: Zone
    ) -> None:
        super().__init__(app)
        self._view, self._name, self._faces, self._seat = view, name, faces, seat
        self._turn_to(zone)

    def draw(self, ui: Canvas) -> None:
        title = Reason("shinsengumi/table.piles.pot_title") if self._zone == "pot" else self._name
        box, room = self.frame(ui, title, 1760, 1000, light=True)
        tabs = [
            (zone, Reason(f"shinsengumi/table.piles.{zone}", n=len(self._pile(zone))))
            for zone in _ZONES
        ]
        choice(ui, "pile", FRect(room.topleft, (room.width, 58)), tabs, self._zone, self._turn_to)
        room = FRect(room.left, room.top + 80, room.width, room.height - 70)
        if pile := self._pile(self._zone):
            self._gallery.draw(ui, room, list(map(partial(self._exhibit, ui), pile)))
        else:
            paragraph(
                ui,
                Reason("shinsengumi/table.piles.empty"),
                room,
                30,
                palette.ASH,
                align="centre",
                middle=True,
            )
        footer(ui, box, [self.close_button()], "close")

    def _turn_to(self, zone: Zone) -> None:
        self._zone, self._gallery = zone, Gallery()

    def _pile(self, zone: Zone) -> tuple[Piece | Held, ...]:
        if zone == "pot":
            return self._view.pot
        if zone == "hand":
            return self._view.hand(self._seat)
        return tuple(getattr(self._view.societies[self._seat], zone))

    def _exhibit(self, ui: Canvas, shown: Piece | Held) -> Exhibit:
        if shown.card:
            return self._faces.exhibit(ui, shown.card, kind_name(shown.card.kind))
        assert isinstance(shown, Held)
        return Exhibit(
            self._faces.back(owner_of(shown.id)),
            kind_name(shown.kind),
            Reason("shinsengumi/table.piles.secret"),
        )
