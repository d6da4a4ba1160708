"""The hand: pointing, Use and Trash, dragging, and answering an effect's question."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect

from game.jobutsu.legal import legal_moves, parse
from game.jobutsu.state import View
from game.jobutsu.table_help import is_putting_back
from game.reason import Reason
from scenes.jobutsu.faces import Faces, about
from scenes.jobutsu.table import dropping, hand_marks, layout
from scenes.jobutsu.table.animation import Snapshot
from scenes.jobutsu.table.cards import draw_cards
from scenes.jobutsu.table.hand_places import Piece
from scenes.ui.draw.cards import Light, Pose
from scenes.ui.draw.layout import BODY, column
from scenes.ui.draw.panels import Style, halo
from scenes.ui.draw.text import text_width
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.stage import around
from scenes.ui.frame.timeline import Timeline
from scenes.ui.input.click_guard import SLIP
from scenes.ui.widgets.buttons import button

_LIFT = 10
_BUTTON = 52  # high
_RAISED_SPOTS = ("raised:foot", "use", "trash", "pick")


def spot_id(piece: Piece) -> str:
    return f"card:{piece.card}:{piece.copy}"


class Hand:
    """Draws all the cards, and makes those in the hand answer the pointer."""

    def __init__(
        self,
        timeline: Timeline[Snapshot],
        ways_to: Callable[[View, str], list[list[str]] | Reason],
        attempt: Callable[[str, Piece], object],
        *,
        hands_on: bool,
    ) -> None:
        self._timeline, self._hands_on = timeline, hands_on
        self._variant = timeline.shown.view.variant
        self._ways_to, self._attempt = ways_to, attempt
        self._clicked: tuple[Point, str] | None = None  # where, and the kind of card
        self._turn = 0
        self.raised: Piece | None = None

    @property
    def _idle(self) -> bool:
        """No move is on offer just now."""
        return self._timeline.busy or not self._hands_on

    def follow(self, ui: Canvas) -> None:
        """Raise the card under the pointer or in focus."""
        hand = layout.showing(self._timeline.shown)
        if self._turn != self._timeline.shown.view.turn:
            self._turn, self._clicked = self._timeline.shown.view.turn, None
        if self._clicked and (ui.by_keyboard or math.dist(ui.pointer, self._clicked[0]) > SLIP):
            self._clicked = None
        if ui.covered or ui.hot not in _RAISED_SPOTS or self.raised not in hand:
            self.raised = next((piece for piece in hand if ui.is_hot(spot_id(piece))), None)
        if not (ui.covered or ui.by_keyboard or ui.dragged or self._clicked or ui.hot == "pick"):
            # What is hot can be a frame behind the pointer.
            under = (piece for piece, box in hand.items() if box.collidepoint(ui.pointer))
            self.raised = next(under, self.raised)

    def draw(self, ui: Canvas, faces: Faces, advised: str, *, beyond: bool) -> None:
        """Draw every card, with the hand's spots. `advised` is a move to point out, if any."""
        shown, raised = self._timeline.shown, self.raised
        poses, boxes = layout.tops(shown), layout.showing(shown)
        payers = self._payers(advised) if self._about_to_trash(ui, advised) else []
        pointed = self._advised_piece(advised)
        if payers and pointed != raised:
            pointed = None
        moved = {}
        if raised:
            lifted = poses[raised]._replace(y=poses[raised].y - _LIFT)
            moved[raised] = Pose(*ui.pointer, lifted.width) if ui.dragged else lifted
        lit: dict[Piece, Light] = {piece: "lit" for piece in (*payers, pointed, raised) if piece}
        offering = raised if not (self._idle or ui.dragged) else None
        if not self._timeline.busy or shown.view.turn == self._timeline.last.view.turn:
            hand_marks.draw_captions(ui, shown, offering if self._plays_on else None)
        draw_cards(ui, shown, faces, moved, lit | self._lights(), raised, beyond=beyond)
        if raised and ui.dragged:
            dropping.draw_signs(ui, shown.view, raised.card)
        hand_marks.mark_cards(ui, shown, payers)
        # A raised card's answer to a question is a button in the same place.
        if (
            pointed
            and pointed in poses
            and not (pointed == raised and (ui.dragged or shown.view.question))
        ):
            pays = any(shown.hand[one] == shown.hand[pointed] for one in payers)
            hand_marks.point_at(ui, boxes[pointed], advised, shown.view.question, pays=pays)
        self._add_spots(ui, boxes, offering, advised)

    @property
    def _plays_on(self) -> bool:
        """Use and Trash are on offer."""
        view = self._timeline.shown.view
        return view.status == "playing" and (not view.question or is_putting_back(view))

    def _about_to_trash(self, ui: Canvas, advised: str) -> bool:
        """Payment shown at any other time would read as the price of using the card."""
        if not self.raised or ui.is_hot("use") or ui.is_hot("pick"):
            return False
        card, question = self.raised.card, self._timeline.shown.view.question
        if ui.dragged:
            return dropping.verb_at(ui.pointer, question) == "trash"
        only_trash = not (self._variant.cards[card].usable or question)
        return only_trash or ui.is_hot("trash") or advised == f"trash {card}"

    def _payers(self, advised: str) -> list[Piece]:
        """Return the merit cards that trashing the raised card would use without asking."""
        shown, raised = self._timeline.shown, self.raised
        if self._idle or not raised:
            return []
        ways = self._ways_to(shown.view, move := f"trash {raised.card}")
        if isinstance(ways, Reason) or (len(ways) > 1 and move != advised):
            return []
        return pieces_for(shown, ways[0], raised)[:-1]

    def _advised_piece(self, advised: str) -> Piece | None:
        if not advised or self._timeline.busy:
            return None
        shown = self._timeline.shown
        pieces = [*filter(None, [self.raised]), *layout.tops(shown), *shown.piles["used"]]
        return next((piece for piece in pieces if piece.card == parse(advised)[1]), None)

    def _lights(self) -> dict[Piece, Light]:
        piles, view = self._timeline.shown.piles, self._timeline.shown.view
        if not view.question or self._timeline.busy or is_putting_back(view):
            return {}
        legal = legal_moves(view)
        asked = [*piles["hand"], *(piles["used"] if view.question.kind == "copy_action" else ())]
        return {piece: "lit" if f"pick {piece.card}" in legal else "dim" for piece in asked}

    def _used_strips(self) -> dict[Piece, FRect]:
        """Return the part of each used card that the next one leaves showing."""
        used = self._timeline.shown.piles["used"]
        boxes = [pose.box for pose in layout.spread("used", len(used))]
        for box, following in pairwise(boxes):
            box.width = following.left - box.left
        return dict(zip(used, boxes, strict=True))

    def add_used_spots(self, ui: Canvas) -> None:
        """縁 may copy an action that has been used."""
        lights = self._lights()
        for piece, strip in self._used_strips().items():
            if lights.get(piece) == "lit":
                pick = partial(self._act, ui, "pick", piece)
                tip = about(piece.card, self._variant)
                ui.add(Spot(spot_id(piece), strip, pick, tip=tip, quiet=True))

    def _add_spots(
        self, ui: Canvas, boxes: dict[Piece, FRect], offering: Piece | None, advised: str
    ) -> None:
        lights = self._lights()
        ids = ["pile:discard", *map(spot_id, boxes), "end"]
        usual = "pick" if self._timeline.shown.view.question else "use"
        for place, (piece, box) in enumerate(boxes.items(), 1):
            spot = Spot(spot_id(piece), box, focusable=True, committing=True, quiet=True)
            if self._hands_on:
                # A card that bears the advice does what it says.
                verb = "trash" if usual == "use" and advised == f"trash {piece.card}" else usual
                spot.action = partial(self._act, ui, verb, piece)
                spot.drop = partial(self._drop, ui, piece)
                spot.unfolds = self._plays_on
                # Only with the keyboard, or a first Enter would use a card never chosen.
                spot.default = ui.by_keyboard and lights.get(piece) != "dim"
            spot.nudge = partial(_move_focus, ui, ids, place)
            ui.add(spot)
            if piece == offering and self._timeline.shown.view.status == "playing":
                self._draw_buttons(ui, piece, box, advised)
            if self._clicked and piece.card != self._clicked[1]:
                # Another card that comes to lie where the click was waits to be pointed at.
                shield = around(self._clicked[0], 2 * SLIP, 2 * SLIP).clip(box)
                ui.add(Spot(f"arrived:{place}", shield, focusable=False))

    def _draw_buttons(self, ui: Canvas, piece: Piece, card: FRect, advised: str) -> None:
        """Use and Trash take the caption's place. An answer lies on the card, as a click does."""
        view = self._timeline.shown.view
        offers: list[tuple[str, FRect, Reason, Style, tuple[str, ...]]] = []

        def wide(words: Reason) -> float:
            return max(card.width, text_width(ui, words, BODY, "black") + 30)

        going_on = ui.hot in ("use", "trash") and not ui.by_keyboard
        if (question := view.question) and not going_on:
            words = Reason(f"jobutsu/table.ask.{question.kind}.verb")
            keys = {"trash": ("t",), "put_back": ("b",)}.get(question.kind, ("u",))
            box = around((card.centerx, card.top + card.height * 0.6), wide(words), _BUTTON)
            offers.append(("pick", box, words, "indigo", keys))
        if self._plays_on:
            cost = Reason("jobutsu/table.trash", n=self._variant.cards[piece.card].cost)
            foot = FRect(0, 0, wide(cost), 2 * _BUTTON + 10)
            foot.midtop = card.centerx, layout.HAND_FOOT  # or Trash would come where Use had been
            ui.add(Spot("raised:foot", foot.union(foot.move_to(top=card.bottom)), focusable=False))
            use, trash = column(foot.inflate(0, -6), 2, 4)
            offers.append(("use", use, Reason("jobutsu/table.use"), "washi", ("u",)))
            offers.append(("trash", trash, cost, "vermilion", ("t", "pad x")))
        for verb, box, words, style, shortcuts in offers:
            ways = self._ways_to(view, move := f"{verb} {piece.card}")
            if move == advised:
                halo(ui, box)
            button(
                ui,
                verb,
                box,
                words,
                partial(self._act, ui, verb, piece),
                style,
                size=BODY,
                why=ways if isinstance(ways, Reason) else None,
                keys=shortcuts,
                committing=True,
                quiet=True,
            )

    def _drop(self, ui: Canvas, piece: Piece, point: Point) -> None:
        if verb := dropping.verb_at(point, self._timeline.shown.view.question):
            self._act(ui, verb, piece)

    def _act(self, ui: Canvas, verb: str, piece: Piece) -> None:
        self._clicked = ui.pointer, piece.card
        self._attempt(f"{verb} {piece.card}", piece)


def pieces_for(shown: Snapshot, moves: Sequence[str], clicked: Piece) -> list[Piece]:
    """Return the copies that a click's `moves` take: those that pay, then the one `clicked`."""
    others = [piece for piece in reversed([*shown.hand]) if piece != clicked]  # tops first
    pieces = []
    for card in filter(None, (parse(move)[1] for move in moves[:-1])):
        pieces.append(next(piece for piece in others if piece.card == card))
        others.remove(pieces[-1])
    return [*pieces, clicked]


def _move_focus(ui: Canvas, ids: Sequence[str], place: int, way: int) -> None:
    ui.focus = ids[place + way]
