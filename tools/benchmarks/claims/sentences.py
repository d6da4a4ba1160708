"""Read a hint sentence by sentence, and list what is false in it."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from game.jobutsu import rules, sage
from game.jobutsu.sage.reasons.plan import Click
from game.jobutsu.sage.reasons.stakes import stakes
from game.jobutsu.sage.reasons.teaching import Explanation
from game.jobutsu.sage.search.lines import choice_of, situation_of
from game.jobutsu.sage.search.outlook import Outlook
from game.jobutsu.sage.search.thinking import outlook_of
from game.jobutsu.state import State
from game.jobutsu.table_help import turns_to_crossing, with_payment
from game.reason import Reason
from tools.benchmarks.claims import by_rules, counting, facts
from tools.benchmarks.claims.by_rules import Played
from tools.benchmarks.claims.said import Said, costs_right

GENERIC = (  # they give the sage's judgement, and no fact of the position
    "jobutsu/sage.why.riskier",
    "jobutsu/sage.why.slower",
    "jobutsu/sage.why.close_call",
    "jobutsu/sage.why.quicker",
    "jobutsu/sage.why.outlook",
)


def falsehoods(state: State, advice: sage.Advice, told: Explanation) -> list[Reason]:
    """Return each part of a hint that the position or the advised moves do not bear out."""
    view, ours = rules.view(state), Played(state, advice.moves)
    false = []
    if not _plan_holds(state, told.plan, advice.moves):
        false.append(Reason("jobutsu/sage.hint.line", moves=advice.moves))
    if told.step and not _step_holds(Said(told.step).words, ours):
        false.append(told.step)
    for claim in told.claims:
        if claim.rival is None:
            check = _doom_holds if advice.doomed else _remark_holds
            true = check(Said(claim.words), ours, advice)
        else:
            rival = told.rival_moves(view, claim.rival)
            true = comparison_holds(state, claim.words, advice.moves, rival)
            true = true and _judged_so(state, claim.words, advice, rival)
        if not true:
            false.append(claim.words)
    return false


def comparison_holds(
    state: State, words: Reason, ours: Sequence[str], theirs: Sequence[str]
) -> bool:
    """Tell whether a sentence describes the rival line truly, and what it says follows."""
    said, lines = Said(words), (Played(state, ours), Played(state, theirs))
    if said.key == "used_early":
        early = Counter(lines[1].after.used) - Counter(lines[0].after.used)
        return all(line.cause for line in lines) and said.cards == early
    if ".point." in words.key:
        return facts.holds(said, *lines)
    if ".little." in words.key:
        return _difference_holds(said, *lines)
    if said.key == "crosses_anyway":
        return lines[0].cause and not lines[1].cause and all(line.crosses for line in lines)
    if said.key == "slight":
        return True  # an opinion, and no fact
    described = _rival_holds(said.rival, *lines)
    return described and (said.key != "if" or facts.holds(said.fact, *lines))


def _plan_holds(state: State, plan: Sequence[Click], moves: Sequence[str]) -> bool:
    for click in plan:
        if with_payment(state, click.move) != list(click.moves):
            return False
        for move in click.moves:
            state = rules.apply(state, move)[0]
    return [move for click in plan for move in click.moves] == list(moves)


def _step_holds(said: Said, ours: Played) -> bool:
    parts: dict[str, Any] = {}
    while said.key in ("then", "and"):
        parts[said.second.key], said = said.second.cards, said.first
    parts[said.key] = said.cards
    first, last = ours.moves[0], ours.moves[-1]
    done = ours.after if ours.after.status == "won" else ours.before
    gone = dict.fromkeys(done.higan[len(ours.start.higan) :])  # in the order that they can go
    expected = {
        "use": first == f"use {parts.get('use')}",
        "copy": first == f"pick {parts.get('copy')}",
        "no_copy": first == "done",
        "keep": first == "done" and not ours.back,
        "keep_all": first == "done" and not ours.back,
        "keep_for_now": first == "done" and bool({"use in", "pick in"} & set(ours.moves)),
        "put_back": parts.get("put_back") == ours.back,
        "trash": parts.get("trash") == ours.trashed and list(parts["trash"]) == list(gone),
        "cause": last == "use in",
        "bond": ours.moves[-2:] == ("use en", "pick in"),
        "copy_cause": last == "pick in",
        "end": last == "end",
    }
    complete = bool(ours.back) == ("put_back" in parts) and bool(ours.trashed) == ("trash" in parts)
    return complete and all(expected[part] for part in parts)


def _rival_holds(said: Said, ours: Played, theirs: Played) -> bool:
    if said.key == "both":
        return _rival_holds(said.first, ours, theirs) and _rival_holds(said.second, ours, theirs)
    if said.key in ("cause", "no_cause"):
        return theirs.cause == (said.key == "cause") != ours.cause
    pile = "trashed" if said.key.startswith("trash") else "back"
    mine, other = getattr(ours, pile), getattr(theirs, pile)
    if said.key == "trash_any":
        unnamed = other - mine - said.theirs  # must have no part in what is said to follow
        idle = all(ours.cards[card].cost > ours.variant.opening + 1 for card in unnamed)
        return bool(said.theirs <= other - mine) and idle
    return bool((said.ours or Counter(), said.theirs or Counter()) == (mine - other, other - mine))


def _difference_holds(said: Said, ours: Played, theirs: Played) -> bool:
    """Tell whether a choice that is said to matter little is the one between these lines."""
    stays, lost = ours.trashed - theirs.trashed, theirs.trashed - ours.trashed
    named = {
        "draw": ours.cause != theirs.cause,
        "save": theirs.cause and not ours.cause and ours.back["in"],
        "put_back": said.cards == ours.back and not theirs.back,
        "which": (said.ours, said.theirs) == (stays, lost),
        "trash": said.cards == stays + lost,
    }
    return bool(named[said.key])


def _judged_so(state: State, words: Reason, advice: sage.Advice, rival: Sequence[str]) -> bool:
    """What is at stake is the sage's opinion, so ask it afresh about the rival's line."""
    view, said = rules.view(state), Said(words)
    situation, lines = situation_of(view), (advice.moves, rival)
    ours, theirs = (choice_of(view, moves) for moves in lines)
    outlooks = Outlook(advice.win, advice.turns), outlook_of(situation, theirs)
    (stake,) = stakes(situation, list(zip((ours, theirs), outlooks, strict=True)))
    if ".little." in words.key:
        return stake.little and not stake.quicker
    opinions = {
        "riskier": stake.dangerous,
        "quicker": stake.quicker,
        "slower": not (stake.slight or stake.dangerous),
        "close_call": stake.slight,
        "slight": stake.slight,
    }
    return opinions.get(said.key, not stake.little)


def _remark_holds(said: Said, ours: Played, advice: sage.Advice) -> bool:
    state = ours.start
    left = by_rules.cards_left(state).total()
    match said.key:
        case "last":
            return ours.after.status == "won" and left == 1 and not ours.cards[state.hand[0]].cost
        case "all_go":
            return ours.after.status == "won"
        case "sure_finish" | "sure_end":
            lone = said.n > 1 or [ours.cards[card].cost for card in ours.left.elements()] == [0]
            free = said.key == "sure_end" or (lone and ours.variant.lone_last)
            named = said.cards == ours.left and ours.left.total() <= ours.variant.hand
            return named and free and said.n == by_rules.fewest_turns(ours.after)
        case "must_trash":
            asks = state.question is not None and state.question.ability == said.card
            return asks and len(rules.legal_moves(state)) == 1
        case "outlook":
            return bool(said.n == round(advice.turns))
        case "empty_hand":
            return not state.hand
        case "no_right":
            return not state.rights and not by_rules.most_trashed(state)
        case "out_of_reach":
            state = rules.apply(state, "done")[0] if state.question else state
            refusal = with_payment(state, f"trash {said.card}")
            short = isinstance(refusal, Reason) and refusal.values.get("merit") == said.merit
            return short and costs_right(said, state) and not by_rules.most_trashed(ours.start)
        case "aim":
            dearest = all(card.reach < said.cost for card in ours.variant.kinds)
            return dearest and ours.left[said.card] > 0 and costs_right(said, state)
        case "toll_due":
            due = turns_to_crossing(rules.view(state)) == 1
            return bool(due and said.n == state.toll - state.purse > 0)
        case "toll_soon" | "toll_ahead":
            turns = turns_to_crossing(rules.view(state))
            due = turns == 2 if said.key == "toll_soon" else turns > 2
            return bool(due and said.n == state.toll - ours.before.purse > 0)
        case "toll_first":
            short = said.n == state.toll - state.purse > 0
            return short and ours.cause and ours.crosses and bool(ours.trashed)
        case "hopeless_rare":
            odds = by_rules.payable(by_rules.cards_left(state), said.card, ours.variant)
            return advice.win < 0.005 and facts.near(odds, said.odds) and costs_right(said, state)
        case "hopeless_dear":
            cards = by_rules.cards_left(state)
            stuck = counting.beyond_a_hand(cards, said.card, ours.variant)
            return advice.win < 0.005 and stuck and costs_right(said, state)
        case "slim":
            return advice.win < 0.1
        case "hopeless":
            return advice.win < 0.005 and said.left == left
        case "hopeless_toll":
            counted = (said.left, said.toll, said.higan) == (left, state.toll, state.purse)
            return advice.win < 0.005 and counted and said.n == max(1, left // ours.variant.hand)
    return False


def _doom_holds(said: Said, ours: Played, advice: sage.Advice) -> bool:
    state = ours.start
    left = by_rules.cards_left(state)
    if not costs_right(said, state):
        return False
    reachable = state.question or {said.card, "in", "en"} & set(state.hand)
    merit = state.merit if reachable else 0
    later = state.used + state.deck + state.discard
    pays_later = any(ours.cards[card].cost for card in later)
    match said.key:
        case "no_free_card":
            return ours.variant.lone_last and not counting.free(left, ours.variant)
        case "no_opener":
            return bool(later) and not counting.free(left, ours.variant)
        case "too_dear":
            return counting.beyond_all_merit(left, said.card, ours.variant, merit)
        case "last_copy":
            return counting.last_copy(left, said.card, ours.variant, merit)
        case "no_change":
            return pays_later and said.n == left["toku1"] and counting.no_change(left, ours.variant)
        case "short_change":
            return pays_later and said.n == counting.short_change(left, ours.variant) > 0
        case "no_hand":
            now = max(pile.count(said.card) for pile in by_rules.trashable(state))
            return counting.no_hand(left, said.card, ours.variant) and now < left[said.card]
        case "stuck":
            return said.cards == left and not by_rules.fewest_turns(state, free_river=True)
        case "toll_now":
            return by_rules.every_draw_loses(state)
        case "toll_later":
            return not by_rules.fewest_turns(state)
    return False
