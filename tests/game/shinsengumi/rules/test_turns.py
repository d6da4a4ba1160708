"""Rules 1 to 15, 34 and 35: setting up, winning, and the main actions."""

from collections import Counter

import pytest

from game.reason import FudayaError, IllegalMoveError, MalformedMoveError
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.rules import engine, events
from game.shinsengumi.rules.legal import playable
from game.shinsengumi.rules.setup import Setup
from tests.game.shinsengumi.positions import Game, card, company, names, ronin, seat


def test_rule_1_a_deck_has_five_kinds():
    kinds = Counter()
    for one in built_in().cards:
        kinds[one.kind] += one.copies
    assert kinds == {"shishi": 15, "hime": 3, "plot": 8, "shinsengumi": 4, "treasure": 6}


@pytest.mark.parametrize("n", range(2, 7))
def test_rule_2_everyone_has_the_same_36_cards(n):
    state = engine.start(Setup(company(n)))
    for society, deck, secrets in zip(state.societies, state.decks, state.secrets, strict=True):
        held = Counter([*names(society.field + secrets), *(one.id for one in deck)])
        assert held == {one.id: one.copies for one in built_in().cards}
        assert held.total() == 36


@pytest.mark.parametrize("n", [0, 1, 7])
def test_rule_2_two_to_six_play(n):
    with pytest.raises(FudayaError, match="seats"):
        Setup(company(1) * n)


def test_rules_3_and_4_the_lot_may_fall_on_anyone():
    starts = [engine.start(Setup(company(4), deal)) for deal in range(200)]
    assert all(state.first == state.turn == engine.decider(state) for state in starts)
    assert all(30 <= n <= 70 for n in Counter(state.first for state in starts).values())


def test_rule_4_three_ronin_a_plot_and_two_treasures():
    starts = [engine.start(Setup(company(2), deal)) for deal in range(30)]
    for state in starts:
        assert names(state.societies[0].field) == ["ronin"] * 3
        assert [piece.card.kind for piece in state.secrets[0]] == ["plot", "treasure", "treasure"]
        assert len(state.decks[0]) == 30
    assert len({state.secrets[0][0].card.id for state in starts}) == 4
    assert len({state.decks[0] for state in starts}) == 30


def test_rule_5_only_the_dealt_cards_are_secret():
    game = Game(seat(ronin(3), secret="giant_cat tea", deck="stun_gun ronin"), "").play("draw")

    def hand(viewer):
        return [
            (one.kind, one.card and one.card.id) for one in engine.view(game.state, viewer).hand(0)
        ]

    assert hand(0) == [("plot", "giant_cat"), ("treasure", "tea"), ("treasure", "stun_gun")]
    assert hand(1) == hand(None) == [("plot", None), ("treasure", None), ("treasure", "stun_gun")]
    assert not hasattr(engine.view(game.state, 0), "decks")


def test_rule_5_open_hands_hide_nothing():
    seen = engine.view(engine.start(Setup(company(3), open_hands=True)), None)
    assert [held.card is not None for held in seen.hand(2)] == [True] * 3


def test_rule_5_the_known_twin_is_played_first():
    game = Game(seat(hand="apology", secret="apology"), "")
    secret = game.state.secrets[0][0]
    game.play(f"use {secret.id}")
    assert (game.hand(0), game.state.secrets[0]) == ([], (secret,))


def test_rule_5_a_secret_treasure_always_gets_an_opening():
    game = Game(ronin(2), seat(ronin(2), secret="tea")).play("raid 1")
    assert game.asked == ("opening", 1)
    assert "play" in game.state.question.verbs
    assert game.refusal("play tea") == "treasure.play"
    assert Game(ronin(2), seat(ronin(2), hand="tea")).play("raid 1").asked == ("retreat", 1)


def test_rule_5_a_view_cannot_try_out_another_seats_secrets():
    game = Game(seat(secret="tea"), "")
    assert names(playable(engine.view(game.state, 0))) == ["tea"]
    assert playable(engine.view(game.state, None)) == playable(engine.view(game.state, 1)) == ()


def test_rule_6_turns_go_round():
    game = Game("", "", "").play(*["draw"] * 4)
    assert [event.seat for event in game.saw(events.TurnBegan)] == [1, 2, 0, 1]


def test_rules_6_and_7_play_stops_at_the_goal():
    game = Game(seat(hand="add_a_dot", scored="giant_cat giant_cat"), "").play("operate add_a_dot")
    assert engine.outcome(game.state) == (0, False)
    assert game.events[-1] == events.Won(0, 8, at_dawn=False)
    assert (engine.decider(game.state), list(engine.legal_moves(game.state))) == (None, [])
    assert engine.refusal(game.state, "draw").key == "shinsengumi/game.refused.over"


def test_rule_7_the_goal_depends_on_the_company():
    assert [Setup(company(n)).goal for n in range(2, 7)] == [8, 7, 7, 7, 7]
    assert engine.start(Setup(company(2), points_to_win=3)).goal == 3


def test_rule_8_everyone_has_one_more_turn_and_the_leader_wins():
    last = seat(deck="ronin")
    game = Game(last, seat(scored="swap_signs", deck="ronin"), "").play("draw", "draw", "draw")
    assert game.saw(events.DawnNears) == [events.DawnNears(0)]
    assert game.asked == ("action", 0)
    game.play("raid 2").fight_out()
    assert engine.outcome(game.state) == (1, True)


@pytest.mark.parametrize(("field", "winner"), [("ronin", 0), ("", 1)])
def test_rule_8_ties_go_to_the_larger_field_and_then_the_earlier_turn(field, winner):
    game = Game(seat(field, deck="tea"), seat(deck="tea tea"), seat(deck="tea tea"))
    game.play("draw", "draw", "draw", "use tea", "target 1")
    assert engine.outcome(game.state) == (winner, True)


def test_rule_8_a_search_can_bring_dawn_and_the_goal_still_wins():
    game = Game(seat(deck="scheming_hime giant_cat"), seat(hand="giant_cat"), goal=3).play("draw")
    assert game.state.turns_left == 1
    assert engine.outcome(game.play("operate giant_cat", "decline").state) == (1, False)


def test_rule_9_a_turn_is_one_of_four_actions():
    game = Game(seat("ronin", hand="giant_cat apology stun_gun"), "ronin")
    moves = ["draw", "raid 1", "operate giant_cat", "operate giant_cat ronin", "use apology"]
    assert list(engine.legal_moves(game.state)) == [game.move(move) for move in moves]
    assert game.refusal("use stun_gun") == "treasure.use"
    assert game.play("use apology").asked == ("action", 1)


def test_rule_10_passing_is_a_last_resort():
    assert Game("", "").refusal("pass") == "pass"
    assert Game(seat(deck="", secret="tea"), "").refusal("pass") == "pass"
    stuck = Game(seat("ronin", deck="", secret="stun_gun"), "")
    assert stuck.refusal("draw") == "draw"
    assert list(engine.legal_moves(stuck.state)) == ["pass"]
    assert stuck.play("pass").saw(events.Passed) == [events.Passed(0)]


def test_rule_10_a_used_card_resolves_and_is_then_discarded():
    game = Game(seat(hand="tip_off"), "ronin hothead").play("use tip_off")
    assert (names(game.state.resolving), game.discard(0)) == (["tip_off"], [])
    assert game.play("pick ronin").discard(0) == ["tip_off"]


@pytest.mark.parametrize(
    ("name", "zone"),
    [
        ("hothead", "field"),
        ("tomboy_hime", "field"),
        ("giant_cat", "hand"),
        ("tea", "hand"),
        ("saito", "discard"),
    ],
)
def test_rules_11_and_12_a_drawn_card_is_shown_and_goes_by_its_kind(name, zone):
    game = Game(seat(deck=f"{name} ronin"), "").play("draw")
    assert game.events[0].piece.card.id == name
    assert names(getattr(engine.view(game.state, 1).societies[0], zone)) == [name]


def test_rule_13_a_small_field_rallies_one_troop_of_choice():
    game = Game(seat(deck="blabbermouth tea ronin", discard="ronin okita hothead"), "").play("draw")
    assert (game.asked, game.hand(0)) == (("rally", 0), ["tea"])
    assert names(game.state.question.troops) == ["ronin", "hothead"]
    assert game.play("pick hothead").field(0) == ["blabbermouth", "hothead"]
    assert game.asked == ("action", 1)


def test_rule_13_no_rally_at_three_troops_or_after_a_use():
    assert Game(seat(ronin(2), discard="hothead"), "").play("draw").discard(0) == ["hothead"]
    game = Game(seat(hand="tip_off", discard="hothead"), "").play("use tip_off")
    assert game.field(0) == ["ronin"]


def test_rule_14_a_raid_is_whole_field_against_whole_field():
    game = Game("ronin tomboy_hime", "ronin", ronin(3)).play("raid 2")
    sides = game.state.combat.sides
    assert [(side.seats, len(side.troops)) for side in sides] == [((0,), 2), ((2,), 3)]
    game.fight_out()
    assert [game.points(at) for at in range(3)] == [0, 0, 0]
    assert game.field(1) == ["ronin"]


def test_rule_15_empty_fields_neither_raid_nor_are_raided():
    assert Game("", "ronin").refusal("raid 1") == "no_field"
    assert Game("ronin", "").refusal("raid 1") == "raid"
    game = Game("ronin", "", "ronin")
    assert [game.refusal(f"raid {at}") for at in (0, 1, 2, 9)] == [
        *["seat.raid"] * 2,
        None,
        "seat.raid",
    ]


def test_rule_15_survivors_go_home():
    game = Game(ronin(3), ronin(3)).play("raid 1", "fight", "retreat 0")
    assert (game.field(0), game.field(1)) == (["ronin"] * 2, ["ronin"] * 2)


def test_rules_34_and_42_a_poached_troop_is_discarded_to_its_owner():
    game = Game(seat(hand="tea giant_cat", deck="tea tea tea"), seat("hothead", deck="tea tea"))
    game.play("use tea", "draw", "operate giant_cat hothead")
    assert (game.discard(0), game.discard(1)) == (["tea"], ["hothead"])
    assert names(game.state.societies[0].scored) == ["giant_cat"]


def test_rule_34_home_is_the_field_that_a_troop_set_out_from():
    game = Game(seat(hand="tea", deck="tea tea tea"), "hothead").play("use tea", "draw", "raid 1")
    assert (game.fight_out().field(0), game.field(1)) == (["hothead"], [])


def test_rule_35_endless_drawing_stops_with_the_deck():
    chain = card("chain", "shishi", ("drawn", "draw", 99))
    game = Game(seat(deck="chain " * 30), "", extra=[chain]).play("draw")
    assert (len(game.field(0)), game.state.turns_left) == (30, 1)


@pytest.mark.parametrize(
    "move", ["", "Draw", "draw 1", "raid", "raid -1", "raid ０", "pick  1", "draw\n"]
)
def test_text_that_is_no_move_is_malformed(move):
    with pytest.raises(MalformedMoveError):
        engine.apply(Game("ronin", "ronin").state, move)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("fight", "not_now"),
        ("operate tea", "plot"),
        ("operate giant_cat hothead", "troop"),
        ("operate giant_cat 501 501", "twice"),
        ("off ronin", "switch"),
    ],
)
def test_an_illegal_move_says_why(move, why):
    game = Game(seat("ronin", hand="giant_cat tea"), "hothead")
    assert game.refusal(move) == why
    with pytest.raises(IllegalMoveError):
        game.play(move)
