"""Choosing a file or a folder inside the window, since pygame has no file dialog."""

import os
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from pygame import FRect

from game.reason import Reason
from saves import folders
from saves.files import why
from scenes.ui import palette
from scenes.ui.canvas import Canvas
from scenes.ui.dialog import Answer, Dialog, footer
from scenes.ui.panels import panel
from scenes.ui.scroll import Scroll
from scenes.ui.shapes import polygon
from scenes.ui.spot import Spot
from scenes.ui.text import paragraph, text
from scenes.ui.text_field import TextField
from scenes.ui.widgets import button, row

if TYPE_CHECKING:
    from scenes.manager import Manager

_FOLDER = [(0, -14), (13, -14), (17, -9), (34, -9), (34, 13), (0, 13)]
_FILE = [(5, -16), (21, -16), (29, -8), (29, 16), (5, 16)]


class FileList(Dialog):
    """Shows folders, and files with these `suffixes`. Each row's spot is `file:<name>`."""

    def __init__(
        self,
        app: "Manager",
        title: object,
        suffixes: Collection[str],
        choose: Callable[[Path], object],
        *,
        whole_folder: bool = False,
        start: Path | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._suffixes, self._choose = title, tuple(suffixes), choose
        self._whole_folder = whole_folder
        self._scroll = Scroll("files")
        self._address = TextField("address", limit=1000, enter=self._go_to_address)
        self._entries: list[tuple[bool, str]] = []  # whether it is a file, and its name
        self._trouble: Reason | None = None
        self._folder = Path()
        self._open(start or folders.downloads())

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, self._title, 1300, 980)
        places = (
            ("up", self._folder.parent),
            ("home", Path.home()),
            ("downloads", folders.downloads()),
            ("documents", folders.documents()),
        )
        for cell, (name, path) in zip(
            row(FRect(room.topleft, (room.width, 56)), 4), places, strict=True
        ):
            button(ui, name, cell, Reason(f"ui.files.{name}"), partial(self._open, path), size=26)
        self._address.draw(ui, FRect(room.left, room.top + 70, room.width, 56), size=26)
        listing = FRect(room.left, room.top + 144, room.width, room.height - 144)
        for number, cell in self._scroll.rows(ui, listing, len(self._entries), 54):
            self._draw_entry(ui, cell, *self._entries[number])
        if not self._entries:
            empty = self._trouble or Reason("ui.files.empty")
            paragraph(ui, empty, listing, 28, palette.ASH, align="centre", middle=True)
        answers = [Answer("cancel", Reason("ui.cancel"), self.close)]
        if self._whole_folder:
            take = partial(self._take, self._folder)
            answers.append(Answer("folder", Reason("ui.files.this_folder"), take, "vermilion"))
        footer(ui, box, answers)

    def dropped(self, paths: list[Path]) -> bool:
        self._visit(paths[0])
        return True

    def _draw_entry(self, ui: Canvas, cell: FRect, is_file: bool, name: str) -> None:
        if ui.add(Spot(f"file:{name}", cell, partial(self._visit, self._folder / name))):
            panel(ui, cell, "vermilion", notch=8)
        outline = [
            (cell.left + 20 + x, cell.centery + y) for x, y in (_FILE if is_file else _FOLDER)
        ]
        polygon(ui, outline, palette.WASHI if is_file else palette.GOLD)
        text(ui, name, FRect(cell.left + 72, cell.top, cell.width - 90, cell.height), align="left")

    def _go_to_address(self) -> None:
        # Windows' "Copy as path" adds the quotes.
        typed = os.path.expanduser(self._address.value.strip().strip('"'))  # noqa: PTH111
        self._visit(self._folder / typed)

    def _visit(self, path: Path) -> None:
        if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir raises on a name that is too long
            self._open(path)
        else:
            self._take(path)

    def _take(self, path: Path) -> None:
        self.close()
        self._choose(path)

    def _open(self, folder: Path) -> None:
        self._folder, self._scroll.first, self._trouble = folder, 0, None
        self._address.set(str(folder))
        try:
            with os.scandir(folder) as found:
                entries = [(not os.path.isdir(entry), entry.name) for entry in found]  # noqa: PTH112
        except OSError as error:
            entries, self._trouble = [], Reason("files.unreadable", path=folder, why=why(error))
        wanted = [
            (is_file, name)
            for is_file, name in entries
            if name[0] != "." and (not is_file or name.lower().endswith(self._suffixes))
        ]
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].casefold()))
