"""The image of one printed card: square-cornered, so that any cut leaves it whole."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageStat

from assets.art_files import ART, CARD_UNITS, baked, card_height
from assets.cards import composer
from assets.cards.face import Face
from assets.cards.whole_face import drawn_out, matted, read_face, rim
from assets.packs.belonging import wearing
from assets.packs.framing import CARD_MM as CARD_MM
from assets.packs.framing import Framing, Guess, turned
from assets.packs.store import Pack
from assets.printing import ink_saver
from assets.printing.options import MOST_PLAYERS, Options, Size
from game.reason import FudayaError, Language, Reason

PRINT_WIDTH = 756  # 12 pixels to the millimetre, which is 305 dpi
_CREST = (522, 26, 82)  # left, top and side in card units, opposite the slip


class Uncut(NamedTuple):
    """What a pack's face was cut from, which gives it a real bleed."""

    path: Path
    guess: Guess
    framing: Framing


@dataclass(frozen=True)
class CardArt:
    """Equal values draw the same image, which is how each is stored only once."""

    game: str
    language: Language
    source: Face | Path | None  # a composed face, a pack's image, or the game's own back
    plain: bool = False
    seat: int | None = None  # whose crest it bears, from 1
    bleed: float = 0
    size: Size = CARD_MM
    uncut: Uncut | None = None


def fronts(options: Options, bleed: float = 0) -> list[tuple[str, CardArt]]:
    """Return every card to print with its id, deck after deck."""
    return [card for deck in decks(options, bleed) for card in deck]


def decks(options: Options, bleed: float = 0) -> list[list[tuple[str, CardArt]]]:
    """Return the cards to print of each deck. Choosing none at all is an error."""
    pack = None if options.ink_saver else options.pack
    blank = back(options, bleed)
    found: list[list[tuple[str, CardArt]]] = []
    for place, deck in enumerate(options.decks):
        seat = seat_of(options, place) if deck.one_each and options.crests != "none" else None
        found.append([])
        outfit = wearing(deck, pack)
        for card in deck.cards:
            own = card.face(options.language)
            for copy in options.printed(card):
                source = outfit.front(card.id, own, copy)
                crest = None if source != own and options.crests == "auto" else seat
                art = replace(blank, source=source, seat=crest, uncut=_uncut(pack, source, bleed))
                found[-1].append((card.id, art))
    if not any(found):
        raise FudayaError(Reason("workshop/printing.no_cards"))
    return found


def seat_of(options: Options, place: int) -> int:
    """Return the seat, from 1, whose crest marks the deck at `place`."""
    return (options.first_seat - 1 + place) % MOST_PLAYERS + 1


def back(options: Options, bleed: float = 0) -> CardArt:
    game, plain = options.deck.game, options.ink_saver
    path = wearing(options.deck, options.pack).back
    source = None if plain or path.is_relative_to(ART) else path
    uncut = _uncut(options.pack, source, bleed)
    return CardArt(game, options.language, source, plain, None, bleed, options.size, uncut)


def _uncut(pack: Pack | None, source: Face | Path | None, bleed: float) -> Uncut | None:
    for entry in pack.manifest.faces() if pack and bleed and isinstance(source, Path) else ():
        assert pack
        if entry.original and pack.folder / entry.file == source and (path := pack.original(entry)):
            return Uncut(path, entry.guess, pack.manifest.framing)
    return None


class Painter:
    """Draws cards at `width` pixels to 63 mm, and remembers the last `keep` without crest or bleed.

    A card of another shape is never stretched: its rim is wider on two sides.
    """

    def __init__(self, width: int, keep: int = 32) -> None:
        self.width = width
        self._bare = lru_cache(maxsize=keep)(self._draw)

    def paint(self, art: CardArt) -> Image.Image:
        card = self._bare(replace(art, seat=None, bleed=0, uncut=None))
        if art.seat:
            framed = _framed_width(card.size)
            left, top, side = (round(n * framed / CARD_UNITS[0]) for n in _CREST)
            left += (card.width - framed) // 2
            top += (card.height - card_height(framed)) // 2
            crest = _crest(art.seat, side)
            card = card.copy()
            card.paste(crest, (left, top), crest)
        by = self._pixels(art.bleed)
        size = (card.width + 2 * by, card.height + 2 * by)
        if not (wide := art.uncut and _with_bleed(art.uncut, card.size, size)):
            return drawn_out(card, size)
        whole = drawn_out(wide, size)
        whole.paste(card, (by, by))
        return whole

    def _pixels(self, length: float) -> int:
        return round(length * self.width / CARD_MM[0])

    def _draw(self, art: CardArt) -> Image.Image:
        size = (self._pixels(art.size[0]), self._pixels(art.size[1]))
        if isinstance(art.source, Path):
            return matted(read_face(art.source), *size)
        card = _composed(art.game, art.language, art.source, art.plain, _framed_width(size))
        if card.size == size:
            return card
        shaped = Image.new("RGB", size, edge_colour(card))
        shaped.paste(card, ((size[0] - card.width) // 2, (size[1] - card.height) // 2))
        return shaped


def _framed_width(size: tuple[int, int]) -> int:
    """Return the width of the largest of Fudaya's frames that fits in `size`."""
    return min(size[0], round(size[1] * CARD_UNITS[0] / CARD_UNITS[1]))


def _composed(
    game: str, language: Language, face: Face | None, plain: bool, width: int
) -> Image.Image:
    if plain:
        return (
            ink_saver.front(face, language, width)
            if face
            else ink_saver.back(game, language, width)
        )
    card = composer.compose(face, width) if face else composer.back(game, width)
    square = Image.new("RGB", card.size, edge_colour(card))
    square.paste(card, mask=card)
    return square


def edge_colour(card: Image.Image) -> tuple[int, ...]:
    at = max(1, card.width // 90)  # past any hairline
    side = card.crop((at, card.height // 8, at + 1, card.height * 7 // 8))
    return tuple(ImageStat.Stat(side).median[:3])


@lru_cache(maxsize=6)
def _crest(seat: int, side: int) -> Image.Image:
    with Image.open(baked(f"props/crest-{seat}")) as image:
        return image.convert("RGBA").resize((side, side), Image.Resampling.LANCZOS)


def _with_bleed(uncut: Uncut, card: tuple[int, int], most: tuple[int, int]) -> Image.Image | None:
    """Return the original at the card's scale, unless what was cut off is only bare paper."""
    image, (_, guess, framing) = read_face(uncut.path), uncut
    face = framing.apply(image, guess)
    image = turned(image, framing.quarter_turns(guess))
    scales = [side / cut for side, cut in zip(card, face.size, strict=True)]
    if face.size == image.size or max(scales) > 1.03 * min(scales) or min(rim(image) or [0]) > 240:
        return None
    across, down = (
        min(side, round(whole * min(scales))) for side, whole in zip(most, image.size, strict=True)
    )
    left, top = (
        max(0, a - b / min(scales)) / 2 for a, b in zip(image.size, (across, down), strict=True)
    )
    box = (left, top, image.width - left, image.height - top)
    return image.resize((across, down), Image.Resampling.LANCZOS, box)
