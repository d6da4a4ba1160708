"""The ways of playing Jōbutsu-kun. A script is imported only when its mode is played."""

from functools import partial
from typing import Any

from game.reason import Reason
from saves.games.marks import DAILY, GUIDED, ORDINARY, Marks
from saves.jobutsu.policy import DAILY_PUZZLE, PAR, PRACTICE, PUZZLE, JobutsuSession, policy
from scenes.common.modes import TableMode
from scenes.common.script import Script
from scenes.common.wording import daily_title
from scenes.manager import Manager


def _hints(app: Manager, session: JobutsuSession) -> Script[Any]:
    from scenes.jobutsu.sage.hints import Hints

    return Hints()


def _lesson(app: Manager, session: JobutsuSession) -> Script[Any]:
    from scenes.jobutsu.sage.lesson import Lesson

    return Lesson()


def _puzzle(app: Manager, session: JobutsuSession) -> Script[Any]:
    from scenes.jobutsu.pilgrimage.on_map import RealmPuzzle

    return RealmPuzzle(app, session)


def _daily_puzzle(app: Manager, session: JobutsuSession) -> Script[Any]:
    from scenes.jobutsu.pilgrimage.daily import DailyPuzzle

    return DailyPuzzle(app, session)


def _practice(app: Manager, session: JobutsuSession) -> Script[Any]:
    from scenes.jobutsu.pilgrimage.practice import Practice

    return Practice(app, session)


def _life(app: Manager, session: JobutsuSession) -> Script[Any]:
    from scenes.jobutsu.rebirth.script import InALife

    return InALife(app, session)


def _lesson_title(subject: str) -> Reason:
    return Reason("jobutsu/lesson.name")


def _daily_puzzle_title(day: str) -> Reason:
    return Reason("pilgrimage/play.daily.title", date=day[:10])


def _puzzle_title(id: str) -> Reason:
    from assets.wording.puzzle_text import puzzle_title

    return puzzle_title(id)


def _is_solved(marks: Marks) -> bool:
    from saves.jobutsu.pilgrimage import is_solved_since

    return is_solved_since(marks)


def _is_answered(marks: Marks) -> bool:
    from saves.jobutsu.practice import is_answered

    return is_answered(marks.subject)


_Challenge = partial(TableMode, counts=False, from_position=True)
MODES = {
    ORDINARY: TableMode(_hints, tasks=(PAR,)),
    DAILY: TableMode(_hints, daily_title, tasks=(PAR,)),
    GUIDED: TableMode(_lesson, _lesson_title, counts=False, tasks=(PAR,)),
    "rebirth": TableMode(_life, counts=False),  # its run keeps it
    PUZZLE: _Challenge(_puzzle, _puzzle_title, is_done=_is_solved),
    DAILY_PUZZLE: _Challenge(_daily_puzzle, _daily_puzzle_title, is_done=_is_solved),
    PRACTICE: _Challenge(
        _practice, lambda _: Reason("pilgrimage/map.practice.name"), is_done=_is_answered
    ),
}
POLICY = policy(MODES)
