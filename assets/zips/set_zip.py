"""A card set and its pictures as one zip. It is read in memory, as an art pack's zip is."""

import contextlib
import io
import posixpath
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from assets.zips import limits
from assets.zips.member_names import NAME_ENCODINGS, member_name, member_names
from game.reason import FudayaError, Reason
from game.shinsengumi.cards.file_fields import CardSetError, folded, unknown
from saves.card_sets import set_file, set_library
from saves.card_sets.draft import Draft
from saves.card_sets.set_file import SET_FILE, Source
from saves.disk import store
from saves.disk.ambiguous_text import settled
from saves.disk.files import MB, ContentError, read_bytes, write_atomically
from saves.disk.text import Decoder

if TYPE_CHECKING:
    from assets.zips.archive import Archive

SUFFIX = ".zip"
ANY_SUFFIX = (*set_file.SUFFIXES, SUFFIX)  # of the files that `read_any` takes


def write(path: Path, text: str, pictures: Mapping[str, Path]) -> None:
    """Write a set's text, and its pictures under the names that it gives them."""
    packed, total = io.BytesIO(), 0
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(SET_FILE, text, zipfile.ZIP_DEFLATED)
        for name, picture in pictures.items():
            data = store.read(picture, set_file.PICTURE_LIMIT)
            if (total := total + len(data)) > limits.ARCHIVE_BYTES - 2 * MB:
                raise _too_much(path)
            archive.writestr(posixpath.normpath(name.replace("\\", "/")), data)
    write_atomically(path, packed.getvalue())


def holds_set(path: Path) -> bool:
    """Tell a shared set from a zip of card images."""
    with contextlib.suppress(FudayaError):
        return path.suffix.lower() == SUFFIX and bool(_texts(_opened(path)[1]))
    return False


def read_any(
    path: Path, notices: list[Reason], *, keep: bool = True, decoder: Decoder = settled
) -> Source:
    """Read a set from a zip or its TOML file. One of the library is as the editor has it."""
    if set_folder := set_library.folder_of(path):
        return Draft(set_folder, notices, decoder=decoder).source()
    reader = read if path.suffix.lower() == SUFFIX else set_file.read
    return reader(path, notices if keep else None, decoder=decoder)


def read(path: Path, notices: list[Reason] | None = None, *, decoder: Decoder = settled) -> Source:
    """Read the set and the pictures that it names. Nothing else is unpacked."""
    archive, members = _opened(path)
    texts = _texts(members)
    texts = [name for name in texts if posixpath.basename(name) == SET_FILE] or texts
    if len(texts) != 1:
        key = "shinsengumi/card_set.zip.several" if texts else "shinsengumi/card_set.zip.none"
        raise CardSetError(Reason(key, path=path, names=texts[:5]))
    left = limits.ARCHIVE_BYTES

    def unpack(name: str, limit: int) -> bytes:
        nonlocal left
        if members[name].file_size > limit:
            raise ContentError(Reason("common/files.too_big", path=name, limit=limit // MB))
        if (left := left - members[name].file_size) < 0:
            raise _too_much(path)
        return archive.read(members[name])

    def take(typed: str) -> str:
        if not set_file.stays_inside(typed):
            raise CardSetError(Reason("shinsengumi/card_set.picture.elsewhere", name=typed))
        name = _beside(texts[0], typed)
        if not (found := name if name in members else _misread(members, texts[0], typed)):
            raise CardSetError(
                unknown(name, list(members)[:200], "shinsengumi/card_set.picture.missing")
            )
        return set_file.keep_picture(unpack(found, set_file.PICTURE_LIMIT), typed, notices)

    reading = decoder(unpack(texts[0], set_file.SIZE_LIMIT), str(path))
    return set_file.from_reading(reading, path, take)


def _opened(path: Path) -> tuple["Archive", dict[str, zipfile.ZipInfo]]:
    """Return a zip, and its members by their names without differences of case."""
    from assets.zips.archive import Archive  # it loads Pillow, which a TOML file may not need

    archive = Archive(path.name, read_bytes(path, limits.ARCHIVE_BYTES))
    names = member_names(archive.members, lambda _: False)
    return archive, dict(zip(map(_plain, names), archive.members, strict=True))


def _plain(name: str) -> str:
    return posixpath.normpath(folded(name[:1000]))


def _beside(text: str, typed: str) -> str:
    return _plain(posixpath.join(posixpath.dirname(text), typed.replace("\\", "/")))


def _misread(members: Mapping[str, zipfile.ZipInfo], text: str, typed: str) -> str | None:
    """Find a picture whose name is too short to show its encoding, by what the set calls it."""
    for encoding in NAME_ENCODINGS:
        wanted = _beside(member_name(members[text], lambda _: False, encoding), typed)
        for name, member in members.items():
            if _plain(member_name(member, lambda _: False, encoding)) == wanted:
                return name
    return None


def _texts(members: Mapping[str, zipfile.ZipInfo]) -> list[str]:
    """Return the TOML files, without the hidden twins that macOS adds."""
    return [n for n in members if n.endswith(".toml") and not posixpath.basename(n).startswith(".")]


def _too_much(path: Path) -> CardSetError:
    return CardSetError(
        Reason("shinsengumi/card_set.zip.too_much", path=path, limit=limits.ARCHIVE_BYTES // MB)
    )
