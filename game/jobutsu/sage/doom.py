"""Proofs that no win is possible, each with its reason."""

from game.jobutsu.cards import CARDS, HAND_SIZE
from game.jobutsu.sage.reasons.contrast import NAMES, Cards, kinds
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
    COST,
    EN,
    IDS,
    IN,
    MERIT,
    ONE,
    SATORI,
    SHIKIYOKU,
    TOKU1,
    TOKU3,
    YURUSHI,
    ZAIYOKU,
    card_merit,
    count,
    free_cards,
    most_merit,
    pack,
    size,
    subpiles,
    unpack,
)
from game.jobutsu.sage.search.trashing import trashable
from game.reason import Reason

PROOF_POSITIONS = 2500
FEW_CARDS = 9  # at most this many are searched without the river, and named in the reason


def why_doomed(situation: Situation) -> Reason | None:
    """Return why no moves and no luck can win, or None if that cannot be proved."""
    return by_counting(situation) or _by_search(situation)


def by_counting(situation: Situation) -> Reason | None:
    """Try only the quick proofs."""
    left = cards_left(situation)
    if not free_cards(left):
        return Reason("jobutsu/sage.doom.no_free_card")
    for kind in (SHIKIYOKU, TOKU3, ZAIYOKU):
        card = CARDS[IDS[kind]]
        if kind != ZAIYOKU and too_dear(
            left, _merit_for(situation, kind), kind
        ):  # 悟り reaches 財欲
            return Reason("jobutsu/sage.doom.too_dear", card=card.name, cost=card.cost)
        if _no_hand_trashes(situation, kind):
            return Reason("jobutsu/sage.doom.no_hand", card=card.name, cost=card.cost)
    if last_copy_too_dear(left, _merit_for(situation, TOKU3)):
        return Reason("jobutsu/sage.doom.last_copy", card=NAMES[TOKU3], cost=COST[TOKU3])
    elsewhere = left - (
        situation.hand & CARDS_MASK
    )  # with a costly card there, a later turn is needed
    if size(elsewhere) > free_cards(elsewhere) and lacks_change(left):
        return Reason("jobutsu/sage.doom.no_change", n=count(left, TOKU1))
    return None


def _merit_for(situation: Situation, kind: int) -> int:
    """Return the merit in hand, unless the turn will end before it can be spent on this kind."""
    hand = situation.hand
    asking = question_of(hand) or situation.put_backs
    if not (asking or any(count(hand, one) for one in (kind, IN, EN))):
        return 0
    # A 縁 just trashed is no longer among the cards left, but may yet copy 赦し.
    return int(merit_of(hand) + MERIT[YURUSHI] * (question_of(hand) == COPY_REACTION))


def last_copy_too_dear(left: int, merit: int = 0) -> bool:
    """Tell whether the second 徳3 is beyond all the merit that is left once the first has gone."""
    return count(left, TOKU3) > 1 and bool(too_dear(left - ONE[TOKU3], merit, TOKU3))


def lacks_change(left: int) -> bool:
    """Tell whether too few 徳1 are left for the turn in which the last card with a cost goes.

    A used card stays, so that turn uses only free ones, and 徳1 alone pay for its first trash.
    """
    costs = [COST[kind] for kind in kinds(left) if COST[kind]]
    return bool(costs) and count(left, TOKU1) < min(*costs, COST[SATORI])


def _no_hand_trashes(situation: Situation, kind: int) -> bool:
    """Without 因 a hand holds five cards at most, and every such hand can be tried."""
    left = cards_left(situation)
    if count(left, IN) or not count(left, kind):
        return False
    if any(count(pile, kind) == count(left, kind) for pile in trashable(situation.hand, memo())):
        return False
    return not five_cards_trash(left, kind)


def five_cards_trash(left: int, kind: int) -> bool:
    """Tell whether any five of the cards `left` can trash this kind without drawing."""
    return helpers_for(left, kind) is not None


def helpers_for(left: int, kind: int) -> int | None:
    """Return at most four of the cards `left` with which a hand can trash this kind, or None."""
    others = left - ONE[kind]
    merit = pack([card for card in unpack(others) if CARDS[card].kind == "merit"][::-1][:4])
    enough = card_merit(merit) >= COST[kind]
    for cards in _fewest_first(merit) if enough else _richest_first(others):
        hand = fresh_hand(cards + ONE[kind], used=0, merit=0, rights=1)
        if any(count(pile, kind) for pile in trashable(hand, memo())):
            return cards
    return None


def _fewest_first(cards: int) -> list[int]:
    return sorted(subpiles(cards, HAND_SIZE - 1), key=size)


def _richest_first(cards: int) -> list[int]:
    helpers = pack(card for card in unpack(cards) if CARDS[card].kind != "desire")
    return sorted(subpiles(helpers, HAND_SIZE - 1), key=most_merit, reverse=True)


def _by_search(situation: Situation) -> Reason | None:
    left = cards_left(situation)
    if size(left) <= FEW_CARDS and _proved(situation._replace(toll=0)):
        return Reason("jobutsu/sage.doom.stuck", cards=Cards(left))
    if not _proved(situation):
        return None
    at_once = all(
        prospect(situation, *choice).higan < 0 for choice in choices(situation, memo(), every=True)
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
