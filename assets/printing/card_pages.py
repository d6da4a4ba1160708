"""The pages of cards, with their backs, the marks for cutting and the check ruler."""

from itertools import product

from assets.printing import card_art
from assets.printing.card_art import CardArt
from assets.printing.options import Options
from assets.printing.page import GREY, RED, Box, Card, Line, Mark, Page, Rim, Words, cross
from assets.printing.prose import one_line
from assets.printing.sheet import Sheet as Sheet
from assets.printing.sheet import plan as plan
from assets.wording.words import word
from game.reason import Reason

RULER = 50
_MARK_GAP, _MARK_LENGTH = 0.8, 4
_CROSS = "#a09a94"  # shows on dark rims and on white
_APART = 59  # between the middles of the ruler and the caption, at the least
_DASH, _CAPTION = 3, 2.6


def card_pages(options: Options) -> list[Page]:
    sheet = plan(options)
    cards = [art for _, art in card_art.fronts(options, sheet.bleed)]
    back = card_art.back(options, sheet.bleed)
    room = sheet.columns * sheet.rows
    batches = [cards[start : start + room] for start in range(0, len(cards), room)]
    name, pages = _short_title(options), []
    for number, batch in enumerate(batches, 1):
        places = [sheet.place(n) for n in range(len(batch))]
        marks = _cards(sheet, batch, places, upside_down=False)
        if sheet.fold:
            marks += _backs(sheet, back, places, sheet.fold == "upright", (0, 0))
        marks += _cut_lines(sheet, places) if options.cut_lines else _crop_marks(sheet, places)
        marks += _fold_line(sheet)
        caption = Reason("workshop/printing.caption", game=name, n=number, of=len(batches))
        texts = [
            word(text, options.language) for text in (Reason("workshop/printing.ruler"), caption)
        ]
        pages.append(Page(sheet.size, marks + _margin(sheet, *texts)))
        if options.flip != "none":
            # A sheet turned about its upright edge swaps left and right; otherwise, top and bottom.
            sideways = (options.flip == "long-edge") == (sheet.size[0] < sheet.size[1])
            marks = _backs(sheet, back, places, sideways, options.back_offset)
            pages.append(Page(sheet.size, marks, is_back=True))
    return pages


def _short_title(options: Options) -> str:
    """It has a card's width in the margin."""
    title = options.title
    if options.credit:
        title = Reason("workshop/printing.by", name=title, credit=options.credit)
    return one_line(word(title, options.language), _APART - 14, _CAPTION)


def _backs(
    sheet: Sheet, back: CardArt, places: list[Box], sideways: bool, offset: tuple[float, float]
) -> list[Mark]:
    behind = [sheet.behind(box, sideways).moved(*offset) for box in places]
    return _cards(sheet, [back] * len(places), behind, upside_down=not sideways)


def _cards(sheet: Sheet, arts: list[CardArt], places: list[Box], upside_down: bool) -> list[Mark]:
    placed = list(zip(arts, places, strict=True))
    rims = [Rim(art, box.grown(sheet.outer)) for art, box in placed if sheet.outer]
    return [*rims, *(Card(art, box.grown(sheet.bleed), upside_down) for art, box in placed)]


def _corners(places: list[Box]) -> list[tuple[float, float]]:
    return sorted(
        {
            (round(x, 3), round(y, 3))
            for box in places
            for x, y in product((box.x, box.right), (box.y, box.bottom))
        }
    )


def _cuts(places: list[Box]) -> tuple[list[float], list[float]]:
    xs, ys = (sorted(set(cuts)) for cuts in zip(*_corners(places), strict=True))
    return xs, ys


def _crop_marks(sheet: Sheet, places: list[Box]) -> list[Mark]:
    xs, ys = _cuts(places)
    near = sheet.bleed + sheet.outer + _MARK_GAP
    marks: list[Mark] = []
    for way, end in ((-1, 0), (1, -1)):
        # Towards a fold there is only room for a stub, or it would mark the backs.
        down, across = (
            near + (1 if way > 0 and sheet.fold == fold else _MARK_LENGTH)
            for fold in ("level", "upright")
        )
        marks += [Line(((x, ys[end] + way * near), (x, ys[end] + way * down))) for x in xs]
        marks += [Line(((xs[end] + way * near, y), (xs[end] + way * across, y))) for y in ys]
    # The first cut takes the margin's marks away, and on Letter some are too near the edge.
    for x, y in _corners(places):
        marks += cross(x, y, 1.2, _CROSS)
    return marks


def _cut_lines(sheet: Sheet, places: list[Box]) -> list[Mark]:
    """Draw every cut from edge to edge, or as far as the fold."""
    xs, ys = _cuts(places)
    right = sheet.size[0] / (2 if sheet.fold == "upright" else 1)
    bottom = sheet.size[1] / (2 if sheet.fold == "level" else 1)
    return [
        *(Line(((x, 0), (x, bottom)), _CROSS) for x in xs),
        *(Line(((0, y), (right, y)), _CROSS) for y in ys),
    ]


def _fold_line(sheet: Sheet) -> list[Mark]:
    if not sheet.fold:
        return []
    upright = sheet.fold == "upright"
    middle, length = sheet.size[not upright] / 2, sheet.size[upright]
    dashes = [(start, start + _DASH) for start in range(0, int(length) - _DASH, 2 * _DASH)]
    return [
        Line(tuple((middle, n) if upright else (n, middle) for n in dash), RED, 0.25)
        for dash in dashes
    ]


def _margin(sheet: Sheet, advice: str, caption: str) -> list[Mark]:
    """Put the ruler and two captions in the wider margin, each between a card's crop marks."""
    block = sheet.block
    beside = block.x > block.y
    first, last = sheet.place(0), sheet.place(sheet.columns * sheet.rows - 1)
    if sheet.fold and (sheet.fold == "level") == beside:
        last = sheet.behind(first, not beside)
    starts = [box.centre[beside] for box in (first, last)]
    if starts[1] - starts[0] < _APART or min(sheet.card) < _APART:
        starts = [sheet.size[beside] / 2 + way * _APART * 0.6 for way in (-1, 1)]

    def at(along: float, out: float, middle: float = starts[0]) -> tuple[float, float]:
        if beside:
            return block.right + out, middle - along
        return middle + along, block.bottom + out

    marks: list[Mark] = [Line((at(-RULER / 2, 1.2), at(RULER / 2, 1.2)))]
    for step in range(0, RULER + 1, 5):
        along = step - RULER / 2
        marks.append(Line((at(along, 1.2), at(along, 2 if step % 10 else 2.8))))
    marks.append(Words(advice, at(0, 5.2), 2.2, anchor=1, upwards=beside))
    marks.append(Words(caption, at(0, 4, starts[1]), _CAPTION, GREY, anchor=1, upwards=beside))
    return marks
