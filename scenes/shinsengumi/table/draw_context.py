"""One frame of the table: what all its parts need to know, and how cards get to their places."""

from dataclasses import dataclass, field
from functools import cached_property

from pygame import FRect

from assets.wording.words import Wordable
from game.shinsengumi.rules.events import Drew, Revealed
from game.shinsengumi.rules.match import Result
from game.shinsengumi.rules.state import Held, Piece, Place, View
from scenes.shinsengumi.faces import Faces
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.asking.decision import Decision, deciders
from scenes.shinsengumi.table.cards.close_up import CloseUp
from scenes.ui.draw.cards import Pose
from scenes.ui.draw.pictures import prop
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point, Spot

Shown = Piece | Held
TUCKED = 40  # a card this wide is hidden by a plaque
_FLIGHT = 0.36  # seconds


@dataclass
class DrawContext:
    """It is made afresh for each frame."""

    ui: Canvas
    beat: Beat
    since: float  # when the beat began
    names: list[Wordable]
    decision: Decision | None  # None unless a person may answer now
    seat: int  # whose cards are laid out
    faces: Faces
    close_up: CloseUp
    hands_on: bool  # otherwise it is a replay
    first: bool = False  # the table's first frame, which is a slow one anyway
    earlier: tuple[Result, ...] = ()  # the games of its match
    laid: set[int] = field(default_factory=set)

    @property
    def view(self) -> View:
        return self.beat.view

    @cached_property
    def falling(self) -> set[int]:
        return {piece.id for piece in self.beat.falling}

    @cached_property
    def held_up(self) -> list[Piece]:
        """The cards that everyone is being shown, the latest last."""
        event, shown = self.beat.event, list(self.view.resolving)
        if isinstance(event, Revealed):
            return [event.plot]
        return [*shown, event.piece] if isinstance(event, Drew) else shown

    @property
    def deciders(self) -> tuple[int, ...]:
        return deciders(self.view.question) if self.view.question else ()

    def progress(self, seconds: float, delay: float = 0) -> float:
        """Return how far a motion within this beat has come, from 0 to 1."""
        return self.ui.progress(self.since + delay * self.ui.pace, seconds)

    def plaque(self, seat: int) -> FRect:
        return layout.plaque(len(self.view.seats), seat)

    def crest(self, seat: int, centre: Point, width: float) -> None:
        prop(self.ui, f"crest-{self.view.seats[seat].crest}", centre, width)

    def anchor(self, place: Place) -> Pose:
        """Return where a card comes from or goes to, when its pile is not spread out."""
        box = layout.POT if place.zone == "pot" else self.plaque(place.seat)
        return Pose(*box.center, TUCKED, facing=-1 if place.zone == "deck" else 1)

    def glide(self, shown: Shown, target: Pose) -> Pose:
        """Return where a card is on its way to `target`."""
        self.laid.add(shown.id)
        moved = self.beat.moved.get(shown.id)
        origin = self.anchor(moved.source) if moved else None
        return Pose(*self.ui.glide(("card", shown.id), target, _FLIGHT, origin=origin))

    def reach(
        self,
        shown: Shown,
        box: FRect,
        action: Action | None,
        *,
        focusable: bool = True,
        default: bool = False,
    ) -> bool:
        """Add a card's spot, `card:<id>`, with its close-up. Tell whether it is hot."""
        spot = Spot(f"card:{shown.id}", box, action, default=default, focusable=focusable)
        if (hot := self.ui.add(spot)) and shown.card:
            self.close_up.ask(shown.card, box)
        return hot
