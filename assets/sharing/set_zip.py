"""A card set and its pictures as one zip. It is read in memory, as an art pack's zip is."""

import contextlib
import io
import posixpath
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from assets.wording.words import word
from assets.zips import limits
from assets.zips.member_names import NAME_ENCODINGS, member_name, member_names
from game.reason import LANGUAGES, FudayaError, Reason
from game.shinsengumi.cards.file_fields import CardSetError, folded, unknown
from game.text import normalised
from saves.card_sets import set_file
from saves.card_sets.set_file import SET_FILE, Source
from saves.disk.ambiguous_text import settled
from saves.disk.files import MB, ContentError, read_bytes, write_atomically
from saves.disk.text import Decoder

if TYPE_CHECKING:
    from assets.zips.archive import Archive

SUFFIX = ".zip"


def write(path: Path, source: Source) -> None:
    write_atomically(path, packed(path, source))


def packed(path: Path, source: Source) -> bytes:
    """Return a set's zip. Its maker's comments go with it, but not the guide to the format."""
    from assets.sharing.shown_only import stripped
    from saves.card_sets import set_text

    cards, pictures = stripped(source.cards)
    if sum(map(len, pictures.values())) > limits.ARCHIVE_BYTES - 2 * MB:
        raise _too_much(path)
    guides = (word(Reason("shinsengumi/card_set.export.guide"), one) for one in LANGUAGES)
    guide = {line for one in guides for line in set_file.commented(one).splitlines()}
    own = "".join(one for one in source.text.splitlines(True) if one.rstrip() not in guide)
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        archive.writestr(SET_FILE, set_text.written(cards, own.lstrip()), zipfile.ZIP_DEFLATED)
        for name, data in pictures.items():
            archive.writestr(name, data)
    return made.getvalue()


def holds_set(path: Path) -> bool:
    """Tell a shared set from a zip of card images."""
    with contextlib.suppress(FudayaError):
        return path.suffix.lower() == SUFFIX and bool(_texts(_opened(path)[1]))
    return False


def read(path: Path, notices: list[Reason] | None = None, *, decoder: Decoder = settled) -> Source:
    """Read the set and the pictures that it names. Nothing else is unpacked."""
    archive, members = _opened(path)
    texts = _texts(members)
    texts = [name for name in texts if folded(posixpath.basename(name)) == SET_FILE] or texts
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
        alike = (one for one in members if folded(one) == folded(name))
        found = name if name in members else next(alike, None) or _misread(members, texts[0], typed)
        if not found:
            raise CardSetError(
                unknown(name, list(members)[:200], "shinsengumi/card_set.picture.missing")
            )
        return set_file.keep_picture(unpack(found, set_file.PICTURE_LIMIT), typed, notices)

    reading = decoder(unpack(texts[0], set_file.SIZE_LIMIT), str(path))
    return set_file.from_reading(reading, path, take)


def _opened(path: Path) -> tuple["Archive", dict[str, zipfile.ZipInfo]]:
    """Return a zip, and its members by name."""
    from assets.zips.archive import Archive  # it loads Pillow, which a TOML file may not need

    archive = Archive(path.name, read_bytes(path, limits.ARCHIVE_BYTES))
    names = member_names(archive.members, lambda _: False)
    return archive, dict(zip(map(_plain, names), archive.members, strict=True))


def _plain(name: str) -> str:
    return posixpath.normpath(normalised("NFC", name[:1000]))


def _beside(text: str, typed: str) -> str:
    return _plain(posixpath.join(posixpath.dirname(text), typed.replace("\\", "/")))


def _misread(members: Mapping[str, zipfile.ZipInfo], text: str, typed: str) -> str | None:
    """Find a picture whose name is too short to show its encoding, by what the set calls it."""
    for encoding in NAME_ENCODINGS:
        wanted = _beside(member_name(members[text], lambda _: False, encoding), typed)
        for name, member in members.items():
            if folded(_plain(member_name(member, lambda _: False, encoding))) == folded(wanted):
                return name
    return None


def _texts(members: Mapping[str, zipfile.ZipInfo]) -> list[str]:
    """Return the TOML files, without the hidden twins that macOS adds."""
    texts = (name for name in members if folded(name).endswith(".toml"))
    return [name for name in texts if not posixpath.basename(name).startswith(".")]


def _too_much(path: Path) -> CardSetError:
    return CardSetError(
        Reason("shinsengumi/card_set.zip.too_much", path=path, limit=limits.ARCHIVE_BYTES // MB)
    )
