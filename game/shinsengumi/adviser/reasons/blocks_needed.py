"""The fewest troops with which a seat stops an operation, out of every block that it has."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from itertools import product
from math import prod
from typing import NamedTuple

from game.shinsengumi.analysis.forecast import Forecast, forecast
from game.shinsengumi.analysis.muster import likeness
from game.shinsengumi.rules.state import View

_MOST_BLOCKS = 400  # beyond this nothing is claimed, since a claim is about all of them


class Needed(NamedTuple):
    """`n` is None if no block wins."""

    n: int | None
    seat: int
    ends: list[Forecast]  # of all the blocks that were tried, the smallest first


def needed(
    view: View, move: str | None, seats: Sequence[int], arms: Sequence[int | None] = (None,)
) -> Needed | None:
    """Try each of `seats` alone against `move`, or against the operation on the table.

    A block must win whichever of `arms`, which are the viewer's treasures, is played.
    """
    stacks = {seat: _stacks(view, seat) for seat in seats}
    if sum(prod(len(stack) + 1 for stack in own) for own in stacks.values()) > _MOST_BLOCKS:
        return None
    blocks = [
        (seat, [troop for stack, n in zip(own, counts, strict=True) for troop in stack[:n]])
        for seat, own in stacks.items()
        for counts in product(*(range(len(stack) + 1) for stack in own))
        if any(counts)
    ]
    ends = []
    for seat, troops in sorted(blocks, key=lambda block: len(block[1])):
        for arm in arms:
            end = forecast(view, move, treasure=arm, pledges={seat: troops})
            assert end
            ends.append(end)
            if not end.winner:
                break
        else:
            return Needed(len(troops), seat, ends)
    return Needed(None, seats[0], ends)


def _stacks(view: View, seat: int) -> list[list[int]]:
    stacks: dict[Hashable, list[int]] = defaultdict(list)
    for troop in view.societies[seat].field:
        stacks[likeness(view, troop)].append(troop.id)
    return list(stacks.values())
