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
) -> Iterator[Run[K, S, P]]:
    """Yield finished runs, which take `starts` in turn. Stages are chosen at random.

    `play_out` plays a history to its end. The pick is the one that leaves the kit of most `worth`,
    or without that any.
    """
    for number in range(count):
        dice = Dice(seed, number)
        run = steps.begin(course, dice.below(MAX_DEAL), starts[number % len(starts)], level)
        while run.phase != "over":
            if run.phase == "picking":
                which = dice.below(len(run.picks))  # either way, so that the same stages follow
                if worth:
                    values = [worth(course.changed(run.kit, one)) for one in run.picks]
                    which = values.index(max(values))
                run = steps.pick(course, run, which)
            else:
                run = steps.choose(course, run, dice.below(len(run.stages)))
                assert run.current
                history = course.rules.from_record(run.current)
                play_out(history)
                run = steps.play(course, run, history, course.rules.to_record(history))
        yield run
