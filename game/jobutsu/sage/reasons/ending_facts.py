"""How a rival line spoils the game's ending. A fact is None where it is untrue."""

from game.jobutsu.sage.doom import (
    FEW_CARDS,
    a_hand_trashes,
    draw_doomed,
    lacks_change,
    last_copy_too_dear,
    opener,
)
from game.jobutsu.sage.reasons.contrast import Cards, Line, Pair, costly, priced
from game.jobutsu.sage.search.choices import too_dear
from game.jobutsu.sage.search.exact import OutOfPositionsError, Search
from game.jobutsu.sage.search.piles import IN, TOKU1, TOKU3, YURUSHI, count, size
from game.jobutsu.sage.search.terms import Terms, free_cards
from game.reason import Reason

FINISH_POSITIONS = 1500


def toll_unpaid(pair: Pair) -> Reason | None:
    theirs, toll = pair.theirs.ahead, pair.situation.toll
    if theirs.higan < 0 <= pair.ours.ahead.higan:
        return Reason("jobutsu/sage.fact.toll_unpaid", higan=theirs.higan + toll, toll=toll)
    return None


def no_free_card(pair: Pair) -> Reason | None:
    if free_cards(pair.ours.left, pair.terms) and not free_cards(pair.theirs.left, pair.terms):
        if pair.terms.lone_last:
            return Reason("jobutsu/sage.fact.no_free_card")
        return Reason("jobutsu/sage.fact.no_opener", opener=opener(pair.terms))
    return None


def no_change(pair: Pair) -> Reason | None:
    needed = lacks_change(pair.theirs.left, pair.terms)
    if pair.theirs.cause or not needed or lacks_change(pair.ours.left, pair.terms):
        return None
    if pair.terms.usual_ending:
        return Reason("jobutsu/sage.fact.no_change")
    return Reason("jobutsu/sage.fact.short_change", n=needed)


def last_change(pair: Pair) -> Reason | None:
    """With one 徳1, only a 赦し keeps `no_change` from being true."""
    left = pair.theirs.left
    scarce = count(left, TOKU1) == 1 < count(pair.ours.left, TOKU1) and count(left, YURUSHI)
    others = size(left) - free_cards(left, pair.terms) - count(left, YURUSHI)
    holds = pair.terms.usual_ending and scarce and others
    return Reason("jobutsu/sage.fact.last_change") if holds else None


def unpayable(pair: Pair) -> Reason | None:
    """A costly card could never be trashed."""
    if pair.theirs.cause:
        return None
    for kind in costly(pair.terms):
        if (why := _unpayable(pair.theirs.left, kind, pair.terms)) and not _unpayable(
            pair.ours.left, kind, pair.terms
        ):
            return Reason(f"jobutsu/sage.fact.{why}", **priced(kind, pair.terms))
    return None


def _unpayable(left: int, kind: int, terms: Terms) -> str:
    if too_dear(left, 0, kind, terms):
        return "too_dear"
    if kind == TOKU3 and last_copy_too_dear(left, terms):
        return "last_copy"
    if not count(left, IN) and _beyond_a_hand(left, kind, terms):
        return "no_hand"
    return ""


def doomed(pair: Pair) -> Reason | None:
    """The rival's few cards can never all go, or not before the tolls have run out."""
    ahead, left = pair.theirs.ahead, pair.theirs.left
    if not pair.grave or pair.theirs.cause or size(left) > FEW_CARDS or ahead.higan < 0:
        return None
    if draw_doomed(ahead._replace(toll=0)):
        return Reason("jobutsu/sage.fact.never_clear", cards=Cards(left))
    if draw_doomed(ahead):
        return Reason("jobutsu/sage.fact.toll_runs_out", higan=ahead.higan, left=size(left))
    return None


def needs_cause(pair: Pair) -> Reason | None:
    """A costly card could be paid for only in a hand of more than are dealt."""
    if pair.theirs.cause or not (pair.risky or pair.grave) or pair.ours.left == pair.theirs.left:
        return None
    for kind in costly(pair.terms):
        if _beyond_a_hand(pair.theirs.left, kind, pair.terms) and not _beyond_a_hand(
            pair.ours.left, kind, pair.terms
        ):
            return Reason("jobutsu/sage.fact.needs_cause", **priced(kind, pair.terms))
    return None


def _beyond_a_hand(left: int, kind: int, terms: Terms) -> bool:
    return bool(count(left, kind)) and not a_hand_trashes(left, kind, terms)


def slower_finish(pair: Pair) -> Reason | None:
    """With one hand of cards left there is no more luck, and the turns can be counted."""
    if max(size(pair.ours.left), size(pair.theirs.left)) > pair.terms.hand:
        return None
    ours, theirs = turns_to_finish(pair.ours), turns_to_finish(pair.theirs)
    if ours and theirs and theirs > ours:
        cards = Cards(pair.theirs.left)
        return Reason("jobutsu/sage.fact.slower_finish", cards=cards, n=theirs, ours=ours)
    return None


def turns_to_finish(line: Line) -> int | None:
    """Return the turns after this one in which a last hand of cards is sure to go."""
    try:
        outlook = None if line.cause else Search(FINISH_POSITIONS).solve(line.ahead)
    except OutOfPositionsError:
        return None
    return round(outlook.turns) - 1 if outlook and outlook.win == 1 else None
