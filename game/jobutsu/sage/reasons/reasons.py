"""What separates the sage's line from a rival: the weightiest fact that is true of the pair."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.jobutsu.sage.reasons import draw_facts, ending_facts, trash_facts
from game.jobutsu.sage.reasons.contrast import Cards, Line, Pair, beyond
from game.jobutsu.sage.search.lines import choice_of, situation_of
from game.jobutsu.state import View
from game.reason import Reason

Habit = Literal["toll", "free", "costly", "payers", "pace", "tools", "cause", "put_back", "finish"]
_GRAVE = 0.5  # a review has time to look for proofs more widely than a hint
_Words = Callable[[Pair], Reason | None]


class Contrast(NamedTuple):
    """A sentence of the form "If you do that, then this", and the habit that it speaks for."""

    words: Reason
    habit: Habit | None


# Each fact, the part of the rival's line from which it follows, and its habit. The first true wins.
_FACTS: tuple[tuple[_Words, _Words, Habit], ...] = (
    (ending_facts.toll_unpaid, Pair.in_all, "toll"),
    (ending_facts.no_free_card, Pair.in_trash, "free"),
    (ending_facts.no_change, Pair.in_trash, "free"),
    (ending_facts.unpayable, Pair.in_trash, "payers"),
    (ending_facts.doomed, Pair.in_all, "finish"),
    (ending_facts.slower_finish, Pair.in_all, "finish"),
    (ending_facts.needs_cause, Pair.in_trash, "payers"),
    (ending_facts.last_change, Pair.in_trash, "free"),
    (draw_facts.draw_helps, Pair.in_draw, "cause"),
    (draw_facts.draw_missed, Pair.in_draw, "cause"),
    (draw_facts.trashed_early, Pair.in_trash, "cause"),
    (draw_facts.needed_now, Pair.in_put_back, "put_back"),
    (trash_facts.dear_stays, Pair.in_trash, "costly"),
    (draw_facts.river_sooner, Pair.in_all, "toll"),
    (draw_facts.cause_spent, Pair.in_draw, "cause"),
    (draw_facts.crosses_early, Pair.in_all, "toll"),
    (trash_facts.toll_short, Pair.in_all, "toll"),
    (trash_facts.big_payer_lost, Pair.in_trash, "payers"),
    (draw_facts.set_broken, Pair.in_put_back, "put_back"),
    (trash_facts.fewer_go, Pair.in_trash, "pace"),
    (trash_facts.desire_stays, Pair.in_trash, "pace"),
    (trash_facts.tool_lost, Pair.in_trash, "tools"),
    (trash_facts.few_free_cards, Pair.in_trash, "free"),
    (trash_facts.costly_stays, Pair.in_trash, "costly"),
    (trash_facts.payer_lost, Pair.in_trash, "payers"),
    (draw_facts.not_held, Pair.in_all, "put_back"),
    (draw_facts.crowded_out, Pair.in_all, "put_back"),
    (trash_facts.chance_wasted, Pair.in_trash, "pace"),
)


def contrast(pair: Pair) -> Contrast | None:
    """Return the reason to prefer the sage's line, or None if no fact on the table shows it."""
    facts = list(_FACTS)
    if pair.grave and pair.lost:  # a card gone for good weighs more than any draw or put-back
        facts.sort(key=lambda row: row[2] in ("cause", "put_back"))
    for fact, difference, habit in facts:
        if (found := fact(pair)) and (rival := difference(pair)):
            return Contrast(Reason("jobutsu/sage.why.if", rival=rival, fact=found), habit)
    return None


def against(
    view: View, advised: Sequence[str], played: Sequence[str], chance: float = 1
) -> Contrast | None:
    """Return why the player's own line, which left this `chance`, was worse.

    Both lines end with their draw.
    """
    situation = situation_of(view)
    ours, theirs = (Line.of(situation, choice_of(view, moves)) for moves in (advised, played))
    pair = Pair(situation, ours, theirs, grave=chance < _GRAVE)
    if found := contrast(pair):
        return found
    if rival := pair.in_all():
        return Contrast(Reason("jobutsu/sage.why.judged", rival=rival), None)
    early = beyond(pair.theirs.ahead.used, pair.ours.ahead.used)
    return (
        Contrast(Reason("jobutsu/sage.why.used_early", cards=Cards(early)), "cause")
        if early
        else None
    )
