"""Mine Jobutsu-kun puzzles from numbered deals, and print each as a line of JSON.

    python -m tools.mine_puzzles --seed 1 --games 200 [--prove] > finds.jsonl

A line is a puzzle as assets/puzzles/ stores it, with its `solution`, `difficulty` and `easy`.
"""

import argparse
import json
from collections.abc import Hashable, Iterator, Sequence

from game.jobutsu.puzzles.puzzle import REALMS, VERSION
from game.jobutsu.record import JobutsuHistory
from tools.puzzle_mining import audit, endgames, player
from tools.puzzle_mining.finds import finds


def _games(args: argparse.Namespace, seen: set[Hashable]) -> Iterator[JobutsuHistory]:
    for deal in range(args.seed, args.seed + args.games):
        if args.endgames:
            yield from endgames.steered(deal, seen)
        elif args.openings or args.rights:
            yield player.opening(deal, rights=args.rights)
        else:
            yield player.play(deal, tardy=args.tardy)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Mine Jobutsu-kun puzzles from numbered deals.")
    parser.add_argument("--seed", type=int, default=1, help="the first deal")
    parser.add_argument("--games", type=int, default=100, help="how many deals to play")
    parser.add_argument("--realms", nargs="+", choices=REALMS, default=REALMS, help="only these")
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--tardy", action="store_true", help="play games that run short of toll")
    way.add_argument("--openings", action="store_true", help="play only a first turn's Causes")
    way.add_argument("--rights", action="store_true", help="likewise, with Bond for more rights")
    way.add_argument("--endgames", action="store_true", help="steer games to odd endgames")
    parser.add_argument("--least", type=float, default=0, help="the lowest difficulty to keep")
    parser.add_argument("--easy", action="store_true", help="keep those fit only for warming up")
    parser.add_argument("--prove", action="store_true", help="prove each again by the rules")
    args = parser.parse_args(argv)
    seen: set[Hashable] = set()
    for game in _games(args, seen):
        for find in finds(game, args.realms, seen, easy=args.easy, least=args.least):
            puzzle = find.puzzle
            if args.prove and not audit.proves(puzzle.start, puzzle.goal):
                raise SystemExit(f"The rules do not bear out the prover on {puzzle.id}.")
            notes = {"solution": find.solution, "difficulty": find.difficulty, "easy": find.easy}
            print(json.dumps({"version": VERSION} | puzzle.to_json() | notes), flush=True)


if __name__ == "__main__":
    main()
