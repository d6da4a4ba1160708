"""The player's way through the pilgrimage: puzzles and daily puzzles solved, and vows kept."""

from datetime import date

import msgspec

from game.jobutsu import vows
from game.jobutsu.puzzles.puzzle import EARNS_SEAL, OPENS_NEXT, PER_REALM, REALMS, puzzle_id
from game.jobutsu.record import JobutsuHistory
from game.reason import Reason
from saves import streaks
from saves.disk.json_folder import JsonFolder
from saves.games.marks import Marks
from saves.jobutsu.policy import PUZZLE


class Solved(msgspec.Struct):
    """A puzzle's first solution."""

    day: date
    moves: list[str]
    first_try: bool = False


class Slip(msgspec.Struct):
    """A puzzle's first losing or shown move. No save holds it, so no restart forgets it."""

    day: date


class Kept(msgspec.Struct):
    """The first game that kept a vow."""

    day: date
    deal: int
    turns: int


class Pilgrim:
    """What the map shows, as it was stored when this was made."""

    def __init__(self, notices: list[Reason]) -> None:
        self._puzzles = JsonFolder("jobutsu/puzzles", Solved, notices)
        self._dailies = JsonFolder("jobutsu/daily-puzzles", Solved, notices)
        self._slips = JsonFolder("jobutsu/slips", Slip, notices)
        entries = self._puzzles.read_all()
        self.solved = set(entries)
        self.first_tries = {name for name, entry in entries.items() if entry.first_try}

    def count(self, realm: int) -> int:
        return sum(puzzle_id(realm, place) in self.solved for place in range(1, PER_REALM + 1))

    def has_seal(self, realm: int) -> bool:
        return self.count(realm) >= EARNS_SEAL

    def is_open(self, realm: int) -> bool:
        """A realm once entered stays open, even if an earlier mark is lost."""
        entered = any(self.count(later) for later in range(realm, len(REALMS) + 1))
        return realm == 1 or entered or self.count(realm - 1) >= OPENS_NEXT

    def slip(self, subject: str) -> None:
        """End the first try at a puzzle, which is named by its id or its date."""
        if not self.has_slipped(subject):
            self._slips.write(subject, Slip(date.today()))

    def has_slipped(self, subject: str) -> bool:
        """Any trace counts, since a file says nothing but that it happened."""
        return bool(self._slips.read(subject)) or self._slips.has_had(subject)

    def solve(self, name: str, moves: list[str]) -> bool:
        """Store a first solution, and tell whether it has just earned the first try's mark."""
        self.solved.add(name)
        if marked := self._store(self._puzzles, name, moves):
            self.first_tries.add(name)
        return marked

    def solved_daily(self, day: date) -> Solved | None:
        return self._dailies.read(day.isoformat())

    def solve_daily(self, day: date, moves: list[str]) -> bool:
        return self._store(self._dailies, day.isoformat(), moves)

    def daily_days(self) -> set[date]:
        return streaks.dates(self._dailies.names())

    def _store(self, folder: JsonFolder[Solved], subject: str, moves: list[str]) -> bool:
        if folder.read(subject):
            return False
        entry = Solved(date.today(), moves, first_try=not self.has_slipped(subject))
        folder.write(subject, entry)
        return entry.first_try


def is_solved_since(marks: Marks) -> bool:
    """Tell whether a save's puzzle was first solved on the day that it was begun, or later."""
    entries = JsonFolder(
        "jobutsu/puzzles" if marks.mode == PUZZLE else "jobutsu/daily-puzzles", Solved, []
    )
    solved = entries.read(marks.subject) if marks.subject in entries.names() else None
    return solved is not None and solved.day.isoformat() >= marks.started[:10]


def kept_vows(notices: list[Reason]) -> dict[str, Kept]:
    return JsonFolder("jobutsu/vows", Kept, notices).read_all()


def keep_vow(vow: str, kept: Kept, notices: list[Reason]) -> bool:
    """Store a vow, unless it has been kept before. Tell whether it is on the disk."""
    entries = JsonFolder("jobutsu/vows", Kept, notices)
    return bool(entries.read(vow)) or entries.write(vow, kept)


def notice_vows(
    history: JobutsuHistory, marks: Marks, par: int | None, notices: list[Reason]
) -> list[vows.Vow]:
    """Store the vows that a finished game is the first to keep, and return them."""
    if marks.assisted:
        return []
    entries, last = JsonFolder("jobutsu/vows", Kept, notices), history.state
    new = [vow for vow in vows.kept(history, par) if not entries.read(vow.id)]
    for vow in new:
        entries.write(vow.id, Kept(date.today(), last.deal, last.turn))
    return new
