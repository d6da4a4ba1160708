"""What a list says about one finished game, and reading that from its file without replaying it."""

import contextlib
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from game import RUNS
from game.jobutsu.table_help import counted_turn
from game.reason import FudayaError
from game.shuffle import MAX_DEAL
from saves.disk.documents import SIZE_LIMIT
from saves.disk.text import decode
from saves.games.game_folders import finished_folder, finished_name
from saves.past_games.solo import Solo, solo_of

_Count = Annotated[int, msgspec.Meta(ge=0, le=1_000_000)]
_UNREADABLE = (ValueError, msgspec.DecodeError, RecursionError)


class Player(msgspec.Struct, gc=False):
    """A seat of Shinsengumi."""

    name: str
    crest: Annotated[int, msgspec.Meta(ge=1, le=6)] = 1
    level: str | None = None  # None for a person


class Reached(msgspec.Struct, gc=False):
    """How far a run came."""

    start: str
    level: _Count
    wins: _Count


class Ended(msgspec.Struct, gc=False):
    """A record's `result`. Fudaya 1.0 stored no `winner`, `points` or `seats`."""

    status: Literal["won", "lost", "abandoned"]
    turns: _Count
    par: _Count | None = None
    winner: Annotated[int, msgspec.Meta(ge=0)] | None = None
    points: tuple[int, ...] = ()
    seats: tuple[Player, ...] = ()  # as they were at the end
    run: Reached | None = None


class PastGame(msgspec.Struct, gc=False):
    """The few keys of a finished record that lists and statistics need."""

    finished: str
    result: Ended
    deal: Annotated[int, msgspec.Meta(ge=0, le=MAX_DEAL)] = 1
    toll: Literal[2, 3] = 2
    assisted: bool = False
    guided: bool = False
    daily: str | None = None
    seats: Annotated[tuple[Player, ...], msgspec.Meta(max_length=6)] = ()
    game: str = ""
    id: str = ""
    name: str = ""  # of its file
    copy_of: str | None = None  # the name that Fudaya gives this ending, if the file has another
    solo: Solo | None = None

    @property
    def path(self) -> Path:
        return finished_folder(self.game) / self.name

    @property
    def players(self) -> tuple[Player, ...]:
        return self.result.seats or self.seats

    @property
    def winner(self) -> Player | None:
        seat = self.result.winner
        return self.players[seat] if seat is not None and seat < len(self.players) else None

    @property
    def outcome(self) -> str:
        """The status, except that a game that a computer won was `lost` by the people."""
        return "lost" if self.winner and self.winner.level else self.result.status

    @property
    def when(self) -> datetime | None:
        """When it ended, by the clock of the place where it was played."""
        with contextlib.suppress(ValueError, OverflowError, OSError):
            moment = datetime.fromisoformat(self.finished)
            moment.timestamp()
            return moment
        return None


class _Moves(msgspec.Struct, gc=False):
    """A record's moves, which only a lost game or a copy needs read."""

    moves: list[str] = []


parse = msgspec.json.Decoder(PastGame).decode
_parse_moves = msgspec.json.Decoder(_Moves).decode


def read(game: str, name: str, path: str) -> PastGame | None:
    """Return a file's entry, or None if it is damaged. Raise OSError if it cannot be read."""
    with open(path, "rb") as file:  # noqa: PTH123 (a Path apiece is slow)
        size = file.seek(0, 2)
        file.seek(0)
        data = file.read(min(size, SIZE_LIMIT))
    try:
        entry = _entry(decode(data, name), name)
    except (FudayaError, *_UNREADABLE):
        return None
    entry.game, entry.name = game, name
    return entry if (game in RUNS) == bool(entry.result.run) else None


def _entry(record: str, name: str) -> PastGame:
    entry = parse(record)
    if entry.id and name[: -len("-12345678.json")] != entry.id:
        entry.copy_of = f"{finished_name(entry.id, _parse_moves(record).moves)}.json"
    entry.solo = solo_of(record) if entry.seats else None
    result = entry.result
    if result.status == "lost" and result.turns and not result.run:
        begun = _parse_moves(record).moves[-1:] != ["end"]
        result.turns = counted_turn(result.turns, result.status, begun=begun)
    return entry
