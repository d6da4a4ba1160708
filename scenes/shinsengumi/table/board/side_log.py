"""The log beside the table: as many of its latest lines as fit."""

from collections.abc import Hashable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.record import ShinsengumiHistory
from scenes.shinsengumi.table.board import chronicle
from scenes.shinsengumi.table.board.chronicle import Naming
from scenes.shinsengumi.table.cards.tags import shortened
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION, cut_left, inset
from scenes.ui.draw.panels import halo, panel, pill
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import shown_size, text, wrapped
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.frame.steady import steady

_SIZE = CAPTION + 1
_LEADING, _GAP, _CREST = 1.2, 7, 30
_EARLIER = "#cdbfa8"


class Passage(NamedTuple):
    """A sentence of the log, or with a `crest` the heading of a turn."""

    words: Wordable
    latest: bool = False
    crest: int = 0


_Set = tuple[Passage, tuple[str, ...]]  # with its lines
_SEE_ALL = Passage(Reason("shinsengumi/table.log.see_all"))
_CUT = Passage(Reason("shinsengumi/table.log.cut"))  # it stands where lines are left out


def passages(history: ShinsengumiHistory, told: int, naming: Naming) -> Iterator[Passage]:
    """Yield them from the foot of the log upwards."""
    latest = True
    for turn in chronicle.turns(history, told, naming):
        for entry in reversed(turn.entries):
            yield Passage(entry.line.words, latest)
        yield Passage(turn.heading, latest, history.state.seats[turn.seat].crest)
        latest = False
    yield from (Passage(line.words, latest) for line in chronicle.preface(history, naming)[::-1])


class SideLog:
    """The wheel goes back through it, and a click opens the whole log."""

    def __init__(self, history: ShinsengumiHistory, naming: Naming) -> None:
        self._history, self._naming = history, naming
        self._back = 0  # passages below its foot
        self._at_the_start = True
        self._beat = -1
        self._made_for: Hashable = None
        self._shown: tuple[_Set, ...] = ()

    def draw(self, ui: Canvas, box: FRect, beat: int, told: int, open_log: Action) -> None:
        if beat != self._beat:
            self._beat, self._back = beat, 0
        room = inset(box, 16, 12)
        moment = (beat, self._back, *room, ui.conditions)
        # The frame that answers a click leaves the new lines to the next.
        if moment != self._made_for and (not self._shown or ui.afford("log")):
            self._made_for, self._shown = moment, tuple(self._fitting(ui, room, told))
        if ui.add(Spot("log", box, open_log, keys=("l",), wheel=self._scroll, notch=2 * _SIZE)):
            halo(ui, box, spread=10)
        panel(ui, box)
        _draw(ui, self._shown, room.topleft, room.width)

    def _scroll(self, notches: int) -> None:
        if notches > 0 or not self._at_the_start:
            self._back = max(0, self._back + (-1 if notches > 0 else 1))

    def _fitting(self, ui: Canvas, room: FRect, told: int) -> list[_Set]:
        """The oldest lines give way, but a turn that is cut keeps its heading."""
        step = _LEADING * shown_size(ui, _SIZE)

        def fits(these: list[_Set]) -> bool:
            heights = (len(lines) * step + _GAP * (1 + bool(one.crest)) for one, lines in these)
            return sum(heights) <= room.height + _GAP

        def in_lines(*these: Passage) -> list[_Set]:
            return [(one, _lines(ui, one, room.width)) for one in these]

        shown: list[_Set] = []
        rest = islice(passages(self._history, told, self._naming), self._back, None)
        for passage in rest:
            shown[:0] = in_lines(passage)
            if not fits(in_lines(_SEE_ALL) + shown):
                break
        else:
            self._at_the_start = True
            return in_lines(_SEE_ALL) + shown
        self._at_the_start = False
        heading = next((one for one in chain([shown[0][0]], rest) if one.crest), None)
        while True:
            if (gone := shown.pop(0)[0]).crest:
                heading = gone
            starts_a_turn = shown and shown[0][0].crest
            lead = in_lines(heading, _CUT) if heading and not starts_a_turn else in_lines(_CUT)
            if not shown or fits(lead + shown):
                return lead + shown


def _lines(ui: Canvas, passage: Passage, width: float) -> tuple[str, ...]:
    if passage.crest:
        return (shortened(ui, passage.words, width - _CREST - 6),)
    return wrapped(ui, passage.words, width, _SIZE)


@steady
def _draw(ui: Canvas, shown: tuple[_Set, ...], corner: tuple[float, float], width: float) -> None:
    step, (left, top) = _LEADING * shown_size(ui, _SIZE), corner
    for passage, lines in shown:
        ui.texts.append(ui.say(passage.words))
        if passage.crest:
            if top > corner[1]:
                bar(ui, FRect(left, top - 1, width, 1), palette.OCHRE)
            line = FRect(left, top + _GAP, width, step)
            prop(ui, f"crest-{passage.crest}", cut_left(line, _CREST, 6).center, _CREST)
            text(ui, lines[0], line, _SIZE, palette.PALE_GOLD, "black", "left")
            top += step + 2 * _GAP
            continue
        for words in lines:
            line = FRect(left, top, width, step)
            if passage in (_SEE_ALL, _CUT):
                pill(ui, line.inflate(0, 4), "indigo")
                text(ui, words, line, _SIZE, palette.SHELL)
            else:
                colour = palette.SHELL if passage.latest else _EARLIER
                text(ui, words, line, _SIZE, colour, align="left")
            top += step
        top += _GAP
