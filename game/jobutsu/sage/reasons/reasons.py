"""What separates the sage's line from a rival: the weightiest fact that is true of the pair."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from game.jobutsu.sage.reasons import draw_facts, ending_facts, trash_facts
from game.jobutsu.sage.reasons.contrast import Cards, Line, Pair, beyond
from game.jobutsu.sage.search.lines import choice_of, situation_of
from game.jobutsu.state import View
from game.reason import Reason

Habit = Literal["toll", "free", "costly", "payers", "pace", "tools", "cause", "put_back", "finish"]
_RISKY = 0.97  # a line that leaves less has cost more than time
_GRAVE = 0.5  # a review has time to look for proofs more widely than a hint
_Words = Callable[[Pair], Reason | None]


class Contrast(NamedTuple):
    """A sentence that tells two lines apart, and the habit that it speaks for."""

    words: Reason
    habit: Habit | None
    proof: bool = False  # the sentence is enough by itself, whatever a network thinks


# Each fact; the part of the rival's line from which it follows, unless it is a sentence by itself;
# and its habit. The first true one wins.
_Rows = tuple[tuple[_Words, _Words | None, Habit], ...]
_PROOFS: _Rows = (
    (ending_facts.toll_unpaid, Pair.in_toll, "toll"),
    (ending_facts.no_free_card, Pair.in_change, "free"),
    (ending_facts.no_change, Pair.in_change, "free"),
    (ending_facts.unpayable, Pair.in_trash, "payers"),
    (ending_facts.doomed, Pair.in_all, "finish"),
    (ending_facts.slower_finish, Pair.in_all, "finish"),
)
_FACTS: _Rows = (
    (draw_facts.draw_helps, None, "cause"),
    (draw_facts.trash_can_wait, None, "cause"),
    (ending_facts.needs_cause, Pair.in_trash, "payers"),
    (ending_facts.last_change, Pair.in_change, "free"),
    (draw_facts.needed_now, Pair.in_put_back, "put_back"),
    (trash_facts.costly_now, None, "costly"),
    (draw_facts.river_sooner, Pair.in_all, "toll"),
    (draw_facts.cause_saved, None, "cause"),
    (draw_facts.crosses_early, Pair.in_draw, "toll"),
    (trash_facts.toll_short, Pair.in_toll, "toll"),
    (trash_facts.payer_lost, Pair.in_trash, "payers"),
    (trash_facts.merit_tight, Pair.in_trash, "payers"),
    (trash_facts.forgiveness_lost, None, "payers"),
    (draw_facts.sets_up, Pair.in_put_back, "put_back"),
    (draw_facts.held_over, None, "put_back"),
    (trash_facts.tool_lost, Pair.in_trash, "tools"),
    (trash_facts.awakening_lost, None, "tools"),
    (trash_facts.middling_now, None, "costly"),
    (trash_facts.toll_fund, None, "pace"),
    (trash_facts.awakening_pays, None, "pace"),
    (trash_facts.desire_stays, None, "pace"),
    (trash_facts.fewer_tolls, Pair.in_trash, "pace"),
    (trash_facts.fewer_go, Pair.in_trash, "pace"),
    (trash_facts.can_be_spared, None, "pace"),
    (draw_facts.crowded_out, Pair.in_all, "put_back"),
)


def contrast(pair: Pair) -> Contrast | None:
    """Return the reason to prefer the sage's line, or None if no fact on the table shows it."""
    facts = [*_PROOFS, *_FACTS]
    if pair.grave and pair.lost:  # a card gone for good weighs more than any draw or put-back
        facts.sort(key=lambda row: row[2] in ("cause", "put_back"))
    for row in facts:
        fact, difference, habit = row
        if habit == "free" and not pair.terms.usual_ending:
            habit = "finish"
        if (found := fact(pair)) and not difference:
            return Contrast(found, habit)
        if found and difference and (rival := difference(pair)):
            words = Reason("jobutsu/sage.why.if", rival=rival, fact=found)
            return Contrast(words, habit, row in _PROOFS)
    return None


def against(
    view: View, advised: Sequence[str], played: Sequence[str], chance: float = 1
) -> Contrast | None:
    """Return why the player's own line, which left this `chance`, was worse.

    Both lines end with their draw.
    """
    situation = situation_of(view)
    ours, theirs = (Line.of(situation, choice_of(view, moves)) for moves in (advised, played))
    pair = Pair(situation, ours, theirs, risky=chance < _RISKY, grave=chance < _GRAVE)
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
