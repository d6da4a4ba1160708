"""Computer players. They see a `View`, and the same view and seed always give the same move."""

from game.shinsengumi.bots import random_player, search
from game.shinsengumi.bots.easy import plain_retreat
from game.shinsengumi.bots.search import Progress
from game.shinsengumi.bots.sensible import rated
from game.shinsengumi.rules.setup import Level
from game.shinsengumi.rules.state import View
from game.shuffle import Dice

_WHIM = {"easy": 4.0, "normal": 0.1}  # how far a rating may stray, in troops


def choose(level: Level, view: View, seed: int, progress: Progress | None = None) -> str:
    """Return a move for the seat that must decide, whose own view this must be.

    One seed, such as the deal, serves a whole game. `hard` calls `progress(done, total)` every
    few milliseconds, and an exception raised there ends the search.
    """
    question = view.question
    assert question and view.seat == question.seat
    dice = dice_for(view, seed)
    if level == "random":
        return random_player.choose(view, dice)
    if level == "hard":
        return search.choose(view, dice, progress)
    if level == "easy" and question.kind == "retreat":
        return plain_retreat(view)
    whim, moves = _WHIM[level], rated(view, stubborn=level != "easy")
    return max((value + whim * dice.below(1000) / 1000, move) for value, move in moves)[1]


def dice_for(view: View, seed: int) -> Dice:
    """Return the dice of one decision."""
    assert view.question
    troops = sum(len(side.troops) for side in view.combat.sides) if view.combat else 0
    return Dice(seed, view.turn_number, view.question.seat, len(view.agenda), troops)
