"""Looking at moves already made: the positions inside one, and a finished game's secrets."""

from collections.abc import Callable
from dataclasses import replace

from game.shinsengumi.rules import engine
from game.shinsengumi.rules.events import Event, Moved
from game.shinsengumi.rules.state import Piece, State
from game.shinsengumi.rules.working_state import WorkingState


class _Events(list[Event]):
    """Calls `note` just before each event but `Moved` is added."""

    def __init__(self, note: Callable[[], None]) -> None:
        super().__init__()
        self._note = note

    def append(self, event: Event) -> None:
        if not isinstance(event, Moved):
            self._note()
        super().append(event)


class _WatchedTable(WorkingState):
    """Keeps the position in which each event happened."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.events = _Events(self._note)
        self.positions: list[State] = []
        self._before_taking: State | None = None

    def take_from_deck(self, seat: int, index: int) -> Piece:
        self._before_taking = self.result()  # at its event, the card is in no pile at all
        return super().take_from_deck(seat, index)

    def _note(self) -> None:
        self.positions.append(self._before_taking or self.result())
        self._before_taking = None


def positions(state: State, move: str) -> list[State]:
    """Return the position as each event but `Moved` happens, and then the one after the move."""
    work = _WatchedTable(state)
    engine.carry_out(work, move)
    return [*work.positions, work.result()]


def with_secrets_shown(state: State) -> State:
    """Return the position with every hand face up. It is for showing, not for playing on."""
    societies = tuple(
        society._replace(hand=secrets + society.hand, secrets=())
        for society, secrets in zip(state.societies, state.secrets, strict=True)
    )
    return replace(state, societies=societies, secrets=((),) * len(societies))
