"""`fudaya hint`: ask the sage how to go on from Jobutsu-kun records."""

import argparse
from collections.abc import Iterator
from typing import Any

from assets.wording.words import word
from game.jobutsu import rules, sage
from game.jobutsu.record import from_record
from game.jobutsu.state import State
from game.reason import Reason
from tools.commands import console, record_command

add_arguments = record_command.add_arguments


def run(args: argparse.Namespace) -> int:
    return record_command.answer_records(args, _last_position, _answer, _describe)


def _last_position(record: dict[str, Any]) -> State:
    return from_record(record).state


def _answer(state: State) -> dict[str, Any]:
    view = rules.view(state)
    advice = sage.advise(view)
    return {
        "moves": advice.moves,
        "win": round(advice.win, 6),
        "turns": round(advice.turns, 2),
        "doomed": advice.doomed,
        "why": word(sage.explain(view, advice), console.language()),
    }


def _describe(state: State) -> Iterator[Reason]:
    view = rules.view(state)
    advice = sage.advise(view)
    lesson = sage.explain(view, advice)
    if not advice.moves:
        yield lesson
        return
    yield Reason("jobutsu/sage.hint.line", moves=advice.moves)
    if advice.doomed:
        yield Reason("jobutsu/sage.hint.doomed", why=lesson)
    else:
        yield Reason("jobutsu/sage.hint.lesson", lesson=lesson)
        yield Reason(
            "jobutsu/sage.hint.outlook", win=f"{advice.win:.1%}", turns=f"{advice.turns:.1f}"
        )
