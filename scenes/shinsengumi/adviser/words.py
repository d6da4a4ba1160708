"""The review's findings in words."""

from collections.abc import Collection

from assets.wording.shinsengumi_moves import move_words
from game.reason import Reason
from game.shinsengumi.adviser.course import TurningPoint
from game.shinsengumi.adviser.review import ReviewedDecision
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from scenes.shinsengumi.wording import titled


def turning_words(point: TurningPoint, kings: Collection[str]) -> Reason:
    deed = "scored_plot" if point.deed == "scored" and point.card else point.deed
    how = Reason(
        f"shinsengumi/story.turning.deed.{deed}",
        turn=point.turn,
        name=titled(point.actor, kings),
        target=titled(point.target, kings),
        card=point.card.name if point.card else "",
        n=point.gained,
    )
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
        "shinsengumi/review.sheet.mistake", turn=mistake.turn, name=name, cost=cost(mistake)
    )


def cost(mistake: ReviewedDecision) -> Reason:
    """The graph's chances are rougher estimates, so no second figure is set beside them."""
    return Reason("shinsengumi/review.sheet.cost", n=round(100 * mistake.cost))


def both_moves(history: ShinsengumiHistory, mistake: ReviewedDecision) -> tuple[Reason, Reason]:
    view = engine.view(history.states[mistake.cursor], mistake.seat)
    return (
        Reason("shinsengumi/review.sheet.played", move=move_words(view, mistake.played)),
        Reason("shinsengumi/review.sheet.advised", move=move_words(view, mistake.advised)),
    )


def _per_cent(chance: float) -> int:
    """A game that is still going is never certain."""
    return min(99, max(1, round(100 * chance)))
