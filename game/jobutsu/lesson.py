"""The guided first game: a stacked deck, and what to do up to the first crossing."""

from functools import cache
from typing import NamedTuple

from game.jobutsu.record import JobutsuHistory
from game.jobutsu.table_help import with_payment

_HANDS = (
    "toku1 toku1 shokuyoku shokuyoku en",
    "toku3 toku3 toku2 shikiyoku satori",
    "akirame satori zaiyoku en shokuyoku",
    "kizuki yurushi toku1 toku2 zaiyoku",
    "in yurushi toku2 toku2 akirame",
    "toku1 toku1 toku1 kizuki in",
)
_DECK = tuple(" ".join(_HANDS).split())
_CLICKS = (  # a test holds each of them against the sage's own advice
    ("merit", "use toku1"),
    ("more_merit", "use toku1"),
    ("trash", "trash shokuyoku"),
    ("end", "end"),
    ("dearest", "trash shikiyoku"),
    ("end_again", "end"),
    ("letting_go", "use akirame"),
    ("chain", "pick satori"),
    ("chain_on", "pick zaiyoku"),
    ("bond", "use en"),
    ("bond_copies", "pick akirame"),
    ("bond_takes", "pick shokuyoku"),
    ("look_ahead", "end"),
    ("awareness", "use kizuki"),
    ("forgiveness", "trash yurushi"),
    ("second_right", "trash zaiyoku"),
    ("savings", "end"),
    ("cause", "use in"),
    ("put_back", "pick toku1"),
    ("put_back_done", "done"),
    ("keep_free", "trash toku1"),
    ("merit_goes", "use akirame"),
    ("merit_goes_on", "pick toku2"),
    ("river", "end"),
)


class Step(NamedTuple):
    """One move of the script."""

    lesson: str
    click: str  # what the player is asked to do
    move: str  # the record's move, which may be part of the click's payment


def start() -> JobutsuHistory:
    return JobutsuHistory(deal=0, shuffles=(_DECK,))


@cache
def steps() -> tuple[Step, ...]:
    """Return one step for each move. After the last, the sage takes over the teaching."""
    history, found = start(), []
    for lesson, click in _CLICKS:
        moves = with_payment(history.state, click)
        assert isinstance(moves, list), moves
        history.replay(moves)
        found += [Step(lesson, click, move) for move in moves]
    return tuple(found)


def steps_left(history: JobutsuHistory) -> tuple[Step, ...]:
    """Return the rest of the script: nothing, for a game begun with an earlier lesson's deck."""
    if history.states[0].shuffles[0] != _DECK:
        return ()
    return steps()[history.cursor :]
