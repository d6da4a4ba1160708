"""The image of one printed card: square-cornered, so that any cut leaves it whole."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageStat

from assets.art_files import CARD_UNITS, baked, card_height
from assets.cards import composer
from assets.cards.face import Face
from assets.cards.whole_face import matted, read_face
from assets.packs.framing import CARD_MM as CARD_MM
from assets.printing import ink_saver
from assets.printing.options import MOST_PLAYERS, Options, Size
from game.reason import FudayaError, Language, Reason

PRINT_WIDTH = 756  # 12 pixels to the millimetre, which is 305 dpi
_CREST = (522, 26, 82)  # left, top and side in card units, opposite the slip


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
        for card in deck.cards:
            for copy in range(options.copies(card)):
                own = pack.image(card.id, copy) if pack else None
                crest = None if own and options.crests == "auto" else seat
                art = replace(blank, source=own or card.face(options.language), seat=crest)
                found[-1].append((card.id, art))
    if not any(found):
        raise FudayaError(Reason("workshop/printing.no_cards"))
    return found


def seat_of(options: Options, place: int) -> int:
    """Return the seat, from 1, whose crest marks the deck at `place`."""
    return (options.first_seat - 1 + place) % MOST_PLAYERS + 1


def back(options: Options, bleed: float = 0) -> CardArt:
    source = options.pack.back if options.pack and not options.ink_saver else None
    game, plain = options.deck.game, options.ink_saver
    return CardArt(game, options.language, source, plain, None, bleed, options.size)


class Painter:
    """Draws cards at `width` pixels to 63 mm, and remembers the last `keep` without crest or bleed.

    A card of another shape is never stretched: its rim is wider on two sides.
    """

    def __init__(self, width: int, keep: int = 32) -> None:
        self.width = width
        self._bare = lru_cache(maxsize=keep)(self._draw)

    def paint(self, art: CardArt) -> Image.Image:
        card = self._bare(replace(art, seat=None, bleed=0))
        if art.seat:
            framed = _framed_width(card.size)
            left, top, side = (round(n * framed / CARD_UNITS[0]) for n in _CREST)
            left += (card.width - framed) // 2
            top += (card.height - card_height(framed)) // 2
            crest = _crest(art.seat, side)
            card = card.copy()
            card.paste(crest, (left, top), crest)
        return _bled(card, self._pixels(art.bleed))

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
    side = card.crop((1, card.height // 8, 2, card.height * 7 // 8))
    return tuple(ImageStat.Stat(side).median[:3])


@lru_cache(maxsize=6)
def _crest(seat: int, side: int) -> Image.Image:
    with Image.open(baked(f"props/crest-{seat}")) as image:
        return image.convert("RGBA").resize((side, side), Image.Resampling.LANCZOS)


def _bled(card: Image.Image, by: int) -> Image.Image:
    """Draw the outermost pixels out by `by` on every side."""
    for _ in range(2 if by else 0):
        across, down = card.size
        wider = Image.new("RGB", (across + 2 * by, down))
        wider.paste(card.crop((0, 0, 1, down)).resize((by, down)))
        wider.paste(card.crop((across - 1, 0, across, down)).resize((by, down)), (across + by, 0))
        wider.paste(card, (by, 0))
        card = wider.transpose(Image.Transpose.TRANSPOSE)
    return card
