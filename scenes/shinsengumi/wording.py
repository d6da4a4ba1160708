"""How players are addressed, and what their decks are called."""

from collections.abc import Collection, Iterable

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import CardSet
from game.shinsengumi.rules.setup import Seat
from game.shinsengumi.rules.state import Position


def king(name: str) -> Reason:
    return Reason("shinsengumi/table.king", name=name)


def titled(name: str, kings: Collection[str]) -> Wordable:
    """Whoever has once won is called King from then on (rule 40)."""
    return king(name) if name in kings else name


def addressed(seats: Iterable[Seat], kings: Collection[str]) -> list[Wordable]:
    return [titled(seat.name, kings) for seat in seats]


def at_the_end(position: Position, kings: Collection[str]) -> list[Wordable]:
    """The winner is King even if that could not be stored."""
    won = [] if position.winner is None else [position.seats[position.winner].name]
    return addressed(position.seats, [*kings, *won])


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
    others = [one for one in decks if one.id not in societies.IDS or one != societies.load(one.id)]
    titles = list({repr(title): title for title in map(title_of, others)}.values())
    return titles + [Reason("shinsengumi/set_up.deck.societies")] * (len(others) < len(decks))
