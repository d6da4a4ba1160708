"""The player's own card sets: a folder each, under `card-sets` in the user's folder."""

import contextlib
import shutil
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.reason import FudayaError, Reason, Text
from game.shinsengumi.cards import editing, societies
from game.shinsengumi.cards.model import CardSet
from saves.card_sets.draft import DRAFT_FILE, Draft
from saves.card_sets.set_file import SET_FILE, Source
from saves.disk import file_names, folders, locks
from saves.disk.ambiguous_text import AmbiguousError
from saves.disk.files import FileError, patiently, why


class LibrarySet(NamedTuple):
    """One set, as it stands."""

    folder: Path
    name: Text
    cards: CardSet | None  # None if it cannot be read
    playable: CardSet | None  # None while it has a fault
    trouble: Reason | None = None
    ambiguous: bool = False  # opening it will ask how its file is to be read


def folder() -> Path:
    return folders.home() / folders.CARD_SETS


def entries() -> list[LibrarySet]:
    """Return every set, the latest edited first. It reads them all, so use a worker."""
    changed: dict[Path, float] = {}
    for name in (SET_FILE, DRAFT_FILE):
        with contextlib.suppress(OSError):
            changed |= {path.parent: path.stat().st_mtime for path in folder().glob(f"*/{name}")}
    return [_entry(one) for one in sorted(changed, key=changed.__getitem__, reverse=True)]


def name_of(draft: Draft) -> Text:
    """A set without a name of its own goes by its folder's."""
    name = editing.both(draft.cards.name)
    return name if name.ja else Text(draft.folder.name, draft.folder.name)


def named(cards: CardSet, name: Text) -> CardSet:
    """Name a set. A copy of a built-in society gives up its id, and so is never taken for it."""
    return replace(cards, name=name, id="" if cards.id in societies.IDS else cards.id)


def add(start: Source, name: str, notices: list[Reason]) -> Draft:
    """Put a set into a new folder, called after `name`."""
    place = file_names.unused(
        folder() / (file_names.file_name(name[:60].replace(".", " ")) or "set")
    )
    draft = Draft(place, notices, start)
    draft.write()
    return draft


def claim(set_folder: Path) -> locks.Claim:
    """Keep other windows from editing a set. Raise `InUseError` if one is."""
    try:
        return locks.Claim(f"card-set-{set_folder.name}")
    except locks.InUseError as error:
        raise locks.InUseError(Reason("shinsengumi/card_set.in_use")) from error


def delete(set_folder: Path) -> None:
    held = claim(set_folder)
    try:
        patiently(lambda: shutil.rmtree(set_folder))
    except OSError as error:
        raise FileError(
            Reason("common/files.unwritable", path=set_folder, why=why(error))
        ) from error
    finally:
        held.release()


def _entry(set_folder: Path) -> LibrarySet:
    try:
        draft = Draft(set_folder, [])
    except FudayaError as error:
        unread = LibrarySet(set_folder, Text(set_folder.name, set_folder.name), None, None)
        if isinstance(error, AmbiguousError):
            return unread._replace(ambiguous=True)
        return unread._replace(trouble=error.reason)
    playable = None
    with contextlib.suppress(FudayaError):
        playable = editing.finished(draft.cards)
    return LibrarySet(set_folder, name_of(draft), draft.cards, playable)
