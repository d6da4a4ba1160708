"""A seat's row at set-up: its crest, name, crown, player and deck."""

from functools import partial
from pathlib import Path

from pygame import FRect

from assets.wording.deck_names import title_of
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards.model import SEAT_COUNTS, CardSet
from saves.card_sets.set_file import called
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.set_up.deck_pages import cover_card
from scenes.shinsengumi.set_up.plan import Plan
from scenes.shinsengumi.wording import king
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import BODY, cut_left, cut_right, inset
from scenes.ui.draw.panels import LOOKS, Style, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import disc, glow
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot
from scenes.ui.widgets.buttons import button


def draw_seat_row(
    ui: Canvas, plan: Plan, place: int, line: FRect, faces: Faces, choose_deck: Action
) -> None:
    chair, square = plan.chairs[place], line.height
    name, next_crest = chair.seat.name, partial(plan.next_crest, chair)
    _draw_crest(ui, place, cut_left(line, square, 14), chair.crest, next_crest)
    chair.draw_name(ui, plan.chairs, cut_left(line, 310, 6))
    _draw_crown(ui, place, cut_left(line, 52, 6), name, plan.company.crowns_of(name))
    last = cut_right(line, square, 14)
    own = cut_right(line, 440, 14) if plan.company.mode == "societies" else None
    chair.draw_player(ui, place, line, partial(setattr, chair, "level"))
    if own:
        deck = plan.deck(chair.deck)
        lot = Reason("shinsengumi/set_up.deck.lot")
        title = title_of(deck, called(Path(chair.deck))) if deck else lot
        _draw_deck(ui, place, own, faces, deck, title, choose_deck)
    why = Reason("shinsengumi/set_up.fewest") if len(plan.chairs) == SEAT_COUNTS[0] else None
    remove, tip = partial(plan.chairs.remove, chair), Reason("shinsengumi/set_up.remove")
    button(ui, f"remove:{place}", last, "×", remove, why=why, tip=tip)


def _draw_crest(ui: Canvas, place: int, box: FRect, crest: int, change: Action) -> None:
    if ui.add(Spot(f"crest:{place}", box, change, tip=Reason("shinsengumi/set_up.crest"))):
        glow(ui, box.center, 64, palette.PALE_GOLD)
    prop(ui, f"crest-{crest}", box.center, box.width)


def _draw_crown(ui: Canvas, place: int, box: FRect, name: str, crowns: int) -> None:
    if crowns:
        tip = Reason("shinsengumi/set_up.king", name=king(name), n=crowns)
        ui.add(Spot(f"king:{place}", box, tip=tip, focusable=False))
        glow(ui, box.center, 40, palette.PALE_GOLD)
        prop(ui, "crown", box.center, box.width)


def _draw_deck(
    ui: Canvas,
    place: int,
    box: FRect,
    faces: Faces,
    deck: CardSet | None,
    title: Wordable,
    choose: Action,
) -> None:
    """A button with the deck's leader on it, or with the lot's seal for no `deck`."""
    tip = (ui.say(deck.motto) or None) if deck else Reason("shinsengumi/set_up.deck.lot_tip")
    style: Style = "vermilion" if ui.add(Spot(f"deck:{place}", box, choose, tip=tip)) else "indigo"
    panel(ui, box, style, notch=9)
    room = inset(box, 16, 6)
    emblem = cut_left(room, 50, 12)
    if deck:
        card(ui, faces.of(deck).front(ui, cover_card(deck)), Pose(*emblem.center, 50, 5))
    else:
        disc(ui, emblem.center, 23, palette.CRIMSON, palette.GOLD)
        text(ui, "籤", emblem, 30, palette.SHELL, "brush")
    text(ui, title, room, BODY, LOOKS[style].ink, "black", "left")
