"""Play a line out many times. The judging network has no part in it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from statistics import fmean, variance
from typing import NamedTuple

from game.jobutsu import rules, sage
from game.jobutsu.sage.doom import by_counting
from game.jobutsu.sage.search.choices import Choice, Situation, prospect
from game.jobutsu.sage.search.hands import CARDS_MASK
from game.jobutsu.sage.search.lines import line, situation_of, stand_in
from game.jobutsu.sage.search.piles import size
from game.jobutsu.sage.search.thinking import best_choice
from game.jobutsu.state import State, View
from game.jobutsu.variant import Variant
from game.shuffle import MAX_DEAL, Dice
from tools.sage_training import play_outs
from tools.sage_training.engine import LARGEST_HAND

BATCH, MOST = 50, 600  # games of each line
ENDGAME = 7  # cards, from which the whole sage plays, with its searches


class Gap(NamedTuple):
    """By how much one line did better than another, and the standard error of that."""

    size: float
    error: float
    games: int  # of each line


def gap(
    better: Callable[[], list[float]], worse: Callable[[], list[float]], edges: Sequence[float]
) -> Gap:
    """Play both until the gap is two standard errors from every edge, or up to `MOST` games."""
    ours: list[float] = []
    theirs: list[float] = []
    while True:
        ours, theirs = ours + better(), theirs + worse()
        size = fmean(ours) - fmean(theirs)
        error = (variance(ours) / len(ours) + variance(theirs) / len(theirs)) ** 0.5
        if len(ours) >= MOST or 2 * error < min(abs(size - edge) for edge in edges):
            return Gap(size, error, len(ours))


class Referee:
    """It finishes games as the playing network would."""

    def __init__(self, seed: int) -> None:
        self._dice, self._finisher = Dice(seed), play_outs.Finisher(seed)
        self._moves = lru_cache(maxsize=100_000)(self._choose)
        self._endings: dict[Situation, Sequence[str]] = {}

    def by_the_rules(self, view: View, moves: Sequence[str], games: int = BATCH) -> list[int]:
        """Shuffle what is unseen, make the moves, and play on. Return each win's turn, or 0."""
        start = stand_in(view)
        decks = (view.known + tuple(self._dice.shuffled(view.unseen)) for _ in range(games))
        return [
            self._finish(replace(start, deck=deck, deal=self._dice.below(MAX_DEAL)), moves)
            for deck in decks
        ]

    def quickly(self, view: View, choice: Choice, games: int = BATCH) -> list[float]:
        """Play on with the compiled move generator in place of the rules. Return 1 for each win."""
        turns = self._finisher.turns(view.variant, prospect(situation_of(view), *choice), games)
        return [float(turn > 0) for turn in turns]

    def _finish(self, state: State, moves: Sequence[str]) -> int:
        while moves:
            for move in moves:
                state = rules.apply(state, move)[0]
            if state.status != "playing":
                break
            view = rules.view(state)
            situation = situation_of(view)
            if view.left > ENDGAME:
                moves = self._moves(view.variant, situation)
            else:
                if situation not in self._endings:
                    advice = sage.advise(view)
                    self._endings[situation] = () if advice.doomed else advice.moves
                moves = self._endings[situation]
        return state.turn if state.status == "won" else 0

    def _choose(self, variant: Variant, situation: Situation) -> Sequence[str]:
        if by_counting(situation):
            return ()
        if not variant.is_authors and size(situation.hand & CARDS_MASK) > LARGEST_HAND:
            return line(situation, best_choice(situation)[0])
        return line(situation, self._finisher.choice(variant, situation))
