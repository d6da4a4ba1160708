"""The guided first game: a stacked deck, and what to do up to the first crossing."""

from functools import cache
from typing import NamedTuple

from game.jobutsu.foresight import with_payment
from game.jobutsu.record import JobutsuHistory

_HANDS = (
    "toku1 toku1 shokuyoku in en",
    "toku3 toku3 toku2 shikiyoku en",
    "akirame satori zaiyoku toku1 in",
    "kizuki yurushi toku1 toku2 zaiyoku",
    "toku2 satori shokuyoku toku1 yurushi",
    "toku1 toku2 akirame kizuki shokuyoku",
)
_CLICKS = (
    ("merit", "use toku1"),
    ("more_merit", "use toku1"),
    ("trash", "trash shokuyoku"),
    ("end", "end"),
    ("dearest", "trash shikiyoku"),
    ("end_again", "end"),
    ("letting_go", "use akirame"),
    ("chain", "pick satori"),
    ("chain_on", "pick zaiyoku"),
    ("keep_free", "end"),
    ("awareness", "use kizuki"),
    ("forgiveness", "trash yurushi"),
    ("second_right", "trash zaiyoku"),
    ("look_ahead", "end"),
    ("own_chain", "trash satori"),
    ("own_chain_on", "pick shokuyoku"),
    ("last_five", "end"),
    ("last_desire", "use akirame"),
    ("last_desire_on", "pick shokuyoku"),
    ("river", "end"),
)


class Step(NamedTuple):
    lesson: str
    click: str  # what the player is asked to do
    move: str  # the record's move, which may be part of the click's payment


def start() -> JobutsuHistory:
    return JobutsuHistory(deal=0, shuffles=(tuple(" ".join(_HANDS).split()),))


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
