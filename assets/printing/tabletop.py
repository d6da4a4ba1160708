"""PNG files: cards and whole sheets for virtual tabletops, or cards for a print service."""

import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from math import ceil
from pathlib import Path

from PIL import Image

from assets.cards.whole_face import rounded
from assets.packs.sources import Progress, unwatched
from assets.printing import card_art
from assets.printing.card_art import PRINT_WIDTH, CardArt, Painter
from assets.printing.options import SERVICE_BLEED, Options
from saves.disk.file_names import is_device
from saves.disk.files import write_atomically

# Tabletop Simulator takes 10 by 7 cards in 4096 pixels, and keeps the last place for itself.
_COLUMNS, _ROWS, _SHEET_SIDE = 10, 7, 4096

_Cards = list[tuple[str, CardArt]]


def write_pngs(options: Options, folder: Path, progress: Progress = unwatched) -> int:
    """Write the files, replacing any of the same names, and return how many there are."""
    decks = card_art.decks(options)
    painter = Painter(PRINT_WIDTH, keep=32 if len(decks) > 1 else 0)
    back = painter.paint(card_art.back(options))
    _write(folder / "back.png", rounded(back))
    small_back, written = _small(back), 1
    for place, deck, named in _folders(options, folder, decks, progress):
        small: dict[CardArt, Image.Image] = {}
        for name, art in named:
            image = painter.paint(art)
            _write(place / f"{name}.png", rounded(image))
            small[art] = _small(image)
        room = _COLUMNS * _ROWS - 1
        for number, start in enumerate(range(0, len(deck), room), 1):
            faces = [small[art] for _, art in deck[start : start + room]]
            rows = max(2, ceil((len(faces) + 1) / _COLUMNS))
            name = f"sheet-{number}-{_COLUMNS}x{rows}-{len(faces)}-cards.png"
            _write(place / name, _sheet(faces, small_back, rows))
        written += len(set(deck)) + ceil(len(deck) / room)
    return written


def write_square_pngs(options: Options, folder: Path, progress: Progress = unwatched) -> int:
    """Write the cards as print services take them: square-cornered, with bleed.

    `copies.txt` says how many of each to order. Return the number of PNGs.
    """
    bleed = SERVICE_BLEED if options.bleed is None else options.bleed
    decks = card_art.decks(options, bleed)
    painter = Painter(PRINT_WIDTH, keep=32 if len(decks) > 1 else 0)
    _write(folder / "back.png", painter.paint(card_art.back(options, bleed)))
    order = []
    for place, deck, named in _folders(options, folder, decks, progress):
        copies = Counter(art for _, art in deck)
        for name, art in named:
            _write(path := place / f"{name}.png", painter.paint(art))
            order.append(f"{copies[art]}\t{path.relative_to(folder).as_posix()}\n")
    write_atomically(folder / "copies.txt", "".join(order).encode(), durable=False)
    return len(order) + 1


def _folders(
    options: Options, folder: Path, decks: list[_Cards], progress: Progress
) -> Iterator[tuple[Path, _Cards, Iterator[tuple[str, CardArt]]]]:
    """Yield each deck's folder, its cards, and its named faces, which report their progress."""
    total, steps = sum(len(set(deck)) for deck in decks), count(1)

    def counted(named: _Cards) -> Iterator[tuple[str, CardArt]]:
        for face in named:
            yield face
            progress(next(steps), total)

    for number, deck in enumerate(decks):
        place = folder / f"seat-{card_art.seat_of(options, number)}" if len(decks) > 1 else folder
        yield place, deck, counted(_named(deck))


def _write(path: Path, image: Image.Image) -> None:
    data = io.BytesIO()
    image.save(data, "PNG", compress_level=1, dpi=(304.8, 304.8))
    write_atomically(path, data.getvalue(), durable=False)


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
