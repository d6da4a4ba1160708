"""Rebuild the sage's weights from a seed: `python -m tools.train_sage`."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from game.jobutsu import rebirth, sage
from game.jobutsu.sage.search.terms import LIVES
from game.jobutsu.variant import BY_TOLL, Variant
from game.reason import FudayaError, Reason
from saves.disk import files
from tools.commands import console
from tools.commands.arguments import whole_number
from tools.commands.console import say

if TYPE_CHECKING:
    from game.weights import Weights

SHIPPED = Path(sage.__file__).parent
ROUNDS = {3: 375, 2: 250, LIVES: 1800}  # toll 2 starts from what the harder game has taught
JUDGE_ROUNDS = {3: 250, 2: 350, LIVES: 400}
SCALES_ROUNDS = 200
REPORT_EVERY = 25  # rounds


def main(argv: Sequence[str] | None = None) -> int:
    console.prepare()
    parser = argparse.ArgumentParser(prog="train_sage", description=say("jobutsu/sage.train.about"))
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--toll", type=int, choices=BY_TOLL, help=say("jobutsu/sage.train.toll"))
    only.add_argument("--lives", action="store_true", help=say("jobutsu/sage.train.lives"))
    only.add_argument("--scales", action="store_true", help=say("jobutsu/sage.train.scales"))
    parser.add_argument(
        "--seed", type=whole_number(0, 2**32), default=1, help=say("jobutsu/sage.train.seed")
    )
    parser.add_argument(
        "--rounds", type=whole_number(1, 10**6), help=say("jobutsu/sage.train.rounds")
    )
    parser.add_argument("--out", type=Path, help=say("jobutsu/sage.train.out"))
    parser.add_argument("--judge", action="store_true", help=say("jobutsu/sage.train.judge"))
    args = parser.parse_args(argv)
    if not find_spec("numba"):
        console.warn(Reason("jobutsu/sage.train.no_numba"))
        return 1
    try:
        if args.scales:
            folder = args.out or Path(rebirth.__file__).parent
            _train_scales(args.seed, args.rounds or SCALES_ROUNDS, folder)
            return 0
        for which in [LIVES] if args.lives else [args.toll] if args.toll else ROUNDS:
            train, rounds = (_train_judge, JUDGE_ROUNDS) if args.judge else (_train, ROUNDS)
            train(which, args.seed, args.rounds or rounds[which], args.out or SHIPPED)
    except FudayaError as error:
        console.warn(error.reason)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _train(which: int, seed: int, rounds: int, folder: Path) -> None:
    """Train one network. Until the last round, the weights go to a draft beside their file."""
    from game.jobutsu.sage.search import network
    from game.weights import as_bytes
    from tools.sage_training.schedule import train

    path = folder / network.file_name(which)
    draft = path.with_suffix(".draft")
    start = _player(3, folder) if which == 2 else None
    games = wins = turns = 0
    for done, result in enumerate(train(which, seed, rounds, start), 1):
        games, wins, turns = games + result.games, wins + result.wins, turns + result.turns
        if done % REPORT_EVERY == 0 or done in (1, rounds):
            rate, mean = f"{wins / max(games, 1):.1%}", f"{turns / max(wins, 1):.2f}"
            tally = {"games": games, "rate": rate, "turns": mean}
            console.tell(
                Reason("jobutsu/sage.train.round", file=path.name, done=done, total=rounds, **tally)
            )
            files.write_atomically(draft, as_bytes(result.weights))
            games = wins = turns = 0
    draft.replace(path)
    console.tell(Reason("jobutsu/sage.train.saved", path=str(path)))


def _train_judge(which: int, seed: int, rounds: int, folder: Path) -> None:
    from game.jobutsu.sage.search import network
    from game.weights import as_bytes
    from tools.sage_training.schedule import train_judge

    path = folder / network.file_name(which, "judge")
    draft = path.with_suffix(".draft")
    for done, weights in enumerate(train_judge(which, seed, rounds, _player(which, folder)), 1):
        console.progress(done, rounds)
        if done % REPORT_EVERY == 0 or done in (1, rounds):
            files.write_atomically(draft, as_bytes(weights, half=True))
    draft.replace(path)
    console.tell(Reason("jobutsu/sage.train.saved", path=str(path)))


def _train_scales(seed: int, rounds: int, folder: Path) -> None:
    from game.jobutsu.rebirth.scales import FILE
    from game.weights import as_bytes
    from tools.sage_training import scales, trials

    tried: list[tuple[Variant, float]] = []
    for number in range(rounds):
        tried += trials.batch(seed, number)
        console.progress(number + 1, rounds)
    files.write_atomically(folder / FILE, as_bytes(scales.fit(tried, seed)))
    console.tell(Reason("jobutsu/sage.train.saved", path=str(folder / FILE)))


def _player(which: int, folder: Path) -> "Weights":
    """Return the playing weights in `folder`, or else the shipped ones."""
    from game.jobutsu.sage.search import network
    from game.weights import read

    path = folder / network.file_name(which)
    return read(io.BytesIO(path.read_bytes())) if path.is_file() else network.shipped(which)


if __name__ == "__main__":
    sys.exit(main())
