"""Gyōsatsu Shinsengumi's rules in the shape of `game.protocol.Rules`."""

from typing import Any

from game.protocol import Rules, Status
from game.shinsengumi import record
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.events import Event
from game.shinsengumi.rules.setup import Setup
from game.shinsengumi.rules.state import State, View


class _Shinsengumi:
    """Somebody always wins, so the status is never `lost`."""

    game = record.GAME
    apply = staticmethod(engine.apply)
    legal_moves = staticmethod(legal.legal_moves)
    refusal = staticmethod(legal.refusal)
    decider = staticmethod(engine.decider)
    view = staticmethod(engine.view)
    to_record = staticmethod(record.to_record)
    from_record = staticmethod(record.from_record)

    def start(self, setup: Setup) -> ShinsengumiHistory:
        return ShinsengumiHistory(setup)

    def status(self, state: State) -> Status:
        return "playing" if state.winner is None else "won"

    def turn(self, state: State) -> int:
        return state.turn_number

    def summary(self, state: State) -> dict[str, Any]:
        return {
            "status": self.status(state),
            "turn": state.turn_number,
            "winner": state.winner,
            "points": [society.points for society in state.societies],
        }


RULES: Rules[Setup, ShinsengumiHistory, State, View, Event] = _Shinsengumi()
