"""What the last turns of a game need, which the table warns of and the sage proves."""

from collections.abc import Iterable

from game.reason import Reason

_USUAL_CHANGE = 2


def change_needed(costs: Iterable[int], *, usual: bool) -> int:
    """Return how many 徳1 a plain ending needs, with cards of these costs left.

    A used card stays, so the turn that trashes the last card with a cost uses only free ones, and
    徳1 alone pay for its first such trash. The `usual` ending is taught as a rule of thumb.
    """
    least = min(filter(None, costs), default=0)
    return min(least, _USUAL_CHANGE) if usual else least


def opener(merit: int) -> Reason:
    """Word the cost of a card that can begin the last turn, which has at most this `merit`."""
    return Reason("jobutsu/game.opener.up_to" if merit else "jobutsu/game.opener.free", n=merit)
