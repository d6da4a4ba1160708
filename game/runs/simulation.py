"""Whole runs, played by a computer."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from game.runs import steps
from game.runs.course import Course
from game.runs.run import K, P, Run, S
from game.shuffle import MAX_DEAL, Dice


def runs(
    course: Course[K, S, P],
    starts: Sequence[str],
    level: int,
    count: int,
    seed: int,
    play_out: Callable[[Any], object],
    worth: Callable[[K], float] | None,
    ease: Callable[[S], float] | None = None,
) -> Iterator[Run[K, S, P]]:
    """Yield finished runs, which take `starts` in turn.

    `play_out` plays a history to its end. The pick is the one that leaves the kit of most `worth`,
    and the stage the one of most `ease`. Without a measure, any is taken.
    """
    for number in range(count):
        dice = Dice(seed, number)
        run = steps.begin(course, dice.below(MAX_DEAL), starts[number % len(starts)], level)
        while run.phase != "over":
            if run.phase == "picking":
                kits = [course.changed(run.kit, one) for one in run.picks]
                run = steps.pick(course, run, _best(kits, worth, dice))
            else:
                run = steps.choose(course, run, _best(run.stages, ease, dice))
                assert run.current
                history = course.rules.from_record(run.current)
                play_out(history)
                run = steps.play(course, run, history, course.rules.to_record(history))
        yield run


def _best(offers: Sequence[Any], value: Callable[[Any], float] | None, dice: Dice) -> int:
    which = dice.below(len(offers))  # either way, so that the same dice follow
    return max(range(len(offers)), key=lambda at: value(offers[at])) if value else which
