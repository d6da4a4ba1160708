"""Every distinct way to play a position up to its next draw, and where each one leads.

Training compiles this module too.
"""

from typing import NamedTuple

from game.jobutsu.sage.search.hands import (
    CARDS_MASK,
    COPY_ACTION,
    Memo,
    causes,
    fresh_hand,
    merit_of,
    question_of,
    rights_of,
    steps,
)
from game.jobutsu.sage.search.piles import ANY, EN, IN, SHIKIYOKU, TOKU3, N, count, size, subpiles
from game.jobutsu.sage.search.terms import Terms, free_cards, most_merit
from game.jobutsu.sage.search.trashing import trashable

END = 0
# The pile put back, the pile trashed, and the hand as 因 goes off, or END to end the turn.
Choice = tuple[int, int, int]


class Situation(NamedTuple):
    """A position in which the player decides, without anything that cannot matter."""

    hand: int
    used: int
    known: int  # so few that the next draw takes them all, and order is nothing
    unseen: int
    discard: int
    higan: int  # with any coins
    toll: int  # 0 in a proof that waives it
    put_backs: int  # still allowed by an open 因
    terms: Terms


class Prospect(NamedTuple):
    """A draw about to happen: what is certain has been drawn, and any toll is paid."""

    cards: N
    used: N
    unseen: N
    discard: N
    higan: N  # below zero when the toll could not be paid
    toll: N
    draws: N  # cards that chance will pick from `unseen`
    merit: N
    rights: N
    cause: N  # 1 in the middle of 因, 0 at the start of a turn
    terms: Terms


def choices(situation: Situation, memo: Memo, every: bool) -> list[Choice]:
    """List the choices. Unless `every`, 因 comes before any trash that its toll does not need."""
    found: list[Choice] = []
    in_used, terms = count(situation.used, IN) > 0, situation.terms
    for back in subpiles(situation.hand & CARDS_MASK, situation.put_backs):
        hand = situation.hand - back
        for trashed in trashable(hand, terms, memo):
            found.append((back, trashed, END))
        on_top = size(situation.known + back)
        crosses = on_top + size(situation.unseen) < terms.draws and situation.discard > 0
        owed = situation.toll - situation.higan if crosses else 0
        if every or not back or (owed <= 0 and on_top < terms.draws):
            for trashed, after in ways_to_cause(hand, in_used, owed, every, terms):
                found.append((back, trashed, after))
    return found


def ways_to_cause(
    start: int, in_used: bool, owed: int, every: bool, terms: Terms
) -> list[tuple[int, int]]:
    """List each pile trashed, of at least `owed` cards, with the hand as 因 then goes off."""
    found: list[tuple[int, int]] = []
    queue = [(0, start)]
    seen, listed = {(0, start)}, {(0, END)}
    while queue:
        trashed, hand = queue.pop()
        question = question_of(hand)
        if not (count(hand, IN) or (in_used and (count(hand, EN) or question == COPY_ACTION))):
            continue
        paid = size(trashed) >= owed
        if paid:
            for _, after, _ in causes(hand, in_used):
                if (trashed, after) not in listed:
                    listed.add((trashed, after))
                    found.append((trashed, after))
        if every or question or not paid:
            for _, after, more in steps(hand, terms):
                if (trashed + more, after) not in seen:
                    seen.add((trashed + more, after))
                    queue.append((trashed + more, after))
    return found


def prospect(situation: Situation, back: N, trashed: N, after: N) -> Prospect:
    """Return where a choice leads, or where each of an array of them does."""
    cause, terms = (after != END) * 1, situation.terms
    kept = after & CARDS_MASK
    spent = situation.used + (situation.hand & CARDS_MASK) - back - trashed - kept
    discard = situation.discard + spent * (1 - cause)
    draws = terms.hand + (terms.draws - terms.hand) * cause - size(situation.known + back)
    crosses = (size(situation.unseen) < draws) * (discard > 0) * 1
    cards = kept + situation.known + back + situation.unseen * crosses
    draws = draws - size(situation.unseen) * crosses
    unseen = situation.unseen + (discard - situation.unseen) * crosses
    by_chance = (size(unseen) > draws) * 1
    return Prospect(
        cards + unseen * (1 - by_chance),
        spent * cause,
        unseen * by_chance,
        discard * (1 - crosses),
        situation.higan + size(trashed) - situation.toll * crosses,
        situation.toll,
        draws * by_chance,
        merit_of(after) + terms.income * (1 - cause) + terms.river_merit * crosses,
        rights_of(after) + terms.rights * (1 - cause) + terms.river_rights * crosses,
        cause,
        terms,
    )


def arrive(ahead: Prospect, drawn: int) -> Situation:
    """Return the position once chance has picked the pile `drawn`."""
    return Situation(
        fresh_hand(ahead.cards + drawn, ahead.used, ahead.merit, ahead.rights),
        ahead.used,
        0,
        ahead.unseen - drawn,
        ahead.discard,
        ahead.higan,
        ahead.toll,
        ahead.terms.puts_back * ahead.cause,
        ahead.terms,
    )


def cards_left(situation: Situation) -> int:
    return (
        (situation.hand & CARDS_MASK)
        + situation.used
        + situation.known
        + situation.unseen
        + situation.discard
    )


def remaining(ahead: Prospect) -> N:
    """Return the pile of cards not yet trashed. The game is won when it is 0."""
    return ahead.cards + ahead.used + ahead.unseen + ahead.discard


def too_dear(pile: N, merit: N, kind: int, terms: Terms) -> N:
    """Tell whether `pile` holds this card, which no effect reaches, and can never pay for it."""
    most = merit + terms.income + terms.river_merit + most_merit(pile, terms) - terms.merit[kind]
    return (pile & terms.beyond_reach & ANY[kind] > 0) & (most < terms.cost[kind])


def hopeless(ahead: Prospect) -> N:
    """Tell whether counting alone proves a loss."""
    pile, terms = remaining(ahead), ahead.terms
    stuck = too_dear(pile, ahead.merit, SHIKIYOKU, terms) | too_dear(
        pile, ahead.merit, TOKU3, terms
    )
    return (ahead.higan < 0) | stuck | ((free_cards(pile, terms) == 0) & (pile > 0))
