"""`fudaya review`: have the sage or the adviser judge every decision of some records."""

import argparse
from collections.abc import Iterator
from typing import Any

from assets.wording.words import word
from game.jobutsu import sage
from game.jobutsu.record import GAME, from_record
from game.jobutsu.sage.hindsight.findings import Review, ReviewedDecision
from game.reason import Reason
from game.rulebooks import rules_of
from scenes.jobutsu.labels import cost_words
from tools.commands import adviser, console, record_command
from tools.commands.record_command import Answer

add_arguments = record_command.add_arguments


def run(args: argparse.Namespace) -> int:
    return record_command.answer_records(args, _answer)


def _answer(record: dict[str, Any]) -> Answer:
    if rules_of(record).game != GAME:
        return adviser.review(record)
    review = sage.review(from_record(record))
    decisions = [_decision(decision) for decision in review.decisions]
    return Answer({"game": GAME, "decisions": decisions}, _describe(review))


def _decision(decision: ReviewedDecision) -> dict[str, Any]:
    return {
        "turn": decision.turn,
        "played": decision.played,
        "advised": decision.advised,
        "win": round(decision.win, 6),
        "cost": round(decision.win_lost, 6),
        "luck": round(decision.win_luck, 6) + 0.0,  # never -0.0
        "turns_lost": round(decision.turns_lost, 2) + 0.0,
        "why": word(decision.why, console.language()) if decision.mistaken else None,
    }


def _describe(review: Review) -> Iterator[Reason]:
    mistakes = [decision for decision in review.decisions if decision.mistaken]
    yield Reason("jobutsu/review.command.count", n=len(mistakes), decisions=len(review.decisions))
    for mistake in mistakes:
        yield Reason(
            "jobutsu/review.command.mistake",
            turn=mistake.turn,
            cost=cost_words(mistake),
            played=mistake.played,
            advised=mistake.advised,
            why=mistake.why,
        )
