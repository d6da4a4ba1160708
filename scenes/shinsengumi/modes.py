"""The ways of playing Shinsengumi. A script is imported only when its mode is played."""

from typing import Any

from saves.games.marks import DAILY, GUIDED, ORDINARY
from saves.shinsengumi.policy import CEREMONY, ShinsengumiSession, crown, policy
from scenes.common.modes import TableMode
from scenes.common.script import Script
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


MODES = {
    ORDINARY: TableMode(_plain, tasks=(CEREMONY,), ended=crown),
    DAILY: TableMode(_daily),
    GUIDED: TableMode(_lesson, counts=False),
    "kyoto": TableMode(_on_the_road, counts=False),  # its run keeps it
}
POLICY = policy(MODES)
