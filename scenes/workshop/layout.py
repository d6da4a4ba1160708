"""What the Workshop's screens share: their layout, and a few controls."""

from PIL import Image
from pygame import FRect, Surface

from assets.cards.pixels import Pixels
from assets.wording.words import Wordable
from scenes.ui.draw import palette
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import backdrop, from_pixels
from scenes.ui.draw.shapes import bar, disc, polyline
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import diamond, stamp

HEAD = FRect(50, 30, 1820, 68)
BODY = FRect(50, 128, 1820, 836)
FOOT = FRect(50, 986, 1820, 68)


def draw_heading(ui: Canvas, title: object, seal: str, width: float = 400) -> None:
    """Draw the backdrop, and a screen's name beside its seal."""
    backdrop(ui, "title", shade=0.18)
    box = around(HEAD.center, width, 88)
    panel(ui, box, "washi")
    ui.headroom = box.bottom
    stamp(ui, around((box.left + 54, box.centery), 58, 58), seal)
    words = FRect(box.left + 96, box.top, box.width - 126, box.height)
    text(ui, title, words, 40, palette.INK, "black")


def columns(left: float) -> tuple[FRect, FRect]:
    """Cut the body in two, the first part `left` wide."""
    second = FRect(BODY.left + left + 24, BODY.top, BODY.width - left - 24, BODY.height)
    return FRect(BODY.topleft, (left, BODY.height)), second


def titled_panel(ui: Canvas, box: FRect, heading: object) -> FRect:
    """Draw a plaque with a heading, and return the room beneath that."""
    panel(ui, box, notch=20)
    line = FRect(box.left + 34, box.top + 16, box.width - 68, 52)
    text(ui, heading, line, 31, palette.PALE_GOLD, "black")
    bar(ui, FRect(line.left, line.bottom + 4, line.width, 1.5), palette.OCHRE)
    diamond(ui, (line.centerx, line.bottom + 5), 6)
    return FRect(line.left, line.bottom + 22, line.width, box.height - 116)


def foot(left: float, width: float) -> FRect:
    """Return a button's place along the foot. A negative `left` counts from the right."""
    return FRect((FOOT.left if left >= 0 else FOOT.right) + left, FOOT.top, width, FOOT.height)


def caption(ui: Canvas, line: FRect, words: object, width: float) -> FRect:
    """Name a line of a form, and return the room for its control."""
    text(ui, words, FRect(line.topleft, (width - 14, line.height)), 27, palette.WASHI, align="left")
    return FRect(line.left + width, line.top, line.width - width, line.height)


def cross(ui: Canvas, spot_id: str, centre: Point, action: Action, tip: Wordable) -> None:
    """A small button that takes something away."""
    x, y = centre
    hot = ui.add(Spot(spot_id, around((x, y), 44, 44), action, tip=tip))
    disc(ui, (x, y), 17, palette.VERMILION if hot else palette.LACQUER, palette.GOLD)
    for way in (-6, 6):
        polyline(ui, [(x - 6, y - way), (x + 6, y + way)], palette.SHELL, 3)


def corner(picture: FRect) -> Point:
    """Return the place of a picture's `cross`."""
    return picture.right, picture.top + 16


def surface_of(image: Image.Image) -> Surface:
    return from_pixels(Pixels(image.size, image.convert("RGBA").tobytes("raw", "BGRA")))
