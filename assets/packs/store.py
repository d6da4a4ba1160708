"""The packs on disk: `packs/GAME/ID/` holds `pack.json` and images named by their contents.

A sync tool's copy of `pack.json` is one more pack in the same folder, unless it adds nothing.
This runs at start-up, so it imports no Pillow.
"""

import contextlib
import hashlib
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain, count
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from assets.packs.framing import AS_GUESSED, NOTHING, Framing, Guess
from game import document
from game.reason import FudayaError, Reason
from game.shinsengumi.cards.file_fields import folded
from saves.disk import folders, locks
from saves.disk import store as disk
from saves.disk.documents import Document, encode, read_object
from saves.disk.files import FileError, patiently, why, write_atomically

VERSION = 2
_CHOICE_VERSION = 1
_MANIFEST = "pack.json"
_CHOICE = "active.json"
_LOCK, _PATIENCE = "packs", 30  # seconds to wait for another import
_STAGE = ".importing-"  # begins the name of a folder in which a pack is being put together
OWN_ART = ("default", "fudaya")

_FileName = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{20}\.[a-z]{3,4}\Z")]


class StoredImage(msgspec.Struct, frozen=True, omit_defaults=True):
    """One stored image."""

    file: _FileName
    name: str  # what the picture was called when it was imported
    original: _FileName | None = None  # what it was made from, if it is trimmed, turned or reduced
    guess: Guess = NOTHING
    source: str = ""  # the digest of the file that it was a page of


class KnownSet(msgspec.Struct):
    """A player's card set, as it was when the pack was made or asked about."""

    name: str
    cards: dict[str, list[str]]  # each id's names
    wears: bool = True


class Manifest(msgspec.Struct, kw_only=True):
    """The contents of `pack.json`."""

    version: int = 1
    game: str
    name: str
    cards: dict[str, list[StoredImage]] = {}
    back: StoredImage | None = None
    spare: list[StoredImage] = []  # pictures that wait to be paired with a card
    framing: Framing = AS_GUESSED
    made_for: Literal["built_in", "set", "unknown"] = "unknown"
    sets: list[KnownSet] = []

    def faces(self) -> list[StoredImage]:
        """Return the paired images, the back among them."""
        fronts = [entry for entries in self.cards.values() for entry in entries]
        return [*fronts, self.back] if self.back else fronts


class _Choice(msgspec.Struct):
    """The contents of `active.json`."""

    pack: str | None = None
    others: list[str] = []  # in use for other card sets


@dataclass(frozen=True)
class Pack:
    """A stored pack."""

    folder: Path
    manifest: Manifest
    name: str  # the manifest's, with a number if another pack has it too
    file: str = _MANIFEST

    @property
    def id(self) -> str:
        return self.folder.name if self.file == _MANIFEST else f"{self.folder.name}/{self.file}"

    @property
    def game(self) -> str:
        return self.manifest.game

    @property
    def back(self) -> Path | None:
        return self.path(self.manifest.back) if self.manifest.back else None

    def image(self, card_id: str, copy: int = 0) -> Path | None:
        """Return the face of a card's copy (from 0). Copies take the card's images in turn."""
        entries = self.manifest.cards.get(card_id)
        return self.path(entries[copy % len(entries)]) if entries else None

    def path(self, entry: StoredImage) -> Path | None:
        """Return where a picture is, unless it has been lost or damaged since the import."""
        return self._whole(entry.file)

    def original(self, entry: StoredImage) -> Path | None:
        return self._whole(entry.original or entry.file)

    def _whole(self, file: str) -> Path | None:
        path = self.folder / file
        try:
            status = path.stat()
            return path if _intact(path, status.st_mtime_ns, status.st_size) else None
        except OSError:
            return None


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


@lru_cache(maxsize=1024)
def _intact(path: Path, _modified: int, _size: int) -> bool:
    return digest(path.read_bytes()) == path.stem


def _packs_folder(game: str) -> Path:
    return folders.home() / "packs" / game


def _load(path: Path) -> Pack | Reason:
    """A damaged manifest is not set aside: it may be half-way through arriving."""
    try:
        data = read_object(path)
        document.check_version(data, VERSION)
        document.check_game(data, path.parent.parent.name)
        manifest = document.convert(data, Manifest)
    except FudayaError as error:
        return Reason("common/files.left_alone", why=error.reason, path=path)
    return Pack(path.parent, manifest, manifest.name, path.name)


def _load_folder(folder: Path) -> list[Pack | Reason]:
    """Return what `pack.json` holds, and then what its copies do."""
    paths = (path for path in disk.listed(folder, ".json") if path.name.startswith("pack"))
    return [_load(path) for path in sorted(paths, key=lambda path: path.name != _MANIFEST)]


def _load_all(game: str) -> list[Pack | Reason]:
    return [one for folder in disk.listed(_packs_folder(game)) for one in _load_folder(folder)]


def _is_within(copy: Pack, pack: Pack) -> bool:
    """Tell whether a manifest has no picture and no pair that another in its folder lacks."""
    theirs, ours = copy.manifest, pack.manifest
    return (
        copy.folder == pack.folder
        and _files(theirs) <= _files(ours)
        and theirs.back in (None, ours.back)
        and all(set(faces) <= set(ours.cards.get(id, ())) for id, faces in theirs.cards.items())
    )


def packs(game: str) -> list[Pack]:
    """Return a game's packs, in order of name."""
    found: list[Pack] = []
    for pack in _load_all(game):
        if isinstance(pack, Pack) and not any(_is_within(pack, other) for other in found):
            found.append(replace(pack, name=free_name(pack.name, found)))
    return sorted(found, key=lambda pack: (pack.name.casefold(), pack.folder))


def free_name(wish: str, others: list[Pack]) -> str:
    taken = {folded(pack.name) for pack in others} | set(OWN_ART)
    names = chain([wish], (f"{wish} {number}" for number in count(2)))
    return next(name for name in names if folded(name) not in taken)


def find(game: str, id: str | None) -> Pack | None:
    """Return a pack as it is stored now."""
    return next((pack for pack in packs(game) if pack.id == id), None)


def troubles(game: str) -> list[Reason]:
    """Tell of the files that are damaged, or come from a later Fudaya."""
    found = [why for why in _load_all(game) if isinstance(why, Reason)]
    _choice(game, found).load()
    return found


def in_use(game: str) -> list[Pack]:
    """Return the packs in use, the latest first. Each card set may have its own."""
    try:
        chosen = _chosen(read_object(_packs_folder(game) / _CHOICE))
    except FudayaError:  # `troubles` tells of it
        return []
    known = {pack.id: pack for pack in packs(game)}
    return [known[id] for id in chosen if id in known]


def active_pack(game: str) -> Pack | None:
    """Return the pack that was last put in use, or None for Fudaya's own art."""
    return next(iter(in_use(game)), None)


def named(game: str, name: str) -> Pack | None:
    """Return the pack that a player means, or None for Fudaya's own art."""
    known = {folded(pack.name): pack for pack in packs(game)}
    if folded(name) not in (*known, *OWN_ART):
        names = [f"'{pack.name}'" for pack in known.values()]
        raise FudayaError(Reason("workshop/packs.unknown", name=name, names=[OWN_ART[0], *names]))
    return known.get(folded(name))


def activate(
    game: str, pack: Pack | None, notices: list[Reason], others: Sequence[Pack] = ()
) -> None:
    file, ids = _choice(game, notices), [one.id for one in others if one != pack]
    file.load()
    file.save({"version": _CHOICE_VERSION, "pack": pack.id if pack else None, "others": ids})


def _choice(game: str, notices: list[Reason]) -> Document[list[str]]:
    return Document(_packs_folder(game) / _CHOICE, _chosen, notices)


def _chosen(data: dict[str, Any]) -> list[str]:
    document.check_version(data, _CHOICE_VERSION)
    choice = document.convert(data, _Choice)
    return [id for id in (choice.pack, *choice.others) if id]


def claim(pack: Pack) -> locks.Claim:
    """Keep other windows from changing a pack. Raise `InUseError` if one is."""
    try:
        return locks.Claim(f"pack-{pack.game}-{pack.folder.name}")
    except locks.InUseError as error:
        raise locks.InUseError(Reason("workshop/packs.in_use", name=pack.name)) from error


def storing() -> contextlib.AbstractContextManager[None]:
    """Keep other windows from storing any pack meanwhile."""
    return locks.holding(_LOCK, _PATIENCE)


def save(manifest: Manifest, files: Mapping[str, bytes], replacing: Pack | None = None) -> Pack:
    """Store a pack whole, or raise and leave things as they were."""
    new = Pack(_packs_folder(manifest.game) / os.urandom(4).hex(), manifest, manifest.name)
    pack = replace(replacing, manifest=manifest, name=manifest.name) if replacing else new
    stage = pack.folder.with_name(_STAGE + new.folder.name)
    lacking = {name: data for name, data in files.items() if not pack.path(StoredImage(name, ""))}
    contents = lacking | {pack.file: encode(manifest)}  # the manifest is last
    with storing(), _explained(pack.folder):
        _clear_stages()  # first, in case they fill the disk
        try:
            for name, data in contents.items():
                write_atomically(stage / name, data)
            if replacing:
                for name in contents:
                    patiently(partial((stage / name).replace, pack.folder / name))
                _clear_after(replacing)
            else:
                patiently(partial(stage.rename, pack.folder))
        finally:
            shutil.rmtree(stage, ignore_errors=True)
    return pack


def remove(pack: Pack) -> None:
    """Delete a pack. If it was in use, Fudaya's own art returns."""
    held = claim(pack)
    try:
        with _explained(pack.folder):
            patiently(lambda: (pack.folder / pack.file).unlink(missing_ok=True))
        _clear_after(pack)
        if not _load_folder(pack.folder):
            shutil.rmtree(pack.folder, ignore_errors=True)
    finally:
        held.release()


def _clear_after(gone: Pack) -> None:
    """Delete what only a replaced or deleted manifest had. Other images may await their own."""
    unused = _files(gone.manifest)
    for other in _load_folder(gone.folder):
        if isinstance(other, Reason):
            unused = set()  # it may list any of them
        elif other.file not in (gone.file, _MANIFEST) and _is_within(other, gone):
            disk.remove(other.folder / other.file)  # or it would come to light
        else:
            unused -= _files(other.manifest)
    for name in unused:
        disk.remove(gone.folder / name)


def clear_leftovers() -> None:
    """Remove what killed imports left behind, unless an import is being stored right now."""
    if (folders.home() / "packs").is_dir():
        with contextlib.suppress(locks.InUseError), locks.holding(_LOCK, patience=0):
            _clear_stages()


def _clear_stages() -> None:
    for stage in (folders.home() / "packs").glob(f"*/{_STAGE}*"):
        shutil.rmtree(stage, ignore_errors=True)


def _files(manifest: Manifest) -> set[str]:
    entries = (*manifest.faces(), *manifest.spare)
    return {file for entry in entries for file in (entry.file, entry.original) if file}


@contextlib.contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(Reason("common/files.unwritable", path=folder, why=why(error))) from error
