"""Where a death poem is written, or a ready-made one borrowed."""

from collections.abc import Sequence

from pygame import FRect

from game.reason import Reason
from saves.shinsengumi.poems import Poem
from scenes.shinsengumi.ceremony import poem_slips
from scenes.ui.draw import palette
from scenes.ui.draw.shapes import glow
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import sheet
from scenes.ui.widgets.text_field import TextField

THEMES = ("moon", "blossom", "tea", "regret", "supper", "cat")
VERSES = "abcde"  # each theme's ready-made poems: one for every loser at a full table


def ready_made(ui: Canvas, theme: str, turn: int) -> list[list[str]]:
    """Return a theme's own poems, starting by `turn`. A typed one is fitted into those for any."""
    known = [
        name for name in THEMES if ui.say(Reason(f"shinsengumi/poems.themes.{name}.name")) == theme
    ]
    order = [(turn + n) % len(VERSES) for n in range(len(VERSES))]
    keys = [f"themes.{known[0]}.{VERSES[n]}" if known else f"any_theme.p{n + 1}" for n in order]
    return [ui.say(Reason(f"shinsengumi/poems.{key}", theme=theme)).split("\n") for key in keys]


def blank_lines(sign: Action) -> list[TextField]:
    return [TextField(f"line:{n}", limit=40, enter=sign if n == 2 else None) for n in range(3)]


def written(lines: Sequence[TextField]) -> list[str]:
    return [words for line in lines if (words := line.value.strip())]


def borrow(lines: Sequence[TextField], stock: list[list[str]]) -> None:
    """Fill the lines with the first of the stock, which goes to the back."""
    for line, words in zip(lines, stock[0], strict=True):
        line.set(words)
    stock.append(stock.pop(0))


def draw(ui: Canvas, poem: Poem, lines: Sequence[TextField], borrow_one: Action) -> None:
    glow(ui, (480, 570), 380, palette.GOLD, 0.45)
    poem_slips.slip(ui, poem, (480, 556))
    title = Reason("shinsengumi/poems.poem.title", name=poem.poet)
    room = sheet(ui, title, FRect(800, 310, 900, 630))
    words = FRect(room.topleft, (room.width, 96))
    paragraph(ui, Reason("shinsengumi/poems.poem.words"), words, 27, align="centre", middle=True)
    for place, line in enumerate(lines):
        box = FRect(room.left, room.top + 108 + 88 * place, room.width, 72)
        line.fill, line.fill_tip = borrow_one, Reason("common/ui.pad.next_poem", a=ui.pad.get("a"))
        line.draw(ui, box, Reason(f"shinsengumi/poems.poem.line{place + 1}"), 32)
    box = FRect(room.centerx - 230, room.top + 392, 460, 66)
    button(ui, "ready_made", box, Reason("shinsengumi/poems.poem.ready_made"), borrow_one, size=28)
