"""Teach the network that judges Shinsengumi's positions: `python -m tools.fit_shinsengumi`.

Run it when the built-in cards or the `normal` player change.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from game import weights
from game.reason import FudayaError
from game.shinsengumi.bots.outlook import network
from saves.disk import files
from tools.commands import console
from tools.commands.arguments import MOST_GAMES, whole_number
from tools.shinsengumi_training import learning, selfplay

GAMES, PASSES = 18_000, 8
SHIPPED = Path(network.__file__).with_name(network.FILE)


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=whole_number(1, MOST_GAMES), default=GAMES)
    parser.add_argument("--seed", type=whole_number(0, 2**32), default=1)
    parser.add_argument("--out", type=Path, default=SHIPPED, help="default: the shipped weights")
    args = parser.parse_args(argv)
    games = []
    for number in range(args.games):
        games.append(selfplay.play(args.seed, number))
        console.progress(number + 1, args.games)
    *_, net = learning.learn(games, PASSES, args.seed)
    try:
        files.write_atomically(args.out, weights.as_bytes(net))
    except FudayaError as error:
        console.warn(error.reason)
        return 1
    print(args.out)
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
