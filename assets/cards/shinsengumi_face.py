"""A Gyosatsu Shinsengumi card as a `Face` for the composer."""

from functools import cache
from pathlib import Path

from assets.art_files import baked
from assets.cards.face import Face
from assets.wording.card_rules import rules_text
from assets.wording.words import word
from game.reason import Language, Reason
from game.shinsengumi.campaign.decks import is_promoted, promoted
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import Card
from saves.card_sets import set_file

GAME = "shinsengumi"


def shinsengumi_face(card: Card, language: Language) -> Face:
    label = Reason(f"shinsengumi/game.kind.{card.kind}")
    if is_leader(card):
        label = Reason("shinsengumi/game.leader", kind=label)
    return Face(
        game=GAME,
        kind=card.kind,
        picture=set_file.picture(card) or _own_picture(card),
        name=card.name.of(language),
        label=word(label, language),
        rules=rules_text(card, language),
        number=card.points if card.kind == "plot" else None,
        crop=card.crop,
        flavour=card.flavour.of(language),
    )


def is_leader(card: Card) -> bool:
    if not (leader := societies.leader_called(card.id)):
        return False
    return card.key == (promoted(leader) if is_promoted(card) else leader).key


def picture_name(card_id: str) -> str:
    """As a troop, an officer has the picture of his Shinsengumi card."""
    return card_id.removeprefix("officer_")


def _own_picture(card: Card) -> Path:
    """A card with a built-in card's id borrows its picture; any other gets its kind's."""
    name = picture_name(card.id)
    return baked(f"{GAME}/pictures/{name if name in _painted() else f'_{card.kind}'}")


@cache
def _painted() -> frozenset[str]:
    return frozenset(path.stem for path in baked(f"{GAME}/pictures/_").parent.glob("[!_]*.webp"))
