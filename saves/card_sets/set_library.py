"""The player's own card sets: a folder each, under `card-sets` in the user's folder."""

import contextlib
import os
import shutil
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.reason import FudayaError, Reason, Text
from game.shinsengumi.cards import card_file, editing, societies
from game.shinsengumi.cards.model import CardSet
from saves.card_sets import draft_file, set_file
from saves.card_sets.draft import Draft
from saves.card_sets.draft_file import DRAFT_FILE
from saves.card_sets.set_file import SET_FILE, Source
from saves.disk import documents, file_names, folders, locks, recency, store
from saves.disk.ambiguous_text import AmbiguousError
from saves.disk.files import FileError, patiently, why, write_atomically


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


def folder_of(path: Path) -> Path | None:
    """Return the library's folder of the set whose TOML this is, by whichever way it is reached."""
    place = Path(os.path.realpath(path.parent))
    ours = folder() / place.name
    return ours if path.name == SET_FILE and place == Path(os.path.realpath(ours)) else None


def entries(notices: list[Reason]) -> list[LibrarySet]:
    """Return every set, the latest edited first. It reads them all, so use a worker."""
    for set_folder in store.listed(folder()):
        _settle_copies(set_folder, notices)
    # A set whose draft has been set aside is still listed, to be explained, looked into or deleted.
    sets = [
        one
        for one in store.listed(folder())
        if any(path.name.startswith((SET_FILE, DRAFT_FILE)) for path in store.listed(one))
    ]
    return [_entry(one, notices) for one in recency.latest_first(folder(), sets)]


def opened(set_folder: Path, notices: list[Reason]) -> Draft:
    """Open a set to edit it. Work that an edit by hand has displaced becomes a set of its own."""
    _settle_copies(set_folder, notices)
    held = claim(set_folder)
    try:
        draft = Draft(set_folder, notices)
        if draft.trouble:
            notices.append(draft.trouble)
        if draft.displaced:
            name = name_of(_branch(draft.displaced, set_folder, notices))
            notices.append(Reason("shinsengumi/card_set.both_kept.by_hand", name=name))
            draft.keep()
    finally:
        release(held, set_folder, notices)
    return draft


def name_of(draft: Draft) -> Text:
    """A set without a name of its own goes by its folder's."""
    name = editing.both(draft.cards.name)
    return name if name.ja else Text(draft.folder.name, draft.folder.name)


def named(cards: CardSet, name: Text) -> CardSet:
    """Name a set. A copy of a built-in society gives up its id, and so is never taken for it."""
    return replace(cards, name=name, id="" if cards.id in societies.IDS else cards.id)


def add(start: Source, name: str, notices: list[Reason]) -> Draft:
    """Put a set into a new folder, called after `name`."""
    draft = Draft(_new_folder(name), notices, start)
    draft.write()
    return draft


def copied(set_folder: Path, notices: list[Reason]) -> Draft:
    """Add a copy of a set as it stands, finished or not."""
    return _branch(Draft(set_folder, notices).as_it_stands(), set_folder, notices)


def claim(set_folder: Path) -> locks.Claim:
    """Keep other windows from editing a set. Raise `InUseError` if one is."""
    try:
        return locks.Claim(_lock_name(set_folder))
    except locks.InUseError as error:
        raise locks.InUseError(Reason("shinsengumi/card_set.in_use")) from error


def release(held: locks.Claim, set_folder: Path, notices: list[Reason]) -> None:
    """Let other windows in, once the disk has all that this one did."""
    store.once_saved(set_folder, held.release, notices)


def delete(set_folder: Path) -> None:
    held = claim(set_folder)
    try:
        if os.path.lexists(set_folder):  # a full disk may have taken none of it
            patiently(lambda: shutil.rmtree(set_folder))
        store.forget(set_folder)
    except OSError as error:
        raise FileError(
            Reason("common/files.unwritable", path=set_folder, why=why(error))
        ) from error
    finally:
        held.release()


def _lock_name(set_folder: Path) -> str:
    return f"card-set-{set_folder.name}"


def _new_folder(name: str) -> Path:
    wish = file_names.file_name(name[:60].replace(".", " ")) or "set"
    return file_names.unused(folder() / wish)


def _entry(set_folder: Path, notices: list[Reason]) -> LibrarySet:
    try:
        draft = Draft(set_folder, notices)
    except FudayaError as error:
        unread = LibrarySet(set_folder, Text(set_folder.name, set_folder.name), None, None)
        if isinstance(error, AmbiguousError):
            return unread._replace(ambiguous=True)
        if not store.exists(set_folder / SET_FILE):
            return unread._replace(trouble=Reason("shinsengumi/card_set.lost", path=set_folder))
        return unread._replace(trouble=error.reason)
    playable = None
    with contextlib.suppress(FudayaError):
        playable = draft.source().cards
    return LibrarySet(set_folder, name_of(draft), draft.cards, playable)


def _branch(start: Source, origin: Path, notices: list[Reason]) -> Draft:
    """Add another version of the set in `origin`, numbered to tell the two apart."""
    for picture, name in start.files.items():
        with contextlib.suppress(FudayaError):  # it may be kept already, or arrive later
            set_file.take_again(picture, origin, name, notices)
    place, cards = _new_folder(origin.name), start.cards
    if any(cards.name):
        number = f" ({place.name.rpartition('-')[2]})"
        ja, en = (one[: card_file.MAX_NAME - len(number)] for one in editing.both(cards.name))
        cards = named(cards, Text(ja + number, en + number))
    return add(start._replace(cards=cards), place.name, notices)


def _settle_copies(set_folder: Path, notices: list[Reason]) -> None:
    """Take in a sync tool's copies of the draft, such as `draft (conflicted copy).json`."""
    for copy in store.listed(set_folder, ".json"):
        is_copy = copy.name.startswith("draft") and copy.name != DRAFT_FILE
        if is_copy and not locks.held_here(_lock_name(set_folder)):
            # One that has half arrived, or whose set is being edited, waits for another time.
            with contextlib.suppress(FudayaError):
                held = claim(set_folder)
                try:
                    _settle(copy, notices)
                finally:
                    held.release()


def _settle(copy: Path, notices: list[Reason]) -> None:
    """Of two drafts on one line of work, the later stays. Two lines become two sets."""
    path, theirs = copy.with_name(DRAFT_FILE), draft_file.parse(documents.read_object(copy))
    ours = draft_file.parse(documents.read_object(path)) if store.exists(path) else theirs
    text, stays = set_file.stored_text(copy.with_name(SET_FILE)), ours
    if ours.leads_to(theirs) or theirs.leads_to(ours):
        stays = ours if theirs.leads_to(ours) else theirs
        if ours.knows(text) or theirs.knows(text):  # so that it does not pass for an edit by hand
            stays.text, stays.owed_text = text or stays.text, None
    else:
        if theirs.knows(text) and not ours.knows(text):
            stays, theirs = theirs, ours
        other = _branch(Source(theirs.cards, theirs.text, theirs.files), copy.parent, notices)
        try:
            store.flush(other.folder)
        except FudayaError:
            delete(other.folder)  # the copy still holds it
            raise
        notices.append(Reason("shinsengumi/card_set.both_kept.synced", name=name_of(other)))
    write_atomically(path, documents.encode(draft_file.to_data(stays)))
    store.remove(copy)
