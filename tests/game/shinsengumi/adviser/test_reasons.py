"""Every sentence of the adviser's, held against the rules."""

import re
from collections import Counter
from functools import partial
from typing import get_args

import pytest

from assets.wording.shinsengumi_moves import move_words
from assets.wording.words import catalogue, word
from game.reason import LANGUAGES
from game.shinsengumi import bots
from game.shinsengumi.adviser.reasons.reasons import NO_FACT, why
from game.shinsengumi.bots.sensible import rated
from game.shinsengumi.cards.model import Effect, Rulings
from game.shinsengumi.rules.state import Role
from tests.game.shinsengumi import generated
from tests.game.shinsengumi.adviser.games import own_view, played, table
from tests.game.shinsengumi.adviser.sentence_checks import CHECKS, PREFIX, Case, holds
from tests.game.shinsengumi.positions import Game, card, ronin, seat

PARTS = {"both", "instead", "despite", "with_treasure"}
LARGEST_FIELD = 9  # the checks try every block


def said(state, move, instead=None):
    view = own_view(state)
    reason = why(view, move, instead)
    for language in LANGUAGES:
        assert word(reason, language) and word(move_words(view, move), language)
    assert not re.search(r"(?<!\d)0[人枚]", word(reason, "ja"))
    if len(state.seats) == 2:
        assert not re.search("else|No rival|A rival alone|your rivals|allies", word(reason, "en"))
    return holds(Case(state, move, instead), reason)


def audit(setup, most=400):
    """Any move may be advised one day, so a poor one's reason must be true as well."""
    keys = Counter()
    for state in played(setup, most=most).states:
        if state.question and max(len(one.field) for one in state.societies) <= LARGEST_FIELD:
            view = own_view(state)
            best, wild = max(rated(view))[1], bots.choose("random", view, 1)
            keys.update(said(state, best, wild if wild != best else None))
            if not wild.startswith(("on", "off")) and state.question.kind != "by_hand":
                keys.update(said(state, wild))
    return keys


def test_every_sentence_has_a_check():
    keys = {key.removeprefix(PREFIX) for key in catalogue(PREFIX[:-1])}
    assert {key for key in keys if not key.startswith("kind.")} == {*CHECKS, *PARTS}


def test_the_sentences_of_a_game_are_true():
    assert len(audit(table(3, 3), most=20)) > 8


@pytest.mark.long
def test_every_sentence_is_reached_and_true_over_many_games():
    keys = sum((audit(table(deal, 2 + deal % 5 % 3)) for deal in range(16)), Counter())
    for number in range(40):
        cards = generated.card_set(number, later=True)
        keys += audit(table(number, 2 + number % 2, cards=cards), most=50)
    assert set(CHECKS) - set(keys) <= set(RARE)


def fined(who):
    toll = card("toll", "treasure", Effect("main", "arrest", 1, who=who, fine=1))
    first = seat(ronin(2), hand="toll", scored="plain_plot")
    return Game(first, seat(ronin(2), scored="plain_plot"), extra=[toll]).play("use toll")


def holding(*effect):
    return Game(seat(hand="own"), ronin(1), extra=[card("own", "treasure", effect)])


def with_a_boss(field):
    """Seat 1 is to give up one troop."""
    boss = card("boss", "shishi", ("won", "score"))
    brute = card("brute", "shishi", ("combat", "power", 2))
    return Game(ronin(2), field, extra=[boss, brute]).play("raid 1").open()


def aiming(*fields):
    snare = card("snare", "treasure", Effect("main", "arrest", 1, who="chosen"))
    return Game(seat(hand="snare"), *fields, extra=[snare]).play("use snare")


def facing_a_treasure():
    sword = card("sword", "treasure", ("combat", "power", 3))
    game = Game(
        seat(ronin(1), hand="plain_plot sword"), ronin(2), extra=[sword], rulings=Rulings(2)
    )
    return game.play("operate plain_plot ronin")


def hampered():
    dunce = card("dunce", "shishi", ("combat", "power", -1))
    return Game("dunce ronin", ronin(2), extra=[dunce]).play("raid 1")


def giving_up_a_specialist(role):
    """Seat 1 must lose a troop to an arrest, and both of its troops have effects."""
    snare = card("snare", "treasure", Effect("main", "arrest", 1, who="rivals"))
    expert = card("expert", "shishi", Effect("combat", "power", 2, condition=role))
    brute = card("brute", "shishi", ("combat", "power", 2))
    game = Game(seat(hand="snare"), "expert brute", extra=[snare, expert, brute])
    return game.play("use snare"), "pick expert"


def with_a_secret_plot(own, theirs):
    return Game(seat(ronin(own), secret="plain_plot"), ronin(theirs))


def defenceless():
    """Seat 1's plot would win, and seat 0 has only a troop to rally."""
    return Game(seat(discard="ronin"), seat(ronin(1), hand="plain_plot"), goal=2, rally_below=3)


def one_raid_from_the_goal():
    boss = card("boss", "shishi", ("won", "score"))
    return Game(f"boss {ronin(3)}", ronin(1), extra=[boss], goal=1)


def facing_a_thief():
    """Seat 0's plot would win the game for either seat."""
    thief = card("thief", "shishi", ("main", "skim"))
    return Game(seat(hand="plain_plot"), "thief", extra=[thief], goal=2)


def drumming(goal):
    """The card scores only with its second effect."""
    drum = card("drum", "treasure", ("main", "revive", 3), ("main", "skim"))
    own = seat(hand="drum", discard="ronin")
    return Game(own, ronin(1), pot="plain_plot", extra=[drum], goal=goal)


def winding_up():
    key, toy = card("key", "treasure", ("main", "recover")), card("toy", "treasure")
    return Game(seat(hand="key", discard="toy"), ronin(1), extra=[key, toy])


def poaching(field):
    tea = card("tea", "treasure", Effect("main", "poach", 1, who="rivals"))
    boss = card("boss", "shishi", ("won", "score"))
    brute = card("brute", "shishi", ("combat", "power", 2))
    expert = card("expert", "shishi", Effect("combat", "power", 2, condition="blocking"))
    return Game(seat(hand="tea"), field, extra=[tea, boss, brute, expert])


RARE = {
    "use.wins": lambda: (drumming(goal=2), "use drum"),
    "use.points": lambda: (drumming(goal=8), "use drum"),
    "raid.goal": lambda: (one_raid_from_the_goal(), "raid 1"),
    "operate.feeds": lambda: (facing_a_thief(), "operate plain_plot"),
    "use.poaches": lambda: (poaching(ronin(2)), "use tea"),
    "pick.scores": lambda: (poaching("boss brute ronin").play("use tea"), "pick boss"),
    "pick.strong": lambda: (poaching("expert brute ronin").play("use tea"), "pick brute"),
    "operate.spare": lambda: (with_a_secret_plot(1, 5), "operate plain_plot"),
    "draw.defenceless": lambda: (defenceless(), "draw"),
    **{f"pick.only.{role}": partial(giving_up_a_specialist, role) for role in get_args(Role)},
    "use.recovers": lambda: (winding_up(), "use key"),
    "use.draws": lambda: (holding("main", "draw", 2), "use own"),
    "pick.forgoes": lambda: (with_a_boss("boss brute"), "pick boss"),
    "target.only": lambda: (aiming(ronin(2), ""), "target 1"),
    "target.all": lambda: (aiming(ronin(1), ronin(2)), "target 1"),
    "target.level_points": lambda: (aiming(*[seat(ronin(2), scored="plain_plot")] * 2), "target 1"),
    "decline.armed": lambda: (facing_a_treasure(), "decline"),
    "switch_off": lambda: (hampered(), "off dunce 0"),
    "fine.pay": lambda: (fined("rivals"), "pay"),
    "fine.deny": lambda: (fined("rivals"), "decline"),
    "fine.keep": lambda: (fined("self"), "decline"),
    "stuck": lambda: (Game(seat(deck=""), ronin(1)), "pass"),
    "draw.dawn": lambda: (Game(seat(deck="ronin", scored="plain_plot"), ronin(1)), "draw"),
}


@pytest.mark.parametrize("key", RARE)
def test_the_sentences_that_games_seldom_reach(key):
    game, move = RARE[key]()
    assert key in said(game.state, game.move(move))


def test_an_operation_is_called_safe_only_if_no_smaller_block_stops_it():
    """Fewer blockers strike first, so the whole field is not the only block to fear."""
    quick = card("brute", "shishi", ("combat", "power", 5, False, "fresh"))
    game = Game(seat(ronin(3), hand="plain_plot"), "brute ronin ronin", extra=[quick])
    move = game.move(f"operate plain_plot {ronin(3)}")
    assert not Case(game.state, move).fought(blocks={1: Case(game.state, move).field(1)}).winner
    assert "operate.safe" not in said(game.state, move)


def test_power_is_no_reason_to_lose_a_good_troop_while_a_plain_one_stays():
    game = with_a_boss("boss brute ronin")
    assert game.asked == ("losses", 1)
    assert "pick.power" in said(game.state, game.move("pick ronin"))
    assert said(game.state, game.move("pick boss")) == ["no_fact"]


def test_a_review_speaks_only_of_cards_on_which_two_picks_differ():
    game = with_a_boss("boss brute ronin")
    spare, boss, brute = (game.move(f"pick {name}") for name in ("ronin", "boss", "brute"))
    assert said(game.state, spare, boss) == ["flaw.scorer"]
    assert said(game.state, spare, brute) == ["pick.power"]
    game = poaching("expert brute ronin").play("use tea")
    assert "pick.strong" in said(game.state, game.move("pick brute"), game.move("pick ronin"))
    assert said(game.state, game.move("pick expert"), game.move("pick brute")) == ["no_fact"]


def test_a_raid_is_not_called_won_if_a_treasure_on_show_would_turn_it():
    def keys(power):
        sword = card("sword", "treasure", ("combat", "power", power))
        return said(Game(ronin(5), seat(ronin(2), hand="sword"), extra=[sword]).state, "raid 1")

    assert keys(9) == ["no_fact"] and keys(1)[0] == "despite"


def test_most_real_choices_have_a_fact():
    views = [own_view(state) for state in played(table(5, 2)).states[:-1]]
    reasons = [why(view, max(rated(view))[1]) for view in views]
    assert reasons.count(NO_FACT) < len(reasons) / 15


def test_a_rival_who_could_win_next_comes_first_unless_the_move_wins():
    assert sentences(defenceless(), "draw") == ["threat", "draw.defenceless", "draw.rally"]
    rival = seat(ronin(1), hand="plain_plot")
    game = Game(seat(ronin(4), hand="plain_plot"), rival, goal=2)
    assert said(game.state, "raid 1")[1] == "threat"
    assert "threat" not in said(game.state, game.move(f"operate plain_plot {ronin(4)}"))


def sentences(game, move, instead=None):
    keys = said(game.state, game.move(move), instead and game.move(instead))
    return [key for key in keys if key not in PARTS]


def test_an_operation_that_will_be_stopped_says_so_first_and_where_the_plot_goes():
    game = with_a_secret_plot(1, 5).play("reveal plain_plot")
    keys = sentences(game, "operate plain_plot")
    assert keys == ["outmatched", "operate.spare", "operate.left_in_pot"]
    keys = sentences(with_a_secret_plot(5, 9), f"operate plain_plot {ronin(5)}")
    assert keys == ["outmatched", "operate.costly_for", "operate.left_in_pot"]


@pytest.mark.parametrize(("own", "theirs", "flaw"), [(1, 5, "doomed"), (5, 1, "launched")])
def test_a_secret_plot_is_blamed_and_not_the_troops_that_went(own, theirs, flaw):
    keys = sentences(with_a_secret_plot(own, theirs), "draw", "operate plain_plot")
    assert keys == [f"flaw.{flaw}", "operate.left_in_pot"]


def test_the_troops_are_blamed_if_the_same_plot_was_right():
    better = f"operate plain_plot {ronin(5)}"
    assert sentences(with_a_secret_plot(5, 1), better, "operate plain_plot")[0] == "flaw.stoppable"


@pytest.mark.parametrize(("third", "key"), [((), ""), (("",), ""), (("ronin",), "_unhelped")])
def test_help_is_spoken_of_only_if_someone_could_give_it(third, key):
    game = Game(seat(ronin(6), hand="plain_plot"), ronin(1), *third)
    game.play(f"operate plain_plot {ronin(6)}")
    assert sentences(game, "decline", "block ronin") == [
        f"flaw.block{key}",
        f"decline.hopeless{key}",
    ]


def test_a_winning_plot_that_any_block_stops_warns_before_it_promises():
    keys = sentences(facing_a_thief(), "operate plain_plot")
    assert keys == ["outmatched", "operate.feeds", "operate.goal"]
