"""What will not look right on a card that a user has written."""

from assets.cards import composer
from assets.cards.face import Face
from assets.cards.shinsengumi_face import shinsengumi_face
from assets.lettering.glyphs import lacking
from game.reason import LANGUAGES, Reason, Text
from game.shinsengumi.cards.file_fields import shown
from game.shinsengumi.cards.model import CardSet


def text_warnings(face: Face) -> list[tuple[str, Reason]]:
    """Return each fault of a face's text, with where it is: `name` or `rules`."""
    found = []
    for part, text in (("name", face.name), ("rules", face.rules)):
        if reason := lacking(text):
            found.append((part, reason))
        if misfit := composer.misfit(face, text):
            found.append((part, Reason(f"workshop/lettering.{misfit}.{part}")))
    return found


def set_warnings(cards: CardSet) -> list[Reason]:
    """Return the faults of every card's text, each once, naming its card."""
    found: list[Reason] = []
    for card in cards.cards:
        for language in LANGUAGES:
            for _, why in text_warnings(shinsengumi_face(card, language)):
                reason = Reason(
                    "workshop/lettering.on_card", card=Text(*map(shown, card.name)), why=why
                )
                found += [reason] * (reason not in found)
    return found
