"""The pictures and words for Jobutsu-kun's cards."""

from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from assets.cards.face import Face, jobutsu_face
from assets.cards.pixels import CardArt
from assets.packs.outfit import Outfit
from assets.packs.store import active_pack
from assets.wording.jobutsu_rules import rule
from game.jobutsu.record import GAME
from game.jobutsu.variant import ORDINARY, Variant
from game.reason import Language, Reason
from scenes.ui.draw.deck_art import DeckArt
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.gallery import Exhibit

_PICTURE = (150, 50, 35)  # of a whole card's image: clear of the numbers at its edges and its foot


@lru_cache(maxsize=256)
def _face(card: str, language: Language, variant: Variant, *, brief: bool) -> Face:
    return replace(jobutsu_face(card, language, variant), brief=brief)


class Faces(DeckArt):
    """Each card's picture, from the art pack in use or our own, with a variant's numbers."""

    def __init__(self, variant: Variant = ORDINARY) -> None:
        super().__init__(Outfit(GAME, active_pack(GAME)))
        self._variant = variant

    def of(self, ui: Canvas, card: str, copy: int = 0) -> CardArt:
        return self._front(ui, card, copy, brief=False)

    def brief(self, ui: Canvas, card: str, copy: int = 0) -> CardArt:
        """Return it with a large name and no rules, for where a caption gives them."""
        return self._front(ui, card, copy, brief=True)

    def exhibit(self, ui: Canvas, card: str, caption: object) -> Exhibit:
        return Exhibit(self.of(ui, card), caption, about(card, self._variant))

    def _front(self, ui: Canvas, card: str, copy: int, *, brief: bool) -> CardArt:
        """A pack's image has the author's numbers on it, so a changed card frames it in ours."""
        own = _face(card, ui.language, self._variant, brief=brief)
        art = self.front(card, own, copy)
        if isinstance(art, Path) and own != _face(card, ui.language, ORDINARY, brief=brief):
            return replace(own, picture=art, crop=_PICTURE)
        return art


def about(card_id: str, variant: Variant = ORDINARY) -> Reason:
    """Name, kind, cost and the whole rule, for where the face is small or the author's."""
    card = variant.cards[card_id]
    return Reason(
        "jobutsu/table.card",
        name=card.name,
        kind=Reason(f"jobutsu/game.kind.{card.kind}"),
        cost=card.cost,
        rules=rule("guide.card", card_id, variant),
    )
