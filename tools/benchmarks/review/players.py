"""Several kinds of weak play. None of them is the careless player from whom the judge learnt."""

from collections.abc import Callable

from game.jobutsu import rules, sage
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.state import State
from game.jobutsu.variant import Variant
from game.shuffle import Dice
from tools.benchmarks.sage import beginner_move

Player = Callable[[State, Dice], tuple[str, ...]]


def _at_random(state: State, dice: Dice) -> tuple[str, ...]:
    return (dice.choice(rules.legal_moves(state)),)


def _beginner(state: State, dice: Dice) -> tuple[str, ...]:
    return (beginner_move(state, dice),)


def _by_cost(sign: int) -> Player:
    def play(state: State, dice: Dice) -> tuple[str, ...]:
        """Use all that helps, put nothing back, and trash the dearest card, or the cheapest."""
        moves = rules.legal_moves(state)
        if state.question and state.question.kind == "put_back":
            return ("done",)
        on_cards = [move for move in moves if " " in move]
        trashes = [move for move in on_cards if not move.startswith("use")]
        uses = [move for move in on_cards if move.startswith("use")]
        if uses and (len(state.hand) > 1 or not trashes):
            return (dice.choice(uses),)
        cards = state.variant.cards
        return (max(trashes, key=lambda m: sign * cards[m.split()[1]].cost, default=moves[0]),)

    return play


def _slipping(state: State, dice: Dice) -> tuple[str, ...]:
    """Follow the sage, but make half the decisions' first moves as a beginner might."""
    return sage.advise(rules.view(state)).moves if dice.below(2) else _beginner(state, dice)


def _idling(state: State, dice: Dice) -> tuple[str, ...]:
    """Follow the sage, but throw away two turns in five."""
    idle = not state.question and dice.below(5) < 2
    return ("end",) if idle else sage.advise(rules.view(state)).moves


PLAYERS: dict[str, Player] = {
    "random": _at_random,
    "beginner": _beginner,
    "dearest": _by_cost(1),
    "cheapest": _by_cost(-1),
    "slipping": _slipping,
    "idling": _idling,
}


def weak_game(kind: str, deal: int, variant: Variant) -> JobutsuHistory:
    history, dice = JobutsuHistory(deal, variant), Dice(deal, variant.toll)
    while history.state.status == "playing":
        history.replay(PLAYERS[kind](history.state, dice))
    return history
