"""Which charms had a part in a move."""

from collections.abc import Sequence
from dataclasses import replace

from game.jobutsu import rules
from game.jobutsu.rebirth.life import Change, Life
from game.jobutsu.state import State


def working(life: Life, states: Sequence[State], moves: Sequence[str]) -> list[Change]:
    """Return those without which one of the `moves` between `states` would have gone worse.

    With no moves, return those that bettered how the life began.
    """
    return [charm for charm in life.charms if _works(life, charm, states, moves)]


def _works(life: Life, charm: Change, states: Sequence[State], moves: Sequence[str]) -> bool:
    lacking, first, last = life.variant(without=charm), states[0], states[-1]
    if last.coins < min(first.coins, charm.adds.coins or 0):  # its coins are the last to go
        return True
    if not moves:
        return _better(first, rules.start(first.deal, lacking))
    lacking = replace(lacking, coins=first.variant.coins)  # by which the shuffles are counted
    for before, move, after in zip(states, moves, states[1:], strict=False):
        bare = replace(before, variant=lacking)
        if rules.refusal(bare, move) or _better(after, rules.apply(bare, move)[0]):
            return True
    return False


def _better(state: State, other: State) -> bool:
    means = ((one.merit, one.rights, one.coins, len(one.hand)) for one in (state, other))
    return any(ours > theirs for ours, theirs in zip(*means, strict=True))
