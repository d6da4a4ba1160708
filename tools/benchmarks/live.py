"""Measurements made inside the window's process. `screens.py` starts one process for each."""

import json
import os
import sys
import time
from collections.abc import Iterator

from game.jobutsu import rules, sage
from game.jobutsu.record import JobutsuHistory
from game.shinsengumi import bots
from game.shinsengumi.cards import societies
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, legal
from game.shinsengumi.rules.setup import Seat, Setup, host
from game.shinsengumi.rules.state import State
from saves.games.marks import Marks
from saves.games.session import Session
from scenes.jobutsu import dealing
from scenes.jobutsu.table.scene import Table
from scenes.shinsengumi import entrance, modes
from scenes.shinsengumi.table.scene import Table as ShinsengumiTable
from tools.benchmarks.display import own_peak_mib, resident_mib
from tools.benchmarks.person import People
from tools.benchmarks.rig import Rig
from tools.benchmarks.tour import tour

Figures = dict[str, object]
GAMES = 50


def jobutsu(size: tuple[int, int]) -> Figures:
    """A whole game by mouse. The busiest animation is a turn that ends with a crossing."""
    moves = _sage_game(7).moves
    rig = Rig(size)
    floor, crossings = rig.floor(), []
    dealing.begin(rig.app, None, JobutsuHistory(7), Marks(assisted=True))
    table = rig.app.top
    assert isinstance(table, Table)
    for move in moves[:-1]:
        rig.settle()
        verb, _, card = move.partition(" ")
        spot = next((s.id for s in rig.app.ui.spots if s.id.startswith(f"card:{card}:")), verb)
        if verb == "trash":
            rig.hover(spot)
            rig.settle()
        before, first = table.session.view().crossings, len(rig.frames)
        rig.click(verb if verb == "trash" else spot)
        if rig.app.top is not table:
            rig.settle()
            rig.click("confirm")
        rig.settle()
        if table.session.view().crossings > before:
            crossings += rig.frames[first:]
    return {"floor": floor, "busiest": crossings, **_clicks(rig)}


def shinsengumi(size: tuple[int, int]) -> Figures:
    """The later half of a game of six different societies. The busiest animation is combat."""
    whole = _company_game()
    rig = Rig(size)
    floor, combat = rig.floor(), []
    _seat(whole, len(whole.moves) // 2)
    entrance.play(rig.app)
    table = rig.app.top
    assert isinstance(table, ShinsengumiTable)
    history = table.session.history
    people, last = People(rig, table, _normal), history.cursor + 70
    while history.cursor < last and history.state.question:
        rig.settle()
        fighting, first = history.state.combat, len(rig.frames)
        people.answer()
        rig.watch(lambda: table.waiting)
        rig.settle()
        if fighting or history.state.combat:
            combat += rig.frames[first:]
    return {"floor": floor, "busiest": combat, **_clicks(rig)}


def screens(size: tuple[int, int]) -> Figures:
    """Every screen and dialog of the tour, opened for the first time."""
    rig = Rig(size)
    floor = rig.floor()
    tour(rig)
    return {"floor": floor, **_clicks(rig)}


def _clicks(rig: Rig) -> Figures:
    return {"answers": rig.answers, "wholes": rig.wholes}


def memory(size: tuple[int, int]) -> Figures:
    """Whole games with their endings, from a first launch."""
    rig = Rig(size, "none")
    return {"mib": list(_after_each_game(rig)), "peak": own_peak_mib()}


def _after_each_game(rig: Rig) -> Iterator[float]:
    for deal in range(1, GAMES + 1):
        dealing.begin(rig.app, None, JobutsuHistory(deal), Marks(assisted=True))
        table = rig.app.top
        assert isinstance(table, Table)
        while table.session.view().status == "playing":
            for move in sage.advise(table.session.view()).moves:
                table.attempt(move)
                rig.app.ui.now = time.perf_counter()
                rig.app.lay_out()
                rig.app.show()
                if rig.app.top is not table and table.session.view().status == "playing":
                    rig.click("confirm")
        rig.settle()
        rig.rest(0.7)
        yield resident_mib(os.getpid())


def _sage_game(deal: int) -> JobutsuHistory:
    history = JobutsuHistory(deal)
    while history.state.status == "playing":
        history.replay(sage.advise(rules.view(history.state)).moves)
    return history


def _company_game() -> ShinsengumiHistory:
    """Return the first long game of six people, a society each, who play as `normal` does."""
    seats = tuple(Seat(name, crest) for crest, name in enumerate("甲乙丙丁戊己", 1))
    decks = tuple(map(societies.load, societies.IDS))
    setups = (Setup(seats, deal, cards=host(decks), decks=decks) for deal in range(1, 999))
    games = map(ShinsengumiHistory, setups)
    return next(game for game in map(_played_out, games) if len(game.moves) > 200)


def _played_out(history: ShinsengumiHistory) -> ShinsengumiHistory:
    while history.state.question:
        history.play(_normal(history.state))
    return history


def _normal(state: State) -> str:
    view = engine.view(state, engine.decider(state))
    return legal.foregone(view) or bots.choose("normal", view, 1)


def _seat(whole: ShinsengumiHistory, moves: int) -> None:
    history = ShinsengumiHistory(whole.setup)
    history.replay(whole.moves[:moves])
    Session.begin(modes.POLICY, history, []).close()


def main(name: str, *size: str) -> None:
    if name == "seat":
        _seat(_company_game(), 100)
        return
    parts = {part.__name__: part for part in (jobutsu, shinsengumi, screens, memory)}
    print(json.dumps(parts[name]((int(size[0]), int(size[1])))))


if __name__ == "__main__":
    main(*sys.argv[1:])
