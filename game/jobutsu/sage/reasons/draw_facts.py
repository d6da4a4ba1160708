"""What follows from using 因, or its put-backs, otherwise than the sage does."""

from math import comb

from game.jobutsu.cards import HAND_SIZE, IN_DRAWS
from game.jobutsu.sage.reasons.contrast import NAMES, Cards, Pair, beyond, kinds
from game.jobutsu.sage.search.choices import Prospect
from game.jobutsu.sage.search.exact import memo
from game.jobutsu.sage.search.hands import CARDS_MASK, fresh_hand, question_of
from game.jobutsu.sage.search.piles import (
    AKIRAME,
    COST,
    EN,
    IN,
    KIZUKI,
    MERIT,
    ONE,
    SATORI,
    SHIKIYOKU,
    SHOKUYOKU,
    TOKU1,
    TOKU2,
    TOKU3,
    YURUSHI,
    ZAIYOKU,
    count,
    size,
)
from game.jobutsu.sage.search.trashing import trashable
from game.reason import Reason

_WANTED = (IN, AKIRAME, EN, TOKU3, KIZUKI, SATORI, TOKU2, YURUSHI, TOKU1)  # the most missed first
_USES = {IN: "in", AKIRAME: "akirame", EN: "en", KIZUKI: "kizuki", SATORI: "satori"}
_BURDENS = (SHIKIYOKU, TOKU3, ZAIYOKU, TOKU2, SHOKUYOKU)
_NOTICEABLE, _UNSURE = 4, 85  # per cent: a difference worth naming, and a chance worth securing


def river_sooner(pair: Pair) -> Reason | None:
    situation, theirs = pair.situation, pair.theirs
    if not theirs.crosses or pair.ours.crosses or (pair.ours.cause and not theirs.cause):
        return None
    deck = size(situation.known + situation.unseen + theirs.back)
    key = "jobutsu/sage.fact.cause_crosses" if theirs.cause else "jobutsu/sage.fact.river_sooner"
    return Reason(key, n=deck, toll=situation.toll)


def needed_now(pair: Pair) -> Reason | None:
    """The rival puts back a card without which this turn's trashing fails."""
    ours = pair.ours.trashed
    if not pair.both_end or not beyond(pair.theirs.back, pair.ours.back) or not pair.stays:
        return None
    piles = trashable(pair.situation.hand - pair.theirs.back, memo())
    for kind in kinds(pair.stays):
        if not any(count(pile, kind) for pile in piles):
            return Reason("jobutsu/sage.fact.needed_for", card=NAMES[kind])
    most = max(map(size, piles))
    return (
        Reason("jobutsu/sage.fact.needed_now", n=most, ours=size(ours))
        if 0 < most < size(ours)
        else None
    )


def set_broken(pair: Pair) -> Reason | None:
    """The cards that the sage leaves on the deck can trash something worthwhile by themselves."""
    if not pair.both_end or size(held := pair.situation.known + pair.ours.back) < 2:
        return None
    ours, theirs = (_alone(pair.situation.known + line.back) for line in (pair.ours, pair.theirs))
    best = max(ours, key=lambda pile: (_price(pile), -size(pile)))
    if _price(best) <= max(map(_price, theirs)) or not beyond(pair.ours.back, pair.theirs.back):
        return None
    return Reason("jobutsu/sage.fact.set_broken", held=Cards(held), cards=Cards(best))


def _alone(cards: int) -> tuple[int, ...]:
    return trashable(fresh_hand(cards, used=0, merit=0, rights=1), memo())


def _price(pile: int) -> int:
    """Add up the cost of the cards that it is good to be rid of."""
    return sum(COST[kind] * count(pile, kind) for kind in _BURDENS)


def not_held(pair: Pair) -> Reason | None:
    """The sage makes sure of a card for the next hand, and the rival leaves it to chance."""
    if not pair.both_end:
        return None
    dropped = beyond(pair.ours.back, pair.theirs.back)
    for kind in dict.fromkeys((*_WANTED, *kinds(dropped))):
        if count(dropped, kind):
            copies = count(pair.situation.known + pair.ours.back, kind)
            if (odds := _odds(pair.theirs.ahead, kind, copies)) <= _UNSURE:
                key = "jobutsu/sage.fact.not_held" if odds else "jobutsu/sage.fact.never_held"
                cards = Cards(copies * ONE[kind])
                return Reason(key, cards=cards, odds=odds, use=_use(kind, pair.ours.ahead))
    return None


def _use(kind: int, ahead: Prospect) -> Reason:
    """Say what a card is wanted for in the next hand."""
    if kind in _USES:
        return Reason(f"jobutsu/sage.use.{_USES[kind]}")
    if not MERIT[kind]:
        return Reason("jobutsu/sage.use.trash")
    near = [k for k in kinds(ahead.cards + ahead.unseen) if k != kind and COST[k] > 1]
    if near:
        return Reason("jobutsu/sage.use.pay", card=NAMES[near[0]], cost=COST[near[0]])
    return Reason("jobutsu/sage.use.merit")


def crowded_out(pair: Pair) -> Reason | None:
    """The rival's put-backs take the place of cards that the sage hopes to draw."""
    ours, theirs = pair.ours, pair.theirs
    if ours.cause != theirs.cause or size(theirs.back) <= size(ours.back):
        return None
    if ours.cause:
        return Reason("jobutsu/sage.fact.drawn_again", n=size(pair.situation.known + theirs.back))
    for kind in _WANTED:
        before, odds = _odds(ours.ahead, kind, 1), _odds(theirs.ahead, kind, 1)
        if before - odds >= _NOTICEABLE:
            return Reason(
                "jobutsu/sage.fact.crowded_out", card=NAMES[kind], before=before, odds=odds
            )
    return None


def _odds(ahead: Prospect, kind: int, copies: int) -> int:
    """Return the per cent chance that the next hand has this many, never rounded to a certainty."""
    pool, there = size(ahead.unseen), count(ahead.unseen, kind)
    drawn = range(max(0, copies - count(ahead.cards, kind)), ahead.draws + 1)
    ways = sum(comb(there, n) * comb(pool - there, ahead.draws - n) for n in drawn)
    chance = ways / comb(pool, ahead.draws)
    return min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)


def draw_helps(pair: Pair) -> Reason | None:
    """Without 因 the hand falls short, and some of the cards that it may draw would each help."""
    ours, situation = pair.ours, pair.situation
    if (
        not ours.cause
        or pair.theirs.cause
        or ours.trashed
        or ours.back
        or question_of(situation.hand)
    ):
        return None
    pool = situation.known + situation.unseen + situation.discard * ours.crosses
    hand = situation.hand - (ours.ahead.used - situation.used)  # without the 因 or 縁 that draws
    now = trashable(situation.hand, memo())
    later = {kind: trashable(hand + ONE[kind], memo()) for kind in kinds(pool)}
    for target in kinds(situation.hand & CARDS_MASK):
        if COST[target] >= COST[ZAIYOKU] and not any(count(pile, target) for pile in now):
            helps = [k for k, piles in later.items() if any(count(p, target) for p in piles)]
            if helps:
                return _helped(pair, helps, "reaches", card=NAMES[target])
    most = max(map(size, now))
    if helps := [kind for kind, piles in later.items() if max(map(size, piles)) > most]:
        return _helped(pair, helps, "adds" if most else "starts", most=most)
    return None


def _helped(pair: Pair, helps: list[int], how: str, **values: object) -> Reason:
    """Say how likely 因 is to draw one of the kinds that help, rounding down."""
    ahead = pair.ours.ahead
    certain = ahead.cards + ahead.used - pair.situation.used - (pair.situation.hand & CARDS_MASK)
    if sure := [kind for kind in helps if count(certain, kind)]:
        return Reason(f"jobutsu/sage.fact.sure_{how}", helper=NAMES[sure[0]], **values)
    pool, there = size(ahead.unseen), sum(count(ahead.unseen, kind) for kind in helps)
    draws = comb(pool, ahead.draws)
    odds = min(99, 100 * (draws - comb(pool - there, ahead.draws)) // draws)
    helper = max(helps, key=lambda kind: count(ahead.unseen, kind))
    return Reason(f"jobutsu/sage.fact.draw_{how}", helper=NAMES[helper], odds=odds, **values)


def draw_missed(pair: Pair) -> Reason | None:
    """Say what 因 might bring, or that the river would come without it too."""
    ours, situation = pair.ours, pair.situation
    if not ours.cause or pair.theirs.cause:
        return None
    if ours.crosses:
        both = size(situation.known + situation.unseen) + situation.put_backs < HAND_SIZE
        return (
            Reason("jobutsu/sage.fact.crosses_anyway", n=size(situation.discard)) if both else None
        )
    deck = situation.known + situation.unseen + ours.back
    if size(deck) <= IN_DRAWS or size(situation.known + ours.back) >= IN_DRAWS:
        sure = deck if size(deck) <= IN_DRAWS else situation.known + ours.back
        return Reason("jobutsu/sage.fact.sure_draw", cards=Cards(sure)) if not ours.back else None
    for kind in _WANTED:
        if count(situation.unseen, kind) and not count(situation.hand, kind):
            odds = _odds(ours.ahead, kind, 1)
            return Reason("jobutsu/sage.fact.draw_odds", card=NAMES[kind], odds=odds)
    return None


def cause_spent(pair: Pair) -> Reason | None:
    """The rival uses, to draw, a card that the sage puts back or trashes."""
    ours, theirs, situation = pair.ours, pair.theirs, pair.situation
    if ours.cause or not theirs.cause:
        return None
    used = theirs.ahead.used - situation.used
    for kind in (IN, EN):
        unused = count(situation.hand, kind) - count(used, kind)
        if count(used, kind) and count(ours.back + ours.trashed, kind) > unused:
            if not count(ours.back, kind):
                return Reason("jobutsu/sage.fact.spent_trash", card=NAMES[kind])
            if ours.trashed:
                return Reason(
                    "jobutsu/sage.fact.spent_back", card=NAMES[kind], cards=Cards(ours.trashed)
                )
    return None


def crosses_early(pair: Pair) -> Reason | None:
    theirs = pair.theirs
    if theirs.cause and theirs.crosses and not pair.ours.cause and theirs.ahead.higan >= 0:
        return Reason(
            "jobutsu/sage.fact.crosses_early", higan=theirs.ahead.higan, toll=pair.situation.toll
        )
    return None


def trashed_early(pair: Pair) -> Reason | None:
    """Both lines draw, but the rival trashes before it has seen the new cards."""
    if pair.ours.cause and pair.theirs.cause and pair.theirs.trashed and not pair.ours.trashed:
        return Reason("jobutsu/sage.fact.trashed_early")
    return None
