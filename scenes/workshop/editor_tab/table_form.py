"""The table's settings, and beside them what the deck comes to."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from pygame import FRect

from game.reason import Reason, Text
from game.shinsengumi.cards import card_file, editing
from game.shinsengumi.cards.model import SEAT_COUNTS, Kind
from game.shinsengumi.cards.problems import TABLE, points_in
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import BODY, SMALL, cut_bottom, cut_left, cut_right, cut_top, inset, row
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.stage import around
from scenes.ui.widgets.buttons import button, progress_bar
from scenes.ui.widgets.forms import menu
from scenes.workshop.editor_tab.edit import Edit
from scenes.workshop.editor_tab.parts import (
    GAP,
    LINE,
    remark,
    remark_height,
    small_caption,
    word_of,
)
from scenes.workshop.editor_tab.rulings import RulingsDialog
from scenes.workshop.layout import corner, cross, titled_panel

_CAPTION, _CONTROL = 32, LINE - 2
_BACK = 124  # the width of the card


def draw(ui: Canvas, edit: Edit, box: FRect) -> None:
    cards = edit.cards
    panel(ui, box, notch=20)
    room = inset(box, 30, 22)

    def put(field: str, value: Any, typing: Hashable = None) -> None:
        edit.change(replace(edit.cards, **{field: value}), typing)

    def put_motto(revise: Callable[[Text], Text], typing: Hashable) -> None:
        put("motto", revise(edit.cards.motto), typing)

    def cells(*names: str, gap: float = GAP) -> list[FRect]:
        """Cut a line of controls, each under its caption."""
        found = row(cut_top(room, _CAPTION + _CONTROL, gap), len(names), 2 * GAP)
        for name, cell in zip(names, found, strict=True):
            small_caption(ui, cut_top(cell, _CAPTION), Reason(f"workshop/editor.table.{name}"))
        return found

    def first_problem(*fields: str) -> None:
        found = next(filter(None, (edit.problem(TABLE, field) for field in fields)), None)
        remark(ui, cut_top(room, remark_height(ui, room.width, found)), found)

    (motto,) = cells("motto")
    edit.words(
        "motto",
        motto,
        cards.motto,
        card_file.MAX_FLAVOUR,
        put_motto,
        Reason("workshop/editor.hint.motto"),
    )
    _draw_goals(ui, edit, cut_top(room, 2 * _CAPTION + _CONTROL))
    first_problem("goal")
    for (kind, n), cell in zip(cards.opening_hand, cells("plot", "treasure", gap=0), strict=True):
        edit.number(
            f"hand:{kind}", cell, n, range(card_file.MAX_CARDS + 1), partial(_deal, edit, kind)
        )
    first_problem(*(f"opening_hand:{kind}" for kind, _ in cards.opening_hand))
    credit, leader = cells("credit", "leader")

    def put_credit(revise: Callable[[Text], Text], typing: Hashable) -> None:
        put("credit", revise(Text(edit.cards.credit, edit.cards.credit)).of(edit.language), typing)

    words, hint = Text(cards.credit, cards.credit), Reason("workshop/editor.hint.credit")
    edit.words("credit", credit, words, card_file.MAX_NAME, put_credit, hint)
    leaders: dict[str, object] = {"": Reason("workshop/editor.table.no_leader")}
    leaders |= {one: editing.both(cards.card(one).name) for one in cards.opening_field}
    options = list(leaders.items())
    menu(
        edit.app,
        "leader",
        leader,
        leaders[cards.leader],
        options,
        cards.leader,
        partial(put, "leader"),
    )
    _draw_back(ui, edit, room)


def draw_summary(ui: Canvas, edit: Edit, box: FRect) -> None:
    cards = edit.cards
    room = titled_panel(ui, box, Reason("workshop/editor.deck_size", n=cards.size))
    for kind in get_args(Kind):
        n = sum(one.copies for one in cards.cards if one.kind == kind)
        line = cut_top(room, LINE - 4)
        text(ui, word_of("of", kind), cut_left(line, 190), BODY - 1, align="left")
        text(ui, n, cut_right(line, 56), BODY, palette.PALE_GOLD, "black", "right")
        progress_bar(ui, inset(line, 0, 16), n / max(1, cards.size))
    bar(ui, cut_top(room, 2 * GAP).inflate(0, 1.5 - 2 * GAP), palette.OCHRE)
    text(
        ui,
        Reason("workshop/editor.table.points", n=points_in(cards)),
        cut_top(room, LINE - 8),
        BODY - 1,
        align="left",
    )
    words = Reason("workshop/editor.table.on_field", n=len(cards.opening_field))
    paragraph(ui, words, cut_top(room, 110), BODY - 1)
    whose = Reason("workshop/editor.table.whose")
    foot = cut_bottom(room, paragraph_size(ui, whose, room.width, SMALL - 2)[1])
    remark(ui, room, edit.problem(TABLE, "deck"))
    paragraph(ui, whose, foot, SMALL - 2, palette.MIST)


def _draw_goals(ui: Canvas, edit: Edit, room: FRect) -> None:
    text(
        ui,
        Reason("workshop/editor.table.goal"),
        cut_top(room, _CAPTION),
        BODY - 1,
        palette.PALE_GOLD,
        "black",
        "left",
    )
    for seats, cell in zip(SEAT_COUNTS, row(room, len(SEAT_COUNTS), 8), strict=True):
        small_caption(ui, cut_top(cell, _CAPTION), Reason("workshop/editor.table.players", n=seats))
        values, change = range(1, card_file.MAX_POINTS + 1), partial(_put_goal, edit, seats)
        edit.number(f"goal:{seats}", cell, edit.cards.goal(seats), values, change)


def _draw_back(ui: Canvas, edit: Edit, room: FRect) -> None:
    pose = Pose(*cut_left(room, _BACK, 3 * GAP).center, _BACK)
    card(ui, edit.outfit.back, pose)
    if edit.cards.back:
        remove = partial(edit.change, replace(edit.cards, back=""))
        cross(ui, "no_back", corner(pose.box), remove, Reason("workshop/editor.picture.remove"))
    line = around(room.center, room.width, _CAPTION + LINE)
    small_caption(ui, cut_top(line, _CAPTION), Reason("workshop/packs.back"))
    words = Reason("workshop/editor.picture.file")
    button(ui, "back_picture", cut_left(line, 250), words, edit.choose_picture, size=SMALL)
    words = Reason("workshop/editor.advanced.open")
    advanced = cut_right(line, 250)
    button(ui, "advanced", advanced, words, lambda: edit.app.push(RulingsDialog(edit)), size=SMALL)


def _put_goal(edit: Edit, seats: int, n: int) -> None:
    goals = tuple(n if one == seats else edit.cards.goal(one) for one in SEAT_COUNTS)
    edit.change(replace(edit.cards, points_to_win=goals), ("goal", seats))


def _deal(edit: Edit, kind: Kind, n: int) -> None:
    hand = tuple((one, n if one == kind else own) for one, own in edit.cards.opening_hand)
    edit.change(replace(edit.cards, opening_hand=hand), ("hand", kind))
