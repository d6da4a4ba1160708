"""The left panel: the table's settings, every card of the set, and the ways to add one."""

from functools import partial

from pygame import FRect

from game.reason import Reason
from game.shinsengumi.cards import editing
from game.shinsengumi.cards.card_file import MAX_CARDS
from game.shinsengumi.cards.model import Card
from game.shinsengumi.cards.problems import TABLE
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import (
    BODY,
    CAPTION,
    SMALL,
    column,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    row,
)
from scenes.ui.draw.panels import halo, panel
from scenes.ui.draw.shapes import bar, polygon
from scenes.ui.draw.text import line_height, paragraph, paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.tween import clamp
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.scroll import BESIDE_BAR, Scroll
from scenes.workshop.editor_tab import borrowing
from scenes.workshop.editor_tab.edit import Edit
from scenes.workshop.editor_tab.parts import GAP, LINE, mark, wordless_face

_ROW, _THUMBNAIL = 76, 44
_BESIDE_NAME = 80  # the margins and the number of copies


class CardList:
    """Its rows are the spots `card:<id>`, and `table`."""

    def __init__(self, edit: Edit) -> None:
        self._edit, self._scroll = edit, Scroll("cards")
        self._seen = ""  # the card last scrolled into sight

    def draw(self, ui: Canvas, box: FRect) -> None:
        edit, cards = self._edit, self._edit.cards.cards
        panel(ui, box, notch=20)
        room = inset(box, 22, 24)
        self._draw_table(ui, cut_top(room, _ROW + 4, 4))
        bar(ui, cut_top(room, 1.5, 6), palette.OCHRE)
        add, borrow = row(cut_bottom(room, LINE + 6, GAP), 2, 10)
        height = self._row_height(ui, room.width)
        self._keep_in_sight(int(room.height / height))
        for number, line in self._scroll.rows(ui, room, len(cards), height):
            self._draw_card(ui, line, cards[number], number)
        why = Reason("workshop/editor.full", n=MAX_CARDS) if len(cards) >= MAX_CARDS else None
        button(ui, "add", add, Reason("workshop/editor.add"), self._add, size=SMALL + 1, why=why)
        choose = partial(borrowing.borrow, edit)
        words, tip = Reason("workshop/editor.borrow.button"), Reason("workshop/editor.borrow.tip")
        button(ui, "borrow", borrow, words, choose, size=SMALL + 1, why=why, tip=tip)

    def _row_height(self, ui: Canvas, width: float) -> float:
        """With Large text, a long name takes a third line."""
        if not ui.large_text:
            return _ROW
        names = map(self._name, self._edit.cards.cards)
        room = width - BESIDE_BAR - _BESIDE_NAME
        tallest = max((paragraph_size(ui, name, room, ui.least)[1] for name in names), default=0)
        return clamp(tallest + 8, _ROW, 3 * line_height(ui, ui.least) + 10)

    def _name(self, one: Card) -> object:
        return editing.both(one.name).of(self._edit.language) or Reason("workshop/editor.unnamed")

    def _keep_in_sight(self, shown: int) -> None:
        ids = [one.id for one in self._edit.cards.cards]
        if self._edit.selected != self._seen and self._edit.selected in ids:
            at = ids.index(self._edit.selected)
            self._scroll.first = max(at - shown + 1, min(self._scroll.first, at))
        self._seen = self._edit.selected

    def _row(self, ui: Canvas, spot_id: str, target: str, line: FRect) -> FRect:
        """Draw a row's ground and its mark, and return the room for the rest."""
        edit, box = self._edit, inset(line, 0, 2)
        spot = Spot(spot_id, box, partial(setattr, edit, "selected", target))
        spot.drop = None if target == TABLE else partial(self._drop, target)
        hot = ui.add(spot)
        if ui.dragged.startswith("card:") and target != TABLE and box.collidepoint(ui.pointer):
            halo(ui, box, spread=10)
        if target == edit.selected or hot:
            panel(ui, box, "washi" if target == edit.selected else "vermilion", notch=8)
        elif target == TABLE:  # or it would be taken for the list's heading
            panel(ui, box, notch=8)
        room = inset(box, 12, 2)
        if problem := edit.problem(target):
            mark(ui, cut_right(room, 26, 4).center, problem)
        return room

    def _inks(self, target: str) -> tuple[str, str]:
        chosen = target == self._edit.selected
        return (palette.INK, palette.WOOD) if chosen else (palette.SHELL, palette.MIST)

    def _draw_table(self, ui: Canvas, line: FRect) -> None:
        room, (ink, faint) = inset(self._row(ui, "table", TABLE, line), 4), self._inks(TABLE)
        text(
            ui, Reason("workshop/editor.table.name"), cut_top(room, 34), BODY, ink, "black", "left"
        )
        text(
            ui,
            Reason("workshop/editor.deck_size", n=self._edit.cards.size),
            room,
            CAPTION + 1,
            faint,
            align="left",
        )

    def _draw_card(self, ui: Canvas, line: FRect, one: Card, at: int) -> None:
        room, (ink, faint) = self._row(ui, f"card:{one.id}", one.id, line), self._inks(one.id)
        if not ui.large_text:  # whose names need the room
            place = cut_left(room, _THUMBNAIL, 12).center
            card(
                ui,
                self._edit.outfit.front(one.id, wordless_face(one, ui.language)),
                Pose(*place, _THUMBNAIL),
            )
        copies = cut_right(room, text_width(ui, f"×{one.copies}", SMALL) + 2, 4)
        if one.id == self._edit.selected:  # whose form has its copies
            self._draw_arrows(ui, copies.inflate(8, 0), one, at)
        else:
            text(ui, f"×{one.copies}", copies, SMALL, faint)
        paragraph(ui, self._name(one), room, SMALL + 1, ink, middle=True)

    def _draw_arrows(self, ui: Canvas, box: FRect, one: Card, at: int) -> None:
        for way, name, cell in zip((-1, 1), ("up", "down"), column(box, 2, 0), strict=True):
            if 0 <= at + way < len(self._edit.cards.cards):
                move, tip = partial(self._move, one.id, at + way), Reason("workshop/editor.reorder")
                hot = ui.add(Spot(f"move:{name}", cell, move, tip=tip, keys=(f"alt+{name}",)))
                x, y = cell.center
                arrow = [(x - 12, y - 8 * way), (x + 12, y - 8 * way), (x, y + 10 * way)]
                polygon(ui, arrow, palette.VERMILION if hot else palette.WOOD)

    def _drop(self, card_id: str, point: Point) -> None:
        ui = self._edit.app.ui
        for at, one in enumerate(self._edit.cards.cards):
            if (spot := ui.find(f"card:{one.id}")) and spot.box.collidepoint(point):
                self._move(card_id, at)

    def _move(self, card_id: str, place: int) -> None:
        self._edit.change(editing.moved(self._edit.cards, card_id, place))
        self._edit.selected, self._seen = card_id, ""

    def _add(self) -> None:
        self._edit.add(editing.blank_card(self._edit.cards))
        self._edit.app.ui.focus = "name"
