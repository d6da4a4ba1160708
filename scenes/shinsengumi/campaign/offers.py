"""A stage or a pick of the road, as a card with some words."""

from typing import NamedTuple

from pygame import FRect

from assets.cards.pixels import CardArt
from assets.wording.words import Wordable
from scenes.common.bubble import bubble
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import BODY, SMALL, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.draw.shapes import bar
from scenes.ui.draw.text import line_height, paragraph, text
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot


class Offer(NamedTuple):
    """Either of them."""

    art: CardArt
    tip: Wordable  # what the card says, in type that can be read
    title: Wordable
    about: Wordable
    facts: Wordable = ""  # a stage's, in up to four lines
    speech: Wordable = ""  # a stage's, from whoever is on its card
    gained: tuple[CardArt, str] | None = None  # a card that takes this one's place, and its tip


def draw_stage(ui: Canvas, room: FRect, which: int, offer: Offer) -> None:
    said, facts = cut_top(room, 92, 22), cut_bottom(room, 4 * line_height(ui, SMALL) + 2, 8)
    bar(ui, cut_bottom(room, 1.5, 12), palette.GOLD)
    width = room.height / TALL
    pose = Pose(*cut_left(room, width, 24).center, width)
    _draw_card(ui, f"card:{which}", offer.art, offer.tip, pose)
    bubble(ui, offer.speech, said, (pose.x, said.bottom + 20), BODY)
    text(ui, offer.title, cut_top(room, 54, 6), 36, palette.PALE_GOLD, "black", "left")
    paragraph(ui, offer.about, room, 28, palette.SHELL)
    paragraph(ui, offer.facts, facts, SMALL, palette.MIST, middle=True)


def draw_pick(ui: Canvas, room: FRect, which: int, offer: Offer) -> None:
    text(ui, offer.title, cut_top(room, 44, 4), 36, palette.PALE_GOLD, "black")
    about = cut_bottom(room, 150, 6)
    _draw_exchange(ui, which, offer, room)
    ui.add(Spot(f"about:{which}", about, tip=offer.tip, focusable=False))
    paragraph(ui, offer.about, about, BODY, palette.SHELL, align="centre", middle=True)


def _draw_exchange(ui: Canvas, which: int, offer: Offer, room: FRect) -> None:
    """In an exchange, what is gained is the larger card."""
    width = room.height / TALL
    if offer.gained:
        _draw_card(
            ui, f"gained:{which}", *offer.gained, Pose(*cut_right(room, width).center, width)
        )
        text(ui, "→", cut_right(room, 48), 36, palette.PALE_GOLD, "black")
    _draw_card(
        ui, f"card:{which}", offer.art, offer.tip, Pose(*room.center, min(width, room.width))
    )


def _draw_card(ui: Canvas, spot: str, art: CardArt, tip: Wordable, pose: Pose) -> None:
    hot = ui.add(Spot(spot, pose.box, tip=tip))
    card(ui, art, pose, "lit" if hot else "plain")
