"""One effect's controls. They are built from `verbs`, so a new verb or field needs nothing here."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.reason import Reason, Text
from game.shinsengumi.cards import editing, verbs
from game.shinsengumi.cards.model import Card, Effect
from game.shinsengumi.cards.verbs import Field
from scenes.ui.draw.layout import CAPTION, cut_bottom, cut_right, cut_top, inset, shares
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.tween import clamp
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
from scenes.workshop.layout import cross

_LEAST = 148  # the width of a control
_MORE = {"word": 200, "text": 700}  # and how much more it could use
_CAPTION = 30
_MENU = 62  # a menu's width, beside its words
_ROW = _CAPTION + LINE - 4
_MARGIN = (16, 12)


def height(edit: Edit, width: float, card: Card, at: int) -> float:
    """Return the height that `draw` needs."""
    ui, room = edit.app.ui, width - 2 * _MARGIN[0]
    foot = remark_height(ui, room, edit.problem(card.id, f"effect:{at}"))
    return 2 * _MARGIN[1] + LINE + _ROW * len(_rows(ui, card.effects[at], room)) + foot - 6


def draw(edit: Edit, box: FRect, card: Card, at: int) -> None:
    """Its spots are `when:<at>`, `do:<at>`, `remove:<at>`, and `<field>:<at>` for each field."""
    ui, effect = edit.app.ui, card.effects[at]

    def revise(change: Callable[[Effect], Effect | None], typing: Hashable = None) -> None:
        def changed(own: Card) -> Card:
            there = at < len(own.effects)
            return editing.with_effect(own, at, change(own.effects[at])) if there else own

        edit.alter(card.id, changed, typing)

    def reword(when: Any, do: Any) -> None:
        revise(lambda old: editing.reworded(old, card.kind, when, do))
        if do == "by_hand" != effect.do:
            ui.focus = f"text:{at}"

    panel(ui, box, "dull", notch=8)
    room = inset(box, *_MARGIN)
    head = cut_top(room, LINE - 4, 4)
    remove = cut_right(head, LINE - 4, GAP)
    labels = word_of("when", effect.when), word_of("do", effect.do)
    when_box, do_box = shares(head, [text_width(ui, one, ui.least) + _MENU for one in labels], GAP)
    times = [(when, word_of("when", when)) for when in verbs.times(card.kind)]
    label, choose = word_of("when", effect.when), partial(reword, do=effect.do)
    menu(edit.app, f"when:{at}", when_box, label, times, effect.when, choose)
    when = effect.when if effect.when in dict(times) else times[0][0]
    doings = [(do, word_of("do", do)) for do in verbs.verbs(card.kind, when)]
    label, choose = word_of("do", effect.do), partial(reword, when)
    menu(edit.app, f"do:{at}", do_box, label, doings, effect.do, choose)
    drop = partial(revise, lambda _: None)
    cross(ui, f"remove:{at}", remove.center, drop, Reason("workshop/editor.effect.remove"))
    problem = edit.problem(card.id, f"effect:{at}")
    foot = cut_bottom(room, remark_height(ui, room.width, problem)).move(0, 6)
    remark(ui, foot, problem)
    if not problem and any(one.shape == "text" for one in verbs.fields(effect.when, effect.do)):
        small_caption(ui, foot, Reason("workshop/editor.effect.by_hand"))
    for fields in _rows(ui, effect, room.width):
        line = cut_top(room, _ROW)
        widths = _widths(fields, line.width - GAP * (len(fields) - 1))
        line.width = min(line.width, sum(widths) + GAP * (len(fields) - 1))
        for field, cell in zip(fields, shares(line, widths, GAP), strict=True):
            _draw_field(edit, cell, f"{field.name}:{at}", effect, field, revise)


def _rows(ui: Canvas, effect: Effect, room: float) -> list[dict[Field, float]]:
    """Break the fields into rows, with the width that each needs for its caption and its value."""
    rows: list[dict[Field, float]] = []
    for field in verbs.fields(effect.when, effect.do):
        least = max(_LEAST, text_width(ui, word_of("field", field.name), CAPTION + 1) + 4)
        if field.shape == "word":
            label = _options(field).get(getattr(effect, field.attribute), "")
            least = max(least, text_width(ui, label, ui.least) + _MENU)
        elif field.shape == "text":
            least = text_width(ui, Reason("workshop/editor.hint.text"), ui.least) + _MENU
        if not rows or sum(rows[-1].values()) + GAP * len(rows[-1]) + least > room:
            rows.append({})
        rows[-1][field] = least
    return rows


def _widths(least: dict[Field, float], room: float) -> list[float]:
    """The controls with words share what is left of a row."""
    wishes = [_MORE.get(field.shape, 0) for field in least]
    granted = clamp((room - sum(least.values())) / max(1, sum(wishes)))
    return [width + granted * wish for width, wish in zip(least.values(), wishes, strict=True)]


def _options(field: Field) -> dict[object, Reason]:
    if field.shape == "flag":
        return {False: Reason("workshop/editor.no"), True: Reason("workshop/editor.yes")}
    options: dict[object, Reason] = (
        {} if field.required else {None: Reason("workshop/editor.effect.always")}
    )
    return options | {word: word_of(field.name, word) for word in field.values}


def _draw_field(
    edit: Edit,
    cell: FRect,
    spot_id: str,
    effect: Effect,
    field: Field,
    revise: Callable[[Callable[[Effect], Effect], Hashable], None],
) -> None:
    value, name = getattr(effect, field.attribute), word_of("field", field.name)

    def put(new: Any, typing: Hashable = None) -> None:
        revise(lambda old: replace(old, **{field.attribute: new}), typing)

    def put_words(change: Callable[[Text], Text], typing: Hashable) -> None:
        def changed(old: Effect) -> Effect:
            if field not in verbs.fields(old.when, old.do):
                return old
            words: Any = change(getattr(old, field.attribute))
            return replace(old, **{field.attribute: words})

        revise(changed, typing)

    if field.shape == "text":
        edit.words(
            spot_id,
            inset(cell, 0, 2).move(0, 4),
            value,
            verbs.MAX_TEXT,
            put_words,
            Reason("workshop/editor.hint.text"),
        )
        return
    small_caption(edit.app.ui, cut_top(cell, _CAPTION), name)
    box = cut_top(cell, LINE - 4)
    if field.shape == "number":
        values = range(int(field.values[0]), int(field.values[-1]) + 1)
        edit.number(spot_id, box, value, values, partial(put, typing=spot_id))
        return
    options = _options(field)
    menu(edit.app, spot_id, box, options.get(value, ""), list(options.items()), value, put)
