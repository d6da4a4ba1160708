"""What decks are called."""

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import CardSet
from game.shinsengumi.rules.state import Position


def title_of(deck: CardSet, file: str = "") -> Wordable:
    """Return a society's name, or else the name of the deck's `file`."""
    if deck.name.ja or deck.name.en:
        return deck.name
    return file or Reason(
        "shinsengumi/set_up.deck.classic"
        if deck == societies.load(societies.CLASSIC)
        else "shinsengumi/set_up.deck.own"
    )


def sets_in_play(position: Position) -> list[Wordable]:
    """Name the users' own sets and Classic, and then the built-in societies as one."""
    decks = [position.cards_of(seat) for seat in range(len(position.seats))]
    others = [one for one in decks if not _is_a_society(one)]
    titles = list({repr(title): title for title in map(title_of, others)}.values())
    return titles + [Reason("shinsengumi/set_up.deck.societies")] * (len(others) < len(decks))


def _is_a_society(deck: CardSet) -> bool:
    """A stored game's society may have the cards of an earlier release."""
    return deck.id in societies.IDS and deck.name == societies.load(deck.id).name
