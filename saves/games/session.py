"""A game being played, of either kind: clicks, undo and redo, each saved as it is made."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Generic, Self

import msgspec

from game.protocol import Status
from game.reason import Reason
from saves.disk import unsaved
from saves.games import game_folders, marks
from saves.games.endings import Ending
from saves.games.game_file import GameFile
from saves.games.marks import Marks, SessionKeys
from saves.games.policy import E, H, Policy, V


class Session(Generic[H, V, E]):
    """One game at a table. Trouble with the disk never stops play: it is added to the notices.

    `Session(policy, history)` stores nothing, as for a replay. `begin` here and
    `in_progress.resume` give one that is stored, and that this window owns until `close`.
    """

    def __init__(
        self,
        policy: Policy[H, V, E],
        history: H,
        marks: Marks | None = None,
        keys: SessionKeys | None = None,
        file: GameFile | None = None,
    ) -> None:
        self.policy, self.rules, self.history = policy, policy.rules, history
        self.marks = marks or Marks()
        self.mode = policy.mode_of(self.marks)
        self.ending: Ending[H] | None = None  # while the game stands at its end
        self._keys = keys or SessionKeys()
        self._file = file
        self._closed = self._discarded = False

    @classmethod
    def begin(
        cls, policy: Policy[H, V, E], history: H, notices: list[Reason], marks: Marks | None = None
    ) -> Self:
        """Store a new game, beside any others in progress."""
        marks = marks or Marks()
        path = game_folders.playing_folder(policy.rules.game) / f"{marks.id}.json"
        session = cls(
            policy, history, marks, SessionKeys(given=history.cursor), GameFile(path, notices)
        )
        session.save()
        return session

    @property
    def path(self) -> Path | None:
        """Where it is stored while in progress, if anywhere."""
        return self._file.path if self._file else None

    @property
    def status(self) -> Status:
        return self.rules.status(self.history.state)

    @property
    def given(self) -> int:
        """How many moves it began with."""
        return self._keys.given

    @property
    def is_in_progress(self) -> bool:
        """Tell whether there is anything to continue, and so to keep in `playing/`."""
        untouched = self.mode.from_position and self.history.cursor == self.given
        return not (self.ending or self._discarded or untouched)

    @property
    def at_stake(self) -> bool:
        """Tell whether discarding it would count as abandoning it."""
        moved = self.mode.counts and len(self.history.moves) > self.given
        return moved and self.rules.status(self.history.states[-1]) == "playing"

    @property
    def earliest(self) -> int:
        """The cursor at which undo stops."""
        return max(self.policy.earliest(self.history), self.given * self.mode.from_position)

    @property
    def can_undo(self) -> bool:
        return self.earliest < self.history.cursor

    @property
    def last_click(self) -> int:
        """The cursor to which `undo` would go."""
        return max(set(range(self.history.cursor)) - set(self._keys.joined), default=0)

    @property
    def unaided(self) -> bool:
        """Tell whether help would make a difference to how it is counted."""
        return self.mode.counts and not self.marks.assisted

    @property
    def undo_is_help(self) -> bool:
        """Tell whether `undo` would turn an unaided game into an assisted one."""
        return self.unaided and self.policy.is_help(self.history, self.last_click)

    @property
    def can_redo(self) -> bool:
        return self.policy.redoes and bool(self.history.undone)

    def view(self, seat: int | None = None) -> V:
        return self.rules.view(self.history.state, seat)

    def record(self) -> dict[str, Any]:
        """Return what its file holds."""
        keys = {"session": msgspec.to_builtins(self._keys)} if self._keys != SessionKeys() else {}
        return self.rules.to_record(self.history) | self.marks.keys() | keys

    def play(self, moves: Sequence[str]) -> list[E]:
        """Make the moves of one click: all of them, or none if the rules raise."""
        history, start = self.history, self.history.cursor
        if len(moves) > 1:
            state = history.state
            for move in moves:
                state = self.rules.apply(state, move)[0]
        retraced = history.undone[: len(moves)] == list(moves)
        events = [event for move in moves for event in history.play(move)]
        kept = [at for at in self._keys.joined if at < start or (retraced and at > history.cursor)]
        self._keys.joined = sorted([*kept, *range(start + 1, history.cursor)])
        if not retraced:
            self._keys.given = min(self._keys.given, start)
        self._moved()
        return events

    def undo(self) -> None:
        """Take one click back, if the game allows it."""
        self.go_back(self.last_click)

    def go_back(self, cursor: int) -> None:
        """Return to the position after `cursor` moves, or as near as the game allows."""
        cursor = max(cursor, self.earliest)
        if cursor < self.history.cursor:
            self.marks.assisted |= self.policy.is_help(self.history, cursor)
            self.history.seek(cursor)
            self._moved()

    def redo(self) -> list[E]:
        """Make the next undone click again, if the game allows it."""
        if not self.can_redo:
            return []
        end = self.history.cursor + 1
        while end in self._keys.joined:
            end += 1
        return self.play(self.history.moves[self.history.cursor : end])

    def assist(self) -> None:
        """Mark the game as helped, as by a hint. Once closed, it may be another table's."""
        if not (self.marks.assisted or self._closed) and self.status == "playing":
            self.marks.assisted = True
            self.save()

    def save(self) -> bool:
        """Store the game as it stands. A save that fails is tried again by `unsaved.retry`."""
        if self.status != "playing" and not self.ending:
            if self._file:  # the last move goes first, so that `resume` can finish after a crash
                unsaved.save(self, self._write, self._file.notices)
            self._end(self.status, self.mode.tasks)
        return not self._file or unsaved.save(self, self._write, self._file.notices)

    def close(self) -> bool:
        """Let other windows have the game, and tell whether it is safe on the disk.

        If not, the player is warned again, and the game stays this window's until it is saved.
        """
        self._closed = True
        if self in unsaved.waiting():
            unsaved.retry(now=True)
        elif self._file:
            self._file.release()
        return self not in unsaved.waiting()

    def reopen(self) -> None:
        """Go on with a game that `close` could not save."""
        self._closed = False

    def discard(self) -> None:
        """Close the game for good. One that was at stake is kept as abandoned."""
        if self.at_stake:
            self._end("abandoned", ())
        self._closed = self._discarded = True
        self.save()

    def _moved(self) -> None:
        self.ending = None
        self.save()

    def _end(self, status: str, tasks: tuple[str, ...]) -> None:
        notices = self._file.notices if self._file and self.mode.counts else None
        if self._file and game_folders.is_finished(
            self.rules.game, self.marks.id, self.history.played
        ):
            tasks = ()  # the same ending, undone and redone
        record = self.record() | marks.result_keys(status, self.rules.turn(self.history.state))
        record["result"] |= self.policy.facts(self.history)
        self.ending = Ending(self.policy, record, dict.fromkeys(tasks), notices)
        if notices is not None and status != "abandoned":
            self.mode.ended(self.history, notices)
        self.ending.save()

    def _write(self) -> None:
        assert self._file
        if not self.is_in_progress:
            if self.ending and self.ending in unsaved.waiting():
                self.ending.write()
            self._file.remove()
        else:
            if self._file.changed_elsewhere():  # both lines of play are kept, as two games
                self.marks.id = Marks().id
                self._file.move_to(self.marks.id)
            self._file.write(self.record())
        if self._closed:
            self._file.release()
