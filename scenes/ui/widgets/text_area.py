"""A form's text: bound to a value that may be undone, on one line or wrapped over several."""

from collections.abc import Callable

import pygame
from pygame import FRect
from pygame.event import Event

from assets.lettering.linebreak import wrap
from scenes.ui.draw import palette
from scenes.ui.draw.layout import inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import LEADING, shown_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.input.keys import key_name
from scenes.ui.widgets.text_field import TextField

_HINT = "#857a70"


class BoundField(TextField):
    """Reports each change at once, and leaves Undo and Redo to its screen."""

    def __init__(self, spot_id: str, value: str, limit: int, change: Callable[[str], object]):
        super().__init__(spot_id, value, limit)
        self._change = change

    def follow(self, value: str) -> None:
        """Show the value as it now stands."""
        if value != self.value:
            self.value, self._caret = value, len(value)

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


class TextArea(BoundField):
    """Wraps its text, and scrolls to keep the caret in sight."""

    _first = 0  # the top line shown

    def draw(
        self, ui: Canvas, box: FRect, hint: object = "", size: float = 24, *, plain: bool = False
    ) -> None:
        size = shown_size(ui, size)
        inside, step = inset(box, 18, 5), size * LEADING * 0.9
        self._caret = min(self._caret, len(self.value))
        words = self.value[: self._caret] + self.composing + self.value[self._caret :]
        words, caret = words.replace("\n", " "), self._caret + len(self.composing)
        starts = _line_starts(ui, words, inside.width, size)
        spans = list(zip(starts, [*starts[1:], len(words)], strict=True))
        typing, shown = ui.focus == self.id and not ui.covered, max(1, int(inside.height / step))
        at = sum(start <= caret for start in starts) - 1
        self._first = max(at - shown + 1, min(self._first, at)) if typing else 0
        top = inside.centery - shown * step / 2

        def offset(start: int, end: int) -> float:
            return min(inside.width, text_width(ui, words[start:end], size))

        def place_caret(point: Point) -> None:
            line = self._first + int((point[1] - top) // step)
            start, end = spans[max(0, min(line, len(spans) - 1))]
            if not self.composing:
                places, x = range(start, end + 1), point[0] - inside.left
                self._caret = min(places, key=lambda n: abs(offset(start, n) - x))
                self._all_selected = False

        ui.add(Spot(self.id, box, slide=place_caret, typist=self))
        if not plain:
            panel(ui, box, "washi", notch=8)
        for place, (start, end) in enumerate(spans[self._first : self._first + shown]):
            line = FRect(inside.left, top + place * step, inside.width + 12, step)
            if typing and self._all_selected and words:
                bar(ui, FRect(line.topleft, (offset(start, end), step)), palette.MIST)
            part = words[start:end].rstrip() if words else hint
            text(ui, part, line, size, palette.INK if words else _HINT, align="left")
            if typing and max(start, self._caret) < min(end, caret):
                left, right = offset(start, max(start, self._caret)), offset(start, min(end, caret))
                bar(ui, FRect(line.left + left, line.bottom - 2, right - left, 2), palette.INK)
            if typing and self._first + place == at:
                bar(
                    ui,
                    FRect(line.left + offset(start, caret), line.top, 2, step),
                    palette.VERMILION,
                )
        if typing:
            self._draw_warning(ui, box)


def _line_starts(ui: Canvas, words: str, width: float, size: float) -> list[int]:
    """Return where each line begins. Wrapping drops spaces, so lines are found by their letters."""
    letters = [at for at, letter in enumerate(words) if not letter.isspace()]
    starts, passed = [0], 0
    for line in wrap(words, width, lambda part: text_width(ui, part, size))[:-1]:
        passed += len("".join(line.split()))
        if passed < len(letters):
            starts.append(letters[passed])
    return starts
