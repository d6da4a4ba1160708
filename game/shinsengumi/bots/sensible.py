"""The ratings behind `easy`, `normal` and `hard`."""

from game.shinsengumi.bots import answers, last_stand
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


def rated(view: View, *, stubborn: bool = True) -> list[Rated]:
    """Return the moves worth a thought, each with its value in plain troops.

    A `stubborn` player has only one answer to an operation that would end the game, and
    looks out for one on the next turn.
    """
    if view.question and view.question.kind == "by_hand":
        return [(0, "done")]  # free text is blank to a computer
    judge = Judge(view, wary=stubborn)
    if switch := answers.handicap(judge):
        return [(0, switch)]
    if stubborn and last_stand.is_due(view) and (stand := last_stand.answer(judge)):
        return [(0, stand)]
    return list(_RATERS.get(judge.question.kind, answers.rate_pick)(judge))
