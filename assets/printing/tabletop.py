"""PNG files: cards and whole sheets for virtual tabletops, or cards for a print service."""

import io
import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from assets.cards.whole_face import rounded
from assets.packs.sources import Progress, unwatched
from assets.printing import card_art, replacing
from assets.printing.card_art import PRINT_WIDTH, CardArt, Painter
from assets.printing.options import SERVICE_BLEED, Options
from saves.disk.file_names import is_device
from saves.disk.files import write_atomically
from saves.disk.pdf_pages import DPI

# Tabletop Simulator takes 10 by 7 cards in 4096 pixels, and keeps the last place for itself.
_COLUMNS, _ROWS, _SHEET_SIDE = 10, 7, 4096

_Cards = list[tuple[str, CardArt]]
_Files = dict[Path, Callable[[], Image.Image]]


class Written(NamedTuple):
    """How many PNGs were written, and those of an earlier export that still lie among them."""

    pngs: int
    stale: list[Path]


def write_pngs(options: Options, folder: Path, progress: Progress = unwatched) -> Written:
    decks, back = card_art.decks(options), card_art.back(options)
    painter = Painter(PRINT_WIDTH, keep=32 if len(decks) > 1 else 0)
    small: dict[CardArt, Image.Image] = {}

    def card(art: CardArt) -> Image.Image:
        image = painter.paint(art)
        small[art] = _small(image)
        return rounded(image)

    def sheet(arts: list[CardArt], rows: int) -> Image.Image:
        return _sheet([small[art] for art in arts], small[back], rows)

    files: _Files = {folder / "back.png": partial(card, back)}
    for place, deck in _folders(options, folder, decks):
        files |= {place / f"{name}.png": partial(card, art) for name, art in _named(deck)}
        room = _COLUMNS * _ROWS - 1
        for number, start in enumerate(range(0, len(deck), room), 1):
            arts = [art for _, art in deck[start : start + room]]
            rows = max(2, ceil((len(arts) + 1) / _COLUMNS))
            name = f"sheet-{number}-{_COLUMNS}x{rows}-{len(arts)}-cards.png"
            files[place / name] = partial(sheet, arts, rows)
    return _write_all(options, folder, files, progress)


def write_square_pngs(options: Options, folder: Path, progress: Progress = unwatched) -> Written:
    """Write the cards as print services take them: square-cornered, with bleed.

    `copies.txt` says how many of each to order.
    """
    bleed = SERVICE_BLEED if options.bleed is None else options.bleed
    decks = card_art.decks(options, bleed)
    painter = Painter(PRINT_WIDTH, keep=32 if len(decks) > 1 else 0)
    files: _Files = {folder / "back.png": partial(painter.paint, card_art.back(options, bleed))}
    order = []
    for place, deck in _folders(options, folder, decks):
        copies = Counter(art for _, art in deck)
        for name, art in _named(deck):
            files[path := place / f"{name}.png"] = partial(painter.paint, art)
            order.append(f"{copies[art]}\t{path.relative_to(folder).as_posix()}\n")
    written = _write_all(options, folder, files, progress)
    write_atomically(folder / "copies.txt", "".join(order).encode(), durable=False)
    return written


def _folders(options: Options, folder: Path, decks: list[_Cards]) -> Iterator[tuple[Path, _Cards]]:
    for number, deck in enumerate(decks):
        seat = f"seat-{card_art.seat_of(options, number)}"
        yield (folder / seat if len(decks) > 1 else folder), deck


def _write_all(options: Options, folder: Path, files: _Files, progress: Progress) -> Written:
    """If any of them may not be replaced, none is written."""
    replacing.spare_inputs(files, options)
    replacing.spare_pictures(files)
    for done, (path, make) in enumerate(files.items(), 1):
        data = io.BytesIO()
        make().save(data, "PNG", compress_level=1, dpi=(DPI,) * 2)
        write_atomically(path, data.getvalue(), durable=False)
        progress(done, len(files))
    return Written(len(files), replacing.left_over(folder, files))


def _small(image: Image.Image) -> Image.Image:
    scale = min(_SHEET_SIDE // _COLUMNS / image.width, _SHEET_SIDE // _ROWS / image.height)
    size = (round(image.width * scale), round(image.height * scale))
    return image.resize(size, Image.Resampling.LANCZOS)


def _named(deck: _Cards) -> _Cards:
    """Name each different face after its card, so that the folder can be imported again."""
    uses = Counter({"back": 1})
    named = []
    for card, art in dict.fromkeys(deck):
        stem = re.sub(r"\W", "_", card)[:60]
        stem += "_" * is_device(stem)
        uses[stem.casefold()] += 1
        number = uses[stem.casefold()]
        named.append((stem if number == 1 else f"{stem}-{number}", art))
    return named


def _sheet(faces: list[Image.Image], back: Image.Image, rows: int) -> Image.Image:
    sheet = Image.new("RGB", (_COLUMNS * back.width, rows * back.height), "white")
    for place, face in [*enumerate(faces), (_COLUMNS * rows - 1, back)]:
        row, column = divmod(place, _COLUMNS)
        sheet.paste(face, (column * back.width, row * back.height))
    return sheet
