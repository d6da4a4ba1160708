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
    """What the set-up screen was last given, and the kings."""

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
        def change(stored: Company | None) -> dict[str, Any]:
            return self._data(msgspec.structs.replace(company, kings=(stored or Company()).kings))

        self._file.update(change, "company")

    def crown(self, name: str) -> None:
        def change(stored: Company | None) -> dict[str, Any] | None:
            company = stored or Company()
            if name in company.kings:
                return None
            company.kings.append(name)
            return self._data(company)

        self._file.update(change, ("crown", name))

    def _parse(self, data: dict[str, Any]) -> Company:
        document.check_version(data, VERSION)
        company = document.convert(data, Company)
        crests = [seat.crest for seat in company.seats]
        if len(set(crests) & set(CRESTS)) < len(crests):
            raise RecordError(Reason("record.bad_field", field="crest"))
        self._stored = data
        return company

    def _data(self, company: Company) -> dict[str, Any]:
        return self._stored | {"version": VERSION} | dict(msgspec.to_builtins(company))
