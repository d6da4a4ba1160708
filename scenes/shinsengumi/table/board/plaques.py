"""Each seat's plaque: who it is, its points, and its field's power in each kind of fight."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.analysis.line_up import field_power
from game.shinsengumi.cards.model import NO_WORDS
from game.shinsengumi.rules.events import Gained, Scored
from game.shinsengumi.rules.state import Role, View, Zone
from scenes.shinsengumi.table.board.stacks import tag
from scenes.shinsengumi.table.cards.badges import Badge, signed
from scenes.shinsengumi.table.cards.icons import icon
from scenes.shinsengumi.table.draw_context import DrawContext
from scenes.shinsengumi.table.layout import roster
from scenes.ui.draw import palette
from scenes.ui.draw.layout import CAPTION, SMALL, cut_left, cut_right, cut_top, inset
from scenes.ui.draw.panels import LOOKS, Style, halo, panel, pill
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import bar, glow
from scenes.ui.draw.text import text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.steady import steady

Inspect = Callable[[int, Zone], None]
ROLES: tuple[Role, ...] = ("raiding", "operating", "blocking")
_ON_DARK = {"raiding": "#ff8a70", "operating": "#d7a3ea", "blocking": "#8cc2f5"}
_ON_LIGHT = {"raiding": "#b52c1a", "operating": "#70338a", "blocking": "#1d5a9c"}
_POINTS, _PILE = 90, 52  # their widths


class Standing(NamedTuple):
    """The figures on a plaque."""

    name: Wordable
    crest: int
    troops: int
    hand: int
    powers: tuple[int, ...]  # in the order of `ROLES`
    points: int
    goal: int


def standing(view: View, seat: int, name: Wordable) -> Standing:
    society = view.societies[seat]
    return Standing(
        name=name,
        crest=view.seats[seat].crest,
        troops=len(society.field),
        hand=len(society.hand) + len(society.secrets),
        powers=tuple([field_power(view, seat, role) for role in ROLES]),
        points=society.points,
        goal=view.goal,
    )


def draw_plaque(
    ctx: DrawContext, seat: int, figures: Standing, inspect: Inspect, verdict: Badge | None
) -> None:
    """While a rival is to be chosen, a click chooses this one, and `verdict` says how it looks."""
    ui, view, decision = ctx.ui, ctx.view, ctx.decision
    box, area, deciding = ctx.plaque(seat), ctx.areas[seat], seat in ctx.deciders
    if decision and seat in decision.choosable:
        hot = ui.add(Spot(f"rival:{seat}", box, partial(decision.choose, seat)))
    else:
        hot = ui.add(
            Spot(f"seat:{seat}", box, partial(inspect, seat, "field"), tip=_tip(ctx, seat))
        )
    chosen = bool(decision and seat in decision.against)
    if deciding or hot or chosen:
        halo(ui, box, spread=16)
    leading = deciding or (seat == view.turn and not view.question and not view.combat)
    style: Style = "indigo" if chosen else "washi" if leading else "lacquer"
    piles = None if ctx.seats_aside else (not area.roomy) + (not area.wide)
    _draw_figures(ui, figures, tuple(box), style, piles)
    event = ctx.beat.event
    if isinstance(event, Scored | Gained) and event.seat == seat:
        glow(ui, (box.right - _POINTS / 2, box.centery), 80, palette.PALE_GOLD, 0.55)
    if isinstance(event, Gained) and event.seat == seat:
        verdict = Badge(("points", signed(event.points)), palette.VERMILION)
    tabs: list[tuple[Wordable, Style]] = []
    if not ctx.seats_aside and (about := _about(view, seat)):
        tabs.append((about, "lacquer"))
    if deciding:
        tabs.append((_status(ctx, seat), "vermilion"))
    _draw_tabs(ui, tuple(tabs), (box.left + (60 if ctx.seats_aside else 76), box.top - 7))
    if verdict:
        sprite = tag(ui, verdict)
        ui.blit(sprite, (box.right - 10 - sprite.width / ui.scale / 2, box.top - 7))


def rehearse(ui: Canvas, standings: list[Standing]) -> None:
    """Make the plaques that a fight will want."""
    for seat, figures in enumerate(standings):
        box = roster(len(standings), seat)
        _draw_figures(ui, figures, tuple(box), "lacquer", None)
    halo(ui, box, spread=16)
    for style in ("washi", "indigo"):
        panel(ui, box, style)


def _tip(ctx: DrawContext, seat: int) -> Wordable | None:
    if not ctx.ui.is_hot(f"seat:{seat}"):
        return Reason("shinsengumi/table.tip.look")
    kinds, level = [held.kind for held in ctx.view.hand(seat)], ctx.view.seats[seat].level
    return Reason(
        "shinsengumi/table.tip.seat",
        name=ctx.names[seat],
        who=Reason(f"shinsengumi/table.tip.who.{level or 'person'}"),
        plots=kinds.count("plot"),
        treasures=kinds.count("treasure"),
    )


def _about(view: View, seat: int) -> Wordable:
    society, computer = view.cards_of(seat).name, view.seats[seat].level
    if society == NO_WORDS:
        return Reason("shinsengumi/table.seat.computer") if computer else ""
    return Reason("shinsengumi/table.seat.computer_of", society=society) if computer else society


def _status(ctx: DrawContext, seat: int) -> Wordable:
    if not ctx.hands_on:
        return Reason("shinsengumi/table.seat.next")
    own = seat == ctx.view.turn and not (ctx.view.seats[seat].level or ctx.view.combat)
    return Reason("shinsengumi/table.seat.your_turn" if own else "shinsengumi/table.seat.deciding")


@steady
def _draw_tabs(
    ui: Canvas, tabs: tuple[tuple[Wordable, Style], ...], start: tuple[float, float]
) -> None:
    room = FRect(start[0], start[1] - 15, 440, 30)
    for words, style in tabs:
        box = cut_left(room, min(320, text_width(ui, words, CAPTION) + 26), 4)
        pill(ui, box, style)
        ink = palette.PALE_GOLD if style == "lacquer" else LOOKS[style].ink
        text(ui, words, box.inflate(-20, 0), CAPTION, ink)


@steady
def _draw_figures(
    ui: Canvas, figures: Standing, place: tuple[float, ...], style: Style, piles: int | None
) -> None:
    """Leave room for so many small `piles`. With None, it is the short plaque of a fight."""
    box, ink, full = FRect(place), LOOKS[style].ink, piles is not None
    panel(ui, box, style)
    crest = 88 if full else 62
    prop(ui, f"crest-{figures.crest}", (box.left + crest * 0.34, box.centery), crest)
    room = inset(box, 0, 8)
    cut_left(room, crest * 0.84 + 4)
    points = cut_right(room, _POINTS if full else 56, 4 + (piles or 0) * _PILE)
    accent = palette.VERMILION if style == "washi" else palette.PALE_GOLD
    bar(ui, FRect(points.left, box.top + 16, 1.5, box.height - 32), palette.OCHRE)
    points.width -= 8
    text(
        ui,
        figures.points,
        cut_top(points, points.height - 24),
        46 if full else 38,
        accent,
        "black",
    )
    text(
        ui,
        Reason(
            "shinsengumi/table.seat.goal" if full else "shinsengumi/table.seat.goal_short",
            n=figures.goal,
        ),
        points,
        CAPTION,
        ink,
    )

    first = cut_top(room, room.height * 0.54).move(0, 2)
    for sign, count in (("cards", figures.hand), ("troops", figures.troops)) if full else ():
        _draw_count(ui, cut_right(first, 54), sign, "", count, ink, ink)
    text(ui, figures.name, first, 27 if full else 25, ink, "black", "left")
    colours = _ON_LIGHT if style == "washi" else _ON_DARK
    words = [Reason(f"shinsengumi/table.seat.{role}") if full else "" for role in ROLES]
    spare = (room.width - sum(text_width(ui, one, CAPTION) for one in words)) / len(ROLES)
    for role, word, power in zip(ROLES, words, figures.powers, strict=True):
        cell = cut_left(room, text_width(ui, word, CAPTION) + spare)
        _draw_count(ui, cell, role, word, power, colours[role], ink)


def _draw_count(
    ui: Canvas, box: FRect, sign: str, word: Wordable, count: int, colour: str, ink: str
) -> None:
    icon(ui, sign, cut_left(box, 20, 2).center, 19, colour)
    if word:
        text(ui, word, cut_left(box, text_width(ui, word, CAPTION) + 1, 4), CAPTION, colour)
    text(ui, count, box.move(0, -1), SMALL + 1, ink, "black", "left")
