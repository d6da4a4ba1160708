"""A game of Jobutsu-kun in progress: every change is saved, and help is marked."""

from collections.abc import Sequence

from game.jobutsu import record, rules
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import Event, View, drew
from game.reason import Reason
from saves.games import Format, SavedGame, Shelf

FORMAT = Format(
    record.GAME, record.from_record, record.to_record, lambda state: (state.status, state.turn)
)


class Sitting:
    def __init__(self, shelf: Shelf[JobutsuHistory], game: SavedGame[JobutsuHistory]) -> None:
        self.shelf, self.game = shelf, game
        self.history, self.marks = game.history, game.marks
        self.view: View = rules.view(self.history.state)
        self._mid_click: set[int] = set()  # cursors that undo and redo pass over

    @classmethod
    def resume(cls, notices: list[Reason]) -> "Sitting | None":
        shelf = Shelf(FORMAT, notices)
        game = shelf.resume()
        return cls(shelf, game) if game else None

    @property
    def at_stake(self) -> bool:
        """Tell whether leaving it for another game would count as abandoning it."""
        return bool(self.history.moves) and self.history.states[-1].status == "playing"

    def play(self, moves: Sequence[str]) -> list[Event]:
        """Make the moves of one click."""
        start = self.history.cursor
        events = [event for move in moves for event in self.history.play(move)]
        self._mid_click = {at for at in self._mid_click if at < start}
        self._mid_click.update(range(start + 1, self.history.cursor))
        self._save()
        return events

    def undo(self) -> None:
        self.go_back(max(set(range(self.history.cursor)) - self._mid_click, default=0))

    def go_back(self, cursor: int) -> None:
        undone = self.history.events[cursor : self.history.cursor]
        self.marks.assisted |= self.view.status != "playing" or any(map(drew, undone))
        self.history.seek(cursor)
        self._save()

    def redo(self) -> list[Event]:
        history = self.history
        events: list[Event] = []
        while history.undone:
            events += history.play(history.undone[0])
            if history.cursor not in self._mid_click:
                break
        self._save()
        return events

    def assist(self) -> None:
        if not self.marks.assisted and self.view.status == "playing":
            self.marks.assisted = True
            self._save()

    def _save(self) -> None:
        self.view = rules.view(self.history.state)
        self.shelf.save(self.game)
