"""Pictures of a set's cards, and what their kinds are called."""

from assets.cards.pixels import CardArt
from assets.cards.shinsengumi_face import GAME, is_leader, shinsengumi_face
from assets.wording.card_rules import rules_text
from game.reason import Language, Reason
from game.shinsengumi.campaign.decks import is_promoted
from game.shinsengumi.cards.model import Card, Kind
from scenes.ui.draw.deck_art import DeckArt
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.gallery import Exhibit


class Faces:
    """The fronts and the back, from the art in use."""

    def __init__(self) -> None:
        self._art = DeckArt(GAME)
        self.back = self._art.back
        self._fronts: dict[tuple[str, Language], CardArt] = {}

    def front(self, ui: Canvas, shown: Card) -> CardArt:
        key = (shown.key, ui.language)
        if key not in self._fronts:
            own = shinsengumi_face(shown, ui.language)
            # A pack's image would show a promoted card's old numbers.
            self._fronts[key] = own if is_promoted(shown) else self._art.front(shown.id, own)
        return self._fronts[key]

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
