"""A fight: two ranks of troops, and between them what is happening or would."""

from collections.abc import Hashable, Iterator
from functools import partial

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.rules import fight_maths
from game.shinsengumi.rules.events import Struck
from game.shinsengumi.rules.state import Combat, Fighter, Place
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.board import motions
from scenes.shinsengumi.table.board.stacks import Marks, by_card, draw_stack, offer_stack, stacked
from scenes.shinsengumi.table.cards.badges import Badge
from scenes.shinsengumi.table.draw_context import DrawContext, Shown
from scenes.shinsengumi.table.fight import side_panel
from scenes.shinsengumi.table.fight.line_up import LineUp
from scenes.shinsengumi.table.fight.rank_ground import rank_ground
from scenes.shinsengumi.table.fight.switches import Switch, draw_switch
from scenes.shinsengumi.table.layout import BAND, FIGHT_CARD, RANKS
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import CAPTION, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import Style, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar, polygon
from scenes.ui.draw.text import paragraph, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.rehearsal import Part
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.steady import repeat, steady

_NEWS = BAND.inflate(-400, 8)
_POT = around((BAND.right - 100, BAND.centery), 200, 88)
_STYLES: tuple[Style, Style] = ("crimson", "indigo")
_INKS = {True: "#17573f", False: "#a82816", None: palette.INK}  # by whether it is being won
_PICK = RANKS[0].union(RANKS[1])
_HEADLINE = 28
_MIDDLE = 1040  # where the ranks face each other, if they have room to


def alike(troop: Fighter) -> Hashable:
    return troop.piece.card.key, troop.home, troop.stunned, troop.off


def draw_combat(ctx: DrawContext, line_up: LineUp, switch: Switch) -> None:
    ui, event = ctx.ui, ctx.beat.event
    repeat(ui, "scenery", partial(_draw_scenery, ui))
    for side in (0, 1):
        side_panel.draw_side_panel(ctx, line_up, side)
    _draw_news(ui, line_up.headline, line_up.detail, _INKS[line_up.winning])
    if line_up.combat.sides[0].role == "operating":
        ui.add(Spot("pot", _POT, tip=Reason("shinsengumi/table.tip.pot"), focusable=False))
        _draw_stake(ui, line_up.stake)
    striker = event.strike.side if isinstance(event, Struck) else 0
    for side in (1 - striker, striker):
        _draw_rank(ctx, line_up, side, switch)
    if isinstance(event, Struck):
        motions.clash(ctx, event, _MIDDLE)


def rehearsals() -> Iterator[Part]:
    """Yield the scenery that a fight or a pick will want."""
    for box, style in (*zip(RANKS, _STYLES, strict=True), (_PICK, _STYLES[1])):
        yield partial(rank_ground, box=box, style=style)
    yield _draw_scenery
    yield motions.rehearse
    yield partial(_draw_stake, points=0)
    for style in ("washi", "lacquer"):
        yield partial(panel, box=side_panel.BOXES[0], style=style)


def draw_pick(ctx: DrawContext) -> None:
    """Spread out the cards that are to be arrested, poached or brought back."""
    ui, decision = ctx.ui, ctx.decision
    assert decision
    question, box = decision.question, _PICK
    rank_ground(ui, box, "indigo")
    room = inset(box, 40, 30)
    if source := question.source:
        pose = Pose(*cut_left(room, layout.SPOTLIGHT.width + 60, 10).center, layout.SPOTLIGHT.width)
        ctx.reach(source, pose.box, None)
        card(ui, ctx.faces.front(ui, source.card), pose)
        ctx.laid.add(source.id)
    text(
        ui,
        Reason(f"shinsengumi/table.pick.{question.kind}"),
        cut_top(room, 64, 16),
        42,
        palette.PALE_GOLD,
        "black",
    )
    holder = question.seat if question.victim is None else question.victim
    stacks = stacked(question.troops, by_card)
    boxes = layout.places(len(stacks), room, (200, 270), centred=True)
    for stack, place in zip(stacks, boxes, strict=True):
        offer_stack(ctx, stack, place, Marks(seat=holder), Place("field", holder))


def _draw_scenery(ui: Canvas) -> None:
    """Two cloths, and a slip for the news on the zigzag hem of the Shinsengumi's coats."""
    for box, style in zip(RANKS, _STYLES, strict=True):
        rank_ground(ui, box, style)
    bar(ui, BAND, palette.ASAGI)
    for left in (BAND.left, BAND.right - 200):
        peaks = [(left + 25 * n, BAND.bottom - 44 * (n % 2)) for n in range(9)]
        polygon(ui, peaks, palette.SHELL, width=0)
    panel(ui, _NEWS, "washi", notch=10)


@steady
def _draw_news(ui: Canvas, headline: Wordable, detail: Wordable, ink: str) -> None:
    room = inset(_NEWS, 24, 8)
    if detail:
        text(ui, headline, cut_top(room, 42), _HEADLINE, ink, "black")
        text(ui, detail, room, CAPTION + 2, palette.INK)
    else:
        paragraph(ui, headline, room, _HEADLINE, ink, "black", "centre", middle=True)


@steady
def _draw_stake(ui: Canvas, points: int) -> None:
    prop(ui, "tray", _POT.center, _POT.width)
    room = inset(_POT, 16, 10)
    text(
        ui, Reason("shinsengumi/table.pot.at_stake"), cut_top(room, 30), CAPTION, palette.PALE_GOLD
    )
    text(ui, Reason("shinsengumi/table.pot.worth", n=points), room, 30, palette.SHELL, "black")


def _draw_rank(ctx: DrawContext, line_up: LineUp, index: int, switch: Switch) -> None:
    decision, side = ctx.decision, line_up.combat.sides[index]
    room = inset(RANKS[index], 20, 18)
    cut_left(room, side_panel.BOXES[index].width, 14)
    chosen = decision.card if decision else None
    plot = chosen if index == 0 and chosen and chosen.kind == "plot" else side.plot
    for extra in filter(None, (plot, side.treasure)):
        _draw_extra(ctx, line_up.reckoned, index, extra, cut_right(room, FIGHT_CARD[0], 8))
    cut_right(room, 12)
    stacks = stacked(side.troops, alike)
    boxes = layout.places(len(stacks), room, FIGHT_CARD, centred=True)
    offered = {troop.id for troop in decision.candidates} if decision else set()
    whole = boxes[0].unionall(boxes) if boxes else room
    facing = whole.move_to(centerx=_MIDDLE).clamp(room)
    boxes = [box.move(facing.x - whole.x, 0) for box in boxes]
    for stack, box in zip(stacks, boxes, strict=True):
        top, pieces = stack[0], [troop.piece for troop in stack]
        marks = Marks(
            light="dim" if top.stunned or ctx.beat.victor == 1 - index else "plain",
            muted=_idle_effects(line_up.reckoned, index, top.piece, top.off),
            seat=top.home,
            note=_note(ctx.ui, line_up, stack, box),
            shift=motions.shift(ctx, index, 2 * (box.centerx - facing.centerx) / facing.width),
        )
        if top.piece.id in offered:
            offer_stack(ctx, pieces, box, marks, Place("field", top.home))
        else:
            draw_stack(ctx, pieces, box, marks, home=Place("field", top.home))
        if decision and decision.switching and top.piece.id in decision.question.switches:
            draw_switch(ctx.ui, top, box, switch)


def _draw_extra(ctx: DrawContext, fight: Combat, side: int, shown: Shown, box: FRect) -> None:
    """Draw a plot or a treasure. One that is only chosen goes back at a click."""
    decision = ctx.decision
    chosen = decision and decision.card and decision.card.id == shown.id
    marks = Marks("lit" if chosen else "plain", _idle_effects(fight, side, shown))
    draw_stack(ctx, [shown], box, marks, decision.cancel if decision and chosen else None)


def _idle_effects(
    fight: Combat, side: int, shown: Shown, off: tuple[int, ...] = ()
) -> tuple[int, ...]:
    """Return the indices of a card's effects that do nothing as the fight stands."""
    return tuple(
        at
        for at, effect in enumerate(shown.card.effects if shown.card else ())
        if at in off
        or effect.when in ("drawn", "main")
        or not fight_maths.holds(effect.condition, fight, side)
    )


def _note(ui: Canvas, line_up: LineUp, stack: list[Fighter], box: FRect) -> Badge | None:
    """Say how many of a stack are stunned, or are expected to be stunned or blasted."""
    ids = {troop.piece.id for troop in stack}
    fates = {
        "stun": ids if stack[0].stunned else ids & line_up.stunned,
        "blast": ids & line_up.blasted,
    }
    hit = {fate: len(troops) for fate, troops in fates.items() if troops}
    if not hit:
        return None
    parts = [part for fate, n in hit.items() for part in (fate, *[str(n)] * (n < len(ids)))]
    word = ui.say(Reason(f"shinsengumi/table.troop.{parts[0]}"))
    if (
        len(hit) == 1
        and text_width(ui, word, CAPTION + 2, "black") + 18 * len(parts) + 14 < box.width
    ):
        parts.insert(1, word + " " * (len(parts) > 1))
    return Badge(tuple(parts), palette.ASAGI, palette.INK)
