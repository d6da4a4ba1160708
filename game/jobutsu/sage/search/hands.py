"""What a hand can do before the next draw. None of it depends on the deck.

A *hand* is one integer: the pile of unused cards, and above it the merit, the trash rights, the
open question and a few flags. Training compiles this module, so it keeps to plain integers.
"""

from game.jobutsu.sage.search.piles import (
    AKIRAME,
    ANY,
    EN,
    IN,
    KINDS,
    KIZUKI,
    ONE,
    PILE_BITS,
    SATORI,
    SHOKUYOKU,
    TOKU1,
    TOKU2,
    TOKU3,
    YURUSHI,
    N,
    count,
)
from game.jobutsu.sage.search.terms import Terms

CARDS_MASK = (1 << PILE_BITS) - 1
A_MERIT, A_RIGHT, A_QUESTION = 1 << PILE_BITS, 1 << PILE_BITS + 6, 1 << PILE_BITS + 9
USED_AKIRAME, USED_KIZUKI = 1 << PILE_BITS + 12, 1 << PILE_BITS + 13
# Merit and 気づき lose nothing by coming first, so no other order is tried once this is off.
GATHERING = 1 << PILE_BITS + 14

AKIRAME_ASKS, SATORI_ASKS, COPY_ACTION, COPY_REACTION = 1, 2, 3, 4
USE, TRASH, PICK, DONE = 0, KINDS, 2 * KINDS, 3 * KINDS  # a move is a verb plus a kind of card

Step = tuple[int, int, int]  # a move, the hand after it, and the pile that it trashed
Memo = dict[int, tuple[int, ...]]


def merit_of(hand: N) -> N:
    return hand >> PILE_BITS & 63


def rights_of(hand: N) -> N:
    return hand >> PILE_BITS + 6 & 7


def question_of(hand: int) -> int:
    return hand >> PILE_BITS + 9 & 7


def fresh_hand(cards: int, used: int, merit: int, rights: int) -> int:
    copyable: int = USED_AKIRAME * (count(used, AKIRAME) > 0) + USED_KIZUKI * (
        count(used, KIZUKI) > 0
    )
    return cards + merit * A_MERIT + rights * A_RIGHT + copyable + GATHERING


def steps(hand: int, terms: Terms) -> list[Step]:
    """List the moves that draw nothing."""
    if question_of(hand):
        return answers(hand, terms)
    found: list[Step] = []
    if hand & GATHERING:
        for kind in (TOKU3, TOKU2, TOKU1, SHOKUYOKU):
            if hand & ANY[kind] and terms.merit[kind]:
                found.append((USE + kind, hand - ONE[kind] + terms.merit[kind] * A_MERIT, 0))
        if hand & ANY[KIZUKI]:
            found.append((USE + KIZUKI, fired(hand - ONE[KIZUKI], KIZUKI, terms) | USED_KIZUKI, 0))
        hand -= GATHERING
    if rights_of(hand):
        merit = merit_of(hand)
        for kind in range(KINDS):
            if hand & ANY[kind] and terms.cost[kind] <= merit:
                paid = hand - A_RIGHT - terms.cost[kind] * A_MERIT
                found.append((TRASH + kind, without(paid, kind, terms), ONE[kind]))
    if hand & ANY[AKIRAME]:
        found.append(
            (USE + AKIRAME, fired((hand - ONE[AKIRAME]) | USED_AKIRAME, AKIRAME, terms), 0)
        )
    if hand & ANY[EN]:
        found.append((USE + EN, hand - ONE[EN] + COPY_ACTION * A_QUESTION, 0))
    return found


def answers(hand: int, terms: Terms) -> list[Step]:
    question = question_of(hand)
    hand -= question * A_QUESTION
    found: list[Step] = []
    if question == COPY_ACTION:
        for kind, used in ((AKIRAME, USED_AKIRAME), (KIZUKI, USED_KIZUKI)):
            if hand & ANY[kind] or hand & used:
                found.append((PICK + kind, fired(hand, kind, terms), 0))
    elif question == COPY_REACTION:
        for kind in (YURUSHI, SATORI):
            if hand & ANY[kind]:
                found.append((PICK + kind, fired(hand, kind, terms), 0))
    else:
        reach = terms.reach[AKIRAME if question == AKIRAME_ASKS else SATORI]
        for kind in range(KINDS):
            if hand & ANY[kind] and terms.cost[kind] <= reach:
                found.append((PICK + kind, without(hand, kind, terms), ONE[kind]))
    # A question with no candidate is never asked at the table; here it closes with `done`.
    if question >= COPY_ACTION or not found:
        found.append((DONE, hand, 0))
    return found


def without(hand: int, kind: int, terms: Terms) -> int:
    """Trash a card, and let it react."""
    hand -= ONE[kind]
    if kind == EN:
        return hand + COPY_REACTION * A_QUESTION
    return fired(hand, kind, terms) if kind in (YURUSHI, SATORI) else hand


def fired(hand: int, kind: int, terms: Terms) -> int:
    if kind == KIZUKI:
        return hand + A_RIGHT + terms.merit[KIZUKI] * A_MERIT
    if kind == YURUSHI:
        return hand + terms.merit[YURUSHI] * A_MERIT
    return hand + (AKIRAME_ASKS if kind == AKIRAME else SATORI_ASKS) * A_QUESTION


def essence(hand: int, terms: Terms) -> int:
    """Forget whatever cannot change what a hand can trash, so that more hands are alike."""
    if hand & GATHERING:
        return hand
    question = question_of(hand)
    copies = hand & ANY[EN] > 0 or question == COPY_ACTION
    if not copies:
        hand &= ~(USED_AKIRAME | USED_KIZUKI)
    if rights_of(hand) or (copies and hand & (USED_KIZUKI | ANY[KIZUKI])):
        return hand
    if question or hand & (USED_AKIRAME | ANY[AKIRAME]):
        return hand & ~(terms.beyond_reach + 63 * A_MERIT)
    return 0


def trashable(hand: int, terms: Terms, memo: Memo) -> tuple[int, ...]:
    """List every pile that this hand can have trashed when it ends the turn.

    This is the plain definition. Play uses `trashing.trashable`, which gives the same much sooner.
    """
    if (known := memo.get(hand)) is None:
        piles = set() if question_of(hand) else {0}
        for _, after, trashed in steps(hand, terms):
            later = memo.get(rest := essence(after, terms)) or trashable(rest, terms, memo)
            piles.update([trashed + pile for pile in later] if trashed else later)
        known = memo[hand] = tuple(sorted(piles))
    return known


def causes(hand: int, in_used: bool) -> list[Step]:
    """List the ways to set off 因 at once: the card itself, or 縁's copy."""
    found: list[Step] = []
    question = question_of(hand)
    cleared = (hand - question * A_QUESTION) | GATHERING
    if hand & ANY[IN] and not question:
        found.append((USE + IN, cleared - ONE[IN], 0))
    if hand & ANY[IN] or in_used:
        if question == COPY_ACTION:
            found.append((PICK + IN, cleared, 0))
        elif hand & ANY[EN] and not question:
            found.append((USE + EN, cleared - ONE[EN], 0))
    return found
