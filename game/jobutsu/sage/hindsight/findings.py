"""What a review finds, and which of it counts as a mistake."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import takewhile

from game.jobutsu.sage.advice import HOPELESS
from game.jobutsu.sage.reasons.reasons import Habit
from game.reason import Reason

A_CHANCE = 0.01  # anything less may be a doom that the sage could not prove
MISTAKES_SHOWN = 3
TURN_AS_CHANCE = 0.03  # ranks a lost turn among lost chances
# Smaller losses are within the judge's own error, which is greatest at even odds.
LEAST_CHANCE, MORE_AT_EVEN_ODDS, LEAST_TURNS = 0.04, 0.06, 0.4
SAFE = 0.9  # below this chance, time is not worth a word


@dataclass(frozen=True, slots=True)
class Point:
    """On the graph: the start of a turn with its hand drawn, or the game's last position."""

    turn: int
    cursor: int
    win: float
    turns: float  # expected length of the whole game if it is won; 0 when it cannot be


@dataclass(frozen=True, slots=True)
class ReviewedDecision:
    """The moves from one draw to the next, and then the luck of that next draw."""

    turn: int
    cursor: int  # `history.seek` here to show the position, or to try again
    played: tuple[str, ...]
    advised: tuple[str, ...]
    win: float  # before the decision
    turns: float  # likewise: the expected length of the whole game if it is won
    win_lost: float  # by playing `played` and not `advised`; never below 0
    turns_lost: float  # likewise; below 0 for a line that is riskier but quicker
    win_luck: float  # chance gained by the draw; below 0 for bad luck
    turns_luck: float  # turns saved by the draw
    why: Reason | None = None  # what can be said against `played`, if it cost something
    habit: Habit | None = None  # the habit that would have prevented it

    @property
    def win_left(self) -> float:
        """The chance after the player's line, and before its draw."""
        return self.win - self.win_lost

    @property
    def cost(self) -> float:
        return self.win_lost + TURN_AS_CHANCE * self.turns_lost * self.win_left

    @property
    def risky(self) -> bool:
        """Tell whether it surely gave up some of the chance to win."""
        doubt = max(4 * chance * (1 - chance) for chance in (self.win, self.win_left))
        return min(self.win_lost, self.cost) >= LEAST_CHANCE + MORE_AT_EVEN_ODDS * doubt

    @property
    def slow(self) -> bool:
        """Tell whether it surely wasted time."""
        return self.turns_lost >= LEAST_TURNS and self.win_left >= SAFE

    @property
    def mistaken(self) -> bool:
        return self.risky or self.slow


@dataclass(frozen=True, slots=True)
class Review:
    """A game's graph, and the verdict on each of its decisions."""

    points: tuple[Point, ...]
    decisions: tuple[ReviewedDecision, ...]

    @property
    def mistakes(self) -> list[ReviewedDecision]:
        """The few that cost most, the worst first. Good play has none."""
        mistaken = (decision for decision in self.decisions if decision.mistaken)
        return sorted(mistaken, key=lambda decision: -decision.cost)[:MISTAKES_SHOWN]

    @property
    def deciding(self) -> ReviewedDecision | None:
        """Where a lost or hopeless game went: its steepest fall since it last stood well."""
        if not self.decisions or self.points[-1].win >= HOPELESS:
            return None
        well = max(decision.win for decision in self.decisions) / 2
        last = max(at for at, decision in enumerate(self.decisions) if decision.win >= well)
        return max(
            self.decisions[last:],
            key=lambda each: max(each.win_lost, each.win_left - self.win_after(each)),
        )

    @property
    def gamble(self) -> ReviewedDecision | None:
        """Where a draw decided a loss, the mistake that had made most of the risk."""
        deciding = self.deciding
        if not deciding or deciding.win_lost >= -deciding.win_luck:
            return None
        so_far = reversed(self.decisions[: self.decisions.index(deciding) + 1])
        exposed = takewhile(lambda each: each.win_left <= 1 - LEAST_CHANCE, so_far)
        risky = [decision for decision in exposed if decision.risky]
        if 2 * sum(decision.win_lost for decision in risky) < 1 - deciding.win_left:
            return None
        return max(risky, key=lambda decision: decision.win_lost, default=None)

    def win_after(self, decision: ReviewedDecision) -> float:
        """Return the chance once a decision's draw has been seen."""
        later = (each.win for each in self.decisions if each.cursor > decision.cursor)
        return next(later, self.points[-1].win)

    @property
    def habit(self) -> Habit | None:
        """The one habit whose want cost most over the whole game."""
        costs: dict[Habit, float] = defaultdict(float)
        for decision in self.decisions:
            if decision.habit:
                costs[decision.habit] += decision.cost
        return max(costs, key=costs.__getitem__, default=None)

    @property
    def win_lost(self) -> float:
        return sum(decision.win_lost for decision in self.decisions)

    @property
    def turns_lost(self) -> float:
        return sum(decision.turns_lost for decision in self.decisions)

    @property
    def win_luck(self) -> float:
        return sum(decision.win_luck for decision in self.decisions)

    @property
    def turns_luck(self) -> float:
        return sum(decision.turns_luck for decision in self.decisions)
