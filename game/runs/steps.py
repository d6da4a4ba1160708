"""The steps of a run. Each returns a new run, with its next offers already made."""

from typing import Any

from msgspec.structs import replace

from game import document
from game.reason import Language
from game.runs.course import Course, require
from game.runs.run import LIVES, K, P, Played, Run, S
from game.shuffle import MAX_DEAL, Dice

_STAGES, _PICKS, _DEALS = range(3)  # keep a seed's dice apart


def begin(course: Course[K, S, P], seed: int, start: str, level: int) -> Run[K, S, P]:
    run: Run[K, S, P] = Run(
        seed, start, level, course.length, course.lives(level), course.kit(start)
    )
    return _offer_stages(course, run)


def choose(
    course: Course[K, S, P], run: Run[K, S, P], which: int, language: Language = "en"
) -> Run[K, S, P]:
    """Deal one of the stages on offer. Each try has a deal of its own."""
    assert run.phase == "choosing"
    deal = Dice(run.seed, _DEALS, len(run.played)).below(MAX_DEAL)
    game = course.rules.to_record(course.deal(run.stages[which], deal, language))
    return replace(run, chosen=which, current=game, steps=(*run.steps, f"stage {which}"))


def play(
    course: Course[K, S, P], run: Run[K, S, P], history: Any, record: dict[str, Any]
) -> Run[K, S, P]:
    """Keep the stage's game as it stands. If it has ended, so has the try."""
    if course.rules.status(history.state) == "playing":
        return replace(run, current=record)
    return end_try(course, run, history, record)


def end_try(
    course: Course[K, S, P], run: Run[K, S, P], history: Any, record: dict[str, Any]
) -> Run[K, S, P]:
    """A game that has not ended is resigned."""
    assert run.phase == "playing" and run.chosen is not None
    won, turns = course.outcome(history)
    played = (*run.played, Played(run.stages[run.chosen], won, turns, record))
    done = (*run.steps, "won" if won else "lost")
    run = replace(run, chosen=None, current=None, played=played, steps=done)
    if run.phase == "over":
        return replace(run, stages=())
    if not won:
        return run
    picks = tuple(course.picks(run, Dice(run.seed, _PICKS, run.wins)))
    return replace(run, stages=(), picks=picks) if picks else _offer_stages(course, run)


def pick(course: Course[K, S, P], run: Run[K, S, P], which: int) -> Run[K, S, P]:
    assert run.phase == "picking"
    taken, done = run.picks[which], (*run.steps, f"pick {which}")
    kit = course.changed(run.kit, taken)
    run = replace(run, kit=kit, picks=(), taken=(*run.taken, taken), steps=done)
    return _offer_stages(course, run)


def abandon(run: Run[K, S, P]) -> Run[K, S, P]:
    assert run.phase != "over"
    return replace(
        run, stages=(), chosen=None, current=None, picks=(), steps=(*run.steps, "abandon")
    )


def from_data(course: Course[K, S, P], data: dict[str, Any]) -> Run[K, S, P]:
    """Read a stored run, or raise a `FudayaError` that names what is wrong with it."""
    run = document.convert(data, course.shape)
    sound = {
        "start": run.start in course.starts,
        "level": run.level <= course.levels,
        "length": run.wins <= run.length <= course.length,
        "lives": run.losses <= run.lives <= LIVES,
        "stages": bool(run.stages) or run.phase in ("picking", "over"),
        "chosen": run.chosen is None or 0 <= run.chosen < len(run.stages),
        "current": (run.current is not None) == (run.phase == "playing"),
        "played": [one.won for one in run.played]
        == [step == "won" for step in run.steps if step in ("won", "lost")],
        "steps": sum(step.startswith("stage") for step in run.steps) <= len(run.played) + 1,
        "record": all(isinstance(one.record.get("moves"), list) for one in run.played),
        "picks": not run.picks or run.steps[-1:] == ("won",),
    }
    for field, is_sound in sound.items():
        require(is_sound, field)
    if run.current is not None:
        course.rules.from_record(run.current)
    course.check(run)
    return run


def _offer_stages(course: Course[K, S, P], run: Run[K, S, P]) -> Run[K, S, P]:
    return replace(run, stages=tuple(course.stages(run, Dice(run.seed, _STAGES, run.wins))))
