"""The river and the sky: the spider's thread, the ferry, and when it next sails."""

from pygame import FRect

from game.jobutsu.cards import DECK
from game.jobutsu.state import View
from game.jobutsu.table_help import turns_to_crossing
from game.reason import Reason
from scenes.jobutsu.table import layout
from scenes.jobutsu.table.animation import SAILING, Snapshot
from scenes.ui.draw import palette, scenery
from scenes.ui.draw.panels import halo, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar, disc
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.idle_motion import swaying, wave
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import steady
from scenes.ui.frame.tween import mix
from scenes.ui.widgets.buttons import stamp

CROSSING = FRect(256, 368, 590, 142)
_LANTERN = (-184, -47)  # from the ferry's centre
_THREAD_X, _THREAD_TOP, _THREAD_FOOT = 76, 132, 928


def draw_thread(ui: Canvas, trashed: int) -> None:
    _draw_beads(ui, trashed)
    (climbed,) = ui.glide("soul", (trashed,), 0.6)
    with swaying(ui, lambda time: (3 * wave(time, 4.3), 3 * wave(time, 2.9), 1)):
        prop(ui, "soul-calm", (_THREAD_X - 2, _height(climbed) - 6), 92)


def _height(beads: float) -> float:
    return mix(_THREAD_FOOT, _THREAD_TOP, beads / len(DECK))


@steady
def _draw_beads(ui: Canvas, trashed: int) -> None:
    bar(ui, FRect(_THREAD_X - 1.5, 70, 3, 905), palette.SHELL)
    prop(ui, "spider", (140, 128), 74)
    prop(ui, "lotus", (_THREAD_X + 6, 52), 186)
    for bead in range(1, len(DECK) + 1):
        centre, tenth = (_THREAD_X, _height(bead)), bead % 10 == 0
        if bead <= trashed:
            disc(ui, centre, 8, palette.GOLD, palette.INK, 1.5)
        else:
            disc(ui, centre, 7 if tenth else 5, palette.LACQUER, palette.SHELL, 1.5)
        if tenth:
            disc(ui, (34, centre[1]), 21, palette.LACQUER, palette.OCHRE, 1.5)
            text(ui, bead, around((34, centre[1]), 40, 30), 22)
    box = FRect(14, 970, 128, 94)
    ui.add(Spot("thread", box, tip=Reason("jobutsu/table.thread_tip"), focusable=False))
    panel(ui, box, notch=11)
    text(ui, trashed, FRect(22, 980, 52, 46), 42, palette.PALE_GOLD, "black", "right")
    text(ui, f"/ {len(DECK)}", FRect(78, 988, 56, 38), 25, align="left")
    text(ui, Reason("jobutsu/table.trashed"), FRect(22, 1026, 112, 28), 22)


def draw_ferry(ui: Canvas, snapshot: Snapshot) -> None:
    seconds = {"sailing": SAILING, "gone": 2.4}.get(snapshot.ferry, 0.6)
    (x,) = ui.glide("ferry", (layout.FERRY_X[snapshot.ferry],), seconds)
    prop(ui, "cloud-bank", (layout.BEYOND.centerx, layout.BEYOND.bottom + 8), 520)
    if snapshot.ferry == "gone":
        prop(ui, "soul-sad", (layout.FERRY_X["moored"], layout.FERRY_Y + 84), 170)
    else:
        mood = "happy" if snapshot.ferry == "sailing" or snapshot.view.status == "won" else "calm"
        with swaying(ui, lambda time: (0, 5 * wave(time, 4.7, -0.1), 1)):
            prop(ui, f"soul-{mood}", (x + 4, layout.FERRY_Y + 8), 164)
    with swaying(ui, lambda time: (0, 3 * wave(time, 4.7), 1)):
        prop(ui, "ferry", (x, layout.FERRY_Y), 520)
        scenery.flame(ui, (x + _LANTERN[0], layout.FERRY_Y + _LANTERN[1]))


@steady
def draw_crossing(ui: Canvas, view: View, hopeless: bool) -> None:
    if view.status == "won":
        return
    turns, lacking = turns_to_crossing(view), view.toll - len(view.higan)
    ui.add(Spot("crossing", CROSSING, tip=Reason("jobutsu/table.crossing.tip"), focusable=False))
    if turns == 1 and lacking > 0:
        halo(ui, CROSSING, palette.VERMILION)
    panel(ui, CROSSING, "washi")
    stamp(ui, around((CROSSING.left + 62, CROSSING.centery), 78, 88), "三途")
    line = FRect(CROSSING.left + 118, CROSSING.top + 16, CROSSING.width - 138, 42)
    when = "now" if view.status == "lost" else "this_turn" if turns == 1 else "later"
    text(
        ui,
        Reason(f"jobutsu/table.crossing.{when}", n=turns),
        line,
        32,
        palette.INK,
        "black",
        "left",
    )
    toll = Reason("jobutsu/table.crossing.toll", n=view.toll)
    text(ui, toll, line.move(0, 38), 26, palette.INK, align="left")
    verdict, colour = ("short", palette.CRIMSON) if lacking > 0 else ("enough", palette.PINE)
    if hopeless and lacking <= 0:
        verdict, colour = "hopeless", palette.CRIMSON
    purse = Reason(
        f"jobutsu/table.crossing.{verdict}",
        have=len(view.higan),
        n=lacking if lacking > 0 else len(view.higan) // view.toll,
    )
    text(ui, purse, line.move(0, 70), 26, colour, align="left")
