"""Charms and burdens: their pictures, their names, and what they do to a life."""

from pygame import FRect

from assets.wording.jobutsu_rules import difference
from game.jobutsu.rebirth.life import Change, Life
from game.reason import Reason
from scenes.ui.draw import palette
from scenes.ui.draw.layout import SMALL, cut_left, cut_top
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.text import Align, line_height, paragraph, paragraph_size, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot

_NAME = 44  # the height of one
_EFFECT = 28


def _sort(life: Life, change: Change) -> str:
    return "charm" if change in life.charms else "burden"


def picture(life: Life, change: Change) -> str:
    return f"{_sort(life, change)}-{change.id}"


def name(life: Life, change: Change) -> Reason:
    return Reason(f"jobutsu/rebirth.{_sort(life, change)}.{change.id}.name")


def charm_name(charm: Change) -> Reason:
    return Reason(f"jobutsu/rebirth.charm.{charm.id}.name")


def lore(life: Life, change: Change) -> Reason:
    return Reason(f"jobutsu/rebirth.{_sort(life, change)}.{change.id}.lore")


def _effects(life: Life, change: Change) -> list[tuple[Reason, str]]:
    """Return each line and its colour. What goes against its purpose comes last."""
    found, is_charm = life.as_told(change), change in life.charms
    lines = [(difference(one), palette.SHELL) for one in found if one.helps == is_charm]
    contrary = [difference(one) for one in found if one.helps != is_charm]
    ink = palette.PINK if is_charm else palette.ASAGI
    lines += [(Reason("jobutsu/rebirth.but", effect=one), ink) for one in contrary]
    return lines or [(Reason("jobutsu/rebirth.idle"), palette.MIST)]


def add_spot(ui: Canvas, life: Life, change: Change, box: FRect) -> None:
    lines = [name(life, change), *(words for words, _ in _effects(life, change))]
    ui.add(Spot(f"token:{change.id}", box, tip="\n".join(map(ui.say, lines))))


def draw_words(ui: Canvas, life: Life, change: Change, room: FRect, align: Align) -> None:
    """Its name, its effects and, if there is room, its lore."""
    effects = _effects(life, change)
    step = min(line_height(ui, _EFFECT), (room.height - _NAME) / len(effects))
    spare = room.height - _NAME - step * len(effects)
    below = paragraph_size(ui, lore(life, change), room.width, SMALL)[1] + 8
    below *= below <= spare
    if align == "left":  # beside its picture
        cut_top(room, (spare - below) / 2)
    text(ui, name(life, change), cut_top(room, _NAME), 34, palette.PALE_GOLD, "black", align)
    for words, ink in effects:
        text(ui, words, cut_top(room, step), min(_EFFECT, 0.8 * step), ink, align=align)
    if below:
        cut_top(room, 6)
        paragraph(ui, lore(life, change), room, SMALL, palette.MIST, align=align)


def draw_row(ui: Canvas, life: Life, change: Change, box: FRect) -> None:
    room, width = box.copy(), min(box.height, 220)
    prop(ui, picture(life, change), cut_left(room, width, 24).center, width)
    draw_words(ui, life, change, room, "left")
