"""What the two sides say, in positions that are worked out here by hand."""

from dataclasses import replace

import pytest

from assets.wording.words import word
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules import engine, party
from game.shinsengumi.rules.events import Struck
from game.shinsengumi.rules.state import Party
from scenes.shinsengumi.table import animation
from scenes.shinsengumi.table.fight.line_up import line_up
from tests.game.shinsengumi.positions import NAMES, Game, card, ronin, seat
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
        "Ryoma would win unhurt from here, because the next strike ends it."
    ]
    assert not shown.notes


def test_the_spark_box_against_a_lone_troop_says_why_nothing_is_blasted():
    game = Game(
        seat("hothead", hand="plain_plot"), seat("ronin", hand="spark_box"), extra=[SPARK_BOX]
    )
    game.play("operate plain_plot hothead", "block ronin")
    shown = shown_for(game.state, game.move("play spark_box"))
    assert said(*shown.notes) == ["A blast always leaves one troop standing."]
    assert panel(shown, 0)[:3] == ["1 troop", "Defeats 1 troop", "Strikes first: as the attacker"]
    box = shown.tallies[1].entries[0]
    assert (said(*box.working), len(box.idle)) == (["Power +1 (+1 per foe seat)"], 1)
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


@pytest.mark.parametrize(("troops", "cut_short"), [(2, True), (3, False), (4, False)])
def test_the_last_troop_is_mentioned_only_for_a_stun_that_it_cuts_short(troops, cut_short):
    gun = card("gun", "treasure", Effect("combat", "stun", 2))
    game = Game(seat(ronin(troops), hand="famous_sword"), seat(ronin(4), hand="gun"), extra=[gun])
    game.play("raid 1")
    note = "A stun always leaves one troop standing."
    assert (note in said(*shown_for(game.state, game.move("play gun")).notes)) == cut_short
    game.play("play gun")
    while game.asked[0] == "stun":
        assert (note in said(*told_in_replay(game).notes)) == cut_short
        game.play("pick " + ronin(game.state.question.n))
    assert game.asked == ("opening", 0)
    assert note not in said(*shown_for(game.state, "fight").notes)


def told_in_replay(game):
    beat = animation.at_rest(engine.view(game.state, None), ())
    return line_up(beat, None, NAMES, hands_on=False)


@pytest.mark.parametrize(
    ("zone", "blockers", "named"), [("hand", 4, True), ("secret", 4, False), ("hand", 9, False)]
)
def test_blockers_are_warned_of_a_face_up_treasure_that_would_beat_them(zone, blockers, named):
    hands = {"hand": "plain_plot"}
    hands[zone] = hands.get(zone, "") + " famous_sword"
    game = Game(seat(ronin(3), **hands), ronin(blockers))
    game.play("operate plain_plot " + ronin(3))
    shown = shown_for(game.state, None, pledges=all_in(game, 1))
    warning = "But Ryoma can turn it with “Legendary Sword (Probably)”."
    assert (shown.winning, shown.threatened) == (True, named)
    assert said(*shown.notes) == [warning if named else "A treasure could change this."]
    game.play("block " + ronin(blockers), "play famous_sword").fight_out()
    assert bool(game.points(0)) == (blockers == 4)


def test_a_block_promises_no_survivor_to_an_ally_who_loses_everyone():
    game = Game(seat(ronin(2), hand="plain_plot"), "ronin", ronin(4))
    game.play("operate plain_plot " + ronin(2))
    game.state = replace(game.state, cards=societies.load("clockwork"))
    shown = shown_for(game.state, None, pledges=all_in(game, 1, 2))
    assert said(shown.asides[0]) == ["A win brings home at most one troop each."]
    game.play("block ronin", "block " + ronin(4)).fight_out()
    assert (game.points(0), len(game.field(1)), len(game.field(2))) == (0, 0, 1)


def test_a_power_that_is_raised_to_nought_says_so():
    cat = societies.load("ninja").card("giant_cat")
    game = Game(seat("ronin", hand="giant_cat"), ronin(2), extra=[cat])
    shown = shown_for(game.state, game.move("operate giant_cat ronin"), against=[1])
    assert panel(shown, 0)[-1] == "Power 0 (raised from −1)"


@pytest.mark.parametrize(("bonus", "told"), [(0, False), (1, True)])
def test_greater_power_that_gains_nothing_is_remarked_on(bonus, told):
    strong = card("strong", "shishi", ("combat", "power", bonus))
    game = Game(ronin(3), "strong ronin ronin", extra=[strong])
    shown = shown_for(game.state, "raid 1")
    assert "as many troops and strike first" in said(shown.headline)[0]
    assert said(*shown.asides) == ["Despite more power, Katsura defeats just 1 a strike."] * told
