"""`fudaya hint`: ask the sage or the adviser how to go on from records."""

import argparse
from collections.abc import Iterator
from typing import Any

from assets.wording.words import word
from game.jobutsu import rules, sage
from game.jobutsu.record import GAME, from_record
from game.reason import Reason
from game.rulebooks import rules_of
from tools.commands import adviser, console, record_command
from tools.commands.record_command import Answer

add_arguments = record_command.add_arguments


def run(args: argparse.Namespace) -> int:
    return record_command.answer_records(args, _answer)


def _answer(record: dict[str, Any]) -> Answer:
    if rules_of(record).game != GAME:
        return adviser.hint(record)
    view = rules.view(from_record(record).state)
    advice = sage.advise(view)
    lesson = sage.explain(view, advice)
    return Answer(_data(advice, lesson), _describe(advice, lesson))


def _data(advice: sage.Advice, lesson: Reason) -> dict[str, Any]:
    return {
        "moves": advice.moves,
        "win": round(advice.win, 6),
        "turns": round(advice.turns, 2),
        "doomed": advice.doomed,
        "why": word(lesson, console.language()),
    }


def _describe(advice: sage.Advice, lesson: Reason) -> Iterator[Reason]:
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
