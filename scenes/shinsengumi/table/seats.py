"""The table at peace: each seat's plaque, deck, field and discards, and the pot."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from assets.words import Wordable
from game.shinsengumi.events import Scored
from game.shinsengumi.state import Zone, points_of
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.draw_context import Picture
from scenes.shinsengumi.table.field import draw_field
from scenes.shinsengumi.wording import says
from scenes.ui import palette
from scenes.ui.canvas import Canvas, around, steady
from scenes.ui.cards import Pose, card, fan, pile_edges, slot
from scenes.ui.panels import LOOKS, Style, halo, panel, pill
from scenes.ui.pictures import prop
from scenes.ui.shapes import bar, glow
from scenes.ui.spot import Action, Spot
from scenes.ui.text import paragraph, text
from scenes.ui.widgets import label

Inspect = Callable[[int, Zone], None]


def draw_pot(picture: Picture, inspect: Inspect) -> None:
    ui, pot = picture.ui, picture.view.pot
    box = layout.tray(len(picture.berths))
    ui.add(Spot("pot", box, partial(inspect, 0, "pot") if pot else None, tip=says("tip.pot")))
    prop(ui, "tray", box.center, box.width)
    room = FRect(box.left + 26, box.top, box.width - 142, box.height)
    for plot, pose in zip(pot, fan(len(pot), room, box.height * 0.56, gap=5), strict=True):
        picture.lay(plot, pose, action=partial(inspect, 0, "pot"), focusable=False)
    if not pot:
        words = room.inflate(-16, -40)
        paragraph(ui, says("pot.empty"), words, 22, palette.PINK, align="centre", middle=True)
    line = FRect(box.right - 112, box.centery - 20, 92, 40)
    text(ui, says("pot.name"), line.move(0, -45), 25, palette.PALE_GOLD)
    text(ui, points_of(pot), line, 60, palette.PALE_GOLD, "black")
    text(ui, says("pot.points", n=points_of(pot)), line.move(0, 44), 22, palette.PALE_GOLD)


def draw_piles(picture: Picture, seat: int, inspect: Inspect, draw: Action | None) -> None:
    """`draw` is what a click on the deck does, if this seat may draw now."""
    ui, berth, society = picture.ui, picture.berths[seat], picture.view.societies[seat]
    deck = berth.deck
    tip = says("tip.draw") if draw else None
    ui.add(
        Spot(
            f"deck:{seat}",
            deck.box.union(deck.box.move(0, 26)),
            draw,
            tip=tip,
            focusable=False,
            quiet=True,
        )
    )
    if society.deck_size:
        pile_edges(ui, deck, society.deck_size)
        card(ui, picture.faces.back, deck, "lit" if draw else "plain")
    else:
        slot(ui, deck)
    count = says("seat.deck", n=society.deck_size)
    label(
        ui, (deck.x + 2, deck.box.bottom + 8), count, size=20, style="washi" if draw else "lacquer"
    )

    draw_field(picture, seat, partial(inspect, seat, "field"))


def draw_plaque(picture: Picture, seat: int, inspect: Inspect) -> None:
    ui, view = picture.ui, picture.view
    whole, level = picture.plaque(seat), view.seats[seat].level
    kinds = [held.kind for held in view.hand(seat)]
    tip = says(
        "tip.seat",
        name=picture.names[seat],
        who=says(f"tip.who.{level or 'person'}"),
        plots=kinds.count("plot"),
        treasures=kinds.count("treasure"),
    )
    hot = ui.add(Spot(f"seat:{seat}", whole, partial(inspect, seat, "field"), tip=tip))
    deciding = seat in picture.deciders
    if deciding or hot:
        halo(ui, whole)
    leading = deciding or (seat == view.turn and not view.question and not view.combat)
    style: Style = "washi" if leading else "lacquer"
    panel(ui, whole, style)
    box = whole.copy()
    if not picture.staged:
        box.width -= layout.DISCARDS - 8
        _draw_discards(picture, seat, whole, style, inspect)
    _draw_standing(ui, _standing(picture, seat), tuple(box), style)
    if seat == view.turn:
        status = "your_turn" if deciding and not level else "turn"
    else:
        status = "deciding" if deciding else ""
    if status:
        tag: Style = "vermilion" if deciding else "lacquer"
        label(ui, (whole.centerx, box.top - 6), says(f"seat.{status}"), size=20, style=tag)


class _Standing(NamedTuple):
    name: Wordable
    crest: int
    computer: bool
    troops: int
    hand: int
    points: int
    goal: int
    scoring: bool


def _standing(picture: Picture, seat: int) -> _Standing:
    view, event = picture.view, picture.beat.event
    society, player = view.societies[seat], view.seats[seat]
    sides = view.combat.sides if view.combat else ()
    fighting = sum(troop.home == seat for side in sides for troop in side.troops)
    return _Standing(
        name=picture.names[seat],
        crest=player.crest,
        computer=bool(player.level),
        troops=len(society.field) + fighting,
        hand=len(view.hand(seat)),
        points=society.points,
        goal=view.goal,
        scoring=isinstance(event, Scored) and event.seat == seat,
    )


@steady
def _draw_standing(ui: Canvas, standing: _Standing, place: tuple[float, ...], style: Style) -> None:
    box = FRect(place)
    ink, roomy = LOOKS[style].ink, box.width > 400
    middle = box.left + (34 if roomy else 20)
    prop(ui, f"crest-{standing.crest}", (middle, box.centery), 92 if roomy else 62)
    if standing.computer:
        tag = around((middle, box.bottom - 6), 64, 26)
        pill(ui, tag)
        text(ui, says("seat.computer"), tag, 20, palette.MIST)
    left, right = box.left + (90 if roomy else 56), box.right - (102 if roomy else 56)
    line = FRect(left, box.top + 10, right - left - 4, 38)
    text(ui, standing.name, line, 30 if roomy else 26, ink, "black", "left")
    counts = says("seat.counts", troops=standing.troops, hand=standing.hand)
    line.width += 0 if roomy else 48
    text(ui, counts, line.move(0, 31), 22 if roomy else 20, ink, align="left")
    points = FRect(right + 4, box.top + 8, box.right - right - 16, 46)
    if standing.scoring:
        glow(ui, points.center, 90, palette.PALE_GOLD, 0.6)
    colour = palette.VERMILION if style == "washi" else palette.PALE_GOLD
    text(ui, standing.points, points, 48 if roomy else 40, colour, "black")
    if roomy:
        bar(ui, FRect(right, box.top + 16, 1.5, box.height - 32), palette.OCHRE)
        text(ui, says("seat.goal", n=standing.goal), points.move(0, 33), 20, ink)


def _draw_discards(
    picture: Picture, seat: int, plaque: FRect, style: Style, inspect: Inspect
) -> None:
    ui, pose, ink = picture.ui, picture.berths[seat].discard, LOOKS[style].ink
    box = FRect(plaque.right - layout.DISCARDS, plaque.top, layout.DISCARDS, plaque.height)
    hot = ui.add(Spot(f"discard:{seat}", box, partial(inspect, seat, "discard"), focusable=False))
    held_up = picture.held_up
    pile = [piece for piece in picture.view.societies[seat].discard if piece not in held_up]
    bar(ui, FRect(box.left, box.top + 16, 1.5, box.height - 32), palette.OCHRE)
    line = FRect(box.left + 56, box.top + 10, 86, 42)
    text(ui, len(pile), line, 32, ink, "black")
    text(ui, says("seat.discard"), line.move(0, 33), 20, ink)
    slot(ui, pose)
    arriving = [piece for piece in pile if piece.id in picture.beat.moved]
    for piece in [piece for piece in pile if piece not in arriving][-1:]:
        art = picture.faces.front(ui, piece.card)
        card(ui, art, pose, "lit" if hot else "plain")
    for piece in arriving:
        picture.fly(piece, pose, "lit" if hot else "plain")


def draw_held_up(picture: Picture) -> None:
    """Show everyone the card that was drawn, and those that are taking effect or about to."""
    decision, shown = picture.decision, picture.held_up[-3:]
    poses = fan(len(shown), layout.SPOTLIGHT.box.inflate(620, 0), layout.SPOTLIGHT.width, gap=20)
    for piece, pose in zip(shown, poses, strict=True):
        picture.fly(piece, pose, "lit")
    if isinstance(event := picture.beat.event, Scored):
        above = (layout.SPOTLIGHT.x, layout.SPOTLIGHT.box.top - 20)
        label(picture.ui, above, says("scored", n=event.points), size=40, style="vermilion")
    if decision and decision.verb == "use" and decision.card:
        picture.lay(decision.card, layout.SPOTLIGHT, "lit", decision.cancel)


def draw_put_away(picture: Picture, spread: set[int]) -> None:
    """Fly to its seat's plaque each card that has just gone where this frame does not show it."""
    for moved in picture.beat.moved.values():
        on_show = moved.target.zone == "discard" and not picture.staged
        if not on_show and moved.piece.id not in spread | picture.laid:
            picture.fly(moved.piece, Pose(*picture.anchor(moved.target)[:3]))
