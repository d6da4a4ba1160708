"""The pictures and words for Jobutsu-kun's cards."""

from dataclasses import replace
from functools import cache

from assets.cards.face import Face, jobutsu_face
from assets.cards.pixels import CardArt
from game.jobutsu.cards import CARDS
from game.jobutsu.record import GAME
from game.reason import Language, Reason
from scenes.ui.draw.deck_art import DeckArt
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.gallery import Exhibit

_face = cache(jobutsu_face)


@cache
def _brief_face(card: str, language: Language) -> Face:
    return replace(_face(card, language), brief=True)


class Faces(DeckArt):
    """Each card's picture, from the art pack in use or our own."""

    def __init__(self) -> None:
        super().__init__(GAME)

    def of(self, ui: Canvas, card: str, copy: int = 0) -> CardArt:
        return self.front(card, _face(card, ui.language), copy)

    def brief(self, ui: Canvas, card: str, copy: int = 0) -> CardArt:
        """Return it with a large name and no rules, for where a caption gives them."""
        return self.front(card, _brief_face(card, ui.language), copy)

    def exhibit(self, ui: Canvas, card: str, caption: object) -> Exhibit:
        return Exhibit(self.of(ui, card), caption, about(card))


def about(card_id: str) -> Reason:
    """Name, kind, cost and the whole rule, for where the face is small or the author's."""
    card = CARDS[card_id]
    return Reason(
        "jobutsu/table.card",
        name=card.name,
        kind=Reason(f"jobutsu/game.kind.{card.kind}"),
        cost=card.cost,
        rules=Reason(f"jobutsu/guide.card.{card_id}"),
    )
