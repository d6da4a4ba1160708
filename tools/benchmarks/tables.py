"""How small the tables' text gets at 1366 x 768, and how much a group presses in a turn."""

import argparse
import json
import os
import tempfile
from collections.abc import Sequence
from contextlib import closing
from itertools import product

from game.jobutsu import sage
from game.jobutsu.record import JobutsuHistory
from game.reason import Language
from game.shinsengumi import bots
from game.shinsengumi.record import ShinsengumiHistory
from game.shinsengumi.rules import engine, lots
from game.shinsengumi.rules.setup import Seat, Setup
from game.shinsengumi.rules.state import State
from saves.games.marks import Marks
from saves.games.session import Session
from scenes.jobutsu import dealing
from scenes.jobutsu.table.scene import Table as JobutsuTable
from scenes.shinsengumi.modes import POLICY
from scenes.shinsengumi.table.scene import Table
from tools.benchmarks.offscreen import Offscreen
from tools.benchmarks.person import People, unmeant

_NAMES = ("Ryōma", "Katsura", "お龍", "Saigō", "Takasugi", "Ikumatsu")
_LANGUAGES: tuple[Language, ...] = ("en", "ja")


def main(argv: Sequence[str]) -> int:
    parser = argparse.ArgumentParser("bench.py tables", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--games", type=int, default=20, help="for the inputs (default: 20)")
    options = parser.parse_args(argv)
    if options.games < 1:
        parser.error("--games must be 1 or more")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(FUDAYA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        figures = _measure(options.games)
    if options.json:
        print(json.dumps(figures))
    else:
        print("| Figure | Value |\n|---|---|")
        print("\n".join(f"| `{name}` | {value} |" for name, value in figures.items()))
    return 0


def _measure(games: int) -> dict[str, float]:
    least: dict[bool, list[int]] = {False: [], True: []}
    cut: set[str] = set()
    for deal, (large, language) in enumerate(product(least, _LANGUAGES), 1):
        with closing(Offscreen(language, large_text=large)) as screen:
            _jobutsu(screen, deal)
            _shinsengumi(screen, 6, deal)
            least[large].append(screen.least[0])
            cut |= screen.cut
    with closing(Offscreen()) as screen:
        turns = sum(_shinsengumi(screen, 4, deal) for deal in range(1, games + 1))
    return {
        "least_px": min(*least[False], screen.least[0]),
        "least_large_px": min(least[True]),
        "texts_that_did_not_fit": len(cut | screen.cut),
        "inputs_a_turn": round(screen.inputs / turns, 2),
        "inputs": screen.inputs,
        "turns": turns,
        "games": games,
    }


def _shinsengumi(screen: Offscreen, seats: int, deal: int) -> int:
    """Have people play a game of Societies with `normal`'s choices, and return its turns."""

    def normal(state: State) -> str:
        return bots.choose("normal", engine.view(state, engine.decider(state)), deal)

    company = tuple(Seat(name, crest) for crest, name in enumerate(_NAMES[:seats], 1))
    history = ShinsengumiHistory(lots.dealt(Setup(company, by_lot=tuple(range(seats))), deal))
    screen.app.screens.shinsengumi.open_table(Session.begin(POLICY, history, []))
    table = screen.app.top
    assert isinstance(table, Table)
    people = People(screen, table, normal)

    def busy() -> bool:
        people.speak_up()
        return table.waiting

    screen.settle()
    for seat in range(seats):  # pointing is no input, but what it unfolds must be legible too
        screen.hover(f"seat:{seat}")
        screen.settle()
    while history.state.question:
        people.answer()
        screen.watch(busy)
    if wrong := unmeant(history, normal):
        raise SystemExit(f"In deal {deal}, the table did not make the chosen moves {wrong}.")
    return history.state.turn_number


def _jobutsu(screen: Offscreen, deal: int) -> None:
    """Play the sage's line by mouse, pointing at each card before it is played."""
    dealing.begin(screen.app, None, JobutsuHistory(deal), Marks(assisted=True))
    table = screen.app.top
    assert isinstance(table, JobutsuTable)
    screen.settle()
    while table.session.status == "playing":
        verb, _, name = sage.advise(table.session.view()).moves[0].partition(" ")
        cards = [spot.id for spot in screen.ui.spots if spot.id.startswith(f"card:{name}:")]
        if verb in ("use", "trash"):
            screen.hover(cards[0])
            screen.settle()
        picks = [spot.id for spot in screen.ui.spots if spot.id == f"pick:{name}"] + cards
        screen.click(picks[0] if verb == "pick" else verb)
        screen.settle()
        for answer in ("pay:0", "confirm"):
            if screen.ui.find(answer):
                screen.click(answer)
                screen.settle()
