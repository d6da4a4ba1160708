"""Lengths are units of a 1920 x 1080 stage, centred in the window and scaled to fit it."""

from pygame import FRect

from scenes.ui.frame.spot import Point

STAGE = FRect(0, 0, 1920, 1080)


PixelBox = tuple[int, int, int, int]


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


class Viewport:
    """The stage in a window of some size."""

    def __init__(self) -> None:
        self.size = (0, 0)  # of the window, in pixels
        self.scale = 1.0  # pixels to a unit
        self.view = STAGE.copy()  # all of the window: larger than the stage unless it is 16:9

    def resize(self, size: tuple[int, int]) -> None:
        self.size = size
        self.scale = max(0.05, min(size[0] / STAGE.width, size[1] / STAGE.height))
        self.view = around(STAGE.center, size[0] / self.scale, size[1] / self.scale)

    def px(self, length: float) -> int:
        return round(length * self.scale) if length * self.scale > 1 else 1

    def to_pixels(self, point: Point) -> tuple[int, int]:
        view = self.view
        return round((point[0] - view.x) * self.scale), round((point[1] - view.y) * self.scale)

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.scale + self.view.x, pixel[1] / self.scale + self.view.y

    def pixel_box(self, box: FRect) -> PixelBox:
        return (*self.to_pixels(box.topleft), self.px(box.width), self.px(box.height))
