"""What one kind of run gives the frame."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

from game.protocol import AnyRules
from game.reason import Language, Reason, RecordError
from game.runs.run import K, P, Run, S
from game.shuffle import Dice


class Outcome(NamedTuple):
    """How a stage went for the player."""

    won: bool
    turns: int  # the player's own


class Course(Protocol[K, S, P]):
    """Its kits, stages and picks are plain data that msgspec can store."""

    id: str  # a key of `game.RUNS`
    rules: AnyRules
    shape: type[Run[K, S, P]]
    starts: Sequence[str]
    levels: int
    length: int

    def lives(self, level: int, /) -> int:
        """Return the losses that end a run: at most `LIVES`."""

    def kit(self, start: str, /) -> K: ...

    def stages(self, run: Run[K, S, P], dice: Dice, /) -> Sequence[S]:
        """Return the choice of stages that follows the run's wins."""

    def picks(self, run: Run[K, S, P], dice: Dice, /) -> Sequence[P]:
        """Return what the stage that has just been won offers."""

    def changed(self, kit: K, pick: P, /) -> K: ...

    def deal(self, stage: S, deal: int, language: Language, /) -> Any:
        """Return a stage's history, with no moves yet."""

    def outcome(self, history: Any, /) -> Outcome: ...

    def check(self, run: Run[K, S, P], /) -> None:
        """Raise a `FudayaError` if a stored run's kit, stages or picks cannot be used."""


AnyCourse = Course[Any, Any, Any]


def require(holds: bool, field: str) -> None:
    """For checking a stored run."""
    if not holds:
        raise RecordError(Reason("common/document.bad_field", field=field))
