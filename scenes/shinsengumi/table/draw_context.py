"""One frame of the table: what all its parts need to know, and how they lay a card down."""

from dataclasses import dataclass, field

from pygame import FRect

from assets.words import Wordable
from game.shinsengumi.events import Drew, Scored
from game.shinsengumi.state import Held, Piece, Place, View
from scenes.shinsengumi.faces import CloseUp, Faces
from scenes.shinsengumi.table import layout
from scenes.shinsengumi.table.animation import Beat
from scenes.shinsengumi.table.decision import Decision, deciders
from scenes.ui import palette
from scenes.ui.canvas import Canvas, around
from scenes.ui.cards import Light, Pose, flying_card
from scenes.ui.panels import panel
from scenes.ui.pictures import prop
from scenes.ui.shapes import polyline
from scenes.ui.spot import Action, Point, Spot

_TUCKED = 46  # a card this wide is hidden by a plaque


@dataclass
class Picture:
    ui: Canvas
    beat: Beat
    names: list[Wordable]
    decision: Decision | None  # None unless a person may answer now
    faces: Faces
    close_up: CloseUp
    berths: list[layout.Berth]
    staged: bool  # the stage has the table, and the seats wait in a row above it
    laid: set[int] = field(default_factory=set)

    @property
    def view(self) -> View:
        return self.beat.view

    @property
    def held_up(self) -> list[Piece]:
        """The cards that everyone is being shown."""
        event, shown = self.beat.event, list(self.view.resolving)
        if isinstance(event, Scored):
            return list(event.plots)
        return (
            [*shown, event.piece] if isinstance(event, Drew) and event.piece not in shown else shown
        )

    @property
    def deciders(self) -> tuple[int, ...]:
        return deciders(self.view.question) if self.view.question else ()

    def plaque(self, seat: int) -> FRect:
        return layout.roster(len(self.berths), seat) if self.staged else self.berths[seat].plaque

    def crest(self, seat: int, centre: Point, width: float) -> None:
        prop(self.ui, f"crest-{self.view.seats[seat].crest}", centre, width)

    def anchor(self, place: Place) -> Pose:
        """Return where a card comes from or goes to, when its pile is not spread out."""
        berth = self.berths[place.seat]
        if not self.staged and place.zone == "deck":
            return berth.deck
        if not self.staged and place.zone == "discard":
            return berth.discard
        return Pose(*self.plaque(place.seat).center, _TUCKED)

    def fly(
        self, shown: Piece | Held, pose: Pose, light: Light = "plain", home: Place | None = None
    ) -> Pose:
        """Draw a card on its way to `pose`. One not yet on show sets out from `home`."""
        self.laid.add(shown.id)
        back = self.faces.back
        front = self.faces.front(self.ui, shown.card) if shown.card else back
        moved = self.beat.moved.get(shown.id)
        source = moved.source if moved else home
        was_held_up = moved and moved.source.zone in ("deck", "resolving", "pot")
        pose = flying_card(
            self.ui,
            ("card", shown.id),
            front,
            back,
            pose,
            light,
            origin=self.anchor(source) if source else None,
            largest=layout.SPOTLIGHT.width if was_held_up else layout.STAGE_CARD,
        )
        if shown in self.beat.falling:
            self._strike_out(pose)
        return pose

    def lay(
        self,
        shown: Piece | Held,
        pose: Pose,
        light: Light = "plain",
        action: Action | None = None,
        *,
        home: Place | None = None,
        focusable: bool = True,
        default: bool = False,
    ) -> Pose:
        """Draw a card that answers the pointer."""
        hot = self.reach(shown, pose.box, action, focusable=focusable, default=default)
        return self.fly(shown, pose, "lit" if hot else light, home)

    def reach(
        self,
        shown: Piece | Held,
        box: FRect,
        action: Action | None,
        *,
        focusable: bool = True,
        default: bool = False,
    ) -> bool:
        """Add a card's spot, `card:<id>`, with its close-up. Tell whether it is hot."""

        def act() -> None:
            self.close_up.dismiss()
            if action:
                action()

        spot = Spot(f"card:{shown.id}", box, action and act, default=default)
        spot.focusable = focusable
        hot = self.ui.add(spot)
        if hot and shown.card:
            self.close_up.ask(shown.card, box)
        return hot

    def offer(self, troop: Piece, pose: Pose, home: Place | None = None) -> Pose:
        """Draw a troop that the deciding person may pick. A picked one rises, and is ticked."""
        decision, ui = self.decision, self.ui
        assert decision
        picked = troop.id in decision.picked

        def toggle() -> None:
            decision.toggle(troop.id)
            if len(decision.picked) == decision.question.n > 0:
                ui.focus = "confirm"

        raised = pose._replace(y=pose.y - 10 * picked)
        light: Light = (
            "lit" if picked else "dim" if decision.picked and not decision.question.n else "plain"
        )
        first = not decision.picked and decision.question.n > 0
        now = self.lay(troop, raised, light, toggle, home=home, default=first)
        x, y = now.box.left + 24, now.y + 4
        panel(ui, around((x, y), 36, 36), "vermilion" if picked else "washi", notch=2)
        if picked:
            polyline(ui, [(x - 9, y), (x - 3, y + 7), (x + 9, y - 8)], palette.SHELL, 4.5)
        return now

    def _strike_out(self, pose: Pose) -> None:
        x, y, reach = pose.x, pose.y, 10 * round(pose.width * 0.034)
        for colour, width in ((palette.SHELL, 14), (palette.VERMILION, 9)):
            for way in (reach, -reach):
                polyline(self.ui, [(x - way, y - reach), (x + way, y + reach)], colour, width)
