"""The middle panel for one card: its words, kind and numbers, and then its effects."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import get_args

from pygame import FRect

from game.reason import Reason, Text
from game.shinsengumi.cards import card_file, editing
from game.shinsengumi.cards.model import Card, Kind
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, SMALL, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.buttons import button, button_width, choice
from scenes.ui.widgets.scroll import BESIDE_BAR, Scroll
from scenes.workshop.editor_tab import effect_form
from scenes.workshop.editor_tab.edit import Edit
from scenes.workshop.editor_tab.kind_changes import KindChanges
from scenes.workshop.editor_tab.parts import GAP, LINE, remark, remark_height, word_of
from scenes.workshop.layout import caption

_LABEL, _NUMBER, _FLAVOUR = 132, 180, 82


class CardForm:
    """Draws whichever card is in hand."""

    def __init__(self, edit: Edit) -> None:
        self._edit, self._scroll = edit, Scroll("effects")
        self._kinds = KindChanges()

    def draw(self, ui: Canvas, box: FRect, card: Card) -> None:
        edit = self._edit
        panel(ui, box, notch=20)
        room = inset(box, 30, 0)
        cut_top(room, 28)
        room.height -= 18

        def line(name: str, height: float = LINE, gap: float = GAP) -> FRect:
            return caption(
                ui, cut_top(room, height, gap), Reason(f"workshop/editor.field.{name}"), _LABEL
            )

        def problem(field: str) -> None:
            found = edit.problem(card.id, field)
            under = cut_top(room, remark_height(ui, room.width - _LABEL, found))
            cut_left(under, _LABEL)
            remark(ui, under, found)

        put = partial(self._put_words, card.id, "name")
        edit.words(
            "name",
            line("name", gap=0),
            card.name,
            card_file.MAX_NAME,
            put,
            Reason("workshop/editor.hint.name"),
        )
        problem("name")
        kinds = [(kind, word_of("of", kind)) for kind in get_args(Kind)]
        choice(ui, "kind", line("kind"), kinds, card.kind, partial(self._put_kind, card), SMALL)
        self._draw_numbers(ui, line("copies", gap=0), card)
        problem("copies")
        put, limit = partial(self._put_words, card.id, "flavour"), card_file.MAX_FLAVOUR
        edit.words(
            "flavour",
            line("flavour", _FLAVOUR),
            card.flavour,
            limit,
            put,
            Reason("workshop/editor.hint.flavour"),
        )
        self._draw_effects(ui, room, card)

    def _draw_numbers(self, ui: Canvas, line: FRect, card: Card) -> None:
        edit = self._edit

        def put(field: str, n: int) -> None:
            edit.alter(card.id, lambda one: replace(one, **{field: n}), field)  # type: ignore[arg-type]

        def put_on_field(n: int) -> None:
            edit.change(editing.on_field(edit.cards, card.id, n), (card.id, "on_field"))

        copies, values = cut_left(line, _NUMBER, GAP), range(1, card_file.MAX_CARDS + 1)
        edit.number("copies", copies, card.copies, values, partial(put, "copies"))
        second = cut_right(line, _NUMBER, GAP)
        if card.kind == "plot":
            text(ui, Reason("workshop/editor.field.points"), line, BODY + 1, align="right")
            values = range(card_file.MAX_N + 1)
            edit.number("points", second, card.points, values, partial(put, "points"))
        elif card.is_troop:
            text(ui, Reason("workshop/editor.field.on_field"), line, BODY + 1, align="right")
            n = edit.cards.opening_field.count(card.id)
            edit.number("on_field", second, n, range(max(n, card.copies) + 1), put_on_field)

    def _draw_effects(self, ui: Canvas, room: FRect, card: Card) -> None:
        edit = self._edit
        bar(ui, cut_top(room, 1.5, 8), palette.OCHRE)
        head = cut_top(room, LINE + 8, 6)
        full = len(card.effects) >= card_file.MAX_EFFECTS
        why = Reason("workshop/editor.effect.full", n=card_file.MAX_EFFECTS) if full else None
        add, words = partial(self._add_effect, card.id), Reason("workshop/editor.effect.add")
        place = inset(cut_right(head, button_width(ui, words, SMALL + 1, 210), GAP), 0, 4)
        button(ui, "add_effect", place, words, add, size=SMALL + 1, why=why)
        title = cut_left(head, _LABEL)
        text(
            ui,
            Reason("workshop/editor.effect.title"),
            title,
            BODY + 2,
            palette.PALE_GOLD,
            "black",
            "left",
        )
        if problem := edit.problem(card.id, "rules"):
            beside = remark_height(ui, head.width, problem) <= head.height
            under = remark_height(ui, room.width, problem)
            remark(ui, head if beside else cut_top(room, under, 6), problem)
        if not card.effects:
            about = inset(room, 10, 0)
            words = Reason(
                "workshop/editor.effect.none", about=Reason(f"workshop/editor.about.{card.kind}")
            )
            paragraph(ui, words, about, SMALL + 1, palette.MIST, align="centre", middle=True)
            return
        width = room.width - BESIDE_BAR
        tallest = max(effect_form.height(edit, width, card, at) for at in range(len(card.effects)))
        height = max(room.height / 2, tallest + 6)
        for at, block in self._scroll.rows(ui, room, len(card.effects), height):
            effect_form.draw(edit, inset(block, 0, 3), card, at)

    def _put_words(
        self, card_id: str, field: str, revise: Callable[[Text], Text], typing: Hashable
    ) -> None:
        def change(card: Card) -> Card:
            if field == "name":
                return replace(card, name=revise(card.name))
            return replace(card, flavour=revise(card.flavour))

        self._edit.alter(card_id, change, typing)

    def _put_kind(self, card: Card, kind: Kind) -> None:
        self._edit.change(self._kinds.with_kind(self._edit.cards, card, kind))

    def _add_effect(self, card_id: str) -> None:
        def change(card: Card) -> Card:
            return editing.with_effect(card, len(card.effects), editing.new_effect(card))

        self._edit.alter(card_id, change)
        self._scroll.first = card_file.MAX_EFFECTS
