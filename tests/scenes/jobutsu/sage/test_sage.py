"""The sage as the player meets it."""

import json
import re

import pygame
import pytest

from game.jobutsu import lesson, rules, sage
from game.jobutsu.record import JobutsuHistory, from_record
from game.jobutsu.sage.reasons.plan import Click
from game.jobutsu.variant import ASCETIC
from game.reason import Reason
from saves.disk import folders
from scenes.jobutsu.sage.plaque import plan_words
from scenes.jobutsu.sage.review import Review
from scenes.jobutsu.table.result_screen import ResultScreen
from scenes.jobutsu.table.scene import Table
from tests.game.jobutsu.sage.positions import hopeless_game, position
from tests.saves.stored import finished
from tests.scenes.jobutsu.hands import card, make, shelve, stacked, won_game

LOST = {"game": "jobutsu", "version": 1, "deal": 7, "moves": ["end"] * 6}


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    return held


def test_a_hint_lights_a_legal_step_explains_it_and_marks_the_game(launch):
    driver = launch("jobutsu", "--deal", 7)
    table = driver.scene
    assert not table.script.advised
    driver.press("h")
    assert table.script.advised in rules.legal_moves(table.session.view())
    assert driver.says("Use Awareness → trash Forgiveness → trash Greed → end the turn")
    assert driver.says("Shed Greed while you can")
    assert driver.says("The sage says")
    assert table.session.marks.assisted
    make(driver, table.script.advised)
    assert not table.script.advised


def test_do_it_plays_the_plan_and_one_undo_takes_it_back(launch):
    driver = launch("jobutsu", "--deal", 7)
    history = driver.scene.session.history
    advice = sage.advise(rules.view(history.state))
    for spot in ("hint", "do_it"):
        driver.click(spot)
    assert history.played == list(advice.moves)
    driver.click("undo")
    assert history.cursor == 0


def test_after_h_the_key_t_trashes_the_hinted_card_and_pays_for_it(launch):
    stacked("toku3 toku3 toku2 shikiyoku satori")
    driver = launch("jobutsu")
    driver.hover(card(driver, "satori"))
    driver.press("h")
    assert driver.scene.script.advised == "trash shikiyoku"
    driver.press("t")
    assert driver.scene.session.view().higan == ("shikiyoku",)


def test_watching_can_pause_and_step_one_click_at_a_time(launch):
    driver = launch("jobutsu", "--deal", 7)
    history = driver.scene.session.history
    driver.click("hint")
    driver.click("watch", settle=False)
    driver.press("p")
    assert history.cursor == 0
    driver.click("step")
    assert history.played == ["use kizuki"]
    assert driver.says("Trash Forgiveness → trash Greed")
    driver.press(".")
    assert history.state.higan == ("yurushi",)
    driver.click("stop")
    assert not driver.spots("step")
    driver.click("hint")
    view = driver.scene.session.view()
    assert driver.says(sage.explanation(view, sage.advise(view)).why)


@pytest.mark.long
def test_a_hopeless_game_says_so_without_a_proof_and_can_be_resigned(launch):
    history = hopeless_game()
    shelve(history)
    driver = launch("jobutsu")
    assert driver.says("all but lost")
    assert not driver.says("enough to pay")
    driver.click("play_on")
    assert not driver.spots("resign")
    for spot in ("menu", "resign"):
        driver.click(spot)
    assert isinstance(driver.scene.script, Review)
    assert driver.says("decided the game")
    assert driver.says("Habit")
    assert [r.result.status for r in finished()] == ["abandoned"]
    driver.click("close")
    assert not isinstance(driver.scene, Table)


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.long
def test_every_page_of_a_review_fits_and_the_sages_game_plays_beside_it(launch, language):
    driver = launch(language=language)
    history = hopeless_game()
    driver.app.screens.jobutsu.replay(history)
    driver.settle()
    review = driver.scene
    for place, mistake in enumerate(sage.review(history).mistakes):
        driver.click(f"mistake:{place}")
        assert review.session.history.cursor == mistake.cursor
        assert driver.says(mistake.why)
        assert not driver.ui.cramped
    for page in ("summary", "par"):
        driver.click(f"page:{page}")
        assert not driver.ui.cramped
    assert driver.says(Reason("jobutsu/review.par.won", n=sage.par(history)))
    driver.click("watch", settle=False)
    assert driver.scene.session.history.states[-1].turn == sage.par(history)
    driver.press("escape")
    assert driver.scene is review


@pytest.mark.long
def test_the_sage_plays_until_stopped_and_then_to_the_end(launch):
    driver = launch("jobutsu", "--deal", 7)
    history = driver.scene.session.history
    driver.click("hint")
    driver.click("watch", settle=False)
    while not history.state.higan:
        driver.app.worker.deliver(wait=1)
        driver.send(seconds=0.2)
    driver.click("stop")
    assert history.state.higan == ("yurushi",)
    driver.click("menu")
    driver.click("watch")
    assert isinstance(driver.scene, ResultScreen)
    assert driver.says("level with the sage")
    assert [(r.result.status, r.assisted) for r in finished()] == [("won", True)]


def test_the_gauge_is_optional_and_is_assistance(launch):
    driver = launch("jobutsu", "--deal", 7)
    make(driver, "end")
    table = driver.scene
    assert not driver.says("to win")
    assert not table.session.marks.assisted
    for spot in ("menu", "settings", "gauge", "close"):
        driver.click(spot)
    assert driver.says("% to win")
    assert table.session.marks.assisted


def test_the_last_cost_0_card_is_warned_of_and_a_lost_cause_offers_a_way_back(launch):
    hands = [
        *["akirame toku1 toku1 shokuyoku zaiyoku"] * 2,
        *["toku1 in en satori toku2"] * 2,
        "kizuki toku3 toku3 toku2 shikiyoku",
        "kizuki toku2 yurushi yurushi shokuyoku",
    ]
    moves = ["use akirame", "pick toku1", "trash toku1", "end"] * 2 + ["trash toku1", "end"] * 2
    stacked(" ".join(hands), [*moves, "trash kizuki", "end"])
    driver = launch("jobutsu")
    assert driver.says("No Merit 1 is left")
    driver.click("play_on")
    driver.hover(card(driver, "kizuki"))
    assert not driver.spots("last_chance")
    driver.click("trash")
    assert driver.says("your last card of cost 0")
    driver.click("confirm")
    make(driver, "end")
    driver.click("hint")
    assert driver.says("can no longer be won")
    assert driver.says("No card of cost 0 is left")
    driver.click("last_chance")
    session = driver.scene.session
    assert session.view().turn <= 6
    assert len(session.view().hand) == 5
    assert session.marks.assisted
    assert not driver.says("can no longer be won")


def test_the_guided_game_is_offered_once_and_never_by_the_command(launch):
    assert isinstance(launch("jobutsu").scene, Table)
    driver = launch()
    driver.click("jobutsu:new_game")
    driver.click("skip")
    driver = launch()
    driver.click("jobutsu:new_game")
    assert not driver.says("New to")
    assert driver.spots("learn")


@pytest.mark.parametrize("language", ["ja", "en"])
@pytest.mark.long
def test_following_the_guided_game_wins_it_and_counts_for_nothing(launch, language):
    driver = launch(language=language)
    driver.click("jobutsu")
    driver.press("return")
    make(driver, "end")
    assert driver.scene.session.history.cursor == 0
    make(driver, driver.scene.script.advised)
    driver.quit()
    driver = launch("jobutsu", language=language)
    assert driver.scene.script.advised == lesson.steps()[1].click
    while isinstance(driver.scene, Table):
        assert not driver.ui.cramped
        make(driver, driver.scene.script.advised)
    assert driver.app.stack[0].session.view().status == "won"
    assert not driver.ui.cramped
    for spot in ("title", "past_games", "jobutsu:statistics"):
        driver.click(spot)
    assert not any(tally.played for tally in driver.scene.tallies[0].values())


def test_after_its_set_lessons_the_guided_game_gives_the_usual_hints(launch):
    driver = launch()
    for spot in ("jobutsu", "learn"):
        driver.click(spot)
    table = driver.scene
    table.play([step.move for step in lesson.steps()])
    driver.settle()
    view, history = table.session.view(), table.session.history
    advice = sage.advise(view)
    told = sage.explanation(view, advice)
    assert driver.says(told.why)
    assert driver.says(plan_words(told.plan))
    assert not driver.ui.cramped
    driver.click("do_it")
    assert history.played[len(lesson.steps()) :] == list(advice.moves)
    assert driver.spots("do_it")


def test_the_guided_game_can_be_left_at_any_point(launch):
    driver = launch()
    for spot in ("jobutsu", "learn", "card:toku1:0", "skip", "confirm"):
        driver.click(spot)
    marks = driver.scene.session.marks
    assert (marks.mode, marks.assisted) == ("ordinary", False)


def test_a_review_names_the_costly_turns_and_tries_again_from_one(launch):
    stacked("toku3 toku3 toku2 shikiyoku en", ["end"] * 5)
    driver = launch("jobutsu")
    make(driver, "end")
    driver.click("review")
    assert driver.says("Habit")
    assert driver.says("Turn 4 decided the game")
    assert all(abs(int(n)) <= 100 for n in re.findall(r"(\d+)%", " ".join(driver.ui.texts)))
    driver.click("mistake:1")
    before = driver.scene.session.history
    cursor = before.cursor
    (cost,) = (words for words in driver.ui.texts if words.startswith(("The chance", "This put")))
    driver.click("retry")
    session = driver.scene.session
    assert (session.history.state, session.history.undone) == (before.states[cursor], [])
    assert session.marks.assisted
    assert driver.says(f"On turn {session.view().turn} you played: End the turn.")
    assert driver.says("Your mistake last time") and driver.says(cost)
    assert driver.says("The sage's way: ")
    driver.click("hint")
    assert driver.says("The sage says") and not driver.says("last time")
    for spot in ("menu", "new_game", "start"):  # no move was made, so nothing is lost
        driver.click(spot)
    assert driver.scene.session is not session
    assert [(r.result.status, r.assisted) for r in finished()] == [("lost", False)]


def test_a_dropped_record_can_be_stepped_through_copied_and_saved(
    launch, tmp_path, monkeypatch, clipboard
):
    monkeypatch.setattr(folders, "documents", lambda: tmp_path)
    file = tmp_path / "jobutsu-7.json"
    file.write_text(json.dumps(LOST, indent=1), encoding="utf-16")
    driver = launch()
    driver.drop(file)
    driver.press(*["page up"] * 6, ".", "page down")
    assert driver.scene.session.view().turn == 3
    assert driver.says("Turn 3 /")
    for spot in ("menu", "copy", "menu", "save", "save"):
        driver.click(spot)
    (saved,) = set(tmp_path.glob("*.json")) - {file}
    for text in (clipboard[-1], saved.read_text(encoding="utf-8")):
        assert from_record(json.loads(text)).played == LOST["moves"]
    assert not finished()


def test_a_pasted_record_opens_and_anything_else_is_explained(launch, clipboard):
    driver = launch()
    for text, says in (("", "no record on the clipboard"), ('{"game": "go"}', "could be read")):
        clipboard.append(text)
        driver.press("ctrl+v")
        assert driver.says(says)
    clipboard.append("Try this one:\n```json\n" + json.dumps(LOST | {"moves": []}) + "\n```")
    driver.press("ctrl+v")
    assert isinstance(driver.scene.script, Review)


def test_the_statistics_count_stored_games_and_open_their_reviews(launch):
    lost = JobutsuHistory(8, ASCETIC)
    lost.replay(LOST["moves"])
    for history in (from_record(won_game()), lost):
        shelve(history)
    driver = launch()
    driver.click("past_games")
    driver.click("jobutsu:statistics")
    counts = {kind: (tally.played, tally.won) for kind, tally in driver.scene.tallies[0].items()}
    assert counts == {(2, False): (1, 1), (2, True): (0, 0), (3, False): (1, 0), (3, True): (0, 0)}
    driver.click("past_games")
    driver.click("game:0")
    assert isinstance(driver.scene.script, Review)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_hint_leaves_the_question_in_view_and_covers_no_sign(launch, language):
    stacked("en in satori akirame toku1", ["use akirame"])
    driver = launch("jobutsu", language=language)
    assert driver.spots("question")
    driver.click("hint")
    assert not driver.spot("question").box.colliderect(driver.spot("sage_plaque").box)
    assert driver.says(Reason("jobutsu/table.crossing.short", toll=2, n=2))  # it is not saved yet
    assert not driver.spot("crossing").box.colliderect(driver.spot("sage_plaque").box)
    driver.click("hint:close")
    assert driver.spots("question")


def test_a_plan_that_runs_through_a_draw_shows_it():
    plan = [Click(move, (move,), "") for move in ("use in", "trash toku1")]
    assert plan_words(plan).en == "Use Cause → draw new cards → trash Merit 1"


def test_a_plan_that_names_one_payer_names_them_all():
    view = rules.view(position("toku2 toku1 satori", "toku1"))
    plan = sage.clicks(view, ["use toku2", "use toku1", "trash satori", "end"])
    assert plan_words(plan).en == "Use Merit 1 → use Merit 2 → trash Awakening → end the turn"
