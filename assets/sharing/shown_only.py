"""A set's pictures as a stranger may have them: what the cards show, and nothing of the files."""

import io
from dataclasses import replace
from pathlib import Path

from PIL import Image

from assets.cards import composer
from assets.cards.shinsengumi_face import shinsengumi_face
from assets.cards.whole_face import LARGEST_FACE, opaque
from game.shinsengumi.cards.model import UNCROPPED, CardSet
from saves.card_sets import set_file
from saves.disk import pictures, store


def stripped(cards: CardSet) -> tuple[CardSet, dict[str, bytes]]:
    """Return a set whose pictures are new files, by their names in it."""
    files: dict[bytes, str] = {}

    def named(image: Image.Image, original: Path, wish: str) -> str:
        image, data = pictures.reduced(image, LARGEST_FACE), io.BytesIO()
        bare = Image.frombytes("RGB", image.size, image.tobytes())
        photo = store.read(original, set_file.PICTURE_LIMIT).startswith(b"\xff\xd8")
        bare.save(data, "JPEG" if photo else "PNG", quality=95, subsampling=0)
        return files.setdefault(data.getvalue(), f"pictures/{wish}.{'jpg' if photo else 'png'}")

    shown = []
    for number, card in enumerate(cards.cards, 1):
        name = ""
        if path := set_file.picture(card):
            whole = pictures.on_paper(pictures.read(path), composer.PAPER)
            name = named(composer.in_window(shinsengumi_face(card, "en"), whole), path, str(number))
        shown.append(replace(card, picture=name, crop=UNCROPPED))
    back = set_file.kept(cards.back)
    name = named(opaque(pictures.read(back)), back, "back") if back else ""
    return replace(cards, cards=tuple(shown), back=name), {at: data for data, at in files.items()}
