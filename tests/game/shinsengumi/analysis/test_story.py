"""Lots, remarks, and the story of a game. What is told is checked against moves and positions."""

import json
from dataclasses import replace
from functools import cache
from itertools import chain, pairwise, product
from typing import get_args

import pytest

from assets.wording.words import catalogue, word
from game.reason import LANGUAGES, Reason
from game.shinsengumi import bots, record
from game.shinsengumi.analysis import awards, remarks, story
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, lots, party, seating
from game.shinsengumi.rules.match import Match, Result
from game.shinsengumi.rules.setup import Seat, Setup
from game.shuffle import Dice
from tests.game.shinsengumi.analysis import recount
from tests.paths import SAMPLES

GAMES = [(2, 1), (2, 2), (3, 3), (4, 4), (6, 5)]


def table(count, **options):
    seats = tuple(Seat("ABCDEF"[n], n + 1, "easy" if n else None) for n in range(count))
    return Setup(seats, **{"by_lot": tuple(range(count))} | options)


@cache
def game(count, deal):
    """Every third is of Classic. Seats change their names and their players as it goes."""
    setup = table(count, party=True, **({} if deal % 3 else {"by_lot": ()}))
    if deal % 4 == 1:
        setup = replace(setup, match=Match(True, (Result(0, (0,) * count),)))
    history, dice = ShinsengumiHistory(lots.dealt(setup, deal)), Dice(deal)
    while question := history.state.question:
        view = engine.view(history.state, question.seat)
        seat = dice.below(count)
        change = seating.write(seat, Seat(f"{seat}{dice.below(2)}", 1, dice.choice((None, "easy"))))
        if deal % 2 and not dice.below(40) and not engine.refusal(view, change):
            history.play(change)
        else:
            history.play(party.DONE if party.waiting(view) else bots.choose("easy", view, deal))
    return history


def among_traders(deal):
    """Fines are rare at any other table."""
    history = ShinsengumiHistory(table(4, deal=deal, cards=societies.load("traders"), by_lot=()))
    while question := history.state.question:
        move = bots.choose("easy", engine.view(history.state, question.seat), deal)
        history.play("pay" if question.kind == "fine" else move)
    return history


def ids(setup):
    return [setup.cards_of(seat).id for seat in range(len(setup.seats))]


@pytest.mark.parametrize("count", [2, 5, 6])
def test_lots_give_each_seat_another_society_and_a_rematch_a_new_one(count):
    setup = lots.dealt(table(count), 0)
    for deal in range(1, 12):
        following = lots.dealt(setup, deal, again=True)
        assert len(set(ids(following))) == count
        assert all(old != new for old, new in zip(ids(setup), ids(following), strict=True))
        setup = following


def test_a_chosen_deck_stays_and_no_lot_gives_it():
    ninja, own = societies.load("ninja"), replace(societies.load("classic"), rally_below=1)
    setup = table(3, cards=ninja, decks=(own, ninja, ninja), by_lot=(2,))
    dealt = [lots.dealt(setup, deal) for deal in range(40)]
    assert {one.decks[:2] for one in dealt} == {(own, ninja)}
    assert {ids(one)[2] for one in dealt} == set(societies.IDS) - {"ninja"}


@pytest.mark.parametrize(("count", "deal"), GAMES)
def test_the_story_and_the_awards_agree_with_a_recount(count, deal):
    recount.check(game(count, deal))


@pytest.mark.long
def test_they_agree_over_hundreds_of_games():
    given = set()
    mixed = (game.__wrapped__(2 + deal % 5, deal) for deal in range(100, 500))
    for history in chain(mixed, map(among_traders, range(30))):
        recount.check(history)
        given |= {award.deed for award in awards.awards(history)}
    assert given == {*awards.DEEDS, *awards.NEVER, awards.ATTENDANCE}


def stored(name):
    return record.from_record(json.loads((SAMPLES / f"shinsengumi/{name}.json").read_bytes()))


def test_a_spare_copy_is_known_to_have_been_seen():
    history = stored("version-2-leap")
    held = enumerate(story.unused_secrets(history))
    assert any(card.name in story.seen(history, at) for at, cards in held for card in cards)
    recount.check(history)


def test_the_award_for_acts_goes_to_nobody_who_did_fewer():
    history = stored("version-2-party")
    assert history.state.party.done.count(0) > history.state.party.done.count(1) > 0
    assert "acts" not in [award.deed for award in awards.awards(history)[1:]]
    recount.check(history)


def test_a_tie_at_dawn_is_told_truly():
    cards = replace(societies.load("classic"), rally_below=0)
    history = ShinsengumiHistory(table(2, by_lot=(), cards=cards))
    while history.state.question:
        moves = (one for one in engine.legal_moves(history.state) if "operate" not in one)
        history.play(next(moves))
    assert len({society.points for society in history.state.societies}) == 1
    recount.check(history)


def test_earlier_turns_keep_the_name_of_who_played_them():
    whole = stored("version-2-leap")
    history = ShinsengumiHistory(whole.setup)
    leap = next(at for at, state in enumerate(whole.states) if state.turn_number == 17)
    history.replay([*whole.moves[:leap], "seat 1 normal Late", *whole.moves[leap:]])
    assert awards.awards(history)[1] == awards.Award("raided", 3, "Katsura")
    recount.check(history)


def test_every_award_has_words_that_hold_its_number():
    deeds = [*awards.DEEDS, *awards.NEVER, awards.ATTENDANCE]
    keys = {key.split(".")[2] for key in catalogue("shinsengumi/story") if ".award." in key}
    assert keys == set(deeds)
    for deed, language in product(deeds, LANGUAGES):
        assert "37" in word(Reason(f"shinsengumi/story.award.{deed}.words", n=37), language)
    singular = [deed for deed, (least, _) in awards.DEEDS.items() if least == 1]
    entries = catalogue("shinsengumi/story")
    assert all("one" in entries[f"shinsengumi/story.award.{deed}.words"] for deed in singular)


def test_only_computers_talk_seldom_in_their_own_voice_and_never_twice_alike():
    total = 0
    for count, deal in GAMES:
        history = game(count, deal)
        said = list(remarks.remarks(history))
        turns = [history.states[one.move].turn_number for one in said]
        assert all(b - a >= remarks.QUIET_TURNS for a, b in pairwise(turns))
        assert len({one[3:] for one in said}) == len(said)
        assert all(history.states[one.move].seats[one.seat].level for one in said)
        assert all(one.voice == (ids(history.setup)[one.seat] or remarks.PLAIN) for one in said)
        total += len(said)
    assert total >= len(GAMES)


def test_every_voice_has_all_its_lines():
    voices, lines = (*societies.IDS, societies.MIBU, remarks.PLAIN), range(1, remarks.LINES + 1)
    wanted = product(voices, get_args(remarks.Occasion), lines)
    keys = {f"shinsengumi/remarks.{voice}.{occasion}{n}" for voice, occasion, n in wanted}
    assert set(catalogue("shinsengumi/remarks")) == keys
