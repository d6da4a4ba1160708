import json

import pytest

from game.shinsengumi import record
from game.shinsengumi.bots import search
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.card_file import built_in
from saves.card_sets import set_file
from tools.benchmarks import shinsengumi as benchmark
from tools.benchmarks import societies as society_benchmark
from tools.cli import main

SIMULATE = ["simulate", "shinsengumi", "--games", "4"]


@pytest.mark.parametrize(("language", "said"), [("en", "36 cards"), ("ja", "デッキ36枚")])
def test_an_exported_set_is_commented_and_checks(tmp_path, monkeypatch, capsys, language, said):
    monkeypatch.setenv("LANGUAGE", language)
    path = tmp_path / "新しい" / "札.toml"
    assert main(["cards", "export", str(path)]) == main(["cards", "check", str(path)]) == 0
    assert said in capsys.readouterr().out
    assert path.read_text(encoding="utf-8").startswith("# ")
    assert set_file.read(path).cards == built_in()


def test_export_keeps_somebodys_typing_unless_forced(tmp_path, capsys):
    export = ["cards", "export", str(path := tmp_path / "mine.toml")]
    assert main(export) == main(export) == 0
    path.write_text("an evening's work")
    assert (main(export), path.read_text()) == (1, "an evening's work")
    assert "--force" in capsys.readouterr().err
    assert main([*export, "--force"]) == 0
    assert set_file.read(path).cards == built_in()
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


def simulated(capsys, *words):
    assert main([*SIMULATE, "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


def test_simulate_counts_each_society_and_writes_records_that_replay(tmp_path, capsys):
    path = tmp_path / "棋譜" / "games.jsonl"
    result = simulated(capsys, "--societies", "Ninja, tea-circle", "--records", str(path))
    lines = path.read_text(encoding="utf-8").splitlines()
    games = [record.from_record(json.loads(line)) for line in lines]
    winners = [one.setup.cards_of(one.state.winner).id for one in games]
    assert result["societies"] == {
        one: {"won": winners.count(one), "played": 4} for one in ("ninja", "tea_circle")
    }
    assert result["wins"] == [winners.count("ninja"), winners.count("tea_circle")]


def test_simulate_draws_societies_by_lot_and_means_classic_without_the_option(capsys):
    drawn = simulated(capsys, "--societies", "random", "--bots", "easy,easy,easy")["societies"]
    assert 3 < len(drawn.keys() & societies.IDS) == len(drawn)
    assert sum(one["played"] for one in drawn.values()) == 12
    assert max(one["played"] for one in drawn.values()) <= 4
    assert simulated(capsys)["societies"] == {"classic": {"won": 4, "played": 8}}


@pytest.mark.parametrize("society", societies.IDS)
def test_an_exported_society_is_the_same_deck_and_checks_cleanly(tmp_path, capsys, society):
    path = tmp_path / "deck.toml"
    assert main(["cards", "export", str(path), "--society", society]) == 0
    assert main(["cards", "check", str(path)]) == 0
    assert not capsys.readouterr().err  # no text is cut or tiny, in either language
    assert set_file.read(path).cards == societies.load(society)


def test_a_set_meets_the_societies_and_is_never_overwritten_by_records(tmp_path, capsys):
    main(["cards", "export", path := str(tmp_path / "deck.toml")])
    capsys.readouterr()
    result = simulated(capsys, "--cards", path, "--societies", "octopus")
    assert list(result["societies"]) == ["classic", "octopus"]
    assert main([*SIMULATE, "--cards", path, "--records", path]) == 1
    assert set_file.read(tmp_path / "deck.toml").cards == built_in()


def test_simulate_names_a_wrong_society_count_or_file(tmp_path, capsys):
    with pytest.raises(SystemExit):
        main([*SIMULATE, "--societies", "ninjas"])
    assert "Did you mean 'ninja'" in capsys.readouterr().err
    assert main([*SIMULATE, "--societies", "ninja,ninja,ninja", "--bots", "easy,easy"]) == 1
    assert "names 3 decks" in capsys.readouterr().err
    assert main([*SIMULATE, "--records", str(tmp_path)]) == 1
    assert str(tmp_path) in capsys.readouterr().err


def test_a_card_can_be_added_to_an_exported_set(tmp_path, capsys):
    main(["cards", "export", str(path := tmp_path / "mine.toml")])
    with path.open("a", encoding="utf-8") as file:
        file.write('\n[[card]]\nid = "guard"\nkind = "shishi"\nname = "Guard"\n')
    assert main(["cards", "check", str(path)]) == 0
    assert "ready to play: 37 cards" in capsys.readouterr().out


def test_a_set_with_fewer_points_than_its_goal_is_not_called_ready(tmp_path, capsys):
    text = '[[card]]\nid = "a"\nkind = "plot"\nname = "A"\npoints = 1\ncopies = 3\n'
    (path := tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    assert main(["cards", "check", str(path)]) == 0
    said = capsys.readouterr()
    assert "3 points in all, so it cannot reach the goal of 8" in said.err
    assert "ready to play" not in said.out


def test_the_societies_benchmark_reports_each_measurement(capsys):
    words = ["--only", "table", "pairings", "restricted", "--games", "2", "--seats", "2"]
    society_benchmark.main(words)
    table, *rest = map(json.loads, capsys.readouterr().out.splitlines())
    assert 0 < table["draws"] < 1 < table["troops_sent"]
    assert table["shares"].keys() == table["style"].keys() <= set(societies.IDS)
    assert sum(line["games"] for line in rest if line["part"] == "pairings") == 2
    assert [line["player"] for line in rest[-4:]] == list(society_benchmark.BARRED)


@pytest.mark.long
def test_simulate_kyoto_counts_its_runs(capsys):
    words = ["simulate", "kyoto", "--runs", "2", "--level", "8", "--seed", "3"]
    assert main([*words, "--picks", "random", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["runs"], list(result["societies"])) == (2, ["headlong", "clockwork"])
    assert result["won"] == result["places"].get("mibu", {"won": 0})["won"]
    assert sum(one["played"] for one in result["places"].values()) == 2 * result["mean_games"]
    assert main(words) == 0
    assert "Fushimi: won" in capsys.readouterr().out
