"""What the two sides say, in positions that are worked out here by hand."""

from dataclasses import replace

import pytest

from assets.wording.words import word
from game.shinsengumi.cards import societies
from game.shinsengumi.rules import engine, party
from game.shinsengumi.rules.events import Struck
from game.shinsengumi.rules.state import Party
from scenes.shinsengumi.table import animation
from scenes.shinsengumi.table.fight.line_up import line_up
from tests.game.shinsengumi.positions import NAMES, Game, ronin, seat
from tests.scenes.shinsengumi.table.fight.asking import shown_for

SPARK_BOX = societies.load("clockwork").card("spark_box")
DEEP_HIME = societies.load("octopus").card("deep_hime")


def said(*values):
    return [word(value, "en") for value in values]


def panel(shown, side):
    tally = shown.tallies[side]
    return said(*filter(None, (tally.heads, tally.blow, *tally.order[:1], tally.power)))


def all_in(game, *seats):
    return {at: [troop.id for troop in game.state.societies[at].field] for at in seats}


def told(game, events=()):
    beat = animation.at_rest(engine.view(game.state, None), events)
    return line_up(beat, None, NAMES, hands_on=True)


def test_a_raid_shows_heads_the_first_strike_and_its_cost():
    game = Game("dojo_crasher ronin ronin ronin", ronin(3))
    shown = shown_for(game.state, "raid 1")
    first = "Strikes first: “Dojo Crasher”"
    assert panel(shown, 0) == ["4 troops", "Defeats 3 troops", first, "Power 7"]
    assert panel(shown, 1) == ["3 troops", "No strike back", "Power 3"]
    assert said(shown.headline) == [
        "Ryoma would win unhurt, because the next strike defeats them all."
    ]
    assert not shown.notes


def test_the_spark_box_against_a_lone_troop_says_why_nothing_is_blasted():
    game = Game(
        seat("hothead", hand="plain_plot"), seat("ronin", hand="spark_box"), extra=[SPARK_BOX]
    )
    game.play("operate plain_plot hothead", "block ronin")
    shown = shown_for(game.state, game.move("play spark_box"))
    assert said(*shown.notes) == ["A blast always leaves one troop standing."]
    assert panel(shown, 0)[:3] == [
        "1 troop",
        "Defeats 1 troop",
        "Strikes first: as the attacker",
    ]
    box = shown.tallies[1].entries[0]
    assert (said(*box.working), len(box.idle)) == (["Power +1 (+1 per opponent)"], 1)
    assert not game.play("play spark_box").open().befell("blast")
    assert game.points(0) == 2


@pytest.mark.parametrize(("pot", "power"), [("", 5), ("plain_plot", 7)])
def test_the_octopus_counts_its_big_pot_only_when_there_is_one(pot, power):
    game = Game(
        seat(ronin(2), hand="plain_plot"), "deep_hime " + ronin(4), pot=pot, extra=[DEEP_HIME]
    )
    game.play("operate plain_plot ronin ronin")
    shown = shown_for(game.state, None, pledges=all_in(game, 1))
    assert panel(shown, 1)[-1] == f"Power {power}"
    game.play("block deep_hime " + ronin(4)).open()
    assert game.saw(Struck)[0].strike.powers[1].total == power


def test_a_secret_treasure_is_a_doubt_that_is_told_once():
    game = Game(ronin(3), seat(ronin(2), secret="famous_sword"))
    shown = shown_for(game.state, "raid 1")
    assert panel(shown, 0) == ["3 troops", "Then defeats 1 troop", "Power 3"]
    assert said(*shown.notes) == ["A treasure could change this."]


def test_a_face_down_plot_has_no_numbers():
    game = Game(seat(ronin(3), secret="giant_cat"), ronin(2))
    shown = shown_for(game.state, game.move("operate giant_cat " + ronin(3)), against=[1])
    assert said(shown.stake) == ["? points"]
    assert panel(shown, 0) == ["3 troops", "Power ?"]


def test_a_treasure_that_is_said_to_turn_the_fight_does():
    game = Game(ronin(3), seat(ronin(3), hand="famous_sword")).play("raid 1")
    shown = shown_for(game.state, "fight")
    assert shown.winning is False
    assert said(*shown.notes) == ["Playing “Legendary Sword (Probably)” would turn it."]
    assert not game.play("play famous_sword").fight_out().field(0)


def test_troops_who_are_away_fighting_are_counted_where_they_are():
    game = Game("tomboy_hime ronin ronin", ronin(4)).play("raid 1")
    assert not game.field(0)
    assert panel(told(game), 0) == ["3 troops", "Power 5"]


@pytest.mark.parametrize("person", range(3))
def test_a_lone_person_is_on_the_left_whether_attacking_or_defending(person):
    others = {0, 1, 2} - {person}
    game = Game(seat(ronin(3), hand="plain_plot"), ronin(3), ronin(3), computers=others)
    game.play("operate plain_plot " + ronin(3))
    lefts = [told(game.play(*moves)).left for moves in ([], ["block ronin"], ["block ronin ronin"])]
    assert game.saw(Struck)
    assert lefts == [person != 0] * 3


def test_a_party_act_is_not_news_of_the_fight():
    game = Game(seat(ronin(3), hand="giant_cat"), ronin(3))
    game.state = replace(game.state, party=Party())
    game.play("operate giant_cat " + ronin(3))
    game.state, events = engine.apply(game.state, party.DONE)
    assert game.points(0) == 1
    assert said(told(game, events).headline, told(game).stake) == ["Will anyone block?", "3 points"]


@pytest.mark.parametrize(("goal", "last"), [(5, True), (6, False)])
def test_the_operation_that_would_reach_the_goal_says_so(goal, last):
    game = Game(seat("ronin", hand="giant_cat"), "ronin", pot="plain_plot", goal=goal)
    assert bool(shown_for(game.state, game.move("operate giant_cat"), against=[1]).last) == last
    assert bool(told(game.play("operate giant_cat ronin")).last) == last
    assert (game.play("decline").state.winner == 0) == last


@pytest.mark.parametrize(
    ("goal", "turns_left", "last"), [(3, None, True), (4, None, False), (4, 0, True), (4, 1, False)]
)
def test_a_raid_that_a_troops_point_would_win_the_game_by_says_so(goal, turns_left, last):
    boss = societies.load("headlong").card("boar_boss")
    raider, rival = seat("boar_boss ronin", scored="plain_plot"), seat("ronin", scored="plain_plot")
    game = Game(raider, rival, goal=goal, extra=[boss])
    game.state = replace(game.state, turns_left=turns_left)
    words = "A win with “Boss Boarhead” standing gives Ryoma the game!"
    assert said(*filter(None, [shown_for(game.state, "raid 1").last])) == [words] * last
    assert animation.at_rest(engine.view(game.play("raid 1").state, None), ()).is_last == last
    assert (game.play("pick ronin").fight_out().state.winner == 0) == last


def test_so_does_a_block():
    princess = societies.load("tea_circle").card("dowager_hime")
    blocker = seat("dowager_hime", scored="plain_plot")
    game = Game(seat(hand="plain_plot"), blocker, goal=3, extra=[princess])
    game.play("operate plain_plot")
    assert not shown_for(game.state, None, pledges={1: []}).last
    assert shown_for(game.state, None, pledges=all_in(game, 1)).last.values["name"] == "Katsura"
    assert game.play("block dowager_hime").state.winner == 1
