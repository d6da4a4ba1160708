"""Who last played Gyosatsu Shinsengumi and how, and every name that has been crowned."""

from typing import Annotated, Any, Literal

import msgspec

from game import document
from game.reason import Reason, RecordError
from game.shinsengumi.cards import SEAT_COUNTS
from game.shinsengumi.setup import CRESTS, Seat
from saves import folders
from saves.documents import Document

VERSION = 1
Length = Literal["short", "usual", "long"]


class Company(msgspec.Struct):
    seats: Annotated[list[Seat], msgspec.Meta(max_length=SEAT_COUNTS[-1])] = []
    length: Length = "usual"
    open_hands: bool = False
    cards: str | None = None  # the path of the player's own card set
    kings: list[str] = []


class CompanyFile:
    """`company.json`. It is read again before each change, as another window may have won."""

    def __init__(self, notices: list[Reason]) -> None:
        self._stored: dict[str, Any] = {}
        self._file = Document(folders.home() / "shinsengumi" / "company.json", self._parse, notices)

    def load(self) -> Company:
        return self._file.load() or Company()

    def remember(self, company: Company) -> None:
        self._save(msgspec.structs.replace(company, kings=self.load().kings))

    def crown(self, name: str) -> None:
        company = self.load()
        if name not in company.kings:
            company.kings.append(name)
            self._save(company)

    def _parse(self, data: dict[str, Any]) -> Company:
        document.check_version(data, VERSION)
        company = document.convert(data, Company)
        crests = [seat.crest for seat in company.seats]
        if len(set(crests) & set(CRESTS)) < len(crests):
            raise RecordError(Reason("record.bad_field", field="crest"))
        self._stored = data
        return company

    def _save(self, company: Company) -> None:
        self._file.save(self._stored | {"version": VERSION} | msgspec.to_builtins(company))
