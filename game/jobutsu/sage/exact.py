"""Searches that follow every draw to the end of the game: the endgame, and proofs of doom."""

from collections.abc import Iterator
from math import comb

from game.jobutsu.sage.choices import (
    Choice,
    Prospect,
    Spot,
    arrive,
    choices,
    hopeless,
    prospect,
    remaining,
)
from game.jobutsu.sage.hands import Memo
from game.jobutsu.sage.outlook import HASTE, LOST, WON, Outlook, worth
from game.jobutsu.sage.piles import KINDS, ONE, count, size

MEMO_LIMIT = 40_000  # hands
_memo: Memo = {}


class OutOfPositionsError(Exception):
    """A search has used up its allowance."""


def listed(spot: Spot, *, every: bool = False) -> list[Choice]:
    """List a spot's choices, remembering what hands can do from one call to the next."""
    global _memo
    if len(_memo) > MEMO_LIMIT:
        _memo = {}  # not cleared, since another thread may be using it
    return choices(spot, _memo, every)


def draws(pile: int, cards: int, kind: int = 0) -> Iterator[tuple[int, int]]:
    """Yield each distinct draw from `pile`, and the number of ways to get it."""
    if not cards:
        yield 0, 1
    elif kind < KINDS and size(pile >> 4 * kind) >= cards:
        copies = count(pile, kind)
        for taken in range(min(copies, cards), -1, -1):
            for rest, ways in draws(pile, cards - taken, kind + 1):
                yield taken * ONE[kind] + rest, comb(copies, taken) * ways


class Search:
    """One search. It raises `OutOfPositionsError` on passing its allowance of positions."""

    def __init__(self, positions: int) -> None:
        self._positions = positions
        self._solved: dict[Prospect, Outlook] = {}
        self._tried: set[Prospect] = set()

    def solve(self, ahead: Prospect) -> Outlook:
        """Return the exact outlook of a prospect under best play."""
        if not remaining(ahead):
            return WON
        if ahead not in self._solved:
            self._solved[ahead] = LOST if hopeless(ahead) else self._average(ahead)
        return self._solved[ahead]

    def can_win(self, spot: Spot) -> bool:
        """Tell whether any moves at all, with any luck, win. Ask once: loops count as failures."""
        for ahead in self._prospects(spot, every=True):
            if not remaining(ahead):
                return True
            if ahead not in self._tried and not hopeless(ahead):
                self._tried.add(ahead)
                drawable = draws(ahead.unseen, ahead.draws)
                if any(self.can_win(arrive(ahead, drawn)) for drawn, _ in drawable):
                    return True
        return False

    def _average(self, ahead: Prospect) -> Outlook:
        haste = HASTE[ahead.toll]
        wins = turns = 0.0
        for drawn, ways in draws(ahead.unseen, ahead.draws):
            outlooks = map(self.solve, self._prospects(arrive(ahead, drawn), every=False))
            best = max(outlooks, key=lambda outlook: worth(outlook.win, outlook.turns, haste))
            wins += ways * best.win
            turns += ways * best.win * best.turns
        if not wins:
            return LOST
        return Outlook(wins / comb(size(ahead.unseen), ahead.draws), turns / wins + 1 - ahead.cause)

    def _prospects(self, spot: Spot, *, every: bool) -> Iterator[Prospect]:
        """Yield where the choices lead, those that trash most first."""
        found = listed(spot, every=every)
        self._positions -= len(found) + 4  # listing costs about as much as four positions
        if self._positions < 0:
            raise OutOfPositionsError
        found.sort(key=lambda choice: -size(choice[1]))
        return (prospect(spot, *choice) for choice in found)
