"""Looking through a pile."""

from collections import Counter

from game.jobutsu.cards import ORDER
from game.jobutsu.state import View, Zone
from game.reason import Reason
from scenes.jobutsu.faces import Faces
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Dialog, footer
from scenes.ui.widgets.gallery import Gallery


class PileDialog(Dialog):
    """A pile's cards as a gallery, without their order."""

    def __init__(self, app: Manager, view: View, zone: Zone) -> None:
        super().__init__(app)
        self._zone = zone
        self._known = view.known if zone == "deck" else ()
        self._cards = view.unseen if zone == "deck" else getattr(view, zone)
        self._faces = Faces(view.variant)
        self._gallery = Gallery()

    def draw(self, ui: Canvas) -> None:
        count = len(self._known) + len(self._cards)
        title = Reason(
            "jobutsu/table.pile", zone=Reason(f"jobutsu/game.zone.{self._zone}"), n=count
        )
        box, room = self.frame(ui, title, 1640, 930, light=True)
        line = room.copy()
        line.height = 50
        text(ui, Reason(f"jobutsu/table.about.{self._zone}"), line, 26, align="left")
        captions = [
            (card, Reason("jobutsu/table.from_top", n=n)) for n, card in enumerate(self._known, 1)
        ]
        counts = Counter(sorted(self._cards, key=ORDER.__getitem__))
        captions += [(card, Reason("jobutsu/table.copies", n=n)) for card, n in counts.items()]
        exhibits = [self._faces.exhibit(ui, card, caption) for card, caption in captions]
        self._gallery.draw(ui, room.inflate(0, -64).move(0, 32), exhibits)
        if not exhibits:
            text(ui, Reason("jobutsu/table.empty"), room, 32, palette.ASH)
        footer(ui, box, [self.close_button()], "close")
