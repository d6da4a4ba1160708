"""Free-text effects at the real table."""

import pytest

from game.shinsengumi.record import ShinsengumiHistory
from tests.game.shinsengumi.rules.test_by_hand import wild_game
from tests.scenes.shinsengumi import playing


def before(game, cursor):
    history = ShinsengumiHistory(game.setup)
    history.replay(game.moves[:cursor])
    return history


@pytest.mark.long
def test_every_amount_can_be_clicked_in_a_combat_and_out_of_one(launch):
    places = {}
    for game in map(wild_game, (0, 1)):
        for at, (state, move) in enumerate(zip(game.states, game.moves, strict=False)):
            verb = move.split()[0]
            if state.question.kind == "by_hand" and verb != "done" and not verb.startswith("to_"):
                places.setdefault((verb, bool(state.combat)), (game, at))
    assert {verb for verb, _ in places} == {"deal", "gain", "lose", "raise", "lower"}
    for (verb, fighting), (game, at) in places.items():
        driver = playing.sit(launch, before(game, at), size=(960, 600))
        history, target = driver.scene.session.history, game.moves[at].split()[1]
        spots = ["deal"] if verb == "deal" else ["power" if fighting else "points", f"verb:{verb}"]
        spots += [f"side:{target}" if verb in ("raise", "lower") else f"seat:{target}", "confirm"]
        for spot in spots:
            driver.click(spot)
        assert history.moves[at] == game.moves[at]
        driver.quit()


@pytest.mark.long
def test_a_wild_game_is_shown_move_by_move_to_its_ending(launch):
    game = wild_game(0)
    driver = playing.sit(launch, before(game, 0), size=(960, 600))
    table = driver.scene
    for move in game.moves:
        table.play([move])
        while table.timeline.busy:
            driver.send(seconds=2)
    driver.settle()
    assert table.session.history.state == game.state
    assert driver.scene is not table
