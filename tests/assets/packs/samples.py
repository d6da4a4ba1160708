"""Small card images, and zips of them."""

import io
import json
import random
import zipfile

from PIL import Image, ImageDraw

from assets.cards.deck import load_deck
from assets.packs import draft, keeping, store
from assets.packs.sources import unwatched
from game.jobutsu.cards import CARDS

UTF8_NAME = 0x800  # the flag, which Python 3.14 sets on every name


def drawing(seed, size=(63, 88)):
    """Return an image that no other seed gives."""
    chance = random.Random(str(seed))
    blocks = Image.frombytes("RGB", (3, 4), chance.randbytes(36))
    image = blocks.resize(size, Image.Resampling.NEAREST)
    ImageDraw.Draw(image).rectangle((0, 0, size[0] - 1, size[1] - 1), outline="black")
    return image


def encoded(image, kind="PNG", **options):
    data = io.BytesIO()
    image.save(data, kind, **options)
    return data.getvalue()


def picture(seed, kind="PNG", size=(63, 88)):
    return encoded(drawing(seed, size), kind)


def whole_deck():
    return {f"{card.name.ja}.png": picture(card.id) for card in CARDS.values()}


def scan(seeds, columns, margin=30, gap=0):
    """Return cards laid out in rows on white paper."""
    rows = -(-len(seeds) // columns)
    size = (columns * (126 + gap) - gap + 2 * margin, rows * (176 + gap) - gap + 2 * margin)
    sheet = Image.new("RGB", size, "white")
    for place, seed in enumerate(seeds):
        row, column = divmod(place, columns)
        corner = (margin + column * (126 + gap), margin + row * (176 + gap))
        sheet.paste(drawing(seed, (126, 176)), corner)
    return encoded(sheet)


def zipped(files, encoding=None, method=zipfile.ZIP_DEFLATED):
    """With an `encoding`, names are stored in it and unmarked, as older tools store them."""

    class Legacy(zipfile.ZipInfo):
        def _encodeFilenameFlags(self):  # noqa: N802
            return self.orig_filename.encode(encoding), self.flag_bits & ~UTF8_NAME

    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr((Legacy if encoding else zipfile.ZipInfo)(name), content, method)
    return data.getvalue()


def written(path, content):
    """Write bytes as a file, or a dictionary of them as a folder."""
    if isinstance(content, dict):
        for name, data in content.items():
            written(path / name, data)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    return path


def read(*paths, game="jobutsu"):
    return draft.from_files([load_deck(game)], paths, unwatched)


def pairs(made):
    return {card: [picture.name for picture in pictures] for card, pictures in made.paired.items()}


def rimmed(size=(126, 176), text_box=True):
    """Return a card as most look: a black rim round a picture, over a pale box for text."""
    card = Image.new("RGB", size, "black")
    card.paste("steelblue", (5, 5, size[0] - 5, size[1] - 5))
    if text_box:
        card.paste("wheat", (5, size[1] // 2, size[0] - 5, size[1] - 5))
    return card


def imported(for_deck, folder, *names):
    files = {f"{name}.png": picture((folder.name, name)) for name in names}
    made = draft.from_files([for_deck], [written(folder, files)], unwatched)
    if made.spare:
        made.pair(made.spare[0], "card_1")
    return keeping.accept(made, [])


def as_version_1(pack):
    data = json.loads((path := pack.folder / "pack.json").read_bytes())
    old = {key: data[key] for key in ("game", "name", "cards", "back", "spare")}
    path.write_text(json.dumps(old | {"version": 1}))
    return store.find(pack.game, pack.id)
