"""Lots, remarks, and the story of a game. What is told is checked against moves and positions."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise, product
from typing import get_args

import pytest

from assets.wording.words import catalogue, word
from game.reason import LANGUAGES, Reason
from game.shinsengumi import bots
from game.shinsengumi.analysis import awards, remarks, story
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, lots, party
from game.shinsengumi.rules.events import Befell, Decided, Drew, Moved, Scored
from game.shinsengumi.rules.setup import Seat, Setup
from game.shinsengumi.rules.state import points_of

GAMES = [(2, 1), (2, 2), (3, 3), (4, 4), (6, 5)]


def table(count, **options):
    seats = tuple(Seat("ABCDEF"[n], n + 1, "easy" if n else None) for n in range(count))
    return Setup(seats, **{"by_lot": tuple(range(count))} | options)


@cache
def game(count, deal):
    history = ShinsengumiHistory(lots.dealt(table(count, party=True), deal))
    while question := history.state.question:
        view = engine.view(history.state, question.seat)
        history.play(party.DONE if party.waiting(view) else bots.choose("easy", view, deal))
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
def test_the_graph_agrees_with_the_positions(count, deal):
    history = game(count, deal)
    points, pot = story.points_by_turn(history), story.pot_by_turn(history)
    starts = [b for a, b in pairwise(history.states) if a.turn_number != b.turn_number]
    ends = [history.states[0], *starts, history.state]
    assert points == [tuple(one.points for one in state.societies) for state in ends]
    assert pot == [points_of(state.pot) for state in ends]
    assert story.unused_secrets(history) == [
        [held.card for held in engine.view(history.state, seat).hand(seat) if held.secret]
        for seat in range(count)
    ]


@pytest.mark.parametrize(("count", "deal"), GAMES)
def test_the_turning_point_is_where_the_winner_went_ahead_for_good(count, deal):
    history = game(count, deal)
    point, points, winner = (
        story.turning_point(history), story.points_by_turn(history), history.state.winner,
    )  # fmt: skip
    rivals = [max(n for seat, n in enumerate(one) if seat != winner) for one in points]
    ahead = [one[winner] > best for one, best in zip(points, rivals, strict=True)]
    if point.kind == "dead_heat":
        assert not ahead[-1]
        return
    assert all(ahead[point.turn :])
    assert not ahead[point.turn - 1]
    assert point.gained == max(0, points[point.turn][winner] - points[point.turn - 1][winner])
    assert point.behind == max(best - one[winner] for one, best in zip(points, rivals, strict=True))
    assert (point.kind == "comeback") == (point.behind > 0)
    assert (point.kind == "unchallenged") == (not any(map(any, points[: point.turn])))


def recount(history, seat):
    """Count deeds from the moves' own words and the positions, as far as they tell."""
    steps = list(zip(history.states, history.moves, strict=False))
    own = [(state, move.split()) for state, move in steps if state.question.seat == seat]
    verbs = Counter(words[0] for _, words in own)
    sent = [len(words) - 2 for _, words in own if words[0] == "operate"]
    told = [event for events in history.events for event in events]
    led = [one for one in told if isinstance(one, Decided) and one.combat.sides[0].seats == (seat,)]
    fates = [one for one in told if isinstance(one, Befell)]
    taken = [one for one in fates if one.fate in ("poach", "loot")]
    moved = [one for one in told if isinstance(one, Moved)]
    mine = [one for one in told if getattr(one, "seat", None) == seat]
    played = [(state, w) for state, w in own if w[0] in ("use", "play")]
    return {
        "turns": len({state.turn_number for state in history.states if state.turn == seat}),
        "draws": verbs["draw"],
        "raids": verbs["raid"],
        "blocks": verbs["block"],
        "operations": verbs["operate"],
        "raided": history.moves.count(f"raid {seat}"),
        "retreats": history.moves.count(f"retreat {seat}"),
        "let_pass": sum(w == ["decline"] and s.question.kind == "block" for s, w in own),
        "crowd": max(sent, default=0),
        "unescorted": sent.count(0),
        "treasures": sum(int(w[1]) in state.question.treasures for state, w in played),
        "fines": sum(state.question.effect.fine for state, words in own if words == ["pay"]),
        "acts": history.state.party.done.count(seat),
        "secrets": len(history.state.societies[seat].secrets),
        "foiled": sum(one.winner for one in led if one.combat.sides[0].role == "operating"),
        "raids_lost": sum(one.winner for one in led if one.combat.sides[0].role == "raiding"),
        "unopposed": sum(not one.combat.sides[1].seats for one in led),
        "haul": max((points_of(one.plots) for one in mine if isinstance(one, Scored)), default=0),
        "police": sum(one.piece.card.kind == "shinsengumi" for one in mine if type(one) is Drew),
        "arrested": sum(len(f.pieces) for f in fates if (f.fate, f.seat) == ("arrest", seat)),
        "thefts": sum(len(one.pieces) for one in taken if one.seat == seat),
        "robbed": sum(len(one.pieces) for one in taken if one.victim == seat),
        "comebacks": sum(
            len(f.pieces)
            for f in fates
            if f.seat == seat and f.fate in ("rally", "revive", "return")
        ),
        "fallen": sum(
            one.source == ("combat", seat) and one.target.zone == "discard"
            for one in moved
            if one.piece.card.is_troop
        ),
    }


@pytest.mark.parametrize(("count", "deal"), GAMES)
def test_every_award_is_for_something_that_its_player_did(count, deal):
    history = game(count, deal)
    given = awards.awards(history)
    for seat, (award, tally) in enumerate(zip(given, awards.deeds(history), strict=True)):
        counted = recount(history, seat)
        assert set(counted) >= set(awards.DEEDS)
        assert counted == {deed: tally[deed] for deed in counted}
        if award.deed in awards.NEVER:
            assert (counted[awards.NEVER[award.deed]], award.n) == (0, counted["turns"])
        else:
            assert award.n == counted[award.deed] > 0
    special = [award.deed for award in given if award.deed != awards.ATTENDANCE]
    assert len(set(special)) == len(special) > 0


def test_a_newcomer_is_not_praised_for_what_the_computer_did():
    games = (game(2, deal) for deal in range(1, 20))
    whole = next(one for one in games if all(did["draws"] > 2 for did in awards.deeds(one)))
    history = ShinsengumiHistory(whole.setup)
    history.replay([*whole.moves[:-1], "seat 0 person Renamed", "seat 1 person Late"])
    before, after = awards.deeds(whole), awards.deeds(history)
    assert min(before[1]["draws"], after[0]["draws"]) > 1
    assert after[1]["draws"] == after[1]["turns"] == 0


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
        assert all(one.seat and one.voice == ids(history.setup)[one.seat] for one in said)
        total += len(said)
    assert total >= len(GAMES)


def test_every_voice_has_all_its_lines():
    voices, lines = (*societies.IDS, remarks.PLAIN), range(1, remarks.LINES + 1)
    wanted = product(voices, get_args(remarks.Occasion), lines)
    keys = {f"shinsengumi/remarks.{voice}.{occasion}{n}" for voice, occasion, n in wanted}
    assert set(catalogue("shinsengumi/remarks")) == keys
