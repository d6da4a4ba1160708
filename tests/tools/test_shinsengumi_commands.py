import json

import pytest

from game.shinsengumi.bots import outlook, search
from game.shinsengumi.card_file import built_in
from saves import card_sets
from tools import fit_shinsengumi
from tools.benchmarks import shinsengumi as benchmark
from tools.cli import main

SIMULATE = ["simulate", "shinsengumi", "--games", "4"]


@pytest.mark.parametrize(("language", "said"), [("en", "36 cards"), ("ja", "山札36枚")])
def test_an_exported_set_is_commented_and_checks(tmp_path, monkeypatch, capsys, language, said):
    monkeypatch.setenv("LANGUAGE", language)
    path = tmp_path / "新しい" / "札.toml"
    assert main(["cards", "export", str(path)]) == main(["cards", "check", str(path)]) == 0
    assert said in capsys.readouterr().out
    assert path.read_text(encoding="utf-8").startswith("# ")
    assert card_sets.load(path) == built_in()


def test_export_keeps_somebodys_typing_unless_forced(tmp_path, capsys):
    export = ["cards", "export", str(path := tmp_path / "mine.toml")]
    assert main(export) == main(export) == 0
    path.write_text("an evening's work")
    assert (main(export), path.read_text()) == (1, "an evening's work")
    assert "--force" in capsys.readouterr().err
    assert main([*export, "--force"]) == 0
    assert card_sets.load(path) == built_in()
    assert main(["cards", "export", str(tmp_path)]) == 1


@pytest.mark.parametrize("command", [["cards", "check"], [*SIMULATE, "--cards"]])
def test_a_faulty_set_fails_with_its_card_and_field(tmp_path, capsys, command):
    (path := tmp_path / "set.toml").write_text('[[card]]\nid = "aya"\nkind = "hiem"')
    assert main([*command, str(path)]) == 1
    out, err = capsys.readouterr()
    assert not out
    assert "Card 'aya', field 'kind'" in err


def test_simulate_prints_one_object_in_the_order_of_the_bots(capsys):
    def simulated(*words):
        assert main([*SIMULATE, "--json", *words]) == 0
        out, err = capsys.readouterr()
        assert err.endswith("4 / 4\n")
        return json.loads(out)

    result = simulated("--bots", "random, Normal")
    assert (result["wins"], result["bots"]) == ([0, 4], ["random", "normal"])
    assert 2 < result["turns_per_seat"] < 32
    assert simulated("--bots", "random,normal") == result
    other = simulated("--bots", "random,normal", "--seed", "2")
    assert other["turns_per_seat"] != result["turns_per_seat"]


def test_simulate_plays_the_given_cards_and_reports_in_words(tmp_path, capsys):
    (path := tmp_path / "set.toml").write_text('[[card]]\nid = "a"\nkind = "hime"\nname = "A"')
    assert main([*SIMULATE, "--bots", "easy,easy,hard", "--cards", str(path)]) == 0
    out = capsys.readouterr().out
    assert "3. hard: won" in out
    assert "Decided at dawn: 100.0%" in out


@pytest.mark.parametrize(
    ("names", "said"), [("normal", "2 to 6"), ("easy," * 7, "2 to 6"), ("hrad,easy", "mean 'hard'")]
)
def test_simulate_refuses_a_wrong_company(capsys, names, said):
    with pytest.raises(SystemExit):
        main([*SIMULATE, "--bots", names])
    assert said in capsys.readouterr().err


def test_the_benchmark_reports_every_part_and_fails_on_a_miss(capsys, monkeypatch):
    monkeypatch.setattr(search, "POSITIONS", 1)
    assert benchmark.main(["--games", "1", "--seats", "2"]) == 1  # one game cannot be fair
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [line["part"] for line in lines] == ["speed", *["strength"] * 3, "fairness", "raids"]
    assert lines[4]["worst_place_points"] == 50


def test_fitting_finds_that_points_help():
    weights = fit_shinsengumi.fit([fit_shinsengumi.positions(2, 20)])
    assert dict(zip(outlook.WEIGHTS, weights, strict=True))["points"] > 0
