"""A trash that lacks only a right is told where to get one."""

from dataclasses import replace

from game.jobutsu.legal import parse
from game.jobutsu.state import View
from game.jobutsu.table_help import ways_to
from game.reason import Reason


def ways_or_remedy(view: View, move: str, *, in_puzzle: bool) -> list[list[str]] | Reason:
    """Like `ways_to`. The card is not used unasked, since it could be trashed or put back."""
    ways = ways_to(view, move, in_puzzle=in_puzzle)
    if not isinstance(ways, Reason) or ways.key != "jobutsu/game.refused.no_right":
        return ways
    if isinstance(ways_to(replace(view, rights=1), move), Reason):
        return ways
    others = list(view.hand)
    others.remove(parse(move)[1])
    if "kizuki" in others:
        return Reason("jobutsu/table.right_from.awareness")
    if "en" in others and "kizuki" in view.hand + view.used:
        return Reason("jobutsu/table.right_from.bond")
    return ways
