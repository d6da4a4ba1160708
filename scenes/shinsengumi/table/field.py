"""A seat's troops: side by side, then like upon like, and in a crowd as a roll of names."""

import math
from functools import partial

from pygame import FRect

from game.shinsengumi.state import Piece
from scenes.shinsengumi.table.draw_context import Picture
from scenes.shinsengumi.wording import says
from scenes.ui import palette
from scenes.ui.canvas import around
from scenes.ui.cards import TALL, Pose, card, pile_edges, slot
from scenes.ui.panels import pill
from scenes.ui.shapes import bar
from scenes.ui.spot import Action, Spot
from scenes.ui.text import SMALLEST, paragraph, text, text_width

_NARROWEST = 84  # of a card whose name can be read
_SLIP = (226, 52, 26)  # its least width, and its greatest and least height
Stack = list[Piece]


def draw_field(picture: Picture, seat: int, inspect: Action) -> None:
    berth, troops = picture.berths[seat], picture.view.societies[seat].field
    if not troops:
        slot(picture.ui, berth.ranks(1)[0])
        return
    stacks = [[troop] for troop in troops]
    if berth.ranks(len(stacks))[0].width < 0.95 * berth.card:
        alike: dict[str, Stack] = {}
        for troop in troops:
            alike.setdefault(troop.card.id, []).append(troop)
        stacks = list(alike.values())
    poses = berth.ranks(len(stacks))
    # A card that is being shown to all keeps its place free.
    held_up = picture.held_up
    stacks = [[troop for troop in stack if troop not in held_up] for stack in stacks]
    if poses[0].width < _NARROWEST:
        _draw_roll(picture, seat, stacks, inspect)
        return
    for stack, pose in zip(stacks, poses, strict=True):
        if stack:
            _draw_stack(picture, stack, pose, inspect)


def _draw_stack(picture: Picture, stack: Stack, pose: Pose, inspect: Action) -> None:
    ui = picture.ui
    pile_edges(ui, pose, 3 * len(stack) - 2)
    decision = picture.decision
    able = {held.id: held for held in decision.abilities} if decision else {}
    for troop in stack:
        if decision and (held := able.get(troop.id)) and decision.offers(held):
            if held != decision.card:
                picture.lay(troop, pose, action=partial(decision.take, held))
        else:
            picture.lay(troop, pose, action=inspect, focusable=False)
    if len(stack) > 1:
        tag = around((pose.box.right - 24, pose.box.top + 14), 54, 32)
        pill(ui, tag, "washi")
        text(ui, says("seat.copies", n=len(stack)), tag, 24, palette.INK, "black")


def _draw_roll(picture: Picture, seat: int, stacks: list[Stack], inspect: Action) -> None:
    ui, room = picture.ui, picture.berths[seat].field
    columns = int(room.width // _SLIP[0])
    rows = min(math.ceil(len(stacks) / columns), int(room.height // _SLIP[2]))
    width, height = room.width / columns, min(_SLIP[1], room.height / rows)
    slips = [
        FRect(room.x + column * width, room.y + row * height, width - 5, height - 4)
        for row in range(rows)
        for column in range(columns)
    ]
    named = len(stacks) if len(stacks) <= len(slips) else len(slips) - 1
    for stack, slip in zip(stacks[:named], slips, strict=False):
        if stack:
            _draw_slip(picture, stack, slip, inspect)
    if others := sum(map(len, stacks[named:])):
        hot = ui.add(Spot(f"others:{seat}", slips[-1], inspect, focusable=False))
        bar(ui, slips[-1], palette.PALE_GOLD if hot else palette.WASHI)
        text(ui, says("seat.others", n=others), slips[-1], 20, palette.INK)


def _draw_slip(picture: Picture, stack: Stack, slip: FRect, inspect: Action) -> None:
    ui, shown = picture.ui, stack[0].card
    portrait = FRect(slip.topleft, (30, slip.height))
    for troop in stack:
        if troop.id in picture.beat.moved:
            picture.fly(troop, Pose(*portrait.center, slip.height / TALL - 2))
    hot = picture.reach(stack[0], slip, inspect, focusable=False)
    bar(ui, slip, palette.PALE_GOLD if hot else palette.WASHI)
    ink = palette.CRIMSON if shown.kind == "hime" else palette.INK
    name, two_lines = slip.inflate(-8, 0), slip.height > 44
    if len(stack) > 1:
        text(ui, says("seat.copies", n=len(stack)), name, 20, palette.VERMILION, "black", "right")
        name.width -= 29
    if two_lines or text_width(ui, shown.name, SMALLEST) + portrait.width < name.width:
        with ui.clipped(portrait):
            face = Pose(portrait.centerx - 2, portrait.centery + 11, 58)
            card(ui, picture.faces.front(ui, shown), face)
        name = FRect(name.left + portrait.width, name.top, name.width - portrait.width, name.height)
    if two_lines:
        paragraph(ui, shown.name, name, 20, ink, middle=True)
    else:
        text(ui, shown.name, name, 20, ink, align="left")
