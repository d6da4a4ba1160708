"""The story of a finished game: its graph, its turning point, the awards and the secrets."""

import math
from collections import Counter
from collections.abc import Collection

from pygame import FRect

from game.reason import Reason, Text
from game.shinsengumi.adviser import course
from game.shinsengumi.analysis import story
from game.shinsengumi.analysis.awards import awards
from game.shinsengumi.cards.model import Card
from game.shinsengumi.record import ShinsengumiHistory
from scenes.shinsengumi.adviser.words import turning_words
from scenes.shinsengumi.ceremony.seats_graph import Graph, draw_graph, draw_turning
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table.cards.close_up import CloseUp
from scenes.shinsengumi.wording import titled
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, card, fan
from scenes.ui.draw.layout import (
    BODY,
    CAPTION,
    HEADING,
    SMALL,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import backdrop, prop
from scenes.ui.draw.text import paragraph, paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.dialog import FOOTER, sheet
from scenes.ui.widgets.scroll import BESIDE_BAR, Scroll

_SHEET = FRect(40, 16, 1840, 952)
_SECRETS = 4  # the most that are pictured
_GAP, _MARGIN = 8, (18, 10)
_CREST, _FAN, _TITLE = 68, 150, 38  # the parts of an award, at their smallest


class StoryPage:
    """The secrets' spots are `secret:<seat>:<n>`."""

    def __init__(self, history: ShinsengumiHistory, kings: Collection[str]) -> None:
        self._state, self._kings = history.state, kings
        self._points = story.points_by_turn(history)
        self._point = course.turning_point(history, course.chances_by_turn(history))
        self._awards = awards(history)
        self._seen = [story.seen(history, seat) for seat in range(len(self._state.seats))]
        self._secrets = [
            sorted(held, key=lambda one: one.name in seen)
            for held, seen in zip(story.unused_secrets(history), self._seen, strict=True)
        ]
        self._graph = _points_graph(self._points, story.pot_by_turn(history), self._state.goal)
        self._faces, self._close_up = Faces.at(history.setup), CloseUp()
        self._scroll = Scroll("awards")

    def draw(self, ui: Canvas) -> None:
        state, winner = self._state, self._state.winner
        assert winner is not None
        backdrop(ui, "shinsengumi")
        room = sheet(ui, Reason("shinsengumi/story.title"), _SHEET).inflate(36, 0)
        room.height += FOOTER - 34
        left = cut_left(room, 720, 24)
        draw_turning(ui, left, turning_words(self._point, self._kings))
        draw_graph(ui, left, self._graph, state.seats, (self._point.turn, winner))
        order = sorted(range(len(state.seats)), key=lambda n: (n != winner, -self._points[-1][n]))
        room.height += _GAP
        needed = max(self._needed(ui, seat, room.width - BESIDE_BAR) for seat in order) + _GAP
        height = room.height / min(len(order), room.height // needed)
        for place, box in self._scroll.rows(ui, room, len(order), height):
            seat, box.height = order[place], height - _GAP
            (alpha,) = ui.glide(
                ("award", seat), (1,), 0.3, origin=(0,), delay=0.25 * (place - self._scroll.first)
            )
            with ui.faded(alpha):
                self._draw_award(ui, seat, box)
        self._close_up.draw(ui, self._faces)

    def _needed(self, ui: Canvas, seat: int, width: float) -> float:
        """Return the least height of an award's plaque."""
        deed, n, _ = self._awards[seat]
        width -= 2 * _MARGIN[0] + _CREST + _FAN + 2 * 14
        lines = Reason(f"shinsengumi/story.award.{deed}.words", n=n), self._held(ui, seat, width)
        words = sum(paragraph_size(ui, line, width, ui.least)[1] for line in lines)
        return 2 * _MARGIN[1] + _TITLE + words

    def _held(self, ui: Canvas, seat: int, width: float) -> Reason:
        return _secret_words(ui, self._secrets[seat], width, self._seen[seat])

    def _draw_award(self, ui: Canvas, seat: int, box: FRect) -> None:
        deed, n, name = self._awards[seat]
        panel(ui, box, "crimson" if seat == self._state.winner else "indigo")
        roomy = box.height > 180 and not ui.large_text
        room = inset(box, _MARGIN[0], max(_MARGIN[1], (box.height - 210) / 2))
        crest = cut_left(room, _CREST, 14).center
        prop(ui, f"crest-{self._state.seats[seat].crest}", crest, _CREST)
        self._draw_secrets(ui, seat, cut_right(room, 230 if roomy else _FAN, 14))
        top, title = (
            cut_top(room, 54 if roomy else _TITLE),
            Reason(f"shinsengumi/story.award.{deed}.title"),
        )
        width = text_width(ui, title, HEADING, "black") + 4
        text(ui, title, cut_left(top, width, 18), HEADING, palette.PALE_GOLD, "black", "left")
        text(ui, titled(name, self._kings), top, BODY, palette.SHELL, align="left")
        held = self._held(ui, seat, room.width)
        foot = cut_bottom(room, paragraph_size(ui, held, room.width, CAPTION)[1])
        paragraph(ui, held, foot, CAPTION, palette.MIST)
        words = Reason(f"shinsengumi/story.award.{deed}.words", n=n)
        paragraph(ui, words, room, BODY + 1 if roomy else SMALL, palette.SHELL, middle=True)

    def _draw_secrets(self, ui: Canvas, seat: int, box: FRect) -> None:
        cards = self._secrets[seat][:_SECRETS]
        for place, pose in enumerate(
            fan(len(cards), box, min(box.height / TALL, box.width * 0.7)) if cards else ()
        ):
            if hot := ui.add(Spot(f"secret:{seat}:{place}", pose.box, focusable=True)):
                self._close_up.ask(cards[place], pose.box)
            card(ui, self._faces.front(ui, cards[place]), pose, "lit" if hot else "plain")


def _points_graph(points: list[story.Points], pot: list[int], goal: int) -> Graph:
    top = max(goal, *pot, *map(max, points))
    values = sorted({*range(0, top + 1, math.ceil(top / 12)), goal})
    return Graph(Reason("shinsengumi/story.graph"), points, {n: str(n) for n in values}, goal, pot)


def _secret_words(ui: Canvas, cards: list[Card], width: float, seen: set[Text]) -> Reason:
    """Name all if there is room, or else the first. One that the seat has shown is "another"."""
    if not cards:
        return Reason("shinsengumi/story.no_secrets")
    counts = Counter(one.name for one in cards)
    names = [
        Reason(
            "shinsengumi/story.another" if name in seen else "shinsengumi/game.log.card", card=name
        )
        for name in counts
    ]
    copies = [
        Reason("shinsengumi/game.log.copies", card=name, n=n) if n > 1 else name
        for name, n in zip(names, counts.values(), strict=True)
    ]
    words = Reason("shinsengumi/story.face_down", cards=copies)
    if len(counts) == 1 or text_width(ui, words, CAPTION) < width:
        return words
    first = Reason("shinsengumi/story.more", card=names[0], n=len(cards) - 1)
    return Reason("shinsengumi/story.face_down", cards=first)
