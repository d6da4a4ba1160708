"""Liberation up the spider's thread, and the ferry leaving without you. `t` runs from 0 to 1."""

import math

from pygame import FRect

from game.shuffle import Dice
from scenes.ui.draw import palette
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar, glow
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.tween import clamp, ease, mix, smooth
from scenes.ui.widgets.buttons import diamond

_FLAKES = 26


def draw_liberation(ui: Canvas, t: float, climber: str = "") -> None:
    x, top = 500, 400
    glow(ui, (x, top - 90), 380, palette.PALE_GOLD)
    bar(ui, FRect(x - 2, top, 4, ui.view.bottom - top), palette.SHELL)
    prop(ui, "cloud-bank", (x, top + 150), 780)
    prop(ui, "lotus", (x, top + 20), 620)
    climbed = smooth(t / 0.7)
    mood = "happy" if climbed == 1 else "calm"
    prop(
        ui,
        climber or f"soul-{mood}",
        (x + 14 * math.sin(14 * t) * (1 - climbed), mix(1000, 215, climbed)),
        290,
    )
    dice = Dice(_FLAKES)
    for flake in range(_FLAKES):  # gold leaf bursts from the lotus, and hangs in the air
        angle, reach = math.tau * flake / _FLAKES, 230 + dice.below(190)
        if spread := ease((t - 0.62) / 0.38):
            centre = (
                x + math.cos(angle) * reach * spread,
                330 + math.sin(angle) * reach * spread * 0.7,
            )
            diamond(ui, centre, 5 + flake % 3 * 3, palette.PALE_GOLD if flake % 2 else palette.GOLD)


def draw_stranding(ui: Canvas, t: float) -> None:
    prop(ui, "ferry", (mix(700, 330, ease(t)), 420), 520, alpha=1 - 0.45 * t)
    fallen = smooth(clamp(t / 0.5))
    bar(ui, FRect(638, ui.view.top, 3, 250 - ui.view.top), palette.SHELL)
    prop(ui, "spider", (640, 290), 110)
    glow(ui, (600, 800), 250, palette.INDIGO)
    prop(ui, "soul-sad", (600, mix(420, 790, fallen)), 320)
