"""How Gyōsatsu Shinsengumi is played and stored: only a misclick can be taken back."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

from game.reason import Reason
from game.shinsengumi.adapter import RULES
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.events import Event
from game.shinsengumi.rules.state import View
from saves.games.policy import Mode, Policy
from saves.games.session import Session
from saves.shinsengumi.company import CompanyFile, Played

CEREMONY = "ceremony"  # the task that an ending leaves: the crowning, and then the poems
TAKEN_OVER = "taken_over"  # the mode of a copy that is played on from a replay


def facts(history: ShinsengumiHistory) -> dict[str, Any]:
    state = history.state
    return {
        "winner": state.winner,
        "points": [society.points for society in state.societies],
        "seats": [{"name": s.name, "crest": s.crest, "level": s.level} for s in state.seats],
    }


def played(history: ShinsengumiHistory) -> Played:
    """Return a finished game as tonight's scoreboard has it."""
    state = history.state
    assert state.winner is not None
    key = f"{history.setup.deal}-{crc32(ascii(history.played).encode()):08x}"
    seats = zip(state.seats, state.societies, strict=True)
    points = {seat.name: society.points for seat, society in seats}
    return Played(key, state.seats[state.winner].name, points)


def crown(history: ShinsengumiHistory, notices: list[Reason]) -> None:
    if history.state.winner is not None:
        CompanyFile(notices).score(played(history))


ShinsengumiPolicy = Policy[ShinsengumiHistory, View, Event]
ShinsengumiSession = Session[ShinsengumiHistory, View, Event]


def policy(modes: Mapping[str, Mode]) -> ShinsengumiPolicy:
    earliest = ShinsengumiHistory.earliest_cursor
    return Policy(RULES, modes, earliest=earliest, redoes=False, facts=facts)
