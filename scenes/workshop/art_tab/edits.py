"""Undo and redo for the matching screen."""

from assets.packs.draft import Draft


class Edits:
    """The arrangements that a draft has been through, and which of them it is at."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._steps = [draft.arrangement()]
        self._place = 0

    def can_go(self, way: int) -> bool:
        return 0 <= self._place + way < len(self._steps)

    def go(self, way: int) -> None:
        """Undo with -1, and redo with 1."""
        if self.can_go(way):
            self._place += way
            self._draft.restore(self._steps[self._place])

    def record(self) -> None:
        """Note the change that has just been made, if it changed anything."""
        if (now := self._draft.arrangement()) != self._steps[self._place]:
            self._place += 1
            self._steps[self._place :] = [now]
