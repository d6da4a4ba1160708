"""What a controller's buttons do. A spot claims one by a key such as `pad x`."""

from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot

AS_KEYS = {  # where no spot answers to a button
    "a": "return",
    "b": "escape",
    "start": "escape",
    "select": "f1",
    "lb": "page up",
    "rb": "page down",
    **{way: way for way in ("left", "right", "up", "down")},
}
_IDS = {"b": ("cancel", "close", "back", "hide", "hint:close", "notice:ok"), "start": ("menu",)}
_KEYS = {"lb": ("ctrl+z", "page up"), "rb": ("ctrl+y", "page down"), "lt": ("h",)}
MARKED = ("b", "x", "y", "lb", "rb", "lt", "start")


def spot_for(ui: Canvas, button: str) -> Spot | None:
    """Return the spot in view that a button presses. Its mark is drawn there, and so is true."""
    keys, ids = {f"pad {button}", *_KEYS.get(button, ())}, _IDS.get(button, ())
    wanted = (spot for spot in reversed(ui.spots) if spot.id in ids or keys.intersection(spot.keys))
    return next((spot for spot in wanted if ui.under(spot.box.center) is spot), None)
