"""Switching a troop's effects off and on during a fight."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from assets.wording.card_rules import rules_text
from game.reason import Reason
from game.shinsengumi.rules import legal
from game.shinsengumi.rules.state import Fighter
from scenes.manager import Manager
from scenes.ui.draw.layout import CAPTION
from scenes.ui.draw.panels import LOOKS, Style, pill
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.widgets.dialog import Answer, Question

Switch = Callable[[Fighter], None]


def switch(app: Manager, play: Callable[[str], None], troop: Fighter) -> None:
    """Switch a troop's effect. One that has a few asks which."""
    card, number = troop.piece.card, troop.piece.id
    effects = [(at, one) for at, one in enumerate(card.effects) if one.when == "combat"]
    if not 1 < len(effects) < 5:
        play(legal.write("on" if troop.off else "off", number))
        return
    lines, answers = [], [Answer("cancel", Reason("common/ui.cancel"))]
    for place, (at, effect) in enumerate(effects, 1):
        verb = "on" if at in troop.off else "off"
        lines.append(f"{place}. {rules_text(replace(card, effects=(effect,)), app.ui.language)}")
        move = partial(play, legal.write(verb, number, at))
        answers.append(
            Answer(f"effect:{at}", Reason(f"shinsengumi/table.switch.turn_{verb}", n=place), move)
        )
    app.push(Question(app, card.name, "\n".join(lines), answers))


def draw_switch(ui: Canvas, troop: Fighter, card_box: FRect, switch: Switch) -> None:
    box = around((card_box.centerx, card_box.bottom - 14), card_box.width - 4, 36)
    tip = Reason("shinsengumi/table.switch.tip", card=troop.piece.card.name)
    hot = ui.add(Spot(f"switch:{troop.piece.id}", box, partial(switch, troop), tip=tip))
    style: Style = "vermilion" if hot else "lacquer" if troop.off else "wood"
    pill(ui, box, style)
    key = ("off" if troop.off else "on") + ("" if box.width > 118 else "_short")
    text(
        ui,
        Reason(f"shinsengumi/table.switch.{key}"),
        box.inflate(-8, 0),
        CAPTION,
        LOOKS[style].ink,
        "black",
    )
