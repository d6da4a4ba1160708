"""The sage's plaque above the river: his portrait, a plan, a few words and some buttons."""

from collections.abc import Sequence
from typing import Literal

from pygame import FRect

from assets.wording.words import word
from game.jobutsu.legal import parse
from game.jobutsu.sage.reasons.contrast import Cards
from game.jobutsu.sage.reasons.plan import Click
from game.jobutsu.sage.search.piles import pack
from game.reason import Reason, Text
from scenes.common.plaque import Plaque
from scenes.jobutsu.labels import answer_name
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer

Mood = Literal["sage", "sage-pleased", "sage-wince"]

SPOT = "sage_plaque"
_PLAQUE = Plaque(
    SPOT,
    FRect(964, 116, 940, 404),
    (700,),
    keys={"pause": ("p",), "step": (".",)},
    tips={"do_it": Reason("jobutsu/sage.table.do_it_tip")},
)


def draw_plaque(
    ui: Canvas,
    heading: object,
    words: object,
    answers: Sequence[Answer],
    mood: Mood = "sage",
    plan: object = None,
) -> None:
    """Speak from above the river, clear of the hand."""
    _PLAQUE.draw(ui, heading, words, answers, mood, plan)


def plan_words(plan: Sequence[Click]) -> Text:
    """Word a plan's clicks in order. The put-backs are one step.

    Payment is left unsaid, unless some of it has to be made by hand.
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
    words = steps.pop()
    for step in reversed(steps):
        words = Reason("jobutsu/sage.table.then", first=step, second=words)
    ja, en = word(words, "ja"), word(words, "en")
    return Text(ja, en[0].upper() + en[1:])
