"""Choosing where to save a file, and under what name."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.reason import Reason
from saves.disk import file_names, folders
from scenes.manager import Manager
from scenes.ui.draw.layout import BODY, cut_bottom, cut_left
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.widgets.dialog import Answer, confirm, footer
from scenes.ui.widgets.file_list import GAP, LINE, SHEET, SIDE, FileList
from scenes.ui.widgets.text_field import TextField

_LONGEST = 100


class SaveList(FileList):
    """Closes, and gives `write` a path that is free or that the player has agreed to replace.

    `name` is the suggestion, with its suffix, and may hold a user's own text. The spots are
    `file_name`, `save` and `cancel`; the question about replacing has `confirm`.
    """

    def __init__(
        self,
        app: Manager,
        title: object,
        name: str,
        write: Callable[[Path], object],
        *,
        start: Path | None = None,
    ) -> None:
        stem, _, suffix = name.rpartition(".")
        self._suffix = f".{suffix.lower()}"
        self._wish = (file_names.file_name(stem[: _LONGEST // 2]) or "fudaya") + self._suffix
        self._suggested = ""
        self._name = TextField("file_name", limit=_LONGEST, enter=self._save)
        super().__init__(app, title, [self._suffix], write, start=start or folders.documents())

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, self._title, *SHEET)
        field = cut_bottom(room, LINE, GAP)
        self._draw_browser(ui, room, Reason("common/ui.files.save_here"))
        label = cut_left(field, SIDE, 2 * GAP)
        text(ui, Reason("common/ui.files.name"), label, BODY, align="right")
        self._name.draw(ui, field, size=BODY)
        save = Answer(
            "save", Reason("common/ui.files.save"), self._save, "vermilion", self._refusal()
        )
        footer(
            ui,
            box,
            [Answer("cancel", Reason("common/ui.cancel"), self.close), save],
            default="save",
        )

    def _open(self, folder: Path) -> None:
        super()._open(folder)
        if self._name.value == self._suggested:  # a name that the player typed stays
            self._suggested = file_names.unused(folder / self._wish).name
            self._name.set(self._suggested)
            self._name.leave()

    def _take(self, path: Path) -> None:
        """Choosing a file only borrows its name."""
        if os.path.isdir(path.parent):  # noqa: PTH112
            self._open(path.parent)
            self._name.set(path.name)
        else:
            self.app.refuse(Reason("common/files.missing", path=path.parent))

    def _path(self) -> Path:
        name = self._name.value.strip()
        return self._folder / (name if name.lower().endswith(self._suffix) else name + self._suffix)

    def _refusal(self) -> Reason | None:
        name = self._name.value.strip()
        if not name:
            return Reason("common/ui.files.no_name")
        if set(name) & set(file_names.FORBIDDEN):
            return Reason("common/ui.files.bad_letters", letters=" ".join(file_names.FORBIDDEN))
        if file_names.file_name(name) != name.rstrip("."):
            return Reason("common/ui.files.bad_name")
        return None

    def _save(self) -> None:
        if refusal := self._refusal():
            self.app.refuse(refusal)
            return
        path = self._path()
        write = partial(FileList._take, self, path)
        if os.path.lexists(path):
            title, label = (
                Reason("common/ui.files.replace_title"),
                Reason("common/ui.files.replace"),
            )
            confirm(self.app, title, Reason("common/ui.files.taken", name=path.name), label, write)
        else:
            write()
