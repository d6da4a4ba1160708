"""Looking through decks: the six societies side by side, and one deck's cards."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from assets.wording.deck_names import title_of
from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import Card, CardSet
from scenes.shinsengumi.faces import Faces
from scenes.ui.draw import palette
from scenes.ui.draw.cards import TALL, Pose, card
from scenes.ui.draw.layout import BODY, CAPTION, SMALL, TITLE, cut_left, cut_top, inset, row, shares
from scenes.ui.draw.panels import LOOKS, Style, panel
from scenes.ui.draw.text import paragraph, paragraph_size, text, text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Spot
from scenes.ui.frame.tween import clamp
from scenes.ui.widgets.gallery import Gallery

TABS = 76  # their height
_BANNER = 74


def cover_card(deck: CardSet) -> Card:
    """Return the card that stands for a deck."""
    return deck.card(deck.leader) if deck.leader else deck.cards[0]


def draw_tabs(
    ui: Canvas,
    box: FRect,
    tabs: Sequence[tuple[str, Wordable]],
    chosen: str,
    choose: Callable[[str], object],
) -> None:
    """Like `choice`, with room for two lines. The spots are `look:<key>`."""
    even = row(box, len(tabs), 8)[0].width
    longest = (max(ui.say(words).split(), key=len, default="") for _, words in tabs)
    widths = [clamp(text_width(ui, one, ui.least) + 44, 0.8 * even, 1.3 * even) for one in longest]
    for cell, (key, words) in zip(shares(box, widths, 8), tabs, strict=True):
        hot = ui.add(Spot(f"look:{key}", cell, partial(choose, key)))
        style: Style = "washi" if key == chosen else "vermilion" if hot else "indigo"
        panel(ui, cell, style, notch=9)
        room, ink = inset(cell, 12, 3), LOOKS[style].ink
        paragraph(ui, words, room, SMALL, ink, "black", "centre", middle=True)


def draw_societies(ui: Canvas, box: FRect, faces: Faces, look: Callable[[str], object]) -> None:
    """Each society's leader, name and motto. The spots are `society:<id>`."""
    cells = row(box, len(societies.IDS), 12)
    mottoes = (societies.load(one).motto for one in societies.IDS)
    motto = max(paragraph_size(ui, one, cells[0].width - 32, ui.least)[1] for one in mottoes)
    for cell, one in zip(cells, societies.IDS, strict=True):
        deck = societies.load(one)
        hot = ui.add(Spot(f"society:{one}", cell, partial(look, one)))
        panel(ui, cell, "crimson" if hot else "lacquer")
        room = inset(cell, 16, 18)
        width = min(room.width, (room.height - max(216, motto + 86)) / TALL)
        pose = Pose(*cut_top(room, width * TALL, 8).center, width)
        card(ui, faces.front(ui, cover_card(deck)), pose, "lit" if hot else "plain")
        name = cut_top(room, 76)
        paragraph(ui, deck.name, name, 28, palette.PALE_GOLD, "black", "centre", middle=True)
        paragraph(ui, deck.motto, room, SMALL, align="centre")


class DeckPage:
    """A deck's name and motto, over its cards: the leader, its own, and then the common ones."""

    def __init__(self, faces: Faces, deck: CardSet, file: str = "", columns: int = 6) -> None:
        self._faces, self._deck, self._gallery = faces.of(deck), deck, Gallery(columns)
        self.title = title_of(deck, file)
        own = societies.own_cards(deck) if deck.id else ()
        self._cards = sorted(deck.cards, key=lambda one: (one.id != deck.leader, one not in own))

    def draw(self, ui: Canvas, box: FRect) -> None:
        deck, room = self._deck, box.copy()
        banner = cut_top(room, _BANNER, 6)
        width = min(banner.width / 3, text_width(ui, self.title, TITLE, "black") + 4)
        text(ui, self.title, cut_left(banner, width, 30), TITLE, palette.PALE_GOLD, "black", "left")
        motto = (
            Reason("shinsengumi/set_up.deck.classic_words")
            if self.title == Reason("shinsengumi/set_up.deck.classic")
            else deck.motto
        )
        text(ui, motto, cut_top(banner, 42), BODY + 2, palette.SHELL, align="left")
        facts = Reason("shinsengumi/set_up.deck.facts", n=deck.size, troops=len(deck.opening_field))
        if deck.credit:
            facts = Reason("workshop/editor.credited", words=facts, credit=deck.credit)
        text(ui, facts, banner, CAPTION + 1, palette.MIST, align="left")
        exhibits = [self._faces.exhibit(ui, one, self._caption(ui, one)) for one in self._cards]
        self._gallery.draw(ui, room, exhibits)

    def _caption(self, ui: Canvas, one: Card) -> str:
        copies = f"×{one.copies}"
        return (
            f"{ui.say(Reason('shinsengumi/set_up.deck.leader'))} {copies}"
            if one.id == self._deck.leader
            else copies
        )
