"""Sentences about the position itself, for when no other line would tempt anyone."""

from game.jobutsu.cards import CARDS
from game.jobutsu.legal import candidates
from game.jobutsu.sage.doom import a_hand_trashes
from game.jobutsu.sage.reasons import odds
from game.jobutsu.sage.reasons.contrast import Cards, Line, costly, only_paid, priced
from game.jobutsu.sage.reasons.ending_facts import turns_to_finish
from game.jobutsu.sage.search.choices import cards_left
from game.jobutsu.sage.search.exact import memo
from game.jobutsu.sage.search.lines import situation_of
from game.jobutsu.sage.search.piles import count, size
from game.jobutsu.sage.search.trashing import trashable
from game.jobutsu.state import View
from game.jobutsu.table_help import most_paid, turns_to_crossing
from game.reason import Reason

_RARE = 0.05
_SOON = 2  # turns
_SAVED = 2  # crossings; with fewer paid for, the tolls end a game before any one card does


def toll_first(view: View, ours: Line) -> Reason | None:
    """Name a toll that this turn must still find."""
    short = view.toll - view.purse
    if short > 0 and ours.cause and ours.crosses and ours.trashed:
        return Reason("jobutsu/sage.why.toll_first", n=short)
    if short > 0 and turns_to_crossing(view) == 1 and ours.crosses != ours.cause:
        return Reason("jobutsu/sage.why.toll_due", n=short)
    return None


def sure_finish(ours: Line) -> Reason | None:
    turns = turns_to_finish(ours) if size(ours.left) <= ours.ahead.terms.hand else None
    key = "sure_finish" if ours.ahead.terms.lone_last else "sure_end"
    return Reason(f"jobutsu/sage.why.{key}", n=turns, cards=Cards(ours.left)) if turns else None


def crosses_anyway(ours: Line, theirs: Line) -> Reason | None:
    """Answer the fear of a toll in mid-turn."""
    both = ours.cause and ours.crosses and not theirs.cause and theirs.crosses
    return Reason("jobutsu/sage.why.crosses_anyway") if both else None


def forced(view: View, ours: Line, turns_to_go: float) -> list[Reason]:
    """Say why there is nothing to choose, and what the turns to come will need."""
    question, terms = view.question, ours.ahead.terms
    if (
        question
        and question.kind == "trash"
        and len(candidates(question, view.hand, (), view.variant)) == 1
    ):
        words = Reason("jobutsu/sage.why.must_trash", card=CARDS[question.ability].name)
    elif ours.cause or ours.back or any(trashable(situation_of(view).hand, terms, memo(terms))):
        words = Reason("jobutsu/sage.why.outlook", n=round(turns_to_go))
    elif not view.hand:
        words = Reason("jobutsu/sage.why.empty_hand")
    elif not view.rights:
        words = Reason("jobutsu/sage.why.no_right")
    else:
        words = _out_of_reach(view)
    said = [words]
    higan, turns = view.purse + size(ours.trashed), turns_to_crossing(view)
    if ours.cause or ours.back:
        return said
    if higan < view.toll and turns >= _SOON:
        key = "jobutsu/sage.why.toll_soon" if turns == _SOON else "jobutsu/sage.why.toll_ahead"
        said.append(Reason(key, n=view.toll - higan))
    elif dear := [kind for kind in only_paid(terms) if count(ours.left, kind)]:
        said.append(Reason("jobutsu/sage.why.aim", **priced(dear[0], terms)))
    return said


def _out_of_reach(view: View) -> Reason:
    """Name the card that the hand comes nearest to paying for. No card pays for itself."""
    held = [view.variant.cards[card] for card in view.hand]
    card = min(held, key=lambda card: card.cost - most_paid(view, card.id))
    merit = most_paid(view, card.id)
    return Reason("jobutsu/sage.why.out_of_reach", card=card.name, cost=card.cost, merit=merit)


def hopeless(view: View) -> Reason:
    """Say what stands in the way, where no proof of doom was found."""
    situation = situation_of(view)
    left, terms = cards_left(situation), situation.terms
    covered = view.purse // view.toll
    for kind in costly(terms) if covered >= _SAVED else ():
        if count(left, kind) and not a_hand_trashes(left, kind, terms):
            return Reason("jobutsu/sage.why.hopeless_dear", **priced(kind, terms))
        if not (count(left, kind) and odds.countable(terms)):
            continue
        if (share := odds.payable(left, kind, terms)) <= _RARE:
            values = priced(kind, terms) | {"odds": odds.per_cent(share)}
            return Reason("jobutsu/sage.why.hopeless_rare", **values)
    between = max(1, size(left) // terms.hand)  # turns from one crossing to the next
    if covered * between >= size(left):
        return Reason("jobutsu/sage.why.hopeless", left=size(left))
    values = {"left": size(left), "toll": view.toll, "higan": view.purse}
    return Reason("jobutsu/sage.why.hopeless_toll", n=between, **values)
