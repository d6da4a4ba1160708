"""`fudaya replay`: check records of either game and report where each stands."""

import argparse
from collections.abc import Iterator
from typing import Any, NamedTuple

from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.state import State
from game.reason import Reason
from game.rulebooks import rules_of
from tools.commands import record_command

add_arguments = record_command.add_arguments


class _Position(NamedTuple):
    """A record's last state, and its game's summary of that."""

    state: Any
    summary: dict[str, Any]


def run(args: argparse.Namespace) -> int:
    return record_command.answer_records(args, _read, lambda last: last.summary, _describe)


def _read(record: dict[str, Any]) -> _Position:
    game = rules_of(record)
    state = game.from_record(record).state
    return _Position(state, game.summary(state))


def _describe(last: _Position) -> Iterator[Reason]:
    if isinstance(last.state, State):
        return _describe_jobutsu(last.state)
    return _describe_shinsengumi([seat.name for seat in last.state.seats], last.summary)


def _describe_jobutsu(state: State) -> Iterator[Reason]:
    yield Reason(
        f"common/cli.replay.{state.status}",
        turn=state.turn,
        higan=len(state.higan),
        beyond=len(state.beyond),
    )
    if state.status == "playing":
        yield Reason(
            "common/cli.replay.position",
            hand=[CARDS[card].name for card in state.hand] or "-",
            merit=state.merit,
            rights=state.rights,
            legal=rules.legal_moves(state),
        )


def _describe_shinsengumi(names: list[str], summary: dict[str, Any]) -> Iterator[Reason]:
    winner = "" if summary["winner"] is None else names[summary["winner"]]
    seats = zip(names, summary["points"], strict=True)
    points = [Reason("common/cli.replay.shinsengumi.seat", name=name, n=n) for name, n in seats]
    key = f"common/cli.replay.shinsengumi.{summary['status']}"
    yield Reason(key, turn=summary["turn"], winner=winner, points=points)
