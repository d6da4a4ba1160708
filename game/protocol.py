"""What every game's rules offer, so that sessions, replays and tests are written once."""

from collections.abc import Iterable
from typing import Any, Literal, Protocol, TypeVar

from game.history import History
from game.reason import Reason

Status = Literal["playing", "won", "lost"]  # a game among several seats ends as `won`

Setup_contra = TypeVar("Setup_contra", contravariant=True)
H = TypeVar("H", bound=History[Any, Any])
S = TypeVar("S")
V_co = TypeVar("V_co", covariant=True)
E_co = TypeVar("E_co", covariant=True)


class Rules(Protocol[Setup_contra, H, S, V_co, E_co]):
    """One game's rules, by its types of set-up, history, state, view and event.

    A move is text. States never change, and the same set-up and moves give the same game.
    """

    @property
    def game(self) -> str:
        """The name in records and folders: one of `game.GAMES`."""

    def start(self, setup: Setup_contra, /) -> H:
        """Deal a game with no moves yet."""

    def apply(self, state: S, move: str, /) -> tuple[S, tuple[E_co, ...]]:
        """Return the next state and what happened, or raise a `FudayaError`."""

    def legal_moves(self, state: S, /) -> Iterable[str]:
        """Return the decider's moves: none once the game is over."""

    def refusal(self, state: S, move: str, /) -> Reason | None:
        """Return why a well-formed move is illegal, or None if it is legal."""

    def decider(self, state: S, /) -> int | None:
        """Return the seat that must move, or None once the game is over."""

    def view(self, state: S, seat: int | None, /) -> V_co:
        """Return what a seat may know, or with None what everyone may."""

    def status(self, state: S, /) -> Status: ...

    def turn(self, state: S, /) -> int:
        """Return the turn's number, from 1."""

    def summary(self, state: S, /) -> dict[str, Any]:
        """Return the answer of `fudaya replay`, which has `status` and `turn` at least."""

    def to_record(self, history: H, /) -> dict[str, Any]: ...

    def from_record(self, record: dict[str, Any], /) -> H:
        """Replay a record, or raise a `RecordError` that names what is wrong."""


AnyRules = Rules[Any, Any, Any, Any, Any]
