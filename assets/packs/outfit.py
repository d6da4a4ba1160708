"""The one lookup of what a deck's cards look like, for the table, the editor and the printer."""

from dataclasses import dataclass
from pathlib import Path

from assets.art_files import baked
from assets.cards.face import Face
from assets.packs.store import Pack


@dataclass(frozen=True)
class Outfit:
    """A deck in a pack, or in none. `belonging` makes Gyōsatsu Shinsengumi's."""

    game: str
    pack: Pack | None = None
    worn: frozenset[str] | None = None  # the ids of the cards that the pack is for, unless of all
    own_back: Path | None = None  # a card set's, which comes before the pack's

    def front(self, card_id: str, own: Face, copy: int = 0) -> Face | Path:
        """Return `own` unless the pack has the card. A pack's image may lack cost and rules."""
        if self.pack and (self.worn is None or card_id in self.worn):
            return self.pack.image(card_id, copy) or own
        return own

    @property
    def back(self) -> Path:
        return self.own_back or (self.pack and self.pack.back) or baked(f"{self.game}/back")
