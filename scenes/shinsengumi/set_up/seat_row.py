"""The pictured parts of a seat's row at set-up: its crest, its crown and its deck."""

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards.model import CardSet
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.set_up.deck_pages import cover_card
from scenes.shinsengumi.wording import king
from scenes.ui.draw import palette
from scenes.ui.draw.cards import Pose, card
from scenes.ui.draw.layout import BODY, cut_left, inset
from scenes.ui.draw.panels import LOOKS, Style, panel
from scenes.ui.draw.pictures import prop
from scenes.ui.draw.shapes import disc, glow
from scenes.ui.draw.text import text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Spot


def draw_crest(ui: Canvas, place: int, box: FRect, crest: int, change: Action) -> None:
    if ui.add(Spot(f"crest:{place}", box, change, tip=Reason("shinsengumi/set_up.crest"))):
        glow(ui, box.center, 64, palette.PALE_GOLD)
    prop(ui, f"crest-{crest}", box.center, box.width)


def draw_crown(ui: Canvas, place: int, box: FRect, name: str, crowns: int) -> None:
    if crowns:
        tip = Reason("shinsengumi/set_up.king", name=king(name), n=crowns)
        ui.add(Spot(f"king:{place}", box, tip=tip, focusable=False))
        glow(ui, box.center, 40, palette.PALE_GOLD)
        prop(ui, "crown", box.center, box.width)


def draw_deck(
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
        card(ui, faces.front(ui, cover_card(deck)), Pose(*emblem.center, 50, 5))
    else:
        disc(ui, emblem.center, 23, palette.CRIMSON, palette.GOLD)
        text(ui, "籤", emblem, 30, palette.SHELL, "brush")
    text(ui, title, room, BODY, LOOKS[style].ink, "black", "left")
