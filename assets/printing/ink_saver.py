"""White cards with text only."""

from PIL import Image, ImageDraw

from assets.art_files import CARD_UNITS, FontName, card_height
from assets.cards.face import Face
from assets.lettering.fitting import fit, letter
from assets.lettering.glyphs import displayable
from assets.lettering.linebreak import is_japanese
from assets.wording.words import word
from game.reason import Language, Reason

_LEAST_DRAWN = 315
_FLAVOUR = (56, 694, 518, 66)
_LINE = "#77706c"


def front(face: Face, language: Language, width: int) -> Image.Image:
    card = _Sheet(width)
    card.write(face.label, (140, 40, 350, 56), "black", 40)
    card.rule(124)
    card.write(face.name, (56, 170, 518, 250), _name_font(face.name), 116, lines=3)
    card.rule(466)
    room = not fit(displayable(face.flavour), "bold", _FLAVOUR[2:], (26, 20), lines=2).overflows
    if face.flavour and room:
        card.write(face.flavour, _FLAVOUR, "bold", 26, lines=2)
    card.write(
        face.rules, (56, 480, 518, 210 if face.flavour and room else 270), "bold", 44, lines=5
    )
    if face.number is not None:
        card.write(str(face.number), (40, 32, 90, 80), "black", 66)  # shows in a fanned hand
        amount = Reason(f"workshop/printing.number.{face.game}", n=face.number)
        card.write(word(amount, language), (56, 764, 518, 64), "black", 46)
    return card.finished()


def back(game: str, language: Language, width: int) -> Image.Image:
    card = _Sheet(width)
    name = word(Reason(f"{game}/game.name"), language)
    card.write(name, (56, 320, 518, 240), _name_font(name), 80, lines=2)
    return card.finished()


def _name_font(name: str) -> FontName:
    return "brush" if is_japanese(name) else "black"


class _Sheet:
    """A white card being written on. Lengths are card units."""

    def __init__(self, width: int) -> None:
        self._width = width
        drawn = max(width, _LEAST_DRAWN)
        self._scale = drawn / CARD_UNITS[0]
        self._image = Image.new("RGB", (drawn, card_height(drawn)), "white")
        self._stroke = max(1, round(2 * self._scale))
        border = [n * self._scale for n in (18, 18, CARD_UNITS[0] - 18, CARD_UNITS[1] - 18)]
        draw = ImageDraw.Draw(self._image)
        draw.rounded_rectangle(border, 22 * self._scale, None, _LINE, self._stroke)

    def rule(self, y: int) -> None:
        ends = [n * self._scale for n in (56, y, CARD_UNITS[0] - 56, y)]
        ImageDraw.Draw(self._image).line(ends, _LINE, self._stroke)

    def write(
        self, text: str, box: tuple[int, int, int, int], font: FontName, size: int, lines: int = 1
    ) -> None:
        text = displayable(text)
        # Shrink until the longest word fits a line, so that none is broken.
        longest = "" if is_japanese(text) else max(text.split(), key=len, default="")
        largest = fit(longest, font, box[2:], (size, size // 2)).size
        fitted = fit(text, font, box[2:], (largest, min(largest, size // 2)), lines=lines)
        centre = ((box[0] + box[2] / 2) * self._scale, (box[1] + box[3] / 2) * self._scale)
        letter(self._image, centre, fitted.lines, font, fitted.size * self._scale, "black")

    def finished(self) -> Image.Image:
        size = (self._width, card_height(self._width))
        return self._image.resize(size, Image.Resampling.LANCZOS)
