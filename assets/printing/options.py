"""What to print, and how."""

from dataclasses import dataclass
from typing import Literal

from assets.packs.deck import Deck
from assets.packs.store import Pack
from game.reason import Language

Paper = Literal["a4", "letter"]
Backs = Literal["none", "long-edge", "short-edge"]

PAPERS: dict[Paper, tuple[float, float]] = {"a4": (210, 297), "letter": (215.9, 279.4)}
BACKS: tuple[Backs, ...] = ("none", "long-edge", "short-edge")
MOST_PLAYERS = 6
MOST_BLEED = 5
MOST_OFFSET = 10


@dataclass(frozen=True)
class Options:
    deck: Deck
    language: Language
    pack: Pack | None = None
    paper: Paper = "a4"
    players: int = 1
    backs: Backs = "none"
    back_offset: tuple[float, float] = (0, 0)  # mm right and down, as seen from the back
    bleed: float | None = None  # mm round each card; None lets the cards touch and share cuts
    ink_saver: bool = False
    rules: bool = False
    calibrate: bool = False  # the test page, in place of the cards

    @property
    def flip(self) -> Backs:
        """How the printer is to turn the sheet. The test page always has two sides."""
        return "long-edge" if self.calibrate and self.backs == "none" else self.backs
