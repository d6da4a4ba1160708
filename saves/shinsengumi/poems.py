"""The book of death poems. Each game's page is a file, so two windows never lose each other's."""

import contextlib
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game import document
from game.reason import FudayaError, Reason
from game.shinsengumi.cards.model import SEAT_COUNTS
from game.shinsengumi.rules.setup import CRESTS
from saves.disk import folders, store
from saves.disk.documents import Document, read_object
from saves.games.marks import ID

VERSION = 1
_Crest = Annotated[int, msgspec.Meta(ge=CRESTS[0], le=CRESTS[-1])]


class Poem(msgspec.Struct):
    """One loser's poem."""

    poet: str
    crest: _Crest
    lines: Annotated[list[str], msgspec.Meta(max_length=3)]
    best: bool = False  # the King has picked it


class Page(msgspec.Struct):
    """The poems of one game, and the king who set their theme."""

    king: str
    crest: _Crest
    theme: str
    poems: Annotated[list[Poem], msgspec.Meta(max_length=SEAT_COUNTS[-1] - 1)]
    day: date = msgspec.field(default_factory=date.today)


class Draft(msgspec.Struct):
    """How far a game's poems have come. Its `Ending` keeps this until all are hung up."""

    theme: str = ""
    begun: bool = False  # the theme is set, and not merely half typed
    poems: Annotated[list[Poem], msgspec.Meta(max_length=SEAT_COUNTS[-1] - 1)] = []  # signed
    lines: Annotated[list[str], msgspec.Meta(max_length=3)] = []  # of the one being written


def draft_of(data: object) -> Draft:
    """Read a stored draft. With none, or a damaged one, the ceremony starts from the crowning."""
    try:
        return msgspec.convert(data, Draft)
    except msgspec.ValidationError:
        return Draft()


def pages() -> list[Path]:
    """Return the pages' files, oldest first: a name begins with its game's id, and so its date.

    A game may have several, as after a sync tool's copy. Those that add nothing are left out.
    """

    def game_of(path: Path) -> str:
        return found[0] if (found := ID.search(path.stem)) else path.stem

    games = groupby(sorted(store.listed(_folder(), ".json"), key=game_of), game_of)
    return [path for _, paths in games for path in _distinct(list(paths))]


def read(path: Path, notices: list[Reason]) -> Page | None:
    return Document(path, _parse, notices).load()


def write(name: str, page: Page, notices: list[Reason]) -> None:
    file = Document(_folder() / f"{name}.json", _parse, notices)
    file.save({"version": VERSION} | msgspec.to_builtins(page))


def _distinct(paths: list[Path]) -> list[Path]:
    read: dict[Path, Page] = {}
    for path in paths if len(paths) > 1 else ():
        with contextlib.suppress(FudayaError):  # turning to it will say what is wrong
            read[path] = _parse(read_object(path))
    for path, page in list(read.items()):
        if any(_holds(other, page) for at, other in read.items() if at != path):
            del read[path]
            paths.remove(path)
    return paths


def _holds(whole: Page, part: Page) -> bool:
    same_heading = (whole.king, whole.theme) == (part.king, part.theme)
    unpicked = [msgspec.structs.replace(poem, best=False) for poem in whole.poems]
    return same_heading and all(poem in whole.poems + unpicked for poem in part.poems)


def _folder() -> Path:
    return folders.home() / "shinsengumi" / "poems"


def _parse(data: dict[str, Any]) -> Page:
    document.check_version(data, VERSION)
    return document.convert(data, Page)
