"""An effect's question, and the chain that led to it."""

from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect

from game.jobutsu.cards import CARDS
from game.jobutsu.legal import legal_moves, parse
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import Fired, Moved, Question, View
from game.reason import Reason, Text
from scenes.jobutsu.table.flourish import draw_burst, draw_chain, draw_trail
from scenes.ui.draw import palette
from scenes.ui.draw.panels import halo, panel
from scenes.ui.draw.text import paragraph, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.rehearsal import Part
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.buttons import button

_BOX = FRect(512, 518, 1074, 110)


def chain(history: JobutsuHistory) -> list[Text]:
    """Return the cards that have set one another off since the last `use` or `trash`."""
    links: list[Text] = []
    for at in reversed(range(history.cursor)):
        for event in reversed(history.events[at]):
            if isinstance(event, Moved) and event.target in ("used", "higan"):
                links.insert(0, CARDS[event.card].name)
            elif isinstance(event, Fired) and event.copied:
                links.insert(0, CARDS[event.ability].name)
        if parse(history.moves[at])[0] not in ("pick", "done"):
            break
    return links


def draw_prompt(
    ui: Canvas, history: JobutsuHistory, view: View, attempt: Callable[[str], object], advised: str
) -> None:
    links = chain(history)
    if view.question:
        trail = " → ".join(ui.say(link) for link in links)
        _draw_question(ui, view, view.question, trail, attempt, advised)
    elif len(links) > 1:
        draw_chain(ui, _BOX.move(0, 18).center, links, history.cursor)


def rehearsals(history: JobutsuHistory) -> Iterator[Part]:
    """Yield a question's plaque, and the flourishes that the chain may come to next."""
    links = chain(history) if history.state.question else []
    yield _draw_empty_question
    yield partial(draw_trail, centre=_BOX.center, links=links)
    for length in range(max(2, len(links)), len(links) + 4):
        yield partial(draw_burst, centre=_BOX.center, links=length, t=0)


def _draw_empty_question(ui: Canvas) -> None:
    panel(ui, _BOX, "indigo")
    words = Reason("jobutsu/table.ask.decline")
    button(ui, "", _BOX.move_to(size=(200, 60)), words, lambda: None, "washi", size=25)
    text(ui, words, _BOX, 24, font="black")
    text(ui, words, _BOX, 28)


def _draw_question(
    ui: Canvas,
    view: View,
    question: Question,
    trail: str,
    attempt: Callable[[str], object],
    advised: str,
) -> None:
    ui.add(Spot("question", _BOX))
    panel(ui, _BOX, "indigo")
    right = _BOX.right - 22
    for move, words in reversed(_answers(view, question)):
        width = max(104, text_width(ui, words, 25, "black") + 40)
        box = FRect(right - width, _BOX.centery - 30, width, 60)
        if move == advised:
            halo(ui, box)
        keys = ("d",) if move == "done" else ()
        answer = partial(attempt, move)
        button(
            ui,
            move.replace(" ", ":"),
            box,
            words,
            answer,
            "washi",
            size=25,
            keys=keys,
            committing=True,
        )
        right = box.left - 8
    line = FRect(_BOX.left + 30, _BOX.top + 11, right - _BOX.left - 40, 32)
    text(ui, trail, line, 24, palette.PALE_GOLD, "black", "left")
    asked = Reason(
        f"jobutsu/table.ask.{question.kind}.text",
        n=question.left,
        reach=CARDS[question.ability].reach,
    )
    paragraph(ui, asked, FRect(line.left, line.bottom - 3, line.width, 62), 28, middle=True)


def _answers(view: View, question: Question) -> list[tuple[str, object]]:
    """A card to copy may lie deep among the used ones, so each has a button as well."""
    if question.kind == "trash":
        return []
    if question.kind == "put_back":
        return [("done", Reason("jobutsu/table.ask.put_back.done"))]
    picks = [move for move in legal_moves(view) if move != "done"]
    answers: list[tuple[str, object]] = [(move, CARDS[parse(move)[1]].name) for move in picks]
    return [*answers, ("done", Reason("jobutsu/table.ask.decline"))]
