"""One line of the player's own text, typed, composed through an IME, or pasted."""

import math
from bisect import bisect_left
from collections.abc import Callable

import pygame
from pygame import FRect
from pygame.event import Event

from assets.lettering.glyphs import lacking
from game.reason import Reason
from scenes.ui.draw import palette
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point, Spot
from scenes.ui.input.click_guard import DOUBLE_CLICK
from scenes.ui.input.editing import Editing
from scenes.ui.input.keys import key_name
from scenes.ui.widgets.buttons import note

HINT = "#857a70"
_LEAVING = ("tab", "shift+tab", "escape", "f1", "f11", "alt+return", "page up", "page down")


class TextField:
    """Holds its text and caret from frame to frame; its scene draws it and reads `value`."""

    def __init__(self, spot_id: str, value: str = "", limit: int = 40, enter: Action | None = None):
        """`enter` is called on Enter; without it, Enter moves on to the next control."""
        self.id = spot_id
        self.composing = ""  # shown underlined until the IME commits it
        self.fill: Action | None = None  # what a controller does instead of typing
        self.fill_tip: Reason | None = None
        self._text, self._enter = Editing(value, limit), enter
        self._slid = 0.0  # how far a long text is moved left, to keep the caret in sight
        self._had_focus = False
        self._in_use = False  # until then, Up and Down are only passing through
        self._grabbed: int | None = None  # where the press began, until it moves
        self._pressing = False
        self._clicks, self._clicked_at = 0, (-math.inf, 0)

    @property
    def value(self) -> str:
        return self._text.value

    def set(self, value: str) -> None:
        self._text.set(value)

    def draw(
        self, ui: Canvas, box: FRect, hint: object = "", size: float = 30, *, plain: bool = False
    ) -> None:
        """`hint` shows while it is empty. A `plain` field lies on paper that the scene draws."""
        inside, words = box.inflate(-36, 0), self._words
        fitting = int(size * inside.width / (text_width(ui, words, size) + 4))
        size = max(ui.least, min(size, fitting))

        def offset(letters: int) -> float:
            return text_width(ui, words[:letters], size)

        width, caret = offset(len(words)), offset(self._caret)
        self._slid = max(0, min(self._slid, caret, width - inside.width), caret - inside.width)
        left = inside.left - self._slid * self._has_focus(ui)
        self._add_spot(ui, box, lambda point: nearest(0, len(words), offset, point[0] - left))
        if not plain:
            panel(ui, box, "washi", notch=8)
        if not (self._has_focus(ui) and words):
            shown = self._at_rest(ui, words, size, inside.width) if words else hint
            text(ui, shown, inside, size, palette.INK if words else HINT, align="left")
        if self._has_focus(ui):
            line = FRect(left, box.centery - size * 0.6, width + 2, size * 1.2)
            with ui.clipped(inside.inflate(8, 0)):
                self._draw_line(ui, line, size, (0, len(words)), offset, with_caret=True)
            self._draw_warning(ui, box)

    # As a typist

    def type(self, event: Event) -> bool:
        """Take a key or text event, and tell whether it was ours."""
        if event.type == pygame.TEXTEDITING:
            self.composing = (self.composing if self._continues(event) else "") + event.text
            if self.composing:
                self._text.insert("")
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            self._text.insert(event.text)
        elif not (self.composing or self._press(key_name(event))):  # the IME's keys are its own
            return False
        self._in_use = True
        return True

    def leave(self) -> None:
        """Keep what was being composed when the focus moves on."""
        if composed := self.composing:
            self.composing = ""
            self._text.insert(composed)
        self._text.select_all()
        self._in_use = False

    # Drawing

    @property
    def _words(self) -> str:
        caret = self._text.caret
        return self.value[:caret] + self.composing + self.value[caret:]

    @property
    def _caret(self) -> int:
        """Its place in `_words`."""
        return self._text.caret + len(self.composing)

    def _has_focus(self, ui: Canvas) -> bool:
        return ui.focus == self.id and not ui.covered

    def _at_rest(self, ui: Canvas, words: str, size: float, width: float) -> str:
        return words

    def _draw_line(
        self,
        ui: Canvas,
        line: FRect,
        size: float,
        span: tuple[int, int],
        offset: Callable[[int], float],
        *,
        with_caret: bool,
    ) -> None:
        """Draw a `span` of the words while they have the focus. `offset` places each letter."""

        def stretch(start: int, end: int) -> FRect | None:
            start, end = max(start, span[0]), min(end, span[1])
            box = line.move(offset(start), 0).move_to(width=offset(end) - offset(start))
            return box if start < end else None

        if selected := stretch(*self._text.selection):
            bar(ui, selected, palette.MIST)
        if part := self._words[slice(*span)].rstrip():
            text(ui, part, line, size, palette.INK, align="left")
        if composed := stretch(self._text.caret, self._caret):
            bar(ui, composed.move_to(top=line.bottom - 1, height=2), palette.INK)
        if with_caret:
            bar(ui, line.move(offset(self._caret), 0).move_to(width=2), palette.VERMILION)

    def _draw_warning(self, ui: Canvas, box: FRect) -> None:
        limit, refused = self._text.limit, self._text.refused
        if refused and len(self.value) >= limit:
            note(ui, Reason("common/ui.text_limit", limit=limit, n=refused), box)
        elif warning := lacking(self.value):
            note(ui, warning, box)

    # The pointer

    def _add_spot(self, ui: Canvas, box: FRect, letter_at: Callable[[Point], int]) -> None:
        if ui.pressed != self.id:
            self._had_focus, self._pressing = self._has_focus(ui), False
        spot = Spot(self.id, box, slide=lambda at: self._point(letter_at(at), ui.now), typist=self)
        spot.tip = self.fill_tip if ui.pad else None
        ui.add(spot)

    def _point(self, at: int, now: float) -> None:
        if self.composing:
            return
        if not self._pressing:
            self._click(at, now)
        elif self._grabbed is None:
            self._text.move(at, selecting=True)
        elif at != self._grabbed:
            self._text.select(self._grabbed, at)
            self._grabbed = None

    def _click(self, at: int, now: float) -> None:
        again = now < self._clicked_at[0] + DOUBLE_CLICK and at == self._clicked_at[1]
        self._clicks, self._clicked_at = self._clicks * again + 1, (now, at)
        self._pressing, self._grabbed, self._in_use = True, at, True
        if self._clicks == 2:
            self._text.select_word(at)
        elif self._clicks > 2:
            self._text.select_all()
        elif self._had_focus or not self._suggests():
            self._text.move(at, selecting=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))

    def _suggests(self) -> bool:
        """Tell whether the click that brings the focus leaves everything selected."""
        return True

    # Keys

    def _continues(self, event: Event) -> bool:
        """Tell a further piece of a long composition, which only Fcitx sends, from a new one.

        A piece has its own place and size in `start` and `length`; elsewhere they are the cursor.
        """
        return bool(event.length == len(event.text) > 0 and event.start == len(self.composing))

    def _press(self, key: str) -> bool:
        if key in _LEAVING or (key in ("up", "down") and not self._in_use):
            return False
        if key == "return":
            if self._enter:
                self._enter()
            return bool(self._enter)
        self._edit(key)
        return True

    def _edit(self, key: str) -> None:
        """Up and Down stay in the box, or the next letters would be taken for shortcuts."""
        *held, name = key.split("+")
        self._text.press("+".join([*held, {"up": "home", "down": "end"}.get(name, name)]))


class PathField(TextField):
    """Too long a path shows its end, which says the most."""

    def _at_rest(self, ui: Canvas, words: str, size: float, width: float) -> str:
        def fits(start: int) -> bool:
            return text_width(ui, "…" * bool(start) + words[start:], size) <= width - 2

        start = 0 if fits(0) else bisect_left(range(len(words)), True, 1, key=fits)
        return "…" * bool(start) + words[start:]


def nearest(start: int, end: int, offset: Callable[[int], float], x: float) -> int:
    """Return the place between two letters that is nearest to `x`."""
    after = start + bisect_left(range(start, end), x, key=offset)
    return min(max(start, after - 1), after, key=lambda place: abs(offset(place) - x))
