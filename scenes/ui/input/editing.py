"""The text of a box, its caret and its selection, and what the usual keys do to them."""

import re
import unicodedata
from typing import NamedTuple

from game.text import normalised
from scenes.ui.system import clipboard

# Japanese has no spaces, so a word ends where the script changes.
_SCRIPTS = (r"\u3040-\u309f", r"\u30a0-\u30ff", r"々\u4e00-\u9fff")  # hiragana, katakana, kanji
_WORD = "|".join([*(f"[{one}]+" for one in _SCRIPTS), rf"[^\W{''.join(_SCRIPTS)}]+|\S"])
_SAME = {"shift+delete": "ctrl+x", "ctrl+insert": "ctrl+c"}
_ERASING = {"backspace": "left", "delete": "right"}
_REMEMBERED = 200


class _Before(NamedTuple):
    """What Undo brings back."""

    value: str
    caret: int
    anchor: int


class Editing:
    """The selection runs from `anchor` to `caret`. At first it is all, for typing to replace."""

    def __init__(self, value: str, limit: int) -> None:
        self.value, self.limit = value, limit
        self.anchor, self.caret = 0, len(value)
        self.refused = 0  # characters, since it was last short of its limit
        self.edits = 0
        self._done: list[_Before] = []
        self._undone: list[_Before] = []
        self._typing_on = False  # letters typed in a row are undone together

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def set(self, value: str) -> None:
        self.value = value
        self.select(len(value), len(value))

    def select(self, anchor: int, caret: int) -> None:
        self.anchor, self.caret, self._typing_on = anchor, caret, False

    def select_all(self) -> None:
        self.select(0, len(self.value))

    def select_word(self, at: int) -> None:
        spans = (word.span() for word in re.finditer(_WORD, self.value))
        self.select(*max((span for span in spans if span[0] <= at), default=(at, at)))

    def move(self, to: int, *, selecting: bool) -> None:
        self.select(self.anchor if selecting else to, to)

    def insert(self, typed: str, *, by_hand: bool = True) -> None:
        """Replace the selection with as much as fits, on one line."""
        (start, end), most = self.selection, 4 * self.limit
        spaced = " ".join(typed[:most].replace("\t", " ").splitlines())
        clean = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs"))
        clean, room = normalised("NFC", clean), max(0, self.limit - len(self.value) + end - start)
        self.refused = self.refused * (not room) + len(clean[room:]) + len(typed[most:])
        value = self.value[:start] + clean[:room] + self.value[end:]
        if value != self.value and not (self._typing_on and by_hand):
            self._done = [*self._done[-_REMEMBERED:], self._now()]
            self._undone.clear()
            self.edits += 1
        self.value, self.caret = value, start + len(clean[:room])
        self.anchor, self._typing_on = self.caret, by_hand

    def press(self, key: str) -> None:
        key, (start, end) = _SAME.get(key, key), self.selection
        *held, name = key.split("+")
        by_word = "ctrl" in held or "alt" in held
        if name in _ERASING:
            if start == end:
                self.anchor = self._step(_ERASING[name], by_word=by_word)
            self.insert("")
        elif name in ("left", "right", "home", "end"):
            to = self._step(name, by_word=by_word)
            if start < end and key in ("left", "right"):
                to = start if key == "left" else end
            self.move(to, selecting="shift" in held)
        elif key == "ctrl+a":
            self.select_all()
        elif key in ("ctrl+c", "ctrl+x") and start < end:
            if clipboard.copy(self.value[start:end]) and key == "ctrl+x":
                self.insert("", by_hand=False)
        elif key == "ctrl+v" and (pasted := clipboard.paste().strip()):
            self.insert(pasted, by_hand=False)
        elif key == "ctrl+z":
            self._go_back(self._done, self._undone)
        elif key == "ctrl+y":
            self._go_back(self._undone, self._done)

    def _step(self, way: str, *, by_word: bool) -> int:
        if way in ("home", "end"):
            return 0 if way == "home" else len(self.value)
        caret, last = self.caret, len(self.value)
        stops = [caret - 1, caret + 1]
        if by_word:
            stops = [word.start() for word in re.finditer(_WORD, self.value)]
        if way == "left":
            return max([0, *(stop for stop in stops if stop < caret)])
        return min([last, *(stop for stop in stops if stop > caret)])

    def _now(self) -> _Before:
        return _Before(self.value, self.caret, self.anchor)

    def _go_back(self, source: list[_Before], sink: list[_Before]) -> None:
        if source:
            sink.append(self._now())
            self.value, self.caret, self.anchor = source.pop()
            self._typing_on = False
