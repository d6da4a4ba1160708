"""Free-text effects at the real table."""

import pytest

from game.shinsengumi.record import ShinsengumiHistory
from tests.endurance.prepared import BY_HAND, stored_game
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


@pytest.fixture
def asked(launch):
    """Free text outside a combat, while every seat has troops."""

    def wanted(state):
        free = state.question and state.question.kind == "by_hand" and not state.combat
        return free and all(society.field for society in state.societies)

    driver = playing.sit(launch, stored_game(BY_HAND, wanted), size=(1366, 768))
    return driver, playing.state_of(driver), driver.scene.session.history


def test_a_rivals_troop_is_dragged_to_another_seat(asked):
    driver, state, history = asked
    seat = state.question.seat
    rival = (seat + 1) % len(state.seats)
    assert driver.says(state.question.effect.text)
    driver.click(f"seat:{rival}")
    assert driver.scene.decision.seat == seat  # so a peek shows nothing of the rival's
    troop = state.societies[rival].field[0].id
    driver.drag(driver.spot(f"card:{troop}").box.center, driver.spot(f"seat:{seat}").box.center)
    assert history.played[-1] == f"to_field {troop} {seat}"


def test_a_card_is_dropped_on_the_discards_or_clicked_and_a_stray_drop_does_nothing(asked):
    driver, state, history = asked
    troop, start = state.societies[state.question.seat].field[0].id, history.cursor
    place = driver.spot(f"card:{troop}").box.center
    driver.drag(place, (800, 300))
    assert history.cursor == start
    driver.drag(place, driver.spot("discards").box.center)
    assert history.played[-1] == f"to_discard {troop}"
    playing.clicks(driver, "take_back", f"card:{troop}", f"to:discard:{troop // 1000}")
    assert history.played[start:] == [f"to_discard {troop}"]
