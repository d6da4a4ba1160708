"""The Road to Kyoto, by clicks."""

import pytest
from pygame import FRect

from game.reason import Reason
from game.runs.run import Played
from game.shinsengumi import bots
from game.shinsengumi.campaign.course import KYOTO
from game.shinsengumi.record import ShinsengumiHistory, to_record
from game.shinsengumi.rules.setup import Seat, Setup
from game.shuffle import MAX_DEAL
from saves.games.session import Session
from saves.runs import under_way
from saves.runs.run_file import RunFile
from saves.shinsengumi import poems
from saves.shinsengumi.company import CompanyFile
from scenes.common.runs import words
from scenes.shinsengumi.campaign import wording
from scenes.shinsengumi.modes import POLICY
from tests.game.shinsengumi.campaign.travelling import TO_MIBU, travelled
from tests.scenes.shinsengumi.playing import lively, to_the_end

GO_ON = (1084, 667)  # where the score's button comes, at two seats


def showing(driver):
    return type(driver.scene).__name__


def continued(launch, story):
    RunFile.begin(KYOTO, travelled(story), []).release()
    driver = launch()
    driver.click("shinsengumi")
    return driver


def test_a_run_is_begun_left_and_continued_at_its_table(launch):
    driver = launch(offered=["shinsengumi"])
    for spot in ("shinsengumi:kyoto", "start:traders", "begin", "next", "take:1"):
        driver.click(spot)
    setup = driver.scene.session.history.setup
    assert (setup.cards.id, setup.open_hands) == ("traders", True)
    driver.scene.play(["draw"])
    driver.settle()
    moves = driver.scene.session.history.played
    driver.app.go_home()
    driver.settle()
    driver.click("shinsengumi")
    assert driver.scene.session.history.played == moves


def test_continue_takes_whichever_was_played_last_and_the_chooser_has_both(launch):
    driver = continued(launch, "")
    driver.click("title")
    Session.begin(POLICY, ShinsengumiHistory(Setup((Seat("A"), Seat("B", 2)))), []).close()
    driver.click("shinsengumi")
    assert showing(driver) == "Table"
    driver.app.go_home()
    driver.settle()
    for spot in ("shinsengumi:others", "resume:1", "title", "shinsengumi"):
        driver.click(spot)
    assert showing(driver) == "Road"


def test_abandoning_asks_first_and_past_games_lists_the_run(launch):
    driver = continued(launch, "W0")
    for spot in ("abandon", "cancel"):
        driver.click(spot)
    assert under_way.count("kyoto") == 1
    for spot in ("abandon", "confirm", "past_games", "only:shinsengumi"):
        driver.click(spot)
    assert not under_way.count("kyoto") and driver.says(Reason("common/runs.wins", n=1, of=6))
    driver.click("game:0")
    heading, number = (
        words.heading(driver.scene._look, "ninja", 1),
        words.number(travelled("").seed),
    )
    assert driver.says(Reason("common/runs.summary.title", heading=heading, number=number))
    driver.click("played:0")
    assert driver.scene.session.history.setup.twist.pot


def test_a_win_opens_the_next_level_for_that_society_alone(launch):
    driver = continued(launch, TO_MIBU + "W")
    assert driver.says(Reason("shinsengumi/kyoto.level.ambush.name"))
    for spot in ("next", "close"):
        driver.click(spot)
    assert (driver.scene.start, driver.scene.level) == ("ninja", 2)
    assert driver.spot("level:ninja:3").why and driver.spot("level:octopus:2").why


def test_a_lost_run_keeps_its_half_written_poem_and_then_puts_it_in_the_book(launch):
    driver = continued(launch, "LLL")
    sign = driver.spot("next").box
    driver.type("伏見まで")
    assert driver.spot("next").box == sign and driver.spot("skip").why
    driver.app.go_home()
    driver.settle()
    for spot in ("shinsengumi", "next", "next"):
        driver.click(spot)
    (page,) = [poems.read(path, []) for path in poems.pages()]
    assert [poem.lines for poem in page.poems] == [["伏見まで"]]
    assert showing(driver) == "Summary" and not under_way.count("kyoto")


@pytest.mark.long
def test_a_whole_run_is_played_with_no_ceremony_or_crown_between_its_games(launch):
    driver = continued(launch, "")
    file, seen = driver.scene.file, set()
    while file.run.phase != "over" or showing(driver) in ("Table", "FinalScore"):
        seen.add(showing(driver))
        if showing(driver) == "Table":
            driver.scene.play([bots.choose("normal", driver.scene.session.view(0), 1)])
            driver.settle()
        else:
            driver.click({"Road": "next", "FinalScore": "go_on"}.get(showing(driver), "take:0"))
    assert seen <= {"Road", "StageOffers", "Table", "FinalScore", "PickOffers"}
    assert showing(driver) == {"won": "Triumph", "lost": "LastPoem"}[file.run.status]
    assert not CompanyFile([]).load().kings
    for game in file.run.played:
        assert KYOTO.outcome(KYOTO.rules.from_record(game.record)) == (game.won, game.turns)


def test_the_twists_name_gives_way_to_a_forecast(launch):
    driver = continued(launch, "")
    for spot in ("next", "take:1"):
        driver.click(spot)
    assert driver.spots("twist")
    driver.click("raid")
    assert driver.scene.claims.line_up and not driver.spots("twist")


def test_a_newcomer_is_offered_the_guided_round_first(launch):
    driver = launch(offered=[])
    for spot in ("shinsengumi:kyoto", "skip"):
        driver.click(spot)
    assert showing(driver) == "Starts"


def test_a_friend_who_types_a_runs_number_gets_the_same_run(launch):
    driver = launch(offered=["shinsengumi"])
    for spot in ("shinsengumi:kyoto", "begin"):
        driver.click(spot)
    run = driver.scene.file.run
    assert run.seed < 100_000 and driver.says(words.number(run.seed))
    for spot in ("abandon", "confirm", "shinsengumi:kyoto", "number"):
        driver.click(spot)
    driver.type(f"＃{run.seed}")
    driver.press("return")
    assert driver.scene.file.run == run


def test_a_number_that_is_none_begins_no_run(launch):
    driver = launch(offered=["shinsengumi"])
    for spot in ("shinsengumi:kyoto", "number"):
        driver.click(spot)
    driver.type("12a")
    driver.click("begin")
    assert driver.says(Reason("common/runs.number.bad", most=MAX_DEAL))
    assert not under_way.count("kyoto")


@pytest.mark.parametrize("by", ["key", "mouse"])
def test_a_games_score_waits_for_a_press_that_is_not_meant_to_hurry(launch, by):
    driver = continued(launch, "")
    for spot in ("next", "take:0"):
        driver.click(spot)
    table = driver.scene
    to_the_end(driver)
    while driver.scene is table:
        driver.send()
    for _ in range(6):
        if by == "key":
            driver.press("return", settle=False)
        else:
            driver.click(GO_ON, settle=False)
        driver.send(seconds=0.5)
    assert driver.spot("go_on").box.collidepoint(GO_ON)
    state = table.session.history.state
    assert driver.says(f"{state.seats[state.winner].name} wins with")
    assert all(driver.says(f"{one.points} point") for one in state.societies)
    for spot in ((5, 5), "read_log", "close"):
        driver.click(spot)
    assert showing(driver) == "FinalScore"
    driver.click("go_on")
    assert showing(driver) in ("Road", "PickOffers")


def test_a_dismissal_shows_the_troop_that_is_gained(launch):
    RunFile.begin(KYOTO, travelled("W", seed=2), []).release()
    driver = launch()
    driver.click("shinsengumi")
    assert driver.spots("gained:") == ["gained:2"]
    heir = driver.spot("gained:2").tip.split("\n")[0]
    assert driver.says(f"Promoted to your field: “{heir}”")


def test_the_rival_who_won_is_the_one_who_gloats():
    stage = travelled(TO_MIBU[:4]).stages[0]
    for deal in range(1, 40):
        history = stage.dealt(deal, "en")
        while history.state.question:
            history.play(lively(history.state))
        if history.state.winner == 2:
            break
    said = wording.gloat(stage, wording.victor(Played(stage, False, 1, to_record(history))))
    assert said.values["name"] == stage.names[2]
    assert said.values["line"] == wording.line(history.setup.decks[2].id, "gloats")


@pytest.mark.long
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("wins", range(6))
def test_a_taunt_hides_no_place_on_the_map(launch, wins, language):
    RunFile.begin(KYOTO, travelled(TO_MIBU[: 2 * wins] + "L"), []).release()
    driver = launch(language=language, large_text=True)
    driver.click("shinsengumi")
    box, _ = driver.scene._taunt_place(driver.ui)
    assert driver.ui.view.contains(box)
    for x, y in (stop.centre for stop in driver.scene._look.stops):
        assert not box.colliderect(FRect(x - 70, y - 70, 140, 190))
