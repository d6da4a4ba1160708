import json
import os

from saves import folders, results
from saves.games import finished_folder
from saves.tally import Tally, tally, when


def store(name, status, turns=16, par=None, encoding="utf-8", **marks):
    result = {"status": status, "turns": turns, "par": par}
    record = {"finished": "2026-12-25T10:00:00+09:00", "result": result} | marks
    path = finished_folder("jobutsu") / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(record), encoding=encoding)
    return path


def test_the_tally_counts_tolls_and_assisted_games_apart():
    games = [("won", 18, 16), ("won", 15, 16), ("won", 21, None), ("abandoned",), ("won", 18, 16)]
    for number, game in enumerate(games):
        store(number, *game)
    store(5, "lost", assisted=True)
    store(6, "lost", toll=3)
    found = [result for _, result in sorted(results.read().items())]
    assert tally(found, 2, assisted=False) == Tally(5, 4, 1, 3, 15, 18.0, -1, 1.0)
    assert tally(found, 2, assisted=True) == Tally(1, 0, 0, 0, None, None, None, None)
    assert tally(found, 3, assisted=False).played == 1


def test_the_index_follows_the_files_and_is_not_needed():
    gone, changed = store("a", "won"), store("b", "won")
    assert len(results.read()) == 2
    gone.unlink()
    os.utime(store("b", "won", par=15), ns=(1, changed.stat().st_mtime_ns + 1))
    assert [result.result.par for result in results.read().values()] == [15]
    (index,) = folders.cache().iterdir()
    index.write_text("{broken")
    assert [result.result.par for result in results.read().values()] == [15]


def test_an_edited_file_counts_and_a_damaged_one_is_reported():
    store("edited", "won", encoding="utf-16")
    store("damaged", "won").write_bytes(b'{"fini')
    found = results.read()
    assert (found["edited.json"].result.status, found["damaged.json"]) == ("won", None)


def test_games_sort_by_the_moment_and_not_by_the_clock_face():
    store("tokyo", "won", finished="2026-12-25T10:00:00+09:00")
    store("london", "won", finished="2026-12-25T05:00:00+00:00")
    store("undated", "won", finished="yesterday")
    found = results.read()
    assert sorted(found, key=lambda name: when(found[name])) == [
        "undated.json",
        "tokyo.json",
        "london.json",
    ]
