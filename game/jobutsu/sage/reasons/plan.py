"""A line as the player would click it, where one click on Trash also pays."""

from collections.abc import Sequence
from typing import NamedTuple

from game.jobutsu import rules
from game.jobutsu.sage.search.lines import stand_in
from game.jobutsu.state import State, View
from game.jobutsu.table_help import with_payment
from game.reason import Reason


class Click(NamedTuple):
    """One thing for the player to do."""

    move: str
    moves: tuple[str, ...]  # `move`, after the merit cards that pay for it
    question: str  # the kind of question that it answers, or ""


def clicks(view: View, moves: Sequence[str]) -> tuple[Click, ...]:
    """Return clicks with the outcome of `moves`. A merit card has its own only where it must."""
    start = stand_in(view)
    plain = _clicked(start, moves)
    assert plain, moves
    wanted, (found, outcome) = list(moves), plain
    paying = {f"use {card.id}" for card in view.variant.kinds if card.pays}
    for at in reversed(range(len(moves))):
        if moves[at] in paying:
            fewer = wanted[:at] + wanted[at + 1 :]
            if (tried := _clicked(start, fewer)) and tried[1] == outcome:
                wanted, found = fewer, tried[0]
    # Paying may have moved a use, after which others can be left to the payment too.
    paid = [move for click in found for move in click.moves]
    return found if paid == list(moves) else clicks(view, paid)


def _clicked(state: State, wanted: Sequence[str]) -> tuple[tuple[Click, ...], object] | None:
    """Return the clicks, and whatever of their result outlasts the draw. None if one is refused."""
    found = []
    for move in wanted:
        moves = with_payment(state, move)
        if isinstance(moves, Reason):
            return None
        found.append(Click(move, tuple(moves), state.question.kind if state.question else ""))
        if move == "end":
            return tuple(found), None
        for each in moves:
            state = rules.apply(state, each)[0]
    return tuple(found), (state.status, state.merit, sorted(state.hand))
