"""A list that scrolls by whole rows, with the wheel, a drag, its bar, or the keyboard."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from scenes.ui.draw import palette
from scenes.ui.draw.panels import pill
from scenes.ui.draw.shapes import polygon
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.tween import clamp

_BAR = 40
BESIDE_BAR = _BAR + 8  # how much narrower the rows are while there is a bar


class Scroll:
    """Keeps which row is at the top."""

    def __init__(self, spot_id: str) -> None:
        self.first = 0  # the top row shown; anything too large means the end
        self._id = spot_id

    def rows(
        self, ui: Canvas, box: FRect, count: int, height: float
    ) -> Iterator[tuple[int, FRect]]:
        """Draw the bar, and yield the number and box of each row that shows."""
        shown = max(1, int(box.height / height + 0.01))
        last = max(0, count - shown)
        self.first = int(clamp(self.first, 0, last))
        if last:
            ui.add(Spot(self._id, box, wheel=self._step, notch=height))
            self._bar(ui, FRect(box.right - _BAR, box.top, _BAR, box.height), shown, last)
        width = box.width - (BESIDE_BAR if last else 0)
        for place, number in enumerate(range(self.first, min(count, self.first + shown))):
            yield number, FRect(box.left, box.top + place * height, width, height)

    def _step(self, rows: int) -> None:
        self.first += rows

    def _bar(self, ui: Canvas, box: FRect, shown: int, last: int) -> None:
        track = box.inflate(-22, -2 * _BAR)
        length = max(30, track.height * shown / (shown + last))

        def slide(point: Point) -> None:
            self.first = round(last * (point[1] - track.top - length / 2) / (track.height - length))

        ui.add(Spot(f"{self._id}:bar", track.inflate(22, 0), slide=slide))
        pill(ui, track)
        top = track.top + (track.height - length) * self.first / last
        pill(ui, FRect(track.left, top, track.width, length), "wood")
        for way, name, y in ((-1, "up", box.top), (1, "down", box.bottom - _BAR)):
            end = FRect(box.left, y, _BAR, _BAR)
            turn = partial(self._step, way * max(1, shown - 1))
            hot = ui.add(Spot(f"{self._id}:{name}", end, turn, keys=(f"page {name}",)))
            x, y = end.center
            arrow = [(x - 13, y - 8 * way), (x + 13, y - 8 * way), (x, y + 11 * way)]
            polygon(ui, arrow, palette.VERMILION if hot else palette.GOLD)
