"""Every sentence of the adviser's, held against the rules."""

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


RARE = {
    **{f"pick.only.{role}": partial(giving_up_a_specialist, role) for role in get_args(Role)},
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


def test_a_raid_is_not_called_won_if_a_treasure_on_show_would_turn_it():
    def keys(power):
        sword = card("sword", "treasure", ("combat", "power", power))
        return said(Game(ronin(5), seat(ronin(2), hand="sword"), extra=[sword]).state, "raid 1")

    assert keys(9) == ["no_fact"] and keys(1)[0] == "despite"


def test_most_real_choices_have_a_fact():
    views = [own_view(state) for state in played(table(5, 2)).states[:-1]]
    reasons = [why(view, max(rated(view))[1]) for view in views]
    assert reasons.count(NO_FACT) < len(reasons) / 15
