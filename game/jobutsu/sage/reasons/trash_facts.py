"""What follows from trashing other cards than the sage does. A fact is None where untrue."""

from collections.abc import Sequence

from game.jobutsu.sage.reasons import odds
from game.jobutsu.sage.reasons.contrast import (
    ACTIONS,
    NAMES,
    Cards,
    Pair,
    costly,
    dearest,
    kinds,
    only_paid,
    priced,
)
from game.jobutsu.sage.reasons.odds import per_cent
from game.jobutsu.sage.search.choices import cards_left
from game.jobutsu.sage.search.piles import (
    AKIRAME,
    EN,
    IDS,
    IN,
    KIZUKI,
    ONE,
    SATORI,
    SHOKUYOKU,
    TOKU1,
    TOKU2,
    TOKU3,
    YURUSHI,
    ZAIYOKU,
    count,
    size,
)
from game.jobutsu.sage.search.terms import Terms, card_merit, free_cards
from game.reason import Reason

_SELDOM = 0.4  # of hands; a card that more of them can trash is no rare chance
_MUCH_LESS, _TELLING = 0.7, 0.04  # a share must fall to this part of itself, and by this much
_TIGHT = 1  # merit; with no more to spare, a card needs nearly all of it in one hand
_MARGIN = 2  # merit; with more to spare, a merit card is not missed
_FEW_CROSSINGS = 2
_LAST_CARDS = 6


def costly_now(pair: Pair) -> Reason | None:
    found = _rare_chance(pair, costly(pair.terms))
    if found or pair.theirs.cause or not count(pair.stays, ZAIYOKU):
        return found
    if not count(pair.lost, SHOKUYOKU):
        return awakening_pays(pair) or desire_stays(pair)
    if not odds.countable(pair.terms):
        return None
    hard, easy = (
        odds.payable(cards_left(pair.situation), k, pair.terms) for k in (ZAIYOKU, SHOKUYOKU)
    )
    shares = {"odds": per_cent(hard), "ours": per_cent(easy), "hand": pair.terms.hand}
    return Reason("jobutsu/sage.point.greed_first", **shares) if easy - hard >= _TELLING else None


def middling_now(pair: Pair) -> Reason | None:
    """The rival spends the turn on something cheaper."""
    dearer = [
        k
        for k in (IN, TOKU2)
        if pair.lost and pair.terms.cost[k] > pair.terms.cost[dearest(pair.lost, pair.terms)]
    ]
    return _rare_chance(pair, dearer)


def _rare_chance(pair: Pair, among: Sequence[int]) -> Reason | None:
    left = cards_left(pair.situation)  # as the table lists them, so that a player can recount
    for kind in among if odds.countable(pair.terms) and not pair.theirs.cause else ():
        if count(pair.stays, kind) and (share := odds.payable(left, kind, pair.terms)) <= _SELDOM:
            values = priced(kind, pair.terms) | {"odds": per_cent(share)}
            return Reason("jobutsu/sage.point.rare_chance", **values)
    return None


def toll_short(pair: Pair) -> Reason | None:
    """The rival has more to trash before the next toll, and that endangers the game."""
    ours, theirs, toll = pair.ours.ahead.higan, pair.theirs.ahead.higan, pair.situation.toll
    if not (pair.risky and pair.both_end) or pair.ours.crosses != pair.theirs.crosses:
        return None
    if not 0 <= theirs < min(ours, toll):
        return None
    key = "jobutsu/sage.fact.toll_shorter" if ours < toll else "jobutsu/sage.fact.toll_short"
    due = Reason("jobutsu/sage.toll.after" if pair.ours.crosses else "jobutsu/sage.toll.next")
    return Reason(key, n=toll - theirs, ours=max(0, toll - ours), due=due)


def payer_lost(pair: Pair) -> Reason | None:
    """Without the merit that the rival trashes, far fewer hands can pay for the costliest card."""
    ours, theirs = pair.ours.left, pair.theirs.left
    if not any(pair.terms.merit[kind] for kind in kinds(pair.lost)):
        return None
    for kind in costly(pair.terms) if odds.countable(pair.terms) else ():
        if count(ours, kind) and count(theirs, kind):
            before, after = (
                odds.payable(ours, kind, pair.terms),
                odds.payable(theirs, kind, pair.terms),
            )
            if after <= min(before * _MUCH_LESS, before - _TELLING):
                shares = {"ours": per_cent(before), "odds": per_cent(after)}
                return Reason("jobutsu/sage.fact.payer_lost", **priced(kind, pair.terms), **shares)
    return None


def merit_tight(pair: Pair) -> Reason | None:
    left, terms = pair.theirs.left, pair.terms
    only_cards = not (terms.income or terms.river_merit or terms.merit[KIZUKI])
    for kind in only_paid(terms) if pair.risky and only_cards else ():
        if count(left, kind) and count(pair.ours.left, kind):
            merit = _merit(left - ONE[kind], pair.terms)
            if merit <= pair.terms.cost[kind] + _TIGHT and merit < _merit(
                pair.ours.left - ONE[kind], pair.terms
            ):
                key = "merit_tight" if count(left, YURUSHI) else "merit_cards_tight"
                return Reason(f"jobutsu/sage.fact.{key}", n=merit, **priced(kind, pair.terms))
    return None


def forgiveness_lost(pair: Pair) -> Reason | None:
    gain = pair.terms.merit[YURUSHI]
    for kind in only_paid(pair.terms) if pair.risky and gain and count(pair.lost, YURUSHI) else ():
        if count(pair.theirs.left, kind) and count(pair.ours.left, kind):
            cards = Cards(ONE[YURUSHI], besides=pair.ours.trashed)
            values = priced(kind, pair.terms)
            return Reason("jobutsu/sage.point.forgiveness", cards=cards, n=gain, **values)
    return None


def _merit(pile: int, terms: Terms) -> int:
    return sum(terms.merit[kind] * count(pile, kind) for kind in kinds(pile))


def tool_lost(pair: Pair) -> Reason | None:
    """The rival gives up a card that still has work to do."""
    left = pair.theirs.left
    if pair.both_end and size(pair.theirs.trashed) < size(pair.ours.trashed):
        return None  # what decides is then the number of cards
    for kind in ACTIONS:
        if count(pair.lost, kind) and size(left) > pair.terms.hand and _has_work(kind, left):
            work = Reason(f"jobutsu/sage.work.{IDS[kind]}", n=pair.terms.draws)
            return Reason("jobutsu/sage.fact.tool", work=work)
    return None


def awakening_lost(pair: Pair) -> Reason | None:
    left = pair.theirs.left
    for kind in (*costly(pair.terms), ZAIYOKU, TOKU2) if count(pair.lost, SATORI) else ():
        if count(left, kind) and count(pair.ours.left, kind) and _awakes(kind, pair.terms):
            cards = Cards(ONE[SATORI], besides=pair.ours.trashed)
            values = priced(kind, pair.terms)
            return Reason("jobutsu/sage.point.awakening", cards=cards, **values)
    return None


def awakening_pays(pair: Pair) -> Reason | None:
    """The rival keeps 悟り, though a desire that it could take is in the hand."""
    if pair.theirs.cause or not count(pair.stays, SATORI):
        return None
    for kind in (ZAIYOKU, SHOKUYOKU):
        if count(pair.stays, kind) and _awakes(kind, pair.terms):
            return Reason(
                "jobutsu/sage.point.awakening_pays", card=NAMES[kind], cost=pair.terms.cost[kind]
            )
    return None


def _awakes(kind: int, terms: Terms) -> bool:
    return terms.cost[kind] <= terms.reach[SATORI]


def _has_work(kind: int, left: int) -> bool:
    return kind != EN or any(count(left, action) for action in (IN, AKIRAME, KIZUKI))


def desire_stays(pair: Pair) -> Reason | None:
    useful = [kind for kind in kinds(pair.lost) if pair.terms.merit[kind]]
    if pair.theirs.cause or count(pair.lost, ZAIYOKU) or count(pair.lost, SHOKUYOKU):
        return None
    for kind in (ZAIYOKU,) if pair.terms.merit[SHOKUYOKU] else (ZAIYOKU, SHOKUYOKU):
        if count(pair.stays, kind) and useful:
            kept = Cards(ONE[useful[0]], besides=pair.ours.trashed)
            free = pair.terms.cost[kind] > pair.terms.cost[useful[0]] == 0
            key = "desire_before_free" if free else "desire_first"
            return Reason(f"jobutsu/sage.point.{key}", card=NAMES[kind], kept=kept)
        if count(pair.stays, kind):
            return Reason("jobutsu/sage.point.desire", card=NAMES[kind])
    return None


def toll_fund(pair: Pair) -> Reason | None:
    """The rival only trashes less, in a game that the tolls may well end."""
    situation = pair.situation
    covered = situation.higan // situation.toll
    if pair.risky and pair.both_end and pair.stays and not pair.lost and covered <= _FEW_CROSSINGS:
        return Reason("jobutsu/sage.point.toll_fund", n=covered, left=size(cards_left(situation)))
    return None


def can_be_spared(pair: Pair) -> Reason | None:
    """The rival hoards a card that looks useful. Say why the rest of the game does without it."""
    left = pair.ours.left
    if not pair.both_end or pair.lost or not left:
        return None
    actions = sum(count(pair.stays, kind) * ONE[kind] for kind in ACTIONS)
    if actions and size(left) <= _LAST_CARDS:
        return Reason("jobutsu/sage.point.work_done", cards=Cards(actions), n=size(left))
    hardest = dearest(left, pair.terms)
    has_change = pair.terms.usual_ending and count(left, TOKU1) >= 2
    for kind in kinds(pair.stays):
        if kind == TOKU1 and has_change:
            return Reason("jobutsu/sage.point.spare_change", n=count(left, TOKU1))
        if kind == KIZUKI and has_change:
            return Reason("jobutsu/sage.point.spare_awareness", n=free_cards(left, pair.terms))
        if kind in (TOKU2, TOKU3) and pair.terms.cost[hardest] <= pair.terms.cost[kind]:
            return Reason("jobutsu/sage.point.merit_done", card=NAMES[kind])
        merit = card_merit(left - ONE[hardest], pair.terms)
        if kind in (TOKU2, TOKU3) and merit > pair.terms.cost[hardest] + _MARGIN:
            values = {"card": NAMES[kind], "most": pair.terms.cost[hardest], "n": merit}
            return Reason("jobutsu/sage.point.spare_merit", **values)
    return None


def fewer_tolls(pair: Pair) -> Reason | None:
    ours, theirs, toll = pair.ours, pair.theirs, pair.situation.toll
    covered = theirs.ahead.higan // toll
    alike = pair.both_end and ours.crosses == theirs.crosses
    if pair.risky and alike and 0 < covered < ours.ahead.higan // toll:
        values = {"left": size(theirs.left), "ours": ours.ahead.higan // toll}
        return Reason("jobutsu/sage.fact.fewer_tolls", n=covered, **values)
    return None


def fewer_go(pair: Pair) -> Reason | None:
    """The rival spends the hand on something else, and so trashes fewer cards."""
    ours, theirs = size(pair.ours.trashed), size(pair.theirs.trashed)
    if pair.both_end and pair.lost and theirs < ours:
        return Reason("jobutsu/sage.fact.fewer_go", n=theirs, ours=ours)
    return None
