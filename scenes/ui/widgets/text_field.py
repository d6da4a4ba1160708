"""One line of the player's own text, typed, composed through an IME, or pasted."""

import unicodedata
from bisect import bisect_left

import pygame
from pygame import FRect
from pygame.event import Event

from assets.lettering.glyphs import lacking
from game.reason import Reason
from game.text import normalised
from scenes.ui.draw import palette
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point, Spot
from scenes.ui.input.keys import key_name
from scenes.ui.system import clipboard
from scenes.ui.widgets.buttons import note

_LEAVING = ("tab", "shift+tab", "up", "down", "escape", "f1", "f11")


class TextField:
    """Holds its text and caret from frame to frame; its scene draws it and reads `value`."""

    def __init__(self, spot_id: str, value: str = "", limit: int = 40, enter: Action | None = None):
        """`enter` is called on Enter; without it, Enter moves on to the next control."""
        self.id = spot_id
        self.value = value
        self._slid = 0.0  # how far a long text is moved left, to keep the caret in sight
        self.composing = ""  # shown underlined until the IME commits it
        self._limit = limit
        self._refused = 0  # characters, since it was last short of its limit
        self._enter = enter
        self._caret = len(value)
        self._all_selected = True  # so that typing replaces a suggested value
        self._had_focus = False

    def set(self, value: str) -> None:
        self.value, self._caret, self._all_selected = value, len(value), False

    def draw(
        self, ui: Canvas, box: FRect, hint: object = "", size: float = 30, *, plain: bool = False
    ) -> None:
        """`hint` shows while it is empty. A `plain` field lies on paper that the scene draws."""
        inside = box.inflate(-36, 0)
        caret = self._caret = min(self._caret, len(self.value))
        before = self.value[:caret] + self.composing
        words = before + self.value[caret:]
        fitting = int(size * inside.width / (text_width(ui, words, size) + 4))
        size = max(ui.least, min(size, fitting))
        typing = ui.focus == self.id and not ui.covered
        width, caret_at = text_width(ui, words, size), text_width(ui, before, size)
        self._slid = max(
            0, min(self._slid, caret_at, width - inside.width), caret_at - inside.width
        )
        left = inside.left - self._slid * typing
        if ui.pressed != self.id:  # the click that brings the focus leaves everything selected
            self._had_focus = typing

        def place_caret(point: Point) -> None:
            if self._had_focus and not self.composing:
                ends = [text_width(ui, words[:n], size) for n in range(len(words) + 1)]
                self._caret = min(range(len(ends)), key=lambda n: abs(left + ends[n] - point[0]))
                self._all_selected = False

        ui.add(Spot(self.id, box, slide=place_caret, typist=self))
        if not plain:
            panel(ui, box, "washi", notch=8)
        if not (typing and words):
            shown = self._at_rest(ui, words, size, inside.width) if words else hint
            text(ui, shown, inside, size, palette.INK if words else "#857a70", align="left")
        if not typing:
            return
        line = FRect(left, box.centery - size * 0.6, width + 2, size * 1.2)
        with ui.clipped(inside.inflate(8, 0)):
            if words:
                if self._all_selected:
                    bar(ui, line, palette.MIST)
                text(ui, words, line, size, palette.INK, align="left")
            bar(ui, FRect(left + caret_at, line.top, 2, line.height), palette.VERMILION)
            if composed := text_width(ui, self.composing, size):
                bar(ui, FRect(left + caret_at - composed, line.bottom, composed, 2), palette.INK)
        self._draw_warning(ui, box)

    def _draw_warning(self, ui: Canvas, box: FRect) -> None:
        if self._refused and len(self.value) >= self._limit:
            note(ui, Reason("common/ui.text_limit", limit=self._limit, n=self._refused), box)
        elif warning := lacking(self.value):
            note(ui, warning, box)

    def type(self, event: Event) -> bool:
        """Take a key or text event, and tell whether it was ours."""
        if event.type == pygame.TEXTEDITING:
            self.composing = (self.composing if self._continues(event) else "") + event.text
            if self.composing:
                self._insert("")
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            self._insert(event.text)
        elif not self.composing:  # while composing, the keys belong to the IME
            return self._press(key_name(event))
        return True

    def leave(self) -> None:
        """Keep what was being composed when the focus moves on."""
        if composed := self.composing:
            self.composing = ""
            self._insert(composed)
        self._all_selected = True

    def _at_rest(self, ui: Canvas, words: str, size: float, width: float) -> str:
        return words

    def _continues(self, event: Event) -> bool:
        """Tell a further piece of a long composition, which only Fcitx sends, from a new one.

        A piece has its own place and size in `start` and `length`; elsewhere they are the cursor.
        """
        return bool(event.length == len(event.text) > 0 and event.start == len(self.composing))

    def _press(self, key: str) -> bool:
        if key in _LEAVING or (key == "return" and not self._enter):
            return False
        places = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": self._limit}
        if key == "return" and self._enter:
            self._enter()
        elif key in places:
            self._caret, self._all_selected = max(0, min(places[key], len(self.value))), False
        elif key in ("backspace", "delete"):
            at = self._caret - (key == "backspace")
            if not self._all_selected and at >= 0:
                self.value, self._caret = self.value[:at] + self.value[at + 1 :], at
            self._insert("")
        elif key == "ctrl+a":
            self._all_selected = True
        elif key == "ctrl+c":
            clipboard.copy(self.value)
        elif key == "ctrl+v":
            self._insert(clipboard.paste().strip())
        return True

    def _insert(self, typed: str) -> None:
        if self._all_selected:
            self.set("")
        spaced = " ".join(typed[: 4 * self._limit].replace("\t", " ").splitlines())
        clean = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
        clean, room = normalised("NFC", clean), max(0, self._limit - len(self.value))
        over = len(clean[room:]) + len(typed[4 * self._limit :])
        self._refused, clean = self._refused * (not room) + over, clean[:room]
        self.value = self.value[: self._caret] + clean + self.value[self._caret :]
        self._caret += len(clean)


class PathField(TextField):
    """Too long a path shows its end, which says the most."""

    def _at_rest(self, ui: Canvas, words: str, size: float, width: float) -> str:
        def fits(start: int) -> bool:
            return text_width(ui, "…" * bool(start) + words[start:], size) <= width - 2

        start = 0 if fits(0) else bisect_left(range(len(words)), True, 1, key=fits)
        return "…" * bool(start) + words[start:]
