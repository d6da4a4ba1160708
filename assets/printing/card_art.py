"""The image of one printed card: square-cornered, so that any cut leaves it whole."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageStat

from assets import composer
from assets.art_files import CARD_UNITS, baked
from assets.face import Face
from assets.packs.whole_face import matted, read_face
from assets.printing import ink_saver
from assets.printing.options import Options
from game.reason import Language

CARD_MM = (63, 88)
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


def fronts(options: Options, bleed: float = 0) -> list[tuple[str, CardArt]]:
    """Return every card to print with its id, deck after deck."""
    deck, pack = options.deck, None if options.ink_saver else options.pack
    sources = [
        (card.id, (pack and pack.image(card.id, copy)) or card.face(options.language))
        for card in deck.cards
        for copy in range(card.copies)
    ]
    seats = range(1, options.players + 1) if deck.card_set else [None]
    return [
        (card, CardArt(deck.game, options.language, source, options.ink_saver, seat, bleed))
        for seat in seats
        for card, source in sources
    ]


def back(options: Options, bleed: float = 0) -> CardArt:
    source = options.pack.back if options.pack and not options.ink_saver else None
    return CardArt(options.deck.game, options.language, source, options.ink_saver, None, bleed)


class Painter:
    """Draws cards `width` pixels wide, and remembers the last `keep` without crest or bleed."""

    def __init__(self, width: int, keep: int = 32) -> None:
        self.width = width
        self._bare = lru_cache(maxsize=keep)(self._draw)

    def paint(self, art: CardArt) -> Image.Image:
        card = self._bare(CardArt(art.game, art.language, art.source, art.plain))
        if art.seat:
            left, top, side = (round(n * self.width / CARD_UNITS[0]) for n in _CREST)
            crest = _crest(art.seat, side)
            card = card.copy()
            card.paste(crest, (left, top), crest)
        return _bled(card, round(art.bleed * self.width / CARD_MM[0]))

    def _draw(self, art: CardArt) -> Image.Image:
        if isinstance(art.source, Path):
            return matted(read_face(art.source), self.width)
        if art.plain and art.source:
            return ink_saver.front(art.source, art.language, self.width)
        if art.plain:
            return ink_saver.back(art.game, art.language, self.width)
        if art.source:
            card = composer.compose(art.source, self.width)
        else:
            card = composer.back(art.game, self.width)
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
