"""The table's counters, par, medals, finishing a sure win, and the daily deal."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from functools import cache

import pytest

from game.jobutsu import rules, sage
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage.search.certainty import sure_line
from game.jobutsu.state import State, View
from game.jobutsu.table_help import last_turn
from saves.games import game_folders
from saves.jobutsu import honours
from saves.past_games import queries, summaries
from saves.past_games.queries import Filter
from saves.past_games.summaries import Ended, PastGame
from scenes.jobutsu.table import counters
from scenes.jobutsu.table.animation import Animator
from scenes.jobutsu.table.result_screen import ResultScreen
from scenes.ui.system import clipboard
from tests.scenes.jobutsu.hands import make, shelve, stacked

TODAY = date(2026, 12, 25)


@cache
def par_game(deal):
    return sage.par_game(JobutsuHistory(deal))


def until_sure(deal):
    game = par_game(deal)
    return game.until(next(n for n, s in enumerate(game.states) if sure_line(rules.view(s))))


def attempt(day, status="won", late=0):
    ended = datetime(day.year, day.month, day.day, 20) + timedelta(hours=late)
    return PastGame(ended.isoformat(), Ended(status, 15), daily=day.isoformat())


def test_the_table_shows_the_hands_merit_the_cards_owned_and_the_crossings_covered(launch):
    stacked("toku1 toku2 akirame shokuyoku kizuki", ["use akirame", "pick shokuyoku", "use toku1"])
    driver = launch("jobutsu")
    assert driver.says("3 with your hand")
    texts = driver.ui.texts
    assert texts[texts.index("Gluttony") - 2 : texts.index("Gluttony")] == ["/2", "2"]
    assert not any("徳" in words for words in texts[texts.index("Merit 1") :][:36])
    make(driver, "trash kizuki")
    assert driver.says("enough for 1 crossing")


def test_a_large_hand_is_stacked_with_its_counts_and_numerals(launch):
    driver = launch("jobutsu")
    hand = ("toku1",) * 3 + ("toku2", "toku3", "in", "en", "akirame", "kizuki", "satori", "zaiyoku")
    driver.scene.timeline.jump(Animator().at_rest(View(hand=hand)))
    driver.settle()
    assert driver.says("×3")
    widths = sorted(driver.spot(spot).box.width for spot in driver.spots("card:"))
    assert widths[1] < 20 < 100 < widths[2]
    at = driver.ui.texts.index("×3")
    assert driver.ui.texts[at - 1 : at + 3] == ["1", "×3", "2", "3"]


def test_during_a_question_t_trashes_and_the_counters_stay_in_sight(launch):
    stacked("satori toku2 zaiyoku kizuki en", ["use toku2", "trash satori"])
    driver = launch("jobutsu")
    for spot in driver.spots("card:"):
        driver.hover(spot)
        driver.settle()
        for name in ("merit", "rights"):
            box = driver.spot(name).box.inflate(-32, 0)
            assert not box.colliderect(driver.spot(spot).box), spot
            assert not box.colliderect(driver.spot("question").box)
    assert driver.spot("merit").box.size == counters.MERIT.size
    driver.hover(driver.spots("card:zaiyoku")[0])
    driver.press("t")
    assert driver.scene.session.view().higan == ("satori", "zaiyoku")


def test_a_chain_is_counted_as_it_ends(launch):
    stacked("satori toku2 yurushi kizuki en", ["use toku2", "trash satori"])
    driver = launch("jobutsu", speed="normal")
    driver.scene.play(["pick yurushi"])
    for _ in range(40):
        driver.send()
    assert driver.says("Chain of 2")


def test_undoing_a_draw_asks_before_the_game_becomes_assisted(launch):
    stacked("toku1", ["end"])
    driver = launch("jobutsu")
    session = driver.scene.session
    for answer, after in (("cancel", (1, False)), ("confirm", (0, True))):
        driver.click("undo")
        driver.click(answer)
        assert (session.history.cursor, session.marks.assisted) == after


@pytest.mark.parametrize("shown", [True, False])
def test_par_shows_from_the_start_as_a_setting_and_is_not_help(launch, shown):
    driver = launch("jobutsu", "--deal", 7, par=shown)
    for spot in ("undo", "end"):
        driver.hover(spot)
    driver.settle()
    assert driver.says(f"Par {par_game(7).state.turn}") == shown
    assert not driver.scene.session.marks.assisted


@pytest.mark.long
def test_a_sure_win_is_finished_unaided_and_earns_its_medal(launch):
    shelve(until_sure(7))
    driver = launch("jobutsu")
    driver.click("finish")
    assert isinstance(driver.scene, ResultScreen)
    assert driver.says("Silver medal")
    assert [(e.result.status, e.assisted) for e in queries.best(2)] == [("won", False)]
    assert queries.medals(2) == (1, 0)


@pytest.mark.long
def test_a_shorter_win_is_a_personal_best(launch):
    slower, quicker = sorted(range(1, 5), key=lambda deal: -par_game(deal).state.turn)[::3]
    shelve(par_game(slower))
    shelve(until_sure(quicker))
    driver = launch("jobutsu")
    driver.click("finish")
    assert driver.says("Personal best: fewest turns")


def test_no_finish_is_offered_where_the_win_is_not_sure():
    stranded = State(hand=("toku1", "zaiyoku"), beyond=("toku2",) * 28)
    assert not sure_line(rules.view(stranded))
    assert not sure_line(rules.view(rules.start(7)))


def test_a_game_lost_as_a_turn_ends_was_lost_on_that_turn(launch):
    stacked("toku1", ["end"] * 5)
    driver = launch("jobutsu")
    make(driver, "end")
    state = driver.app.stack[0].session.history.state
    assert (state.turn, last_turn(state)) == (7, 6)
    assert driver.says("Turn 6, 30 cards left")
    assert [entry.result.turns for entry in queries.find(Filter()).entries] == [6]
    (path,) = game_folders.finished_folder("jobutsu").iterdir()
    path.write_text(path.read_text("utf-8"), "utf-16")
    assert summaries.read("jobutsu", path.name, str(path)).result.turns == 6


def test_medals_are_for_unaided_wins_at_or_under_par():
    earned = [honours.medal(turns, 15, assisted=False) for turns in (14, 15, 16)]
    assert earned == ["gold", "silver", None]
    assert honours.medal(14, 15, assisted=True) is None


def test_the_streak_counts_days_won_on_the_day():
    def ago(days):
        return TODAY - timedelta(days=days)

    tries = [attempt(ago(n)) for n in (1, 5, 6, 7)]
    tries += [attempt(ago(2), "lost"), attempt(ago(2), late=5), attempt(ago(3), late=48)]
    days = honours.by_date(tries)
    assert (honours.streak(days, TODAY), honours.longest_streak(days)) == (2, 3)
    assert honours.streak(days, TODAY + timedelta(days=1)) == 0
    assert days[ago(2)].entry.result.status == "won"


@pytest.mark.long
def test_todays_deal_is_played_from_the_calendar_and_its_result_copied(launch, monkeypatch):
    copied, today = [], date.today()
    monkeypatch.setattr(clipboard, "copy", lambda line: copied.append(line) or True)
    driver, game = launch(), par_game(int(f"{today:%Y%m%d}"))
    for moves in (game.moves[:3], game.moves[3:]):  # the second time, it is continued
        driver.app.go_home()
        driver.settle()
        driver.click("jobutsu:daily")
        assert driver.spot("copy").why
        driver.click("play")
        driver.scene.play(moves)
        driver.settle()
    driver.click("calendar")
    driver.click("copy")
    assert copied[0].startswith(f"Fudaya Jōbutsu-kun {today}: ")
    if game.state.status == "won":
        assert copied[0].endswith(f"(par {game.state.turn}), Silver medal")
        assert driver.says("1 day so far")


@pytest.mark.long
@pytest.mark.parametrize("deal", range(1, 5))
def test_a_win_called_sure_is_won_however_the_cards_fall(deal):
    for luck in range(3):
        state = until_sure(deal).state
        state = replace(state, deal=luck, shuffles=state.shuffles[: state.crossings + 1])
        while state.status == "playing":
            moves = sure_line(rules.view(state))
            assert moves and state.turn < 40
            for move in moves:
                state = rules.apply(state, move)[0]
        assert state.status == "won"
