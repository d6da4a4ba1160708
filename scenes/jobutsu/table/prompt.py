"""The plaque between the counters. It has one thing to say: a question, a rule or a chain."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from assets.wording.jobutsu_rules import rule
from game.jobutsu.cards import CARDS
from game.jobutsu.legal import legal_moves, parse
from game.jobutsu.state import Question, View
from game.jobutsu.variant import Variant
from game.reason import Reason, Text
from scenes.jobutsu.table.flourish import draw_burst
from scenes.jobutsu.table.layout import PROMPT
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, cut_bottom, cut_right, inset, shares
from scenes.ui.draw.panels import halo, panel
from scenes.ui.draw.text import paragraph, paragraph_size, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.rehearsal import Part
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import button

_MARGIN = 22, 12
_BUTTONS = 52


def draw_question(ui: Canvas, view: View, attempt: Callable[[str], object], advised: str) -> None:
    """It stays while the sage speaks, since it says what a click on a card does."""
    assert view.question
    answers = _answers(view, view.question)
    widths = [text_width(ui, words, BODY, "black") + 40 for _, words in answers]
    row = FRect(0, 0, min(PROMPT.width - 2 * _MARGIN[0], sum(widths) + 8 * len(widths)), _BUTTONS)
    row.midbottom = (PROMPT.centerx, PROMPT.bottom - _MARGIN[1] - 2)
    if len(answers) == 1:
        row.midright = (PROMPT.right - _MARGIN[0], PROMPT.centery)
    _draw_asking(
        ui, view.question, view.variant, row.width if len(answers) == 1 else 0, len(answers) > 1
    )
    for (move, words), box in zip(answers, shares(row, widths or [1], 8), strict=False):
        if move == advised:
            halo(ui, box)
        name, keys = move.replace(" ", ":"), ("d", "pad y") if move == "done" else ()
        answer = partial(attempt, move)
        button(ui, name, box, words, answer, "washi", size=BODY, keys=keys, committing=True)


@steady
def _draw_asking(
    ui: Canvas, question: Question, variant: Variant, beside: float, below: bool
) -> None:
    asker = variant.cards[question.ability]
    asked = Reason(
        f"jobutsu/table.ask.{question.kind}.text",
        card=asker.name,
        n=question.left,
        reach=asker.reach,
    )
    box = _grown(ui, asked, BODY, beside, _BUTTONS + 4 if below else 0)
    ui.add(Spot("question", box))
    panel(ui, box, "indigo")
    room = inset(box, *_MARGIN)
    cut_right(room, beside)
    cut_bottom(room, _BUTTONS + 4 if below else 0)
    paragraph(ui, asked, room, BODY, align="left" if beside else "centre", middle=True)


@steady
def draw_rule(ui: Canvas, card: str, variant: Variant, *, crosses: bool) -> None:
    words = rule("guide.card", card, variant)
    if crosses:
        words = Reason("jobutsu/table.crosses_now", rule=words)
    _draw_caption(
        ui, Reason("jobutsu/table.rule", name=CARDS[card].name, rule=words), palette.WASHI
    )


def draw_trail(ui: Canvas, links: Sequence[Text]) -> None:
    _draw_caption(ui, " → ".join(ui.say(link) for link in links), palette.PALE_GOLD)


def _draw_caption(ui: Canvas, words: object, colour: str) -> None:
    box = _grown(ui, words, SMALL)
    panel(ui, box, "dull")
    paragraph(ui, words, inset(box, *_MARGIN), SMALL, colour, align="centre", middle=True)


def _grown(ui: Canvas, words: object, size: float, beside: float = 0, below: float = 0) -> FRect:
    """Return the plaque's box, which rises over the river for long words."""
    width = PROMPT.width - 2 * _MARGIN[0] - beside
    needed = paragraph_size(ui, words, width, size)[1] + 2 * _MARGIN[1] + below
    return cut_bottom(PROMPT.copy(), max(PROMPT.height, needed))


def rehearsals(links: int) -> Iterator[Part]:
    """Yield a question's plaque, and the flourishes that a chain of `links` may come to next."""
    yield _draw_empty_question
    for length in range(max(2, links), links + 4):
        yield partial(draw_burst, links=length, t=0)


def _draw_empty_question(ui: Canvas) -> None:
    panel(ui, PROMPT, "indigo")
    words = Reason("jobutsu/table.ask.decline")
    button(ui, "", PROMPT.move_to(size=(200, _BUTTONS)), words, lambda: None, "washi", size=BODY)


def _answers(view: View, question: Question) -> list[tuple[str, object]]:
    """A card to copy may lie deep among the used ones, so each has a button as well."""
    if question.kind == "trash":
        return []
    if question.kind == "put_back":
        return [("done", Reason("jobutsu/table.ask.put_back.done"))]
    picks = [move for move in legal_moves(view) if move != "done"]
    answers: list[tuple[str, object]] = [(move, CARDS[parse(move)[1]].name) for move in picks]
    return [*answers, ("done", Reason("jobutsu/table.ask.decline"))]
