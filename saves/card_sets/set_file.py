"""Reading a user's card set, and keeping its pictures where later edits cannot reach them."""

import contextlib
import hashlib
import os
import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from game.reason import FudayaError, Reason
from game.shinsengumi.cards import card_file
from game.shinsengumi.cards.file_fields import CardSetError, folded, unknown
from game.shinsengumi.cards.model import Card, CardSet
from saves.disk import folders, store
from saves.disk.ambiguous_text import settled
from saves.disk.files import MB, FileError, read_bytes, write_atomically
from saves.disk.text import Decoder, Reading

SET_FILE = "set.toml"  # in a folder of the library, and in a shared zip
SUFFIXES = (".toml", ".toml.txt")  # Notepad adds the second ending unasked
SIZE_LIMIT = 1 * MB
PICTURE_LIMIT = 50 * MB


class Source(NamedTuple):
    """A set, with the text that it was read from."""

    cards: CardSet
    text: str
    files: dict[str, str]  # each kept picture's name in the text
    encoding: str = "utf-8"  # of its file, as one of `text.ENCODINGS`


def read(path: Path, notices: list[Reason] | None = None, *, decoder: Decoder = settled) -> Source:
    """Read and check a set.

    With `notices` to tell of trouble, its pictures are copied into the user's folder, for play.
    """
    return with_pictures(decoder(read_bytes(path, SIZE_LIMIT), str(path)), path, notices)


def stored_text(path: Path) -> str | None:
    """Return a library set's text: None if its file is absent or empty, "" if it is not text."""
    with contextlib.suppress(FudayaError):
        return settled(store.read(path, SIZE_LIMIT), str(path)).text or None
    return "" if store.exists(path) else None


def with_pictures(reading: Reading, path: Path, notices: list[Reason] | None) -> Source:
    """Check the file of the set at `path`, whose pictures lie beside or below it."""
    return from_reading(reading, path, lambda name: take_named(path.parent, name, notices))


def from_reading(reading: Reading, path: Path, take: Callable[[str], str]) -> Source:
    """Check the file of the set at `path`. `take` keeps a picture that it names."""
    text, encoding = reading
    with in_file(path):
        card_set = card_file.parse(text)
        taken = {name: _taken(card_set, name, take) for name in card_set.pictures}
    return source_of(card_set, taken, text, encoding)


def source_of(cards: CardSet, taken: dict[str, str], text: str, encoding: str) -> Source:
    """`taken` gives the kept picture for each name in the text."""
    files = {stored: name for name, stored in taken.items()}
    return Source(cards.with_pictures(taken.__getitem__), text, files, encoding)


@contextlib.contextmanager
def in_file(path: Path) -> Iterator[None]:
    """Name the file in any fault that is found."""
    try:
        yield
    except FudayaError as error:
        raise CardSetError(
            Reason("shinsengumi/card_set.in_file", path=path, why=error.reason)
        ) from error


def take_named(folder: Path, name: str, notices: list[Reason] | None) -> str:
    """Like `take_picture`, for one that a set in `folder` names."""
    return take_picture(_find(folder, name), notices)


def take_picture(path: Path, notices: list[Reason] | None) -> str:
    """Check a picture file, keep it as `read` would, and return what a card calls it."""
    return keep_picture(store.read(path, PICTURE_LIMIT), str(path), notices)


def keep_picture(data: bytes, label: str, notices: list[Reason] | None) -> str:
    """Like `take_picture`, for a file's contents. Messages call it `label`."""
    from saves.disk import pictures

    pictures.read(data, label, within=(64, 64))
    name = hashlib.sha256(data).hexdigest()
    if notices is not None and not _holds(_kept(name), name):
        store.write(_kept(name), data, notices)
    return name


def take_again(picture: str, folder: Path, name: str, notices: list[Reason]) -> str:
    """Like `take_picture`, and quick if the file `name` is still the kept `picture`."""
    path = _find(folder, name)
    same = _holds(path, picture) and _holds(_kept(picture), picture)
    return picture if same else take_picture(path, notices)


def commented(guide: str) -> str:
    """Return words as the comments that head a set's file."""
    return "".join(f"# {line}".rstrip() + "\n" for line in guide.splitlines())


def write(path: Path, data: bytes, *, force: bool) -> None:
    """Write a set's file. Only `force` replaces one that may hold somebody's typing."""
    with contextlib.suppress(OSError):  # writing will say what is wrong
        size = path.stat().st_size if path.is_file() else 0
        if size and not force and (size != len(data) or path.read_bytes() != data):
            raise FileError(Reason("shinsengumi/card_set.export.exists", path=path))
    write_atomically(path, data)


def write_with_pictures(
    path: Path, cards: CardSet, encode: Callable[[CardSet], bytes], *, force: bool
) -> None:
    """Write a loaded set, and its pictures to a folder beside it. No other file is replaced."""
    from saves.disk import pictures

    files: dict[str, bytes] = {}

    def named(picture: str) -> str:
        data = store.read(_kept(picture), PICTURE_LIMIT)
        name = f"{path.stem}-pictures/{picture[:10]}{pictures.suffix_of(data)}"
        while os.path.lexists(path.parent / name) and not _holds(path.parent / name, picture):
            name = name.replace(picture[:10], f"{picture[:10]}_")  # it has been painted over
        files[name] = data
        return name

    write(path, encode(cards.with_pictures(cache(named))), force=force)
    for name, data in files.items():
        write_atomically(path.parent / name, data)


def picture(card: Card) -> Path | None:
    """Return the kept picture of a loaded card, if it has one and this computer holds it."""
    return kept(card.picture)


def kept(picture: str) -> Path | None:
    # A record may come from anyone, so its names must not lead out of the folder.
    if re.fullmatch("[0-9a-f]{64}", picture) and store.exists(_kept(picture)):
        return _kept(picture)
    return None


def stays_inside(name: str) -> bool:
    """Tell whether a picture's name leads to the set's own folder, or below it."""
    if "\0" in name or not (parts := _parts(name)):
        return False
    return not ("" in parts or ".." in parts or parts[0].endswith(":"))


def _kept(name: str) -> Path:
    return folders.home() / "card-pictures" / name


def _holds(path: Path, picture: str) -> bool:
    if (data := store.owed(path)) is not None:
        return hashlib.sha256(data).hexdigest() == picture
    with contextlib.suppress(OSError, FudayaError):
        status = path.stat()
        return _digest(path, status.st_mtime_ns, status.st_size) == picture
    return False


@lru_cache(maxsize=4096)
def _digest(path: Path, _modified: int, _size: int) -> str:
    return hashlib.sha256(store.read(path, PICTURE_LIMIT)).hexdigest()


def _taken(cards: CardSet, name: str, take: Callable[[str], str]) -> str:
    try:
        return take(name)
    except FudayaError as error:
        place, field = Reason("shinsengumi/card_set.place.top"), "society.back"
        if card := next((one for one in cards.cards if one.picture == name), None):
            place, field = Reason("shinsengumi/card_set.place.card", card=card.id), "picture"
        reason = Reason("shinsengumi/card_set.field", place=place, field=field, why=error.reason)
        raise CardSetError(reason) from error


def _parts(name: str) -> list[str]:
    return [part for part in re.split(r"[\\/]", name) if part != "."]


def _find(folder: Path, name: str) -> Path:
    """Follow `name` down from `folder` as Windows would: either slash, and any letter case."""
    if not stays_inside(name):
        raise CardSetError(Reason("shinsengumi/card_set.picture.elsewhere", name=name))
    if store.exists(path := folder.joinpath(*_parts(name))):
        return path
    path = folder
    for part in _parts(name):
        try:
            names = sorted(entry.name for entry in path.iterdir())
        except OSError:
            names = []
        alike = [other for other in names if folded(other) == folded(part)]
        if names and not alike:
            raise CardSetError(unknown(part, names, "shinsengumi/card_set.picture.missing"))
        path /= alike[0] if alike and part not in alike else part
    return path


def called(path: Path) -> str:
    """Return what to call a set that has no name: a library's files are all `set.toml`."""
    return path.parent.name if path.name == SET_FILE and path.parent.name else path.name
