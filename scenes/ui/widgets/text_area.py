"""A form's text: bound to a value that may be undone, on one line or wrapped over several."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from assets.lettering.linebreak import wrap
from scenes.ui.draw import palette
from scenes.ui.draw.layout import inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.text import LEADING, shown_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point
from scenes.ui.input.keys import key_name
from scenes.ui.widgets.text_field import HINT, TextField, nearest


class BoundField(TextField):
    """Reports each change at once, and leaves Undo and Redo to its screen."""

    def __init__(self, spot_id: str, value: str, limit: int, change: Callable[[str], object]):
        super().__init__(spot_id, value, limit)
        self._change = change

    @property
    def edits(self) -> int:
        """It stays the same through a run of typing, which is undone as one."""
        return self._text.edits

    def follow(self, value: str) -> None:
        """Show the value as it now stands."""
        if value != self.value:
            whole = self._text.selection == (0, len(self.value)) and not self._in_use
            self.set(value)
            if whole:
                self._text.select_all()

    def type(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN and key_name(event) in ("ctrl+z", "ctrl+y"):
            return bool(self.composing)
        before, taken = self.value, super().type(event)
        if self.value != before:
            self._change(self.value)
        return taken

    def leave(self) -> None:
        before = self.value
        super().leave()
        if self.value != before:
            self._change(self.value)

    def _suggests(self) -> bool:
        return False


class _Wrapped:
    """A text as it is broken into lines."""

    def __init__(self, ui: Canvas, words: str, width: float, size: float) -> None:
        self._ui, self._words, self._width, self._size = ui, words, width, size
        starts = self._starts()
        self.spans = list(zip(starts, [*starts[1:], len(words)], strict=True))

    def line_of(self, place: int) -> int:
        return sum(start <= place for start, _ in self.spans) - 1

    def offset(self, line: int, place: int) -> float:
        part = self._words[self.spans[line][0] : place]
        return min(self._width, text_width(self._ui, part, self._size))

    def place(self, line: int, x: float) -> int:
        """Above the first line is the start, and below the last is the end."""
        if not 0 <= line < len(self.spans):
            return 0 if line < 0 else len(self._words)
        start, end = self.spans[line]
        end -= line < len(self.spans) - 1  # that place is the start of the next line
        return nearest(start, end, partial(self.offset, line), x)

    def _starts(self) -> list[int]:
        """Wrapping drops spaces, so lines are found by their letters."""
        letters = [at for at, letter in enumerate(self._words) if not letter.isspace()]
        starts, passed = [0], 0
        measure = partial(text_width, self._ui, size=self._size)
        for line in wrap(self._words, self._width, measure)[:-1]:
            passed += len("".join(line.split()))
            if passed < len(letters):
                starts.append(letters[passed])
        return starts


class TextArea(BoundField):
    """Wraps its text, and scrolls to keep the caret in sight."""

    _first = 0  # the top line shown
    _lines: _Wrapped

    def draw(
        self, ui: Canvas, box: FRect, hint: object = "", size: float = 24, *, plain: bool = False
    ) -> None:
        size = shown_size(ui, size)
        inside, step = inset(box, 18, 5), size * LEADING * 0.9
        words, typing = self._words, self._has_focus(ui)
        lines = self._lines = _Wrapped(ui, words, inside.width, size)
        shown, at = max(1, int(inside.height / step)), lines.line_of(self._caret)
        self._first = max(at - shown + 1, min(self._first, at)) if typing else 0
        top = inside.centery - shown * step / 2

        def letter_at(point: Point) -> int:
            return lines.place(self._first + int((point[1] - top) // step), point[0] - inside.left)

        self._add_spot(ui, box, letter_at)
        if not plain:
            panel(ui, box, "washi", notch=8)
        for number, span in list(enumerate(lines.spans))[self._first :][:shown]:
            line = FRect(inside.left, top + (number - self._first) * step, inside.width + 12, step)
            if not (typing and words):
                part = words[slice(*span)].rstrip() if words else hint
                text(ui, part, line, size, palette.INK if words else HINT, align="left")
            if typing:
                offset = partial(lines.offset, number)
                self._draw_line(ui, line, size, span, offset, with_caret=number == at)
        if typing:
            self._draw_warning(ui, box)

    @property
    def _words(self) -> str:
        return super()._words.replace("\n", " ")

    def _edit(self, key: str) -> None:
        lines, name = self._lines, key.removeprefix("shift+")
        line = lines.line_of(self._caret)
        x = lines.offset(line, self._caret)
        goals = {"up": (line - 1, x), "down": (line + 1, x), "home": (line, 0), "end": (line, 1e9)}
        if name in goals:
            self._text.move(lines.place(*goals[name]), selecting=name != key)
        else:
            super()._edit(key)
