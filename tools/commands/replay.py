"""`fudaya replay`: check Jobutsu-kun records and report where each stands."""

import argparse
from collections.abc import Iterator

from game.jobutsu import rules
from game.jobutsu.cards import CARDS
from game.jobutsu.record import summary
from game.jobutsu.state import State
from game.reason import Reason
from tools.commands import record_command

add_arguments = record_command.add_arguments


def run(args: argparse.Namespace) -> int:
    return record_command.answer_each(args, summary, _describe)


def _describe(state: State) -> Iterator[Reason]:
    yield Reason(
        f"cli.replay.{state.status}",
        turn=state.turn,
        higan=len(state.higan),
        beyond=len(state.beyond),
    )
    if state.status == "playing":
        yield Reason(
            "cli.replay.position",
            hand=[CARDS[card].name for card in state.hand] or "-",
            merit=state.merit,
            rights=state.rights,
            legal=rules.legal_moves(state),
        )
