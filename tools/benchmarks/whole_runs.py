"""A run of each kind on the real screens, for its memory."""

import json
import os
import sys
from collections.abc import Iterator

from game import GAMES, RUNS
from scenes.common.runs import journey
from scenes.common.runs.look import look_of
from scenes.common.runs.summary import Summary
from scenes.common.table_frame import AnyTable, TableFrame
from tools.benchmarks.display import own_peak_mib, resident_mib
from tools.benchmarks.rig import Rig

_ONWARD = ("go_on", "take:0", "ready_made", "next")


def sizes(rig: Rig, kind: str) -> Iterator[float]:
    """Yield the resident MiB after each move and each click, from the title to the summary."""
    app = rig.app
    app.configure(offered=list(GAMES))
    app.go_home()
    rig.settle()
    look = look_of(app.screens.game(RUNS[kind]))
    journey.begin(look, look.course.starts[0], 1, 7)
    clicked = ""
    while not isinstance(app.top, Summary):
        rig.rest(0.02)
        if isinstance(app.top, TableFrame) and (moves := _moves(app.top)):
            app.top.play(moves)
        elif ways := [way for way in _ONWARD if app.ui.find(way) and way != clicked]:
            rig.click(ways[0])
            clicked = ways[0] if ways[0] == "ready_made" else ""
        else:
            app.top.hurry()
        yield resident_mib(os.getpid())


def _moves(table: AnyTable) -> list[str]:
    """The other game's code is not loaded, as it would not be for a player."""
    if table.session.status != "playing":
        return []
    if table.session.rules.game == "jobutsu":
        from game.jobutsu import sage

        return list(sage.advise(table.session.view()).moves)
    from game.shinsengumi import bots
    from game.shinsengumi.rules import legal

    decision = getattr(table, "decision", None)
    view = decision and decision.view
    return [legal.foregone(view) or bots.choose("normal", view, 1)] if view else []


if __name__ == "__main__":
    name, across, down = sys.argv[1:]
    found = list(sizes(Rig((int(across), int(down)), "none"), name))
    print(json.dumps({"mib": found, "peak": own_peak_mib()}))
