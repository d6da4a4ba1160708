"""Which merit cards to use for a trash, so that the rest of the turn loses nothing by it.

A payment is judged by all that the turn can still come to. Where the turn ends, only the cards
trashed matter, since the rest are discarded alike. Where 因 draws, the whole hand does.
"""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from game.jobutsu.cards import ORDER
from game.jobutsu.state import Pile, Position
from game.jobutsu.variant import Variant


class _Turn(NamedTuple):
    """What the rest of a turn depends on, while no effect asks anything. Piles are sorted."""

    hand: Pile
    merit: int
    rights: int
    actions: frozenset[str]  # used, and so there for 縁 to copy
    variant: Variant

    def without(self, card: str) -> "_Turn":
        at = self.hand.index(card)
        return _Turn(self.hand[:at] + self.hand[at + 1 :], *self[1:])

    def using(self, *merits: str) -> "_Turn":
        turn = self
        for card in merits:
            turn = turn.without(card)
        return _Turn(turn.hand, turn.merit + worth(merits, self.variant), *turn[2:])

    def can_act(self, action: str) -> bool:
        return action in self.hand or ("en" in self.hand and action in self.actions)


_Result = tuple[Pile, _Turn]  # the cards trashed, and what is left


def payments(position: Position, card: str, *, in_puzzle: bool = False) -> tuple[Pile, ...]:
    """Return the ways to pay for trashing `card` among which there is a real choice.

    One alone gives up nothing, and none means that the hand cannot pay. Least change comes first.
    `in_puzzle` that way is listed even if another is better, since finding that may be the puzzle.
    """
    cards = position.variant.cards
    if cards[card].cost <= position.merit:
        return ((),)
    actions = frozenset(used for used in position.used if cards[used].kind == "action")
    hand = tuple(sorted(position.hand, key=ORDER.__getitem__))
    turn = _Turn(hand, position.merit, max(1, position.rights), actions, position.variant)
    best = _payments(turn, card)
    return tuple(dict.fromkeys((*_ways(turn, card)[:1], *best))) if in_puzzle else best


def worth(cards: Pile, variant: Variant) -> int:
    """Return what the merit cards among `cards` give."""
    return sum(variant.cards[card].merit for card in cards if variant.cards[card].pays)


@lru_cache(maxsize=256)
def _payments(turn: _Turn, card: str) -> tuple[Pile, ...]:
    ways = _ways(turn, card)
    if len(ways) < 2:
        return tuple(ways)
    results = {way: set(_paid(turn.using(*way), card)) for way in ways}
    kept = list(ways)
    for way in reversed(ways):
        others = (results[other] for other in kept if other != way)
        if any(all(_within(result, other) for result in results[way]) for other in others):
            kept.remove(way)
    return tuple(kept)


def _ways(turn: _Turn, card: str) -> list[Pile]:
    """A card more than enough can as well be used later, unless 悟り would take it first."""
    cards, worth_of = turn.variant.cards, partial(worth, variant=turn.variant)
    owed = cards[card].cost - turn.merit
    compels = card == "satori" or (card == "en" and "satori" in turn.hand)
    purse = [other for other in turn.without(card).hand if cards[other].pays]
    ways = {way for count in range(len(purse) + 1) for way in combinations(purse, count)}
    enough = (way for way in ways if worth_of(way) >= owed)
    lean = (way for way in enough if compels or not way or _needs_all(way, owed, turn.variant))
    return sorted(lean, key=lambda way: (worth_of(way), len(way), way))


def _needs_all(way: Pile, owed: int, variant: Variant) -> bool:
    return worth(way, variant) - min(variant.cards[card].merit for card in way) < owed


def _within(result: _Result, others: set[_Result]) -> bool:
    """Tell whether all that `result` leads to can also be had from one of `others`."""
    trashed, turn = result
    if any(trashed == theirs and _becomes(other, turn) for theirs, other in others):
        return True
    if turn.can_act("in"):
        return False
    ends = {_joined(theirs, more) for theirs, other in others for more in _ends(other)}
    return all(_joined(trashed, more) in ends for more in _ends(turn))


def _becomes(turn: _Turn, wanted: _Turn) -> bool:
    """Tell whether using some merit cards is all that it takes."""
    spare = list(turn.hand)
    for card in wanted.hand:
        if card not in spare:
            return False
        spare.remove(card)
    return all(turn.variant.cards[card].pays for card in spare) and turn.using(*spare) == wanted


@lru_cache(maxsize=4096)
def _ends(turn: _Turn) -> frozenset[Pile]:
    """Return each set of cards that the turn can still trash without a draw."""
    found: set[Pile] = {()}
    for trashed, after in _next(turn):
        found.update(_joined(trashed, more) for more in _ends(after))
    return frozenset(found)


def _next(turn: _Turn) -> Iterator[_Result]:
    if not (turn.rights or turn.can_act("kizuki") or turn.can_act("akirame")):
        return
    cards = turn.variant.cards
    for card in set(turn.hand):
        if turn.rights and cards[card].cost <= turn.merit:
            yield from _paid(turn, card)
        if cards[card].pays:
            yield (), turn.using(card)
        elif cards[card].kind == "action" and card != "in":
            used = turn.without(card)._replace(actions=turn.actions | {card})
            abilities = {*used.hand, *used.actions} if card == "en" else {card}
            if card == "en":
                yield (), used
            if "kizuki" in abilities:
                yield (
                    (),
                    used._replace(rights=used.rights + 1, merit=used.merit + cards["kizuki"].merit),
                )
            if "akirame" in abilities:
                yield from _fired(used, "akirame")


def _paid(turn: _Turn, card: str) -> Iterator[_Result]:
    left = _Turn(turn.hand, turn.merit - turn.variant.cards[card].cost, turn.rights - 1, *turn[3:])
    return _trashed(left, card)


def _trashed(turn: _Turn, card: str) -> Iterator[_Result]:
    """Yield each way in which the chain from trashing `card` can end."""
    turn, cards = turn.without(card), turn.variant.cards
    if cards[card].kind != "reaction":
        yield (card,), turn
    for ability in set(turn.hand) if card == "en" else (card,):
        if cards[ability].kind == "reaction":
            yield from ((_joined((card,), more), after) for more, after in _fired(turn, ability))


def _fired(turn: _Turn, ability: str) -> Iterator[_Result]:
    cards = turn.variant.cards
    reach = cards[ability].reach
    targets = {card for card in turn.hand if reach and cards[card].cost <= reach}
    if not targets:
        yield (), turn._replace(merit=turn.merit + cards[ability].merit)
    for target in targets:
        yield from _trashed(turn, target)


def _joined(some: Pile, more: Pile) -> Pile:
    return tuple(sorted(some + more)) if some and more else some or more
