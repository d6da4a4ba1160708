"""Which picture a card shows: the active art pack's, or else our own."""

from pathlib import Path

from assets.art_files import baked
from assets.cards.face import Face
from assets.cards.pixels import CardArt
from assets.packs.store import active_pack
from scenes.ui.draw import card_masters


class DeckArt:
    """The pack is looked up once, so make a new one whenever a scene comes to the front."""

    def __init__(self, game: str) -> None:
        card_masters.retry()
        self._pack = active_pack(game)
        self._images: dict[tuple[str, int], Path | None] = {}
        self.back: CardArt = (self._pack and self._pack.back) or baked(f"{game}/back")
        if self._pack and self._pack.back:
            card_masters.replaces(self._pack.back, baked(f"{game}/back"))

    def front(self, card_id: str, own: Face, copy: int = 0) -> CardArt:
        """Return `own` unless the pack has the card. A pack's image may lack cost and rules."""
        if self._pack and (card_id, copy) not in self._images:
            self._images[card_id, copy] = self._pack.image(card_id, copy)
        if image := self._images.get((card_id, copy)):
            card_masters.replaces(image, own)
        return image or own
