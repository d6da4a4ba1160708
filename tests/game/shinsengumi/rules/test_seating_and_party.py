"""Seats that change in mid-game, and party rules: both are moves of the record."""

import json

import pytest

from assets.wording.shinsengumi_log import log_line
from assets.wording.words import catalogue, word
from game.reason import LANGUAGES, FudayaError, RecordError
from game.shinsengumi import bots, record
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, events, lots, party, seating
from game.shinsengumi.rules.setup import Seat, Setup
from game.shuffle import Dice
from tests.game.shinsengumi.positions import company
from tests.paths import SAMPLES

SAMPLE = SAMPLES / "shinsengumi/version-2-evening.json"


def people(count):
    return tuple(Seat("ABCDEF"[n], n + 1) for n in range(count))


def step(history):
    state = history.state
    history.play(bots.choose("normal", engine.view(state, engine.decider(state)), state.deal))


def until(seats, wanted, **options):
    for deal in range(200):
        history = ShinsengumiHistory(Setup(seats, deal, **options))
        while history.state.question and not wanted(history.state):
            step(history)
        if history.state.question:
            return history
    raise AssertionError("no deal gets there")


def replayed(history):
    return record.from_record(json.loads(json.dumps(record.to_record(history))))


def test_a_change_of_seats_touches_nothing_else_and_replays():
    history = until(people(3), lambda state: state.combat)
    before = history.state
    assert record.to_record(history)["version"] == 1
    history.play("seat 1 hard お龍 の 影武者 {0}")
    after = history.state
    assert after.seats[1] == Seat("お龍 の 影武者 {0}", 2, "hard")
    kept = ("societies", "secrets", "decks", "question", "agenda", "combat", "turn_number")
    assert all(getattr(before, name) == getattr(after, name) for name in kept)
    stored = record.to_record(history)
    assert (stored["version"], stored["seats"][1]["name"]) == (2, "B")
    assert replayed(history).states == history.states


@pytest.mark.parametrize(
    "move",
    [
        "seat 2 person C",
        "seat 0 person A",
        "seat 0 person  ",
        "seat 0 genius A",
        "seat 0 person",
        "seat 0 person \x1b[2J",
        "seat 0 person A\n",
        "seat 0 person " + "A" * 41,
        "act done",
    ],
)
def test_a_senseless_change_is_refused_in_words(move):
    with pytest.raises(FudayaError) as refused:
        ShinsengumiHistory(Setup(people(2))).play(move)
    assert all(word(refused.value.reason, language) for language in LANGUAGES)


def test_no_change_of_seats_is_taken_back_nor_any_move_before_it():
    history = ShinsengumiHistory(Setup(people(2)))
    seat = history.state.turn
    history.play(seating.write(seat, Seat("New")))
    assert history.earliest_cursor() == 1


def test_take_back_is_for_whoever_sits_there_now():
    def raid_after(change, seats):
        history = ShinsengumiHistory(Setup(seats))
        seat = history.state.turn
        history.replay([f"seat {seat} {change} New", f"raid {1 - seat}"])
        return history.earliest_cursor()

    computers = (Seat("A", 1, "easy"), Seat("B", 2, "easy"))
    assert (raid_after("person", computers), raid_after("easy", people(2))) == (1, 2)


def test_a_computer_never_decides_a_retreat_for_the_people_it_sat_with():
    history = until(people(4), lambda s: s.question.kind == "retreat" and len(s.question.seats) > 1)
    first, *others = history.state.question.seats
    history.play(f"seat {first} normal Double")
    question = history.state.question
    assert (question.seat, list(question.seats)) == (others[0], others)


def test_nor_does_it_share_a_question_that_is_still_to_come():
    def waiting(state):
        asks = [task.arguments[0] for task in state.agenda if task.step == "_ask_retreat"]
        return state.question.kind == "retreat" and next((s for s in asks if len(s) > 1), None)

    history = until(people(4), waiting)
    first, *others = waiting(history.state)
    history.replay([f"seat {first} normal Double", "fight"])
    assert list(history.state.question.seats) == others


def test_an_act_is_worth_a_point_and_leaves_the_question_standing():
    history = until(people(2), party.waiting, party=True)
    before, (seat, piece) = history.state, party.waiting(history.state)
    told = history.play(party.DONE)
    assert told[0] == events.Performed(seat, piece, done=True)
    assert history.state.societies[seat].points == before.societies[seat].points + 1
    assert (history.state.question, party.waiting(history.state)) == (before.question, None)
    assert history.earliest_cursor() == history.cursor
    assert replayed(history).state == history.state
    skipped = engine.apply(before, party.SKIPPED)[0]
    assert (skipped.societies, party.waiting(skipped)) == (before.societies, None)


@pytest.mark.parametrize("deal", range(4))
def test_acts_are_few_for_people_only_and_never_win(deal):
    decks = tuple(societies.load(one) for one in societies.by_lot(deal)[:3])
    seats = (*people(2), Seat("C", 3, "easy"))
    history = ShinsengumiHistory(Setup(seats, deal, None, False, decks[0], decks, party=True))
    acts = []
    while history.state.question:
        if act := party.waiting(history.state):
            acts.append((act.seat, act.piece.card.id))
            history.play(party.DONE)
            assert history.state.winner is None
        else:
            step(history)
    assert acts
    assert len(set(acts)) == len(acts)
    counts = [sum(seat == n for seat, _ in acts) for n in range(3)]
    assert (max(counts) <= party.MOST_ACTS, counts[2]) == (True, 0)


def test_without_party_rules_no_card_asks():
    history = ShinsengumiHistory(Setup(company(2), 3))
    while history.state.question:
        step(history)
    assert not any(map(party.waiting, history.states))
    assert "party" not in record.to_record(history)


def test_every_card_that_asks_exists_and_has_its_words():
    decks = [societies.load(one) for one in (societies.CLASSIC, *societies.IDS)]
    assert set(party.CARDS) <= {card.id for deck in decks for card in deck.cards}
    keys = [key.split(".") for key in catalogue("shinsengumi/party")]
    assert {key[2] for key in keys if key[1] == "acts"} == set(party.CARDS)
    assert not {"stun_gun", "famous_sword", "spark_box", "firework_maker"} & set(party.CARDS)


def test_the_stored_evening_still_ends_the_same_way_and_is_told():
    data = json.loads(SAMPLE.read_text(encoding="utf-8"))
    history = record.from_record(data)
    assert [(one.name, one.level) for one in history.state.seats] == [
        ("お龍の影武者", "normal"), ("Katsura", None), ("Saigō", None),
    ]  # fmt: skip
    assert (history.setup.party, history.setup.by_lot) == (True, (0, 2))
    assert [one.points for one in history.state.societies] == data["points"]
    kinds = events.Reseated | events.Performed
    told = [event for move in history.events for event in move if isinstance(event, kinds)]
    lines = [word(log_line(event, "ABC").words, "en") for event in told]
    assert "Saigō arrives late, and takes over from C." in lines
    assert any("performs" in line for line in lines)
    with pytest.raises(RecordError):
        record.from_record(data | {"by_lot": [3]})


@pytest.mark.parametrize("deal", range(3))
def test_a_game_whose_seats_change_at_any_question_ends_and_replays(deal):
    dice, setup = Dice(deal), Setup(people(4), by_lot=(0, 1, 2, 3), party=True)
    history = ShinsengumiHistory(lots.dealt(setup, deal))
    while question := history.state.question:
        levels = [history.state.seats[seat].level for seat in question.seats]
        assert question.kind != "retreat" or len(levels) == 1 or not any(levels)
        if dice.below(3):
            step(history)
        else:
            player = Seat(f"P{history.cursor}", level=dice.choice((None, None, "easy")))
            history.play(seating.write(dice.below(4), player))
    assert replayed(history).states == history.states
