from game.jobutsu import rules
from game.jobutsu.variant import ORDINARY
from scenes.jobutsu.table.animation import Animator
from tests.game.jobutsu.sage.positions import position


def test_a_card_stops_being_counted_as_it_reaches_the_far_shore():
    state = position("toku1 toku2 shokuyoku", "toku1 " * 5)
    before, events = rules.view(state), []
    for move in ("use toku2", "trash shokuyoku", "end"):
        state, happened = rules.apply(state, move)
        events += happened
    animator = Animator(ORDINARY)
    assert animator.at_rest(before, 0).going == ()
    shown = [step.snapshot for step in animator.steps(before, events, 0)]
    assert ("shokuyoku",) in [one.going for one in shown]
    assert animator.at_rest(rules.view(state), 0).going == ()
