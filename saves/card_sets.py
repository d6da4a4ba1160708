"""Reading a user's card set, and keeping its pictures where later edits cannot reach them."""

import contextlib
import hashlib
import re
from dataclasses import replace
from pathlib import Path

from game.reason import FudayaError, Reason
from game.shinsengumi import card_file
from game.shinsengumi.cards import Card, CardSet
from game.shinsengumi.entry import CardSetError, folded, unknown
from saves import folders
from saves.files import MB, FileError, read_bytes, read_text, write_atomically

SIZE_LIMIT = 1 * MB
PICTURE_LIMIT = 50 * MB
PICTURE_PIXELS = 64_000_000


def load(path: Path, *, keep: bool = True) -> CardSet:
    """Read and check a set. `keep` copies its pictures into the user's folder, for play."""
    text = read_text(path, SIZE_LIMIT)
    try:
        card_set = card_file.parse(text)
        pictures: dict[str, str] = {"": ""}
        for card in card_set.cards:
            if card.picture not in pictures:
                pictures[card.picture] = _take_picture(card, path.parent, keep)
    except FudayaError as error:
        raise CardSetError(Reason("cardset.in_file", path=path, why=error.reason)) from error
    cards = tuple(replace(card, picture=pictures[card.picture]) for card in card_set.cards)
    return replace(card_set, cards=cards)


def write(path: Path, text: str, *, force: bool) -> None:
    """Write a set's text. Only `force` replaces a file that may hold somebody's typing."""
    data = text.encode()
    with contextlib.suppress(OSError):  # writing will say what is wrong
        size = path.stat().st_size if path.is_file() else 0
        if size and not force and (size != len(data) or path.read_bytes() != data):
            raise FileError(Reason("cardset.export.exists", path=path))
    write_atomically(path, data)


def picture(card: Card) -> Path | None:
    """Return the kept picture of a loaded card, if it has one and this computer holds it."""
    # A record may come from anyone, so its names must not lead out of the folder.
    if re.fullmatch("[0-9a-f]{64}", card.picture) and _kept(card.picture).is_file():
        return _kept(card.picture)
    return None


def _kept(name: str) -> Path:
    return folders.home() / "card-pictures" / name


def _take_picture(card: Card, folder: Path, keep: bool) -> str:
    try:
        path = _find(folder, card.picture)
        data = read_bytes(path, PICTURE_LIMIT)
        _check_picture(data, path)
    except FudayaError as error:
        place = Reason("cardset.place.card", card=card.id)
        reason = Reason("cardset.field", place=place, field="picture", why=error.reason)
        raise CardSetError(reason) from error
    name = hashlib.sha256(data).hexdigest()
    if keep:
        write_atomically(_kept(name), data)
    return name


def _find(folder: Path, name: str) -> Path:
    """Follow `name` down from `folder` as Windows would: either slash, and any letter case."""
    parts = [part for part in re.split(r"[\\/]", name) if part != "."]
    if not parts or "" in parts or ".." in parts or parts[0].endswith(":"):
        raise CardSetError(Reason("cardset.picture.elsewhere", name=name))
    path = folder
    for part in parts:
        try:
            names = sorted(entry.name for entry in path.iterdir())
        except OSError:
            names = []
        alike = [other for other in names if folded(other) == folded(part)]
        if names and not alike:
            raise CardSetError(unknown(part, names, "cardset.picture.missing"))
        path /= alike[0] if alike and part not in alike else part
    return path


def _check_picture(data: bytes, path: Path) -> None:
    from saves import pictures

    pictures.read(data, str(path), within=(64, 64))
