"""The slip over the choices: what is being asked and of whom, or what is happening."""

from collections.abc import Sequence

from assets.wording.shinsengumi_log import log_line
from assets.wording.words import Wordable
from game.reason import Reason
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.layout import CHOICES, PROMPT
from scenes.ui.draw.layout import CAPTION, SMALL, cut_left, inset
from scenes.ui.draw.panels import LOOKS, Style, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, paragraph_size
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import label

_THINKING_AFTER = 1.0  # seconds
_HURRY = around((CHOICES.centerx, CHOICES.bottom - 30), 230, 40)


def draw_prompt(ctx: DrawContext, seats: Sequence[int], words: Wordable, style: Style) -> None:
    crests = tuple(ctx.view.seats[seat].crest for seat in seats)
    _draw_slip(ctx.ui, crests, ctx.ui.say(words), style)


def draw_waiting(ctx: DrawContext) -> None:
    """In a replay nobody is thinking, so it says whose decision comes next."""
    ui, question = ctx.ui, ctx.view.question
    event, slow = ctx.beat.event, ctx.since + _THINKING_AFTER
    if not event and ctx.hands_on and ui.now < slow:  # most moves come before it could be read
        event = ctx.beat.last_event
        ui.wake_at(slow)
    line = log_line(event, ctx.names) if event else None
    if line and not ctx.view.combat:  # a fight is told between its ranks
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
    label(ui, _HURRY.center, Reason("shinsengumi/table.skip"), size=21, style="dull")


@steady
def _draw_slip(ui: Canvas, crests: tuple[int, ...], words: str, style: Style) -> None:
    """It grows downwards for what happens, which may be long, and upwards for a question."""
    box, lead = PROMPT.copy(), 62 + 16 * (len(crests) - 1)
    width = box.width - lead - 32
    size = SMALL
    if paragraph_size(ui, words, width, size)[1] > box.height - 14:
        size = CAPTION + 1
        box.height = max(box.height, min(240, paragraph_size(ui, words, width, size)[1] + 16))
    if style != "lacquer":
        box.bottom = PROMPT.bottom
    panel(ui, box, style)
    room = inset(box, 16, 7)
    left = cut_left(room, lead).left
    for place, crest in reversed(list(enumerate(crests))):
        prop(ui, f"crest-{crest}", (left + 26 + 16 * place, box.centery), 54)
    paragraph(ui, words, room, size, LOOKS[style].ink, middle=True)
