"""Proofs that no win is possible, each with its reason."""

from game.jobutsu import endings
from game.jobutsu.sage.reasons.contrast import NAMES, Cards, costly, kinds
from game.jobutsu.sage.search.choices import (
    Prospect,
    Situation,
    arrive,
    cards_left,
    choices,
    prospect,
    too_dear,
)
from game.jobutsu.sage.search.exact import OutOfPositionsError, Search, draws, memo
from game.jobutsu.sage.search.hands import (
    CARDS_MASK,
    COPY_REACTION,
    fresh_hand,
    merit_of,
    question_of,
)
from game.jobutsu.sage.search.piles import (
    ANY,
    EN,
    IN,
    ONE,
    SHIKIYOKU,
    SHOKUYOKU,
    TOKU1,
    TOKU3,
    YURUSHI,
    ZAIYOKU,
    count,
    size,
    subpiles,
)
from game.jobutsu.sage.search.terms import Terms, card_merit, free_cards, most_merit
from game.jobutsu.sage.search.trashing import trashable
from game.reason import Reason

PROOF_POSITIONS = 2500
FEW_CARDS = 9  # at most this many are searched without the river, and named in the reason


def why_doomed(situation: Situation) -> Reason | None:
    """Return why no moves and no luck can win, or None if that cannot be proved."""
    return by_counting(situation) or _by_search(situation)


def by_counting(situation: Situation) -> Reason | None:
    """Try only the quick proofs."""
    left, terms = cards_left(situation), situation.terms
    elsewhere = left - (situation.hand & CARDS_MASK)  # with a card there, a later turn is needed
    if not free_cards(left, terms) and (elsewhere or terms.lone_last):
        if terms.lone_last:
            return Reason("jobutsu/sage.doom.no_free_card")
        return Reason("jobutsu/sage.doom.no_opener", opener=opener(terms))
    for kind in costly(terms):
        values = {"card": NAMES[kind], "cost": terms.cost[kind]}
        if too_dear(left, _merit_for(situation, kind), kind, terms):
            return Reason("jobutsu/sage.doom.too_dear", **values)
        if _no_hand_trashes(situation, kind):
            return Reason("jobutsu/sage.doom.no_hand", **values)
    if last_copy_too_dear(left, terms, _merit_for(situation, TOKU3)):
        return Reason("jobutsu/sage.doom.last_copy", card=NAMES[TOKU3], cost=terms.cost[TOKU3])
    if size(elsewhere) > free_cards(elsewhere, terms) and (needed := lacks_change(left, terms)):
        if terms.usual_ending:
            return Reason("jobutsu/sage.doom.no_change", n=count(left, TOKU1))
        return Reason("jobutsu/sage.doom.short_change", n=needed)
    return None


def opener(terms: Terms) -> Reason:
    return endings.opener(terms.income + terms.river_merit)


def _merit_for(situation: Situation, kind: int) -> int:
    """Return the merit in hand, unless the turn will end before it can be spent on this kind."""
    hand = situation.hand
    asking = question_of(hand) or situation.put_backs
    if not (asking or any(count(hand, one) for one in (kind, IN, EN))):
        return 0
    # A 縁 just trashed is no longer among the cards left, but may yet copy 赦し.
    copied = situation.terms.merit[YURUSHI] * (question_of(hand) == COPY_REACTION)
    return int(merit_of(hand) + copied)


def last_copy_too_dear(left: int, terms: Terms, merit: int = 0) -> bool:
    """Tell whether the second 徳3 is beyond all the merit that is left once the first has gone."""
    return count(left, TOKU3) == 2 and bool(too_dear(left - ONE[TOKU3], merit, TOKU3, terms))


def lacks_change(left: int, terms: Terms) -> int:
    """Return the 徳1 that the ending needs, if too few are left."""
    costs = (terms.cost[kind] for kind in kinds(left))
    needed = endings.change_needed(costs, usual=terms.usual_ending) * terms.plain_ending
    return needed if count(left, TOKU1) < needed else 0


def _no_hand_trashes(situation: Situation, kind: int) -> bool:
    """Without 因 no hand is larger than those dealt, and every such hand can be tried."""
    left, terms = cards_left(situation), situation.terms
    if count(left, IN) or not count(left, kind):
        return False
    now = trashable(situation.hand, terms, memo(terms))
    if any(count(pile, kind) == count(left, kind) for pile in now):
        return False
    return not a_hand_trashes(left, kind, terms)


def a_hand_trashes(left: int, kind: int, terms: Terms) -> bool:
    """Tell whether any hand dealt from the cards `left` can trash this kind without drawing."""
    others = left - ONE[kind]
    payers = (each for each in kinds(others) if card_merit(ONE[each], terms))
    purse = [terms.merit[each] for each in payers for _ in range(count(others, each))]
    merit, rights = terms.income + terms.river_merit, terms.rights + terms.river_rights
    if merit + sum(sorted(purse, reverse=True)[: terms.hand - 1]) >= terms.cost[kind]:
        return True
    for cards in _richest_first(others, terms):
        hand = fresh_hand(cards + ONE[kind], used=0, merit=merit, rights=rights)
        if any(count(pile, kind) for pile in trashable(hand, terms, memo(terms))):
            return True
    return False


def _richest_first(cards: int, terms: Terms) -> list[int]:
    idle = sum(ANY[kind] for kind in (SHOKUYOKU, ZAIYOKU, SHIKIYOKU) if not terms.merit[kind])
    hands = subpiles(cards & ~idle, terms.hand - 1)
    return sorted(hands, key=lambda hand: most_merit(hand, terms), reverse=True)


def _by_search(situation: Situation) -> Reason | None:
    left = cards_left(situation)
    if size(left) <= FEW_CARDS and _proved(situation._replace(toll=0)):
        return Reason("jobutsu/sage.doom.stuck", cards=Cards(left))
    if not _proved(situation):
        return None
    at_once = all(
        prospect(situation, *choice).higan < 0
        for choice in choices(situation, memo(situation.terms), every=True)
    )
    return Reason(
        "jobutsu/sage.doom.toll_now" if at_once else "jobutsu/sage.doom.toll_later",
        toll=situation.toll,
    )


def draw_doomed(ahead: Prospect) -> bool:
    """Tell whether it can be proved that no draw from here, and no play after it, wins."""
    search = Search(PROOF_POSITIONS)
    try:
        return not any(
            search.can_win(arrive(ahead, drawn)) for drawn, _ in draws(ahead.unseen, ahead.draws)
        )
    except OutOfPositionsError:
        return False


def _proved(situation: Situation) -> bool:
    try:
        return not Search(PROOF_POSITIONS).can_win(situation)
    except OutOfPositionsError:
        return False
