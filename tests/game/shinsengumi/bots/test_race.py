import pytest

from game.shinsengumi import bots
from game.shinsengumi.rules import engine
from tests.game.shinsengumi.positions import Game, ronin, seat

NEARLY = "giant_cat giant_cat"  # six of the eight points


def choice(game):
    return bots.choose("normal", engine.view(game.state, game.asked[1]), 1)


def facing(own, field, scored):
    rival = seat(field, hand="plain_plot", deck=ronin(12), scored=scored)
    return Game(own | {"deck": ronin(12)}, rival)


@pytest.mark.parametrize(
    ("own", "field", "early", "late"),
    [
        (seat(ronin(2), hand="drink_the_river"), "ronin", "operate", "draw"),
        (seat(ronin(2), hand="apology", discard=ronin(2)), ronin(3), "draw", "use"),
        (seat(ronin(3)), "hothead hothead", "draw", "raid"),
    ],
)
def test_a_rival_who_could_win_next_turn_changes_the_move(own, field, early, late):
    verbs = [choice(facing(own, field, scored)).split()[0] for scored in ("", NEARLY)]
    assert verbs == [early, late]


def test_by_the_rules_the_reinforcements_do_save_the_game():
    def winner(move):
        game = facing(seat(ronin(2), hand="apology", discard=ronin(2)), ronin(3), NEARLY)
        game.play(move)
        while game.state.question and game.state.turn_number < 3:
            game.play(choice(game))
        return game.state.winner

    assert (winner("use apology"), winner("draw")) == (None, 1)


def test_a_winning_operation_takes_every_troop_that_does_no_harm():
    game = Game(seat(ronin(6), hand="plain_plot", scored=NEARLY), "ronin", "ronin")
    assert choice(game) == game.move(f"operate plain_plot {ronin(6)}")
