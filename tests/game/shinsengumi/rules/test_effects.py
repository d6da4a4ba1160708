"""Rules 36, 37 and 39: the effects that work outside a combat."""

import pytest

from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules import events
from tests.game.shinsengumi.positions import Game, card, names, ronin, seat


def using(*effects, seats=("", ""), **own):
    spell = card("spell", "treasure", *effects)
    first = seat(**own | {"hand": "spell " + own.get("hand", "")})
    return Game(first, *seats[1:], extra=[spell]).play("use spell")


def drawn(game):
    return [event.piece.card.id for event in game.saw(events.Drew)]


def test_rule_36_effects_resolve_in_printed_order():
    arrest, draw = Effect("main", "arrest", who="self"), Effect("main", "draw")
    assert using(arrest, draw).field(0) == ["ronin"]
    assert using(draw, arrest).field(0) == []


def test_draw_resolves_each_card_before_the_next():
    game = using(("main", "draw", 2), field="ronin", deck="okita hothead ronin")
    assert (game.field(0), game.discard(0)) == (["hothead"], ["ronin", "okita", "spell"])


def test_rule_36_an_empty_deck_stops_only_the_drawing():
    game = using(("main", "draw", 3), ("main", "revive"), deck="tea", discard="hothead")
    assert (drawn(game), game.field(0)) == (["tea"], ["hothead"])


def test_search_draws_one_kind_and_shuffles():
    rest = "ronin hothead heckler tea apology okita saito kondo"
    game = using(Effect("main", "search", 3, of="plot"), deck=f"{rest} giant_cat add_a_dot")
    assert sorted(game.hand(0)) == ["add_a_dot", "giant_cat"]
    left = [one.id for one in reversed(game.state.decks[0])]
    assert sorted(left) == sorted(rest.split())
    assert left != rest.split()


def test_search_resolves_what_it_finds():
    game = using(Effect("main", "search", of="hime"), deck="ronin scheming_hime giant_cat")
    assert drawn(game) == ["scheming_hime", "giant_cat"]


def test_revive_brings_back_troops_of_choice_without_their_drawn_effects():
    game = using(("main", "revive", 2), discard="ronin tea blabbermouth scheming_hime")
    assert game.refusal("pick tea ronin") == "troop"
    game.play("pick blabbermouth scheming_hime")
    assert (game.field(0), drawn(game)) == (["blabbermouth", "scheming_hime"], [])


def test_rule_37_rallied_and_poached_troops_do_not_draw_again():
    assert drawn(Game(seat(discard="blabbermouth"), "").play("draw")) == ["ronin"]
    game = using(Effect("main", "poach", who="rivals"), seats=("", "blabbermouth"))
    assert (game.field(0), drawn(game)) == (["blabbermouth"], [])


def test_poach_takes_shishi_of_the_poachers_choice():
    game = using(
        Effect("main", "poach", who="chosen"), seats=("", "ronin", "ronin hothead tomboy_hime")
    )
    assert (game.asked, game.refusal("target 0")) == (("target", 0), "seat.target")
    assert game.play("target 2").asked == ("poach", 0)
    assert names(game.state.question.troops) == ["ronin", "hothead"]
    assert game.play("pick hothead").field(0) == ["hothead"]


def test_arrest_lets_the_target_pick_and_spares_hime():
    game = using(
        Effect("main", "arrest", 2, who="rivals"),
        seats=("", "ronin tomboy_hime", "ronin hothead heckler"),
    )
    assert (game.field(1), game.asked) == (["tomboy_hime"], ("arrest", 2))
    assert game.play("pick ronin heckler").field(2) == ["hothead"]


def test_seize_takes_known_and_secret_cards_of_one_kind():
    rival = seat(hand="tea giant_cat", secret="stun_gun")
    game = using(Effect("main", "seize", 5, who="chosen", of="treasure"), seats=("", rival))
    assert (sorted(game.discard(1)), game.hand(1)) == (["stun_gun", "tea"], ["giant_cat"])
    assert game.state.secrets[1] == game.state.societies[1].secrets == ()
    game = using(Effect("main", "seize", who="rivals", of="treasure"), seats=("", rival))
    assert len(game.discard(1)) == 1


@pytest.mark.parametrize(
    ("who", "hit"),
    [
        ("self", [1]),
        ("all", [1, 2, 3, 0]),
        ("rivals", [2, 3, 0]),
        ("leader", [3, 0]),
        ("biggest", [1, 2]),
    ],
)
def test_rule_39_targets_go_round_from_the_player(who, hit):
    police = card("police", "shinsengumi", Effect("drawn", "arrest", who=who))
    leader = seat(ronin(2), scored="giant_cat", deck="tea tea")
    game = Game(leader, seat(ronin(4), deck="police tea"), ronin(4), leader, extra=[police])
    assert [at for at, _ in game.play("draw", "draw").befell("arrest")] == hit


def test_rule_39_at_no_points_everyone_leads_and_some_have_nothing_to_lose():
    game = using(Effect("main", "arrest", who="leader"), field="ronin", seats=("", "", "ronin"))
    assert game.befell("arrest") == [(0, ["ronin"]), (2, ["ronin"])]


def test_rule_39_targets_are_fixed_at_the_start_and_self_poaching_does_nothing():
    game = using(
        Effect("main", "poach", who="biggest"), field=ronin(2), seats=("", ronin(2), ronin(2))
    )
    assert [len(game.field(at)) for at in range(3)] == [4, 1, 1]
    assert not game.saw(events.Aimless)


@pytest.mark.parametrize("who", ["leader", "biggest", "ahead"])
def test_a_poach_that_finds_no_rival_to_aim_at_says_so(who):
    effects = Effect("main", "score"), Effect("main", "poach", who=who)
    game = using(*effects, field=ronin(2), seats=("", "ronin"))
    assert [(one.seat, one.who) for one in game.saw(events.Aimless)] == [(0, who)]
    assert game.field(1) == ["ronin"]
