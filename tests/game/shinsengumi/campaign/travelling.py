"""Runs of the Road to Kyoto at any point, without playing their games."""

from dataclasses import replace
from functools import cache

from game.runs import steps
from game.shinsengumi.campaign.course import KYOTO


def finished(history, won):
    """Let the last position say who won. Such a game is for settling, and does not replay."""
    history.states[-1] = replace(history.state, winner=0 if won else 1, question=None)
    return history


def after_game(run, won, which=0):
    run = steps.choose(KYOTO, run, which)
    return steps.play(KYOTO, run, finished(KYOTO.rules.from_record(run.current), won), run.current)


@cache
def travelled(story="", start="ninja", level=1, seed=1):
    """In `story`, W and L are games won and lost, and a digit takes that pick."""
    run = steps.begin(KYOTO, seed, start, level)
    for step in story:
        run = steps.pick(KYOTO, run, int(step)) if step.isdigit() else after_game(run, step == "W")
    return run


TO_MIBU = "W0W1W0W2W0"
