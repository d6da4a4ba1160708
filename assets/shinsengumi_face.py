"""A Gyosatsu Shinsengumi card as a `Face` for the composer."""

from pathlib import Path

from assets.art_files import baked
from assets.face import Face
from assets.shinsengumi_text import rules_text
from assets.words import word
from game.reason import Language, Reason
from game.shinsengumi.card_file import built_in
from game.shinsengumi.cards import Card
from saves import card_sets

GAME = "shinsengumi"


def shinsengumi_face(card: Card, language: Language) -> Face:
    return Face(
        game=GAME,
        kind=card.kind,
        picture=card_sets.picture(card) or _own_picture(card),
        name=card.name.of(language),
        label=word(Reason(f"shinsengumi.kind.{card.kind}"), language),
        rules=rules_text(card, language),
        number=card.points if card.kind == "plot" else None,
    )


def _own_picture(card: Card) -> Path:
    """A card with a built-in card's id borrows its picture; any other gets its kind's."""
    painted = any(card.id == other.id for other in built_in().cards)
    return baked(f"{GAME}/pictures/{card.id if painted else '_' + card.kind}")
