"""The rules for playing on paper, in two columns on one page."""

from collections import Counter
from collections.abc import Iterator
from itertools import count

from assets.printing.options import PAPERS, Options
from assets.printing.page import GREY, RED, Box, Line, Mark, Outline, Page, Words
from assets.printing.prose import LEADING, paragraph
from assets.words import catalogue, word
from game.reason import Reason
from game.shinsengumi.cards import SEAT_COUNTS, CardSet

_MARGIN, _GUTTER, _TOP = 17, 8, 38
_LARGEST = 4.2
_GOLD = "#9a6b25"


def rules_page(options: Options) -> Page:
    game, size = options.deck.game, PAPERS[options.paper]
    frame = Box(0, 0, *size).grown(-10)
    title = Reason("printing.rules.title", game=Reason(f"{game}.name"))
    credit = word(Reason(f"printing.rules.credit.{game}"), options.language)
    marks: list[Mark] = [
        Outline(frame, 3, _GOLD, 0.5),
        Outline(frame.grown(-1.2), 2, _GOLD),
        Words(word(title, options.language), (size[0] / 2, 27), 9, RED, "black", anchor=1),
        Line(((_MARGIN, 32), (size[0] - _MARGIN, 32)), _GOLD),
        Words(credit, (size[0] / 2, size[1] - 14.5), 2.7, GREY, anchor=1),
    ]
    sections = list(_sections(options))
    settings = (_columns(sections, size, _LARGEST * 0.98**step) for step in count())
    return Page(size, marks + next(filter(None, settings)))


def _sections(options: Options) -> Iterator[tuple[str, str]]:
    prefix = f"printing.rules.{options.deck.game}."
    values = _table(options.deck.card_set) if options.deck.card_set else {}
    for key in catalogue("printing"):
        if key.startswith(prefix):
            heading, _, body = word(Reason(key, **values), options.language).partition("\n")
            yield heading, body


def _table(cards: CardSet) -> dict[str, object]:
    """The numbers that a card set may change."""
    field = [(cards.card(card).name, n) for card, n in Counter(cards.opening_field).items()]
    hand = [(Reason(f"shinsengumi.kind.{kind}"), n) for kind, n in cards.opening_hand if n]
    none = Reason("printing.rules.none")
    return {
        "size": cards.size,
        "field": [Reason("printing.rules.some", card=card, n=n) for card, n in field] or none,
        "hand": [Reason("printing.rules.some", card=card, n=n) for card, n in hand] or none,
        "rally": cards.rally_below,
        "goals": [Reason("printing.rules.goal", seats=n, n=cards.goal(n)) for n in SEAT_COUNTS],
    }


def _columns(
    sections: list[tuple[str, str]], paper: tuple[float, float], size: float
) -> list[Mark] | None:
    """Set whole sections down the columns, or return None if type of this size overflows."""
    width = (paper[0] - 2 * _MARGIN - _GUTTER) / 2
    marks: list[Mark] = []
    column, y = 0, float(_TOP)
    for heading, body in sections:
        parts = body.split("\n")
        heights = [(len(paragraph(p, (0, 0), width, size)) * LEADING + 0.35) * size for p in parts]
        if y + 2 * size + sum(heights) > paper[1] - 19:
            column, y = column + 1, _TOP
        if column > 1 or y + 2 * size + sum(heights) > paper[1] - 19:
            return None
        x = _MARGIN + column * (width + _GUTTER)
        marks.append(Words(heading, (x, y + 1.2 * size), 1.3 * size, RED, "black"))
        y += 2 * size
        for part, height in zip(parts, heights, strict=True):
            marks += paragraph(part, (x, y), width, size)
            y += height
        y += 0.6 * size
    return marks
