"""Jōbutsu-kun's rules in the shape of `game.protocol.Rules`."""

from typing import NamedTuple

from game.jobutsu import legal, record, rules
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import Event, State, View
from game.jobutsu.variant import ORDINARY, Variant
from game.protocol import Rules, Status


class Deal(NamedTuple):
    """All that sets a game up."""

    number: int = 1
    variant: Variant = ORDINARY


class _Jobutsu:
    """The one player is seat 0, and knows no more than an onlooker."""

    game = record.GAME
    apply = staticmethod(rules.apply)
    legal_moves = staticmethod(legal.legal_moves)
    refusal = staticmethod(legal.refusal)
    decider = staticmethod(rules.decider)
    summary = staticmethod(record.summary)
    to_record = staticmethod(record.to_record)
    from_record = staticmethod(record.from_record)

    def start(self, deal: Deal) -> JobutsuHistory:
        return JobutsuHistory(deal.number, deal.variant)

    def view(self, state: State, seat: int | None) -> View:
        return rules.view(state)

    def status(self, state: State) -> Status:
        return state.status

    def turn(self, state: State) -> int:
        return state.turn


RULES: Rules[Deal, JobutsuHistory, State, View, Event] = _Jobutsu()
