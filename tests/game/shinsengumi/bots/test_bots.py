from dataclasses import replace
from random import Random

import pytest

from game.shinsengumi import bots
from game.shinsengumi.bots import matches, search
from game.shinsengumi.bots.quick_fight import Force, forecast, unit
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.model import Effect
from game.shinsengumi.rules import engine, events
from game.shinsengumi.rules.setup import LEVELS, Setup
from game.shuffle import Dice
from tests.game.shinsengumi import generated
from tests.game.shinsengumi.positions import Game, card, company, names, ronin, seat

NEARLY = "giant_cat giant_cat"  # six of the eight points
THINKERS = ["normal", "hard"]


def choice(level, game, progress=None):
    return bots.choose(level, engine.view(game.state, game.asked[1]), 1, progress)


@pytest.mark.parametrize("level", THINKERS)
def test_a_win_is_taken(level):
    game = Game(seat(ronin(4), hand="drink_the_river", scored=NEARLY), "ronin")
    game.play(choice(level, game), "block ronin").fight_out()
    assert game.state.winner == 0


@pytest.mark.parametrize("level", THINKERS)
def test_a_winning_operation_is_stopped(level):
    game = Game(seat(ronin(2), hand="add_a_dot", scored=NEARLY), ronin(6))
    game.play("operate add_a_dot ronin ronin")
    while game.state.combat:
        game.play(choice(level, game))
    assert names(game.state.pot) == ["add_a_dot"]


def test_a_treasure_is_played_only_when_it_turns_the_combat():
    def opening(blockers):
        game = Game(seat(ronin(2), hand="add_a_dot famous_sword"), blockers)
        return choice("normal", game.play("operate add_a_dot ronin ronin", f"block {blockers}"))

    assert [opening(ronin(n)).split()[0] for n in (1, 3, 9)] == ["fight", "play", "fight"]


def test_the_plainest_troop_is_lost_and_a_handicap_is_switched_off():
    game = Game("ronin", "tomboy_hime ronin hothead").play("raid 1").open()
    assert choice("normal", game) == game.move("pick ronin")
    lame = card("lame", "shishi", Effect("combat", "first_strike"), Effect("combat", "power", -2))
    game = Game("ronin", "lame", extra=[lame]).play("raid 1")
    assert choice("normal", game) == game.move("off lame 1")
    assert choice("normal", game.play("off lame 1")) == "fight"


@pytest.mark.long
def test_normal_beats_random_and_easy():
    for other, least in (("random", 19), ("easy", 13)):
        tally = matches.series(["normal", other], 20, 1, built_in(), lambda *_: None)
        assert tally.wins[0] >= least


def test_a_series_lets_each_player_go_first_in_turn():
    openers = []

    def player(level, view, seed):
        if view.turn_number == 1 and view.question.kind == "action":
            openers.append(view.seats[view.turn].name)
        return bots.choose(level, view, seed)

    tally = matches.series(["random"] * 3, 6, 1, built_in(), lambda *_: None, player)
    assert openers == list("012012")
    assert sum(tally.wins) == sum(tally.places) == tally.games == 6


@pytest.mark.parametrize("level", LEVELS)
def test_a_choice_ignores_hidden_cards_and_repeats(level):
    state = engine.start(Setup(company(3), 4))
    seen = engine.view(state, state.turn)
    other = search.redeal(seen, Dice(9))
    assert other.decks != state.decks
    assert bots.choose(level, seen, 7) == bots.choose(level, engine.view(other, state.turn), 7)


def test_a_redeal_uses_exactly_the_unseen_cards():
    state = engine.start(Setup(company(2), 4))
    worlds = [search.redeal(engine.view(state, 0), Dice(n)) for n in range(20)]
    for world in worlds:
        assert world.secrets[0] == state.secrets[0]
        for at in (0, 1):
            hidden = [
                [*names(one.secrets[at]), *(c.id for c in one.decks[at])] for one in (world, state)
            ]
            assert sorted(hidden[0]) == sorted(hidden[1])
    assert len({world.secrets[1] for world in worlds}) > 10


def test_hard_reports_progress_and_can_be_stopped():
    game = Game(seat(ronin(3), hand="add_a_dot"), ronin(3))
    reports = []

    def progress(done, total):
        reports.append((done, total))
        if len(reports) == 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        choice("hard", game, progress)
    assert reports == sorted(reports)
    assert reports[-1][0] > 0


@pytest.mark.parametrize("number", range(10, 20))
def test_hard_plays_any_card_set_to_the_end(number, monkeypatch):
    monkeypatch.setattr(search, "POSITIONS", 1)
    seats = company(2 + number % 5, "normal")
    seats = (replace(seats[0], level="hard"), *seats[1:])
    *_, (state, _) = matches.play(Setup(seats, number, cards=generated.card_set(number)))
    assert state.winner is not None


def test_a_forecast_agrees_with_the_rules():
    """Troops are listed least useful first, so that `fight_out` loses them as a forecast does."""
    cards = built_in()
    troops = [one for one in cards.cards if one.is_troop and one.id != "firework_maker"]
    plots = [one for one in cards.cards if one.kind == "plot"]
    for number in range(300):
        random = Random(number)
        plot, fields, forces = random.choice(plots), [], []
        for role in ("operating", "blocking"):
            sent = random.sample(troops, random.randint(1, 5))
            sent.sort(key=lambda one, role=role: unit(one, role, False))
            fields.append(" ".join(one.id for one in sent))
            extras = (unit(plot, role, False),) if role == "operating" else ()
            forces.append(Force(tuple(unit(one, role, False) for one in reversed(sent)), extras))
        game = Game(seat(fields[0], hand=plot.id), fields[1])
        game.play(f"operate {plot.id} {fields[0]}", f"block {fields[1]}").fight_out()
        assert forecast(*forces).winner == game.saw(events.Decided)[0].winner
