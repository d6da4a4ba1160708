"""The six built-in decks, and records of games with more than one deck."""

import json
from random import Random

import pytest

from game.reason import RecordError
from game.shinsengumi import bots, record
from game.shinsengumi.bots import matches
from game.shinsengumi.bots.quick_fight import Force, forecast, unit
from game.shinsengumi.cards import card_file, societies, versions
from game.shinsengumi.cards.card_file import built_in
from game.shinsengumi.cards.file_fields import CardSetError
from game.shinsengumi.rules import engine, events
from game.shinsengumi.rules.setup import Setup, host
from tests.game.shinsengumi import generated
from tests.game.shinsengumi.positions import Game, company, seat
from tests.paths import SAMPLES

DECKS = [societies.load(one) for one in societies.IDS]
SAMPLE = SAMPLES / "shinsengumi/version-2.json"


@pytest.mark.parametrize("deck", DECKS, ids=societies.IDS)
def test_a_society_has_a_leader_five_more_cards_of_its_own_and_the_common_table(deck):
    own = societies.own_cards(deck)
    assert own[0].id == deck.leader
    assert (len(own), own[0].copies) == (6, 1)
    assert deck.size == built_in().size
    assert all(words.ja != words.en for card in own for words in (card.name, card.flavour))
    assert deck.motto.ja != deck.motto.en
    assert (deck.rulings, deck.points_to_win) == (DECKS[0].rulings, DECKS[0].points_to_win)


def test_the_lot_gives_each_society_once_and_those_taken_last():
    orders = [societies.by_lot(deal, ["ninja"]) for deal in range(40)]
    assert all(sorted(order) == sorted(societies.IDS) and order[-1] == "ninja" for order in orders)
    assert len({order[0] for order in orders}) == 5


def test_a_society_hosts_a_mixed_table():
    mine = generated.card_set(1)
    assert (host([mine, DECKS[2]]), host([mine, built_in()])) == (DECKS[2], mine)


def test_any_set_made_from_the_definitions_is_stored_whole():
    for number in range(100):
        cards = generated.card_set(number, later=True)
        assert card_file.from_data(json.loads(json.dumps(card_file.to_data(cards)))) == cards


def test_the_version_stored_is_the_earliest_that_can_hold_the_game():
    def version(**deck):
        return record.to_record(record.ShinsengumiHistory(Setup(company(2), **deck)))["version"]

    old = generated.card_set(3)
    assert [version(), version(decks=(built_in(),) * 2), version(cards=old)] == [1, 1, 1]
    assert [version(decks=(built_in(), old)), version(cards=DECKS[0])] == [2, 2]
    assert [versions.version_of(one) for one in (built_in(), old, DECKS[0])] == [1, 1, 2]


def test_the_stored_sample_of_version_2_replays():
    history = record.from_record(json.loads(SAMPLE.read_text(encoding="utf-8")))
    end = history.state
    assert [one.id for one in history.setup.decks] == ["traders", "ninja", "tea_circle", ""]
    assert (end.winner, end.turn_number) == (1, 80)
    assert [one.points for one in end.societies] == [6, 7, 5, 2]
    assert record.from_record(record.to_record(history)).state == end


@pytest.mark.parametrize("decks", [[None], [None] * 7, [None, {}], [None, 3], "ninja"])
def test_a_record_with_faulty_decks_is_refused(decks):
    stored = record.to_record(record.ShinsengumiHistory(Setup(company(2))))
    with pytest.raises(RecordError):
        record.from_record(stored | {"version": 2, "decks": decks})


@pytest.mark.parametrize(
    ("old", "new", "field"),
    [
        ('leader = "boar_boss"', 'leader = "harada"', "society.leader"),
        ("\nronin = ", "\nronn = ", "classic.ronn"),
        ('id = "war_drum"', 'id = "famous_sword"', "classic.famous_sword"),
        ("survivors = ", "survivors = -", "table.survivors"),
        ('"drawn", do = "arrest"', '"drawn", if = "raiding", do = "arrest"', "effects[1].if"),
        ('"won", do = "score", n = 1, if = "raiding"', '"won", do = "return"', "effects[1].do"),
    ],
)
def test_a_fault_in_a_society_names_its_field(old, new, field):
    text = societies.text("headlong")
    assert old in text
    with pytest.raises(CardSetError) as caught:
        card_file.parse(text.replace(old, new, 1))
    assert caught.value.reason.values["field"] == field


def test_a_forecast_agrees_with_the_rules_on_the_societies_cards():
    """Troops are listed least useful first, so that `fight_out` loses them as a forecast does."""
    cards = [card for deck in DECKS for card in societies.own_cards(deck)]
    troops, plots = [c for c in cards if c.is_troop], [c for c in cards if c.kind == "plot"]
    for number in range(200):
        random = Random(number)
        plot, fields, forces = random.choice(plots), [], []
        for role in ("operating", "blocking"):
            sent = random.sample(troops, random.randint(1, 6))
            sent.sort(key=lambda one, role=role: unit(one, role, False))
            fields.append(" ".join(one.id for one in sent))
            extras = (unit(plot, role, False),) if role == "operating" else ()
            forces.append(Force(tuple(unit(one, role, False) for one in reversed(sent)), extras))
        game = Game(seat(fields[0], hand=plot.id), fields[1], extra=cards)
        game.play(f"operate {plot.id} {fields[0]}", f"block {fields[1]}").fight_out()
        ahead = forecast(*forces)
        assert ahead.winner == game.saw(events.Decided)[0].winner
        assert (ahead.first, len(ahead.tallies)) == (game.strikes[0][0], len(game.strikes))


def test_normal_beats_random_with_any_society():
    tally = matches.series(
        ["normal", "random"], 12, 1, built_in(), lambda *_: None, decks=[None] * 2
    )
    assert tally.wins[0] >= 11


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_choice_ignores_a_rivals_stashed_cards(level, monkeypatch):
    monkeypatch.setattr(bots.search, "POSITIONS", 10)
    decks = (societies.load("ninja"), societies.load("tea_circle"))
    played = matches.play(Setup(company(2, "normal"), 5, cards=decks[0], decks=decks))
    for state in [state for state, _ in played][:-1:9]:
        seen = engine.view(state, engine.decider(state))
        other = bots.search.redeal(seen, bots.Dice(1))
        assert bots.choose(level, seen, 7) == bots.choose(level, engine.view(other, seen.seat), 7)


def test_a_leader_is_found_by_its_id_and_no_other_card_is():
    decks = list(societies.every())
    leaders = {deck.leader: deck.card(deck.leader) for deck in decks if deck.leader}
    assert len(leaders) == 7
    for card in (card for deck in decks for card in deck.cards):
        assert societies.leader_called(card.id) == leaders.get(card.id)
