"""What a card's face shows, as plain data that the composer draws and caches can key on."""

from dataclasses import dataclass
from pathlib import Path

from assets.art_files import ART, baked
from assets.wording.jobutsu_rules import rule
from assets.wording.words import word
from game.jobutsu.cards import CARDS
from game.jobutsu.variant import ORDINARY, Variant
from game.reason import Language, Reason

NO_PICTURE = ART / "no picture"  # as a `picture`, it leaves bare paper


@dataclass(frozen=True, slots=True)
class Face:
    """One card's picture and words, in one language."""

    game: str
    kind: str  # with `game`, names the frame in `layout.toml`
    picture: Path
    name: str
    label: str  # the kind, in the player's language
    rules: str
    number: int | None = None  # the cost, or a plot's points
    slip: str = ""  # replaces the frame's own slip text
    crop: tuple[int, int, int] = (100, 50, 50)  # the picture's zoom, x and y, in per cent
    brief: bool = False  # on the screen it leaves its rules out, however large it is
    raised: int = 0  # by how much a variant has changed `number`, which an arrow shows
    flavour: str = ""  # under the rules, if they leave room


def jobutsu_face(card_id: str, language: Language, variant: Variant = ORDINARY) -> Face:
    card = variant.cards[card_id]
    return Face(
        game="jobutsu",
        kind=card.kind,
        picture=baked(f"jobutsu/pictures/{card_id}"),
        name=card.name.of(language),
        label=word(Reason(f"jobutsu/game.kind.{card.kind}"), language),
        rules=word(rule("game.rules", card_id, variant), language),
        number=card.cost,
        raised=card.cost - CARDS[card_id].cost,
        slip=card.name.ja.rstrip("123"),
    )
