"""Slow, plain answers about a position, from `rules.apply` alone."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, count
from math import comb

from game.jobutsu import rules
from game.jobutsu.state import CrossingDue, Event, Moved, Pile, State
from game.jobutsu.variant import Variant
from game.jobutsu.variant_numbers import DECK_SIZES

MOST_STATES = 20_000
_PAST: tuple[Pile, ...] = ((),) * 2 * DECK_SIZES[-1]
_DRAWING = ("end", "use in", "pick in")


class TooLargeError(Exception):
    """A proof by the plain rules would take too long."""


def cards_left(state: State) -> Counter[str]:
    return Counter(state.deck + state.hand + state.used + state.discard)


class Played:
    """A line played from `start`, up to and including its draw."""

    def __init__(self, start: State, moves: Sequence[str]) -> None:
        self.start = self.before = start
        for move in moves[:-1]:
            self.before = rules.apply(self.before, move)[0]
        self.after, events = rules.apply(self.before, moves[-1])
        self.moves, self.variant, self.cards = tuple(moves), start.variant, start.variant.cards
        self.left = cards_left(self.after)
        self.trashed = cards_left(start) - self.left
        self.top = Counter(self.before.deck[: self.before.put_back])
        self.back = self.top - Counter(start.deck[: start.put_back])
        self.cause = moves[-1] != "end" and self.after.status != "won"
        self.crosses = any(isinstance(event, CrossingDue) for event in events)
        self.sure, self.pool, self.draws = _draw(self.before, self.after, events)

    def outcomes(self) -> Iterator[State]:
        """Yield the position after the line for each distinct draw."""
        return _outcomes(self.before, self.moves[-1])

    @property
    def certain(self) -> State:
        """The position after the draw, with only the cards that every draw gives."""
        by_chance = self.draws if self.after.deck else 0
        return replace(self.after, hand=self.after.hand[: len(self.after.hand) - by_chance])

    def share(self, good: Callable[[State], bool]) -> float:
        """Return the per cent of draws after which the position is `good`."""
        kept = self.after.hand[: len(self.after.hand) - self.draws]
        return _share(
            self.pool, self.draws, lambda drawn: good(replace(self.after, hand=kept + drawn))
        )

    def odds(self, wanted: Iterable[str]) -> float:
        """Return the per cent chance that the draw brings these copies of one card."""
        ((card, copies),) = Counter(wanted).items()
        there, short = self.pool.count(card), copies - self.sure.count(card)
        misses = sum(
            comb(there, n) * comb(len(self.pool) - there, self.draws - n)
            for n in range(min(short, self.draws + 1))
        )
        return 100 - 100 * misses / comb(len(self.pool), self.draws)


def _draw(before: State, after: State, events: Sequence[Event]) -> tuple[Pile, Pile, int]:
    """Split a draw into its certain cards, the pool of the others, and how many those are."""
    drawn = tuple(e.card for e in events if isinstance(e, Moved) and e.source == "deck")
    certain = len(before.deck) if CrossingDue(paid=True) in events else before.put_back
    by_chance = drawn[certain:]
    return drawn[:certain], by_chance + after.deck, len(by_chance)


def _share(pool: Iterable[str], cards: int, good: Callable[[Pile], bool]) -> float:
    ways = Counter(combinations(sorted(pool), cards))
    return 100 * sum(n for drawn, n in ways.items() if good(drawn)) / ways.total()


def payable(left: Counter[str], card: str, variant: Variant) -> float:
    """Return the per cent of the hands with one given copy of a card that can trash it."""
    others = list((left - Counter([card])).elements())
    cards = min(variant.hand - 1, len(others))
    return _share(others, cards, lambda hand: can_trash(holding((card, *hand), variant), card))


def holding(cards: Iterable[str], variant: Variant) -> State:
    """Return the start of a turn with this hand, just after a crossing."""
    rights = variant.rights + variant.river_rights
    return State(variant=variant, hand=tuple(cards), merit=variant.opening, rights=rights)


def trashable(state: State) -> frozenset[Pile]:
    """Return every sorted pile that the hand can trash without drawing or putting back."""
    return _trashable(_bare(_kept(state)))


def most_trashed(state: State) -> int:
    return next(n for n in count() if not trashes_more(state, n))


def trashes_more(state: State, cards: int) -> bool:
    return _trashes_more(_bare(_kept(state)), cards)


def can_trash(state: State, card: str) -> bool:
    return card in state.hand and _can_trash(_bare(_kept(state)), card)


def _kept(state: State) -> State:
    putting_back = state.question and state.question.kind == "put_back"
    return rules.apply(state, "done")[0] if putting_back else state


def _next(state: State) -> Iterator[State]:
    """Yield the position after each move that does not draw."""
    copying = state.question and state.question.kind == "copy_action"
    for move in rules.legal_moves(state):
        if move not in _DRAWING or (move == "pick in" and not copying):
            yield rules.apply(state, move)[0]


@lru_cache(maxsize=200_000)
def _trashes_more(state: State, cards: int) -> bool:
    if cards < 0 or len(state.hand) <= cards:
        return cards < 0
    # Once nothing else can trash, there is no need to try each order of using merit.
    if not (state.rights or state.question or {"akirame", "kizuki", "en"} & set(state.hand)):
        return False
    return any(_trashes_more(_bare(after), cards - len(after.higan)) for after in _next(state))


@lru_cache(maxsize=200_000)
def _can_trash(state: State, card: str) -> bool:
    for other in () if state.question else set(state.hand) - {card}:
        if state.variant.cards[other].pays:  # using it can only help
            return _can_trash(_bare(rules.apply(state, f"use {other}")[0]), card)
    return any(
        card in after.higan or (card in after.hand and _can_trash(_bare(after), card))
        for after in _next(state)
    )


def _bare(state: State) -> State:
    used = tuple(sorted({card for card in state.used if card in ("akirame", "kizuki")}))
    return State(
        variant=state.variant,
        hand=tuple(sorted(state.hand)),
        used=used,
        merit=state.merit,
        rights=state.rights,
        question=state.question,
    )


@lru_cache(maxsize=50_000)
def _trashable(state: State) -> frozenset[Pile]:
    piles: set[Pile] = set() if state.question else {()}
    for after in _next(state):
        later = _trashable(_bare(after))
        piles.update((tuple(sorted(after.higan + p)) for p in later) if after.higan else later)
    return frozenset(piles)


def a_hand_can_trash(left: Counter[str], card: str, variant: Variant) -> bool:
    others = sorted((left - Counter([card])).elements())
    hands = set(combinations(others, min(variant.hand - 1, len(others))))
    richest = sorted(hands, key=lambda hand: -sum(variant.cards[each].merit for each in hand))
    return any(can_trash(holding((card, *hand), variant), card) for hand in richest)


def fewest_turns(state: State, *, free_river: bool = False) -> int | None:
    """Return the fewest turns, this one included, in which any play and any luck wins."""
    seen: dict[State, list[tuple[int, int]]] = {}
    queue = deque([(1, state)] if state.status != "lost" else [])
    while queue:
        turns, state = queue.popleft()
        if not cards_left(state):
            return turns
        higan = state.toll if free_river else state.purse
        key = _tidy(state)
        # Coming back no sooner and with no more on the Far Shore gains nothing.
        if any(t <= turns and h >= higan for t, h in seen.setdefault(key, [])):
            continue
        seen[key].append((turns, higan))
        if len(seen) > MOST_STATES:
            raise TooLargeError
        state = replace(key, higan=("toku1",) * higan)
        for move in rules.legal_moves(state):
            for after in _outcomes(state, move):
                if move == "end":
                    queue.append((turns + 1, after))
                else:
                    queue.appendleft((turns, after))
    return None


def _tidy(state: State) -> State:
    top = state.put_back
    return State(
        variant=state.variant,
        merit=state.merit,
        rights=state.rights,
        question=state.question,
        hand=tuple(sorted(state.hand)),
        used=tuple(sorted(state.used)),
        discard=tuple(sorted(state.discard)),
        deck=(*sorted(state.deck[:top]), *sorted(state.deck[top:])),
        put_back=top,
        shuffles=_PAST,
    )


def _outcomes(state: State, move: str) -> Iterator[State]:
    """Yield the position after `move` for each distinct draw that does not lose."""
    after, events = rules.apply(state, move)
    if after.status == "lost":
        return
    _, pool, draws = _draw(state, after, events)
    if not draws:
        yield after
        return
    for drawn in set(combinations(sorted(pool), draws)):
        deck = tuple((Counter(pool) - Counter(drawn)).elements())
        yield replace(after, hand=after.hand[:-draws] + drawn, deck=deck)


def every_draw_loses(state: State) -> bool:
    """Tell whether every way to the next draw fails to pay the toll."""
    seen, queue = set(), [state]
    while queue:
        state = queue.pop()
        for move in rules.legal_moves(state):
            after, events = rules.apply(state, move)
            if after.status == "won" or any(
                isinstance(event, Moved) and event.source == "deck" for event in events
            ):
                if after.status != "lost":
                    return False
            elif after.status == "playing" and (key := (_tidy(after), after.purse)) not in seen:
                seen.add(key)
                queue.append(after)
    return True
