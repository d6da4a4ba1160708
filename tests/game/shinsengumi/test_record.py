import json

import pytest

from assets.wording.words import word
from game.reason import NewerVersionError, RecordError
from game.shinsengumi import bots, record
from game.shinsengumi.cards import card_file
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.events import Moved
from game.shinsengumi.rules.setup import Seat, Setup
from saves.games import in_progress
from saves.games.game_folders import finished_folder
from scenes.shinsengumi.modes import POLICY
from tests.game.shinsengumi.positions import Game, company, ronin, seat
from tests.paths import SAMPLES
from tests.saves.stored import leave

SAMPLE = SAMPLES / "shinsengumi/version-1.json"


def sample():
    return json.loads(SAMPLE.read_text(encoding="utf-8"))


def test_the_stored_game_of_version_1_still_ends_the_same_way():
    state = record.from_record(sample()).state
    assert engine.outcome(state) == (3, False)
    assert ([one.points for one in state.societies], state.turn_number) == ([5, 4, 5, 7], 100)
    assert [one.name for one in state.seats] == ["龍馬", "Katsura", "西郷", "Ito"]


def test_a_game_resumes_in_mid_combat_with_its_own_cards():
    cards = card_file.parse(card_file.built_in_text().replace("Hothead", "Edited"))
    history = record.ShinsengumiHistory(Setup(company(2), 5, cards=cards))
    for move in (f"raid {1 - history.state.turn}", "fight", "fight", "fight"):
        history.play(move)
    history.seek(3)
    leave(POLICY, history)
    resumed = in_progress.resume(POLICY, []).history
    assert resumed.state.combat
    assert (resumed.state, resumed.undone) == (history.state, ["fight"])
    assert resumed.state.cards.card("hothead").name.en == "Edited"


def test_a_finished_game_is_no_longer_in_progress():
    leave(POLICY, record.from_record(sample()))
    assert in_progress.resume(POLICY, []) is None
    assert len(list(finished_folder("shinsengumi").iterdir())) == 1


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "jobutsu"}, "'game'"),
        ({"deal": -1}, "'deal'"),
        ({"seats": [{"name": "Alone"}]}, "2 to 6"),
        ({"seats": [{"name": "A"}, {"name": "B", "level": "genius"}]}, "level"),
        ({"seats": [{"name": "A"}, {"name": "B", "crest": 7}]}, "crest"),
        ({"points_to_win": 0}, "points_to_win"),
        ({"cards": {}}, "no cards"),
        ({"moves": ["fight"]}, "move 1 (fight)"),
        ({"moves": [7]}, "moves"),
        ({"redo": ["draw"]}, "The game is over"),
    ],
)
def test_a_damaged_record_names_its_fault(change, named):
    with pytest.raises(RecordError) as caught:
        record.from_record(sample() | change)
    assert named in word(caught.value.reason, "en")


def test_a_newer_record_or_card_set_is_refused_as_newer():
    for change in ({"version": 4}, {"cards": sample()["cards"] | {"version": 4}}):
        with pytest.raises(NewerVersionError):
            record.from_record(sample() | change)


def played(game, *moves):
    history = record.ShinsengumiHistory(Setup(game.state.seats))
    history.states = [game.state]
    for move in moves:
        history.play(game.move(move))
        game.state = history.state
    return history


@pytest.mark.parametrize(
    ("moves", "earliest"),
    [
        ([], 0),
        (["draw"], 1),
        (["raid 1"], 0),
        (["operate giant_cat ronin"], 0),
        (["operate add_a_dot ronin"], 1),  # a secret card is now known
        (["operate giant_cat ronin", "block ronin ronin"], 1),
        (["raid 1", "fight", "fight"], 2),
        (["operate giant_cat tomboy_hime", "block ronin", "off tomboy_hime", "fight"], 2),
    ],
)
def test_a_move_can_be_taken_back_until_a_reveal_or_another_seats_decision(moves, earliest):
    field = "ronin tomboy_hime" if "tomboy_hime" in "".join(moves) else ronin(3)
    game = Game(seat(field, hand="giant_cat", secret="add_a_dot"), ronin(3))
    assert played(game, *moves).earliest_cursor() == earliest


def test_a_decision_that_was_taken_back_still_protects_the_move_before_it():
    history = played(Game(seat("ronin", hand="giant_cat"), "ronin"), "operate giant_cat", "decline")
    history.seek(1)
    assert history.earliest_cursor() == 1


def test_a_computers_move_and_a_winning_move_stand():
    assert played(Game(ronin(3), ronin(3), computers=[0]), "raid 1").earliest_cursor() == 1
    game = Game(seat(hand="giant_cat"), "", goal=3)
    assert played(game, "operate giant_cat").earliest_cursor() == 1


def test_a_resumed_game_goes_on_as_it_would_have():
    history = record.from_record(sample() | {"moves": sample()["moves"][:40]})
    again = record.from_record(json.loads(json.dumps(record.to_record(history))))
    views = [engine.view(one.state, engine.decider(one.state)) for one in (history, again)]
    assert len({bots.choose("easy", seen, 1) for seen in views}) == 1


def test_a_history_keeps_the_snapshots_of_the_line_that_is_played():
    setup = Setup((Seat("A", 1), Seat("B", 2)))
    history, straight = ShinsengumiHistory(setup), ShinsengumiHistory(setup)
    for _ in range(9):
        history.play(next(engine.legal_moves(history.state)))
    history.seek(0)
    for one in (history, straight):
        one.play("seat 0 person C")
        one.play("draw")
    assert history.snapshots == straight.snapshots
    *during, after = history.snapshots[1]
    assert len(during) == sum(not isinstance(event, Moved) for event in history.events[1])
    assert during[0].decks == history.states[1].decks != after.decks
    assert (after, history.events[1]) == engine.apply(history.states[1], "draw")


@pytest.mark.parametrize(
    "twist",
    [{"pot": 9}, {"pot": -1}, {"points": [1]}, {"points": [8, 0]}, {"first": 2}, {"shown": [-1]}],
)
def test_a_twist_that_cannot_be_dealt_is_refused(twist):
    plain = record.to_record(record.ShinsengumiHistory(Setup((Seat("A"), Seat("B", 2)))))
    with pytest.raises(RecordError) as refused:
        record.from_record(plain | {"version": 3, "twist": twist})
    assert refused.value.reason.values == {"field": "twist"}
    assert record.from_record(plain | {"twist": twist}).setup == record.from_record(plain).setup
