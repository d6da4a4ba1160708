"""The pilgrimage through the real scenes, by mouse."""

import shutil
from datetime import date
from random import Random

import pytest

from assets import puzzle_files
from assets.wording.puzzle_text import goal_name, puzzle_words, realm_words
from assets.wording.words import word
from game.jobutsu import rules, sage
from game.jobutsu.puzzles.prover import Prover, solution
from game.jobutsu.puzzles.puzzle import REALMS, PositionHistory, puzzle_id
from game.jobutsu.puzzles.refutation import first_fault
from game.jobutsu.record import from_record
from game.jobutsu.sage.advice import moves_of
from game.jobutsu.sage.hindsight.reviewing import review_line
from game.jobutsu.sage.search.choices import choices
from game.jobutsu.sage.search.lines import situation_of
from game.reason import LANGUAGES
from saves.disk.json_folder import JsonFolder
from saves.games import in_progress
from saves.jobutsu import practice
from saves.jobutsu.pilgrimage import Pilgrim, Solved, kept_vows
from scenes.common.table_frame import TableFrame
from scenes.jobutsu.labels import cost_words
from scenes.jobutsu.pilgrimage.challenge import Challenge
from scenes.jobutsu.pilgrimage.map import Map
from scenes.jobutsu.pilgrimage.verdict import Verdict
from tests.saves.jobutsu.test_pilgrimage import lose_by_idling
from tests.scenes.common.test_today import at_today
from tests.scenes.jobutsu.hands import make, shelve
from tests.scenes.legible import check_large


def having_solved(*counts):
    pilgrim = Pilgrim([])
    for realm, count in enumerate(counts, 1):
        for place in range(1, count + 1):
            pilgrim.solve(puzzle_id(realm, place), [])


def at_map(launch, **settings):
    driver = launch(**settings)
    driver.click("jobutsu:pilgrimage")
    return driver


def at_puzzle(launch, realm, place, **settings):
    having_solved(*[5] * (realm - 1))
    driver = at_map(launch, **settings)
    driver.click(f"realm:{realm}")
    driver.click(f"puzzle:{place}")
    return driver


def play(driver, moves):
    for move in moves:
        question = driver.scene.session.view().question
        if move == "done" or (question and question.kind.startswith("copy")):
            driver.click(move.replace(" ", ":"))
        else:
            make(driver, move)


def solve(driver):
    puzzle = driver.scene.script.puzzle
    play(driver, solution(puzzle.start, puzzle.goal))
    assert isinstance(driver.scene, Verdict)
    return puzzle


def reads(driver, words):
    """Tell whether the screen shows the words, however they are wrapped."""
    shown = "".join("".join(driver.ui.texts).split())
    return "".join(driver.ui.say(words).split()) in shown


def test_a_first_puzzle_shows_its_goal_nudge_and_insight_and_is_remembered(launch):
    driver = at_puzzle(launch, 1, 1)
    puzzle = driver.scene.script.puzzle
    assert driver.says(goal_name(puzzle.goal))
    assert driver.spot("undo").why
    driver.click("hint")
    assert reads(driver, puzzle_words(puzzle, "nudge"))
    play(driver, ["use kizuki", "trash toku1"])
    assert driver.says("1 of 2 trashed")
    assert from_record(driver.scene.record()).state.trashed == puzzle.start.trashed + 1
    play(driver, ["trash toku1"])
    assert reads(driver, puzzle_words(puzzle, "insight"))
    driver.click("next")
    assert driver.scene.script.puzzle.id == "hell-2"
    assert Pilgrim([]).solved == {"hell-1"}
    assert not in_progress.count("jobutsu")


def test_a_wrong_move_is_refuted_and_can_be_undone_or_the_puzzle_restarted(launch):
    driver = at_puzzle(launch, 1, 1)
    script = driver.scene.script
    play(driver, ["use kizuki", "use toku1"])
    play(driver, ["use toku1"])
    assert reads(driver, "You must trash 2 more cards")
    driver.press("escape")
    make(driver, "use toku2")
    assert isinstance(driver.scene, Verdict), "no further move is taken"
    driver.click("take_back")
    assert script.moves == ["use kizuki", "use toku1"]
    play(driver, ["end"])
    driver.click("restart")
    assert script.history.state == script.puzzle.start
    assert not Pilgrim([]).solved


def test_a_gamble_is_shown_the_draw_that_beats_it(launch):
    driver = at_puzzle(launch, 4, 5)
    play(driver, ["use akirame", "pick kizuki"])
    assert reads(driver, "From here you need luck")
    assert len(driver.spots("drawn:")) == 3


def test_after_three_refutations_the_nudge_points_out_a_move(launch):
    driver = at_puzzle(launch, 2, 2)
    driver.click("hint")
    for _ in range(3):
        assert not driver.spots("show")
        play(driver, ["end"])
        driver.click("restart")
    driver.click("show")
    assert driver.scene.script.advised == "use akirame"


def test_face_up_cards_are_shown_until_they_are_drawn(launch):
    driver = at_puzzle(launch, 4, 1)
    assert len(driver.spots("face_up:")) == 3
    play(driver, ["use in"])
    assert not driver.spots("face_up")


def test_the_fifth_puzzle_opens_the_next_realm_and_the_eighth_earns_the_seal(launch):
    having_solved(4)
    driver = at_map(launch)
    driver.click("realm:2")
    assert reads(driver, "Solve 5 puzzles in Hell")
    driver.click("realm:1")
    driver.click("puzzle:5")
    solve(driver)
    assert reads(driver, "The way to Hungry Ghosts is now open.")
    for _ in range(3):
        driver.click("next")
        solve(driver)
    assert reads(driver, "You have earned the seal of Hell.")
    driver.click("map")
    assert isinstance(driver.scene, Map)
    assert not driver.spot("realm:2").why


def test_the_daily_puzzle_is_solved_from_today(launch):
    driver = at_today(launch)
    driver.click("puzzle")
    driver.click("hint")
    assert reads(driver, realm_words(driver.scene.script.puzzle.realm, "about"))
    assert solve(driver) == puzzle_files.daily(date.today())
    driver.click("today")
    assert driver.says("Solved at the first try") and driver.says("1 day so far")


def test_ones_own_mistake_returns_and_only_the_first_try_counts(launch):
    lose_by_idling()
    driver = at_today(launch)
    assert driver.says("2 of your mistakes")
    driver.click("practice")
    play(driver, ["end"])
    assert driver.says("There is a better way")
    driver.click("restart")
    for _ in range(2):
        play(driver, sage.advise(rules.view(driver.scene.script.history.state)).moves)
        assert driver.says("That is right")
        driver.click("next" if driver.spots("next") else "today")
    assert sorted(mistake.right for mistake in practice.waiting([]).values()) == [0, 1]
    assert driver.says("Done for today")


def test_practice_waits_for_a_finished_game_and_recalls_the_mistake(launch):
    driver = at_today(launch)
    assert "When you have finished a game" in driver.ui.say(driver.spot("practice").why)
    driver.quit()
    lose_by_idling()
    driver = at_today(launch)
    driver.click("practice")
    recalled = f"On turn {driver.scene.session.view().turn} you played: End the turn."
    assert driver.says("Your mistake last time") and driver.says(recalled)
    play(driver, ["end"])
    assert not driver.says(recalled)
    driver.click("restart")
    assert driver.says(recalled)


def test_an_answer_that_saves_the_game_but_is_slow_gets_its_credit(launch):
    lose_by_idling()
    driver = at_today(launch)
    driver.click("practice")
    state = driver.scene.script.history.state
    view = rules.view(state)
    lines = (moves_of(view, one) for one in choices(situation_of(view), {}, every=False))
    verdicts = (review_line(state, moves) for moves in lines)
    answer = next(one for one in verdicts if one.mistaken and one.win_left > 0.7)
    play(driver, answer.played)
    assert driver.says("Better than before") and driver.says(word(cost_words(answer), "en"))
    assert driver.says("returns tomorrow")


def test_a_vow_is_noticed_when_the_game_ends_and_listed(launch):
    game = puzzle_files.vow_record("no_cause")
    shelve(game.until(game.cursor - 1))
    driver = launch("jobutsu")
    make(driver, game.moves[-1])
    assert {"release", "no_cause"} <= kept_vows([]).keys()
    assert reads(driver, "Vow kept: First Liberation")
    driver.click("title")
    driver.click("jobutsu:pilgrimage")
    driver.click("vows")
    assert driver.says(f"deal {game.state.deal}")
    driver.click("watch:six")
    assert driver.scene.session.history.moves == puzzle_files.vow_record("six").moves


def test_a_damaged_puzzle_file_is_explained_and_the_other_puzzles_play(
    launch, tmp_path, monkeypatch
):
    folder = shutil.copytree(puzzle_files.FOLDER, tmp_path / "puzzles")
    monkeypatch.setattr(puzzle_files, "FOLDER", folder)
    path = folder / "pilgrimage.jsonl"
    path.write_bytes(path.read_bytes().replace(b'"goal"', b'"gaol"', 1))
    for pool in folder.glob("daily*.jsonl"):
        pool.unlink()
    driver = at_map(launch)
    driver.click("realm:1")
    driver.click("puzzle:1")
    assert reads(driver, "Cannot read 'hell-1'. The field 'goal' is missing.")
    driver.click("puzzle:2")
    solve(driver)
    driver.app.go_home()
    driver.settle()
    for spot in ("today", "puzzle", "skip"):
        driver.click(spot)
    assert reads(driver, "There is no file")
    assert Pilgrim([]).solved == {"hell-2"}


@pytest.mark.long
def test_the_whole_pilgrimage_is_walked_by_mouse_and_every_word_fits(launch):
    driver = at_map(launch)

    def all_fits():
        for language in LANGUAGES:
            driver.app.configure(language=language)
            driver.send()
            assert not driver.ui.cramped
            if not isinstance(driver.scene, TableFrame):
                driver.app.configure(large_text=True)
                check_large(driver)
                driver.app.configure(large_text=False)
                driver.send()

    for realm in range(1, 7):
        all_fits()
        driver.click(f"realm:{realm}")
        all_fits()
        driver.click("puzzle:1")
        for place in range(1, 11):
            if place == 9:  # the seal has led back to the map
                all_fits()
                driver.click(f"realm:{realm}")
                all_fits()
                driver.click("puzzle:9")
            driver.click("hint")
            all_fits()
            solve(driver)
            all_fits()
            assert reads(driver, "Your pilgrimage is complete.") == ((realm, place) == (6, 8))
            driver.click("map" if place in (8, 10) else "next")
    assert driver.says("60 of 60")
    assert driver.says("60 at the first try")
    driver.click("vows")
    all_fits()


@pytest.mark.long
@pytest.mark.parametrize("seed", range(2))
def test_hasty_random_clicks_break_nothing_and_earn_nothing_unproved(launch, seed):
    having_solved(*[5] * 5)
    given = Pilgrim([]).solved
    lose_by_idling()
    driver, chance = at_map(launch, speed="fast"), Random(seed)
    shunned = ("back", "title", "settings", "how_to_play", "copy", "watch:", "vows")
    for _ in range(700):
        spots = [s for s in driver.ui.spots if s.action and not s.id.startswith(shunned)]
        box = chance.choice(spots).box
        if (under := driver.ui.under(box.center)) and not under.id.startswith(shunned):
            driver.click(box.center, settle=chance.random() < 0.5)
        driver.send(seconds=chance.choice([0.02, 0.4]))
    for name, entry in JsonFolder("jobutsu/puzzles", Solved, []).read_all().items():
        if name not in given:
            realm, _, place = name.partition("-")
            puzzle = puzzle_files.on_map(REALMS.index(realm) + 1, int(place))
            tried = PositionHistory(puzzle.start)
            tried.replay(entry.moves)
            assert first_fault(Prover(), tried.states, tried.moves, puzzle.goal) is None
    first, *over = driver.app.stack  # a challenge's table takes the place of the title and the map
    assert isinstance(getattr(first, "script", None), Challenge) or isinstance(over[0], Map)
    assert not driver.app.notices


def test_a_refutation_lets_the_table_be_seen(launch):
    driver = at_puzzle(launch, 1, 2)
    driver.scene.play(["use kizuki"])
    driver.scene.play(["use toku2", "trash yurushi"])
    driver.settle()
    assert driver.says("there is no way to do it")
    driver.click("table")
    assert isinstance(driver.scene, TableFrame) and driver.spots("result")


def test_practice_knows_the_sages_own_way_and_leads_back_to_the_game_left(launch):
    lose_by_idling()
    driver = launch("jobutsu", "--deal", 9, offered=["jobutsu"])
    make(driver, "end")
    left = driver.scene.session
    driver.app.screens.today()
    driver.settle()
    driver.click("practice")
    for spot in ("next", "game"):
        state = driver.scene.script.history.state
        play(driver, review_line(state, ["end"]).advised)
        assert driver.says("That is the sage's way") and not driver.says("about as good")
        assert not driver.spots("map")
        driver.click(spot)
    session = driver.scene.session
    assert (session.marks.id, session.history.played) == (left.marks.id, ["end"])


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_way_back_to_a_game_fits_beside_three_other_answers(launch, language):
    lose_by_idling()
    driver = launch("jobutsu", "--deal", 9, offered=["jobutsu"], language=language, large_text=True)
    driver.app.screens.today()
    driver.settle()
    driver.click("practice")
    play(driver, ["end"])
    assert all(map(driver.spots, ("table", "game", "next", "restart")))
    check_large(driver)
