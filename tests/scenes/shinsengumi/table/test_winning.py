"""The move that wins, and the table once it is made."""

from dataclasses import replace

import pytest

from assets.wording.words import word
from game.shinsengumi.analysis.line_up import is_within_reach, wins_by_using
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules.setup import Setup
from scenes.shinsengumi.faces import heading
from tests.game.shinsengumi.positions import Game, card, seat
from tests.scenes.shinsengumi.playing import CLASSIC, clicks, people, sit

COIN = card("coin", "treasure", ("main", "score", 1))
HOOK = card("hook", "treasure", ("main", "skim", 1))


@pytest.mark.parametrize("goal", [1, 2, 3])
@pytest.mark.parametrize("used", [COIN, HOOK])
def test_a_card_is_said_to_win_just_when_it_does(used, goal):
    game = Game(
        seat("ronin", hand=used.id), "ronin", pot="giant_cat plain_plot", extra=[used], goal=goal
    )
    assert wins_by_using(game.state, used) == (game.play(f"use {used.id}").state.winner == 0)


def test_the_winning_card_is_announced_and_then_leaves_the_city_in_view(launch):
    cards = replace(
        CLASSIC,
        cards=(*(one for one in CLASSIC.cards if one.kind != "treasure"), replace(COIN, copies=2)),
        opening_hand=(("treasure", 1),),
    )
    history = ShinsengumiHistory(Setup(people(2), 1, cards=cards, points_to_win=1, open_hands=True))
    driver = sit(launch, history)
    table = driver.scene
    clicks(driver, "use")
    assert driver.says("It wins the game!") and driver.says("Wins the game!")
    driver.click("confirm", settle=False)
    for _ in range(40):
        if driver.says("brings Kyoto down"):
            break
        driver.send(seconds=0.3)
    assert driver.scene is table and driver.says("brings Kyoto down")
    assert not driver.says(heading(COIN))


def test_a_leaders_caption_says_so():
    for deck in map(societies.load, societies.IDS):
        assert [one.id for one in deck.cards if "頭目" in word(heading(one), "ja")] == [deck.leader]


@pytest.mark.parametrize(
    ("held", "goal", "near"),
    [
        ({"hand": "giant_cat"}, 5, True),
        ({"hand": "giant_cat"}, 6, False),
        ({"secret": "giant_cat"}, 5, False),  # or the tab would give its points away
        ({"secret": "giant_cat"}, 3, True),
        ({"hand": "hook"}, 2, True),
        ({"secret": "hook"}, 2, False),
    ],
)
def test_a_rival_is_within_reach_by_what_all_can_see(held, goal, near):
    game = Game("ronin", seat("ronin", **held), pot="plain_plot", extra=[HOOK], goal=goal)
    assert is_within_reach(game.state, 1) == near
