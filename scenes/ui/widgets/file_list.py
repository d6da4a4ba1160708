"""Choosing a file or a folder inside the window, since pygame has no file dialog."""

import os
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from pygame import FRect

from game.reason import Reason
from saves.disk import folders, named_places
from saves.disk.files import why
from scenes.manager import Manager
from scenes.ui.draw import palette
from scenes.ui.draw.layout import BODY, cut_left, cut_right, cut_top
from scenes.ui.draw.panels import panel
from scenes.ui.draw.shapes import bar, polygon
from scenes.ui.draw.text import paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.widgets.buttons import button
from scenes.ui.widgets.dialog import Answer, Dialog, footer
from scenes.ui.widgets.scroll import Scroll
from scenes.ui.widgets.text_field import PathField

LINE, GAP = 56, 14  # a row's height, and the space between parts
SHEET = (1400, 980)
SIDE, _UP, _ICON = 290, 200, 72  # the widths of the places, the Up button and a row's icon
_FOLDER = [(20, -14), (33, -14), (37, -9), (54, -9), (54, 13), (20, 13)]
_FILE = [(25, -16), (41, -16), (49, -8), (49, 16), (25, 16)]


class FileList(Dialog):
    """Shows folders, and files with these `suffixes`. Each row's spot is `file:<name>`."""

    def __init__(
        self,
        app: Manager,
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
        self._scroll, self._side_scroll = Scroll("files"), Scroll("places")
        self._address = PathField("address", limit=1000, enter=self._go_to_address)
        self._places = _places()
        self._entries: list[tuple[bool, str]] = []  # whether it is a file, and its name
        self._trouble: Reason | None = None
        self._folder = Path()
        self._open(start or folders.downloads())

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, self._title, *SHEET)
        self._draw_browser(ui, room, Reason("common/ui.files.empty"))
        answers = [Answer("cancel", Reason("common/ui.cancel"), self.close)]
        if self._whole_folder:
            take = partial(self._take, self._folder)
            answers.append(
                Answer("folder", Reason("common/ui.files.this_folder"), take, "vermilion")
            )
        footer(ui, box, answers)

    def dropped(self, paths: list[Path]) -> bool:
        self._visit(paths[0])
        return True

    def _draw_browser(self, ui: Canvas, room: FRect, when_empty: Reason) -> None:
        side = cut_left(room, SIDE, GAP)
        bar(ui, cut_left(room, 1.5, GAP), palette.OCHRE)
        for number, cell in self._side_scroll.rows(ui, side, len(self._places), LINE + GAP / 2):
            spot, label, path = self._places[number]
            cell = cut_top(cell, LINE)
            here = path == self._folder
            go = partial(self._open, path)
            button(ui, spot, cell, label, go, "washi" if here else "lacquer", size=BODY)
        address = cut_top(room, LINE, GAP)
        up = cut_right(address, _UP, GAP)
        self._address.draw(ui, address, size=BODY)
        go_up = partial(self._open, self._folder.parent)
        button(
            ui,
            "up",
            up,
            Reason("common/ui.files.up"),
            go_up,
            size=BODY,
            keys=("alt+up", "backspace"),
        )
        self._draw_entries(ui, room)
        if not self._entries:
            empty = self._trouble or when_empty
            paragraph(ui, empty, room, BODY, palette.ASH, align="centre", middle=True)

    def _draw_entries(self, ui: Canvas, room: FRect) -> None:
        for number, cell in self._scroll.rows(ui, room, len(self._entries), LINE):
            is_file, name = self._entries[number]
            if self._add_spot(ui, cell, name):
                panel(ui, cell, "vermilion", notch=8)
            words = cell.copy()
            draw_icon(ui, cut_left(words, _ICON).center, is_file)
            text(ui, name, words, align="left")

    def _add_spot(self, ui: Canvas, cell: FRect, name: str, tip: str | None = None) -> bool:
        # Committing, or the second half of a double click would take whatever the first uncovered.
        visit = partial(self._visit, self._folder / name)
        return ui.add(Spot(f"file:{name}", cell, visit, tip=tip, committing=True))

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
                entries = [
                    (not _is_folder(e), e.name) for e in found if not named_places.is_hidden(e)
                ]
        except OSError as error:
            entries, self._trouble = (
                [],
                Reason("common/files.unreadable", path=folder, why=why(error)),
            )
        wanted = [
            (is_file, name)
            for is_file, name in entries
            if not is_file or name.lower().endswith(self._suffixes)
        ]
        self._entries = sorted(wanted, key=lambda entry: (entry[0], entry[1].casefold()))


def draw_icon(ui: Canvas, centre: Point, is_file: bool, scale: float = 1) -> None:
    x, y = centre
    outline = [
        (x + (a - _ICON / 2) * scale, y + b * scale) for a, b in (_FILE if is_file else _FOLDER)
    ]
    polygon(ui, outline, palette.WASHI if is_file else palette.GOLD)


def _places() -> list[tuple[str, Reason, Path]]:
    """Return the spot, label and folder of each button at the side."""
    usual = [
        (name, Reason(f"common/ui.files.{name}"), path)
        for name, path in named_places.usual().items()
    ]
    return usual + [
        (f"drive:{number}", Reason("common/ui.files.drive", letter=str(root)[:2]), root)
        for number, root in enumerate(named_places.drives())
    ]


def _is_folder(entry: os.DirEntry[str]) -> bool:
    try:
        return entry.is_dir()
    except OSError:  # a link to somewhere that may not be entered
        return False
