"""The hand: hovering, Use and Trash, dragging, and answering an effect's question."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from pygame import FRect

from assets.cards.face import Face
from game.jobutsu.cards import CARDS, HAND_SIZE
from game.jobutsu.legal import legal_moves, parse
from game.jobutsu.table_help import payment, with_payment
from game.reason import Reason
from scenes.jobutsu.faces import Faces, about
from scenes.jobutsu.table import deck_panel, dropping, hand_marks, layout
from scenes.jobutsu.table.animation import Snapshot
from scenes.jobutsu.table.arrangement import Piece
from scenes.jobutsu.table.cards import draw_cards
from scenes.ui.draw.cards import Light, Pose
from scenes.ui.draw.panels import Style, halo
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Point, Spot
from scenes.ui.frame.timeline import Timeline
from scenes.ui.widgets.buttons import button, label, note

_BUTTONS_Y, _BUTTONS_HEIGHT = 1000, 62
_FOOT = 955  # below this, the raised card keeps the pointer on its way to the buttons
_LIFT = 26
_CLEAR = 150  # the room that a tag needs, so as not to seem the raised card's
_RIGHTMOST = 1440  # keeps Trash clear of End turn
_NOTE = FRect(1022, 526, 0, 0)  # over the ferry, between the river's sign and the sage's plaque
_NOTE_IN_QUESTION = FRect(1022, 426, 0, 0)  # a counter may then stand over the ferry
_LEGIBLE = 170  # pixels of width at which a face's own rules can be read
_RAISED_SPOTS = ("raised", "raised:foot", "use", "trash", "pick")


def spot_id(piece: Piece) -> str:
    return f"card:{piece.card}:{piece.copy}"


class Hand:
    """Draws all thirty cards, and makes those in the hand answer the pointer."""

    def __init__(
        self,
        timeline: Timeline[Snapshot],
        attempt: Callable[[str, Sequence[Piece]], object],
        *,
        hands_on: bool,
    ) -> None:
        self._timeline, self._hands_on = timeline, hands_on
        self._attempt = attempt
        self.raised: Piece | None = None

    @property
    def _idle(self) -> bool:
        """No move is on offer just now."""
        return self._timeline.busy or not self._hands_on

    def follow(self, ui: Canvas) -> FRect | None:
        """Raise the card under the pointer or in focus, and return the room that it takes."""
        strips = self._hand_strips()
        if ui.covered or ui.hot not in _RAISED_SPOTS or self.raised not in strips:
            self.raised = next((piece for piece in strips if ui.is_hot(spot_id(piece))), None)
        return _large(strips[self.raised]).box if self.raised and not ui.dragged else None

    def draw(self, ui: Canvas, faces: Faces, advised: str) -> None:
        """Draw every card, with the hand's spots. `advised` is a move to point out, if any."""
        hand, strips, raised = self._timeline.shown.piles["hand"], self._hand_strips(), self.raised
        parted = hand.index(raised) if raised and not ui.dragged else None
        poses = dict(zip(hand, layout.hand_poses(hand, parted), strict=True))
        payers = self._payers(raised) if raised and not ui.is_hot("use") else []
        shown = self._advised_piece(advised)
        moved = {
            piece: poses[piece]._replace(y=poses[piece].y - _LIFT)
            for piece in (*payers, shown)
            if piece in poses and piece
        }
        if raised and ui.dragged:
            moved[raised] = Pose(*ui.pointer, layout.HAND_WIDTH)
        elif raised:
            moved[raised] = _large(strips[raised])
        lights = self._lights()
        for piece in moved:
            lights.setdefault(piece, "lit")
        places = poses | moved if raised else moved
        draw_cards(ui, self._timeline.shown, faces, places, lights, raised)
        if not self._timeline.busy:
            deck_panel.draw_known(ui, self._timeline.shown.view.known, faces)
            if layout.is_stacked(hand):
                hand_marks.mark_stacks(ui, strips, moved[raised].box if raised else FRect())
        if raised and ui.dragged:
            dropping.draw_signs(ui, self._timeline.shown.view, raised.card)

        for piece in payers:
            paying = Reason("jobutsu/table.pays", n=CARDS[piece.card].merit)
            if raised and abs(strips[piece].centerx - moved[raised].x) > _CLEAR:
                words = paying if strips[piece].width > _CLEAR else f"+{CARDS[piece.card].merit}"
                x = moved[piece].box.left + min(layout.HAND_WIDTH, strips[piece].width) / 2
                label(ui, (x, layout.HAND.top - _LIFT - 4), words, style="wood")
        if shown and not payers:
            strip = strips.get(shown) or self._used_strips()[shown]
            if not raised or abs(strip.centerx - moved[raised].x) > _CLEAR:
                top = (strip.centerx, strip.top - _LIFT + 2)
                hand_marks.point_at(ui, top, advised, self._timeline.shown.view.question)
        self._add_spots(ui, strips, moved[raised] if raised else None, advised)
        if raised and not ui.dragged:
            art = faces.of(ui, *raised)
            if not isinstance(art, Face) or ui.px(layout.RAISED_WIDTH) < _LEGIBLE:
                asked = self._timeline.shown.view.question
                note(ui, about(raised.card), _NOTE_IN_QUESTION if asked else _NOTE, width=300)

    def _payers(self, raised: Piece) -> list[Piece]:
        """Return the merit cards that trashing `raised` would use."""
        view = self._timeline.shown.view
        if self._idle or view.question or not view.rights or view.status != "playing":
            return []
        others = [piece for piece in self._timeline.shown.piles["hand"] if piece != raised]
        payers: list[Piece] = []
        for card in payment(view, raised.card) or ():
            payers.append(next(p for p in others if p.card == card and p not in payers))
        return payers

    def _advised_piece(self, advised: str) -> Piece | None:
        if not advised or self._timeline.busy:
            return None
        pieces = [*self._timeline.shown.piles["hand"], *self._timeline.shown.piles["used"]]
        return next((piece for piece in pieces if piece.card == parse(advised)[1]), None)

    def _lights(self) -> dict[Piece, Light]:
        piles, view = self._timeline.shown.piles, self._timeline.shown.view
        if not view.question or self._timeline.busy:
            return {}
        legal = legal_moves(view)
        asked = [*piles["hand"], *(piles["used"] if view.question.kind == "copy_action" else ())]
        return {piece: "lit" if f"pick {piece.card}" in legal else "dim" for piece in asked}

    def _hand_strips(self) -> dict[Piece, FRect]:
        hand = self._timeline.shown.piles["hand"]
        return dict(zip(hand, _strips(layout.hand_poses(hand)), strict=True))

    def _used_strips(self) -> dict[Piece, FRect]:
        used = self._timeline.shown.piles["used"]
        return dict(zip(used, _strips(layout.used_poses(len(used))), strict=True))

    def add_used_spots(self, ui: Canvas) -> None:
        """縁 may copy an action that has been used."""
        lights = self._lights()
        for piece, strip in self._used_strips().items():
            if lights.get(piece) == "lit":
                pick = partial(self._act, "pick", piece)
                ui.add(Spot(spot_id(piece), strip, pick, tip=about(piece.card), quiet=True))

    def _add_spots(
        self, ui: Canvas, strips: dict[Piece, FRect], large: Pose | None, advised: str
    ) -> None:
        ids = ["pile:discard", *map(spot_id, strips), "end"]
        foot = FRect(large.x - 160, _FOOT, 320, 1080 - _FOOT) if large else FRect()
        for place, (piece, strip) in enumerate(strips.items(), 1):
            if large and piece == self.raised:
                strip = large.box if ui.by_keyboard else _reach(strip, large, len(strips))
            elif strip.colliderect(foot):
                strip = FRect(strip.topleft, (strip.width, _FOOT - strip.top))
            verb = "pick" if self._timeline.shown.view.question else "use"
            spot = Spot(spot_id(piece), strip, focusable=True, committing=True, quiet=True)
            if self._hands_on:
                spot.action, spot.drop = partial(self._act, verb, piece), partial(self._drop, piece)
                spot.default = ui.by_keyboard  # or a first Enter would use a card never chosen
            spot.nudge = partial(_move_focus, ui, ids, place)
            if large and piece == self.raised and not ui.dragged:
                head = FRect(large.box.topleft, (large.width, layout.HAND.top - large.box.top))
                for name, box in (("raised", head), ("raised:foot", foot)):
                    ui.add(Spot(name, box, focusable=False))
                ui.add(spot)
                self._draw_buttons(ui, piece, large, advised)
            else:
                ui.add(spot)

    def _draw_buttons(self, ui: Canvas, piece: Piece, large: Pose, advised: str) -> None:
        view = self._timeline.shown.view
        if self._idle or view.status != "playing":
            return
        row = FRect(large.x - 150, _BUTTONS_Y, 300, _BUTTONS_HEIGHT)
        use, trash = (
            FRect(row.topleft, (108, row.height)),
            FRect(row.x + 116, row.y, 184, row.height),
        )
        offers: list[tuple[str, FRect, Reason, Style, tuple[str, ...]]] = [
            ("use", use, Reason("jobutsu/table.use"), "washi", ("u",)),
            (
                "trash",
                trash,
                Reason("jobutsu/table.trash", n=CARDS[piece.card].cost),
                "vermilion",
                ("t",),
            ),
        ]
        if view.question:
            words = Reason(f"jobutsu/table.ask.{view.question.kind}.verb")
            keys = ("t",) if view.question.kind == "trash" else ("u",)
            offers = [("pick", row.inflate(-60, 0), words, "vermilion", keys)]
        for verb, box, words, style, shortcuts in offers:
            move = f"{verb} {piece.card}"
            moves = with_payment(view, move)
            why = moves if isinstance(moves, Reason) else None
            paid = [] if verb != "trash" else [CARDS[p.card].name for p in self._payers(piece)]
            tip = Reason("jobutsu/table.paid_with", cards=paid) if paid else None
            if move == advised:
                halo(ui, box)
            act = partial(self._act, verb, piece)
            button(
                ui,
                verb,
                box,
                words,
                act,
                style,
                why=why,
                tip=tip,
                keys=shortcuts,
                committing=True,
                quiet=True,
            )

    def _drop(self, piece: Piece, point: Point) -> None:
        if verb := dropping.verb_at(point, self._timeline.shown.view.question):
            self._act(verb, piece)

    def _act(self, verb: str, piece: Piece) -> None:
        payers = self._payers(piece) if verb == "trash" else []
        self._attempt(f"{verb} {piece.card}", [*payers, piece])


def _strips(poses: Sequence[Pose]) -> list[FRect]:
    """Return the part of each card that the next one leaves showing."""
    boxes = [pose.box for pose in poses]
    for box, following in pairwise(boxes):
        box.width = following.left - box.left
    return boxes


def _reach(strip: FRect, large: Pose, count: int) -> FRect:
    """Crowded cards keep their narrow strips, so that the pointer can visit each in turn."""
    return strip.union(large.box if count <= HAND_SIZE else FRect(strip.x, large.box.top, 1, 1))


def _large(strip: FRect) -> Pose:
    return Pose(min(strip.centerx, _RIGHTMOST), layout.RAISED_Y, layout.RAISED_WIDTH)


def _move_focus(ui: Canvas, ids: Sequence[str], place: int, way: int) -> None:
    ui.focus = ids[place + way]
