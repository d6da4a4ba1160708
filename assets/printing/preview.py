"""Drawing a page for the screen, from the same marks as the PDF."""

from PIL import Image, ImageDraw

from assets.printing.card_art import CARD_MM, Painter, edge_colour
from assets.printing.page import Box, Card, Line, Outline, Page, Rim, Words
from assets.printing.prose import lettered

_LEAST_SCALE = 6  # pixels to the millimetre: hairlines are drawn large and reduced


class Previewer:
    """Keeps the cards that it has painted, so that changing an option is quick."""

    def __init__(self) -> None:
        self._painter = Painter(_LEAST_SCALE * CARD_MM[0])

    def draw(self, page: Page, room: tuple[int, int]) -> Image.Image:
        """Return the page as large as fits in `room`."""
        shown = min(room[0] / page.size[0], room[1] / page.size[1])
        scale = max(_LEAST_SCALE, round(shown))
        if self._painter.width != scale * CARD_MM[0]:
            self._painter = Painter(scale * CARD_MM[0])
        image = Image.new("RGB", (round(page.size[0] * scale), round(page.size[1] * scale)), "#fff")
        draw = ImageDraw.Draw(image)
        for mark in page.marks:
            match mark:
                case Card():
                    card = self._painter.paint(mark.art)
                    corner = _corners(mark.box, scale)[:2]
                    image.paste(card.rotate(180 * mark.upside_down), corner)
                case Rim():
                    colour = edge_colour(self._painter.paint(mark.art))
                    draw.rectangle(_corners(mark.box, scale), colour)
                case Outline():
                    box, width = _corners(mark.box, scale), round(mark.width * scale)
                    draw.rounded_rectangle(box, mark.radius * scale, None, mark.colour, width)
                case Line():
                    points = [(x * scale, y * scale) for x, y in mark.points]
                    draw.line(points, mark.colour, round(mark.width * scale))
                case Words():
                    _write(image, mark, scale)
        size = (max(1, round(page.size[0] * shown)), max(1, round(page.size[1] * shown)))
        return image.resize(size, Image.Resampling.LANCZOS)


def _corners(box: Box, scale: int) -> tuple[int, int, int, int]:
    left, top, right, bottom = (round(n * scale) for n in (box.x, box.y, box.right, box.bottom))
    return left, top, right, bottom


def _write(image: Image.Image, words: Words, scale: int) -> None:
    mask, box = lettered(words, scale)
    image.paste(words.colour, (round(box.x * scale), round(box.y * scale)), mask)
