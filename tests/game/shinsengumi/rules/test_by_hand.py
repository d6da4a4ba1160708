"""Free-text effects, and the moves by which players carry them out."""

import json
from dataclasses import replace
from random import Random

import pytest

from assets.wording.card_rules import rules_text
from assets.wording.shinsengumi_log import log_line
from assets.wording.words import word
from game.reason import Text
from game.shinsengumi import bots, record
from game.shinsengumi.cards import card_file, verbs
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules import by_hand, engine, events
from game.shinsengumi.rules.setup import Setup
from tests.game.shinsengumi.positions import NAMES, Game, card, company, ronin, seat
from tests.game.shinsengumi.rules import test_properties as properties
from tests.paths import SAMPLES

WORDS = Text("左の人と場を見せ合う。", "Do as {you} like!")


def free(when, condition=None):
    return Effect(when, "by_hand", condition=condition, text=WORDS)


ODD = (card("omen", "shinsengumi", free("drawn")), card("hero", "shishi", free("combat")))


def omen(rival=None, **options):
    game = Game(seat(ronin(2), deck="omen ronin ronin"), rival or ronin(2), extra=ODD, **options)
    return game.play("draw")


def test_the_words_are_on_the_card_and_in_the_log_as_typed():
    assert rules_text(ODD[0], "en") == "When drawn: Do as {you} like!"
    lines = [log_line(event, NAMES) for event in omen().saw(events.Fired)]
    assert [word(line.words, "ja") for line in lines] == ["Ryomaの「omen」：" + WORDS.ja]


def test_cards_and_points_change_by_hand_until_done():
    game = omen(seat("hothead", secret="plain_plot"))
    assert game.asked == ("by_hand", 0)
    plot = game.state.secrets[1][0].id
    game.play("to_field hothead 0", f"to_pot {plot}", f"to_scored {plot} 0")
    game.play("gain 1 3", "lose 1 1", "deal 1 2", "to_discard ronin")
    assert (game.field(0), game.field(1)) == (["ronin", "hothead"], ["ronin", "ronin"])
    assert (game.points(0), game.points(1), game.asked) == (2, 2, ("by_hand", 0))
    assert game.play("done").asked == ("action", 1)
    assert game.discard(0) == ["omen"]  # the Draw action has rallied the ronin


@pytest.mark.parametrize(
    "move",
    [
        *("lose 1 1", "deal 1 4", "deal 2 1", "gain 0 0", "gain 0 100", "raise 0 1", "draw"),
        *("to_hand ronin 0", "to_pot ronin", "to_field ronin 0", "to_field ronin 2"),
        *("to_discard omen", "to_discard 9999"),
    ],
)
def test_what_would_break_the_game_is_refused(move):
    game = omen()
    assert word(engine.refusal(game.state, game.move(move)), "ja")


def test_these_moves_are_refused_at_other_times():
    assert Game(ronin(1), ronin(1)).refusal("gain 0 5") == "not_now"


def test_one_effect_allows_only_so_many_moves():
    game = omen().play(*["gain 0 1", "lose 0 1"] * (by_hand.MOST_MOVES // 2))
    assert game.asked == ("action", 1)


def test_points_by_hand_can_win():
    assert omen().play("gain 1 8").state.winner == 1


def test_power_lasts_the_combat_and_a_draw_waits_for_its_end():
    game = Game("hero", ronin(3), extra=ODD).play("raid 1").open()
    game.play("raise 0 5", "lower 0 1", "to_discard ronin", "deal 0 1")
    assert game.refusal("to_discard hero")  # its side's last troop
    assert game.state.societies[0].deck_size == 3
    game.play("done")
    assert game.strikes == [(0, 5, 2, 2)]
    assert game.field(0) == ["hero", "ronin"]


def test_to_a_computer_it_is_blank():
    game = omen(computers=[0])
    assert (game.asked, game.saw(events.Fired)) == (("action", 1), [])
    view = engine.view(omen().state, 0)
    assert {bots.choose(level, view, 1) for level in ("random", "easy", "hard")} == {"done"}


def wild_game(number):
    """Give every card free text at every time that it can have, and do anything with it."""
    random, cards = Random(number), []
    for one in card_file.built_in().cards:
        times = one.times[:1] if one.kind == "treasure" else verbs.times(one.kind)
        struck = [free("combat", "struck")] * one.is_troop
        cards.append(replace(one, effects=(*one.effects, *map(free, times), *struck)))
    deck = replace(card_file.built_in(), cards=tuple(cards))
    history = record.ShinsengumiHistory(Setup(company(2 + number % 3), number, 12, cards=deck))
    while (decider := engine.decider(history.state)) is not None:
        view = engine.view(history.state, decider)
        if view.question.kind == "by_hand" and random.random() < 0.4:
            history.play(random.choice(list(engine.legal_moves(view))))
        else:
            history.play(bots.choose("easy", view, number))
    return history


@pytest.mark.long
@pytest.mark.parametrize("number", range(6))
def test_wild_games_keep_every_card_and_point_and_replay(number):
    history = wild_game(number)
    assert any(move.startswith("to_") for move in history.moves)
    properties.test_rules_2_and_42_every_card_is_in_exactly_one_place(history)
    properties.test_the_events_account_for_every_change_of_place(history)
    properties.test_the_events_account_for_every_point(history)
    properties.test_rule_5_nothing_that_a_seat_sees_depends_on_what_it_may_not_know(history)
    properties.test_the_record_replays_to_the_same_end(history)
    properties.test_the_log_names_a_player_or_a_card_in_both_languages(history)


def test_the_stored_set_and_game_of_version_2_still_open_and_end_the_same_way():
    data = json.loads((SAMPLES / "shinsengumi/version-2-by-hand.json").read_bytes())
    history = record.from_record(data)
    assert {move.split()[0] for move in history.moves} >= set(by_hand.VERBS)
    assert [society.points for society in history.state.societies] == data["points"]
    cards = card_file.parse((SAMPLES / "shinsengumi/version-2-set.toml").read_text("utf-8"))
    assert cards.cards[:5] == history.setup.cards_of(0).cards[:5]
    assert (cards.leader, cards.card("giant_cat").copies) == ("captain", 2)
