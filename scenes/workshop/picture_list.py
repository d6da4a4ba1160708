"""The file list for pictures, which shows them as thumbnails."""

from functools import cached_property, partial
from math import ceil
from pathlib import Path

from PIL import Image
from pygame import FRect, Surface

from game.reason import FudayaError
from saves.disk import pictures
from scenes.ui.draw.layout import CAPTION, cut_bottom, inset, row
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import image
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.system.worker import Job
from scenes.ui.widgets.file_list import FileList, draw_icon
from scenes.workshop.layout import surface_of

_ACROSS, _DOWN, _SIDE = 4, 3, 256
_KEPT = 200


class PictureList(FileList):
    """A folder without pictures is a plain list. Only those in sight are read, one at a time."""

    _job: Job | None = None

    @cached_property
    def _thumbnails(self) -> dict[Path, Surface | None]:
        return {}

    def closed(self) -> None:
        if self._job:
            self._job.cancel()

    def _draw_entries(self, ui: Canvas, room: FRect) -> None:
        if not any(is_file and _has_thumbnail(name) for is_file, name in self._entries):
            super()._draw_entries(ui, room)
            return
        rows = ceil(len(self._entries) / _ACROSS)
        for number, line in self._scroll.rows(ui, room, rows, room.height / _DOWN):
            entries = self._entries[number * _ACROSS :]
            for cell, entry in zip(row(line, _ACROSS, 6), entries, strict=False):
                self._draw_tile(ui, inset(cell, 0, 3), *entry)

    def _draw_tile(self, ui: Canvas, cell: FRect, is_file: bool, name: str) -> None:
        panel(ui, cell, "vermilion" if self._add_spot(ui, cell, name, name) else "dull", notch=8)
        room, path = inset(cell, 12, 10), self._folder / name
        text(ui, name, cut_bottom(room, 32, 4), CAPTION + 1)
        if shown := self._thumbnails.get(path):
            image(ui, shown, room)
        else:
            draw_icon(ui, room.center, is_file, 2.5)
        if is_file and _has_thumbnail(name) and path not in self._thumbnails and not self._job:
            self._job = self.app.files.start(lambda _: _read(path), partial(self._keep, path))

    def _keep(self, path: Path, small: Image.Image | None) -> None:
        if len(self._thumbnails) >= _KEPT:
            del self._thumbnails[next(iter(self._thumbnails))]
        self._thumbnails[path], self._job = surface_of(small) if small else None, None


def _has_thumbnail(name: str) -> bool:
    """A PDF's page can take minutes to draw."""
    return name.lower().endswith(pictures.SUFFIXES) and not name.lower().endswith(".pdf")


def _read(path: Path) -> Image.Image | None:
    try:
        return pictures.on_paper(pictures.read(path, within=(_SIDE, _SIDE)))
    except FudayaError:
        return None
