"""What the table tells the player beforehand. None of it depends on the deck's order."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.jobutsu import endings, rules
from game.jobutsu.payment import payments, worth
from game.jobutsu.state import Position, State, View
from game.reason import Reason


def ways_to(position: Position, move: str, *, in_puzzle: bool = False) -> list[list[str]] | Reason:
    """Return the moves of each way to carry out a click on `move`, or why there is none.

    A trash is paid for from the hand, and playing on after 因 puts nothing more back.
    """
    first: list[str] = []
    if is_putting_back(position) and move.split()[0] in ("use", "trash", "end"):
        first, position = ["done"], replace(position, question=None)
    reason = rules.refusal(position, move)
    if reason is None:
        return [[*first, move]]
    if reason.key != "jobutsu/game.refused.no_merit":
        return reason
    card = move.removeprefix("trash ")
    if ways := payments(position, card, in_puzzle=in_puzzle):
        return [[*first, *(f"use {merit}" for merit in way), move] for way in ways]
    if (most := most_paid(position, card)) >= position.variant.cards[card].cost:
        return Reason("jobutsu/game.refused.awareness_first")
    return Reason(reason.key, **reason.values | {"merit": most})


def most_paid(position: Position, card: str = "") -> int:
    """Return the merit that using the hand can come to, if one `card` of it is kept."""
    hand, variant = list(position.hand), position.variant
    if card:
        hand.remove(card)
    copies = hand.count("en") * ("kizuki" in position.hand + position.used)
    aware = (hand.count("kizuki") + copies) * variant.cards["kizuki"].merit
    return position.merit + worth(tuple(hand), variant) + aware


def with_payment(position: Position, move: str, *, in_puzzle: bool = False) -> list[str] | Reason:
    """Return the first of the `ways_to` make `move`."""
    ways = ways_to(position, move, in_puzzle=in_puzzle)
    return ways if isinstance(ways, Reason) else ways[0]


def is_putting_back(position: Position) -> bool:
    return position.question is not None and position.question.kind == "put_back"


def turns_to_crossing(view: View) -> int:
    """Return 1 if ending this turn crosses the river, 2 for the next, and so on. 因 hastens it."""
    if view.deck_size < view.variant.hand and not (view.hand or view.used or view.discard):
        return 2  # with nothing to shuffle, this draw just stops
    return view.deck_size // view.variant.hand + 1


def last_turn(position: Position) -> int:
    """Return the turn as a player counts it: a game lost as turn 28 ends was lost on turn 28."""
    return counted_turn(position.turn, position.status, begun=bool(position.used))


def counted_turn(turn: int, status: str, *, begun: bool) -> int:
    """Like `last_turn`, without a position. `begun` says that a card was played in `turn`."""
    return turn - 1 if status == "lost" and not begun else turn


def warning(state: State, moves: Sequence[str]) -> Reason | None:
    """Return why the player should think twice before `moves`."""
    after = state
    for move in moves:
        after = rules.apply(after, move)[0]
    if after.status == "lost":
        return Reason("jobutsu/game.warning.loses", toll=state.toll, n=state.purse)
    if _last_free_card_goes(after) and not _last_free_card_goes(state):
        if not state.variant.lone_last:
            cost = endings.opener(state.variant.opening)
            return Reason("jobutsu/game.warning.no_opener", cost=cost)
        return Reason(f"jobutsu/game.warning.{'forced' if free_cards(after) else 'last_free'}")
    if (needed := _lacks_change(after)) and not _lacks_change(state):
        if not state.variant.usual_ending:
            return Reason("jobutsu/game.warning.short_change", n=needed)
        return Reason("jobutsu/game.warning.no_change")
    return None


def passing_up(states: Sequence[State]) -> Reason | None:
    """Return a question for ending the turn with nothing trashed, if something could be.

    A trash that would itself be warned of does not count.
    """
    state = replace(states[-1], question=None)
    if any(before.turn == state.turn and before.trashed < state.trashed for before in states):
        return None
    safe = (moves for moves in _first_trashes(state) if not warning(state, moves))
    return Reason("jobutsu/game.warning.nothing_trashed") if any(safe) else None


def _first_trashes(state: State) -> Iterator[list[str]]:
    for card in set(state.hand):
        ways = ways_to(state, f"trash {card}")
        yield from () if isinstance(ways, Reason) else ways
    if "akirame" in state.hand:
        asked = rules.apply(state, "use akirame")[0]
        yield from (["use akirame", move] for move in rules.legal_moves(asked) if asked.question)


def free_cards(state: State) -> int:
    """Count the cards left that a turn could pay for unaided. The last turn must begin with one."""
    left = state.deck + state.hand + state.used + state.discard
    return sum(state.variant.cards[card].cost <= state.variant.opening for card in left)


def _last_free_card_goes(state: State) -> bool:
    """Tell whether it has gone with other cards left, or a compulsory trash is bound to take it."""
    if state.status != "playing" or not (state.variant.lone_last or _needs_another_turn(state)):
        return False
    if free_cards(state) and state.question and state.question.kind == "trash":
        answers = (rules.apply(state, move)[0] for move in rules.legal_moves(state))
        return all(_last_free_card_goes(answer) for answer in answers)
    return not free_cards(state)


def _needs_another_turn(state: State) -> bool:
    return bool(state.deck or state.used or state.discard)


def _lacks_change(state: State) -> int:
    """Return the 徳1 that the ending needs, if too few are left and a later turn must pay."""
    variant, later = state.variant, state.deck + state.used + state.discard
    if not (variant.plain_ending and any(variant.cards[card].cost for card in later)):
        return 0
    left = later + state.hand
    costs = (variant.cards[card].cost for card in left)
    needed = endings.change_needed(costs, usual=variant.usual_ending)
    return needed if left.count("toku1") < needed else 0
