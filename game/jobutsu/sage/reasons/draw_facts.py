"""What follows from using 因, or its put-backs, otherwise than the sage does."""

from game.jobutsu.sage.reasons import odds
from game.jobutsu.sage.reasons.contrast import (
    ACTIONS,
    NAMES,
    Cards,
    Line,
    Pair,
    beyond,
    costly,
    kinds,
)
from game.jobutsu.sage.reasons.odds import per_cent
from game.jobutsu.sage.search.choices import arrive
from game.jobutsu.sage.search.exact import memo
from game.jobutsu.sage.search.piles import EN, IDS, IN, ONE, count, size
from game.jobutsu.sage.search.trashing import trashable
from game.reason import Reason

_OFTEN, _LIKELY = 0.3, 0.5  # a smaller share of draws is not why the sage draws
_TELLING = 0.2  # the least difference between two shares that is worth naming
_FEW_CARDS, _FEW_TRASHES = 7, 2


def draw_helps(pair: Pair) -> Reason | None:
    """The sage draws before it settles the turn. Say what the draw is for."""
    ours, theirs = pair.ours, pair.theirs
    if not ours.cause or theirs.cause or ours.back:
        return None
    now = trashable(pair.situation.hand, pair.terms, memo(pair.terms))
    most = max(map(size, now))
    reached = _reached(ours, now)
    if reached and reached[0] >= _LIKELY:
        return _reaches(*reached)
    again = _draws_again(pair)
    # A hand that can trash many would have to give up its actions, so the count says little.
    if not (ours.trashed or (again and most > _FEW_TRASHES)):
        share = odds.trashing_more(ours.ahead, most)
        if share >= _LIKELY:
            key = f"{'always' if share == 1 else 'often'}_{'adds' if most else 'starts'}"
            return Reason(f"jobutsu/sage.point.{key}", n=most, odds=per_cent(share))
    if again or reached:
        return again or (reached and _reaches(*reached))
    if waits := trash_can_wait(pair):
        return waits
    if pair.terms.puts_back:
        return Reason("jobutsu/sage.point.draw_sorts", n=pair.terms.puts_back)
    return Reason("jobutsu/sage.point.draw_shows")


def _reached(line: Line, now: tuple[int, ...]) -> tuple[float, int] | None:
    """Return a costly kind that the draw often brings into reach, after its share."""
    found = []
    for kind in costly(line.ahead.terms):
        if count(line.left, kind) and not any(count(pile, kind) for pile in now):
            found.append((odds.trashing(line.ahead, kind), kind))
            if found[-1][0] >= _LIKELY:
                break
    return max((each for each in found if each[0] >= _OFTEN), default=None)


def _reaches(share: float, kind: int) -> Reason:
    key = "jobutsu/sage.point.always_reaches" if share == 1 else "jobutsu/sage.point.often_reaches"
    return Reason(key, card=NAMES[kind], odds=per_cent(share))


def _draws_again(pair: Pair) -> Reason | None:
    """Name a second draw that the player can see in the hand, if the plan trashes nothing yet."""
    ahead, situation = pair.ours.ahead, pair.situation
    if pair.ours.trashed:
        return None
    if size(ahead.unseen) - ahead.draws >= (pair.terms.draws if ahead.discard else 1):
        for kind in (IN, EN) if count(ahead.used, IN) else (IN,):
            if count(situation.hand, kind) > count(ahead.used - situation.used, kind):
                return Reason("jobutsu/sage.point.draws_again", card=NAMES[kind])
    return None


def trash_can_wait(pair: Pair) -> Reason | None:
    """The rival's trashes can wait until the new cards have been seen."""
    ours, trashed = pair.ours, pair.theirs.trashed
    if not ours.cause or ours.trashed or ours.back or not trashed:
        return None
    if trashed in trashable(arrive(ours.ahead, 0).hand, pair.terms, memo(pair.terms)):
        key = "trash_can_wait" if pair.terms.puts_back else "trash_after"
        return Reason(f"jobutsu/sage.point.{key}", cards=Cards(trashed))
    return None


def river_sooner(pair: Pair) -> Reason | None:
    situation, theirs = pair.situation, pair.theirs
    if not theirs.crosses or pair.ours.crosses or (pair.ours.cause and not theirs.cause):
        return None
    deck = size(situation.known + situation.unseen + theirs.back)
    key = "jobutsu/sage.fact.cause_crosses" if theirs.cause else "jobutsu/sage.fact.river_sooner"
    return Reason(key, n=deck, toll=situation.toll)


def crosses_early(pair: Pair) -> Reason | None:
    """Both lines cross, but the rival does so with its hand left out of the shuffle."""
    ours, theirs = pair.ours, pair.theirs
    if ours.cause or not (theirs.cause and theirs.crosses and ours.crosses):
        return None
    deck = size(theirs.ahead.unseen) - theirs.ahead.draws
    fuller = size(ours.ahead.unseen) - ours.ahead.draws
    if deck < pair.terms.hand <= fuller or (pair.risky and deck < fuller):
        return Reason("jobutsu/sage.fact.crosses_early", n=deck)
    return None


def cause_saved(pair: Pair) -> Reason | None:
    """The rival uses up a card that the sage saves for the next hand or, near the end, trashes."""
    ours, theirs = pair.ours, pair.theirs
    if ours.cause or not theirs.cause:
        return None
    if count(ours.back, IN) and ours.trashed:
        return Reason("jobutsu/sage.point.cause_saved", n=size(ours.trashed))
    for kind in ACTIONS if not ours.back else ():
        if count(pair.situation.known, kind):
            return Reason("jobutsu/sage.point.draws_saved", card=NAMES[kind])
    used = theirs.ahead.used - pair.situation.used
    if count(used, IN) and count(ours.trashed, IN) and size(theirs.left) <= _FEW_CARDS:
        return Reason("jobutsu/sage.point.cause_done", n=size(theirs.left))
    return None


def needed_now(pair: Pair) -> Reason | None:
    """The rival puts back a card without which this turn's trashing fails."""
    if not pair.both_end or not beyond(pair.theirs.back, pair.ours.back) or not pair.stays:
        return None
    piles = trashable(pair.situation.hand - pair.theirs.back, pair.terms, memo(pair.terms))
    for kind in kinds(pair.stays):
        if not any(count(pile, kind) for pile in piles):
            return Reason("jobutsu/sage.fact.needed_for", card=NAMES[kind])
    return None


def sets_up(pair: Pair) -> Reason | None:
    """The sage's put-backs give the next hand a far better chance at a costly card."""
    ours, theirs = pair.ours, pair.theirs
    if ours.cause or not ours.back or ours.back == theirs.back or ours.ahead.higan < 0:
        return None
    for kind in costly(pair.terms):
        share = odds.trashing(ours.ahead, kind) if count(ours.left, kind) else 0
        if share < _OFTEN or theirs.cause or count(theirs.left, kind) < count(ours.left, kind):
            continue
        if share - (other := odds.trashing(theirs.ahead, kind)) >= _TELLING:
            shares = {"ours": per_cent(share), "odds": per_cent(other)}
            return Reason("jobutsu/sage.fact.sets_up", card=NAMES[kind], **shares)
    return None


def held_over(pair: Pair) -> Reason | None:
    """The sage makes sure of an action for the next hand, and the rival leaves it to chance."""
    if not pair.both_end:
        return None
    for kind in ACTIONS:
        if count(beyond(pair.ours.back, pair.theirs.back), kind):
            copies = count(pair.situation.known + pair.ours.back, kind)
            share = odds.holding(pair.theirs.ahead, kind, copies)
            if share <= 1 - _TELLING:
                key = "jobutsu/sage.point.held" if share else "jobutsu/sage.point.held_or_never"
                use = Reason(f"jobutsu/sage.use.{IDS[kind]}", n=pair.terms.draws)
                return Reason(key, cards=Cards(copies * ONE[kind]), use=use, odds=per_cent(share))
    return None


def crowded_out(pair: Pair) -> Reason | None:
    """The rival's put-backs take the place of new cards."""
    ours, theirs = pair.ours, pair.theirs
    if ours.cause != theirs.cause or size(theirs.back) <= size(ours.back):
        return None
    if ours.cause:
        again = size(pair.situation.known + theirs.back)
        return Reason("jobutsu/sage.fact.drawn_again", n=again, draws=pair.terms.draws)
    for kind in ACTIONS:
        before, after = odds.holding(ours.ahead, kind), odds.holding(theirs.ahead, kind)
        if before - after >= _TELLING / 2:
            shares = {"ours": per_cent(before), "odds": per_cent(after)}
            return Reason("jobutsu/sage.fact.crowded_out", card=NAMES[kind], **shares)
    return None
