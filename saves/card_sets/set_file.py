"""Reading a user's card set, and keeping its pictures where later edits cannot reach them."""

import contextlib
import hashlib
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.reason import FudayaError, Reason
from game.shinsengumi.cards import card_file
from game.shinsengumi.cards.file_fields import CardSetError, folded, unknown
from game.shinsengumi.cards.model import Card, CardSet
from saves.disk import folders
from saves.disk.ambiguous_text import settled
from saves.disk.files import MB, FileError, read_bytes, require_ordinary, write_atomically
from saves.disk.text import Decoder, Reading

SET_FILE = "set.toml"  # in a folder of the library, and in a shared zip
SUFFIXES = (".toml", ".toml.txt")  # Notepad adds the second ending unasked
SIZE_LIMIT = 1 * MB
PICTURE_LIMIT = 50 * MB
PICTURE_PIXELS = 64_000_000
_unkept: dict[str, Path] = {}  # where pictures lie that the user's folder would not take


class Source(NamedTuple):
    """A set, with the text that it was read from."""

    cards: CardSet
    text: str
    files: dict[str, str]  # each kept picture's name in the text
    encoding: str = "utf-8"  # of its file, as one of `text.ENCODINGS`


def read(path: Path, *, keep: bool = True, decoder: Decoder = settled) -> Source:
    """Read and check a set. `keep` copies its pictures into the user's folder, for play."""

    def take(name: str) -> str:
        return take_picture(_find(path.parent, name), keep=keep)

    return from_reading(decoder(read_bytes(path, SIZE_LIMIT), str(path)), path, take)


def from_reading(reading: Reading, path: Path, take: Callable[[str], str]) -> Source:
    """Check the file of the set at `path`. `take` keeps a picture that it names."""
    text, encoding = reading
    try:
        card_set = card_file.parse(text)
        kept: dict[str, str] = {"": ""}
        for card in card_set.cards:
            if card.picture not in kept:
                kept[card.picture] = _taken(card, take)
    except FudayaError as error:
        raise CardSetError(
            Reason("shinsengumi/card_set.in_file", path=path, why=error.reason)
        ) from error
    cards = tuple(replace(card, picture=kept[card.picture]) for card in card_set.cards)
    files = {stored: name for name, stored in kept.items() if name}
    return Source(replace(card_set, cards=cards), text, files, encoding)


def take_picture(path: Path, *, keep: bool = True) -> str:
    """Check and keep a picture file, and return what a card's `picture` calls it."""
    name = keep_picture(read_bytes(path, PICTURE_LIMIT), str(path), keep=keep)
    if keep and not _kept(name).is_file():
        _unkept[name] = path
    return name


def keep_picture(data: bytes, label: str, *, keep: bool = True) -> str:
    """Like `take_picture`, for a file's contents. Messages call it `label`."""
    from saves.disk import pictures

    pictures.read(data, label, within=(64, 64))
    name = hashlib.sha256(data).hexdigest()
    if keep and not _kept(name).is_file():
        with contextlib.suppress(FileError):  # the set still plays, and saving will warn
            write_atomically(_kept(name), data)
    return name


def commented(guide: str) -> str:
    """Return words as the comments that head a set's file."""
    return "".join(f"# {line}".rstrip() + "\n" for line in guide.splitlines())


def write(path: Path, text: str, *, force: bool) -> None:
    """Write a set's text. Only `force` replaces a file that may hold somebody's typing."""
    data = text.encode()
    with contextlib.suppress(OSError):  # writing will say what is wrong
        size = path.stat().st_size if path.is_file() else 0
        if size and not force and (size != len(data) or path.read_bytes() != data):
            raise FileError(Reason("shinsengumi/card_set.export.exists", path=path))
    write_atomically(path, data)


def picture(card: Card) -> Path | None:
    """Return the kept picture of a loaded card, if it has one and this computer holds it."""
    # A record may come from anyone, so its names must not lead out of the folder.
    if re.fullmatch("[0-9a-f]{64}", card.picture) and _kept(card.picture).is_file():
        return _kept(card.picture)
    return _unkept.get(card.picture)


def stays_inside(name: str) -> bool:
    """Tell whether a picture's name leads to the set's own folder, or below it."""
    parts = _parts(name)
    return bool(parts) and not ("" in parts or ".." in parts or parts[0].endswith(":"))


def _kept(name: str) -> Path:
    return folders.home() / "card-pictures" / name


def _taken(card: Card, take: Callable[[str], str]) -> str:
    try:
        return take(card.picture)
    except FudayaError as error:
        place = Reason("shinsengumi/card_set.place.card", card=card.id)
        reason = Reason(
            "shinsengumi/card_set.field", place=place, field="picture", why=error.reason
        )
        raise CardSetError(reason) from error


def _parts(name: str) -> list[str]:
    return [part for part in re.split(r"[\\/]", name) if part != "."]


def _find(folder: Path, name: str) -> Path:
    """Follow `name` down from `folder` as Windows would: either slash, and any letter case."""
    if not stays_inside(name):
        raise CardSetError(Reason("shinsengumi/card_set.picture.elsewhere", name=name))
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
    require_ordinary(path)
    return path
