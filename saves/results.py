"""Every result of Jōbutsu-kun at once, for scripts. Screens ask `saves.past_games` instead."""

import contextlib
import sqlite3
from typing import Annotated, Literal

import msgspec

from game.jobutsu.record import GAME
from saves.past_games import entries, index
from saves.past_games.database import using

_Turns = Annotated[int, msgspec.Meta(ge=0, le=10_000)]


class Outcome(msgspec.Struct, gc=False):
    """How a game ended."""

    status: Literal["won", "lost", "abandoned"]
    turns: _Turns
    par: _Turns | None = None


class Result(msgspec.Struct, gc=False):
    """The few keys of a finished record that statistics need."""

    finished: str
    result: Outcome
    deal: int = 1
    toll: Literal[2, 3] = 2
    assisted: bool = False
    guided: bool = False
    daily: str | None = None


def read() -> dict[str, Result | None]:
    """Return each finished game by its file's name. A file that cannot be read gives None."""

    def everything(database: sqlite3.Connection) -> dict[str, Result | None]:
        index.refresh(database, GAME, thorough=True)
        rows = database.execute("SELECT name, entry FROM games WHERE game = ?", (GAME,))
        return {name: _result(entry) for name, entry in rows}

    return using(everything)


def _result(entry: bytes | None) -> Result | None:
    if entry:
        with contextlib.suppress(msgspec.ValidationError):
            result = msgspec.json.decode(entry, type=Result)
            result.result.turns = entries.parse(entry).stored_turns
            return result
    return None
