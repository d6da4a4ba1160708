"""Whole games at every table size, with the built-in cards and with generated ones."""

from collections import Counter
from dataclasses import replace
from itertools import islice, pairwise
from random import Random

import msgspec
import pytest

from assets.wording.shinsengumi_log import log_line
from assets.wording.words import word
from game.shinsengumi import bots, record
from game.shinsengumi.analysis.forecast import forecast
from game.shinsengumi.bots.search import redeal
from game.shinsengumi.cards import societies
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.rules import engine, events, last_round
from game.shinsengumi.rules.setup import Setup, host
from game.shinsengumi.rules.state import Place
from game.shuffle import Dice
from tests.game.shinsengumi import generated
from tests.game.shinsengumi.positions import NAMES, company


def decks_of(number, seats):
    """Classic, sets of version 1, societies, and then mixed tables whose cards' ids collide."""
    if number < 30:
        return [built_in() if number < 8 else generated.card_set(number)] * seats
    if number < 42:
        return [societies.load(one) for one in societies.by_lot(number)[:seats]]
    made = [generated.card_set(10 * number + seat, later=True) for seat in range(seats)]
    return made if number % 3 else [*made[1:], built_in()]


def play(number):
    """Mix sensible, careless and arbitrary legal moves."""
    random = Random(number)
    decks = tuple(decks_of(number, 2 + number % 5))
    seats = [replace(one, level=random.choice([None, "easy"])) for one in company(2 + number % 5)]
    setup = Setup(tuple(seats), number, open_hands=number % 7 == 6, cards=host(decks), decks=decks)
    history = record.ShinsengumiHistory(setup)
    while (seat := engine.decider(history.state)) is not None:
        assert history.cursor < 5000
        seen = engine.view(history.state, seat)
        if level := random.choice(["normal", "normal", "easy", "random", None]):
            history.play(bots.choose(level, seen, number))
        else:
            history.play(random.choice(list(islice(engine.legal_moves(seen), 40))))
    return history


@pytest.fixture(scope="module", params=range(72))
def history(request):
    return play(request.param)


def places(state):
    secret = [(piece, Place("hand", piece.owner)) for hand in state.secrets for piece in hand]
    return [*state.face_up(), *secret]


def test_rules_2_and_42_every_card_is_in_exactly_one_place(history):
    state = history.state
    owners = range(len(state.seats))
    whole = {(at, card.id): card.copies for at in owners for card in state.cards_of(at).cards}
    for state in history.states:
        out = places(state)
        assert len({piece.id for piece, _ in out}) == len(out)
        cards = Counter((piece.owner, piece.card.id) for piece, _ in out)
        cards.update((owner, card.id) for owner in owners for card in state.decks[owner])
        assert cards == whole
        assert all(at == piece.owner for piece, (zone, at) in out if zone == "discard")
        assert all(one.points >= 0 for one in state.societies)
        assert [one.deck_size for one in state.societies] == list(map(len, state.decks))


def test_the_events_account_for_every_change_of_place(history):
    where = {piece.id: place for piece, place in places(history.states[0])}
    for happened, state in zip(history.events, history.states[1:], strict=True):
        for event in happened:
            if isinstance(event, events.Moved):
                assert where.get(event.piece.id, ("deck", event.piece.owner)) == event.source
                where[event.piece.id] = event.target
            elif isinstance(event, events.Stashed):
                assert event.secret.id not in where
                where[event.secret.id] = ("hand", event.seat)
        assert where == {piece.id: place for piece, place in places(state)}


def test_the_events_account_for_every_point(history):
    points = [0] * len(history.setup.seats)
    for happened, state in zip(history.events, history.states[1:], strict=True):
        for event in happened:
            if isinstance(event, events.Scored | events.Gained):
                points[event.seat] += event.points
                assert points[event.seat] == event.total
        assert points == [one.points for one in state.societies]
        assert state.winner is not None or max(points) < state.goal


def test_the_agenda_is_data(history):
    for state in history.states[::3]:
        assert all(task.step in engine.STEPS for task in state.agenda)
        assert msgspec.json.encode(state.agenda).startswith(b"[")


def test_rules_35_and_50_every_action_but_a_pass_brings_the_end_nearer(history):
    assert engine.outcome(history.state)
    if last_round.needed(history.setup.decks or [history.setup.cards]):
        assert history.state.turn_number <= last_round.LAST_ROUND * len(history.setup.seats)
        return

    def left(state):
        zones = Counter(zone for _, (zone, _) in places(state))
        return sum(map(len, state.decks)), zones["hand"], zones["field"]

    pairs = zip(history.states, [*history.moves, ""], strict=True)
    turns = [pair for pair in pairs if not pair[0].question or pair[0].question.kind == "action"]
    for (before, move), (after, _) in pairwise(turns):
        assert before.turns_left is not None if move == "pass" else left(after) < left(before)


def test_rule_5_nothing_that_a_seat_sees_depends_on_what_it_may_not_know(history):
    """Swap everything hidden from a viewer: their view stays, and so does what follows."""
    for at in range(0, len(history.moves), 5):
        state, move = history.states[at], history.moves[at]
        viewer = [None, *range(len(state.seats))][at // 5 % (len(state.seats) + 1)]
        seen = engine.view(state, viewer)
        other = redeal(seen, Dice(at))
        assert engine.view(other, viewer) == seen
        assert not {piece.owner for piece in seen.secrets} - {viewer}
        after = history.states[at + 1]
        revealed = (state.decks, state.secrets, state.rolls) != (
            after.decks,
            after.secrets,
            after.rolls,
        )
        # Passing, or picking a secret card whose known twin is played, rests on a secret too.
        secret = {str(piece.id) for hand in state.secrets for piece in hand}
        if not revealed and move != "pass" and secret.isdisjoint(move.split()[1:2]):
            other_after, happened = engine.apply(other, move)
            assert engine.view(other_after, viewer) == engine.view(after, viewer)
            assert happened == history.events[at]


def test_listed_moves_are_legal_and_can_be_forecast(history):
    for state in history.states[:-1:7]:
        moves = list(islice(engine.legal_moves(state), 12))
        assert moves
        for move in moves:
            assert engine.refusal(state, move) is None
            if move.startswith(("raid", "block")):
                ahead = forecast(engine.view(state, None), move)
                for strike in ahead.strikes[:1] if ahead else ():
                    assert 1 <= strike.losses <= len(ahead.at_strike.sides[1 - strike.side].troops)


def test_the_record_replays_to_the_same_end(history):
    assert record.from_record(record.to_record(history)).state == history.state


def test_the_log_names_a_player_or_a_card_in_both_languages(history):
    for event in (one for happened in history.events for one in happened):
        if line := log_line(event, NAMES):
            for seat in getattr(event, "senders", ()) or [line.seat]:
                assert all(NAMES[seat] in word(line.words, one) for one in ("ja", "en"))
    assert "wins" in word(log_line(history.events[-1][-1], NAMES).words, "en")
