"""A card set and its pictures as one zip. It is read in memory, as an art pack's zip is."""

import contextlib
import io
import posixpath
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from assets.zips import limits
from assets.zips.member_names import member_names
from game.reason import FudayaError, Reason
from game.shinsengumi.cards.file_fields import CardSetError, folded, unknown
from saves.card_sets import set_file
from saves.card_sets.set_file import SET_FILE, Source
from saves.disk.files import MB, ContentError, read_bytes, write_atomically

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
            data = read_bytes(picture, set_file.PICTURE_LIMIT)
            if (total := total + len(data)) > limits.ARCHIVE_BYTES - 2 * MB:
                raise _too_much(path)
            archive.writestr(posixpath.normpath(name.replace("\\", "/")), data)
    write_atomically(path, packed.getvalue())


def holds_set(path: Path) -> bool:
    """Tell a shared set from a zip of card images."""
    with contextlib.suppress(FudayaError):
        return path.suffix.lower() == SUFFIX and bool(_texts(_opened(path)[1]))
    return False


def read_any(path: Path, *, keep: bool = True) -> Source:
    """Read a set from its TOML file or from a zip."""
    return (read if path.suffix.lower() == SUFFIX else set_file.read)(path, keep=keep)


def read(path: Path, *, keep: bool = True) -> Source:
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
        beside = posixpath.join(posixpath.dirname(texts[0]), folded(typed.replace("\\", "/")))
        if (name := posixpath.normpath(beside)) not in members:
            raise CardSetError(
                unknown(name, list(members)[:200], "shinsengumi/card_set.picture.missing")
            )
        return set_file.keep_picture(unpack(name, set_file.PICTURE_LIMIT), typed, keep=keep)

    return set_file.from_bytes(unpack(texts[0], set_file.SIZE_LIMIT), path, take)


def _opened(path: Path) -> tuple["Archive", dict[str, zipfile.ZipInfo]]:
    """Return a zip, and its members by their names without differences of case."""
    from assets.zips.archive import Archive  # it loads Pillow, which a TOML file may not need

    archive = Archive(path.name, read_bytes(path, limits.ARCHIVE_BYTES))
    names = member_names(archive.members, lambda _: False)
    plain = (posixpath.normpath(folded(name[:1000])) for name in names)
    return archive, dict(zip(plain, archive.members, strict=True))


def _texts(members: Mapping[str, zipfile.ZipInfo]) -> list[str]:
    """Return the TOML files, without the hidden twins that macOS adds."""
    return [n for n in members if n.endswith(".toml") and not posixpath.basename(n).startswith(".")]


def _too_much(path: Path) -> CardSetError:
    return CardSetError(
        Reason("shinsengumi/card_set.zip.too_much", path=path, limit=limits.ARCHIVE_BYTES // MB)
    )
