"""How `fudaya hint` and `fudaya review` answer a record of Shinsengumi."""

from typing import Any

from assets.wording.shinsengumi_moves import move_words
from assets.wording.words import word
from game.reason import Reason
from game.shinsengumi.adviser import review as hindsight
from game.shinsengumi.adviser.advice import advise
from game.shinsengumi.record import GAME, from_record
from game.shinsengumi.rules import engine
from scenes.shinsengumi.adviser import words
from tools.commands import console
from tools.commands.record_command import Answer


def hint(record: dict[str, Any]) -> Answer:
    history = from_record(record)
    if (seat := engine.decider(history.state)) is None:
        over = Reason("shinsengumi/review.command.over")
        return Answer({"seat": None, "moves": [], "win": None, "why": _said(over)}, [over])
    view = engine.view(history.state, seat)
    move, win, why = advise(view, history.setup.deal)
    name, plan = view.seats[seat].name, move_words(view, move)
    return Answer(
        {"seat": seat, "moves": [move], "win": round(win, 6), "why": _said(why)},
        [
            Reason("shinsengumi/review.command.hint", name=name, words=plan, move=move),
            why,
            Reason("shinsengumi/review.command.chance", win=f"{win:.0%}"),
        ],
    )


def review(record: dict[str, Any]) -> Answer:
    history = from_record(record)
    decisions = hindsight.review(history)
    mistakes = hindsight.mistakes(decisions)
    lines = [Reason("shinsengumi/review.command.count", n=len(mistakes), decisions=len(decisions))]
    for mistake in mistakes:
        played, advised = words.weighed_moves(history, mistake)
        lines.append(
            Reason(
                "shinsengumi/review.command.mistake",
                heading=words.heading(history, mistake),
                played=played,
                advised=advised,
                why=mistake.why,
            )
        )
    return Answer({"game": GAME, "decisions": [_decision(one) for one in decisions]}, lines)


def _decision(decision: hindsight.ReviewedDecision) -> dict[str, Any]:
    return {
        "turn": decision.turn,
        "seat": decision.seat,
        "played": [decision.played],
        "advised": [decision.advised],
        "win": round(decision.win, 6),
        "cost": round(decision.cost, 6),
        "luck": round(decision.luck, 6) + 0.0,  # never -0.0
        "why": _said(decision.why) if decision.why else None,
    }


def _said(reason: Reason) -> str:
    return word(reason, console.language())
