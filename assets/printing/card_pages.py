"""Laying cards out on sheets, with their backs, crop marks and the check ruler."""

from dataclasses import dataclass
from itertools import product

from assets.printing import card_art
from assets.printing.card_art import CARD_MM, CardArt
from assets.printing.options import PAPERS, Options
from assets.printing.page import GREY, Box, Card, Line, Mark, Page, Rim, Words, cross
from assets.words import word
from game.reason import Reason

RULER = 50
_OUTER_BLEED = 1
_LEAST_MARGIN = 4  # printers reach no nearer the paper's edge
_RULER_MARGIN = 9
_MARK_GAP, _MARK_LENGTH = 0.8, 4
_CROSS = "#a09a94"  # shows on dark rims and on white


@dataclass(frozen=True)
class Sheet:
    size: tuple[float, float]
    columns: int
    rows: int
    bleed: float  # round each card
    outer: float  # round the block, when the cards touch

    @property
    def block(self) -> Box:
        """All the places for cards, with their bleed, centred so that backs meet fronts."""
        across = self.columns * (CARD_MM[0] + 2 * self.bleed) + 2 * self.outer
        down = self.rows * (CARD_MM[1] + 2 * self.bleed) + 2 * self.outer
        return Box((self.size[0] - across) / 2, (self.size[1] - down) / 2, across, down)

    def place(self, number: int) -> Box:
        row, column = divmod(number, self.columns)
        inset = self.outer + self.bleed
        x = self.block.x + inset + column * (CARD_MM[0] + 2 * self.bleed)
        return Box(x, self.block.y + inset + row * (CARD_MM[1] + 2 * self.bleed), *CARD_MM)


def plan(options: Options) -> Sheet:
    """Fit the most cards, with the paper whichever way leaves them the widest margins."""
    paper = PAPERS[options.paper]
    bleed = 0 if options.ink_saver else options.bleed or 0
    outer = _OUTER_BLEED if options.bleed is None and not options.ink_saver else 0
    sheets = [
        Sheet(size, columns, rows, bleed, outer)
        for size, columns, rows in product((paper, paper[::-1]), range(1, 5), range(1, 4))
    ]
    fitting = [
        sheet
        for sheet in sheets
        if min(sheet.block[:2]) >= _LEAST_MARGIN and max(sheet.block[:2]) >= _RULER_MARGIN
    ]
    return max(fitting, key=lambda sheet: (sheet.columns * sheet.rows, min(sheet.block[:2])))


def card_pages(options: Options) -> list[Page]:
    sheet = plan(options)
    cards = [art for _, art in card_art.fronts(options, sheet.bleed)]
    room = sheet.columns * sheet.rows
    batches = [cards[start : start + room] for start in range(0, len(cards), room)]
    pages = []
    for number, batch in enumerate(batches, 1):
        places = [sheet.place(n) for n in range(len(batch))]
        marks = _cards(sheet, batch, places, upside_down=False) + _crop_marks(sheet, places)
        caption = Reason(
            "printing.caption",
            game=Reason(f"{options.deck.game}.name"),
            n=number,
            of=len(batches),
        )
        texts = [word(text, options.language) for text in (Reason("printing.ruler"), caption)]
        pages.append(Page(sheet.size, marks + _margin(sheet, *texts)))
        if options.backs != "none":
            pages.append(_back_page(options, sheet, places))
    return pages


def _back_page(options: Options, sheet: Sheet, places: list[Box]) -> Page:
    """A sheet turned about its upright edge swaps left and right; otherwise, top and bottom."""
    across, down = sheet.size
    sideways = (options.backs == "long-edge") == (across < down)
    dx, dy = options.back_offset
    behind = [
        Box(across - box.right + dx, box.y + dy, *CARD_MM)
        if sideways
        else Box(box.x + dx, down - box.bottom + dy, *CARD_MM)
        for box in places
    ]
    backs = [card_art.back(options, sheet.bleed)] * len(places)
    return Page(sheet.size, _cards(sheet, backs, behind, upside_down=not sideways))


def _cards(sheet: Sheet, arts: list[CardArt], places: list[Box], upside_down: bool) -> list[Mark]:
    placed = list(zip(arts, places, strict=True))
    rims = [Rim(art, box.grown(sheet.outer)) for art, box in placed if sheet.outer]
    return [*rims, *(Card(art, box.grown(sheet.bleed), upside_down) for art, box in placed)]


def _crop_marks(sheet: Sheet, places: list[Box]) -> list[Mark]:
    corners = {
        (round(x, 3), round(y, 3))
        for box in places
        for x, y in product((box.x, box.right), (box.y, box.bottom))
    }
    xs, ys = (sorted(set(cuts)) for cuts in zip(*corners, strict=True))
    near = sheet.bleed + sheet.outer + _MARK_GAP
    far = near + _MARK_LENGTH
    marks: list[Mark] = []
    for way, end in ((-1, 0), (1, -1)):
        marks += [Line(((x, ys[end] + way * near), (x, ys[end] + way * far))) for x in xs]
        marks += [Line(((xs[end] + way * near, y), (xs[end] + way * far, y))) for y in ys]
    # The first cut takes the margin's marks away, and on Letter some are too near the edge.
    for x, y in sorted(corners):
        marks += cross(x, y, 1.2, _CROSS)
    return marks


def _margin(sheet: Sheet, advice: str, caption: str) -> list[Mark]:
    """Put the ruler and two captions in the wider margin, each between a card's crop marks."""
    block = sheet.block
    beside = block.x > block.y
    first, last = sheet.place(0), sheet.place(sheet.columns * sheet.rows - 1)

    def at(along: float, out: float, box: Box = first) -> tuple[float, float]:
        if beside:
            return block.right + out, box.centre[1] - along
        return box.centre[0] + along, block.bottom + out

    marks: list[Mark] = [Line((at(-RULER / 2, 1.2), at(RULER / 2, 1.2)))]
    for step in range(0, RULER + 1, 5):
        along = step - RULER / 2
        marks.append(Line((at(along, 1.2), at(along, 2 if step % 10 else 2.8))))
    marks.append(Words(advice, at(0, 5.2), 2.2, anchor=1, upwards=beside))
    marks.append(Words(caption, at(0, 4, last), 2.6, GREY, anchor=1, upwards=beside))
    return marks
