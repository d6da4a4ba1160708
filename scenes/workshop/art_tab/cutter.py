"""Cutting an image that holds rows and columns of cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from PIL import Image
from pygame import FRect, Surface

from assets.packs import grid
from assets.packs.grid import Grid
from assets.packs.picture import Picture
from game.reason import Reason
from saves.disk.pictures import reduced
from scenes.manager import Manager
from scenes.scene import Scene
from scenes.ui.draw import palette
from scenes.ui.draw.layout import inset
from scenes.ui.draw.panels import panel
from scenes.ui.draw.pictures import image
from scenes.ui.draw.shapes import bar, disc
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.surfaces import store
from scenes.ui.frame.tween import clamp
from scenes.ui.widgets.buttons import button, row, toggle
from scenes.ui.widgets.forms import stepper
from scenes.workshop.layout import caption, columns, draw_heading, foot, surface_of, titled_panel
from scenes.workshop.progress import Busy

Done = Callable[[dict[Picture, list[Picture]]], object]
_EDGES = ("left", "top", "right", "bottom")
_EDGE_STEP, _GAP_STEP, _MOST_GAP = 0.002, 0.005, 0.5
_TILT_STEP, _MOST_TILT = 0.1, 10


def open_cutter(app: Manager, picture: Picture, spare: Sequence[Picture], done: Done) -> None:
    """Cut `picture`, and if the player likes, those of `spare` that are of its size."""
    room = app.ui.size
    alike = [other for other in spare if other.size == picture.size]

    def enlarge(_: object) -> tuple[Image.Image, Grid]:
        whole = picture.image()
        return reduced(whole, room), grid.suggest(whole)

    def show(made: tuple[Image.Image, Grid]) -> None:
        app.push(Cutter(app, picture, alike, *made, done))

    app.push(Busy(app, "import", enlarge, show))


class Cutter(Scene):
    """The frame's edges are dragged by `handle:<edge>`, or stepped by `<edge>`."""

    keys = (("← →", Reason("workshop/workshop.keys.step")),)

    def __init__(
        self,
        app: Manager,
        picture: Picture,
        alike: list[Picture],
        sheet: Image.Image,
        suggested: Grid,
        done: Done,
    ) -> None:
        super().__init__(app)
        self._picture, self._sheet, self._grid, self._done = picture, sheet, suggested, done
        self._alike, self._all = alike, False

    @property
    def _shown(self) -> Surface:
        tilt = self._grid.tilt
        key = ("sheet", self._picture.digest, self._sheet.size, tilt)
        return store.get(key, lambda: surface_of(grid.straightened(self._sheet, tilt)))

    def draw(self, ui: Canvas) -> None:
        draw_heading(ui, Reason("workshop/workshop.cut.title"), "切", 460)
        left, right = columns(560)
        self._draw_form(ui, titled_panel(ui, left, Reason("workshop/workshop.cut.grid")))
        self._draw_sheet(ui, titled_panel(ui, right, self._picture.label).inflate(-30, -30))
        button(ui, "cancel", foot(0, 200), Reason("common/ui.cancel"), self.close)
        if len(self._alike) > 1:
            words, box = Reason("workshop/workshop.cut.all", n=len(self._alike)), foot(-1134, 700)
            panel(ui, box, notch=11)
            toggle(ui, "all", inset(box, 16, 0), words, self._all, partial(setattr, self, "_all"))
        words = Reason("workshop/workshop.cut.go", rows=self._grid.rows, columns=self._grid.columns)
        button(ui, "cut", foot(-420, 420), words, self._cut, "vermilion")

    def dropped(self, paths: list[Path]) -> bool:
        self.app.refuse(Reason("workshop/workshop.not_now"))
        return True

    def _draw_form(self, ui: Canvas, room: FRect) -> None:
        now = self._grid
        margins = (*now.frame[:2], *(1 - share for share in now.frame[2:]))
        lines: list[tuple[str, object, Callable[[int], object]]] = [
            ("rows", now.rows, lambda way: self._count(way, 0)),
            ("columns", now.columns, lambda way: self._count(0, way)),
            *(
                (name, f"{margins[edge]:.1%}", partial(self._step_edge, edge))
                for edge, name in enumerate(_EDGES)
            ),
            ("gap", f"{now.gap:.1%}", self._step_gap),
            ("turn", f"{90 * now.turns}°", self._turn),
            ("tilt", f"{now.tilt:g}°", self._step_tilt),
        ]
        for place, (name, value, step) in enumerate(lines):
            line = FRect(room.left, room.top + 59 * place, room.width, 53)
            stepper(
                ui,
                name,
                caption(ui, line, Reason(f"workshop/workshop.cut.{name}"), 230),
                value,
                step,
            )
        cells = now.cells(self._shown.size)
        samples = dict.fromkeys([cells[0], cells[len(cells) // 2], cells[-1]])
        strip = FRect(room.left, room.bottom - 180, room.width, 176)
        for cell, box in zip(samples, row(strip, len(samples)), strict=True):
            key = (self._shown, cell, now.turns)
            image(ui, store.get(key, partial(self._piece, cell)), box)

    def _piece(self, cell: tuple[int, int, int, int]) -> Surface:
        left, top, right, bottom = cell
        area = pygame.Rect(left, top, right - left, bottom - top).clamp(self._shown.get_rect())
        return pygame.transform.rotate(self._shown.subsurface(area), -90 * self._grid.turns)

    def _draw_sheet(self, ui: Canvas, room: FRect) -> None:
        sheet = image(ui, self._shown, room)
        cells = self._grid.cells((round(sheet.width), round(sheet.height)))
        lefts, tops, rights, bottoms = zip(*cells, strict=True)
        frame = FRect(lefts[0], tops[0], rights[-1] - lefts[0], bottoms[-1] - tops[0])
        frame.move_ip(sheet.topleft)
        for colour, width in ((palette.SHELL, 6), (palette.VERMILION, 3)):  # shows on any picture
            for x in sorted({*lefts, *rights}):
                bar(ui, around((sheet.left + x, frame.centery), width, frame.height), colour)
            for y in sorted({*tops, *bottoms}):
                bar(ui, around((frame.centerx, sheet.top + y), frame.width, width), colour)
        for edge, at in enumerate((frame.midleft, frame.midtop, frame.midright, frame.midbottom)):
            slide = partial(self._drag_edge, edge, sheet)
            hot = ui.add(Spot(f"handle:{_EDGES[edge]}", around(at, 56, 56), slide=slide))
            disc(ui, at, 16, palette.VERMILION if hot else palette.SHELL, palette.GOLD, 4)

    def _count(self, rows: int, columns: int) -> None:
        rows = int(clamp(self._grid.rows + rows, 1, grid.MOST))
        columns = int(clamp(self._grid.columns + columns, 1, grid.MOST))
        self._grid = replace(self._grid, rows=rows, columns=columns)

    def _step_edge(self, edge: int, way: int) -> None:
        inwards = way if edge < 2 else -way
        self._grid = self._grid.with_edge(edge, self._grid.frame[edge] + inwards * _EDGE_STEP)

    def _drag_edge(self, edge: int, sheet: FRect, point: Point) -> None:
        axis = edge % 2
        share = (point[axis] - sheet.topleft[axis]) / max(1, sheet.size[axis])
        self._grid = self._grid.with_edge(edge, share)

    def _step_gap(self, way: int) -> None:
        self._grid = replace(self._grid, gap=clamp(self._grid.gap + way * _GAP_STEP, 0, _MOST_GAP))

    def _step_tilt(self, way: int) -> None:
        tilt = round(clamp(self._grid.tilt + way * _TILT_STEP, -_MOST_TILT, _MOST_TILT), 2)
        self._grid = replace(self._grid, tilt=tilt)

    def _turn(self, way: int) -> None:
        self._grid = replace(self._grid, turns=(self._grid.turns + way) % 4)

    def _cut(self) -> None:
        sheets = self._alike if self._all else [self._picture]
        work = partial(grid.cut_all, sheets, self._grid)
        self.app.push(Busy(self.app, "cut", work, partial(self._finish, sheets)))

    def _finish(self, sheets: list[Picture], pieces: list[list[Picture]]) -> None:
        self.close()
        self._done(dict(zip(sheets, pieces, strict=True)))
