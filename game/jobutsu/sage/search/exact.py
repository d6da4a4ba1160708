"""Searches that follow every draw to the end of the game: the endgame, and proofs of doom."""

from collections.abc import Iterator
from math import comb

from game.jobutsu.sage.search.choices import (
    Prospect,
    Situation,
    arrive,
    choices,
    hopeless,
    prospect,
    remaining,
)
from game.jobutsu.sage.search.hands import CARDS_MASK, Memo
from game.jobutsu.sage.search.outlook import LOST, WON, Outlook, worth
from game.jobutsu.sage.search.piles import KINDS, ONE, count, size
from game.jobutsu.sage.search.terms import Terms

MEMO_LIMIT = 2000  # hands
LARGEST_HAND = 7  # listing the lines of a larger one could spend a whole allowance many times
_memo: tuple[Terms | None, Memo] = None, {}


class OutOfPositionsError(Exception):
    """A search has used up its allowance."""


def memo(terms: Terms) -> Memo:
    """Return what hands are known to do. It saves time, and never changes an answer."""
    global _memo
    of, known = _memo
    if of is not terms or len(known) > MEMO_LIMIT:
        known = {}  # not cleared, since another thread may be using it
        _memo = terms, known
    return known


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
        self._tried: dict[Prospect, int] = {}  # with the fullest far shore that each had

    def solve(self, ahead: Prospect) -> Outlook:
        """Return the exact outlook of a prospect under best play."""
        if not remaining(ahead):
            return WON
        if ahead not in self._solved:
            self._solved[ahead] = LOST if hopeless(ahead) else self._average(ahead)
        return self._solved[ahead]

    def can_win(self, situation: Situation) -> bool:
        """Tell whether any moves at all, with any luck, win. Ask once: loops count as failures."""
        for ahead in self._prospects(situation, every=True):
            if not remaining(ahead):
                return True
            cards = ahead._replace(higan=0)
            # A poorer far shore can do nothing that a richer one could not.
            if ahead.higan > self._tried.get(cards, -1) and not hopeless(ahead):
                self._tried[cards] = ahead.higan
                drawable = draws(ahead.unseen, ahead.draws)
                if any(self.can_win(arrive(ahead, drawn)) for drawn, _ in drawable):
                    return True
        return False

    def _average(self, ahead: Prospect) -> Outlook:
        wins = turns = 0.0
        for drawn, ways in draws(ahead.unseen, ahead.draws):
            best = self._best(ahead, drawn)
            wins += ways * best.win
            turns += ways * best.win * best.turns
        if not wins:
            return LOST
        return Outlook(wins / comb(size(ahead.unseen), ahead.draws), turns / wins + 1 - ahead.cause)

    def _best(self, ahead: Prospect, drawn: int) -> Outlook:
        haste = ahead.terms.haste
        best, best_worth = LOST, 0.0
        # Where the last turn holds one card, any more need a turn between that one and this.
        soonest = 1 + ahead.terms.lone_last
        for later in self._prospects(arrive(ahead, drawn), every=False):
            if best_worth >= worth(1.0, 1 + min(size(remaining(later)), soonest), haste):
                break
            if not ahead.draws and later == ahead._replace(higan=later.higan):
                continue  # the same hand again, and a toll the poorer
            outlook = self.solve(later)
            if (value := worth(outlook.win, outlook.turns, haste)) > best_worth:
                best, best_worth = outlook, value
        return best

    def _prospects(self, situation: Situation, *, every: bool) -> Iterator[Prospect]:
        """Yield where the choices lead, those that trash most first."""
        if size(situation.hand & CARDS_MASK) > LARGEST_HAND:
            raise OutOfPositionsError
        found = choices(situation, memo(situation.terms), every)
        self._positions -= len(found) + 4  # listing costs about as much as four positions
        if self._positions < 0:
            raise OutOfPositionsError
        found.sort(key=lambda choice: -size(choice[1]))
        return (prospect(situation, *choice) for choice in found)
