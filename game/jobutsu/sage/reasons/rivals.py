"""The lines that would tempt a person, in the place of the sage's own."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.jobutsu.sage.reasons.contrast import costly, kinds
from game.jobutsu.sage.search.choices import END, Choice, Situation
from game.jobutsu.sage.search.outlook import Outlook
from game.jobutsu.sage.search.piles import (
    IN,
    SHIKIYOKU,
    SHOKUYOKU,
    TOKU1,
    TOKU2,
    ZAIYOKU,
    N,
    count,
    holds,
    size,
)
from game.jobutsu.sage.search.terms import Terms
from game.jobutsu.sage.search.thinking import ranking


class Rival(NamedTuple):
    """The best line of one tempting sort."""

    choice: Choice
    outlook: Outlook
    obvious: bool  # most people would play it, so if it is as good there is no more to say


def rivals(situation: Situation, ours: Choice) -> Iterator[Rival]:
    """Yield the temptations, the strongest first."""
    ranked = ranking(situation)
    idle = not (situation.known or situation.unseen or situation.discard)  # 因 draws nothing
    for sort, obvious in _sorts(ours, situation.terms, *ranked.choices.T):
        for at in np.flatnonzero(sort & ~(idle & (ranked.choices[:, 2] != END)))[:1]:
            yield Rival(*ranked.at(int(at)), obvious)


def _sorts(ours: Choice, terms: Terms, backs: N, trashes: N, afters: N) -> Iterator[tuple[N, bool]]:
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
    dear = costly(terms)
    shed = [kind for kind in dear if count(trashed, kind)]
    # In the order that a person wants to be rid of them.
    unwanted = list(dict.fromkeys((*dear, SHIKIYOKU, ZAIYOKU, SHOKUYOKU, TOKU2)))
    heavier = alike & (_burden(trashes, unwanted) > _burden(trashed, unwanted))
    yield alike & (_burden(trashes, dear) > _burden(trashed, dear)), True
    yield heavier & (not shed), True
    for kind in shed:
        yield alike & (count(trashes, kind) < count(trashed, kind)), False
    more = alike & holds(trashes, trashed) & (size(trashes) > size(trashed))
    yield more & (count(trashes, IN) == 0) & (not trashed), True
    yield more & (count(trashes, TOKU1) > count(trashed, TOKU1)), False
    for kind in sorted(kinds(trashed), key=lambda kind: kind == SHOKUYOKU):
        if kind not in shed:
            without = alike & (count(trashes, kind) < count(trashed, kind))
            yield without, False
            yield without & holds(trashed, trashes), False
    yield more, False


def _burden(pile: N, among: Sequence[int]) -> N:
    """Rank piles by their first kind among these, then by the next."""
    return sum(count(pile, kind) * 8**place for place, kind in enumerate(reversed(among)))
