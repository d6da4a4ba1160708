"""`fudaya replay`: check records of either game and report where each stands."""

import argparse
from collections.abc import Iterator
from typing import Any

from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.state import State
from game.reason import Reason
from game.rulebooks import rules_of
from tools.commands import record_command
from tools.commands.record_command import Answer

add_arguments = record_command.add_arguments


def run(args: argparse.Namespace) -> int:
    return record_command.answer_records(args, _answer)


def _answer(record: dict[str, Any]) -> Answer:
    game = rules_of(record)
    state = game.from_record(record).state
    summary = game.summary(state)
    if isinstance(state, State):
        return Answer(summary, _describe_jobutsu(state))
    return Answer(summary, _describe_shinsengumi([seat.name for seat in state.seats], summary))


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
