"""Poems on their paper slips: Japanese down the slip, and other scripts across it."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from pygame import FRect

from assets.lettering.linebreak import is_japanese
from game.reason import Reason
from saves.shinsengumi.poems import Page, Poem
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL
from scenes.ui.draw.panels import halo
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import column, paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, label

_WIDTH = 204
_BRUSH = 48
_HEIGHT = _WIDTH * 1600 / 440


def hang(ui: Canvas, page: Page, key: Hashable, save: Callable[[Poem], object]) -> None:
    """Let a page's slips down before a gold screen, each with a button `save:<n>`."""
    words = Reason("shinsengumi/poems.picture.button")
    tip = Reason("shinsengumi/poems.picture.title")
    for place, poem, (x, y) in _let_down(ui, page, key):
        box = around((x + 86, y + _HEIGHT / 2 - 52), 106, 52)  # on its own slip, beside the crest
        button(ui, f"save:{place}", box, words, partial(save, poem), size=SMALL, tip=tip)


def hang_to_pick(ui: Canvas, page: Page, key: Hashable, pick: Callable[[Poem], object]) -> None:
    """Like `hang`, but under each is a button `best:<n>`."""
    for place, poem, (x, _) in _let_down(ui, page, key):
        box, words = around((x, 1020), 260, 66), Reason("shinsengumi/poems.best.pick")
        button(ui, f"best:{place}", box, words, partial(pick, poem), committing=True)


def _let_down(ui: Canvas, page: Page, key: Hashable) -> Iterator[tuple[int, Poem, Point]]:
    """Draw the slips one by one. What the caller adds to each fades in with it."""
    draw_screen(ui)
    for place, poem in enumerate(page.poems):
        x = 960 + 302 * (place - (len(page.poems) - 1) / 2)
        y, alpha = ui.glide((key, place), (556, 1), 0.6, origin=(490, 0), delay=0.12 * place)
        with ui.faded(alpha):
            slip(ui, poem, (x, y))
            yield place, poem, (x, y)


def draw_screen(ui: Canvas) -> None:
    prop(ui, "byobu", (960, 580), 1480)


def slip(ui: Canvas, poem: Poem, centre: Point) -> None:
    halo(
        ui,
        around(centre, _WIDTH - 8, _HEIGHT - 52).move(0, 24),
        palette.PALE_GOLD if poem.best else palette.INK,
        30,
    )
    prop(ui, "tanzaku", centre, _WIDTH)
    paper = around((centre[0], centre[1] + 4), _WIDTH - 38, _HEIGHT - 190)
    if any(map(is_japanese, poem.lines)):
        for place, line in enumerate(poem.lines):
            drop = max(0, paper.height - 40 - _BRUSH * len(line)) * (place + 0.2) / 2.4
            x = paper.centerx - 54 * (place - (len(poem.lines) - 1) / 2)
            box = FRect(x - 25, paper.top + drop, 50, paper.height - drop)
            column(ui, line, box, _BRUSH, palette.INK)
    else:
        paper.inflate_ip(26 * ui.large_text, 0)  # the sans needs the margins too
        paragraph(ui, "\n\n".join(poem.lines), paper, 27, palette.INK, align="centre", middle=True)
    foot = centre[1] + _HEIGHT / 2
    prop(ui, f"crest-{poem.crest}", (centre[0], foot - 52), 56)
    label(
        ui,
        (centre[0], foot + 12),
        poem.poet,
        size=BODY,
        style="vermilion" if poem.best else "lacquer",
    )
    if poem.best:
        words = Reason("shinsengumi/poems.best.mark")
        label(ui, (centre[0], foot - _HEIGHT + 68), words, seal="天", size=BODY, style="vermilion")
