"""The slip over the hand: what is being asked and of whom, or what is happening."""

from collections.abc import Sequence

from pygame import FRect

from assets.wording.shinsengumi_log import log_line
from assets.wording.words import Wordable
from game.reason import Reason
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.layout import CHOICES, PROMPT
from scenes.ui.draw.layout import SMALL, cut_left, inset
from scenes.ui.draw.panels import LOOKS, Style, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, paragraph_size
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import label

_THINKING_AFTER = 1.0  # seconds
_SIZE = 29
_HURRY = around(CHOICES.center, 300, 44)


def draw_prompt(
    ctx: DrawContext, seats: Sequence[int], words: Wordable, style: Style, box: FRect = PROMPT
) -> None:
    crests = tuple(ctx.view.seats[seat].crest for seat in seats)
    _draw_slip(ctx.ui, crests, ctx.ui.say(words), style, tuple(box))


def draw_waiting(ctx: DrawContext) -> None:
    """In a replay nobody is thinking, so it says whose decision comes next."""
    ui, question = ctx.ui, ctx.view.question
    event, slow = ctx.beat.event, ctx.since + _THINKING_AFTER
    if not event and ctx.hands_on and ui.now < slow:  # most moves come before it could be read
        event = ctx.beat.last_event
        ui.wake_at(slow)
    line = log_line(event, ctx.names) if event else None
    if line and not ctx.view.combat:  # a combat is told in the street
        draw_prompt(ctx, (line.seat,), line.words, "lacquer")
    elif question and not ctx.hands_on:
        words = Reason("shinsengumi/table.ask.next", name=ctx.names[question.seat])
        draw_prompt(ctx, ctx.deciders, words, "lacquer")
    elif question and ctx.view.seats[question.seat].level and ui.now >= slow:
        words = Reason("shinsengumi/table.ask.thinking", name=ctx.names[question.seat])
        draw_prompt(ctx, ctx.deciders, words, "lacquer")
    if ctx.hands_on:
        # The keyboard's focus waits here, and so moves to the plain answer when a question comes.
        ui.add(Spot("skip", _HURRY, default=True, focusable=True))
        _draw_hurry(ui)


@steady
def _draw_hurry(ui: Canvas) -> None:
    label(ui, _HURRY.center, Reason("shinsengumi/table.skip"), size=SMALL, style="dull")


@steady
def _draw_slip(
    ui: Canvas, crests: tuple[int, ...], words: str, style: Style, place: tuple[float, ...]
) -> None:
    """It holds two lines. Only users' long names or free text make it grow, upwards."""
    box, lead = FRect(place), 66 + 18 * (len(crests) - 1)
    width = box.width - lead - 32
    size = _SIZE if paragraph_size(ui, words, width, _SIZE)[1] < 2 * _SIZE else SMALL
    height = max(box.height, paragraph_size(ui, words, width, size)[1] + 2)
    box = box.move_to(height=height).move_to(bottom=box.bottom)
    panel(ui, box, style)
    room = inset(box, 16, 0)
    left = cut_left(room, lead).left
    for at, crest in reversed(list(enumerate(crests))):
        prop(ui, f"crest-{crest}", (left + 26 + 18 * at, box.centery), 54)
    paragraph(ui, words, room, size, LOOKS[style].ink, middle=True)
