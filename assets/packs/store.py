"""The packs on disk: `packs/GAME/ID/` holds `pack.json` and images named by their contents.

This runs at start-up, so it imports no Pillow.
"""

import contextlib
import hashlib
import os
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

import msgspec

from game import document
from game.reason import FudayaError, Reason
from game.shinsengumi.cards.file_fields import folded
from saves.disk import folders, locks
from saves.disk.documents import SIZE_LIMIT, encode
from saves.disk.files import FileError, patiently, why, write_atomically
from saves.disk.text import read_text

VERSION = 1
_MANIFEST = "pack.json"
_CHOICE = "active.json"
_LOCK, _PATIENCE = "packs", 30  # seconds to wait for another import
_OUR_FILE = re.compile(r"[0-9a-f]{20}\.[a-z]{3,4}|\.[0-9a-f]+\.tmp")
OWN_ART = ("default", "fudaya")

_FileName = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{20}\.[a-z]{3,4}\Z")]


class StoredImage(msgspec.Struct, frozen=True):
    """One stored image."""

    file: _FileName
    name: str  # what the picture was called when it was imported


class Manifest(msgspec.Struct, kw_only=True):
    """The contents of `pack.json`."""

    version: int = VERSION
    game: str
    name: str
    cards: dict[str, list[StoredImage]] = {}
    back: StoredImage | None = None
    spare: list[StoredImage] = []  # pictures that wait to be paired with a card


@dataclass(frozen=True)
class Pack:
    """A stored pack."""

    folder: Path
    manifest: Manifest

    @property
    def name(self) -> str:
        return self.manifest.name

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
        path = self.folder / entry.file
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


def _read(path: Path) -> dict[str, Any]:
    data = document.parse_object(read_text(path, SIZE_LIMIT))
    document.check_version(data, VERSION)
    return data


def _load(folder: Path) -> Pack | Reason:
    try:
        data = _read(folder / _MANIFEST)
        document.check_game(data, folder.parent.name)
        return Pack(folder, document.convert(data, Manifest))
    except FudayaError as error:
        return Reason("common/files.left_alone", why=error.reason, path=folder / _MANIFEST)


def _load_all(game: str) -> list[Pack | Reason]:
    try:
        return [_load(manifest.parent) for manifest in _packs_folder(game).glob(f"*/{_MANIFEST}")]
    except OSError:
        return []


def packs(game: str) -> list[Pack]:
    """Return a game's packs, in order of name."""
    found = [pack for pack in _load_all(game) if isinstance(pack, Pack)]
    return sorted(found, key=lambda pack: (pack.name.casefold(), pack.folder))


def troubles(game: str) -> list[Reason]:
    """Tell of the packs that are damaged, or come from a later Fudaya. They are left alone."""
    return [why for why in _load_all(game) if isinstance(why, Reason)]


def has_packs(game: str) -> bool:
    return bool(packs(game))


def active_pack(game: str) -> Pack | None:
    """Return the pack in use, or None for Fudaya's own art."""
    try:
        chosen = _read(_packs_folder(game) / _CHOICE).get("pack")
    except FudayaError:
        return None
    return next((pack for pack in packs(game) if pack.folder.name == chosen), None)


def named(game: str, name: str) -> Pack | None:
    """Return the pack that a player means, or None for Fudaya's own art."""
    known = {folded(pack.name): pack for pack in packs(game)}
    if folded(name) not in (*known, *OWN_ART):
        names = [f"'{pack.name}'" for pack in known.values()]
        raise FudayaError(Reason("workshop/packs.unknown", name=name, names=[OWN_ART[0], *names]))
    return known.get(folded(name))


def activate(game: str, pack: Pack | None) -> None:
    choice = {"version": VERSION, "pack": pack.folder.name if pack else None}
    write_atomically(_packs_folder(game) / _CHOICE, encode(choice))


def save(manifest: Manifest, files: Mapping[str, bytes], replacing: Pack | None = None) -> Pack:
    """Store a pack whole or not at all: its manifest is written last."""
    with locks.holding(_LOCK, _PATIENCE):
        _clear_leftovers()  # first, in case they fill the disk
        return _save(manifest, files, replacing)


def clear_leftovers() -> None:
    """Remove what killed imports left behind, unless an import is being stored right now."""
    if (folders.home() / "packs").is_dir():
        with contextlib.suppress(locks.InUseError), locks.holding(_LOCK, patience=0):
            _clear_leftovers()


def _clear_leftovers() -> None:
    """Only images that we named and no manifest lists go. A damaged pack is left alone."""
    for folder in (folders.home() / "packs").glob("*/" + "[0-9a-f]" * 8):
        with contextlib.suppress(OSError):
            pack = _load(folder) if (folder / _MANIFEST).exists() else None
            if isinstance(pack, Reason):
                continue
            listed = {entry.file for entry in _entries(pack.manifest)} if pack else set()
            for path in folder.iterdir():
                if path.name not in listed and _OUR_FILE.fullmatch(path.name):
                    patiently(path.unlink)
            folder.rmdir()  # only if that emptied it


def _save(manifest: Manifest, files: Mapping[str, bytes], replacing: Pack | None) -> Pack:
    folder = replacing.folder if replacing else _packs_folder(manifest.game) / os.urandom(4).hex()
    try:
        for name, data in files.items():
            if not (replacing and replacing.path(StoredImage(name, ""))):
                write_atomically(folder / name, data)
        write_atomically(folder / _MANIFEST, encode(manifest))
    except BaseException:
        if not replacing:
            shutil.rmtree(folder, ignore_errors=True)
        raise
    _clear_leftovers()  # the images that the pack no longer has
    return Pack(folder, manifest)


def _entries(manifest: Manifest) -> list[StoredImage]:
    faces = [entry for entries in manifest.cards.values() for entry in entries]
    return [*faces, *manifest.spare, *filter(None, [manifest.back])]


def remove(pack: Pack) -> None:
    """Delete a pack. If it was in use, Fudaya's own art returns."""
    try:
        patiently(lambda: (pack.folder / _MANIFEST).unlink(missing_ok=True))
    except OSError as error:
        raise FileError(
            Reason("common/files.unwritable", path=pack.folder, why=why(error))
        ) from error
    shutil.rmtree(pack.folder, ignore_errors=True)
