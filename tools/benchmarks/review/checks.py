"""Hold a review's verdicts against play-outs: the mistakes that it names, and those it should."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.jobutsu import rules
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.advice import moves_of
from game.jobutsu.sage.hindsight.findings import Review, ReviewedDecision
from game.jobutsu.sage.hindsight.reviewing import review_line
from game.jobutsu.sage.search.choices import choices
from game.jobutsu.sage.search.exact import memo
from game.jobutsu.sage.search.lines import situation_of
from game.jobutsu.sage.search.thinking import best_choice, huge
from game.jobutsu.state import State
from game.shuffle import Dice
from tools.benchmarks.review.referee import Gap, Referee, gap

NEAR_CHANCE, NEAR_TURNS = 0.1, 0.5  # how far a stated cost may be from the true one
BLUNDER = 0.2  # of the chance to win
GLANCE = 8  # games that show whether a line is worth playing out further


class Game(NamedTuple):
    """A weak game, its review, and the processor time that the review took."""

    kind: str
    history: JobutsuHistory
    review: Review
    seconds: float


def named(
    games: Sequence[Game], dice: Dice, *, risky: bool
) -> Iterator[tuple[State, ReviewedDecision]]:
    """Yield one numbered mistake of each review: one that cost chance, or else only time."""
    for game in games:
        if found := [mistake for mistake in game.review.mistakes if mistake.risky == risky]:
            mistake = dice.choice(found)
            yield game.history.states[mistake.cursor], mistake


def chance_lost(referee: Referee, state: State, mistake: ReviewedDecision) -> Gap:
    def wins(moves: Sequence[str]) -> list[float]:
        return [float(turn > 0) for turn in referee.by_the_rules(rules.view(state), moves)]

    edges = 0, mistake.win_lost - NEAR_CHANCE, mistake.win_lost + NEAR_CHANCE
    return gap(partial(wins, mistake.advised), partial(wins, mistake.played), edges)


def turns_lost(referee: Referee, state: State, mistake: ReviewedDecision) -> Gap:
    def turns(moves: Sequence[str]) -> list[float]:
        return [turn for turn in referee.by_the_rules(rules.view(state), moves) if turn]

    edges = 0, mistake.turns_lost - NEAR_TURNS, mistake.turns_lost + NEAR_TURNS
    return gap(partial(turns, mistake.played), partial(turns, mistake.advised), edges)


def planted(
    games: Sequence[Game], referee: Referee, dice: Dice, each: int
) -> dict[str, list[bool]]:
    """Put lines picked at random in the player's place, and keep those that play-outs condemn.

    Return whether the review finds each, for those that never won and for those that still could.
    """
    found: dict[str, list[bool]] = {"fatal": [], "partial": []}
    places = [game.history.states[one.cursor] for game in games for one in game.review.decisions]
    for state in dice.shuffled(places):
        view = rules.view(state)
        situation = situation_of(view)
        if huge(situation):
            continue
        good, bad = (
            best_choice(situation)[0],
            dice.choice(choices(situation, memo(situation.terms), every=False)),
        )
        glance = partial(referee.quickly, view, games=GLANCE)
        wins = sum(glance(bad))
        if wins > GLANCE - 2 or (not wins and len(found["fatal"]) >= each):
            continue
        if sum(glance(good)) < wins + 2:
            continue
        ours, theirs = (sum(referee.quickly(view, one, 100)) / 100 for one in (good, bad))
        sort = found["partial" if theirs else "fatal"]
        if ours - theirs >= BLUNDER and len(sort) < each:
            sort.append(review_line(state, moves_of(view, bad)).risky)
        if all(len(sort) >= each for sort in found.values()):
            break
    return found
