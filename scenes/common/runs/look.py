"""How one kind of run appears: its words, its pictures, its table and its ending."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from pygame import FRect

from assets.wording.words import Wordable
from game.runs.course import Course
from game.runs.run import K, P, Played, Run, S
from saves.runs.run_file import RunFile
from scenes.manager import Manager
from scenes.navigation import AnyGame
from scenes.scene import Scene
from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.spot import Action, Point


class Stop(NamedTuple):
    """Where a stage lies on the map."""

    name: Wordable
    centre: Point
    seal: str  # one brushed character, for while its stage is unknown


class Start(NamedTuple):
    """Something to set out with."""

    name: Wordable
    about: Wordable
    emblem: str  # a prop
    tip: Wordable | None = None


class Rule(NamedTuple):
    """What a level adds."""

    name: Wordable
    about: Wordable


class Look(Generic[K, S, P]):
    """A subclass gives all that is not given here."""

    course: Course[K, S, P]
    name: Wordable
    brushed: str  # the name, as on a seal
    kit_name: Wordable
    backdrop: str
    stops: Sequence[Stop]

    def __init__(self, app: Manager, game: AnyGame) -> None:
        self.app, self.game = app, game

    def start(self, start: str) -> Start:
        raise NotImplementedError

    def draw_start(self, ui: Canvas, start: str, room: FRect, *, chosen: bool) -> None:
        raise NotImplementedError

    def rule(self, level: int) -> Rule:
        raise NotImplementedError

    def stage_name(self, stage: S) -> Wordable:
        raise NotImplementedError

    def draw_arrival(self, ui: Canvas, run: Run[K, S, P], room: FRect) -> None:
        """Draw anything that comes before the stages on offer, and cut it from their `room`."""

    def draw_stage(self, ui: Canvas, run: Run[K, S, P], which: int, room: FRect) -> None:
        raise NotImplementedError

    def draw_face(self, ui: Canvas, stage: S, centre: Point, width: float) -> None:
        """Draw the round picture that stands for a stage."""
        raise NotImplementedError

    def draw_traveller(self, ui: Canvas, start: str, centre: Point, width: float) -> None:
        raise NotImplementedError

    def draw_speaker(self, ui: Canvas, stage: S, centre: Point, width: float) -> None:
        """Draw whoever has the `parting` word."""
        self.draw_face(ui, stage, centre, width)

    def draw_pick(self, ui: Canvas, run: Run[K, S, P], which: int, room: FRect) -> None:
        raise NotImplementedError

    def pick_line(self, pick: P) -> Wordable:
        """Return a few words for a pick that was taken."""
        raise NotImplementedError

    def parting(self, played: Played[S]) -> Wordable:
        """Return what is said once the player has won or lost a stage."""
        raise NotImplementedError

    def kit(self, run: Run[K, S, P]) -> Scene:
        """Return the dialog that shows the run's kit."""
        raise NotImplementedError

    def ending(self, file: RunFile[K, S, P], then: Action) -> Scene:
        """Return the scene for a run that is won or lost. It calls `then` when it is done."""
        raise NotImplementedError


AnyLook = Look[Any, Any, Any]


def look_of(game: AnyGame) -> AnyLook:
    assert game.runs
    look = game.runs.look()
    assert isinstance(look, Look)
    return look
