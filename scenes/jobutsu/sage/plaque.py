"""The sage's plaque above the river: his portrait, a plan, a few words and some buttons."""

from collections.abc import Sequence
from itertools import product
from typing import Literal

from pygame import FRect

from assets.wording.words import word
from game.jobutsu.legal import parse
from game.jobutsu.sage.reasons.contrast import Cards
from game.jobutsu.sage.reasons.plan import Click
from game.jobutsu.sage.search.piles import pack
from game.reason import Reason, Text
from scenes.jobutsu.labels import answer_name
from scenes.ui.draw import layout, palette
from scenes.ui.draw.layout import cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import paragraph, paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer

Mood = Literal["sage", "sage-pleased", "sage-wince"]

SPOT = "sage_plaque"
# Under the label of Beyond. The plaque grows up and left, so that its buttons never move.
_ROOM = FRect(964, 166, 940, 354)
WIDTH, NARROW = 700, 636  # unless the words need all the room; narrow spares a ferry moored aside
_MARGIN = 28, 18
_HEADING, _BUTTONS, _LONE_BUTTON, _GAP = 42, 54, 140, 8
_PORTRAIT = 104
_KEYS = {"pause": ("p",), "step": (".",)}
_TIPS = {"do_it": Reason("jobutsu/sage.table.do_it_tip")}


def draw_plaque(
    ui: Canvas,
    heading: object,
    words: object,
    answers: Sequence[Answer],
    mood: Mood = "sage",
    plan: object = None,
    usual: float = WIDTH,
) -> None:
    """Speak from above the river, clear of the hand. A lone answer stands beside the heading."""
    parts = [(plan, palette.PINE)] if plan else []
    parts += [(words, palette.INK)] if words else []
    fixed = 2 * _MARGIN[1] + _HEADING + _GAP * len(parts) + (_BUTTONS + _GAP) * (len(answers) > 1)
    sizes = (layout.BODY, layout.SMALL, layout.CAPTION)
    for across, size in (*product([usual], sizes[:2]), *product([_ROOM.width], sizes)):
        width = across - 2 * _MARGIN[0]
        heights = [paragraph_size(ui, part, width, size)[1] for part, _ in parts]
        if fixed + sum(heights) <= _ROOM.height:
            break
    box = _ROOM.move_to(size=(across, fixed + sum(heights)), bottomright=_ROOM.bottomright)
    box.top = max(box.top, _ROOM.top)  # words that no size will fit reach down instead
    ui.add(Spot(SPOT, box))
    panel(ui, box, "washi")
    room = inset(box, *_MARGIN)
    title = cut_top(room, _HEADING, _GAP)
    draw_portrait(ui, cut_left(title, _PORTRAIT - 14, 14), mood)
    buttons = cut_right(title, _LONE_BUTTON) if len(answers) == 1 else room
    text(ui, heading, title, layout.HEADING - 3, palette.CRIMSON, "black", "left")
    for (part, colour), height in zip(parts, heights, strict=True):
        paragraph(ui, part, cut_top(room, height, _GAP), size, colour)
    _draw_buttons(ui, cut_right(buttons, min(buttons.width, usual - 2 * _MARGIN[0])), answers)


def _draw_buttons(ui: Canvas, box: FRect, answers: Sequence[Answer]) -> None:
    """Give each button its words' width, and an equal share of what is left."""
    widths = [text_width(ui, answer.label, layout.SMALL, "black") for answer in answers]
    spare = (box.width + _GAP - sum(widths)) / max(1, len(answers)) - _GAP
    for width, (name, label, action, style, why) in zip(widths, answers, strict=True):
        cell = cut_left(box, width + spare, _GAP)
        if action:
            keys, tip = _KEYS.get(name, ()), _TIPS.get(name)
            button(
                ui, name, cell, label, action, style, size=layout.SMALL, why=why, tip=tip, keys=keys
            )


def draw_portrait(ui: Canvas, beside: FRect, mood: Mood) -> None:
    """Draw the sage's medallion, standing on the foot of `beside`."""
    prop(ui, mood, (beside.centerx - 4, beside.bottom + 4 - _PORTRAIT / 2), _PORTRAIT)


def plan_words(plan: Sequence[Click], toll: int = 0) -> Text:
    """Word a plan's clicks in order. The put-backs are one step.

    Payment is left unsaid, unless some of it has to be made by hand. A `toll` ends the plan.
    """
    if any(click.move.startswith("use toku") for click in plan):
        plan = [click._replace(move=move) for click in plan for move in click.moves]
    steps: list[Reason] = []
    back: list[str] = []
    drew = False
    for click in plan:
        if drew:  # or the cards that follow seem to come from nowhere
            steps.append(Reason("jobutsu/sage.table.draw"))
        card = parse(click.move)[1]
        drew = click.move == "use in" or (click.question == "copy_action" and card == "in")
        if click.question == "put_back" and card:
            steps = steps[:-1] if back else steps
            back.append(card)
            steps.append(Reason("jobutsu/review.move.put_back", card=Cards(pack(back))))
            continue
        if not (back and click.move == "done"):
            steps.append(answer_name(click.question, click.move))
        back = []
    if toll:
        steps.append(Reason("jobutsu/sage.table.cross", toll=toll))
    words = steps.pop()
    for step in reversed(steps):
        words = Reason("jobutsu/sage.table.then", first=step, second=words)
    ja, en = word(words, "ja"), word(words, "en")
    return Text(ja, en[0].upper() + en[1:])
