"""This game's pages of How to play."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from assets.wording.words import Wordable
from game.reason import Reason
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import SEAT_COUNTS, Card, CardSet
from game.shinsengumi.rules import party
from game.shinsengumi.rules.last_round import LAST_ROUND
from saves.shinsengumi.company import CompanyFile
from scenes.common.how_to_play import Page
from scenes.common.passages import Passages
from scenes.manager import Manager
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.set_up.deck_pages import TABS, DeckPage, draw_societies, draw_tabs
from scenes.ui.draw.cards import card, fan
from scenes.ui.draw.layout import BODY, cut_right, cut_top
from scenes.ui.draw.text import paragraph
from scenes.ui.frame.canvas import Canvas

_ORDER = ("game", "turn", "combat", "societies", "rulings", "cards", "evening", "sources")
_PASSAGES = {  # two columns of passages, and the cards that illustrate them
    "game": (("aim", "cards"), ("secrets", "dawn"), ("ronin", "tomboy_hime", "giant_cat")),
    "turn": (("draw", "raid", "use"), ("operation", "blocking"), ("kondo", "tea", "add_a_dot")),
    "combat": (
        ("opening", "strike"),
        ("retreat", "example"),
        ("stun_gun", "false_starter", "hothead"),
    ),
    "rulings": (("leaders", "allies"), ("effects", "points"), ("tea_doll", "iron_fan", "inoue")),
    "evening": (("seats", "ending"), ("party", "gods"), ("tea", "apology", "lecture_hime")),
    "sources": (("source",), ("ours", "own_cards"), ("scheming_hime", "okita", "apology")),
}


def pages(
    app: Manager, card_set: CardSet | None = None, decks: Sequence[CardSet] = ()
) -> list[Page]:
    """The goal and the rulings are those of `card_set`, and the cards those of `decks`.

    Without them, they are those of the game that the set-up screen would offer.
    """
    if not card_set:
        classic = CompanyFile(app.notices).load().plays == "classic"
        card_set = societies.load(societies.CLASSIC if classic else societies.IDS[0])
    guide = _Guide(list(dict.fromkeys([card_set, *decks])))
    special = {"societies": guide.draw_societies, "cards": guide.draw_cards}
    return [
        Page(
            name,
            Reason(f"shinsengumi/guide.pages.{name}"),
            special.get(name, partial(guide.draw_passages, name)),
        )
        for name in _ORDER
    ]


class _Guide:
    """Draws the pages for one table. The first of its `decks` has the rulings."""

    def __init__(self, decks: list[CardSet]) -> None:
        self._decks, self._faces = decks, Faces(decks)
        ours = {one: societies.load(one) for one in (*societies.IDS, societies.CLASSIC)}
        own = {f"own{n}": deck for n, deck in enumerate(decks) if deck not in ours.values()}
        self._ours = list(ours.values())
        self._pages = {
            key: DeckPage(self._faces, deck, columns=7) for key, deck in (own | ours).items()
        }
        self._deck = next(key for key, deck in (own | ours).items() if deck == decks[0])
        self._passages: dict[str, Passages] = {}
        self._society = ""  # the one opened from the page of all six

    def draw_passages(self, name: str, ui: Canvas, box: FRect) -> None:
        *columns, pictured = _PASSAGES[name]
        room = box.copy()
        side = cut_right(room, 270, 50)
        if name not in self._passages:
            keys = [[f"shinsengumi/guide.{key}" for key in column] for column in columns]
            values = _values(self._ours[:-1] if name == "rulings" else self._decks)
            self._passages[name] = Passages(keys, 29, **values)
        self._passages[name].draw(ui, room)
        for place, one in enumerate(self._pictures(pictured)):
            (pose,) = fan(1, FRect(side.x + 50 * (place % 2), side.y + 210 * place, 210, 300), 210)
            card(ui, self._faces.front(ui, one), pose._replace(angle=4 - 8 * (place % 2)))

    def draw_societies(self, ui: Canvas, box: FRect) -> None:
        room = box.copy()
        if self._society:
            tabs: list[tuple[str, Wordable]] = [("", Reason("shinsengumi/guide.all_six"))]
            tabs += [(one, self._pages[one].title) for one in societies.IDS]
            draw_tabs(ui, cut_top(room, TABS, 4), tabs, self._society, self._open)
            self._pages[self._society].draw(ui, room)
        else:
            paragraph(
                ui,
                Reason("shinsengumi/guide.societies"),
                cut_top(room, 96, 12),
                BODY + 1,
                middle=True,
            )
            draw_societies(ui, room, self._faces, self._open)

    def draw_cards(self, ui: Canvas, box: FRect) -> None:
        room, tabs = box.copy(), [(key, page.title) for key, page in self._pages.items()]
        draw_tabs(ui, cut_top(room, TABS, 4), tabs, self._deck, partial(setattr, self, "_deck"))
        self._pages[self._deck].draw(ui, room)

    def _open(self, society: str) -> None:
        self._society = society

    def _pictures(self, ids: Sequence[str]) -> list[Card]:
        """Return the table's own cards with these ids. Where it has none, ours illustrate."""
        cards = [one for deck in (*self._decks, *self._ours) for one in deck.cards]
        return [found for name in ids if (found := next((c for c in cards if c.id == name), None))]


def _values(decks: Sequence[CardSet]) -> dict[str, object]:
    """Return all that the passages leave to a table's decks."""
    rulings = decks[0].rulings
    limits = sorted({deck.rally_below for deck in decks})
    tables = [seats for seats in SEAT_COUNTS if rulings.reward(seats)]
    reward = Reason("shinsengumi/guide.reward.always", n=rulings.captain_draws) if tables else ""
    if tables and tables[-1] < SEAT_COUNTS[-1]:
        reward = Reason("shinsengumi/guide.reward.small", n=rulings.captain_draws, seats=tables[-1])
    own = len(decks) > 1 or bool(decks[0].id in societies.IDS)
    hand = dict(decks[0].opening_hand)
    plots = Reason("shinsengumi/game.text.cards.plot", n=hand.get("plot", 0))
    treasures = Reason("shinsengumi/game.text.cards.treasure", n=hand.get("treasure", 0))
    start = Reason(
        "shinsengumi/guide.start.one",
        troops=len(decks[0].opening_field),
        plots=plots,
        treasures=treasures,
    )
    return {
        "two": decks[0].goal(2),
        "six": decks[0].goal(6),
        "start": Reason("shinsengumi/guide.start.own") if own else start,
        "below": Reason("shinsengumi/guide.below.own", low=limits[0], high=limits[-1])
        if limits[1:]
        else limits[0],
        "rallied": Reason(
            f"shinsengumi/guide.rallied.{'several' if rulings.rallied > 1 else 'one'}",
            n=rulings.rallied,
        ),
        "saved": Reason(
            f"shinsengumi/guide.saved.{'each' if rulings.each_ally else 'captain'}",
            n=rulings.survivors,
        ),
        "treasure": Reason(
            f"shinsengumi/guide.treasure.{'ally' if rulings.ally_treasure else 'captain'}"
        ),
        "reward": reward,
        "last": LAST_ROUND,
        "bonus": party.BONUS,
        "acts": party.MOST_ACTS,
    }
