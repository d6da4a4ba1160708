"""Which games of Shinsengumi were one person's against computers, read without replaying them."""

import contextlib
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Any

import msgspec

from game.reason import FudayaError
from saves.games.marks import DAILY, ORDINARY

RIVALS = ("easy", "normal", "hard")
MIXED = "mixed"  # rivals who were not all of one of those levels
OWN_SET = "custom"


class Solo(msgspec.Struct, gc=False):
    """The table that one person sat down at."""

    society: str  # its id, `classic` or `OWN_SET`
    rivals: str  # one of `RIVALS`, or `MIXED`
    eased: bool  # a seat changed hands, or party rules gave the person points that no rival gets


class _Seat(msgspec.Struct, gc=False):
    """A seat as the game began."""

    level: str | None = None


class _Table(msgspec.Struct, gc=False):
    """The keys that say who played, and with what."""

    mode: str = ORDINARY
    seats: list[_Seat] = []
    cards: msgspec.Raw = msgspec.Raw(b"{}")
    decks: Annotated[list[msgspec.Raw], msgspec.Meta(max_length=6)] = []
    party: bool = False
    moves: list[str] = []


_parse = msgspec.json.Decoder(_Table).decode


def solo_of(record: str) -> Solo | None:
    """Return None for a game of several people, or of none, or in a mode that is not counted."""
    table = _parse(record)
    levels = [seat.level for seat in table.seats]
    if table.mode not in (ORDINARY, DAILY) or levels.count(None) != 1 or len(levels) < 2:
        return None
    seat, rivals = levels.index(None), set(levels) - {None}
    own = bytes(table.decks[seat]) if seat < len(table.decks) else b"null"
    society = _society(bytes(table.cards) if own == b"null" else own)
    level = next((level for level in RIVALS if rivals == {level}), MIXED)
    renames = tuple(f"seat {at} {level or 'person'} " for at, level in enumerate(levels))
    moves = table.moves if '"seat ' in record else ()  # which spares looking through most games
    changed = any(move.startswith("seat ") and not move.startswith(renames) for move in moves)
    return Solo(society, level, changed or table.party)


@lru_cache(maxsize=32)
def _society(deck: bytes) -> str:
    """A society's cards, and Classic's flavour, may differ from one release to the next."""
    from game.shinsengumi.cards import card_file, societies
    from game.shinsengumi.cards.model import NO_WORDS, CardSet

    def plain(cards: CardSet) -> CardSet:
        return replace(cards, cards=tuple(replace(one, flavour=NO_WORDS) for one in cards.cards))

    with contextlib.suppress(FudayaError, msgspec.ValidationError):
        cards = card_file.from_data(msgspec.json.decode(deck, type=dict[str, Any]))
        if cards.id in societies.IDS:
            return cards.id
        if plain(cards) == plain(card_file.built_in()):
            return societies.CLASSIC
    return OWN_SET
