from dataclasses import replace

import pytest

from game.reason import Text
from game.shinsengumi import bots
from game.shinsengumi.bots import matches, outlook, search
from game.shinsengumi.cards import societies
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.setup import Setup
from game.shuffle import Dice
from tests.game.shinsengumi import generated
from tests.game.shinsengumi.positions import Game, company, ronin, seat

NEARLY = "giant_cat giant_cat"  # six of the eight points


def turns(setup):
    states = (state for state, _ in matches.play(setup))
    return [state for state in states if state.question and state.question.kind == "action"]


def society_table(deal, seats=2, change=lambda deck: deck):
    decks = tuple(change(societies.load(one)) for one in societies.by_lot(deal)[:seats])
    return Setup(company(seats, "normal"), deal, cards=decks[0], decks=decks)


@pytest.mark.parametrize("rivals", [1, 3])
def test_it_favours_the_seat_that_is_ahead(rivals):
    state = Game(*[ronin(2)] * rivals, seat(ronin(5), hand="add_a_dot", scored=NEARLY)).state
    chances = outlook.chances(engine.view(state, 0))
    assert sum(chances) == pytest.approx(1, abs=1e-3)
    assert chances[-1] > 0.6


def test_hidden_cards_change_nothing_and_ones_own_do():
    own_matter = False
    for state in turns(society_table(3, 3))[::4]:
        view = engine.view(state, 1)
        other = search.redeal(view, Dice(5))
        assert outlook.chances(engine.view(other, 1)) == outlook.chances(view)
        assert outlook.chances(engine.view(other, None)) == outlook.chances(
            engine.view(state, None)
        )
        own_matter |= outlook.chances(engine.view(other, 0)) != outlook.chances(
            engine.view(state, 0)
        )
    assert own_matter


def test_a_card_is_known_by_its_effects_and_not_its_name():
    def renamed(deck):
        cards = (replace(card, name=Text("名無し", "Nameless")) for card in deck.cards)
        return replace(deck, cards=tuple(cards), id="")

    views = [
        engine.view(engine.start(one), 0)
        for one in (society_table(4), society_table(4, 2, renamed))
    ]
    assert outlook.chances(views[1]) == pytest.approx(outlook.chances(views[0]), abs=1e-4)


@pytest.mark.parametrize("number", range(6))
def test_any_card_set_gets_chances_that_add_up(number):
    cards = generated.card_set(number, later=True)
    for state in turns(Setup(company(2 + number % 5, "normal"), number, cards=cards))[:30:3]:
        assert sum(outlook.chances(engine.view(state, 0))) == pytest.approx(1, abs=1e-3)


@pytest.mark.long
def test_it_names_the_winner_of_unseen_games_more_often_than_the_score_does():
    right, gains = [], []
    for deal in range(300):
        states = [state for state, _ in matches.play(society_table(deal))]
        winner = states[-1].winner
        for one in (one for one in states if one.question and one.question.kind == "action"):
            lead = one.societies[winner].points - one.societies[1 - winner].points
            named = outlook.chances(engine.view(one, 0))[winner] > 0.5
            right.append(named)
            gains.append(named - (lead > 0) - (lead == 0) / 2)
    assert sum(right) > 0.66 * len(right) and sum(gains) > 0.03 * len(gains)


def test_each_card_of_the_deck_comes_to_the_top_once_in_so_many_re_deals():
    state = engine.start(society_table(2))
    worlds = search.worlds(engine.view(state, 0), Dice(1))
    tops = [next(worlds).decks[0][-1].id for _ in state.decks[0]]
    assert sorted(tops) == sorted(card.id for card in state.decks[0])


def test_the_best_move_is_the_one_that_hard_makes():
    for state in turns(society_table(6))[::8]:
        view = engine.view(state, state.turn)
        move, chance = search.best(view, bots.dice_for(view, 6))
        assert move == bots.choose("hard", view, 6)
        assert 0 <= chance <= 1
