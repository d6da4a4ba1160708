"""Gathering the pictures from zips, folders and loose images."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath

from assets.packs.picture import SUFFIXES, PackError, Picture, page_megapixels, read_pages
from assets.zips import limits
from assets.zips.archive import Archive, is_zip
from assets.zips.member_names import Recognises, member_names, repaired
from game.progress import Progress as Progress
from game.reason import FudayaError, Reason
from saves.disk.files import MB, FileError, read_bytes, why

_CLUTTER = "__MACOSX"
ARCHIVES = (".zip", ".7z", ".rar", ".lzh", ".tar", ".gz", ".tgz", ".bz2", ".xz")
_DOCUMENTS = (".pdf", ".tif", ".tiff", ".avif")  # may be a manual or masters, beside the cards


@dataclass
class Haul:
    """The pictures that were read, and why other files were not."""

    pictures: list[Picture] = field(default_factory=list)
    skipped: list[Reason] = field(default_factory=list)


@dataclass(frozen=True)
class _File:
    """A file on disk or in a zip."""

    name: str
    size: int
    read: Callable[[], bytes] | None  # None for a stray, which is never opened


def unwatched(_done: int, _total: int) -> None:
    """The `Progress` of work that nobody is watching."""


def gather(paths: Sequence[Path], recognises: Recognises, progress: Progress = unwatched) -> Haul:
    """Read every picture in `paths`. Finding none is an error."""
    files = (file for path in paths for file in _files_at(path, recognises))
    return _pictures(", ".join(title(path) for path in paths[:3]), files, progress)


def gather_zip(name: str, data: bytes, recognises: Recognises) -> Haul:
    return _pictures(name, _members(name, data, recognises), unwatched)


def title(path: Path) -> str:
    """Return the last part of a path, fit to be shown."""
    return repaired(path.absolute().name or str(path), lambda _: False)


def _pictures(source: str, found: Iterable[_File], progress: Progress) -> Haul:
    files = list(islice(found, limits.FILES + 1))
    if len(files) > limits.FILES:
        raise PackError(Reason("workshop/packs.too_many_files", name=source, limit=limits.FILES))
    try:
        haul, measured = _measured(source, files, progress)
    except PackError:
        extras = [file for file in files if file.read and file.name.lower().endswith(_DOCUMENTS)]
        if len(extras) in (0, sum(bool(file.read) for file in files)):
            raise
        haul, measured = _measured(source, [f for f in files if f not in extras], progress)
        haul.skipped += [Reason("workshop/packs.no_room", name=file.name) for file in extras]
    total = sum(pages for _, _, pages in measured)
    for name, data, _ in measured:
        try:
            for picture in read_pages(name, data):
                haul.pictures.append(picture)
                progress(len(haul.pictures), total)
        except PackError as error:
            haul.skipped.append(error.reason)
    if not haul.pictures:
        faults = [reason for reason in haul.skipped if reason.key != "workshop/packs.stray"]
        raise PackError(faults[0] if faults else Reason("workshop/packs.no_pictures", name=source))
    return haul


def _measured(
    source: str, found: list[_File], progress: Progress
) -> tuple[Haul, list[tuple[str, bytes, int]]]:
    """Apply every limit, decoding nothing. Return each image's name, bytes and count of pages."""
    haul = Haul()
    files = _wanted(source, found, haul)
    measured = []
    areas: list[float] = []
    for name, read in files:
        progress(0, len(files))
        try:
            data = read()
        except FileError as error:
            haul.skipped.append(error.reason)
            continue
        try:
            pages = page_megapixels(name, data)
        except PackError as error:
            haul.skipped.append(error.reason)
            continue
        measured.append((name, data, len(pages)))
        areas += pages
        if len(areas) > limits.PICTURES:
            raise PackError(
                Reason("workshop/packs.too_many_pictures", name=source, limit=limits.PICTURES)
            )
    if sum(areas) > limits.TOTAL_MEGAPIXELS:
        raise PackError(
            Reason("workshop/packs.too_much_area", name=source, limit=limits.TOTAL_MEGAPIXELS)
        )
    return haul, measured


def _wanted(
    source: str, found: Iterable[_File], haul: Haul
) -> list[tuple[str, Callable[[], bytes]]]:
    """Apply the limits that need no file to be opened."""
    files = []
    total = 0
    for file in found:
        if file.read is None:
            haul.skipped.append(_passed_over(file.name))
        elif file.size > limits.IMAGE_BYTES:
            limit = limits.IMAGE_BYTES // MB
            haul.skipped.append(Reason("common/files.too_big", path=file.name, limit=limit))
        else:
            files.append((file.name, file.read))
            total += file.size
        if total > limits.ARCHIVE_BYTES:
            limit = limits.ARCHIVE_BYTES // MB
            raise PackError(Reason("workshop/packs.too_many_bytes", name=source, limit=limit))
    return sorted(files, key=lambda file: natural_order(file[0]))


def _passed_over(name: str) -> Reason:
    path = PurePosixPath(name)
    if path.suffix.lower() not in ARCHIVES or path.name.startswith("."):
        return Reason("workshop/packs.stray", name=name)
    return Reason(
        "workshop/packs.inner_zip" if path.suffix.lower() == ".zip" else "workshop/packs.archive",
        name=name,
    )


def natural_order(name: str) -> list[tuple[int, str]]:
    """Sort `card` before `card 2`, and that before `card 10`."""
    stem = re.sub(r"\.\w{3,4}$", "", name.casefold())
    return [(len(n.lstrip("0")), n.lstrip("0") + t) for n, t in re.findall(r"(\d*)(\D*)", stem)]


def _may_be_image(name: str) -> bool:
    path = PurePosixPath(name)
    if _CLUTTER in path.parts or path.name.startswith("."):
        return False
    return path.suffix.lower() in ("", *SUFFIXES)


def _files_at(path: Path, recognises: Recognises) -> Iterator[_File]:
    try:
        if path.is_dir():
            yield from _walk(path, "", recognises)
            return
        if not path.is_file():  # a pipe or device would never finish
            raise FileError(Reason("common/files.missing", path=path))
        name = repaired(path.name, recognises)
        if _may_be_image(name) and path.suffix:
            yield _File(name, path.stat().st_size, partial(read_bytes, path, limits.IMAGE_BYTES))
            return
        with path.open("rb") as file:
            zipped = is_zip(name, file.read(4)) and not name.startswith("._")
        if not zipped:
            read = partial(read_bytes, path, limits.IMAGE_BYTES)
            yield _File(name, path.stat().st_size, read if _may_be_image(name) else None)
        elif path.stat().st_size > limits.ARCHIVE_BYTES:
            raise FudayaError(
                Reason("common/files.too_big", path=path, limit=limits.ARCHIVE_BYTES // MB)
            )
        else:
            yield from _members(name, read_bytes(path, limits.ARCHIVE_BYTES), recognises)
    except OSError as error:
        raise FileError(Reason("common/files.unreadable", path=path, why=why(error))) from error


def _walk(folder: Path, prefix: str, recognises: Recognises) -> Iterator[_File]:
    too_deep = prefix.count("/") >= limits.DEPTH
    for path in sorted(folder.iterdir()):
        name = repaired(prefix + path.name, recognises)
        try:
            if path.is_file() and _may_be_image(name):
                read = partial(read_bytes, path, limits.IMAGE_BYTES)
                yield _File(name, path.stat().st_size, read)
            elif path.is_dir() and not (path.is_symlink() or path.name[0] == "." or too_deep):
                yield from _walk(path, f"{prefix}{path.name}/", recognises)
            else:
                yield _File(name, 0, None)
        except OSError:
            yield _File(name, 0, None)


def _members(source: str, data: bytes, recognises: Recognises) -> Iterator[_File]:
    archive = Archive(source, data)
    for member, name in zip(
        archive.members, member_names(archive.members, recognises), strict=True
    ):
        if not name.endswith("/"):
            read = partial(archive.read, member) if _may_be_image(name) else None
            yield _File(name, member.file_size, read)
