"""Either game's cards, as far as art packs and printing care."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from assets.cards.face import Face, jobutsu_face
from assets.cards.shinsengumi_face import shinsengumi_face
from game import GAMES
from game.jobutsu.cards import CARDS
from game.reason import FudayaError, Language, Reason, Text
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import CardSet

BACK = "BACK"  # stands for the back wherever a card's id could; ids have no capitals


@dataclass(frozen=True)
class DeckCard:
    """One kind of card, and how many the deck has."""

    id: str
    name: Text
    copies: int
    face: Callable[[Language], Face]

    def about(self, language: Language) -> Reason:
        """Say what Fudaya's own face says, since an imported one may not."""
        face = self.face(language)
        rules = face.rules
        if face.game == "jobutsu":  # its line ends only suit the card's narrow panel
            rules = rules.replace("\n", "" if language == "ja" else " ")
        number = Reason(f"workshop/printing.number.{face.game}", n=face.number)
        key = "workshop/packs.about" if face.number is None else "workshop/packs.about_number"
        return Reason(key, name=face.name, kind=face.label, number=number, rules=rules)


@dataclass(frozen=True)
class Deck:
    """A game's cards in their printed order."""

    game: str
    cards: tuple[DeckCard, ...]
    card_set: CardSet | None = None  # what a Gyosatsu Shinsengumi deck was made from

    @property
    def one_each(self) -> bool:
        """Tell whether every player has a deck of their own."""
        return self.game == "shinsengumi"

    @cached_property
    def is_own(self) -> bool:
        """Tell whether it is a player's card set."""
        return bool(self.card_set and not societies.is_built_in(self.card_set))

    @property
    def name(self) -> Text | Reason:
        """Return what tells the deck from its game's others."""
        if self.card_set and self.card_set.name.ja:
            return self.card_set.name
        return Reason(
            "workshop/packs.classic"
            if self.card_set in (None, built_in())
            else "workshop/packs.own_set"
        )

    def places(self) -> list[tuple[str, Text | Reason]]:
        """Return the id and name of all that a picture can be paired with."""
        return [
            *((card.id, card.name) for card in self.cards),
            (BACK, Reason("workshop/packs.back")),
        ]

    def copies(self, card_id: str) -> int:
        return next((card.copies for card in self.cards if card.id == card_id), 1)


def load_deck(game: str, card_set: CardSet | None = None) -> Deck:
    if game not in GAMES:
        raise FudayaError(Reason("workshop/packs.unknown_game", name=game, games=GAMES))
    if game == "jobutsu":
        cards = [(c.id, c.name, c.copies, partial(jobutsu_face, c.id)) for c in CARDS.values()]
        return Deck(game, tuple(DeckCard(*card) for card in cards))
    card_set = card_set or built_in()
    cards = [(c.id, c.name, c.copies, partial(shinsengumi_face, c)) for c in card_set.cards]
    return Deck(game, tuple(DeckCard(*card) for card in cards), card_set)
