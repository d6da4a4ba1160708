"""Beneath each side: its heads, what its strike costs, and then its power and its effects."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards.model import Card
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.heads import head
from scenes.shinsengumi.table.fight.entries import STATES, Entry
from scenes.shinsengumi.table.fight.line_up import Tally
from scenes.shinsengumi.table.layout import STREET
from scenes.ui.draw import palette
from scenes.ui.draw.layout import SMALL, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import panel, pill
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.steady import steady

_SIZE = (676, 222)
BOXES = {  # by the way that a side faces
    1: FRect((0, 0), _SIZE).move_to(bottomleft=STREET.bottomleft),
    -1: FRect((0, 0), _SIZE).move_to(bottomright=STREET.bottomright),
}
_TAB, _ROW, _ROWS, _ICON, _APART = 42, 37, 4, 36, 22
_TAB_TEXT, _FIGURES = 25, 34
_IDLE = "#b4a9ab"


class _Chip(NamedTuple):
    card: Card | None
    bright: str
    dull: str = ""


@steady
def draw_side_panel(ui: Canvas, faces: Faces, tally: Tally, crest: int | None, facing: int) -> None:
    box = BOXES[facing]
    if crest is not None or tally.entries:
        panel(ui, box)
    _draw_tabs(ui, tally, crest, facing)
    room = inset(box, 20, 12)
    top = cut_top(room, 46, 4)
    if crest is not None:
        bar(ui, FRect(top.left, top.bottom, top.width, 2), palette.OCHRE)
        heads = cut_left(
            top, min(top.width / 2, text_width(ui, tally.heads, _FIGURES, "black") + 4)
        )
        text(ui, tally.heads, heads, _FIGURES, palette.SHELL, "black", "left")
    if tally.blow:
        cut_left(top, 16)
        text(ui, tally.blow, top, _FIGURES, palette.PALE_GOLD, "black", "right")
    power = [_Chip(None, ui.say(tally.power))] if tally.power else []
    _draw_chips(ui, faces, power, tally.entries, room, f"effects:{facing}")


def _draw_tabs(ui: Canvas, tally: Tally, crest: int | None, facing: int) -> None:
    """The name is at the outer end, and the word on striking first at the inner."""
    line = FRect(0, BOXES[facing].top - _TAB + 6, STREET.width / 2 - 12, _TAB)
    line = line.move_to(left=STREET.left) if facing > 0 else line.move_to(right=STREET.right)
    outer, inner = (cut_left, cut_right) if facing > 0 else (cut_right, cut_left)
    lead = 16 if crest is None else _TAB + 8
    tab = outer(line, min(560, lead + text_width(ui, tally.name, _TAB_TEXT) + 22), 8)
    pill(ui, tab)
    if crest is not None:
        prop(ui, f"crest-{crest}", (tab.left + _TAB / 2, tab.centery), _TAB + 4)
    cut_left(tab, lead)
    text(ui, tally.name, tab, _TAB_TEXT, align="left")
    for words in tally.order:
        if (width := text_width(ui, words, _TAB_TEXT, "black") + 36) <= line.width:
            inner(line, min(76, line.width - width))
            pill(ui, flag := inner(line, width), "wood")
            text(ui, words, flag, _TAB_TEXT, palette.INK, "black")
            break


def _draw_chips(
    ui: Canvas, faces: Faces, lead: list[_Chip], entries: Sequence[Entry], room: FRect, spot: str
) -> None:
    """Say as much as there is room for. What is left out is told on pointing."""
    for chips, left_out in _wordings(ui, entries):
        more = Reason("shinsengumi/fight.panel.more", n=left_out)
        chips = [*lead, *chips, *[_Chip(None, "", ui.say(more))] * bool(left_out)]
        if places := _flowed(ui, chips, room):
            break
    for chip, place in zip(chips, places, strict=True):
        if chip.card:
            icon = cut_left(place, _ICON, 6)
            ui.blit(head(ui, faces.front(ui, chip.card), _ICON), icon.center)
        for words, colour in ((chip.bright, palette.SHELL), (chip.dull, _IDLE)):
            if words:
                width = text_width(ui, words, SMALL) + 2
                text(ui, words, cut_left(place, width), SMALL, colour, align="left")
    if entries:
        whole = (_in_full(ui, entry) for entry in entries)
        tip = "\n".join(chip.bright + chip.dull for chip in whole)
        ui.add(Spot(spot, room, tip=tip, focusable=False))


def _wordings(ui: Canvas, entries: Sequence[Entry]) -> Iterator[tuple[list[_Chip], int]]:
    """Yield ever shorter ways to list the cards, each with how many that matter it omits."""
    yield [_in_full(ui, entry) for entry in entries], 0
    telling = [entry for entry in entries if entry.working or entry.idle]
    yield [_chip(ui, entry, entry.idle, named=True) for entry in telling], 0
    telling = [entry for entry in telling if not entry.reserve]  # unnamed, they would pass for sent
    yield [_chip(ui, entry, entry.idle, named=True) for entry in telling], 0
    yield [_chip(ui, one, one.idle, named=one.card.kind == "plot") for one in telling], 0
    yield [chip for entry in telling for chip in _plot_named(ui, entry)], 0
    yield [_chip(ui, entry, entry.idle, named=False) for entry in telling], 0
    for listed in (telling, [entry.terse() for entry in telling]):
        chips = [_chip(ui, one, () if one.working else one.idle[:1], named=False) for one in listed]
        yield chips, 0
    for kept in reversed(range(len(chips))):
        yield chips[:kept], len(chips) - kept


def _plot_named(ui: Canvas, entry: Entry) -> list[_Chip]:
    """A plot is named nowhere else, so one too long for a line takes two, each with its picture."""
    if entry.card.kind != "plot":
        return [_chip(ui, entry, entry.idle, named=False)]
    idle = _chip(ui, entry._replace(working=()), entry.idle, named=False)
    return [_chip(ui, entry, (), named=True), *[idle] * bool(entry.idle)]


def _in_full(ui: Canvas, entry: Entry) -> _Chip:
    return _chip(ui, entry, entry.idle + entry.elsewhere, named=True)


def _chip(ui: Canvas, entry: Entry, dull: tuple[Reason, ...], *, named: bool) -> _Chip:
    name: Wordable = entry.card.name if named else ""
    if entry.copies > 1:
        name = ui.say(Reason("shinsengumi/fight.panel.copies", card=name, n=entry.copies)).strip()
    if entry.reserve:
        name = Reason("shinsengumi/fight.panel.reserve", card=name)

    def worded(effects: Sequence[Reason]) -> str:
        if not effects:
            return ui.say(name)
        joined = _joined(effects)
        if named and entry.copies > 1 and effects[0] not in STATES:
            return ui.say(Reason("shinsengumi/fight.panel.each", card=name, effects=joined))
        if named:
            return ui.say(Reason("shinsengumi/fight.panel.entry", card=name, effects=joined))
        return f"{ui.say(joined)} {ui.say(name)}".strip()

    bright = worded(entry.working) if entry.working else ""
    return _Chip(entry.card, bright, worded(entry.working + dull).removeprefix(bright))


def _joined(effects: Sequence[Reason]) -> Reason:
    """Effects of one time or condition share its name."""
    joined = effects[0]
    for earlier, one in pairwise(effects):
        if "lead" in one.values and one.values["lead"] == earlier.values.get("lead"):
            clause = one.values["clause"]
            joined = Reason("shinsengumi/fight.panel.also", first=joined, second=clause)
        else:
            joined = Reason("shinsengumi/fight.panel.and", first=joined, second=one)
    return joined


def _flowed(ui: Canvas, chips: Sequence[_Chip], room: FRect) -> list[FRect]:
    """Give each a line if that can be done, or else run them on. Return none if they overflow."""
    widths = [
        (_ICON + 6) * bool(chip.card) + sum(text_width(ui, one, SMALL) + 2 for one in chip[1:])
        for chip in chips
    ]
    places, x, row = [], 0.0, 0
    for width in widths:
        if x and (x + width > room.width or len(chips) <= _ROWS):
            x, row = 0, row + 1
        if row >= _ROWS or width > room.width:
            return []
        places.append(FRect(room.left + x, room.top + row * _ROW, width, _ROW))
        x += width + _APART
    return places
