"""Questions about finished games. Each first takes in any new files; guided games never count."""

import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from game import RUNS
from game.progress import Progress
from game.shuffle import MAX_DEAL
from saves.past_games import index, summaries
from saves.past_games.database import using
from saves.past_games.summaries import PastGame

T = TypeVar("T")
Outcome = Literal["won", "lost", "abandoned"]
_JOBUTSU = "game = 'jobutsu' AND listed = 1"


@dataclass(frozen=True, slots=True)
class Tally:
    """The figures of one kind of game. Turns and par count wins only."""

    played: int
    won: int
    streak: int
    best_streak: int
    fewest_turns: int | None
    mean_turns: float | None
    best_against_par: int | None  # below 0 beats the sage
    mean_against_par: float | None


class Score(NamedTuple):
    """One person's games of Shinsengumi at one kind of table. See `Solo`."""

    society: str
    rivals: str
    assisted: bool
    seats: int
    played: int
    won: int


@dataclass(frozen=True)
class Filter:
    """Which games to list. `words` is part of a player's name, a deal's number or a date."""

    game: str | None = None
    outcome: Outcome | None = None
    words: str = ""


class Page(NamedTuple):
    """Some of the `total` games that pass a filter, from the one numbered `first`."""

    first: int
    entries: list[PastGame]
    total: int


def find(wanted: Filter, first: int = 0, most: int = 100, progress: Progress | None = None) -> Page:
    """Return games and runs of both kinds, newest first."""
    where, values = _condition(wanted)
    source = f"FROM games INDEXED BY by_moment WHERE {where}"

    def ask(database: sqlite3.Connection) -> Page:
        (total,) = database.execute(f"SELECT count(*) {source}", values).fetchone()
        page = f"SELECT entry {source} ORDER BY moment DESC LIMIT :most OFFSET :first"
        rows = database.execute(page, values | {"most": most, "first": first})
        return Page(first, _entries(rows), total)

    return _fresh(index.FOLDERS, ask, progress)


def played(deal: int, progress: Progress | None = None) -> bool:
    """Tell whether this deal of Jōbutsu-kun has been finished or abandoned before."""
    query = f"SELECT 1 FROM games INDEXED BY by_deal WHERE deal = ? AND {_JOBUTSU} LIMIT 1"
    return bool(_rows(query, (deal,), progress))


def dailies(game: str, progress: Progress | None = None) -> list[PastGame]:
    """Return every attempt at one game's dailies, oldest first."""
    query = """SELECT entry FROM games INDEXED BY by_daily
        WHERE daily IS NOT NULL AND game = ? AND listed = 1 ORDER BY moment"""
    return _fresh([game], lambda database: _entries(database.execute(query, (game,))), progress)


def best(
    toll: int,
    *,
    assisted: bool = False,
    deal: int | None = None,
    against_par: bool = False,
    most: int = 1,
    progress: Progress | None = None,
) -> list[PastGame]:
    """Return the wins of Jōbutsu-kun in the fewest turns, or furthest under par; earliest first."""
    score = "turns - par" if against_par else "turns"
    query = f"""SELECT entry FROM games WHERE {_JOBUTSU} AND outcome = 'won' AND toll = ?
        AND assisted = ? AND {score} IS NOT NULL AND {"? IS NULL" if deal is None else "deal = ?"}
        ORDER BY {score}, moment LIMIT ?"""
    return _entries(_rows(query, (toll, assisted, deal, most), progress))


def tallies(progress: Progress | None = None) -> dict[tuple[int, bool], Tally]:
    """Return Jōbutsu-kun's statistics, by toll and by whether the games were assisted."""
    kind = f"FROM games INDEXED BY by_kind WHERE {_JOBUTSU} AND toll = ? AND assisted = ?"
    wins = f"SELECT min(turns), avg(turns), min(turns - par), avg(turns - par) {kind}"

    def count(database: sqlite3.Connection, key: tuple[int, bool]) -> Tally:
        rows = database.execute(f"SELECT outcome = 'won' {kind} ORDER BY moment", key)
        won = bytes([row[0] for row in rows])
        streaks = [len(run) for run in won.split(b"\0")]
        figures = database.execute(f"{wins} AND outcome = 'won'", key).fetchone()
        return Tally(len(won), sum(streaks), streaks[-1], max(streaks), *figures)

    keys = [(toll, assisted) for toll in (2, 3) for assisted in (False, True)]
    return _fresh(["jobutsu"], lambda db: {key: count(db, key) for key in keys}, progress)


def scores(progress: Progress | None = None) -> list[Score]:
    """Return Shinsengumi's statistics. Of a daily table, only the first game to end counts."""
    kind = "society, rivals, assisted, seats"
    solo = "FROM games INDEXED BY by_society WHERE society IS NOT NULL AND listed = 1"
    firsts = f"SELECT {kind}, outcome, min(moment) {solo} AND daily IS NOT NULL GROUP BY daily"
    count = f"SELECT {kind}, count(*), sum(outcome = 'won')"
    query = f"""{count} {solo} AND daily IS NULL GROUP BY {kind}
        UNION ALL {count} FROM ({firsts}) GROUP BY {kind}"""

    def ask(database: sqlite3.Connection) -> list[Score]:
        return msgspec.convert(database.execute(query).fetchall(), list[Score], strict=False)

    return _fresh(["shinsengumi"], ask, progress)


def medals(toll: int) -> tuple[int, int]:
    """Return how many unaided wins met par, and how many beat it, when the index last looked."""
    query = f"""SELECT total(turns = par), total(turns < par) FROM games INDEXED BY by_kind
        WHERE {_JOBUTSU} AND toll = ? AND assisted = 0 AND outcome = 'won'"""
    met, beat = using(lambda database: database.execute(query, (toll,)).fetchone())
    return int(met), int(beat)


def unreadable(game: str | None = None) -> int:
    """Return how many files were unreadable, with no sound copy, when the index last looked."""
    query = """SELECT count(*) FROM games AS lost WHERE listed IS NULL
        AND (:game IS NULL OR game IN (:game, :runs))
        AND NOT EXISTS (SELECT 1 FROM games WHERE game = lost.game AND copy_of = lost.name)"""
    return int(using(lambda database: database.execute(query, _with_runs(game)).fetchone()[0]))


def _condition(wanted: Filter) -> tuple[str, dict[str, object]]:
    words = index.folded(wanted.words).strip()
    number = words.lstrip("#").replace(",", "")
    is_deal = number.isascii() and number.isdigit() and len(number) <= len(str(MAX_DEAL))
    year, *rest = words.replace("/", "-").split("-")
    day = "-".join([year, *(part.zfill(2) for part in rest if part)]) if len(year) == 4 else None
    if len(year) <= 2 and len(rest) == 1 and rest[0]:  # a month and a day
        day = f"-{year.zfill(2)}-{rest[0].zfill(2)}"
    tests = ["listed = 1"]
    tests += ["game IN (:game, :runs)"] * bool(wanted.game)
    tests += ["outcome = :outcome"] * bool(wanted.outcome)
    if words:
        by_deal = "game = 'jobutsu' AND deal = :deal"
        tests.append(f"(instr(names, :words) OR instr(day, :day) IN (1, 5) OR {by_deal})")
    values = {"words": words, "day": day, "deal": int(number) if is_deal else None}
    return " AND ".join(tests), {**_with_runs(wanted.game), "outcome": wanted.outcome, **values}


def _with_runs(game: str | None) -> dict[str, str | None]:
    return {"game": game, "runs": next((kind for kind in RUNS if RUNS[kind] == game), None)}


def _fresh(
    games: Iterable[str], ask: Callable[[sqlite3.Connection], T], progress: Progress | None
) -> T:
    def work(database: sqlite3.Connection) -> T:
        for game in games:
            index.refresh(database, game, progress)
        return ask(database)

    return using(work)


def _rows(query: str, values: tuple[object, ...], progress: Progress | None) -> list[Any]:
    return _fresh(["jobutsu"], lambda db: db.execute(query, values).fetchall(), progress)


def _entries(rows: Iterable[tuple[bytes]]) -> list[PastGame]:
    return [summaries.parse(entry) for (entry,) in rows]
