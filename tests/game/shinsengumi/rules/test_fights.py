"""Rules 16 to 33, 37 and 38: operations and combat."""

import pytest

from game.shinsengumi.analysis.forecast import forecast
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules import engine, events, fight_maths
from tests.game.shinsengumi.positions import Game, card, names, ronin, seat


def operation(troops, *rivals, plot="plain_plot", hand="", **options):
    game = Game(seat(troops, hand=f"{plot} {hand}"), *rivals, **options)
    return game.play(f"operate {plot} {troops}")


def test_rule_16_an_operation_takes_a_plot_and_any_troops():
    assert Game("ronin", "").refusal("operate 501") == "operate"
    game = Game(seat("ronin hothead heckler", hand="giant_cat"), "ronin")
    assert sum(move.startswith("operate") for move in engine.legal_moves(game.state)) == 8
    game.play("operate giant_cat hothead")
    assert (names(game.state.pot), game.field(0)) == (["giant_cat"], ["ronin", "heckler"])


def test_rule_17_blockers_fight_as_one():
    game = operation(ronin(4), ronin(3), ronin(2)).play("block ronin", "block ronin ronin")
    assert game.state.combat.sides[1].seats == (1, 2)
    assert game.strikes == [(1, 3, 4, 1)]


def test_rule_18_each_opponent_with_troops_declares_once_in_order():
    game = Game("ronin", seat(hand="giant_cat"), "ronin", "", "ronin")
    game.play("draw", "operate giant_cat")
    assert game.refusal("block") == "empty_block"
    asked = []
    while game.state.combat:
        asked.append(game.asked)
        game.play("decline")
    assert asked == [("block", 2), ("block", 4), ("block", 0)]


def test_rule_19_the_first_blocker_commands():
    rivals = ("ronin", seat("ronin", hand="famous_sword"), seat("heckler", hand="stun_gun"))
    game = operation("ronin", *rivals).play("decline", "block ronin", "block heckler")
    assert game.asked == ("opening", 2)
    assert game.refusal("play stun_gun") == "treasure.play"
    game.play("off heckler", "play famous_sword")
    assert (game.strikes, game.asked) == ([(0, 1, 5, 1)], ("losses", 2))
    assert game.play("pick heckler").discard(3) == ["heckler"]


def test_rule_20_success_takes_the_whole_pot():
    game = operation("ronin", "ronin", pot="giant_cat swap_signs").play("decline")
    assert (game.points(0), game.state.pot) == (6, ())
    assert operation("ronin", "ronin").play("block ronin").points(0) == 2


def test_rule_20_failure_leaves_the_pot_for_the_next_to_succeed():
    game = operation("ronin", seat(ronin(2), hand="swap_signs"))
    game.play("block ronin ronin").fight_out()
    assert (game.points(0), names(game.state.pot)) == (0, ["plain_plot"])
    assert game.play("operate swap_signs").points(1) == 3


def test_rule_21_the_operators_troops_are_always_discarded():
    won = operation(ronin(3), "ronin").play("decline")
    fled = operation(ronin(3), ronin(2)).play("block ronin ronin", "retreat 0")
    assert won.discard(0) == fled.discard(0) == ["ronin"] * 3


def test_rule_22_an_operation_without_troops():
    assert operation("", "ronin").play("decline").points(0) == 2
    game = operation("", seat(ronin(3), secret="stun_gun")).play("block ronin ronin ronin")
    assert game.saw(events.Opened) == game.strikes == []
    assert (game.points(0), game.field(1), game.discard(1)) == (0, ["ronin"], ["ronin"] * 2)


def test_rule_23_one_winning_blocker_slips_home():
    game = operation("", "ronin tomboy_hime", "hothead").play(
        "block ronin tomboy_hime", "block hothead"
    )
    assert game.asked == ("slip_home", 1)
    game.play("pick hothead")
    assert (game.discard(1), game.field(2)) == (["ronin", "tomboy_hime"], ["hothead"])


def test_rule_23_losing_blockers_go_home_and_the_stunned_survive():
    game = operation(ronin(2), ronin(3), hand="stun_gun").play(f"block {ronin(3)}", "play stun_gun")
    game.fight_out()
    assert (game.points(0), game.field(1)) == (2, ["ronin"] * 2)


def test_rule_23_a_stunned_blocker_may_be_the_one_to_slip_home():
    game = operation("ronin", f"hothead {ronin(3)}", plot="swap_signs")
    game.play(f"block hothead {ronin(3)}", "pick hothead", "fight", "pick hothead")
    assert game.field(1) == ["hothead"]


def test_rule_24_defenders_open_first_and_treasures_last_the_combat():
    game = Game(seat(ronin(4), hand="famous_sword stun_gun"), seat(ronin(4), hand="famous_sword"))
    assert game.play("raid 1").asked == ("opening", 1)
    assert game.play("play famous_sword").asked == ("opening", 0)
    game.play("play famous_sword", "fight")
    assert game.strikes == [(0, 7, 7, 1), (1, 6, 7, 1)]
    game.fight_out()
    assert (game.hand(0), game.discard(0)[-1]) == (["stun_gun"], "famous_sword")


def test_rule_24_plot_then_treasure_then_troops():
    game = operation("lecture_hime", ronin(6), plot="swap_signs", hand="stun_gun")
    game.play(f"block {ronin(6)}", "play stun_gun")
    fired = [event.piece.card.id for event in game.saw(events.Fired)]
    assert fired == ["swap_signs", "stun_gun", "lecture_hime"]


def test_rule_24_older_plots_do_nothing():
    game = operation("ronin", ronin(2), pot="drink_the_river").play("block ronin ronin")
    assert game.strikes == [(0, 1, 2, 1)]


@pytest.mark.parametrize(
    ("raiders", "raided", "first"),
    [
        (ronin(2), ronin(3), 0),
        (ronin(3), ronin(2), 1),
        (ronin(2), ronin(2), 0),
        ("false_starter ronin ronin", ronin(2), 0),
        ("ronin", "false_starter ronin", 1),
        ("false_starter ronin ronin", "false_starter ronin", 1),
    ],
)
def test_rules_25_and_26_who_strikes_first(raiders, raided, first):
    assert Game(raiders, raided).play("raid 1").open().strikes[0][0] == first


def test_rule_26_troops_are_counted_after_the_opening():
    game = Game(seat(ronin(3), hand="stun_gun"), ronin(4)).play("raid 1", "play stun_gun")
    assert game.strikes == [(1, 2, 3, 1)]


def test_rule_27_power_is_the_count_plus_each_modifier():
    game = operation("hothead tomboy_hime ronin", ronin(4), plot="giant_cat")
    power = fight_maths.power(game.state.combat, 0)
    modifiers = [(one.source.card.id, one.amount) for one in power.modifiers]
    assert modifiers == [("giant_cat", -2), ("hothead", 2), ("tomboy_hime", 2)]
    assert (power.troops, power.total) == (3, 5)


def test_rules_27_and_33_troop_effects_start_on_and_can_be_switched():
    game = Game("tomboy_hime", ronin(2)).play("raid 1")
    totals = []
    for move in ("off tomboy_hime", "on tomboy_hime"):
        totals.append(fight_maths.power(game.play(move).state.combat, 0).total)
        assert game.asked == ("opening", 0)
    assert totals == [1, 3]


def test_rule_27_one_of_a_troops_effects_can_be_switched_alone():
    game = Game("false_starter ronin", "ronin").play("raid 1")
    assert game.refusal("off false_starter 2") == "switch"
    assert game.play("off false_starter 0", "fight").strikes == [(1, 1, 3, 1)]


@pytest.mark.parametrize(
    ("raiders", "losses"), [("tomboy_hime tomboy_hime", 3), ("ronin", 1), (ronin(3), 1)]
)
def test_rule_28_losses_are_the_difference_or_one(raiders, losses):
    assert Game(raiders, ronin(3)).play("raid 1").open().discard(1) == ["ronin"] * losses


def test_rule_28_the_defender_chooses():
    game = Game("ronin", "ronin hothead").play("raid 1")
    assert game.asked == ("losses", 1)
    assert game.refusal("pick ronin hothead") == "count"
    assert game.play("pick hothead").discard(1) == ["hothead"]


def test_rule_29_power_stops_at_zero_and_a_plot_cannot_be_switched():
    game = operation("ronin", ronin(2), plot="giant_cat").play("block ronin ronin")
    assert game.strikes == [(0, 0, 2, 1)]
    game = operation("hothead", "ronin", plot="giant_cat").play("block ronin")
    assert game.refusal("off giant_cat") == "switch"


def test_rule_29_overkill_stays_in_the_combat():
    game = operation("hothead", ronin(3), plot="drink_the_river").play("block ronin", "fight")
    assert (game.strikes, game.field(1)) == ([(0, 5, 1, 1)], ["ronin"] * 2)


def test_rule_30_only_those_who_were_struck_may_retreat():
    game = Game(ronin(4), ronin(4)).play("raid 1")
    assert (game.asked, game.refusal("retreat 0")) == (("retreat", 1), "seat.retreat")
    assert game.play("fight").asked == ("retreat", 0)
    assert game.play("fight").asked == ("retreat", 1)
    assert game.play("retreat 1").saw(events.Decided)[0].winner == 0


def test_rules_30_and_31_any_member_retreats_for_all_even_with_no_troops_left():
    game = operation(ronin(2), ronin(2), "hothead").play("block ronin ronin", "block hothead")
    game.play("pick hothead", "retreat 2")
    assert (game.points(0), game.field(1)) == (2, ["ronin"] * 2)


def test_rule_31_a_stun_is_no_attack():
    game = Game(seat(ronin(3), hand="stun_gun"), ronin(4)).play("raid 1", "play stun_gun")
    assert game.asked == ("retreat", 0)
    assert len(game.play("fight").strikes) == 2


def test_rules_31_and_32_sides_take_turns_until_one_is_empty():
    game = Game(ronin(2), ronin(2)).play("raid 1", "fight", "fight", "fight")
    assert [side for side, *_ in game.strikes] == [0, 1, 0]
    assert (game.asked, game.field(0), game.field(1)) == (("action", 1), ["ronin"], [])


def test_rule_33_computers_decide_first_and_people_share_a_prompt():
    game = operation(ronin(2), "ronin", "ronin", "ronin", computers=[2])
    game.play(*["block ronin"] * 3, "pick ronin")
    assert game.state.question.seats == (2,)
    assert game.play("fight").state.question.seats == (1, 3)


def test_rule_33_forced_choices_are_skipped():
    game = Game("ronin", "ronin").play("raid 1")
    assert (game.asked, game.discard(1)) == (("action", 1), ["ronin"])


def test_rule_37_the_last_troop_is_never_stunned_or_blasted():
    game = Game(seat(ronin(2), hand="stun_gun"), ronin(2)).play("raid 1", "play stun_gun")
    assert game.befell("stun") == [(1, ["ronin"])]
    assert Game("firework_maker", ronin(3)).play("raid 1").open().befell("blast") == []
    bomber = card("bomber", "shishi", ("combat", "blast"))
    game = Game("bomber ronin", "ronin", extra=[bomber]).play("raid 1").open()
    assert game.befell("blast") == game.befell("spent") == []


def test_blast_discards_the_enemy_and_the_troop_but_spares_a_plot():
    game = Game("firework_maker ronin", ronin(4)).play("raid 1").open()
    assert (game.befell("blast"), game.discard(0)) == ([(1, ["ronin"] * 2)], ["firework_maker"])
    mine = card("mine", "plot", ("combat", "blast"), points=1)
    game = operation("ronin", ronin(2), plot="mine", extra=[mine]).play("block ronin ronin")
    assert (game.discard(1), game.points(0)) == (["ronin"] * 2, 1)


def test_rule_37_troops_check_their_conditions_in_the_order_sent():
    def fired(troops):
        game = operation(troops, ronin(3)).play(f"block {ronin(3)}").open()
        return [event.piece.card.id for event in game.saw(events.Fired)]

    assert fired("lecture_hime firework_maker") == ["lecture_hime"]
    assert fired("firework_maker lecture_hime") == ["firework_maker"]


def test_rule_37_a_stunned_troop_is_out_of_everything():
    game = Game("show_off lecture_hime ronin", seat(ronin(2), hand="stun_gun"))
    game.play("raid 1", "play stun_gun", "pick lecture_hime ronin").open()
    assert (game.strikes[0], len(game.befell("stun"))) == ((0, 1, 2, 1), 1)
    assert game.fight_out().field(0) == ["lecture_hime", "ronin"]


def test_rule_37_per_foe_counts_players_even_those_with_no_troops_left():
    trap = card(
        "trap", "plot", ("combat", "blast"), Effect("combat", "stun", per_foe=True), points=1
    )
    game = operation("ronin", ronin(4), "hothead", plot="trap", extra=[trap])
    game.play(f"block {ronin(4)}", "block hothead", "pick hothead")
    assert game.befell("stun") == [(1, ["ronin"] * 2)]


@pytest.mark.parametrize(
    ("condition", "roles"),
    [
        ("operating", {"operating"}),
        ("blocking", {"blocking"}),
        ("raiding", {"raiding"}),
        ("big_pot", {"operating", "blocking"}),
        (None, {"operating", "blocking", "raiding", "raided"}),
    ],
)
def test_rule_38_conditions_of_the_occasion(condition, roles):
    options = {"extra": [card("x", "shishi", Effect("combat", "power", 5, condition=condition))]}
    raid = Game("x", "x", pot="giant_cat", **options).play("raid 1").open()
    blocked = operation("x", "x", pot="giant_cat", **options).play("block x").open()
    struck = [game.saw(events.Struck)[0] for game in (raid, blocked)]
    pairs = [
        pair for one in struck for pair in zip(one.combat.sides, one.strike.powers, strict=True)
    ]
    assert {side.role for side, power in pairs if power.total == 6} == roles


def test_rule_38_one_plot_is_no_big_pot():
    assert operation("ronin", "ronin", plot="add_a_dot").play("block ronin").strikes == [
        (0, 1, 1, 1)
    ]


def test_power_checks_outnumbered_and_with_hime_at_every_strike():
    underdog = card("underdog", "shishi", Effect("combat", "power", condition="outnumbered"))
    game = Game(ronin(2), "underdog ronin", extra=[underdog]).play("raid 1").open()
    assert game.play("pick ronin", "fight").strikes == [(0, 2, 2, 1), (1, 2, 2, 1)]
    game = Game(ronin(2), "show_off scheming_hime").play("raid 1").open()
    assert game.play("pick scheming_hime", "fight").strikes == [(0, 2, 5, 1), (1, 1, 2, 1)]


def test_the_forecast_begins_with_the_strike_that_then_falls():
    game = Game(seat("hothead ronin", hand="swap_signs"), "heckler ronin ronin ronin")
    move = game.move("operate swap_signs hothead ronin")
    ahead = forecast(engine.view(game.state, None), move, [1]).strikes[0]
    game.play(move)
    block = game.move("block heckler ronin ronin ronin")
    assert forecast(engine.view(game.state, None), block).strikes[0] == ahead
    assert game.play(block).open().play("pick ronin").saw(events.Struck)[0].strike == ahead


def test_the_forecast_uses_public_cards_only():
    game = Game(seat("ronin", secret="drink_the_river"), seat(ronin(2), secret="famous_sword"), "")
    move = game.move("operate drink_the_river ronin")

    def totals(viewer, move):
        strike = forecast(engine.view(game.state, viewer), move, [1]).strikes[0]
        return [power.total for power in strike.powers]

    assert (totals(None, move), totals(0, move), totals(None, "raid 1")) == ([1, 2], [3, 2], [1, 2])
    assert not forecast(engine.view(game.state, None), move, against=[2]).strikes
