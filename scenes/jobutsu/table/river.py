"""The river and the sky: the spider's thread, the ferry, and when it next sails."""

from pygame import FRect

from game.jobutsu.state import View
from game.jobutsu.table_help import turns_to_crossing
from game.reason import Reason
from scenes.jobutsu.table import layout
from scenes.jobutsu.table.animation import SAILING, Snapshot
from scenes.ui.draw import palette, scenery
from scenes.ui.draw.layout import cut_left, cut_top, inset
from scenes.ui.draw.panels import halo, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar, disc
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.idle_motion import swaying, wave
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.steady import steady
from scenes.ui.frame.tween import mix
from scenes.ui.widgets.buttons import label, stamp

CROSSING = FRect(388, 400, 560, 100)
_LANTERN = (-184, -47)  # from the ferry's centre
_THREAD_X, _THREAD_TOP, _THREAD_FOOT = 62, 132, 724


def draw_thread(ui: Canvas, trashed: int, cards: int) -> None:
    _draw_beads(ui, trashed, cards)
    (climbed,) = ui.glide("soul", (trashed,), 0.6)
    with swaying(ui, lambda time: (3 * wave(time, 4.3), 3 * wave(time, 2.9), 1)):
        prop(ui, "soul-calm", (_THREAD_X - 2, _height(climbed / cards) - 6), 84)


def _height(share: float) -> float:
    return mix(_THREAD_FOOT, _THREAD_TOP, share)


@steady
def _draw_beads(ui: Canvas, trashed: int, cards: int) -> None:
    bar(ui, FRect(_THREAD_X - 1.5, 70, 3, 700), palette.SHELL)
    prop(ui, "spider", (132, 138), 74)
    prop(ui, "lotus", (_THREAD_X + 22, 52), 170)
    for bead in range(1, cards + 1):
        centre, tenth = (_THREAD_X, _height(bead / cards)), bead % 10 == 0
        if bead <= trashed:
            disc(ui, centre, 8, palette.GOLD, palette.INK, 1.5)
        else:
            disc(ui, centre, 7 if tenth else 5, palette.LACQUER, palette.SHELL, 1.5)
    box = FRect(10, 756, 98, 90)
    ui.add(Spot("thread", box, tip=Reason("jobutsu/table.thread_tip", n=cards), focusable=False))
    panel(ui, box, notch=11)
    room = inset(box, 10)
    text(ui, trashed, cut_top(room, 42), 42, palette.PALE_GOLD, "black")
    text(ui, f"/ {cards}", room, 22)


def draw_clouds(ui: Canvas) -> None:
    prop(ui, "cloud-bank", (layout.BEYOND.centerx, layout.BEYOND.bottom + 8), 520)


def draw_ferry(ui: Canvas, snapshot: Snapshot, berth: float) -> None:
    seconds = {"sailing": SAILING, "gone": 2.4}.get(snapshot.ferry, 0.6)
    target = berth if snapshot.ferry == "moored" else layout.FERRY_X[snapshot.ferry]
    (x,) = ui.glide("ferry", (target,), seconds)
    if snapshot.ferry == "gone":
        prop(ui, "soul-sad", (berth, layout.FERRY_Y + 84), 170)
    else:
        mood = "happy" if snapshot.ferry == "sailing" or snapshot.view.status == "won" else "calm"
        with swaying(ui, lambda time: (0, 5 * wave(time, 4.7, -0.1), 1)):
            prop(ui, f"soul-{mood}", (x + 4, layout.FERRY_Y + 8), 164)
    with swaying(ui, lambda time: (0, 3 * wave(time, 4.7), 1)):
        prop(ui, "ferry", (x, layout.FERRY_Y), 520)
        scenery.flame(ui, (x + _LANTERN[0], layout.FERRY_Y + _LANTERN[1]))


@steady
def draw_crossing(ui: Canvas, view: View, *, hopeless: bool, quiet: bool) -> None:
    """While something else speaks it is `quiet`, and only says when, unless the toll is due."""
    if view.status == "won":
        return
    turns, lacking = turns_to_crossing(view), view.toll - view.purse
    when = "now" if view.status == "lost" else "this_turn" if turns == 1 else "later"
    due, urgent = Reason(f"jobutsu/table.crossing.{when}", n=turns), turns == 1 and lacking > 0
    if quiet and not urgent:
        centre = (CROSSING.left + 31 + text_width(ui, due) / 2, CROSSING.top + 22)
        box = label(ui, centre, due, size=28)
        ui.add(Spot("crossing", box, tip=Reason("jobutsu/table.crossing.tip"), focusable=False))
        return
    ui.add(Spot("crossing", CROSSING, tip=Reason("jobutsu/table.crossing.tip"), focusable=False))
    if urgent:
        halo(ui, CROSSING, palette.VERMILION)
    panel(ui, CROSSING, "crimson" if urgent else "lacquer")
    room = inset(CROSSING, 18, 13)
    stamp(ui, cut_left(room, 54, 14), "三途")
    text(ui, due, cut_top(room, 40), 30, palette.SHELL, "black", "left")
    verdict = "short" if lacking > 0 else "hopeless" if hopeless else "enough"
    n = lacking if lacking > 0 else view.purse // view.toll
    purse = Reason(f"jobutsu/table.crossing.{verdict}", toll=view.toll, n=n)
    text(ui, purse, room, 25, palette.MIST if verdict == "enough" else palette.PINK, align="left")
