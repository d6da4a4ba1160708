"""The player's deck as the road has changed it."""

from game.reason import Reason
from game.shinsengumi.cards.model import Card, CardSet
from scenes.manager import Manager
from scenes.shinsengumi.faces import Faces
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, cut_top
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Dialog, footer
from scenes.ui.widgets.gallery import Gallery


class DeckView(Dialog):
    """The opening field comes first, then the plots and treasures, and then the rest."""

    def __init__(self, app: Manager, deck: CardSet) -> None:
        super().__init__(app)
        self._deck, self._faces, self._gallery = deck, Faces(), Gallery(8)
        self._cards = sorted(deck.cards, key=self._rank)

    def draw(self, ui: Canvas) -> None:
        deck, hand = self._deck, dict(self._deck.opening_hand)
        box, room = self.frame(ui, deck.name, 1860, 1050, light=True)
        facts = Reason(
            "shinsengumi/kyoto.deck.facts",
            n=deck.size,
            troops=len(deck.opening_field),
            plots=hand["plot"],
            treasures=hand["treasure"],
        )
        text(ui, facts, cut_top(room, 44, 8), BODY, palette.MIST)
        exhibits = [self._faces.exhibit(ui, one, self._caption(one)) for one in self._cards]
        self._gallery.draw(ui, room, exhibits)
        footer(ui, box, [self.close_button()], "close")

    def _rank(self, card: Card) -> tuple[bool, ...]:
        off_field = card.id not in self._deck.opening_field
        return card.id != self._deck.leader, off_field, card.kind != "plot", card.kind != "treasure"

    def _caption(self, card: Card) -> object:
        if n := self._deck.opening_field.count(card.id):
            return Reason("shinsengumi/kyoto.deck.on_field", copies=card.copies, n=n)
        return f"×{card.copies}"
