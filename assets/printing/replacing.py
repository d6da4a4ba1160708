"""Which files a print job may replace: its own earlier ones, and never what it was made from."""

import contextlib
import hashlib
from collections.abc import Iterable
from pathlib import Path

from PIL import Image

from assets.printing.options import Options
from game.reason import FudayaError, Reason
from saves.disk import pictures
from saves.disk.files import FileError, read_bytes
from saves.disk.pdf_pages import DPI


def spare_inputs(paths: Iterable[Path], options: Options) -> None:
    """Refuse to write over a picture that the cards show, under whatever name it lies."""
    given = {name for deck in options.decks if deck.card_set for name in deck.card_set.pictures}
    for entry in options.pack.manifest.faces() if options.pack else ():
        given |= {entry.source, (entry.original or entry.file).partition(".")[0]}
    for path in paths:
        digest = ""
        with contextlib.suppress(FudayaError):
            digest = hashlib.sha256(read_bytes(path, pictures.MOST_BYTES)).hexdigest()
        if digest and any(digest.startswith(name) for name in given if name):
            raise FileError(Reason("workshop/printing.is_input", path=path))


def spare_pictures(paths: Iterable[Path]) -> None:
    for path in paths:
        if _is_ours(path) is False:
            raise FileError(Reason("workshop/printing.not_ours", path=path))


def left_over(folder: Path, written: Iterable[Path]) -> list[Path]:
    """Return the PNGs of an earlier export that this one has not replaced."""
    found = {*folder.glob("*.png"), *folder.glob("seat-[1-6]/*.png")} - set(written)
    return sorted(filter(_is_ours, found))


def _is_ours(path: Path) -> bool | None:
    """Return None unless there is a picture."""
    with contextlib.suppress(OSError, Image.DecompressionBombError):
        if path.is_file():
            with Image.open(path, formats=pictures.FORMATS) as image:
                return bool(abs(image.info.get("dpi", (0,))[0] - DPI) < 0.05)
    return None
