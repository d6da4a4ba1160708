"""Rules 44 to 54, with cards made for each test so that tuning the societies changes nothing."""

from dataclasses import replace

import pytest

from game.shinsengumi import bots
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import Effect, Rulings
from game.shinsengumi.rules import engine, events, fight_maths, last_round, legal
from game.shinsengumi.rules.setup import Setup
from tests.game.shinsengumi.positions import Game, card, company, names, ronin, seat

CARDS = [
    card("boss", "shishi", Effect("won", "score", condition="raiding")),
    card("looter", "shishi", Effect("won", "loot", who="foe", of="treasure")),
    card("skimmer", "hime", Effect("won", "skim", condition="blocking")),
    card("doll", "shishi", ("main", "draw", 2)),
    card("tinker", "shishi", ("main", "recover")),
    card("again", "shishi", ("discarded", "return")),
    card("loop", "shishi", ("discarded", "return"), Effect("discarded", "arrest", who="self")),
    card("racket", "treasure", Effect("main", "arrest", 4, who="ahead", fine=1)),
    card("smoke", "treasure", Effect("main", "stash", of="treasure")),
    card("offering", "treasure", ("main", "plant")),
    card("fan", "treasure", Effect("combat", "power", 4, condition="struck")),
    card("trap", "shishi", Effect("combat", "stun", 2, condition="struck")),
    card("hourly", "shishi", Effect("combat", "power", 2, condition="fresh")),
    card("gunner", "shishi", Effect("combat", "power", 2, condition="armed")),
    card("friend", "hime", Effect("combat", "power", per_hime=True)),
    card("riot", "plot", Effect("combat", "power", 2, per_foe=True), ("won", "draw"), points=2),
]


def game(*seats, **more):
    return Game(*seats, extra=CARDS, **more)


def choice(table, level="normal"):
    return bots.choose(level, engine.view(table.state, table.asked[1]), 1)


def power(table, side):
    return fight_maths.power(table.state.combat, side).total


def test_rule_44_each_seat_is_dealt_from_its_own_deck_even_if_ids_collide():
    giant = replace(card("ronin", "shishi", ("combat", "power", 9)), copies=5)
    other = replace(built_in(), cards=(giant,), opening_field=("ronin",), opening_hand=())
    state = engine.start(Setup(company(2), decks=(built_in(), other)))
    assert [(len(one.field), one.deck_size) for one in state.societies] == [(3, 30), (1, 4)]
    assert giant.key != built_in().card("ronin").key
    assert replace(giant, copies=1).key == giant.key
    raid = next(f"raid {1 - at}" for at in (0, 1) if at == state.turn)
    wants = bots.choose("normal", engine.view(state, state.turn), 1) == raid
    assert wants == (state.turn == 1)


def test_rule_45_a_troop_is_used_from_the_field_and_discarded():
    table = game("doll ronin", "ronin")
    assert table.refusal("use ronin") == "treasure.use"
    table.play("use doll")
    assert (table.field(0), table.discard(0), table.asked) == (
        ["ronin"] * 3,
        ["doll"],
        ("action", 1),
    )


def test_a_spent_treasure_is_recovered_by_choice():
    table = game(seat("tinker", discard="tea ronin stun_gun"), "ronin").play("use tinker")
    assert (table.asked, names(table.state.question.troops)) == (
        ("recover", 0),
        ["tea", "stun_gun"],
    )
    assert table.play("pick stun_gun").hand(0) == ["stun_gun"]


def test_rule_46_only_a_winner_who_is_still_standing_is_rewarded():
    assert game("ronin boss ronin", "ronin").play("raid 1").fight_out().points(0) == 1
    assert game("boss ronin ronin", "ronin").play("raid 1").fight_out().points(0) == 0
    assert game("ronin", "ronin boss ronin").play("raid 1").fight_out().points(1) == 0


def test_rule_46_an_unblocked_operation_is_a_win():
    table = game(seat("ronin", hand="riot"), "ronin").play("operate riot", "decline")
    assert (table.points(0), table.field(0)) == (2, ["ronin", "ronin"])


def test_rule_48_points_win_at_once_even_in_a_rivals_turn():
    table = game(seat(hand="giant_cat"), "skimmer", pot="add_a_dot", goal=2)
    table.play("operate giant_cat", "block skimmer")
    assert (table.state.winner, names(table.state.pot)) == (1, ["giant_cat"])


def test_rule_47_a_discarded_effect_waits_for_the_end_of_the_turn():
    table = game(seat("again ronin", hand="add_a_dot"), ronin(4))
    table.play("operate add_a_dot again ronin", f"block {ronin(4)}", "fight", "pick again")
    assert table.field(0) == []
    assert table.fight_out().field(0) == ["again"]


def test_rule_47_it_happens_once_a_turn():
    table = game(seat("loop", deck="okita ronin"), "ronin", rally_below=0).play("draw")
    assert (table.befell("return"), table.field(0)) == ([(0, ["loop"])], [])


@pytest.mark.parametrize(("answer", "points", "left"), [("pay", [1, 1], 4), ("decline", [0, 2], 0)])
def test_rule_48_a_fine_is_paid_to_the_cards_player_or_the_troops_are_lost(answer, points, left):
    table = game(seat(hand="racket"), seat(ronin(4), scored="add_a_dot"), ronin(4))
    assert table.play("use racket").asked == ("fine", 1)
    table.play(answer)
    assert [table.points(0), table.points(1)] == points
    assert [len(table.field(at)) for at in (1, 2)] == [left, 4]


def test_rule_49_a_looted_secret_is_shown_played_and_discarded_to_its_owner():
    table = game("ronin looter ronin", seat("ronin", secret="famous_sword"))
    table.play("raid 1").fight_out()
    assert (table.hand(0), table.state.secrets[1]) == (["famous_sword"], ())
    table.play("draw", "raid 1", "play famous_sword").fight_out()
    assert "famous_sword" in table.discard(1)


def test_rule_49_a_stashed_card_is_named_by_no_event_and_no_rivals_view():
    table = game(seat(hand="smoke", deck="ronin stun_gun ronin"), "ronin").play("use smoke")
    assert names(table.state.secrets[0]) == ["stun_gun"]
    assert "stun_gun" not in repr(table.events)
    assert [held.card for held in engine.view(table.state, 1).hand(0)] == [None]


def test_rule_49_open_hands_stay_open():
    table = game(seat(hand="smoke", deck="ronin stun_gun"), "ronin")
    table.state = replace(table.state, open_hands=True)
    assert table.play("use smoke").hand(0) == ["stun_gun"]


def test_a_plot_is_planted_in_the_pot():
    table = game(seat(hand="offering", deck="ronin giant_cat"), "ronin").play("use offering")
    assert (names(table.state.pot), table.points(0)) == (["giant_cat"], 0)


def test_rule_50_a_game_that_could_go_round_for_ever_ends():
    table = game("again", "again")
    while table.state.question:
        table.play(f"raid {1 - table.asked[1]}").fight_out()
    assert table.state.turn_number == 2 * last_round.LAST_ROUND
    assert table.saw(events.DawnNears) == [events.DawnNears(0, late=True)]


def test_rule_51_the_leader_rallies_first_and_the_rally_stops_at_its_limit():
    own = seat(discard="hothead boss heckler tunneller")
    table = game(own, "ronin", leader="boss", rulings=Rulings(rallied=3)).play("draw")
    assert (table.field(0), table.state.question.n) == (["ronin", "boss"], 1)


def test_rule_52_a_trick_is_offered_once_after_the_first_strike_on_its_side():
    table = game(ronin(3), seat(ronin(4), hand="fan")).play("raid 1")
    assert (table.asked, len(table.strikes)) == (("trick", 1), 1)
    assert table.play("play fan").fight_out().strikes[1] == (1, 7, 3, 3)
    table = game(ronin(3), seat(ronin(4), hand="fan")).play("raid 1", "fight")
    while table.state.combat:
        assert table.asked[0] == "retreat"
        table.play("fight")


def test_rule_52_a_secret_trick_cannot_open_and_a_side_plays_one_treasure():
    table = game(ronin(3), seat(ronin(4), secret="fan famous_sword")).play("raid 1")
    assert table.refusal("play fan") == "treasure.play"
    assert table.play("play famous_sword").asked == ("retreat", 1)
    table = game(ronin(3), seat(ronin(4), secret="famous_sword")).play("raid 1", "fight")
    assert (table.asked, table.refusal("play famous_sword")) == (("trick", 1), "treasure.trick")


def test_rule_52_a_troop_stuns_after_the_first_strike():
    table = game(ronin(3), f"{ronin(3)} trap").play("raid 1").open()
    assert not table.befell("stun")
    assert table.play("pick ronin").befell("stun") == [(0, ["ronin", "ronin"])]


@pytest.mark.parametrize("allowed", [False, True])
def test_rule_52_an_ally_may_play_the_treasure(allowed):
    seats = (seat(ronin(3), hand="add_a_dot"), "ronin", seat("ronin", hand="famous_sword"))
    table = game(*seats, rulings=Rulings(ally_treasure=allowed))
    table.play(f"operate add_a_dot {ronin(3)}", "block ronin", "block ronin")
    assert (table.asked == ("opening", 2)) == allowed
    if allowed:
        assert table.play("play famous_sword").fight_out().discard(2)[-1] == "famous_sword"


@pytest.mark.parametrize(("blockers", "up_to", "drawn"), [(3, 3, 1), (1, 3, 0), (3, 2, 0)])
def test_rule_53_a_captain_who_lasts_draws_even_in_defeat(blockers, up_to, drawn):
    rulings = Rulings(captain_draws=1, draws_up_to=up_to)
    table = game(seat(ronin(5), hand="add_a_dot"), ronin(3), "", rulings=rulings)
    table.play(f"operate add_a_dot {ronin(5)}", f"block {ronin(blockers)}", "fight")
    if table.state.combat:
        table.play("retreat 1")
    assert (table.points(0), len(table.saw(events.Drew))) == (2, drawn)


def test_rule_54_each_ally_saves_troops_of_their_own():
    rulings = Rulings(survivors=2, each_ally=True)
    table = game(seat(hand="add_a_dot"), ronin(3), "hothead heckler ronin", rulings=rulings)
    table.play("operate add_a_dot", f"block {ronin(3)}", "block hothead heckler ronin")
    assert table.asked == ("slip_home", 2)
    table.play("pick hothead ronin")
    assert (table.field(1), table.field(2)) == (["ronin"] * 2, ["hothead", "ronin"])


def test_power_by_strikes_treasure_hime_and_foes():
    table = game("hourly ronin", ronin(3)).play("raid 1").open().fight_out()
    assert [strike[:2] for strike in table.strikes[:3:2]] == [(0, 4), (0, 1)]
    table = game(seat("gunner", hand="stun_gun"), ronin(4)).play("raid 1", "play stun_gun")
    assert table.strikes[0][1] == 3
    assert power(game("friend friend skimmer", "ronin").play("raid 1"), 0) == 7
    table = game(seat("friend", hand="riot"), "ronin", "ronin")
    assert power(table.play("operate riot friend", "block ronin", "block ronin"), 0) == 5


def test_nobody_need_be_asked_to_block_a_lost_cause():
    table = game(seat("ronin", hand="add_a_dot"), "ronin", "ronin").play("operate add_a_dot")
    assert legal.foregone(table.state) is None
    assert legal.foregone(table.play("block ronin").state) == "decline"
    table = game(seat("ronin", hand="add_a_dot"), "ronin", "ronin")
    assert legal.foregone(table.play("operate add_a_dot ronin", "block ronin").state) is None


def test_easy_strikes_the_last_blocker_and_flees_a_rout():
    table = game(seat(ronin(4), hand="add_a_dot"), "ronin")
    table.play(f"operate add_a_dot {ronin(4)}", "block ronin")
    assert {bots.choose("easy", engine.view(table.state, 0), seed) for seed in range(40)} == {
        "fight"
    }
    table = game(ronin(4), ronin(7)).play("raid 1", "fight", "fight", "fight", "fight")
    assert choice(table, "easy") == "retreat 0"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_computer_raids_for_the_last_point_and_stays_to_win_it(level):
    table = game(seat(f"boss {ronin(4)}", scored="add_a_dot"), ronin(3), goal=3)
    while table.state.turn_number == 1 and table.state.question:
        table.play(choice(table, level))
    assert table.state.winner == 0


def test_a_computer_pays_a_fine_for_good_troops_but_never_with_the_winning_point():
    def answer(field, payee=""):
        rival = seat(field, scored="giant_cat giant_cat giant_cat")
        return choice(game(seat(hand="racket", scored=payee), rival, goal=10).play("use racket"))

    assert answer("ronin") == "decline"
    table = game(seat(hand="racket"), seat("false_starter " * 6, scored="swap_signs"), goal=20)
    assert choice(table.play("use racket")) == "pay"
    table = game(
        seat(hand="racket", scored="swap_signs"), seat(ronin(6), scored="add_a_dot"), goal=2
    )
    assert choice(table.play("use racket")) == "decline"


def test_a_computer_plays_a_trick_only_when_it_turns_the_fight():
    def answer(operators):
        table = game(seat(ronin(operators), hand="add_a_dot"), seat(ronin(4), hand="fan"))
        table.play(f"operate add_a_dot {ronin(operators)}", f"block {ronin(4)}")
        while table.asked[0] != "trick":
            table.play("fight")
        return choice(table).split()[0]

    assert [answer(2), answer(5)] == ["fight", "play"]
