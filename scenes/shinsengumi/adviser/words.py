"""The review's findings in words."""

from collections.abc import Collection

from assets.wording.shinsengumi_moves import move_words
from game.reason import Reason
from game.shinsengumi.adviser.course import TurningPoint
from game.shinsengumi.adviser.reasons.reasons import blames_the_plot
from game.shinsengumi.adviser.review import ReviewedDecision
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal
from scenes.shinsengumi.wording import titled

# The least cost of each, the worst first.
GRADES = {"blunder": 0.3, "mistake": 0.18, "slip": 0.0}


def turning_words(point: TurningPoint, kings: Collection[str]) -> Reason:
    how = Reason(
        f"shinsengumi/story.turning.deed.{point.deed}",
        turn=point.turn,
        name=titled(point.actor, kings),
        target=titled(point.target, kings),
        card=point.card.name if point.card else "",
        n=point.gained,
    )
    if point.gained and point.deed != "scored":
        name = titled(point.name, kings)
        how = Reason("shinsengumi/story.turning.gain", how=how, name=name, n=point.gained)
    if point.pot:
        how = Reason("shinsengumi/story.turning.pot", how=how, n=point.pot)
    return Reason(
        f"shinsengumi/story.turning.{point.kind}",
        how=how,
        name=titled(point.name, kings),
        before=_per_cent(point.before),
        after=_per_cent(point.after),
    )


def heading(history: ShinsengumiHistory, mistake: ReviewedDecision) -> Reason:
    name = history.states[mistake.cursor].seats[mistake.seat].name
    return Reason(
        "shinsengumi/review.sheet.mistake", turn=mistake.turn, name=name, grade=grade(mistake)
    )


def grade(mistake: ReviewedDecision) -> Reason:
    """The graph's chances are estimated in another way, so beside them a cost is only a word."""
    name = next(name for name, least in GRADES.items() if mistake.cost >= least)
    return Reason(f"shinsengumi/review.grade.{name}")


def both_moves(history: ShinsengumiHistory, mistake: ReviewedDecision) -> tuple[Reason, Reason]:
    played, advised = _moves(history, mistake)
    return (
        Reason("shinsengumi/review.sheet.played", move=played),
        Reason("shinsengumi/review.sheet.advised", move=advised),
    )


def weighed_moves(history: ShinsengumiHistory, mistake: ReviewedDecision) -> tuple[Reason, Reason]:
    """Return both moves with their chances, for the command line, where there is no graph."""
    played, advised = _moves(history, mistake)
    worse, better = _per_cent(mistake.win - mistake.cost), _per_cent(mistake.win)
    return (
        Reason("shinsengumi/review.weighed.played", move=played, n=worse),
        Reason("shinsengumi/review.weighed.advised", move=advised, n=better),
    )


def _moves(history: ShinsengumiHistory, mistake: ReviewedDecision) -> tuple[Reason, Reason]:
    view = engine.view(history.states[mistake.cursor], mistake.seat)
    played = move_words(view, mistake.played)
    if blames_the_plot(view, mistake.played, mistake.advised):
        plot = next(one for one in view.secrets if one.id == legal.parse(mistake.played)[1][0])
        played = Reason("shinsengumi/review.sheet.launched", card=plot.card.name)
    return played, move_words(view, mistake.advised)


def _per_cent(chance: float) -> int:
    """A game that is still going is never certain."""
    return min(99, max(1, round(100 * chance)))
