"""`fudaya hint` and `fudaya review` on Shinsengumi's records, and the adviser's benchmark."""

import json

import pytest

from game.shinsengumi import bots
from game.shinsengumi.record import ShinsengumiHistory, to_record
from tests.game.shinsengumi.adviser.games import own_view, played, table
from tools import cli
from tools.benchmarks import adviser as benchmark


def answers(tmp_path, capsys, command, *records, status=0):
    file = tmp_path / "games.jsonl"
    file.write_text("\n".join(map(json.dumps, records)))
    assert cli.main([command, str(file), "--json"]) == status
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert cli.main([command, str(file)]) == status
    return lines, capsys.readouterr().out


def test_hint_answers_for_the_deciding_seat(tmp_path, capsys):
    begun, over = ShinsengumiHistory(table(1, 2)), played(table(1, 2, points_to_win=1))
    bad = to_record(begun) | {"moves": ["pay"]}
    solitaire = {"game": "jobutsu", "version": 1, "deal": 1, "moves": []}
    records = to_record(begun), bad, to_record(over), solitaire
    (hint, error, ended, sages), told = answers(tmp_path, capsys, "hint", *records, status=1)
    move = bots.choose("hard", own_view(begun.state), 1)
    assert (hint["seat"], hint["moves"]) == (begun.state.first, [move]) and 0 < hint["win"] < 1
    assert hint["why"] in told and f"({move})" in told
    assert list(error) == ["error"] and ended["moves"] == [] and "doomed" in sages


@pytest.mark.long
def test_review_has_the_persons_decisions(tmp_path, capsys):
    history = played(table(1, 2), slips=2, most=5)
    (review,), told = answers(tmp_path, capsys, "review", to_record(history))
    assert review["game"] == "shinsengumi" and f"{len(review['decisions'])} decisions" in told
    for one in review["decisions"]:
        assert set(one) == {"turn", "seat", "played", "advised", "win", "cost", "luck", "why"}
        assert one["seat"] == 0 and one["played"][0] in history.moves
        assert 0 <= one["cost"] <= one["win"] <= 1 and abs(one["luck"]) <= 1
        assert one["why"] is None or one["why"] in told
    assert review["decisions"]


@pytest.mark.long
def test_the_benchmark_runs(capsys):
    words = ["--games", "2", "--mistakes", "1", "--planted", "0", "--pairs", "30", "--luck", "2"]
    assert benchmark.main(words) == 0
    assert "1 mistakes, 60 play-outs" in capsys.readouterr().out
