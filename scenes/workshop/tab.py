"""What the Workshop asks of each of its tabs."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Protocol

from assets.cards.deck import Deck
from assets.packs.store import Pack
from game.shinsengumi.cards.model import CardSet
from scenes.manager import Manager
from scenes.ui.frame.canvas import Canvas


class Host(Protocol):
    """The Workshop, as its tabs see it."""

    app: Manager
    decks: dict[str, Deck]  # by game
    packs: list[Pack]
    pack: Pack | None  # the one in use

    @property
    def deck(self) -> Deck:
        """The deck of the game that is shown."""

    def reveal(self, game: str, tab: str = "art") -> None:
        """Come to the front, showing one tab for a game."""

    def use(self, pack: Pack | None) -> None:
        """Put a pack on the table."""

    def use_set(self, name: str, cards: CardSet | None) -> None:
        """Have the other tabs work on a player's own Gyōsatsu Shinsengumi set."""

    def refresh(self) -> None:
        """Read the packs again."""


class Tab(ABC):
    """It draws the body, and the foot to the right of the Workshop's own buttons."""

    name: str  # its spot is `tab:<name>`, and its label the message `workshop.tab.<name>`
    follows_deck = True  # it works on `Host.deck`, so the choices of game and card set show

    @abstractmethod
    def draw(self, ui: Canvas) -> None: ...

    def refresh(self) -> None:  # noqa: B027
        """The deck or the packs have changed."""

    def may_leave(self) -> bool:
        """The player has chosen another tab. To refuse, say why and return False."""
        return True

    def stop(self) -> None:  # noqa: B027
        """The Workshop has closed."""

    def dropped(self, paths: list[Path]) -> bool:
        """Take files that were dropped while this tab shows, or leave them to the Workshop."""
        return False
