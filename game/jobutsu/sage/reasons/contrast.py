"""Two lines from one position, side by side, and words for how they differ."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from game.jobutsu.cards import CARDS
from game.jobutsu.sage.search.choices import END, Choice, Prospect, Situation, prospect, remaining
from game.jobutsu.sage.search.piles import (
    AKIRAME,
    EN,
    IDS,
    IN,
    KINDS,
    KIZUKI,
    ONE,
    SHIKIYOKU,
    SHOKUYOKU,
    TOKU1,
    TOKU2,
    TOKU3,
    YURUSHI,
    ZAIYOKU,
    count,
    size,
    unpack,
)
from game.jobutsu.sage.search.terms import Terms
from game.reason import Reason, Text

BY_COST = sorted(range(KINDS), key=lambda kind: -CARDS[IDS[kind]].cost)  # the author's
ACTIONS = (IN, AKIRAME, KIZUKI, EN)  # by how much each is missed
_COSTLY = 5
NAMES: tuple[Text, ...] = tuple(card.name for card in CARDS.values())


class Cards(Reason):
    """Cards in a sentence, such as "Greed and Merit 1 ×2". `ids` has one item for each copy."""

    __slots__ = ("ids",)

    def __init__(
        self, pile: int | Sequence[str], *, besides: int = 0, other: str = "another"
    ) -> None:
        """A pile is listed by cost, and ids as they come. `other` marks a kind in `besides`."""
        by_cost = [IDS[kind] for kind in BY_COST]
        self.ids = tuple(sorted(unpack(pile), key=by_cost.index) if isinstance(pile, int) else pile)
        runs = ((card, len(list(copies))) for card, copies in groupby(self.ids))
        items = [
            Reason(f"jobutsu/sage.cards.{other}", card=CARDS[card].name, n=n)
            if card in unpack(besides)
            else Reason(
                f"jobutsu/sage.cards.{'copies' if n > 1 else 'one'}", card=CARDS[card].name, n=n
            )
            for card, n in runs
        ]
        if len(items) > 1:
            key = "jobutsu/sage.cards.two" if len(items) == 2 else "jobutsu/sage.cards.many"
            super().__init__(key, first=items[:-1], last=items[-1])
        else:
            super().__init__("jobutsu/sage.cards.one", card=items)


def beyond(pile: int, other: int) -> int:
    """Return the cards of `pile` that `other` does not match."""
    return sum(max(0, count(pile, k) - count(other, k)) * ONE[k] for k in range(KINDS))


def kinds(pile: int) -> list[int]:
    """List the kinds in a pile, the author's costliest first."""
    return [kind for kind in BY_COST if count(pile, kind)]


def dearest(pile: int, terms: Terms) -> int:
    return max(kinds(pile), key=terms.cost.__getitem__)


def costly(terms: Terms) -> list[int]:
    """List the merit cards and desires that are hard to pay for, the costliest first."""
    plain = sorted((SHIKIYOKU, TOKU3, ZAIYOKU, TOKU2, SHOKUYOKU), key=lambda k: -terms.cost[k])
    return [kind for kind in plain if terms.cost[kind] >= _COSTLY]


def priced(kind: int, terms: Terms) -> dict[str, object]:
    """Return the values of a sentence about a card's cost, and the hands that could meet it."""
    return {"card": NAMES[kind], "cost": terms.cost[kind], "hand": terms.hand}


def only_paid(terms: Terms) -> list[int]:
    """List those of them that no effect reaches."""
    return [kind for kind in costly(terms) if terms.cost[kind] > max(terms.reach)]


@dataclass(frozen=True)
class Line:
    """One choice, and where it leads."""

    back: int
    trashed: int
    cause: bool  # whether it ends by drawing with 因, and not with the turn
    ahead: Prospect
    left: int  # every card still to be trashed afterwards
    crosses: bool

    @classmethod
    def of(cls, situation: Situation, choice: Choice) -> "Line":
        back, trashed, after = choice
        ahead = prospect(situation, *choice)
        crosses = ahead.higan < situation.higan + size(trashed)
        return cls(back, trashed, after != END, ahead, remaining(ahead), crosses)


@dataclass(frozen=True)
class Pair:
    """The sage's line, and a rival to it."""

    situation: Situation
    ours: Line
    theirs: Line
    risky: bool = False  # whether the rival costs chance, and not only time
    grave: bool = False  # whether the sage gives it little chance

    @property
    def terms(self) -> Terms:
        return self.situation.terms

    @cached_property
    def lost(self) -> int:
        """The cards that only the rival trashes."""
        return beyond(self.theirs.trashed, self.ours.trashed)

    @cached_property
    def stays(self) -> int:
        """The cards that only the sage trashes."""
        return beyond(self.ours.trashed, self.theirs.trashed)

    @property
    def both_end(self) -> bool:
        return not (self.ours.cause or self.theirs.cause)

    def in_trash(self) -> Reason | None:
        """Word what the rival trashes differently."""
        return _difference("trash", self.ours.trashed, self.theirs.trashed)

    def in_change(self) -> Reason | None:
        """Word only the cards that the ending needs, among those that the rival trashes."""
        if not self.terms.usual_ending:  # any card may then be the one that it needs
            return self.in_trash()
        small = sum(count(self.lost, kind) * ONE[kind] for kind in (TOKU1, KIZUKI, YURUSHI))
        cards = Cards(small, besides=self.ours.trashed) if small else None
        return Reason("jobutsu/sage.rival.trash_any", theirs=cards) if cards else self.in_trash()

    def in_put_back(self) -> Reason | None:
        """Word what the rival puts back differently."""
        return _difference("back", self.ours.back, self.theirs.back)

    def in_draw(self) -> Reason | None:
        """Word whether the rival draws with 因, where the sage does otherwise."""
        if self.ours.cause == self.theirs.cause:
            return None
        return Reason(
            "jobutsu/sage.rival.cause" if self.theirs.cause else "jobutsu/sage.rival.no_cause"
        )

    def in_toll(self) -> Reason | None:
        """Word what leaves the rival short. If both lines reach the river, only trashing counts."""
        alike = self.ours.crosses == self.theirs.crosses
        return self.in_trash() if alike else self.in_all()

    def in_all(self) -> Reason | None:
        """Word every difference. A rival that draws first has its trashing still to come."""
        drawn = self.in_draw()
        trash = None if drawn and self.theirs.cause and not self.theirs.trashed else self.in_trash()
        parts = [part for part in (self.in_put_back(), trash, drawn) if part]
        whole = parts.pop() if parts else None
        for part in reversed(parts):
            whole = Reason("jobutsu/sage.rival.both", first=part, second=whole)
        return whole


@dataclass(frozen=True, slots=True)
class Claim:
    """One sentence of a reason. Its values, and the rival that it speaks of, can be checked."""

    words: Reason
    rival: Choice | None = None


def _difference(verb: str, ours: int, theirs: int) -> Reason | None:
    only_ours, only_theirs = beyond(ours, theirs), beyond(theirs, ours)
    shared = ours - only_ours
    dropped = Cards(only_ours, besides=shared, other="some") if only_ours else None
    added = Cards(only_theirs, besides=shared) if only_theirs else None
    if dropped and added:
        return Reason(f"jobutsu/sage.rival.{verb}_instead", theirs=added, ours=dropped)
    if added:
        return Reason(f"jobutsu/sage.rival.{verb}_{'also' if ours else 'only'}", theirs=added)
    return Reason(f"jobutsu/sage.rival.{verb}_not", ours=dropped) if dropped else None
