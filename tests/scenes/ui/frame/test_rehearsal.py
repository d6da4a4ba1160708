"""A rehearsal is never seen, and never keeps the window awake."""

import math

from scenes.ui.frame.canvas import Canvas
from scenes.ui.frame.rehearsal import Rehearsal


def test_a_part_that_is_never_finished_is_given_up_unseen():
    ui, rehearsal, tries = Canvas(), Rehearsal(), []

    def part(sheet):
        tries.append(sheet.now)
        sheet.darken(1)
        sheet.animate()

    for ui.now in range(50):
        ui.begin()
        rehearsal.go_on(ui, "turn", lambda: [part])
        assert not ui.layers
    assert len(tries) > 1
    assert ui.next_frame == math.inf
