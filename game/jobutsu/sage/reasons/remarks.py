"""Sentences about the position itself, for when there is no rival line or more to be said."""

from game.jobutsu.cards import CARDS
from game.jobutsu.legal import candidates
from game.jobutsu.sage.doom import five_cards_trash, helpers_for
from game.jobutsu.sage.reasons.contrast import NAMES, Cards, Line
from game.jobutsu.sage.reasons.trash_facts import SOON
from game.jobutsu.sage.search.choices import cards_left
from game.jobutsu.sage.search.exact import memo
from game.jobutsu.sage.search.lines import situation_of
from game.jobutsu.sage.search.piles import COST, SHIKIYOKU, TOKU2, TOKU3, ZAIYOKU, count, size
from game.jobutsu.sage.search.trashing import trashable
from game.jobutsu.state import View
from game.jobutsu.table_help import turns_to_crossing
from game.reason import Reason


def forced(view: View, ours: Line) -> list[Reason]:
    """Say why there is nothing to choose, and warn of a toll that is near and not yet saved."""
    question = view.question
    if question and question.kind == "trash" and len(candidates(question, view.hand, ())) == 1:
        words = Reason("jobutsu/sage.why.must_trash", card=CARDS[question.ability].name)
    elif ours.cause or ours.back or any(trashable(situation_of(view).hand, memo())):
        words = Reason("jobutsu/sage.why.only_way")
    elif not view.hand:
        words = Reason("jobutsu/sage.why.empty_hand")
    elif not view.rights:
        words = Reason("jobutsu/sage.why.no_right")
    else:
        words = _out_of_reach(view)
    said = [words]
    higan, turns = len(view.higan) + size(ours.trashed), turns_to_crossing(view)
    if higan < view.toll and 1 < turns <= SOON and not (ours.cause or ours.back):
        said.append(Reason("jobutsu/sage.why.toll_soon", n=turns, need=view.toll - higan))
    return said


def _out_of_reach(view: View) -> Reason:
    """Name the card that the hand comes nearest to paying for. No card pays for itself."""
    held = [CARDS[card] for card in view.hand]
    purse = view.merit + sum(card.merit for card in held if card.usable)
    card = min(held, key=lambda card: card.cost + card.merit * card.usable)
    merit = purse - card.merit * card.usable
    return Reason("jobutsu/sage.why.out_of_reach", card=card.name, cost=card.cost, merit=merit)


def aside(view: View, ours: Line) -> Reason | None:
    """Explain a part of the line that may look odd."""
    if ours.back and not (view.deck_size or view.discard or view.question):
        return Reason("jobutsu/sage.why.draw_nothing")
    if ours.cause and ours.crosses and len(view.higan) < view.toll and ours.trashed:
        return Reason("jobutsu/sage.why.toll_first", n=view.toll - len(view.higan))
    big_merit = count(ours.trashed, TOKU3) or count(ours.trashed, TOKU2)
    if big_merit and count(ours.left, SHIKIYOKU) and (cards := helpers_for(ours.left, SHIKIYOKU)):
        return Reason("jobutsu/sage.why.still_payable", cards=Cards(cards))
    return None


def hopeless(view: View) -> Reason:
    """Say what stands in the way, where no proof of doom was found."""
    left = cards_left(situation_of(view))
    for kind in (SHIKIYOKU, TOKU3, ZAIYOKU):
        if count(left, kind) and not five_cards_trash(left, kind):
            return Reason("jobutsu/sage.why.hopeless_dear", card=NAMES[kind], cost=COST[kind])
    covered = len(view.higan) // view.toll
    return Reason(
        f"jobutsu/sage.why.hopeless{'' if covered else '_toll'}", left=size(left), n=covered
    )
