"""Buttons and other controls. Each draws itself and adds its spot; the scene keeps the state."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from assets.wording.words import Wordable
from scenes.ui.draw import palette
from scenes.ui.draw.layout import row as row
from scenes.ui.draw.layout import shares
from scenes.ui.draw.panels import LOOKS, Style, halo, panel, pill
from scenes.ui.draw.shapes import disc, polygon, polyline
from scenes.ui.draw.text import paragraph, paragraph_size, shown_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady
from scenes.ui.frame.tween import clamp

T = TypeVar("T")
_MARKED, _UNMARKED = 48, 24  # the margins of a choice, with and without its diamond


def button(
    ui: Canvas,
    spot_id: str,
    box: FRect,
    label: object,
    action: Action,
    style: Style = "lacquer",
    *,
    size: float = 30,
    why: Wordable | None = None,
    tip: Wordable | None = None,
    keys: tuple[str, ...] = (),
    default: bool = False,
    committing: bool = False,
    quiet: bool = False,
) -> None:
    """Vermilion is for the committing action alone: the button that is pointed at has a halo.

    With `why`, the button is dull and explains.
    """
    hot = ui.add(
        Spot(spot_id, box, action, why, tip, keys, default, committing=committing, quiet=quiet)
    )
    if why:
        style = "dull"
    elif hot:
        halo(ui, box, spread=14)
        style = "bright" if style == "vermilion" else style
    face = box.move(0, 2) if hot and ui.pressed == spot_id else box
    _draw_button(ui, face.topleft, face.size, ui.say(label), style, size)


@steady
def _draw_button(
    ui: Canvas, corner: Point, extent: Point, words: str, style: Style, size: float
) -> None:
    face = FRect(corner, extent)
    panel(ui, face, style, notch=11)
    text(ui, words, face.inflate(-28, 0), size, LOOKS[style].ink, "black")


def button_width(ui: Canvas, label: object, size: float, usual: float) -> float:
    """Return the `usual` width of a button, or more if its label needs it."""
    return max(usual, text_width(ui, label, size, "black") + 36)


def choice(
    ui: Canvas,
    spot_id: str,
    box: FRect,
    options: Sequence[tuple[T, object]],
    chosen: T,
    choose: Callable[[T], object],
    size: float = 26,
) -> None:
    """One of several (value, label). Their spots are `<spot_id>:<value>`.

    They are equally wide if the longest label allows it, and otherwise have equal margins.
    """
    needs = [text_width(ui, label, size, "black") for _, label in options]
    cells = row(box, len(options), 8)
    if max(needs) + _MARKED > cells[0].width:
        margin = max(_UNMARKED, cells[0].width - sum(needs) / len(needs))
        cells = shares(box, [need + margin for need in needs], 8)
    for cell, need, (value, label) in zip(cells, needs, options, strict=True):
        hot = ui.add(Spot(f"{spot_id}:{value}", cell, partial(choose, value)))
        style: Style = "washi" if value == chosen else "lacquer"
        if hot:
            halo(ui, cell, spread=10)
        panel(ui, cell, style, notch=9)
        words = cell.inflate(-_UNMARKED, 0)
        if value == chosen and need + _MARKED <= cell.width:
            diamond(ui, (cell.left + 22, cell.centery), 7, palette.VERMILION)
            words = FRect(cell.left + 34, cell.top, cell.width - _MARKED, cell.height)
        text(ui, label, words, size, LOOKS[style].ink, "black")


def toggle(
    ui: Canvas,
    spot_id: str,
    box: FRect,
    label: object,
    on: bool,
    switch: Callable[[bool], object],
    *,
    tip: Wordable | None = None,
) -> None:
    """A tick box with its label, for a dark ground."""
    hot = ui.add(Spot(spot_id, box, partial(switch, not on), tip=tip))
    x, y = box.left + 22, box.centery
    if hot:
        halo(ui, around((x, y), 42, 42), spread=10)
    panel(ui, around((x, y), 42, 42), "washi" if on else "lacquer", notch=5)
    if on:
        polyline(ui, [(x - 10, y), (x - 3, y + 8), (x + 11, y - 10)], palette.VERMILION, 5)
    words = FRect(box.left + 60, box.top, box.width - 60, box.height)
    text(ui, label, words, 28, palette.PALE_GOLD if hot else palette.WASHI, align="left")


def slider(
    ui: Canvas,
    spot_id: str,
    box: FRect,
    share: float,
    move: Callable[[float], object],
    step: float = 0.1,
) -> None:
    """`share` runs from 0 to 1."""
    track = box.inflate(-36, 16 - box.height)
    spot = Spot(spot_id, box)
    spot.slide = lambda point: move(clamp((point[0] - track.left) / track.width))
    spot.nudge = lambda way: move(clamp(share + way * step))
    hot = ui.add(spot)
    progress_bar(ui, track, share)
    knob = (track.left + track.width * share, track.centery)
    disc(ui, knob, 17, palette.VERMILION if hot else palette.WASHI, palette.GOLD, 3)


def progress_bar(ui: Canvas, box: FRect, share: float) -> None:
    pill(ui, box)
    with ui.clipped(FRect(box.left, box.top, box.width * clamp(share), box.height)):
        pill(ui, box, "wood")


def label(
    ui: Canvas,
    centre: Point,
    value: object,
    *,
    seal: str = "",
    size: float = 24,
    style: Style = "lacquer",
) -> FRect:
    """A pill that fits its text, after an optional brushed `seal`. Return its box."""
    size = shown_size(ui, size)
    lead = text_width(ui, seal, size * 1.2, "brush") + 10 if seal else 0
    box = around(centre, text_width(ui, value, size) + lead + 38, size * 1.7)
    pill(ui, box, style)
    inside = box.inflate(-32, 0)
    if seal:
        text(ui, seal, inside.move(3, 0), size * 1.2, palette.PALE_GOLD, "brush", "left")
    text(ui, value, inside.move(-3, 0), size, LOOKS[style].ink, align="right")
    return box


def stamp(ui: Canvas, box: FRect, characters: str) -> None:
    """A vermilion seal, read downwards."""
    panel(ui, box, "vermilion", notch=4)
    size = min(box.width * 0.66, box.height * 0.74 / len(characters))
    for place, character in enumerate(characters):
        down = (place - (len(characters) - 1) / 2) * size
        text(ui, character, box.move(0, down), size, palette.SHELL, "brush")


def diamond(ui: Canvas, centre: Point, radius: float, colour: str = palette.GOLD) -> None:
    x, y = centre
    polygon(ui, [(x - radius, y), (x, y - radius), (x + radius, y), (x, y + radius)], colour)


def note(
    ui: Canvas,
    value: object,
    beside: FRect,
    style: Style = "washi",
    width: float = 560,
    *,
    below: bool = False,
) -> FRect:
    """A slip of text above `beside`, or below it where there is no room. Return its box."""
    across, down = paragraph_size(ui, value, width, 25)
    box = FRect(0, 0, across + 48, min(down + 30, ui.view.height - 20))
    box.midbottom = (beside.centerx, beside.top - 12)
    if below or box.top < ui.view.top + 8:
        box.top = beside.bottom + 12
    box.clamp_ip(ui.view.inflate(-16, -16))
    panel(ui, box, style, notch=9)
    paragraph(ui, value, box.inflate(-46, -26), 25, LOOKS[style].ink, middle=True)
    return box
