"""Rebirth, by clicks."""

import pytest

from game.jobutsu import sage
from game.jobutsu.rebirth.course import REBIRTH
from game.reason import Reason
from game.runs import steps
from saves.games import in_progress
from saves.past_games import queries
from saves.runs import under_way
from saves.runs.run_file import RunFile
from tests.game.jobutsu.rebirth.living import TO_HEAVEN, lived


def showing(driver):
    return type(driver.scene).__name__


def continued(launch, story, *spots, **how):
    RunFile.begin(REBIRTH, lived(story), []).release()
    driver = launch(**how)
    for spot in ("jobutsu", *spots):
        driver.click(spot)
    return driver


def play_out(driver):
    table = driver.scene
    while table.session.status == "playing":
        table.play(sage.advise(table.session.view()).moves)
    driver.settle()


def stored():
    (waiting,) = under_way.listed(REBIRTH, [])
    return waiting.run


def test_a_run_is_begun_by_its_number_and_continued_at_its_table(launch):
    driver = launch(offered=["jobutsu"])
    for spot in ("jobutsu:rebirth", "start:cat", "number"):
        driver.click(spot)
    driver.type("1")
    for spot in ("begin", "next"):
        driver.click(spot)
    life = lived(start="cat").stages[1]
    assert driver.says(Reason(f"jobutsu/rebirth.burden.{life.burdens[0].id}.name"))
    driver.click("take:1")
    assert driver.scene.session.view().variant == life.variant()
    assert driver.ui.place == "realm-hell" and driver.says(f"/ {len(life.variant().deck)}")
    driver.scene.play(["end"])
    driver.app.go_home()
    driver.settle()
    driver.click("jobutsu")
    assert driver.scene.session.history.played == ["end"]


def test_a_won_life_cannot_be_undone_and_earns_a_charm_but_no_statistics(launch):
    driver = continued(launch, "", "next", "take:0")
    play_out(driver)
    assert showing(driver) == "LifeEnd" and stored().phase == "picking"
    for spot in ("review", "close", "table"):
        driver.click(spot)
    assert driver.spot("undo").why
    for spot in ("result", "go_on", "take:2"):
        driver.click(spot)
    assert len(stored().kit.charms) == 1 and not stored().assisted
    assert not queries.find(queries.Filter()).entries


@pytest.mark.parametrize("spot", ["hint", "undo"])
def test_help_asks_first_and_marks_the_run(launch, spot):
    driver = continued(launch, "", "next", "take:0")
    driver.scene.play(["end"])
    driver.settle()
    for answer, assisted in (("cancel", False), ("confirm", True)):
        driver.click(spot)
        driver.click(answer)
        assert stored().assisted == assisted


def test_resigning_costs_one_life_and_opens_its_review(launch):
    driver = continued(launch, "", "next", "take:0")
    driver.scene.play(["end"])
    driver.settle()
    for spot in ("menu", "resign", "confirm"):
        driver.click(spot)
    assert type(driver.scene.script).__name__ == "Review" and stored().losses == 1
    driver.click("close")
    assert showing(driver) == "Road" and stored().stages == lived().stages


def test_trying_a_life_again_from_its_review_touches_neither_run_nor_statistics(launch):
    driver = continued(launch, "", "next", "take:0")
    play_out(driver)
    run = stored()
    for spot in ("review", "retry"):
        driver.click(spot)
    assert driver.says(Reason("jobutsu/review.recall.practice"))
    play_out(driver)
    for spot in ("to_review", "close"):
        driver.click(spot)
    assert showing(driver) == "LifeEnd" and stored() == run
    assert not queries.find(queries.Filter()).entries and not in_progress.count("jobutsu")


def test_a_charm_lights_up_at_the_table(launch):
    run = next(r for seed in range(40) if (r := lived("W0", seed=seed)).taken[0].id == "alms_bowl")
    RunFile.begin(REBIRTH, steps.choose(REBIRTH, run, 0), []).release()
    driver = launch()
    driver.click("jobutsu")
    name = Reason("jobutsu/rebirth.charm.alms_bowl.name")
    words = Reason("jobutsu/rebirth.works", charms=[name])
    assert driver.says(words) and driver.spot("token:alms_bowl").tip
    view = driver.scene.session.view()
    driver.scene.play([f"use {next(one for one in view.hand if one.startswith('toku'))}"])
    driver.settle()
    assert not driver.says(words)


def test_heaven_has_an_ending_and_opens_the_next_level_for_that_birth_alone(launch):
    driver = continued(launch, TO_HEAVEN + "W")
    assert driver.says(Reason("jobutsu/rebirth.ending.won.story"))
    driver.click("next")
    assert driver.says(Reason("jobutsu/rebirth.birth.wanderer.epilogue"))
    for spot in ("next", "close"):
        driver.click(spot)
    assert not driver.spot("level:wanderer:2").why and driver.spot("level:cat:2").why
    (past,) = queries.find(queries.Filter("jobutsu")).entries
    assert past.result.run.wins == 6 and not under_way.count("rebirth")


def test_a_damaged_run_is_named_and_costs_no_other_progress(launch, home):
    RunFile.begin(REBIRTH, lived(TO_HEAVEN + "W"), []).finish()
    RunFile.begin(REBIRTH, lived("W0"), []).release()
    damaged = RunFile.begin(REBIRTH, lived("W1", seed=2), [])
    damaged.release()
    spoilt = damaged.path.read_text().replace('"realm":1', '"realm":9')
    damaged.path.write_text(spoilt)
    driver = launch()
    driver.click("jobutsu")
    assert driver.says("realm")
    driver.click("notice:ok")
    assert driver.scene.file.run == lived("W0")
    assert (home / "rebirth/cleared/wanderer-1.json").is_file()
    assert [path.read_text() for path in home.rglob("*.damaged-*")] == [spoilt]


def test_the_rules_of_a_life_are_in_how_to_play(launch):
    driver = continued(launch, "", "next", "take:0", "menu", "how_to_play")
    assert driver.says("Copies of Merit 1: 6 → 4")


@pytest.mark.parametrize(("story", "last"), [("L", False), ("LL", True)])
def test_the_warning_of_a_losing_move_says_if_the_run_would_end(launch, story, last):
    driver = continued(launch, story, "next", "take:0")
    while not driver.says("This move loses the game"):
        driver.click("confirm" if driver.spots("confirm") else "end")
    assert driver.says("the run ends here") == last
