"""What the table tells the player beforehand. None of it depends on the deck's order."""

from collections.abc import Sequence
from itertools import combinations

from game.jobutsu import rules
from game.jobutsu.cards import CARDS, HAND_SIZE, ORDER
from game.jobutsu.state import Position, State, View
from game.reason import Reason


def payment(position: Position, card: str) -> tuple[str, ...] | None:
    """Return the merit cards to use for trashing `card`: least change first, then fewest cards."""
    owed = CARDS[card].cost - position.merit
    purse = _purse(position, card)
    ways = {way for count in range(len(purse) + 1) for way in combinations(purse, count)}
    enough = (way for way in ways if _worth(way) >= owed)
    return min(enough, key=lambda way: (_worth(way), len(way), way), default=None)


def with_payment(position: Position, move: str) -> list[str] | Reason:
    """Return the moves that carry out `move`, paying for a trash from the hand, or why not."""
    reason = rules.refusal(position, move)
    if reason is None:
        return [move]
    if reason.key != "jobutsu/game.refused.no_merit":
        return reason
    card = move.removeprefix("trash ")
    if (paid := payment(position, card)) is None:
        most = position.merit + _worth(_purse(position, card))
        return Reason(reason.key, **reason.values | {"merit": most})
    return [*(f"use {merit}" for merit in paid), move]


def turns_to_crossing(view: View) -> int:
    """Return 1 if ending this turn crosses the river, 2 for the next, and so on. 因 hastens it."""
    if view.deck_size < HAND_SIZE and not (view.hand or view.used or view.discard):
        return 2  # with nothing to shuffle, this draw just stops
    return view.deck_size // HAND_SIZE + 1


def last_turn(position: Position) -> int:
    """Return the turn as a player counts it: a game lost as turn 28 ends was lost on turn 28."""
    return counted_turn(position.turn, position.status, begun=bool(position.used))


def counted_turn(turn: int, status: str, *, begun: bool) -> int:
    """Like `last_turn`, without a position. `begun` says that a card was played in `turn`."""
    return turn - 1 if status == "lost" and not begun else turn


def merit_in_hand(position: Position) -> int:
    """Return what the merit cards in the hand would give."""
    return _worth([card for card in position.hand if CARDS[card].kind == "merit"])


def warning(state: State, moves: Sequence[str]) -> Reason | None:
    """Return why the player should think twice before `moves`."""
    after = state
    for move in moves:
        after = rules.apply(after, move)[0]
    if after.status == "lost":
        return Reason("jobutsu/game.warning.loses", toll=state.toll, n=len(state.higan))
    if _last_free_card_goes(after) and not _last_free_card_goes(state):
        return Reason(f"jobutsu/game.warning.{'forced' if free_cards(after) else 'last_free'}")
    if _lacks_change(after) and not _lacks_change(state):
        return Reason("jobutsu/game.warning.no_change")
    return None


def free_cards(state: State) -> int:
    """Count the cost-0 cards not yet trashed. Only such a card can be the last."""
    left = state.deck + state.hand + state.used + state.discard
    return sum(CARDS[card].cost == 0 for card in left)


def _last_free_card_goes(state: State) -> bool:
    """Tell whether it has gone with other cards left, or a compulsory trash is bound to take it."""
    if state.status != "playing":
        return False
    if free_cards(state) and state.question and state.question.kind == "trash":
        answers = (rules.apply(state, move)[0] for move in rules.legal_moves(state))
        return all(_last_free_card_goes(answer) for answer in answers)
    return not free_cards(state)


def _lacks_change(state: State) -> bool:
    """Tell whether a card with a cost must wait for a turn in which too few 徳1 can pay for it.

    A used card stays, so the turn that trashes the last such card can use only free ones.
    """
    later = state.deck + state.used + state.discard
    left = later + state.hand
    needed = 1 if "yurushi" in left else 2
    return any(CARDS[card].cost for card in later) and left.count("toku1") < needed


def _purse(position: Position, card: str) -> list[str]:
    hand = sorted(position.hand, key=ORDER.__getitem__)
    hand.remove(card)
    return [other for other in hand if CARDS[other].kind == "merit"]


def _worth(cards: Sequence[str]) -> int:
    return sum(CARDS[card].merit for card in cards)
