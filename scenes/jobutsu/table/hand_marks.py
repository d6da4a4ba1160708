"""What is written over the hand's cards: a stack's count, and the card that is advised."""

from itertools import groupby

from pygame import FRect

from game.jobutsu.cards import CARDS
from game.jobutsu.legal import parse
from game.jobutsu.state import Question
from game.reason import Reason
from scenes.jobutsu.table.arrangement import Piece
from scenes.ui.draw import palette
from scenes.ui.draw.shapes import disc, polygon
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import label

_NUMERAL_SHOWS = 150  # the width of strip that leaves a merit card's own numeral in sight


def mark_stacks(ui: Canvas, strips: dict[Piece, FRect], hidden: FRect) -> None:
    """Give each stack its count, and a merit card the numeral that the next stack may cover."""
    for card, pieces in groupby(strips, key=lambda piece: piece.card):
        *under, top = pieces
        strip = strips[top]
        x = strip.left + 36
        if hidden.colliderect(around((x, strip.centery), 70, 10)):
            continue
        if CARDS[card].kind == "merit" and strip.width < _NUMERAL_SHOWS:
            centre = (x, strip.top + 108)
            disc(ui, centre, 25, palette.VERMILION, palette.PALE_GOLD, 3)
            text(ui, CARDS[card].merit, around(centre, 44, 44), 36, palette.SHELL, "black")
        if under:
            copies = Reason("jobutsu/table.copies", n=len(under) + 1)
            label(ui, (x, strip.top + 162), copies, size=24)


def point_at(ui: Canvas, top: Point, advised: str, question: Question | None) -> None:
    if question:
        words = Reason(f"jobutsu/table.ask.{question.kind}.verb")
    else:
        words = Reason(f"jobutsu/table.advised.{parse(advised)[0]}")
    x, y = top
    polygon(ui, [(x - 14, y + 16), (x + 14, y + 16), (x, y + 40)], palette.PALE_GOLD, palette.WOOD)
    label(ui, top, words, size=26, style="wood")
