"""The ratings behind `easy`, `normal` and `hard`."""

from game.shinsengumi.bots import answers
from game.shinsengumi.bots.actions import Rated, rate_actions
from game.shinsengumi.bots.judgement import Judge
from game.shinsengumi.rules.state import View

_RATERS = {
    "action": rate_actions,
    "send": rate_actions,
    "block": answers.rate_block,
    "opening": answers.rate_opening,
    "trick": answers.rate_trick,
    "fine": answers.rate_fine,
    "retreat": answers.rate_retreat,
    "target": answers.rate_target,
}


def rated(view: View) -> list[Rated]:
    """Return the moves worth a thought, each with its value in plain troops."""
    if view.question and view.question.kind == "by_hand":
        return [(0, "done")]  # free text is blank to a computer
    judge = Judge(view)
    if switch := answers.handicap(judge):
        return [(0, switch)]
    return list(_RATERS.get(judge.question.kind, answers.rate_pick)(judge))
