"""`fudaya hint`, `fudaya review`, `fudaya simulate jobutsu` and the sage's benchmark."""

import json
import subprocess
import sys

import pytest

from assets.wording.words import word
from game.jobutsu import rules, sage
from game.jobutsu.record import JobutsuHistory, to_record
from game.jobutsu.variant import ASCETIC
from tests.game.jobutsu.sage.positions import play, recorded
from tools import cli, intervals
from tools.benchmarks import sage as benchmark


def record(deal=1, moves=()):
    return json.dumps({"game": "jobutsu", "version": 1, "deal": deal, "moves": moves})


def lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_hint_answers_every_record_and_fails_for_a_bad_one(tmp_path, capsys):
    file = tmp_path / "棋譜.jsonl"
    won = json.dumps(to_record(play(1)))
    texts = [record(7), record(moves=["done"]), record(moves=["end"] * 6), won]
    file.write_text("\n".join(texts))
    assert cli.main(["hint", str(file), "--json"]) == 1
    opening, bad, lost, won = lines(capsys)
    advice = sage.advise(rules.view(rules.start(7)))
    assert opening == {
        "moves": list(advice.moves),
        "win": pytest.approx(advice.win, abs=1e-6),
        "turns": pytest.approx(advice.turns, abs=0.01),
        "doomed": False,
        "why": word(sage.explain(rules.view(rules.start(7)), advice), "en"),
    }
    assert list(bad) == ["error"]
    assert lost.pop("why") == "The river's toll could not be paid."
    assert won.pop("why") == "Every card is gone. You are free."
    assert lost == {"moves": [], "win": 0, "turns": 0, "doomed": True}
    assert won == {"moves": [], "win": 1, "turns": 0, "doomed": False}


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", ["The sage plays", "Chance to win", "No win is possible"]), ("ja", ["勝率", "勝ち目"])],
)
def test_hint_in_words(language, words, tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LANGUAGE", language)
    doomed = JobutsuHistory(1, ASCETIC)
    while not sage.advise(rules.view(doomed.state)).doomed:
        doomed.play("end")
    assert doomed.state.status == "playing"
    file = tmp_path / "games.jsonl"
    file.write_text(f"{record()}\n{json.dumps(to_record(doomed))}")
    assert cli.main(["hint", str(file)]) == 0
    out = capsys.readouterr().out
    assert all(each in out for each in words)


def test_hint_answers_a_pipe_line_by_line_without_pygame():
    code = "import sys, tools.cli as c; c.main(sys.argv[1:]); print('pygame' in sys.modules)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code, "hint", "-", "--json"], **pipes) as process:
        moves = []
        for _ in range(3):
            print(record(moves=moves), file=process.stdin, flush=True)
            moves += json.loads(process.stdout.readline())["moves"]
        assert process.communicate()[0].strip() == "False"


def test_simulate_reports_wins_and_turns(capsys):
    words = ["simulate", "jobutsu", "--games", "2", "--toll", "3", "--deal", "5"]
    turns = [sage.par(JobutsuHistory(deal, ASCETIC)) for deal in (5, 6)]
    assert cli.main([*words, "--json"]) == 0
    (result,) = lines(capsys)
    assert (result["toll"], result["games"], result["wins"]) == (3, 2, 2)
    assert result["mean_turns"] == sum(turns) / 2
    assert cli.main(words) == 0
    assert "won 2 of 2" in capsys.readouterr().out


def test_simulate_refuses_no_games(capsys):
    with pytest.raises(SystemExit):
        cli.main(["simulate", "jobutsu", "--games", "0"])
    assert "from 1 to" in capsys.readouterr().err


@pytest.mark.long
def test_the_benchmark_fills_every_fifth(capsys):
    assert benchmark.main(["--toll", "3", "--games", "1", "--positions", "1", "--json"]) == 0
    strong, weak = lines(capsys)
    assert strong["games"] == 1
    assert [int(row["stated"] * 4.9999) for row in weak["fifths"]] == [0, 1, 2, 3, 4]


def test_intervals_match_the_textbook():
    assert intervals.of_share(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert intervals.of_share(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert intervals.of_mean([1, 3]) == pytest.approx((0.04, 3.96))
    assert intervals.of_mean([1]) is None


def test_review_gives_each_decisions_cost_and_luck_and_fails_for_a_bad_record(tmp_path, capsys):
    file = tmp_path / "games.jsonl"
    file.write_text(f"{record(moves=['done'])}\n{json.dumps(to_record(recorded('no-trash')))}")
    assert cli.main(["review", str(file), "--json"]) == 1
    bad, answer = lines(capsys)
    assert list(bad) == ["error"]
    cause, *_, gamble, last = answer["decisions"]
    assert (cause["played"], cause["advised"], cause["why"]) == (["use in"], ["use in"], None)
    assert (gamble["turn"], gamble["played"]) == (4, ["end"])
    assert (gamble["cost"], gamble["luck"]) == pytest.approx((4 / 21, -17 / 21), abs=0.02)
    assert gamble["why"].endswith(".")
    assert (last["cost"], last["luck"]) == (0, 0)


def test_review_lists_the_mistakes_in_words(tmp_path, capsys):
    (file := tmp_path / "game.json").write_text(record(7, ["end"]))
    assert cli.main(["review", str(file)]) == 0
    assert "Mistakes: 1.\nTurn 1: This put the win about" in capsys.readouterr().out
