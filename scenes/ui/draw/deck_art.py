"""A deck's outfit on the screen, where a card's own face stands in while its image is read."""

from assets.art_files import baked
from assets.cards.face import Face
from assets.cards.pixels import CardArt
from assets.packs.outfit import Outfit
from scenes.ui.draw import card_masters


class DeckArt:
    """Each card is looked up once, so make a new one whenever a scene comes to the front."""

    def __init__(self, outfit: Outfit) -> None:
        card_masters.retry()
        self._outfit = outfit
        self._fronts: dict[tuple[str, Face, int], CardArt] = {}
        self.back: CardArt = outfit.back
        card_masters.replaces(outfit.back, baked(f"{outfit.game}/back"))

    def front(self, card_id: str, own: Face, copy: int = 0) -> CardArt:
        if (key := (card_id, own, copy)) not in self._fronts:
            self._fronts[key] = self._outfit.front(*key)
        if not isinstance(art := self._fronts[key], Face):
            card_masters.replaces(art, own)
        return art
