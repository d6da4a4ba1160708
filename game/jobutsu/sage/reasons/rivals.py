"""The lines that would tempt a person, in the place of the sage's own."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from game.jobutsu.sage.reasons.contrast import COSTLY, kinds
from game.jobutsu.sage.search.choices import END, Choice, Situation
from game.jobutsu.sage.search.outlook import Outlook
from game.jobutsu.sage.search.piles import IN, SHOKUYOKU, TOKU1, TOKU2, N, count, holds, size
from game.jobutsu.sage.search.thinking import ranking

_BURDENS = (*COSTLY, SHOKUYOKU, TOKU2)  # in the order that a person wants to be rid of them


class Rival(NamedTuple):
    """The best line of one tempting sort."""

    choice: Choice
    outlook: Outlook
    obvious: bool  # most people would play it, so if it is as good there is no more to say


def rivals(situation: Situation, ours: Choice) -> Iterator[Rival]:
    """Yield the temptations, the strongest first."""
    ranked = ranking(situation)
    idle = not (situation.known or situation.unseen or situation.discard)  # 因 draws nothing
    for sort, obvious in _sorts(ours, *ranked.choices.T):
        for at in np.flatnonzero(sort & ~(idle & (ranked.choices[:, 2] != END)))[:1]:
            yield Rival(*ranked.at(int(at)), obvious)


def _sorts(ours: Choice, backs: N, trashes: N, afters: N) -> Iterator[tuple[N, bool]]:
    """People draw when they can, put nothing back, trash what is costly, and hoard what is good."""
    back, trashed, after = ours
    ends, keeps = afters == END, backs == 0
    if after != END:
        yield ~ends & keeps & bool(back), True
        yield ~ends & (backs == back) & (trashes != trashed) & bool(trashed), False
        yield ends & keeps, True
        return
    yield ~ends & keeps, True
    yield ends & keeps & bool(back), False
    alike = ends & (backs == back)
    costly = [kind for kind in COSTLY if count(trashed, kind)]
    heavier = alike & (_burden(trashes, _BURDENS) > _burden(trashed, _BURDENS))
    yield alike & (_burden(trashes, COSTLY) > _burden(trashed, COSTLY)), True
    yield heavier & (not costly), True
    for kind in costly:
        yield alike & (count(trashes, kind) < count(trashed, kind)), False
    more = alike & holds(trashes, trashed) & (size(trashes) > size(trashed))
    yield more & (count(trashes, IN) == 0) & (not trashed), True
    yield more & (count(trashes, TOKU1) > count(trashed, TOKU1)), False
    for kind in sorted(kinds(trashed), key=lambda kind: kind == SHOKUYOKU):
        if kind not in costly:
            without = alike & (count(trashes, kind) < count(trashed, kind))
            yield without, False
            yield without & holds(trashed, trashes), False
    yield more, False


def _burden(pile: N, among: tuple[int, ...]) -> N:
    """Rank piles by their first kind among these, then by the next."""
    return sum(count(pile, kind) * 8**place for place, kind in enumerate(reversed(among)))
