"""The adviser's review of a finished game: everyone's chances, and the costliest decisions."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.adviser import course
from game.shinsengumi.adviser.review import ReviewedDecision, mistakes, review
from game.shinsengumi.record import ShinsengumiHistory
from scenes.manager import Manager
from scenes.shinsengumi.adviser import words
from scenes.shinsengumi.ceremony.seats_graph import Graph, draw_graph, draw_turning
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, HEADING, SMALL, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import disc
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, button_width, progress_bar
from scenes.ui.widgets.dialog import Answer, Dialog, footer
from scenes.ui.widgets.scroll import BESIDE_BAR, Scroll

_GAP, _MARGIN, _TITLE, _HEAD = 8, (20, 12), 52, 76
_TICKS = {share / 100: f"{share}%" for share in range(0, 101, 25)}


class Findings:
    """What the adviser has found in one game. It outlasts the sheet that shows it."""

    def __init__(self, app: Manager, history: ShinsengumiHistory) -> None:
        self.history = history
        self.chances = course.chances_by_turn(history)
        self.point = course.turning_point(history, self.chances)
        self.decisions: list[ReviewedDecision] | None = None
        self.mistakes: list[ReviewedDecision] = []
        self.job = app.worker.start(partial(review, history), self._take)

    def _take(self, decisions: list[ReviewedDecision]) -> None:
        self.decisions, self.mistakes = decisions, mistakes(decisions)


class ReviewSheet(Dialog):
    """`seek` takes the replay beneath it to a cursor. The mistakes' spots are `mistake:<n>`."""

    def __init__(self, app: Manager, findings: Findings, seek: Callable[[int], None]) -> None:
        super().__init__(app)
        self._found, self._seek, self._scroll = findings, seek, Scroll("mistakes")

    def draw(self, ui: Canvas) -> None:
        found, title = self._found, Reason("shinsengumi/review.sheet.open")
        box, room = self.frame(ui, title, 1840, 1040, light=True)
        left = cut_left(room, 800, 28)
        draw_turning(ui, left, words.turning_words(found.point, ()))
        self._draw_graph(ui, left)
        heading = Reason("shinsengumi/review.sheet.costliest")
        text(ui, heading, cut_top(room, _TITLE, _GAP), HEADING, palette.PALE_GOLD, "black", "left")
        if found.mistakes:
            self._draw_mistakes(ui, room)
        else:
            self._draw_adviser(ui, room)
        turn = course.turn_starts(found.history)[found.point.turn - 1]
        see = Answer(
            "turning", Reason("shinsengumi/review.sheet.turning"), partial(self._seek, turn)
        )
        footer(ui, box, [self.closing(see), self.close_button()], default="close")

    def _draw_graph(self, ui: Canvas, box: FRect) -> None:
        found, end = self._found, self._found.history.state
        assert end.winner is not None
        graph = Graph(Reason("shinsengumi/review.sheet.graph"), found.chances, _TICKS)
        at = draw_graph(ui, box, graph, end.seats, (found.point.turn, end.winner))
        taken: list[FRect] = []
        for number, one in enumerate(found.mistakes, 1):
            chance = found.chances[one.turn][one.seat]
            mark = around(at(one.turn, chance), 38, 38)
            while mark.collidelist(taken) >= 0:  # it makes way, towards the middle
                mark.y += 8 if chance > 0.5 else -8
            taken.append(mark)
            _draw_number(ui, mark.center, number)

    def _draw_adviser(self, ui: Canvas, room: FRect) -> None:
        decisions, (x, y) = self._found.decisions, room.center
        prop(ui, "adviser" if decisions is None else "adviser-pleased", (x, y - 150), 220)
        if decisions is None:
            said = Reason("shinsengumi/review.sheet.working")
            progress_bar(ui, around((x, y + 140), 600, 20), self._found.job.share)
        else:
            said = Reason("shinsengumi/review.sheet.clean", n=len(decisions))
        paragraph(ui, said, around((x, y + 50), 760, 130), BODY, align="centre", middle=True)

    def _draw_mistakes(self, ui: Canvas, room: FRect) -> None:
        found, show = self._found, Reason("shinsengumi/review.sheet.show")
        moves = [words.both_moves(found.history, one) for one in found.mistakes]
        width = room.width - BESIDE_BAR - 2 * _MARGIN[0]
        needed = max(sum(paragraph_size(ui, one, width, SMALL)[1] for one in two) for two in moves)
        height = min(room.height, needed + _HEAD + 2 * _MARGIN[1] + 3 * _GAP)
        for place, box in self._scroll.rows(ui, room, len(moves), height):
            mistake, box.height = found.mistakes[place], height - _GAP
            panel(ui, box, "washi")
            inner = inset(box, *_MARGIN)
            top = cut_top(inner, _HEAD, _GAP / 2)
            _draw_number(ui, cut_left(top, 40, 10).center, place + 1)
            cell = inset(cut_right(top, button_width(ui, show, SMALL, 170), 10), 0, 12)
            go = partial(self.take, Answer("", "", partial(self._seek, mistake.cursor)))
            button(ui, f"mistake:{place}", cell, show, go, size=SMALL)
            heading = words.heading(found.history, mistake)
            paragraph(ui, heading, top, BODY + 2, palette.CRIMSON, "black", middle=True)
            for line, ink in zip(moves[place], (palette.INK, palette.PINE), strict=True):
                tall = paragraph_size(ui, line, inner.width, SMALL)[1]
                paragraph(ui, line, cut_top(inner, tall, _GAP / 2), SMALL, ink)


def _draw_number(ui: Canvas, centre: Point, number: int) -> None:
    disc(ui, centre, 18, palette.VERMILION, palette.PALE_GOLD)
    text(ui, number, around(centre, 34, 34), SMALL, palette.SHELL, "black")
