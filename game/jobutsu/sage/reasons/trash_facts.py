"""What follows from trashing other cards than the sage does. A fact is None where untrue."""

from game.jobutsu.cards import HAND_SIZE
from game.jobutsu.sage.reasons.contrast import NAMES, Cards, Pair, kinds
from game.jobutsu.sage.reasons.ending_facts import ONLY_PAID
from game.jobutsu.sage.search.piles import (
    AKIRAME,
    COST,
    EN,
    IN,
    KIZUKI,
    MERIT,
    ONE,
    REACH,
    SATORI,
    SHIKIYOKU,
    SHOKUYOKU,
    TOKU2,
    YURUSHI,
    ZAIYOKU,
    count,
    free_cards,
    most_merit,
    size,
)
from game.reason import Reason

SOON = 3  # turns; an earlier warning of the toll would crowd out other lessons
_FEW_FREE = 2
_LATE = 15  # cards; with so few the river comes every turn or two


def dear_stays(pair: Pair) -> Reason | None:
    for kind in ONLY_PAID:
        if count(pair.stays, kind) and not pair.theirs.cause:
            return Reason("jobutsu/sage.fact.dear_stays", card=NAMES[kind], cost=COST[kind])
    return None


def toll_short(pair: Pair) -> Reason | None:
    """The rival leaves the Far Shore short of a toll that is near, and the sage does not."""
    situation, theirs = pair.situation, pair.theirs
    if not pair.both_end or theirs.ahead.higan < 0:
        return None
    if theirs.ahead.higan >= situation.toll or pair.ours.ahead.higan <= theirs.ahead.higan:
        return None
    values = {"higan": theirs.ahead.higan, "toll": situation.toll}
    if theirs.crosses:
        return Reason("jobutsu/sage.fact.toll_after", **values) if pair.ours.crosses else None
    turns = (
        size(situation.known + situation.unseen + theirs.back) // HAND_SIZE + 1
    )  # as on the river's sign
    return Reason("jobutsu/sage.fact.toll_short", n=turns, **values) if 1 < turns <= SOON else None


def big_payer_lost(pair: Pair) -> Reason | None:
    return _payer_lost(pair, least_merit=2, least_cost=COST[ZAIYOKU])


def payer_lost(pair: Pair) -> Reason | None:
    return _payer_lost(pair, least_merit=1, least_cost=2)


def _payer_lost(pair: Pair, least_merit: int, least_cost: int) -> Reason | None:
    left = pair.theirs.left
    if most_merit(left) >= most_merit(pair.ours.left):
        return None
    for payer in sorted(kinds(pair.lost), key=lambda kind: -MERIT[kind]):
        target = kinds(left)[0]
        if MERIT[payer] >= least_merit and COST[target] >= least_cost and target != payer:
            n = count(left, payer)
            values = {"card": NAMES[payer], "target": NAMES[target], "cost": COST[target]}
            return Reason(f"jobutsu/sage.fact.{'fewer' if n else 'no'}_payers", n=n, **values)
    return None


def desire_stays(pair: Pair) -> Reason | None:
    if pair.theirs.cause:
        return None
    left = pair.theirs.left
    if count(pair.stays, ZAIYOKU):
        key = "greed_stays" if count(left, SATORI) else "greed_stays_unreached"
        return Reason(f"jobutsu/sage.fact.{key}", card=NAMES[ZAIYOKU], cost=COST[ZAIYOKU])
    if count(pair.stays, SHOKUYOKU):
        n = sum(count(left, kind) for kind in (SHOKUYOKU, ZAIYOKU, SHIKIYOKU))
        return Reason("jobutsu/sage.fact.desires_stay", n=n, left=size(left))
    return None


def fewer_go(pair: Pair) -> Reason | None:
    """The rival trashes fewer cards, and so falls behind the toll or wastes the turn's means."""
    ours, theirs = size(pair.ours.trashed), size(pair.theirs.trashed)
    if not pair.both_end or theirs >= ours or not pair.lost:
        return None
    return Reason("jobutsu/sage.fact.fewer_go", n=ours - theirs, left=size(pair.theirs.left))


def tool_lost(pair: Pair) -> Reason | None:
    """The rival gives up a card that still has work to do."""
    left = pair.theirs.left
    for kind in (IN, AKIRAME, EN, KIZUKI, SATORI):
        if count(pair.lost, kind) and (work := _work(kind, left)):
            n = count(left, kind)
            return Reason(
                f"jobutsu/sage.fact.{'one' if n else 'no'}_tool", card=NAMES[kind], work=work
            )
    return None


def _work(kind: int, left: int) -> Reason | None:
    if kind == IN:
        return Reason("jobutsu/sage.work.in", n=size(left)) if size(left) > HAND_SIZE else None
    if kind == KIZUKI:
        return Reason("jobutsu/sage.work.kizuki", n=size(left))
    if kind == EN:
        copied = [k for k in (IN, AKIRAME, KIZUKI, SATORI, YURUSHI) if count(left, k)]
        return (
            Reason("jobutsu/sage.work.en", cards=Cards(sum(ONE[k] for k in copied[:2])))
            if copied
            else None
        )
    targets = (ZAIYOKU, SHOKUYOKU, TOKU2, *kinds(left))
    reached = [k for k in targets if count(left, k) and 0 < COST[k] <= REACH[kind] and k != kind]
    return Reason("jobutsu/sage.work.takes", card=NAMES[reached[0]]) if reached else None


def costly_stays(pair: Pair) -> Reason | None:
    """The rival spends this turn on a cheap card, and keeps a costlier one for a poorer turn."""
    if pair.theirs.cause or not (pair.stays and pair.lost):
        return None
    card, cheap = kinds(pair.stays)[0], kinds(pair.lost)[0]
    if COST[card] <= COST[cheap]:
        return None
    values = {"card": NAMES[card], "cost": COST[card], "cheap": NAMES[cheap], "less": COST[cheap]}
    return Reason("jobutsu/sage.fact.costly_stays", **values)


def few_free_cards(pair: Pair) -> Reason | None:
    n = free_cards(pair.theirs.left)
    if 0 < n <= _FEW_FREE and n < free_cards(pair.ours.left):
        return Reason("jobutsu/sage.fact.few_free_cards", n=n)
    return None


def chance_wasted(pair: Pair) -> Reason | None:
    """The rival only trashes less. Say what the card would cost later, or how the toll presses."""
    theirs = pair.theirs
    if not pair.both_end or pair.lost or not pair.stays:
        return None
    kind, toll, left = kinds(pair.stays)[0], pair.situation.toll, theirs.left
    if MERIT[kind] > 1 and kind != YURUSHI and kinds(left)[0] == kind:
        return Reason("jobutsu/sage.fact.merit_done", card=NAMES[kind], cost=COST[kind])
    covered = theirs.ahead.higan // toll, pair.ours.ahead.higan // toll
    if 0 < covered[0] < covered[1] and theirs.crosses == pair.ours.crosses and size(left) <= _LATE:
        return Reason("jobutsu/sage.fact.pace", left=size(left), n=covered[0], ours=covered[1])
    if COST[kind]:
        return Reason("jobutsu/sage.fact.pay_later", card=NAMES[kind], cost=COST[kind])
    spare = free_cards(pair.ours.left)
    return Reason("jobutsu/sage.fact.free_to_spare", n=spare) if spare else None
