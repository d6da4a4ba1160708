"""Runs of Rebirth at any point. A win is only said to be one, and a loss is a resignation."""

from dataclasses import replace
from functools import cache

from game.jobutsu.rebirth.course import REBIRTH
from game.jobutsu.rebirth.life import Change, Life
from game.jobutsu.rebirth.wheel import born, wheel
from game.runs import steps

TO_HEAVEN = "W0W1W0W2W0"


def after_life(run, won):
    run = steps.choose(REBIRTH, run, 0)
    history = REBIRTH.rules.from_record(run.current)
    history.states[-1] = replace(history.state, status="won" if won else "playing")
    return steps.end_try(REBIRTH, run, history, run.current)


@cache
def lived(story="", start="wanderer", level=1, seed=1):
    """In `story`, W and L are lives won and lost, and a digit takes that charm."""
    run = steps.begin(REBIRTH, seed, start, level)
    for step in story:
        if step.isdigit():
            run = steps.pick(REBIRTH, run, int(step))
        else:
            run = after_life(run, step == "W")
    return run


def life(charms="", burdens="", birth="wanderer", level=1):
    known = wheel()
    return Life(
        0,
        born(birth, level),
        tuple(Change(id, known.charms[id]) for id in charms.split()),
        tuple(Change(id, known.burdens[id]) for id in burdens.split()),
    )
