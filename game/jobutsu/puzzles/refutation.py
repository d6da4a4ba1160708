"""Why a move loses the guarantee: the draw that beats it, and what then falls short."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from game.jobutsu import rules
from game.jobutsu.cards import CARDS, DECK
from game.jobutsu.puzzles.goal import Goal
from game.jobutsu.puzzles.prover import (
    Draw,
    Prover,
    Task,
    draws_cards,
    follow,
    moves_of,
    options,
    task_of,
)
from game.jobutsu.sage.reasons.contrast import Cards
from game.jobutsu.sage.search.choices import Choice, Situation, cards_left
from game.jobutsu.sage.search.exact import OutOfPositionsError, Search, memo
from game.jobutsu.sage.search.hands import (
    A_MERIT,
    A_RIGHT,
    CARDS_MASK,
    fresh_hand,
    merit_of,
    question_of,
    rights_of,
)
from game.jobutsu.sage.search.lines import drawing_choice
from game.jobutsu.sage.search.piles import unpack
from game.jobutsu.sage.search.terms import free_cards
from game.jobutsu.sage.search.trashing import trashable
from game.jobutsu.state import Pile, State
from game.reason import Reason

_ALLOWANCE = 20_000  # choices for the explanation alone; the verdict has no limit
_MORE_TURNS = 2  # looked at, to say how late the win has become


@dataclass(frozen=True, slots=True)
class Refutation:
    """After `line`, the best that is left, chance may deal `draw`; and then `shortfall` holds.

    `line` is empty if the move itself drew. Both are empty if no draw is to blame.
    """

    shortfall: Reason
    line: tuple[str, ...] = ()
    draw: Pile = ()
    dealt: bool = False  # `draw` is the one that really came


def refute(prover: Prover, before: State, move: str, goal: Goal) -> Refutation:
    """Explain a move after which `goal`, as it stands in `before`, cannot be forced."""
    after = rules.apply(before, move)[0]
    if not draws_cards(before, move):
        task = task_of(rules.view(after), goal.rest(before, after))
        return _gamble(task) or Refutation(shortfall(task))
    task = task_of(rules.view(before), goal)
    choice = drawing_choice(task.situation, move)
    draw = follow(task, choice)
    if isinstance(draw, bool):
        in_time = after.turn - before.turn < goal.turns
        return Refutation(Reason(f"pilgrimage/play.short.{'unpaid' if in_time else 'time'}"))
    real = task_of(rules.view(after), draw.goal)
    dealt = not prover.forced(real)
    worst = real if dealt else _beating(prover, draw)
    cards = _drawn(choice, worst) if draw.ahead.draws else ()
    return Refutation(shortfall(worst), (), cards, dealt)


def first_fault(
    prover: Prover, states: Sequence[State], moves: Sequence[str], goal: Goal
) -> tuple[int, Refutation] | None:
    """Judge the moves made since a puzzle began, where `states[i]` stands before `moves[i]`.

    Return the place of the first that lost the guarantee, and a refutation of the line up to its
    next draw or its end, since a click may pay with several moves before it trashes.
    """
    start, fault = states[0], None
    for at, (before, move) in enumerate(zip(states, moves, strict=False)):
        if goal.met(start, states[at + 1]):
            break
        rest = goal.rest(start, before)
        if fault is None and not _safe(prover, before, move, rest):
            fault = at
        if fault is not None and (at == len(moves) - 1 or draws_cards(before, move)):
            return fault, refute(prover, before, move, rest)
    return None


def _safe(prover: Prover, before: State, move: str, goal: Goal) -> bool:
    if draws_cards(before, move):
        task = task_of(rules.view(before), goal)
        return prover.safe(follow(task, drawing_choice(task.situation, move)))
    after = rules.apply(before, move)[0]
    return prover.forced(task_of(rules.view(after), goal.rest(before, after)))


def shortfall(task: Task) -> Reason:
    """Say what is lacking in a position whose goal cannot be forced."""
    with suppress(OutOfPositionsError):
        if reason := _lack(Prover(_ALLOWANCE), task):
            return reason
    return Reason("pilgrimage/play.short.unsure")


def _lack(prover: Prover, task: Task) -> Reason | None:
    situation, goal = task.situation, task.goal
    if prover.forced(task._replace(situation=situation._replace(higan=len(DECK)))):
        return Reason("pilgrimage/play.short.toll", n=situation.higan, toll=situation.toll)
    if goal.kind == "trash_count":
        fewer = (Goal(goal.kind, count) for count in range(goal.number - 1, 0, -1))
        most = next((less.number for less in fewer if prover.forced(task._replace(goal=less))), 0)
        if not most:
            return Reason(f"pilgrimage/play.short.{_luck(task)}.none", n=goal.number)
        return Reason(f"pilgrimage/play.short.{_luck(task)}.few", n=most, need=goal.number)
    if goal.kind == "trash_card":
        return _lack_for_card(prover, task)
    if not free_cards(cards_left(situation), situation.terms):
        return Reason("pilgrimage/play.short.no_free")
    if card := _beyond_means(situation):
        return Reason("pilgrimage/play.short.too_dear", card=CARDS[card].name)
    for turns in range(goal.number + 1, goal.number + _MORE_TURNS + 1):
        if prover.forced(task._replace(goal=Goal(goal.kind, turns))):
            return Reason("pilgrimage/play.short.slow", need=turns, n=goal.number)
    if not Search(_ALLOWANCE).can_win(situation._replace(higan=len(DECK))):
        return Reason("pilgrimage/play.short.never", cards=Cards(cards_left(situation)))
    if not Search(_ALLOWANCE).can_win(situation):
        return Reason("pilgrimage/play.short.toll", n=situation.higan, toll=situation.toll)
    return Reason("pilgrimage/play.short.stuck", n=goal.number + _MORE_TURNS)


def _luck(task: Task) -> str:
    """Name the wording to use: it speaks of being sure only if some line draws a card."""
    draws = any(isinstance(follow(task, choice), Draw) for choice in options(task))
    return "chance" if draws else "plain"


def _beyond_means(situation: Situation) -> str | None:
    """Return a card that could not be trashed even with all the others in the hand."""
    if question_of(situation.hand):
        return None
    cards = cards_left(situation)
    best = fresh_hand(cards, 0, merit_of(situation.hand), max(1, rights_of(situation.hand)))
    reached = {
        card
        for pile in trashable(best, situation.terms, memo(situation.terms))
        for card in unpack(pile)
    }
    return next((card for card in unpack(cards) if card not in reached), None)


def _lack_for_card(prover: Prover, task: Task) -> Reason | None:
    card = CARDS[task.goal.card]

    def enough(gift: int) -> bool:
        return prover.forced(
            task._replace(situation=task.situation._replace(hand=task.situation.hand + gift))
        )

    if enough(A_RIGHT):
        return Reason(f"pilgrimage/play.short.{_luck(task)}.right", card=card.name)
    for key, right in (("merit", 0), ("both", A_RIGHT)):
        for merit in range(1, card.cost + 1):
            if enough(right + merit * A_MERIT):
                return Reason(f"pilgrimage/play.short.{_luck(task)}.{key}", card=card.name, n=merit)
    return Reason(f"pilgrimage/play.short.{_luck(task)}.out_of_hand", card=card.name)


def _gamble(task: Task) -> Refutation | None:
    """Find a line that some draw would reward, and the draw that beats it."""
    prover = Prover(_ALLOWANCE)
    with suppress(OutOfPositionsError):
        for choice in options(task):
            draw = follow(task, choice)
            if isinstance(draw, Draw) and any(
                prover.forced(then) for _, _, then in draw.outcomes()
            ):
                worst = _beating(prover, draw)
                line = tuple(moves_of(task, choice))
                return Refutation(shortfall(worst), line, _drawn(choice, worst))
    return None


def _beating(prover: Prover, draw: Draw) -> Task:
    return next(task for _, _, task in draw.outcomes() if not prover.forced(task))


def _drawn(choice: Choice, task: Task) -> Pile:
    """Return the cards that the choice's draw has added to the hand."""
    return tuple(unpack((task.situation.hand & CARDS_MASK) - (choice[2] & CARDS_MASK)))
