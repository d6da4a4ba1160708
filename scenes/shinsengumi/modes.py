"""The ways of playing Shinsengumi. A script is imported only when its mode is played."""

from typing import Any

from game.reason import Reason
from saves.games.marks import DAILY, GUIDED, ORDINARY
from saves.shinsengumi.policy import CEREMONY, TAKEN_OVER, ShinsengumiSession, crown, policy
from scenes.common.modes import TableMode
from scenes.common.script import Script
from scenes.common.wording import daily_table_title
from scenes.manager import Manager


def _plain(app: Manager, session: ShinsengumiSession) -> Script[Any]:
    from scenes.shinsengumi.table.script import TableScript

    return TableScript()


def _lesson(app: Manager, session: ShinsengumiSession) -> Script[Any]:
    from scenes.shinsengumi.table.lesson.guide import Lesson

    return Lesson()


def _daily(app: Manager, session: ShinsengumiSession) -> Script[Any]:
    from scenes.shinsengumi.screens.daily_script import DailyTable

    return DailyTable()


def _on_the_road(app: Manager, session: ShinsengumiSession) -> Script[Any]:
    from scenes.shinsengumi.campaign.script import OnTheRoad

    return OnTheRoad(app, session)


def _taken_over(app: Manager, session: ShinsengumiSession) -> Script[Any]:
    from scenes.shinsengumi.adviser.taken_over import TakenOver

    return TakenOver()


MODES = {
    ORDINARY: TableMode(_plain, tasks=(CEREMONY,), ended=crown),
    DAILY: TableMode(_daily, daily_table_title),
    GUIDED: TableMode(_lesson, counts=False),
    "kyoto": TableMode(_on_the_road, counts=False),  # its run keeps it
    TAKEN_OVER: TableMode(
        _taken_over,
        lambda _: Reason("shinsengumi/review.take_over.name"),
        counts=False,
        from_position=True,
    ),
}
POLICY = policy(MODES)
