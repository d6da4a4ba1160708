"""What is written by the hand's cards: their rules in short, twins, and what pays or is advised."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from assets.wording.jobutsu_rules import rule
from game.jobutsu.cards import CARDS
from game.jobutsu.legal import parse
from game.jobutsu.state import Question
from game.jobutsu.variant import ORDINARY, Variant
from game.reason import Reason
from scenes.jobutsu.table import layout
from scenes.jobutsu.table.animation import Snapshot
from scenes.jobutsu.table.hand_places import HALF, Piece
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL
from scenes.ui.draw.layout import CAPTION, cut_top
from scenes.ui.draw.text import Align, paragraph, paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.steady import steady
from scenes.ui.widgets.buttons import label

_SIZE, _LINE = CAPTION + 1, 34


def draw_captions(ui: Canvas, shown: Snapshot, hidden: Piece | None) -> None:
    """Buttons stand in place of the `hidden` card's."""
    for piece in layout.tops(shown):
        place = shown.hand[piece]
        if hidden and abs(place - shown.hand[hidden]) < 1:
            continue
        if place % 1 or layout.is_overlapped(shown, piece):
            _draw_name(ui, piece.card, place, shown.places)
        else:
            _draw_caption(ui, piece.card, shown.view.variant, place, shown.places)


def _beneath(place: float, places: int) -> FRect:
    box = layout.hand_column(place, places)
    cut_top(box, (box.width - layout.GAP) * TALL + 8)
    return box


@steady
def _draw_name(ui: Canvas, card: str, place: float, places: int) -> None:
    """Two cards that share a place have their names hidden, so each has a line beneath it."""
    box, tucked = _beneath(place // 1, places).inflate(-layout.GAP, 0), place % 1 == HALF
    name = CARDS[card].name
    box.inflate_ip(max(0, text_width(ui, name, _SIZE) + 1 - box.width), 0)
    lines = cut_top(box, _LINE), cut_top(box, _LINE)
    align: Align = "right" if tucked else "left"
    text(ui, name, lines[tucked], _SIZE, palette.PALE_GOLD, align=align)


@steady
def _draw_caption(ui: Canvas, card: str, variant: Variant, place: float, places: int) -> None:
    """In a row too crowded for it, the whole rule still shows when the card is pointed at."""
    box = _beneath(place, places)
    box.inflate_ip(-layout.GAP if ui.large_text else -2.5 * layout.GAP, 0)
    words = rule("table.gist", card, variant)
    whole = ui.language == "ja" or all(
        text_width(ui, word, _SIZE) <= box.width for word in ui.say(words).split()
    )
    if whole and paragraph_size(ui, words, box.width, _SIZE)[1] <= box.height:
        colour = palette.ASH if CARDS[card].kind == "desire" else palette.WASHI
        if ui.say(words) != ui.say(rule("table.gist", card, ORDINARY)):
            colour = palette.PALE_GOLD
        paragraph(ui, words, box, _SIZE, colour, align="centre")


def mark_cards(ui: Canvas, shown: Snapshot, payers: Sequence[Piece]) -> None:
    counts, cards = Counter(shown.hand.values()), shown.view.variant.cards
    for piece, box in layout.showing(shown).items():
        place = shown.hand[piece]
        if counts[place] > 1:
            copies = Reason("jobutsu/table.copies", n=counts[place])
            label(ui, (box.right - 38, box.top + 26), copies, size=26, style="indigo")
        if paid := sum(cards[one.card].merit for one in payers if shown.hand[one] == place):
            words = Reason("jobutsu/table.pays", n=paid)
            fits = text_width(ui, words, 24) + 38 <= box.width + 8
            label(ui, _tag(box), words if fits else f"+{paid}", style="wood")


def point_at(
    ui: Canvas, box: FRect, advised: str, question: Question | None, *, pays: bool
) -> None:
    """It stands higher if a twin beneath `pays`, and so has a tag of its own."""
    if question:
        words = Reason(f"jobutsu/table.ask.{question.kind}.verb")
    else:
        words = Reason(f"jobutsu/table.advised.{parse(advised)[0]}")
    label(ui, _tag(box.move(0, -48 * pays)), words, size=26, style="wood")


def _tag(card: FRect) -> Point:
    """Return the foot of the picture, clear of a merit card's numeral and of the name."""
    return card.centerx, card.top + card.height * 0.68
