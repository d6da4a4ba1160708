"""Who goes when a player only says how many."""

import pytest

from game.shinsengumi.analysis import head_count
from game.shinsengumi.rules import engine
from game.shinsengumi.rules.events import Decided
from tests.game.shinsengumi.positions import Game, card, ronin, seat

OURS = "ronin hothead hothead"
EARNER = card("earner", "shishi", ("combat", "power", 1), ("won", "score", 1))


def table(field, *rivals):
    return Game(seat(field, hand="plain_plot"), *rivals, extra=[EARNER])


def sent(game, n, against=(1,)):
    view = engine.view(game.state, None)
    chosen = head_count.operators(view, view.question.plots[0], n, against)
    return sorted(troop.card.id for troop in view.question.troops if troop.id in chosen)


@pytest.mark.parametrize(
    ("field", "rivals", "n", "expected"),
    [
        ("tomboy_hime ronin ronin", ["ronin"], 2, "ronin ronin"),
        ("hothead hothead ronin", ["ronin"], 2, "hothead ronin"),
        ("hothead hothead ronin", [ronin(3)], 2, "hothead hothead"),  # both are needed
        ("hothead hothead ronin", [ronin(9)], 2, "hothead hothead"),  # nobody would do
        ("hothead hothead ronin", ["ronin", ronin(3)], 2, "hothead hothead"),  # for the other
        ("hothead hothead ronin", ["ronin"] * 3, 2, "hothead hothead"),  # for all together
        ("tomboy_hime hothead hothead ronin", [ronin(4)], 3, "hothead hothead ronin"),
        ("hothead dojo_crasher ronin", ["ronin"], 1, "ronin"),
        ("earner ronin ronin", ["ronin"], 2, "earner ronin"),
    ],
)
def test_the_plainest_go_that_win_whatever_the_best_would(field, rivals, n, expected):
    assert sent(table(field, *rivals), n) == expected.split()


def test_the_plainest_go_when_nobody_can_block():
    assert sent(table("tomboy_hime ronin", ""), 1, ()) == ["ronin"]


def test_a_smaller_block_that_does_better_than_the_whole_field_is_found():
    rival, launch = "firework_maker false_starter ronin", f"operate plain_plot {OURS}"
    whole, part = table(OURS, rival), table(OURS, rival)
    assert head_count.smaller_block(engine.view(whole.state, None), whole.move(launch)) == (1, 2)
    whole.play(launch, f"block {rival}").fight_out()
    part.play(launch, "block firework_maker false_starter").fight_out()
    assert [game.saw(Decided)[0].winner for game in (whole, part)] == [0, 1]
