"""The stage: two ranks of troops with their power, or the cards of a pick outside combat."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.shinsengumi.combat import Power
from game.shinsengumi.events import Struck
from game.shinsengumi.state import Fighter, Place, points_of
from scenes.shinsengumi.table.curtain import cloth
from scenes.shinsengumi.table.decision import Decision
from scenes.shinsengumi.table.draw_context import Picture
from scenes.shinsengumi.table.layout import LARGE_CARD, SPOTLIGHT, STAGE_CARD
from scenes.shinsengumi.table.line_up import LineUp, side_name
from scenes.shinsengumi.wording import says
from scenes.ui import palette
from scenes.ui.canvas import Canvas, around, steady
from scenes.ui.cards import TALL, Light, Pose, fan
from scenes.ui.panels import LOOKS, Style, panel, pill
from scenes.ui.shapes import bar, disc, polygon
from scenes.ui.spot import Point, Spot
from scenes.ui.text import paragraph, text
from scenes.ui.widgets import choice, label, stamp

RANKS = (FRect(40, 572, 1840, 232), FRect(40, 278, 1840, 232))  # challengers, defenders
BAND = FRect(40, 514, 1840, 54)
_NEWS = BAND.inflate(-400, 12)
_ACCOUNTS = [FRect(rank.left + 14, rank.top + 14, 540, 204) for rank in RANKS]
_STYLES: tuple[Style, Style] = ("crimson", "indigo")
_LINES = 5  # of a side's account of its power
Switch = Callable[[Fighter], None]


def draw_combat(picture: Picture, line_up: LineUp, switch: Switch) -> None:
    ui = picture.ui
    ui.repeat("scenery", partial(_draw_scenery, ui))
    for side in (0, 1):
        _draw_account(picture, line_up, side)
    paragraph(
        ui, line_up.news, _NEWS.inflate(-50, -6), 27, palette.INK, "black", "centre", middle=True
    )
    _draw_pot(picture, line_up)
    for side in (1, 0):
        _draw_rank(picture, line_up, side, switch)
    if isinstance(event := picture.beat.event, Struck):
        _draw_slash(picture, 1 - event.strike.side)
    if (decision := picture.decision) and decision.verb and len(decision.rivals) > 1:
        _draw_rivals(picture, decision)


def rehearse(ui: Canvas) -> None:
    """Draw the stage unseen in a quiet frame, so that a fight opens without a stutter."""
    with ui.faded(0):
        _draw_scenery(ui)
        _draw_gleam(ui, 0, 0)
        for style in ("washi", "lacquer"):
            panel(ui, _ACCOUNTS[0], style)


def draw_pick(picture: Picture) -> None:
    """Spread out the troops that are to be arrested, poached or brought back."""
    ui, decision = picture.ui, picture.decision
    assert decision
    question, box = decision.question, RANKS[0].union(RANKS[1])
    cloth(ui, box, "indigo")
    room = box.inflate(-80, 0)
    if question.source:
        picture.lay(question.source, Pose(room.left + 150, box.centery, SPOTLIGHT.width))
        room = FRect(room.left + 340, box.top, room.width - 340, box.height)
    title = FRect(room.left, box.top + 30, room.width, 64)
    text(ui, says(f"pick.{question.kind}"), title, 42, palette.PALE_GOLD, "black")
    holder = question.seat if question.victim is None else question.victim
    poses = fan(len(question.troops), room.move(0, 44), LARGE_CARD, gap=16)
    for troop, pose in zip(question.troops, poses, strict=True):
        picture.offer(troop, pose, Place("field", holder))


def _draw_slash(picture: Picture, side: int) -> None:
    """A sword's gleam crosses the rank that is struck."""
    ui, x, y = picture.ui, RANKS[side].centerx + 190, RANKS[side].centery
    (reach,) = ui.glide(("slash", side), (800,), 0.25, origin=(0,))
    (alpha,) = ui.glide(("gleam", side), (0,), 0.7, origin=(1,), delay=0.25)
    with ui.faded(alpha), ui.clipped(FRect(x - 400, y - 100, reach, 200)):
        _draw_gleam(ui, x, y)


def _draw_gleam(ui: Canvas, x: float, y: float) -> None:
    gleam = [(x - 390, y + 80), (x - 20, y - 16), (x + 390, y - 80), (x + 20, y + 6)]
    polygon(ui, gleam, palette.SHELL, palette.PALE_GOLD, 3)


def _draw_scenery(ui: Canvas) -> None:
    """Two curtains, and a slip for the news on the zigzag hem of the Shinsengumi's coats."""
    for box, style in zip(RANKS, _STYLES, strict=True):
        cloth(ui, box, style)
    bar(ui, BAND, palette.ASAGI)
    for left in (BAND.left, BAND.right - 200):
        peaks = [(left + 25 * n, BAND.bottom - 34 * (n % 2)) for n in range(9)]
        polygon(ui, peaks, palette.SHELL, width=0)
    panel(ui, _NEWS, "washi", notch=10)


def _draw_account(picture: Picture, line_up: LineUp, index: int) -> None:
    ui, side, power = picture.ui, line_up.combat.sides[index], line_up.powers[index]
    box, striking = _ACCOUNTS[index], line_up.striker == index
    style: Style = "washi" if striking else "lacquer"
    ink, accent = LOOKS[style].ink, palette.VERMILION if striking else palette.PALE_GOLD
    panel(ui, box, style)
    for place, seat in reversed(list(enumerate(side.seats))):
        picture.crest(seat, (box.left + 38 + 22 * place, box.top + 32), 40)
    left = box.left + 44 + 22 * len(side.seats) if side.seats else box.left + 22
    name = side_name(line_up.combat, index, picture.names) if side.seats else says("role.nobody")
    heading = FRect(left, box.top + 12, box.right - 140 - left, 40)
    text(ui, name, heading, 27, ink, "black", "left")
    role = FRect(box.right - 138, box.top + 12, 124, 40)
    text(ui, says(f"role.{side.role}"), role, 22, accent)
    bar(ui, FRect(box.left + 20, box.top + 55, box.width - 40, 1.5), palette.OCHRE)

    terms = _terms(power)
    if len(terms) > _LINES:
        whole = "\n".join(f"{ui.say(what)} {amount:+}" for what, amount in terms)
        ui.add(Spot(f"power:{index}", box, tip=whole))
        rest = terms[_LINES - 1 :]
        terms[_LINES - 1 :] = [(says("power.others"), sum(amount for _, amount in rest))]
    _draw_terms(ui, tuple(terms), box.topleft, ink, accent)

    total = FRect(role.left, box.top + 84, role.width, 72)
    if (victor := picture.beat.victor) is not None and picture.view.combat:
        won = victor == index
        if won:
            stamp(ui, total.inflate(-48, 6).move(0, -12), "勝")
        else:
            text(ui, "敗", total.move(0, -12), 56, palette.ASH, "brush")
        text(ui, says("power.won" if won else "power.lost"), total.move(0, 52), 24, ink, "black")
        return
    text(ui, says("power.name"), total.move(0, -44), 21, ink)
    text(ui, power.total, total, 72, accent, "black")
    if striking:
        label(
            ui, (total.centerx, box.bottom - 28), says("power.strikes"), size=20, style="vermilion"
        )


@steady
def _draw_terms(
    ui: Canvas, terms: tuple[tuple[object, int], ...], corner: Point, ink: str, accent: str
) -> None:
    for place, (what, amount) in enumerate(terms):
        line = FRect(corner[0] + 22, corner[1] + 60 + 26.5 * place, 330, 27)
        text(ui, what, line, 21, ink, align="left")
        figure = _signed(amount) if place else amount
        text(ui, figure, FRect(line.right, line.top, 48, 27), 23, accent, "black", "right")


def _terms(power: Power) -> list[tuple[object, int]]:
    sums: Counter[object] = Counter()
    for modifier in power.modifiers:
        sums[modifier.source.card.name] += modifier.amount
    return [(says("power.troops"), power.troops), *sums.items()]


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _aside(index: int, place: int) -> Pose:
    """Return a place at the end of a rank: 0 for its plot or the pot, 1 for its treasure."""
    box = RANKS[index]
    return Pose(box.right - 100 - 146 * place, box.top + 22 + STAGE_CARD * TALL / 2, STAGE_CARD)


def _draw_pot(picture: Picture, line_up: LineUp) -> None:
    ui, decision, pot = picture.ui, picture.decision, picture.view.pot
    challengers, pose = line_up.combat.sides[0], _aside(1, 0)
    waiting = [plot for plot in pot if plot != challengers.plot]
    for place, plot in enumerate(waiting[-3:]):
        picture.lay(plot, pose._replace(x=pose.x - 6 + 6 * place), focusable=False)
    if waiting:
        worth = says("pot.worth", n=points_of(tuple(waiting)))
        label(ui, (pose.x, pose.box.bottom + 12), worth, size=20)
    pose = _aside(0, 0)
    if decision and decision.verb == "operate" and decision.card:
        _badge(picture, line_up, decision.card.id, picture.lay(decision.card, pose))
    elif challengers.plot:
        _badge(picture, line_up, challengers.plot.id, picture.lay(challengers.plot, pose))
    if challengers.role == "operating":
        label(ui, (pose.x, pose.box.bottom + 12), says("pot.this"), size=20)


def _draw_rank(picture: Picture, line_up: LineUp, index: int, switch: Switch) -> None:
    decision, event = picture.decision, picture.beat.event
    side, box = line_up.combat.sides[index], RANKS[index]
    if side.treasure:
        chosen = decision and decision.card and decision.card.id == side.treasure.id
        put_back = decision.cancel if decision and chosen else None
        pose = picture.lay(side.treasure, _aside(index, 1), action=put_back)
        _badge(picture, line_up, side.treasure.id, pose)
    room = FRect(box.left + 574, _aside(index, 0).y, box.width - 574 - 184, 0)
    room.width -= 150 * bool(side.treasure)
    if isinstance(event, Struck) and event.strike.side == index:
        room.y += 20 if index else -26
    poses = fan(len(side.troops), room, STAGE_CARD)
    for troop, pose in zip(side.troops, poses, strict=True):
        now = _draw_troop(picture, line_up, troop, pose)
        if len(side.seats) > 1 and not (decision and troop.piece in decision.candidates):
            picture.crest(troop.home, (now.box.left + 20, now.box.bottom - 64), 36)
    step = min(STAGE_CARD, poses[1].x - poses[0].x - 4) if len(poses) > 1 else STAGE_CARD
    for troop, pose in zip(side.troops, poses, strict=True):
        if decision and troop.piece.id in decision.question.switches:
            cell = FRect(pose.box.left, pose.box.bottom - 4, max(step, 44), 32)
            _draw_switch(picture, troop, cell, switch)


def _draw_troop(picture: Picture, line_up: LineUp, troop: Fighter, pose: Pose) -> Pose:
    piece, decision, home = troop.piece, picture.decision, Place("field", troop.home)
    state = "stunned" if troop.stunned or piece.id in line_up.stunned else ""
    state = "blasted" if piece.id in line_up.blasted else state or ("off" if troop.off else "")
    if decision and piece in decision.candidates:
        now = picture.offer(piece, pose, home)
    else:
        light: Light = "dim" if state in ("stunned", "blasted") else "plain"
        now = picture.lay(piece, pose, light, home=home)
    if state:
        tag = FRect(now.box.left + 2, now.y - 46, STAGE_CARD - 4, 32)
        pill(picture.ui, tag)
        text(picture.ui, says(f"troop.{state}"), tag.inflate(-14, 0), 20)
    _badge(picture, line_up, piece.id, now)
    return now


def _badge(picture: Picture, line_up: LineUp, source: int, pose: Pose) -> None:
    """Pin on a card what it adds to its side's power."""
    modifiers = (modifier for power in line_up.powers for modifier in power.modifiers)
    if amount := sum(modifier.amount for modifier in modifiers if modifier.source.id == source):
        badge = around(
            (pose.box.left + 16, pose.box.top + 2), 40, 40
        )  # the edge that a crowd shows
        disc(picture.ui, badge.center, 21, palette.SHELL, palette.OCHRE)
        text(picture.ui, _signed(amount), badge, 23, palette.CRIMSON, "black")


def _draw_switch(picture: Picture, troop: Fighter, box: FRect, switch: Switch) -> None:
    ui, tip = picture.ui, says("switch.tip", card=troop.piece.card.name)
    hot = ui.add(Spot(f"switch:{troop.piece.id}", box, partial(switch, troop), tip=tip))
    style: Style = "vermilion" if hot else "lacquer" if troop.off else "wood"
    pill(ui, box, style)
    key = ("off" if troop.off else "on") + ("" if box.width > 118 else "_short")
    text(ui, says(f"switch.{key}"), box.inflate(-8, 0), 20, LOOKS[style].ink, "black")


def _draw_rivals(picture: Picture, decision: Decision) -> None:
    """Whom to raid, or whose block to preview."""
    options: list[tuple[int | None, object]] = [(n, picture.names[n]) for n in decision.rivals]
    if decision.verb == "operate":
        options.append((None, says("role.everyone")))
    label(picture.ui, (716, 848), says(f"role.whom.{decision.verb}"), size=23)
    box = FRect(822, 821, min(1070, 250 * len(options)), 54)
    choose = partial(setattr, decision, "rival")
    choice(picture.ui, "rival", box, options, decision.rival, choose, 24)
