"""The pages of a print job, drawn in the background and shown a spread at a time."""

from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from assets.printing import booklet, checks
from assets.printing.options import Options
from assets.printing.page import Page
from assets.printing.preview import Previewer
from game.reason import FudayaError, Reason
from scenes.ui.draw import palette
from scenes.ui.draw.layout import cut_bottom, inset
from scenes.ui.draw.panels import halo
from scenes.ui.draw.pictures import image, prop
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.system.worker import Job, Progress, Worker
from scenes.ui.widgets.buttons import row
from scenes.ui.widgets.forms import stepper
from scenes.workshop.layout import surface_of, titled_panel

_GUTTER = 24


class Request(NamedTuple):
    """Which pages are wanted, and how large."""

    options: Options
    spread: int
    room: tuple[int, int]  # pixels


class Spread(NamedTuple):
    """One or two pages as drawn, with what was learnt of the whole job."""

    number: int
    spreads: list[list[int]]  # the page numbers in each
    pages: list[Surface]
    warnings: list[Reason]


class PageView:
    """The preview. It keeps the last pages in sight while the next are drawn."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._previewer = Previewer()  # only the worker touches it
        self._wanted = 0
        self._asked: Request | None = None
        self._job: Job | None = None
        self._shown: Spread | None = None
        self.fault: Reason | None = None  # why the job has no pages

    @property
    def warnings(self) -> list[Reason]:
        return self._shown.warnings if self._shown else []

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def show(self, spread: int) -> None:
        self._wanted = spread

    def draw(self, ui: Canvas, box: FRect, options: Options) -> None:
        shown = self._shown
        count = shown.spreads[-1][-1] + 1 if shown else 0
        heading = Reason(
            "workshop/workshop.print.pages" if shown else "workshop/workshop.print.preview", n=count
        )
        room = titled_panel(ui, box, heading)
        pages_box = FRect(room.topleft, (room.width, room.height - 68))
        self._ask(Request(options, self._wanted, (ui.px(pages_box.width), ui.px(pages_box.height))))
        if shown is None:
            prop(ui, "soul-calm", pages_box.center, 220)
            if self.fault:
                under = inset(cut_bottom(pages_box, pages_box.height / 3), 60, 0)
                paragraph(ui, self.fault, under, align="centre")
            return
        for page, cell in zip(shown.pages, row(pages_box, len(shown.pages), _GUTTER), strict=True):
            halo(ui, FRect(page.get_rect()).fit(cell), palette.INK, 14)
            with ui.faded(0.7 if self._job else 1):
                image(ui, page, cell)
        numbers = "-".join(str(page + 1) for page in shown.spreads[shown.number])
        place = Reason("workshop/workshop.print.place", pages=numbers, of=count)
        ui.add(Spot("pages", pages_box, wheel=self._turn))
        stepper(ui, "page", around((room.centerx, room.bottom - 26), 380, 54), place, self._turn)
        for way, name in ((-1, "page up"), (1, "page down")):
            ui.add(Spot(name, FRect(), partial(self._turn, way), keys=(name,), focusable=False))

    def _turn(self, way: int) -> None:
        if self._shown:
            self._wanted = (self._wanted + way) % len(self._shown.spreads)

    def _ask(self, request: Request) -> None:
        if request != self._asked:
            self.stop()
            self._asked = request
            self.fault = None
            self._job = self._worker.start(partial(self._paint, request), self._painted, self._fail)

    def _paint(self, request: Request, progress: Progress) -> Spread:
        pages = booklet.pages(request.options)
        spreads = _spreads(pages)
        number = min(request.spread, len(spreads) - 1)
        room = (request.room[0] // len(spreads[number]), request.room[1])
        drawn = []
        for page in spreads[number]:
            progress(0, 0)
            drawn.append(surface_of(self._previewer.draw(pages[page], room)))
        return Spread(number, spreads, drawn, checks.warnings(request.options))

    def _fail(self, error: FudayaError) -> None:
        self._job, self._shown, self.fault = None, None, error.reason

    def _painted(self, spread: Spread) -> None:
        self._job, self._shown, self._wanted = None, spread, spread.number
        self._asked = self._asked and self._asked._replace(spread=spread.number)


def _spreads(pages: list[Page]) -> list[list[int]]:
    """Upright pages go in twos, which sets a back beside its front."""
    upright = [page.size[0] < page.size[1] for page in pages]
    spreads: list[list[int]] = []
    for number in range(len(pages)):
        if number and upright[number] and upright[number - 1] and len(spreads[-1]) == 1:
            spreads[-1].append(number)
        else:
            spreads.append([number])
    return spreads
