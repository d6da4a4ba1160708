"""A seat that is pointed at unfolds its field and its hand, in words, beneath its plaque."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards.model import NO_WORDS
from game.shinsengumi.rules import match
from game.shinsengumi.rules.state import View
from scenes.shinsengumi.heads import head
from scenes.shinsengumi.table.board.hand import stacks_in
from scenes.shinsengumi.table.board.stacks import by_card, lettering_of, stacked
from scenes.shinsengumi.table.cards.tags import shortened
from scenes.shinsengumi.table.draw_context import DrawContext, Shown
from scenes.shinsengumi.table.layout import HAND, SEATS, STREET
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION, SMALL, cut_left, cut_top, inset, row
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar, disc, polygon
from scenes.ui.draw.text import paragraph, paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.steady import repeat
from scenes.ui.input.hover_rest import HoverRest

_LINGER = 0.2  # seconds before it opens
_COLUMN, _HEAD, _LINE = 24, 56, 38  # a column's width is in the size of its text
_TALLEST = HAND.bottom - STREET.top - 3 * _LINE - 40


class _Entry(NamedTuple):
    """One stack, and the height that its words take."""

    top: Shown
    name: str
    effects: str
    height: float


class Unfolded:
    """It takes no clicks, and shuts when the table changes."""

    def __init__(self) -> None:
        self._rest = HoverRest()
        self._scene: Hashable = None

    def draw(self, ctx: DrawContext, seat: int | None, scene: Hashable) -> None:
        ui = ctx.ui
        if scene != self._scene:
            self._scene = scene
            self._rest.shut(ui)
        due = self._rest.since(ui) + _LINGER
        if seat is not None and ui.now < due:
            ui.wake_at(due)
        elif seat is not None:
            repeat(ui, ("unfolded", ctx.faces, seat, scene), lambda: _draw(ctx, seat))


def about(view: View, seat: int, earlier: Sequence[match.Result]) -> list[Wordable]:
    """Return what a plaque has no room for."""
    society, name, level = view.societies[seat], view.cards_of(seat).name, view.seats[seat].level
    facts: list[Wordable] = [] if name == NO_WORDS else [name]
    if level:
        facts.append(Reason(f"shinsengumi/table.about.{level}"))
    facts.append(Reason("shinsengumi/table.about.deck", n=society.deck_size))
    facts.append(Reason("shinsengumi/table.about.discards", n=len(society.discard)))
    if view.handicap and view.handicap.king == seat:
        facts.append(Reason("shinsengumi/table.about.handicap", n=view.handicap.points))
    if earlier:
        own = next(one for one in match.standings(earlier) if one.seat == seat)
        facts.append(Reason("shinsengumi/table.about.match", n=own.wins, points=own.points))
    return facts


def _draw(ctx: DrawContext, seat: int) -> None:
    ui, view, plaque = ctx.ui, ctx.view, ctx.plaque(seat)
    width = _COLUMN * max(SMALL, ui.least)
    field, hand = stacked(view.societies[seat].field, by_card), stacks_in(view.hand(seat))
    columns = {"field": _entries(ui, field, width), "hand": _entries(ui, hand, width)}
    facts = "  ·  ".join(map(ui.say, about(view, seat, ctx.earlier)))
    box = FRect(0, STREET.top, 2 * width + 72, 0)
    heading = paragraph_size(ui, facts, box.width - 48, SMALL)[1]
    tallest = max(sum(one.height for one in column) or _LINE for column in columns.values())
    box.height = heading + min(tallest, _TALLEST) + _LINE + 48
    box = box.move_to(centerx=plaque.centerx).clamp(SEATS.union(HAND))
    x, y = plaque.left + 46, box.top + 3
    polygon(ui, [(x - 18, y), (x, plaque.bottom + 2), (x + 18, y)], palette.GOLD, width=0)
    panel(ui, box, notch=16)
    room = inset(box, 24, 16)
    paragraph(ui, facts, cut_top(room, heading, 6), SMALL, palette.MIST, align="centre")
    for cell, (zone, column) in zip(row(room, 2, 24), columns.items(), strict=True):
        title = Reason(f"shinsengumi/table.about.{zone}")
        text(ui, title, cut_top(cell, _LINE - 4), SMALL, palette.PALE_GOLD, "black", "left")
        bar(ui, cut_top(cell, 1.5, 6), palette.OCHRE)
        _draw_column(ctx, column, cell)


def _entries(ui: Canvas, stacks: Sequence[Sequence[Shown]], width: float) -> list[_Entry]:
    entries = []
    for stack in stacks:
        top, room = stack[0], width - _HEAD - 10
        name, effects = lettering_of(ui, top)
        name = shortened(ui, name, room - 60) + f" ×{len(stack)}" * (len(stack) > 1)
        if top.card and top.card.kind == "plot":
            effects = (ui.say(Reason("shinsengumi/table.pot.worth", n=top.card.points)), *effects)
        words = "  ·  ".join(effects)
        if text_width(ui, words, CAPTION + 1) > room:
            words = "\n".join(effects)
        height = _LINE - 6 + (paragraph_size(ui, words, room, CAPTION + 1)[1] if words else 0)
        entries.append(_Entry(top, name, words, max(_HEAD, height) + 4))
    return entries


def _draw_column(ctx: DrawContext, entries: list[_Entry], room: FRect) -> None:
    ui = ctx.ui
    if not entries:
        none = Reason("shinsengumi/table.about.none")
        text(ui, none, cut_top(room, _LINE), SMALL, palette.ASH, align="left")
    for at, entry in enumerate(entries):
        if entry.height + _LINE * (at < len(entries) - 1) > room.height + 6:
            more = Reason("shinsengumi/table.about.more", n=len(entries) - at)
            text(ui, more, cut_top(room, _LINE), SMALL, palette.MIST, align="left")
            return
        line = cut_top(room, entry.height)
        face = cut_left(line, _HEAD, 10)
        if entry.top.card:
            ui.blit(head(ui, ctx.faces.front(ui, entry.top.card), _HEAD), face.center)
        else:
            disc(ui, face.center, _HEAD / 2 - 2, palette.CRIMSON, palette.GOLD)
            text(ui, "?", face, 32, palette.PALE_GOLD, "black")
        name = cut_top(line, _LINE - 6) if entry.effects else line
        text(ui, entry.name, name, SMALL, palette.SHELL, "black", "left")
        if entry.effects:
            paragraph(ui, entry.effects, line, CAPTION + 1, palette.PALE_GOLD)
