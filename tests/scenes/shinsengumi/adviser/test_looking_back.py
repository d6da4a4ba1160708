"""The review of a finished game, and taking it over from its replay."""

from functools import cache
from types import SimpleNamespace

import pytest
from pygame import FRect

from assets.wording.words import word
from game.reason import Reason
from game.shinsengumi.adviser import course
from game.shinsengumi.adviser.review import ReviewedDecision
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.setup import Setup
from saves.games import endings, game_folders, in_progress
from saves.shinsengumi.company import CompanyFile
from scenes.shinsengumi.adviser import review_sheet, words
from scenes.shinsengumi.adviser.review_sheet import ReviewSheet
from scenes.shinsengumi.ceremony import seats_graph
from scenes.shinsengumi.ceremony.crowning import Crowning
from scenes.shinsengumi.modes import POLICY
from tests.game.shinsengumi.positions import Game, seat
from tests.scenes.legible import check_large
from tests.scenes.shinsengumi.ceremony.crowned import crowned
from tests.scenes.shinsengumi.playing import (
    company,
    finished,
    history_until,
    lively,
    mixed,
    people,
    play_out,
    sensible,
    state_of,
)


@cache
def short_game(*levels):
    return finished(Setup(company(*levels), 1, points_to_win=1))


def replaying(launch, history, **options):
    driver = launch(**options)
    driver.app.screens.shinsengumi.replay(history)
    driver.settle()
    return driver


@pytest.mark.long
def test_the_story_leads_to_the_review_and_back(launch):
    history = short_game(None, "normal")
    driver = crowned(launch, history)
    point = course.turning_point(history, course.chances_by_turn(history))
    told = words.turning_words(point, ())
    driver.click("next")
    driver.click("review")
    assert isinstance(driver.scene, ReviewSheet) and driver.says(told) and not driver.ui.cramped
    turn = driver.scene._found.point.turn
    driver.click("turning")
    assert state_of(driver).turn_number == turn
    driver.click("close")
    assert isinstance(driver.scene, Crowning)
    driver.click("review")
    driver.press("escape")
    assert isinstance(driver.scene, Crowning)
    assert driver.says(words.turning_words(point, [point.name]))  # the story calls its winner King


@pytest.mark.long
@pytest.mark.parametrize("language", ["ja", "en"])
def test_each_mistake_is_explained_where_it_was_made(launch, language):
    options = mixed("ninja", "traders") | {"points_to_win": 4}
    history = history_until(people(2), lambda state: not state.question, lively, **options)
    driver = replaying(launch, history, language=language, large_text=True)
    driver.click("review")
    check_large(driver)
    found = driver.scene._found.mistakes
    assert found
    for place, mistake in enumerate(found[:2]):
        assert driver.says(words.heading(history, mistake))
        driver.click(f"mistake:{place}")
        assert driver.scene.session.history.cursor == mistake.cursor
        assert driver.says(words.grade(mistake)) and (
            driver.says(mistake.why) or driver.spots("note:")
        )
        assert driver.scene.timeline.shown.view.seat == mistake.seat
        check_large(driver)
        driver.click("later")
        assert not driver.says(words.grade(mistake))
        driver.click("review")


def test_an_unfinished_game_is_neither_reviewed_nor_taken_over(launch):
    history = ShinsengumiHistory(Setup(people(2)))
    history.play("draw")
    driver = replaying(launch, history)
    assert driver.spot("review").why and driver.spot("take_over").why


def test_a_game_taken_over_is_an_assisted_copy_that_earns_nothing(launch):
    history = short_game(None, "normal")
    driver = replaying(launch, history)
    driver.click("later")
    so_far = driver.scene.session.history.played
    driver.click("take_over")
    session = driver.scene.session
    assert session.history.moves[: len(so_far)] == so_far and session.marks.assisted
    assert session.earliest >= len(so_far) and not session.mode.counts
    play_out(driver, sensible)
    assert driver.says(Reason("shinsengumi/review.take_over.no_crown"))
    assert not CompanyFile([]).load().kings and not endings.any_waiting("shinsengumi")
    assert not game_folders.is_finished("shinsengumi", session.marks.id, session.history.played)
    assert not in_progress.listed(POLICY, [])
    driver.click("replay")
    assert driver.scene.session.history.moves == session.history.moves


def test_a_copy_is_kept_to_be_continued_and_has_a_person_in_it(launch):
    driver = replaying(launch, short_game("normal", "normal"))
    seat = state_of(driver).question.seat
    driver.click("take_over")
    assert driver.scene.people == [seat] and driver.spot("take_back").why
    driver.click("draw")
    moves = driver.scene.session.history.played
    driver.quit()
    session = launch("shinsengumi").scene.session
    assert session.marks.mode == "taken_over" and session.history.moves[: len(moves)] == moves


@pytest.fixture
def reviewing(launch, monkeypatch):
    """The review of a crowned game, in which the person's first action is found to be a blunder."""
    history = short_game(None, "normal")
    at, state = next((at, one) for at, one in enumerate(history.states) if one.question.seat == 0)
    why = Reason("shinsengumi/adviser.hold.none")
    mistake = ReviewedDecision(at, state.turn_number, 0, "raid 1", "draw", 0.62, 0.4, 0, why)
    monkeypatch.setattr(review_sheet, "review", lambda *_: [mistake])
    driver = crowned(launch, history)
    for spot in ("next", "review"):
        driver.click(spot)
    return driver, history, mistake


def test_a_cost_is_a_word_in_the_window_and_two_chances_on_the_command_line(reviewing):
    driver, history, mistake = reviewing
    heading, weighed = words.heading(history, mistake), words.weighed_moves(history, mistake)
    assert driver.says(heading) and word(heading, "en").endswith(": A blunder")
    assert [one.values["n"] for one in weighed] == [22, 62]
    for spot in ("mistake:0", "take_over"):
        driver.click(spot)
        assert all(map(driver.says, (words.grade(mistake), *words.both_moves(history, mistake))))
        assert not any("%" in one for one in driver.ui.texts)


def test_the_graph_names_its_lines_and_the_persons_is_bold(reviewing, monkeypatch):
    driver, history, _ = reviewing
    widths = {}
    monkeypatch.setattr(seats_graph, "polyline", lambda _, __, ink, n: widths.update({ink: n}))
    person, computer = history.state.seats
    for winner in (0, 1):
        graph = seats_graph.Graph("", [(0.5, 0.5), (1 - winner, winner)], {1: "1"})
        driver.ui.texts.clear()
        seats_graph.draw_graph(
            driver.ui, FRect(0, 0, 800, 500), graph, (person, computer), (1, winner)
        )
        assert {person.name, computer.name} <= set(driver.ui.texts)
        own, other = (widths[seats_graph._INKS[one.crest - 1]] for one in (person, computer))
        assert own > other


def test_a_secret_plot_that_was_the_mistake_is_named_without_its_troops():
    game = Game(seat("ronin", secret="plain_plot"), "ronin")
    history, move = SimpleNamespace(states=[game.state]), game.move("operate plain_plot")

    def played(advised):
        mistake = ReviewedDecision(0, 1, 0, move, game.move(advised), 0.6, 0.4, 0)
        return word(words.both_moves(history, mistake)[0], "en")

    assert played("draw") == "Played: Turn up “plain_plot” and launch it"
    assert played("operate plain_plot ronin").endswith("with no troops")


def test_a_copy_recalls_the_advice_until_the_move_is_made_and_knows_no_king(reviewing):
    driver, history, mistake = reviewing
    advised = words.both_moves(history, mistake)[1]
    for spot in ("mistake:0", "take_over"):
        driver.click(spot)
    assert driver.scene.session.marks.mode == "taken_over" and driver.says(advised)
    assert CompanyFile([]).load().kings
    assert driver.scene.names == [seat.name for seat in history.state.seats]
    driver.click("draw")
    assert not driver.says(advised)


@pytest.mark.long
@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_longest_turning_point_fits_in_large_text(launch, monkeypatch, language):
    history, name = short_game(None, "normal"), "Sakamoto Ryōma"
    cards = (card for one in societies.IDS for card in societies.load(one).cards)
    plot = max(cards, key=lambda card: (card.kind == "plot", len(word(card.name, language))))
    point = course.TurningPoint(
        "comeback", 1, name, 0.1, 0.9, "blocked_together", name, plot, name, 2, 12
    )
    monkeypatch.setattr(course, "turning_point", lambda *_: point)
    monkeypatch.setattr(review_sheet, "review", lambda *_: [])
    driver = crowned(launch, history, language=language, large_text=True)
    for spot in ("next", "review"):
        driver.click(spot)
        check_large(driver)
