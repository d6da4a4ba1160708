"""Games that the release's computer players made, with Classic and with generated sets."""

import json

import pytest

from game.shinsengumi import bots, record
from game.shinsengumi.cards import card_file
from game.shinsengumi.rules import engine
from tests.paths import SAMPLES

LINES = (SAMPLES / "shinsengumi/release-games.jsonl").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("number", range(len(LINES)))
def test_a_game_of_the_release_is_played_and_stored_exactly_as_it_was(number):
    game = json.loads(LINES[number])
    stored = {"cards": card_file.to_data(card_file.built_in())} | game["record"]
    history = record.from_record(stored)
    end = history.state
    assert (end.winner, end.turn_number) == (game["winner"], game["turns"])
    assert [one.points for one in end.societies] == game["points"]
    assert [[piece.id for piece in one.discard] for one in end.societies] == game["discards"]
    assert record.to_record(history) == stored
    if game["level"] == "random":  # the players who think are free to improve
        for state, move in zip(history.states, history.moves, strict=False):
            assert bots.choose("random", engine.view(state, engine.decider(state)), number) == move
