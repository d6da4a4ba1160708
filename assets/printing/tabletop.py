"""PNG files for virtual tabletops: single cards, the back, and each deck as a sheet."""

import io
import re
from collections import Counter
from itertools import groupby
from math import ceil
from pathlib import Path

from PIL import Image

from assets.art_files import card_height
from assets.packs.sources import Progress, unwatched
from assets.packs.whole_face import rounded
from assets.printing import card_art
from assets.printing.card_art import PRINT_WIDTH, CardArt, Painter
from assets.printing.options import Options
from saves.files import write_atomically

# Tabletop Simulator takes 10 by 7 cards in 4096 pixels, and keeps the last place for itself.
_COLUMNS, _ROWS, _SHEET_CARD = 10, 7, 409
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)\Z", re.IGNORECASE)


def write_pngs(options: Options, folder: Path, progress: Progress = unwatched) -> int:
    """Write the files, replacing any of the same names, and return how many there are."""
    painter = Painter(PRINT_WIDTH) if options.players > 1 else Painter(PRINT_WIDTH, keep=0)
    cards = card_art.fronts(options)
    total = len({art for _, art in cards})
    written: set[Path] = set()

    def write(path: Path, image: Image.Image) -> None:
        data = io.BytesIO()
        image.save(data, "PNG", compress_level=1, dpi=(304.8, 304.8))
        write_atomically(path, data.getvalue(), durable=False)
        written.add(path)

    def reduced(image: Image.Image) -> Image.Image:
        return image.resize((_SHEET_CARD, card_height(_SHEET_CARD)), Image.Resampling.LANCZOS)

    back = painter.paint(card_art.back(options))
    write(folder / "back.png", rounded(back))
    done = 0
    for seat, group in groupby(cards, lambda card: card[1].seat):
        deck = list(group)
        place = folder / f"seat-{seat}" if options.players > 1 else folder
        small: dict[CardArt, Image.Image] = {}
        for name, art in _named(deck):
            image = painter.paint(art)
            write(place / f"{name}.png", rounded(image))
            small[art] = reduced(image)
            done += 1
            progress(min(done, total), total)
        room = _COLUMNS * _ROWS - 1
        for number, start in enumerate(range(0, len(deck), room), 1):
            faces = [small[art] for _, art in deck[start : start + room]]
            rows = max(2, ceil((len(faces) + 1) / _COLUMNS))
            name = f"sheet-{number}-{_COLUMNS}x{rows}-{len(faces)}-cards.png"
            write(place / name, _sheet(faces, reduced(back), rows))
    return len(written)


def _named(deck: list[tuple[str, CardArt]]) -> list[tuple[str, CardArt]]:
    """Name each different face after its card, so that the folder can be imported again."""
    uses = Counter({"back": 1})
    named = []
    for card, art in dict.fromkeys(deck):
        stem = re.sub(r"\W", "_", card)[:60]
        stem += "_" * bool(_DEVICES.match(stem))
        uses[stem.casefold()] += 1
        count = uses[stem.casefold()]
        named.append((stem if count == 1 else f"{stem}-{count}", art))
    return named


def _sheet(faces: list[Image.Image], back: Image.Image, rows: int) -> Image.Image:
    sheet = Image.new("RGB", (_COLUMNS * back.width, rows * back.height), "white")
    for place, face in [*enumerate(faces), (_COLUMNS * rows - 1, back)]:
        row, column = divmod(place, _COLUMNS)
        sheet.paste(face, (column * back.width, row * back.height))
    return sheet
