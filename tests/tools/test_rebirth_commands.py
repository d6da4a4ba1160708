"""The commands, on Rebirth and on its lives' records."""

import json

from game.jobutsu.rebirth import stand_in
from game.jobutsu.record import JobutsuHistory, to_record
from tests.game.jobutsu.rebirth.living import life
from tools.cli import main


def answer(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_simulate_rebirth_counts_its_runs_and_repeats_itself(capsys):
    words = ["simulate", "rebirth", "--runs", 1, "--level", 2, "--seed", 3, "--birth", "cat"]
    result = answer(capsys, *words, "--picks", "random")
    assert (result["runs"], result["level"], list(result["births"])) == (1, 2, ["cat"])
    assert result["won"] == result["realms"].get("heaven", {"won": 0})["won"]
    assert answer(capsys, *words, "--picks", "random") == result


def test_replay_hint_and_review_read_a_lifes_record(capsys, tmp_path):
    history = JobutsuHistory(5, life("six_coins broom", "needle_throat").variant())
    stand_in.play_out(history)
    whole, begun = tmp_path / "whole.json", tmp_path / "begun.json"
    whole.write_text(json.dumps(to_record(history)))
    begun.write_text(json.dumps(to_record(history.until(0))))
    assert answer(capsys, "replay", whole)["status"] == "won"
    opening = answer(capsys, "replay", begun)
    assert (len(opening["hand"]), opening["rights"], opening["coins"]) == (4, 2, 4)
    assert answer(capsys, "hint", begun)["moves"][0] in opening["legal"]
    decisions = answer(capsys, "review", whole)["decisions"]
    assert [move for one in decisions for move in one["played"]] == history.played
