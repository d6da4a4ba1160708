"""Choosing among the built-in cards, to borrow one whole or only its picture."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from assets.cards.shinsengumi_face import shinsengumi_face
from assets.wording.words import Wordable
from game.reason import FudayaError, Reason
from game.shinsengumi.cards import editing, societies
from game.shinsengumi.cards.model import UNCROPPED, Card
from saves.card_sets import set_file
from scenes.manager import Manager
from scenes.shinsengumi.set_up.deck_pages import TABS, draw_tabs
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import SMALL, cut_right, cut_top, row
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.widgets.dialog import Dialog, footer
from scenes.ui.widgets.scroll import Scroll
from scenes.workshop.editor_tab.edit import Edit
from scenes.workshop.editor_tab.parts import GAP

_ACROSS, _SMALL, _LARGE = 9, 132, 340


def borrow(edit: Edit) -> None:
    """Add a built-in card. One that the set has already gains a copy."""

    def take(chosen: Card) -> None:
        own = next((one for one in edit.cards.cards if one.id == chosen.id), None)
        if own and own.key == chosen.key:
            edit.alter(own.id, lambda one: replace(one, copies=one.copies + 1))
            edit.selected = own.id
        else:
            edit.add(twin(edit, chosen) if own else chosen)

    edit.app.push(BuiltInCards(edit.app, Reason("workshop/editor.borrow.title"), take))


def borrow_picture(edit: Edit, card_id: str) -> None:
    def take(chosen: Card) -> None:
        if picture := _kept_picture(edit, chosen):
            edit.alter(card_id, lambda one: replace(one, picture=picture, crop=UNCROPPED))

    edit.app.push(BuiltInCards(edit.app, Reason("workshop/editor.picture.ours_title"), take))


def twin(edit: Edit, original: Card) -> Card:
    """Return a card under a new id. A picture that came with its old id is copied."""
    new = replace(original, id=editing.free_id(edit.cards))
    if shinsengumi_face(new, "en").picture == shinsengumi_face(original, "en").picture:
        return new
    return replace(new, picture=_kept_picture(edit, original))


def _kept_picture(edit: Edit, built_in: Card) -> str:
    path = shinsengumi_face(built_in, "en").picture
    try:
        picture = set_file.take_picture(path, edit.app.notices)
    except FudayaError as error:
        edit.app.refuse(error.reason)
        return ""
    edit.draft.name_picture(picture, path.name)
    return picture


class BuiltInCards(Dialog):
    """Classic's cards, or one society's own. Their spots are `built_in:<id>`."""

    def __init__(self, app: Manager, title: Reason, take: Callable[[Card], object]) -> None:
        super().__init__(app)
        self._title, self._take = title, take
        self._scroll = Scroll("built_in")
        self._seen: Card
        self._show(societies.CLASSIC)

    def draw(self, ui: Canvas) -> None:
        box, room = self.frame(ui, self._title, 1800, 960, light=True)
        decks: list[tuple[str, Wordable]] = [(societies.CLASSIC, Reason("workshop/packs.classic"))]
        decks += [(one, societies.load(one).name) for one in societies.IDS]
        draw_tabs(ui, cut_top(room, TABS, GAP), decks, self._deck, self._show)
        beside = cut_right(room, _LARGE + 40, GAP)
        rows = math.ceil(len(self._cards) / _ACROSS)
        for number, line in self._scroll.rows(ui, room, rows, room.height / 3):
            for cell, one in zip(
                row(line, _ACROSS, 0), self._cards[number * _ACROSS :], strict=False
            ):
                pose = Pose(*cell.center, _SMALL)
                hot = ui.add(Spot(f"built_in:{one.id}", pose.box, partial(self._choose, one)))
                self._seen = one if hot else self._seen
                card(ui, shinsengumi_face(one, ui.language), pose, "lit" if hot else "plain")
        place = cut_top(beside, _LARGE * TALL + GAP, GAP).center
        card(ui, shinsengumi_face(self._seen, ui.language), Pose(*place, _LARGE))
        paragraph(ui, self._seen.flavour, beside, SMALL, palette.MIST, align="centre")
        footer(ui, box, [self.close_button()])

    def _show(self, deck_id: str) -> None:
        deck, self._deck = societies.load(deck_id), deck_id
        self._cards = societies.own_cards(deck) or deck.cards
        self._seen, self._scroll.first = self._cards[0], 0

    def _choose(self, chosen: Card) -> None:
        self.close()
        self._take(chosen)
