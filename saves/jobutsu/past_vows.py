"""Vows kept in games that nobody looked at as they ended, such as those of Fudaya 1.0."""

import contextlib
from datetime import date
from pathlib import Path
from typing import NamedTuple

import msgspec

from game import document
from game.jobutsu import vows
from game.jobutsu.record import GAME, from_record
from game.progress import Progress
from game.reason import FudayaError, Reason
from saves.disk import folders
from saves.disk.documents import encode, read_object
from saves.disk.files import FileError, write_atomically
from saves.jobutsu.pilgrimage import Kept, keep_vow
from saves.past_games import queries
from saves.past_games.queries import Filter

_AT_ONCE = 100  # games, so that leaving the map loses little of a long search


class Found(NamedTuple):
    """What one search has to store."""

    kept: dict[str, Kept]
    searched: list[str]  # the files of all the wins looked at so far
    more: bool


class _Searched(msgspec.Struct):
    """In the cache: losing it only repeats the search."""

    games: list[str] = []


def search(progress: Progress) -> Found:
    """Replay the earliest unaided wins that have not been looked at. This stores nothing."""
    searched = _searched()
    wins = queries.find(Filter(GAME, "won"), most=-1, progress=progress).entries
    new = [game for game in reversed(wins) if not (game.assisted or game.name in searched)]
    kept: dict[str, Kept] = {}
    for done, game in enumerate(new[:_AT_ONCE]):
        progress(done, _AT_ONCE)
        searched.add(game.name)
        with contextlib.suppress(FudayaError):  # the list of past games tells of a damaged one
            history = from_record(read_object(game.path))
            day = game.when.date() if game.when else date.today()
            for vow in vows.kept(history, game.result.par):
                kept.setdefault(vow.id, Kept(day, game.deal, history.state.turn))
    return Found(kept, sorted(searched) if new else [], len(new) > _AT_ONCE)


def keep(found: Found, notices: list[Reason]) -> bool:
    """Store what `search` found, and tell whether to search on."""
    stored = [keep_vow(vow, kept, notices) for vow, kept in found.kept.items()]
    if found.searched and all(stored):
        with contextlib.suppress(FileError):
            write_atomically(_file(), encode(_Searched(found.searched)), durable=False)
            return found.more
    return False


def _file() -> Path:
    return folders.cache() / "vows-searched.json"


def _searched() -> set[str]:
    try:
        return set(document.convert(read_object(_file()), _Searched).games)
    except FudayaError:
        return set()
