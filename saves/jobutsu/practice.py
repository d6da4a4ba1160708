"""The player's worst mistakes, kept as positions to get right now and again days later."""

import hashlib
from contextlib import suppress
from datetime import date, timedelta
from typing import Annotated, Any

import msgspec

from game.jobutsu import sage
from game.jobutsu.record import GAME, from_record, to_record
from game.jobutsu.sage.hindsight.reviewing import review_line
from game.progress import Progress
from game.reason import FudayaError, Reason, RecordError
from saves.disk.documents import encode, read_object
from saves.disk.json_folder import JsonFolder
from saves.past_games import queries
from saves.past_games.queries import Filter

WORTH_PRACTICE = 0.025  # a mistake's cost: most of a turn wasted, or as much of the chance to win
PER_GAME = 2
GAMES_EXAMINED = 8  # the latest, at each visit to the map
_EXAMINED = "jobutsu/practice-games"
_NAME_LENGTH = 16  # a longer name is a sync tool's copy
WAITS = (3, 10)  # days until a position returns, after it is got right once and twice


class Mistake(msgspec.Struct):
    """A record up to a decision, what was played there, and how practice has gone."""

    record: dict[str, Any]
    played: list[str]
    cost: float
    due: date | None  # None once it has been learnt
    right: Annotated[int, msgspec.Meta(ge=0)] = 0  # times in a row
    confirmed: bool | None = None  # None in one from a release whose review invented mistakes


class _Examined(msgspec.Struct):
    """Marks a finished game whose mistakes have been taken."""

    mistakes: int


def look_through(progress: Progress) -> dict[str, list[Mistake]]:
    """Have the sage review the latest finished games that it has not seen. This stores nothing."""
    examined = set(JsonFolder(_EXAMINED, _Examined, []).names())
    latest = queries.find(Filter(GAME), most=GAMES_EXAMINED).entries
    found = {}
    for entry in latest:
        if entry.path.stem not in examined:
            with suppress(FudayaError):  # the list of past games tells of a damaged one
                history = from_record(read_object(entry.path))
                worst = sage.review(history, progress).mistakes[:PER_GAME]
                found[entry.path.stem] = [
                    Mistake(
                        to_record(history.until(one.cursor)),
                        [*one.played],
                        one.cost,
                        date.today(),
                        confirmed=True,
                    )
                    for one in worst
                    if one.cost >= WORTH_PRACTICE
                ]
    return found


def keep(found: dict[str, list[Mistake]], notices: list[Reason]) -> None:
    """Store what `look_through` found. A position that is stored already keeps its progress."""
    entries = _entries(notices)
    for game, mistakes in found.items():
        for mistake in mistakes:
            name = hashlib.sha256(encode(mistake.record)).hexdigest()[:_NAME_LENGTH]
            known = entries.read(name)
            if not known or known.confirmed is False:
                entries.write(name, mistake)
        JsonFolder(_EXAMINED, _Examined, notices).write(game, _Examined(len(mistakes)))


def judge_again(mistakes: dict[str, Mistake], progress: Progress) -> dict[str, bool]:
    """Tell whether each of those not yet confirmed was a mistake at all. This stores nothing."""
    doubtful = {name: one for name, one in mistakes.items() if one.confirmed is None}
    verdicts = {}
    for done, (name, one) in enumerate(doubtful.items()):
        progress(done, len(doubtful))
        verdicts[name] = review_line(from_record(one.record).state, one.played).mistaken
    return verdicts


def confirm(verdicts: dict[str, bool], notices: list[Reason]) -> None:
    """Store what `judge_again` found. A position that was no mistake is kept, but never set."""
    entries = _entries(notices)
    for name, confirmed in verdicts.items():
        if mistake := entries.read(name):
            entries.write(name, msgspec.structs.replace(mistake, confirmed=confirmed))


def stored(name: str, notices: list[Reason]) -> Mistake | None:
    """Return a position not yet learnt, even a hidden one, since it may be half played."""
    mistake = _entries(notices).read_all().get(name)
    return mistake if mistake and mistake.due else None


def waiting(notices: list[Reason]) -> dict[str, Mistake]:
    """Return the mistakes not yet learnt by their names, the worst first."""
    mistakes = sorted(_entries(notices).read_all().items(), key=lambda item: -item[1].cost)
    return {
        name: one
        for name, one in mistakes
        if one.due and one.confirmed is not False and len(name) == _NAME_LENGTH
    }


def due(mistakes: dict[str, Mistake], today: date) -> dict[str, Mistake]:
    """One that is further off than any wait was marked under a wrong clock, and is due too."""
    waits = range(1, max(WAITS) + 1)
    return {
        name: one
        for name, one in mistakes.items()
        if one.due and (one.due - today).days not in waits
    }


def is_answered(name: str) -> bool:
    """Tell whether a position has been learnt, or put off to a later day."""
    mistake = _entries([]).read_all().get(name)
    return mistake is not None and not due({name: mistake}, date.today())


def mark(name: str, mistake: Mistake, notices: list[Reason], *, right: bool) -> Mistake:
    """Store how the first try went, and so when the position is due again."""
    times = mistake.right + 1 if right else 0
    waits = (1, *WAITS)
    again = date.today() + timedelta(waits[times]) if times < len(waits) else None
    marked = msgspec.structs.replace(mistake, right=times, due=again)
    _entries(notices).write(name, marked)
    return marked


def _entries(notices: list[Reason]) -> JsonFolder[Mistake]:
    return JsonFolder("jobutsu/practice", Mistake, notices, _check)


def _check(mistake: Mistake) -> None:
    if mistake.due:
        history = from_record(mistake.record)
        if history.state.status != "playing":
            raise RecordError(Reason("common/document.bad_field", field="record"))
        history.replay(mistake.played)
