"""How Jōbutsu-kun is played and stored: undo goes anywhere, but undoing a draw counts as help."""

from collections.abc import Sequence

from game.jobutsu import record
from game.jobutsu.adapter import RULES
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import Event, View, drew
from game.reason import Reason
from saves.games import Format, SavedGame, Shelf
from saves.policy import Policy
from saves.session import Session

PAR = "par"  # the task that an ending leaves


def _is_help(history: JobutsuHistory, cursor: int) -> bool:
    undone = history.events[cursor : history.cursor]
    return history.state.status != "playing" or any(map(drew, undone))


JobutsuSession = Session[JobutsuHistory, View, Event]
POLICY = Policy(RULES, tasks=(PAR,), is_help=_is_help)
FORMAT = Format(
    record.GAME, record.from_record, record.to_record, lambda state: (state.status, state.turn)
)


class Sitting:
    """A game in progress for a script: a `Session` whose every change goes on a `Shelf`."""

    def __init__(self, shelf: Shelf[JobutsuHistory], game: SavedGame[JobutsuHistory]) -> None:
        self.shelf, self.game = shelf, game
        self.history, self.marks = game.history, game.marks
        self._session = Session(POLICY, game.history, game.marks, game.keys)
        self.view: View = self._session.view()

    @classmethod
    def resume(cls, notices: list[Reason]) -> "Sitting | None":
        shelf = Shelf(FORMAT, notices)
        game = shelf.resume()
        return cls(shelf, game) if game else None

    @property
    def at_stake(self) -> bool:
        """Tell whether leaving it for another game would count as abandoning it."""
        return self._session.at_stake

    def play(self, moves: Sequence[str]) -> list[Event]:
        """Make the moves of one click."""
        events = self._session.play(moves)
        self._save()
        return events

    def undo(self) -> None:
        self._session.undo()
        self._save()

    def go_back(self, cursor: int) -> None:
        self._session.go_back(cursor)
        self._save()

    def redo(self) -> list[Event]:
        events = self._session.redo()
        self._save()
        return events

    def assist(self) -> None:
        if not self.marks.assisted:
            self._session.assist()
            self._save()

    def _save(self) -> None:
        self.view = self._session.view()
        self.shelf.save(self.game)
