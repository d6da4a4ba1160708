"""How Gyōsatsu Shinsengumi is played and stored: only a misclick can be taken back."""

from typing import Any

from game.reason import Reason
from game.shinsengumi import record
from game.shinsengumi.adapter import RULES
from game.shinsengumi.events import Event
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.state import State, View
from saves.company import CompanyFile
from saves.games import Format
from saves.policy import Policy
from saves.session import Session

CEREMONY = "ceremony"  # the task that an ending leaves: the crowning, and then the poems


def _result(state: State) -> tuple[str, int]:
    return RULES.status(state), RULES.turn(state)


def _facts(history: ShinsengumiHistory) -> dict[str, Any]:
    state = history.state
    return {
        "winner": state.winner,
        "points": [society.points for society in state.societies],
        "seats": [{"name": s.name, "crest": s.crest, "level": s.level} for s in state.seats],
    }


def _crown(history: ShinsengumiHistory, notices: list[Reason]) -> None:
    if (winner := history.state.winner) is not None:
        CompanyFile(notices).crown(history.state.seats[winner].name)


ShinsengumiSession = Session[ShinsengumiHistory, View, Event]
POLICY = Policy(
    RULES,
    tasks=(CEREMONY,),
    earliest=ShinsengumiHistory.earliest_cursor,
    redoes=False,
    facts=_facts,
    ended=_crown,
)
FORMAT = Format(record.GAME, record.from_record, record.to_record, _result)
