"""Mine Jobutsu-kun puzzles from numbered deals, and print each as a line of JSON.

    python -m tools.mine_puzzles --seed 1 --games 200 [--prove] > finds.jsonl

A line is a puzzle as assets/puzzles/ stores it, with its `solution`, `difficulty` and `easy`.
"""

import argparse
import json
from collections.abc import Hashable, Sequence

from game.jobutsu.puzzles.puzzle import REALMS, VERSION
from tools.puzzle_mining import audit, player
from tools.puzzle_mining.finds import finds


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Mine Jobutsu-kun puzzles from numbered deals.")
    parser.add_argument("--seed", type=int, default=1, help="the first deal")
    parser.add_argument("--games", type=int, default=100, help="how many deals to play")
    parser.add_argument("--realms", nargs="+", choices=REALMS, default=REALMS, help="only these")
    parser.add_argument("--tardy", action="store_true", help="play games that run short of toll")
    parser.add_argument("--easy", action="store_true", help="keep those fit only for warming up")
    parser.add_argument("--prove", action="store_true", help="prove each again by the rules")
    args = parser.parse_args(argv)
    seen: set[Hashable] = set()
    for deal in range(args.seed, args.seed + args.games):
        game = player.play(deal, tardy=args.tardy)
        for find in finds(game, args.realms, seen, easy=args.easy):
            puzzle = find.puzzle
            if args.prove and not audit.proves(puzzle.start, puzzle.goal):
                raise SystemExit(f"The rules do not bear out the prover on {puzzle.id}.")
            notes = {"solution": find.solution, "difficulty": find.difficulty, "easy": find.easy}
            print(json.dumps({"version": VERSION} | puzzle.to_json() | notes), flush=True)


if __name__ == "__main__":
    main()
