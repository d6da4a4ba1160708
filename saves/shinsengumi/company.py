"""Who last played Gyōsatsu Shinsengumi and how, tonight's scores, and everyone's crowns."""

import contextlib
import re
import time
from collections.abc import Callable
from typing import Annotated, Any, Literal

import msgspec

from game import document
from game.reason import FudayaError, Reason, RecordError
from game.shinsengumi.cards.model import SEAT_COUNTS
from game.shinsengumi.rules.length import Length
from game.shinsengumi.rules.setup import CRESTS, Seat
from saves.disk import folders, store
from saves.disk.documents import Document, read_object

VERSION = 2
Mode = Literal["societies", "classic"]
BY_LOT = ""  # in `Company.decks`
NEW_EVENING_AFTER = 6 * 3600  # seconds in which no game has ended
_Count = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


_KEPT = ("kings", "gods", "crowns", "tonight")


class Played(msgspec.Struct):
    """One of an evening's games. People are known by their names."""

    key: str
    winner: str
    points: dict[str, _Count]
    ended: _Count = msgspec.field(default_factory=lambda: int(time.time()))


class Company(msgspec.Struct):
    """What the set-up screen was last given, and the kings."""

    seats: Annotated[list[Seat], msgspec.Meta(max_length=SEAT_COUNTS[-1])] = []
    length: Length = "usual"
    open_hands: bool = False
    cards: str | None = None  # the path of the player's own card set
    kings: list[str] = []
    mode: Mode | None = None  # None until it has been chosen
    decks: list[str] = []  # for each seat: `BY_LOT`, a society's id, or the path of a card set
    party: bool = False
    match: bool = False
    handicap: bool = False  # for the King, in a match
    gods: dict[str, str] = {}  # by a player's name: one of ours by its id, or a typed name
    crowns: dict[str, _Count] = {}  # by name; version 1 did not count them
    tonight: list[Played] = []  # the latest evening's games, oldest first

    @property
    def plays(self) -> Mode:
        """A new company plays Societies. One that has only known Classic stays with it."""
        return self.mode or ("classic" if self.seats else "societies")

    @property
    def own_sets(self) -> list[str]:
        """Return the paths of the card sets that it plays with."""
        return [*filter(None, [self.cards]), *filter(_is_path, self.decks)]

    def crowns_of(self, name: str) -> int:
        return self.crowns.get(name, int(name in self.kings))


class CompanyFile:
    """`company.json`. It is read again before each change, as another window may have won."""

    def __init__(self, notices: list[Reason]) -> None:
        self._stored: dict[str, Any] = {}
        self._file = Document(folders.home() / "shinsengumi" / "company.json", self._parse, notices)

    def load(self) -> Company:
        return self._with_copies(self._file.load() or Company())

    def remember(self, company: Company) -> None:
        """Store what the set-up screen chose. The kings, gods and scores stay as they are."""

        def change(stored: Company | None) -> dict[str, Any]:
            kept = {name: getattr(stored or Company(), name) for name in _KEPT}
            return self._data(msgspec.structs.replace(company, **kept))

        self._file.update(change, "company")

    def worship(self, name: str, god: str) -> None:
        def change(stored: Company | None) -> dict[str, Any]:
            company = stored or Company()
            company.gods[name] = god
            return self._data(company)

        self._file.update(change, ("god", name))

    def score(self, game: Played) -> None:
        """Add a game to tonight's, and crown its winner. The same game counts only once."""

        def change(stored: Company | None) -> dict[str, Any] | None:
            company = stored or Company()
            if any(earlier.key == game.key for earlier in company.tonight):
                return None
            if company.tonight and abs(game.ended - company.tonight[-1].ended) > NEW_EVENING_AFTER:
                company.tonight = []
            company.tonight.append(game)
            company.crowns[game.winner] = self._with_copies(company).crowns_of(game.winner) + 1
            if game.winner not in company.kings:
                company.kings.append(game.winner)
            return self._data(company)

        self._file.update(change, ("score", game.key))

    def _with_copies(self, company: Company) -> Company:
        """Add the kings and gods that only a sync tool's copy of the file knows."""
        for path in store.listed(self._file.path.parent, ".json"):
            if path != self._file.path and path.stem.startswith(self._file.path.stem):
                with contextlib.suppress(FudayaError):  # it may have half arrived
                    _add_honours(company, document.convert(read_object(path), Company))
        return company

    def _parse(self, data: dict[str, Any]) -> Company:
        document.check_version(data, VERSION)
        company = document.convert(data, Company)
        crests = [seat.crest for seat in company.seats]
        if len(set(crests) & set(CRESTS)) < len(crests):
            raise RecordError(Reason("common/document.bad_field", field="crest"))
        self._stored = data
        return _with_paths(company, folders.found)

    def _data(self, company: Company) -> dict[str, Any]:
        portable = _with_paths(company, folders.portable)
        return self._stored | {"version": VERSION} | dict(msgspec.to_builtins(portable))


def _add_honours(company: Company, other: Company) -> None:
    for king in other.kings:
        company.crowns[king] = max(company.crowns_of(king), other.crowns_of(king))
    company.kings += [king for king in other.kings if king not in company.kings]
    company.gods = other.gods | company.gods


def _is_path(deck: str) -> bool:
    return bool(re.search(r"[\\/]", deck))


def _with_paths(company: Company, rewrite: Callable[[str], str]) -> Company:
    decks = [rewrite(deck) if _is_path(deck) else deck for deck in company.decks]
    cards = company.cards and rewrite(company.cards)
    return msgspec.structs.replace(company, cards=cards, decks=decks)
