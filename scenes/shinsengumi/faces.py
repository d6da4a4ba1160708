"""Pictures of a set's cards, and what their kinds are called."""

from collections.abc import Sequence
from itertools import chain

from assets.cards.deck import load_deck
from assets.cards.pixels import CardArt
from assets.cards.shinsengumi_face import GAME, is_leader, shinsengumi_face
from assets.packs import belonging
from assets.wording.card_rules import rules_text
from game.reason import Language, Reason
from game.shinsengumi.campaign.decks import is_promoted
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import Card, CardSet, Kind
from game.shinsengumi.rules.setup import Setup
from scenes.ui.draw.deck_art import DeckArt
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.gallery import Exhibit


class Faces:
    """The fronts and backs of the built-in decks and of `decks`, each in the art in use for it."""

    def __init__(self, decks: Sequence[CardSet] = ()) -> None:
        """At a table, `decks` are the seats'."""
        self._decks = decks
        self._arts: dict[CardSet, DeckArt] = {}
        self._others: dict[CardSet, Faces] = {}
        self._fronts: dict[tuple[str, Language], CardArt] = {}

    @classmethod
    def at(cls, setup: Setup) -> "Faces":
        return cls([setup.cards_of(seat) for seat in range(len(setup.seats))])

    def of(self, deck: CardSet) -> "Faces":
        """Return those of one deck, which another on the same screen may have a card of."""
        if deck not in self._others:
            self._others[deck] = Faces([deck])
        return self._others[deck]

    def front(self, ui: Canvas, shown: Card) -> CardArt:
        key = (shown.key, ui.language)
        if key not in self._fronts:
            own = self._fronts[key] = shinsengumi_face(shown, ui.language)
            decks = chain(self._decks, societies.every())
            deck = next((one for one in decks if any(c.key == shown.key for c in one.cards)), None)
            if deck and not is_promoted(shown):  # a pack's image would show the old numbers
                self._fronts[key] = self._art(deck).front(shown.id, own)
        return self._fronts[key]

    def back(self, seat: int = 0) -> CardArt:
        return self._art(self._decks[seat] if self._decks else built_in()).back

    def _art(self, deck: CardSet) -> DeckArt:
        if deck not in self._arts:
            self._arts[deck] = DeckArt(belonging.outfit(load_deck(GAME, deck)))
        return self._arts[deck]

    def exhibit(self, ui: Canvas, shown: Card, caption: object) -> Exhibit:
        parts = (heading(shown), rules_text(shown, ui.language), shown.flavour)
        return Exhibit(self.front(ui, shown), caption, "\n".join(map(ui.say, parts)).strip())


def kind_name(kind: Kind) -> Reason:
    return Reason(f"shinsengumi/game.kind.{kind}")


def heading(shown: Card) -> Reason:
    if shown.kind == "plot":
        return Reason("shinsengumi/table.card.plot", n=shown.points)
    kind = Reason(f"shinsengumi/table.card.{shown.kind}")
    return Reason("shinsengumi/game.leader", kind=kind) if is_leader(shown) else kind
