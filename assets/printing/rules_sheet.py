"""The rules for playing on paper, set in two columns."""

from itertools import count

from assets.lettering.fitting import line_width
from assets.lettering.glyphs import displayable
from assets.printing import rules_text
from assets.printing.options import PAPERS, Options
from assets.printing.page import GREY, RED, Box, Line, Mark, Outline, Page, Words
from assets.printing.prose import LEADING, one_line, paragraph
from assets.wording.words import word
from game.reason import Reason

_MARGIN, _GUTTER, _TOP = 17, 8, 38
_LARGEST, _CREDIT = 4.2, 2.7
_GOLD = "#9a6b25"


def rules_page(options: Options) -> Page:
    title = Reason("workshop/printing.rules.title", game=options.title)
    credit = Reason(f"workshop/printing.rules.credit.{options.deck.game}")
    if options.deck.is_own:
        key = (
            "workshop/printing.rules.credit.by"
            if options.credit
            else "workshop/printing.rules.credit.own"
        )
        credit = Reason(key, credit=one_line(options.credit, 50, _CREDIT))
    return _page(options, title, rules_text.sections(options), credit)


def rules_pages(options: Options) -> list[Page]:
    """Return the rules, and a second page if the decks go beyond Classic."""
    pages = [rules_page(options)]
    if sections := rules_text.society_sections(options):
        page = "further" if options.deck.is_own else "societies"
        title, credit = (Reason(f"workshop/printing.{page}.{part}") for part in ("title", "credit"))
        pages.append(_page(options, title, sections, credit))
    return pages


def _page(options: Options, title: Reason, sections: list[Reason], credit: Reason) -> Page:
    size, language = PAPERS[options.paper], options.language
    frame = Box(0, 0, *size).grown(-10)
    room, heading = size[0] - 2 * _MARGIN, " ".join(displayable(word(title, language)).split())
    large = max(4, min(9, room / line_width(heading, "black", 1)))
    marks: list[Mark] = [
        Outline(frame, 3, _GOLD, 0.5),
        Outline(frame.grown(-1.2), 2, _GOLD),
        Words(
            one_line(heading, room + 1, large, "black"),
            (size[0] / 2, 27),
            large,
            RED,
            "black",
            anchor=1,
        ),
        Line(((_MARGIN, 32), (size[0] - _MARGIN, 32)), _GOLD),
        Words(word(credit, language), (size[0] / 2, size[1] - 14.5), _CREDIT, GREY, anchor=1),
    ]
    texts = [displayable(word(section, language)).partition("\n")[::2] for section in sections]
    settings = (_columns(texts, size, _LARGEST * 0.98**step) for step in count())
    return Page(size, marks + next(filter(None, settings)))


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
