"""Jobutsu-kun's play mat: the two shores, the river between them, and counters."""

from math import pi, sin

from assets.printing.card_art import CARD_MM
from assets.printing.options import PAPERS, Options
from assets.printing.page import GREY, INK, RED, Box, Line, Mark, Outline, Page, Words
from assets.printing.prose import paragraph
from assets.wording.words import word
from game.reason import Language, Reason

_WIDTH = 263  # with the height of two cards and the river, this fits both papers
_RIVER = 14
_GAP = 5
_WATER, _GOLD = "#356a9b", "#9a6b25"
_COUNTERS = (("merit", 20), ("rights", 5))  # and how many places each has
_PER_ROW = 10


def mat_page(options: Options) -> Page:
    size, language = PAPERS[options.paper][::-1], options.language
    across, down = CARD_MM[0] + 1, CARD_MM[1] + 1
    left, top = (size[0] - _WIDTH) / 2, (size[1] - _RIVER) / 2 - down
    near, last = top + down + _RIVER, left + _WIDTH - across
    zones = {
        "higan": Box(last - across - _GAP, top, across, down),
        "beyond": Box(last, top, across, down),
        "deck": Box(left, near, across, down),
        "used": Box(left + across + _GAP, near, _WIDTH - 2 * (across + _GAP), down),
        "discard": Box(last, near, across, down),
    }
    marks = [mark for name, box in zones.items() for mark in _zone(name, box, language)]
    marks += _river(left, size[1] / 2, word(Reason("workshop/printing.mat.river"), language))
    marks.append(
        Words(word(Reason("jobutsu/game.name"), language), (left, top + 11), 11, RED, "black")
    )
    return Page(size, marks + _counters(left, top + 22, language))


def _zone(name: str, box: Box, language: Language) -> list[Mark]:
    x, y = box.centre
    title = word(Reason(f"jobutsu/game.zone.{name}"), language)
    note = paragraph(
        word(Reason(f"workshop/printing.mat.{name}"), language), (x, y + 3), 54, 3.2, GREY
    )
    return [
        Outline(box, 3.5, _GOLD, 0.5),
        Outline(box.grown(-1.2), 2.5, _GOLD),
        Words(title, (x, y - 3), 8, INK, "black", anchor=1),
        *(Words(line.text, line.at, line.size, line.colour, anchor=1) for line in note),
    ]


def _river(left: float, middle: float, label: str) -> list[Mark]:
    marks: list[Mark] = [Words(label, (left + _WIDTH / 2, middle + 1.5), 4, _WATER, anchor=1)]
    for bank in (-4.8, -3.7, 3.7, 4.8):
        steps = (step / 2 for step in range(2 * _WIDTH + 1))
        wave = tuple((left + x, middle + bank + 0.7 * sin(x * pi / 7)) for x in steps)
        marks.append(Line(wave, _WATER, 0.25))
    return marks


def _counters(left: float, top: float, language: Language) -> list[Mark]:
    marks: list[Mark] = []
    for name, places in _COUNTERS:
        marks.append(
            Words(word(Reason(f"workshop/printing.mat.{name}"), language), (left, top), 3.8)
        )
        for number in range(places):
            row, column = divmod(number, _PER_ROW)
            ring = Box(left + column * 12.5, top + 3 + row * 13, 11.5, 11.5)
            x, y = ring.centre
            marks.append(Outline(ring, 5.75, _GOLD, 0.3))
            marks.append(Words(str(number), (x, y + 1.9), 5, INK, "black", anchor=1))
        top += 40
    return marks
