"""A hint agrees with the table that it is shown on."""

import pytest

from game.jobutsu import rules, sage
from game.jobutsu.record import JobutsuHistory
from game.jobutsu.sage import advice
from game.jobutsu.sage.search.choices import choices
from game.jobutsu.sage.search.lines import line, situation_of
from game.jobutsu.sage.search.thinking import best_choice
from game.jobutsu.state import Question
from tests.game.jobutsu.sage.positions import position
from tests.scenes.jobutsu.hands import par_game, shelve, stacked
from tools.benchmarks.claims.sentences import falsehoods

PUT_BACK = {"used": "in", "question": Question("put_back", "in", 3)}


def test_a_hint_to_use_a_card_shows_no_payment(launch):
    stacked("toku1 toku3 in akirame shikiyoku")
    driver = launch("jobutsu")
    driver.press("h")
    assert (driver.scene.script.advised, driver.ui.focus[:8]) == ("use in", "card:in:")
    assert not driver.says("Pays")


def test_a_hint_keeps_the_prompt_to_put_back(launch):
    stacked("toku1 toku3 in akirame yurushi", ["use in"])
    driver = launch("jobutsu")
    driver.click("hint")
    assert driver.says("The sage says") and driver.says("Put up to 3 cards back")


@pytest.mark.parametrize("crosses", [True, False])
def test_a_hint_says_so_exactly_when_its_cause_crosses(launch, crosses):
    game = par_game(3)
    steps = enumerate(zip(game.moves, game.states, game.states[1:], strict=False))
    at = next(
        n
        for n, (move, before, after) in steps
        if move == "use in" and (after.crossings > before.crossings) == crosses
    )
    shelve(game.until(at))
    driver = launch("jobutsu")
    driver.click("hint")
    assert driver.says("Use Cause → cross the river at once (toll 2)") == crosses
    driver.click("do_it")
    assert driver.scene.session.view().crossings == game.states[at].crossings + crosses


def test_the_watched_sage_speaks_of_a_hand_only_once_it_is_shown(launch):
    history = JobutsuHistory(7)
    history.replay(sage.advise(rules.view(history.state)).moves[:-1])
    shelve(history)
    driver = launch("jobutsu", speed="normal")
    table = driver.scene
    driver.click("hint")
    driver.click("watch", settle=False)
    driver.press(".", settle=False)
    view = table.session.view()
    why = sage.explanation(view, sage.advise(view)).why
    assert view.turn == 2 and table.timeline.busy
    while table.timeline.busy:
        assert not driver.says(why)
        driver.app.worker.deliver(wait=1 if driver.app.worker.busy else 0)
        driver.send(seconds=0.2)
    assert driver.says(why)


def test_a_hedge_follows_its_reason():
    views = map(rules.view, par_game(7).states)
    hints = (sage.explanation(view, sage.advise(view)) for view in views)
    keys = ([claim.words.key for claim in told.claims] for told in hints)
    assert next(said for said in keys if "jobutsu/sage.why.slight" in said)[1:] == [
        "jobutsu/sage.why.slight"
    ]


def played(state, moves):
    for move in moves:
        state = rules.apply(state, move)[0]
    piles = [sorted(pile) for pile in (state.hand, state.deck, state.used, state.discard)]
    return piles, state.higan, state.merit, state.rights, state.question


@pytest.mark.parametrize(
    ("deck", "discard", "idle"),
    [("toku1", "", True), ("", "", True), ("toku1 toku1 toku2", "", False), ("", "toku1", True)],
)
def test_a_put_back_is_dropped_only_where_the_rules_reach_the_same_position(deck, discard, idle):
    state = position("toku2 en yurushi in", deck, discard, **PUT_BACK)
    situation = situation_of(rules.view(state))
    dropped = 0
    for choice in choices(situation, {}, every=False):
        if (kept := advice._without_idle_put_back(situation, choice)) != choice:
            dropped += 1
            assert played(state, line(situation, kept)) == played(state, line(situation, choice))
    assert bool(dropped) == idle


def test_a_hint_puts_no_card_back_only_to_draw_it_again():
    state = position("akirame toku2 en kizuki yurushi toku3 in", "toku1", higan=11, **PUT_BACK)
    view = rules.view(state)
    found, situation = sage.advise(view), situation_of(view)
    assert found.moves[0] == "done"
    assert played(state, found.moves) == played(state, line(situation, best_choice(situation)[0]))
    assert not falsehoods(state, found, sage.explanation(view, found))
