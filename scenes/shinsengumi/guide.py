"""This game's pages of How to play."""

from functools import partial

from pygame import FRect

from game.shinsengumi.card_file import built_in
from game.shinsengumi.cards import CardSet
from scenes.common.how_to_play import Page, passages
from scenes.manager import Manager
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.wording import says
from scenes.ui.canvas import Canvas
from scenes.ui.cards import card, fan
from scenes.ui.gallery import Gallery
from scenes.ui.widgets import row

_PAGES = {  # two columns of passages, and the cards that illustrate them
    "game": (("aim", "cards"), ("secrets", "dawn"), ("ronin", "tomboy_hime", "giant_cat")),
    "turn": (("draw", "raid", "use"), ("operation", "blocking"), ("kondo", "tea", "add_a_dot")),
    "combat": (
        ("opening", "strike"),
        ("retreat", "example"),
        ("stun_gun", "false_starter", "hothead"),
    ),
    "sources": (("source",), ("ours", "own_cards"), ("scheming_hime", "okita", "apology")),
}


def pages(app: Manager, card_set: CardSet | None = None) -> list[Page]:
    """The goals and the gallery are those of `card_set`, or else of the built-in one."""
    faces, cards = Faces(), card_set or built_in()
    rules = [
        Page(name, says(f"pages.{name}"), partial(_draw_rules, faces, cards, name))
        for name in _PAGES
    ]
    gallery = partial(_draw_cards, faces, Gallery(), cards)
    return [*rules[:-1], Page("cards", says("pages.cards"), gallery), rules[-1]]


def _draw_rules(faces: Faces, cards: CardSet, name: str, ui: Canvas, box: FRect) -> None:
    *columns, pictured = _PAGES[name]
    for cell, keys in zip(
        row(FRect(box.topleft, (box.width - 320, box.height)), 2, 44), columns, strict=True
    ):
        passages(
            ui,
            cell,
            [f"shinsengumi/guide.{key}" for key in keys],
            29,
            two=cards.goal(2),
            six=cards.goal(6),
        )
    shown = [one for one in built_in().cards if one.id in pictured]
    for place, one in enumerate(shown):
        (pose,) = fan(
            1, FRect(box.right - 270 + 50 * (place % 2), box.top + 210 * place, 210, 300), 210
        )
        card(ui, faces.front(ui, one), pose._replace(angle=4 - 8 * (place % 2)))


def _draw_cards(faces: Faces, gallery: Gallery, card_set: CardSet, ui: Canvas, box: FRect) -> None:
    gallery.draw(ui, box, [faces.exhibit(ui, one, f"×{one.copies}") for one in card_set.cards])
