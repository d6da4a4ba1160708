"""Play numbered deals until each vow has been kept, and print a record of each as a line of JSON.

python -m tools.find_vow_records [VOW ...] > assets/puzzles/vows.jsonl
"""

import json
import sys
from itertools import count

from game.jobutsu import rules, sage
from game.jobutsu.puzzles.goal import Goal
from game.jobutsu.puzzles.prover import solution
from game.jobutsu.puzzles.puzzle import turned_up
from game.jobutsu.record import JobutsuHistory, to_record
from game.jobutsu.vows import ASCETIC_TOLL, VOWS, Vow, kept
from tools.puzzle_mining import player

_SHUNNED = {"no_cause": "in", "no_bond": "en"}
_QUICK = 15  # turns; par is worked out only for a game that may beat it
_FOR_SPEED = ("swift", "ascetic_par")
_OPENING = 10  # moves
_CHAIN_CARDS = {"akirame", "satori", "en"}


def main(wanted: list[str]) -> None:
    for vow in VOWS:
        if vow.id in wanted or not wanted:
            game = next(filter(None, (_attempt(vow, deal) for deal in count(1))))
            print(json.dumps({"id": vow.id} | to_record(game)), flush=True)


def _attempt(vow: Vow, deal: int) -> JobutsuHistory | None:
    toll = ASCETIC_TOLL if vow.id.startswith("ascetic") else 2
    shuns = _SHUNNED.get(vow.id, "")
    game = _six_at_once(deal) if vow.id == "six" else player.play(deal, toll, shuns=shuns)
    if vow.id in _FOR_SPEED:  # after other opening turns, the sage meets other shuffles
        game = _finished(game.until(min(_OPENING, game.cursor)))
    needs_par = vow.id.endswith("par") and game.state.status == "won"
    par = sage.par(game) if needs_par and game.state.turn <= _QUICK else None
    # A turn to spare keeps the record good if the sage is trained again.
    return game if vow in kept(game, par and par - 1) else None


def _six_at_once(deal: int) -> JobutsuHistory:
    """Six cards are too rare to come by in play, so look for a deal that opens with them."""
    game = JobutsuHistory(deal)
    start = game.state
    if "in" in start.hand and sum(c in _CHAIN_CARDS for c in start.hand + start.deck[:3]) >= 5:
        game.replay(solution(turned_up(start, 6), Goal("trash_count", 6)))
    return _finished(game) if game.moves else game


def _finished(game: JobutsuHistory) -> JobutsuHistory:
    while game.state.status == "playing":
        game.replay(sage.advise(rules.view(game.state)).moves)
    return game


if __name__ == "__main__":
    main(sys.argv[1:])
