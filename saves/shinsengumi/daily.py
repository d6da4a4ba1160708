"""The one try at each daily table.

A day's game always has the same id, so that two windows or two computers share one game. Sitting
down leaves a mark that outlives it. Should two games of a day end all the same, the first counts.
"""

from datetime import date

import msgspec

from game.progress import Progress
from game.reason import Reason
from game.shinsengumi.record import GAME
from saves import streaks
from saves.disk import store
from saves.disk.documents import encode
from saves.disk.json_folder import JsonFolder
from saves.games import endings, in_progress
from saves.games.game_folders import playing_folder
from saves.games.marks import DAILY, Marks
from saves.past_games import queries, summaries
from saves.shinsengumi.policy import ShinsengumiPolicy
from saves.streaks import Days


class _Try(msgspec.Struct):
    """That the player has sat down at a day's table."""

    started: str


def marks_of(day: date) -> Marks:
    return Marks(
        f"{day.isoformat().replace('-', '')}-000000-00000000", mode=DAILY, subject=str(day)
    )


def use_try(marks: Marks, notices: list[Reason]) -> None:
    """Call it before a daily game is shown, and after it is stored."""
    for day in streaks.dates([marks.subject]):
        if not has_tried(day, notices):
            _tries(notices).write(str(day), _Try(marks.started))


def has_tried(day: date, notices: list[Reason]) -> bool:
    """A damaged mark is reported, and counts all the same."""
    tries = _tries(notices)
    return bool(tries.read(str(day))) or tries.has_had(str(day))


def days(
    policy: ShinsengumiPolicy, notices: list[Reason], progress: Progress | None = None
) -> Days:
    """Playing a table to its end on the day keeps the streak, whoever wins. Use a worker."""
    waiting = in_progress.listed(policy, notices, lambda record: Marks.of(record).mode == DAILY)
    tried = streaks.dates(_tries(notices).traces())
    # A game that ended just before a kill is not listed. Continuing it stores its result.
    files = {path.stem for path in store.listed(playing_folder(GAME), ".json")}
    begun = streaks.dates(game.marks.subject for game in waiting)
    begun |= {day for day in tried if marks_of(day).id in files}
    unstored = [summaries.parse(encode(record)) for record in endings.unstored(GAME)]
    games = streaks.by_day([*queries.dailies(GAME, progress), *unstored])
    results = {day: entries[0] for day, entries in games.items()}
    kept = {day for day, one in results.items() if one.winner and streaks.ended_on(day, one)}
    begun -= results.keys()
    return Days(results, kept, begun, (tried | set(results)) - begun)


def _tries(notices: list[Reason]) -> JsonFolder[_Try]:
    return JsonFolder(f"{GAME}/daily-tables", _Try, notices)
