"""The results of Jobutsu-kun's finished games, read quickly through an index in the cache."""

import contextlib
import os
from typing import Annotated, Literal

import msgspec

from game import document
from game.jobutsu.record import GAME
from game.reason import FudayaError
from saves import folders
from saves.documents import SIZE_LIMIT
from saves.files import read_text, write_atomically
from saves.games import finished_folder

_Turns = Annotated[int, msgspec.Meta(ge=0, le=10_000)]


class Outcome(msgspec.Struct, gc=False):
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


_Index = dict[str, tuple[int, Result | None]]  # by file name: when it changed, and what it holds
_decode = msgspec.json.Decoder(Result).decode


def read() -> dict[str, Result | None]:
    """Return each finished game by its file's name. A file that cannot be read gives None."""
    path = folders.cache() / f"{GAME}-results.json"
    known: _Index = {}
    with contextlib.suppress(OSError, ValueError, msgspec.DecodeError):
        known = msgspec.json.decode(path.read_bytes(), type=_Index)
    index: _Index = {}
    with contextlib.suppress(OSError), os.scandir(finished_folder(GAME)) as files:
        for file in files:
            if file.name.endswith(".json"):
                index[file.name] = _entry(file, known.get(file.name))
    if index != known:
        with contextlib.suppress(FudayaError, UnicodeError):  # without it we are only slower
            write_atomically(path, msgspec.json.encode(index), durable=False)
    return {name: result for name, (_, result) in index.items()}


def _entry(
    file: os.DirEntry[str], known: tuple[int, Result | None] | None
) -> tuple[int, Result | None]:
    try:
        status = file.stat()
        if known and known[0] == status.st_mtime_ns:
            return known
        with open(file, "rb", buffering=0) as source:  # noqa: PTH123 (a Path apiece is slow)
            data = source.read(min(status.st_size, SIZE_LIMIT))
    except OSError:
        return 0, None
    with contextlib.suppress(ValueError, msgspec.DecodeError, RecursionError):
        return status.st_mtime_ns, _decode(data)
    with contextlib.suppress(FudayaError):  # perhaps an editor saved it in another encoding
        text = read_text(finished_folder(GAME) / file.name, SIZE_LIMIT)
        return status.st_mtime_ns, document.convert(document.parse_object(text), Result)
    return status.st_mtime_ns, None
