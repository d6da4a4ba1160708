"""The adviser's hints at the table, and what they keep from the other people there."""

import pygame
import pytest

from assets.wording.shinsengumi_moves import move_words
from game.reason import Reason
from game.shinsengumi.adviser.advice import Advice, advise
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.setup import Setup
from scenes.shinsengumi.adviser import hints
from scenes.shinsengumi.table.script import TableScript
from tests.endurance.starts import STARTS
from tests.scenes.shinsengumi.playing import (
    arranged,
    asked,
    company,
    fresh,
    history_until,
    people,
    sit,
    state_of,
)

SAYS = Reason("shinsengumi/review.hint.says")


def expected(state):
    view = engine.view(state, state.question.seat)
    advice = advise(view, state.deal)
    return advice.move, move_words(view, advice.move), advice.why


def test_a_hint_names_its_move_and_reason_and_can_be_followed(launch):
    driver = sit(launch, fresh(company(None, "easy")))
    session = driver.scene.session
    move, plan, why = expected(state_of(driver))
    assert not (session.marks.assisted or driver.says(SAYS))
    driver.press("h")
    assert driver.says(plan) and driver.says(why) and not driver.ui.cramped
    assert session.record()["assisted"]
    driver.press("escape")
    assert not driver.says(SAYS) and driver.scene.session is session
    driver.click("hint")
    driver.click("do_it")
    assert session.history.moves[0] == move and not driver.says(SAYS)


@pytest.mark.long
def test_a_long_hint_scrolls_and_is_never_cut(launch, monkeypatch):
    words = " ".join(f"word{n}" for n in range(90))
    monkeypatch.setattr(hints, "advise", lambda *_: Advice("draw", 0.5, words))
    driver = sit(launch, fresh(company(None, "easy")), large_text=True)
    driver.click("hint")
    assert driver.says("word0") and not driver.says("word89")
    for _ in range(5):
        driver.click("note:down")
    assert driver.says("word89") and not driver.ui.cramped


def test_a_hint_moves_the_marks_to_the_troops_that_it_picks(launch, monkeypatch):
    def choosing(state):
        kinds = {troop.card.id for troop in state.question.troops} if state.question else ()
        return asked("losses")(state) and len(kinds) > 1 and not state.question.seat

    driver = sit(launch, history_until(company(None, "easy"), choosing))
    decision = driver.scene.decision
    spared = next(one.id for one in decision.question.troops if one.id not in decision.picked)
    picks = [spared, *decision.picked[1:]]
    monkeypatch.setattr(hints, "advise", lambda *_: Advice(legal.write("pick", *picks), 0.5, "?"))
    driver.click("hint")
    assert decision.picked == picks


def test_a_hint_that_costs_something_is_asked_for_twice(launch, monkeypatch):
    cost = Reason("shinsengumi/review.hint.tip")
    monkeypatch.setattr(TableScript, "cost_of_help", lambda _: cost)
    driver = sit(launch, fresh(company(None, "easy")))
    session = driver.scene.session
    driver.click("hint")
    driver.click("cancel")
    assert not (session.marks.assisted or driver.says(SAYS))
    driver.click("hint")
    driver.click("confirm")
    assert session.marks.assisted and driver.says(SAYS)
    driver.click("hint:close")
    driver.click("hint")
    assert driver.says(SAYS)


def test_at_a_shared_table_it_shows_only_while_the_peek_is_open(launch):
    for options in ({}, {"open_hands": True}):
        driver = sit(launch, fresh(people(2), **options))
        move, plan, why = expected(state_of(driver))
        driver.click("hint")
        assert driver.scene.peek.stage == "warning" and not driver.says(SAYS)
        driver.click("show")
        assert driver.says(plan) and driver.says(why) and not driver.ui.cramped
        driver.click("hide", settle=False)
        assert not (driver.says(SAYS) or driver.says(why))
        for spot in ("hint", "show", "do_it"):
            driver.click(spot)
        assert driver.scene.session.history.moves[0] == move and not driver.scene.peek.stage
        driver.scene.session.discard()
        driver.quit()


def test_those_who_look_away_see_the_same_whatever_the_advice(launch):
    def seen(history):
        driver, frames = sit(launch, history, size=(960, 600)), []
        for spot in ("hint", "show", "hint:close"):
            driver.click(spot)
            if spot != "show":
                frames.append((pygame.image.tobytes(driver.picture(), "RGB"), [*driver.ui.texts]))
        driver.scene.session.discard()
        driver.quit()
        return frames

    games = (ShinsengumiHistory(Setup(people(2), deal)) for deal in range(1, 30))
    one, *others = (game for game in games if game.state.first == 0)
    other = next(game for game in others if expected(game.state)[1:] != expected(one.state)[1:])
    assert seen(one) == seen(other)


def test_a_later_blocker_is_advised_after_the_earlier_ticks_and_only_ticks(launch):
    history = arranged(people(3), ["ronin"] * 3)
    question = history.state.question
    history.play(legal.write("operate", question.plots[0], question.troops[0].id))
    driver = sit(launch, history)
    driver.scene.decision.turn_to(2)
    move, plan, _ = expected(engine.apply(history.state, "decline")[0])
    driver.click("hint")
    driver.click("show")
    assert driver.says(plan)
    driver.click("do_it")
    assert driver.scene.decision.pledges == {1: [], 2: legal.parse(move)[1]}
    assert len(driver.scene.session.history.moves) == 1


@pytest.mark.long
@pytest.mark.parametrize(
    ("start", "cost"),
    [("daily table", "shinsengumi/daily.helped"), ("road's table", "common/runs.helped")],
)
def test_the_daily_table_and_a_run_ask_before_the_first_hint(launch, start, cost):
    driver = launch(offered=["shinsengumi"])
    STARTS[start].walk(driver)
    session = driver.scene.session
    driver.click("hint")
    assert driver.says(Reason(cost)) and not session.marks.assisted
    driver.click("confirm")
    assert driver.says(SAYS) and session.marks.assisted


def test_enter_after_h_follows_the_hint_wherever_the_focus_was(launch, monkeypatch):
    monkeypatch.setattr(hints, "advise", lambda *_: Advice("raid 1", 0.5, "?"))
    driver = sit(launch, arranged(company(None, "easy"), ["ronin"] * 2))
    for key in ("tab", "h", "return"):
        driver.press(key)
    assert driver.scene.session.history.moves[0] == "raid 1"
