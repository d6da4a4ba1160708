"""Fit the weights of Shinsengumi's `hard` player: `python -m tools.fit_shinsengumi`.

It prints the table for `game/shinsengumi/bots/outlook.py`. Run it when the built-in cards or the
`normal` player change.
"""

import argparse
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.shinsengumi.bots import matches, outlook
from game.shinsengumi.cards import societies
from game.shinsengumi.rules.setup import Level, Seat, Setup

Array = NDArray[np.float64]
_RIDGE = 3.0
_FIRST_DEAL = 1_000_000


def positions(seats: int, games: int, by_lot: bool = False) -> tuple[Array, Array]:
    """Return every seat's features as each turn began, and who went on to win."""
    rows, winners = [], []
    for deal in range(_FIRST_DEAL, _FIRST_DEAL + games):
        # Some easy players lead into positions that a search meets and a normal player avoids.
        level: Level = "normal" if deal % 4 else "easy"
        players = (Seat("", 1, level), *[Seat("", 1, "normal")] * (seats - 1))
        decks = tuple(map(societies.load, societies.by_lot(deal)[:seats]))
        setup = (
            Setup(players, deal, cards=decks[0], decks=decks) if by_lot else Setup(players, deal)
        )
        states = [state for state, _ in matches.play(setup)]
        turns = [state for state in states if state.question and state.question.kind == "action"]
        for state in turns[deal % seats :: seats + 1]:
            rows.append(np.array(outlook.features(state), dtype=float))
            winners.append([seat == states[-1].winner for seat in range(seats)])
    return np.array(rows), np.array(winners, dtype=float)


def fit(samples: Sequence[tuple[Array, Array]]) -> Array:
    """Fit a softmax over the seats, by Newton's method."""
    weights = np.zeros(len(outlook.WEIGHTS))
    for _ in range(12):
        slope, curve = _RIDGE * weights, _RIDGE * np.eye(len(weights))
        for features, winners in samples:
            odds = np.exp(features @ weights)
            chances = odds / odds.sum(axis=1, keepdims=True)
            centred = features - np.einsum("ps,psf->pf", chances, features)[:, None]
            slope += np.einsum("ps,psf->f", chances - winners, features)
            curve += np.einsum("ps,psf,psg->fg", chances, centred, centred)
        weights -= np.linalg.solve(curve, slope)
    return weights


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="heads-up; fewer at larger tables")
    parser.add_argument("--societies", action="store_true", help="fit SOCIETY_WEIGHTS instead")
    args = parser.parse_args(argv)
    games, by_lot = args.games, args.societies
    two = fit([positions(2, games, by_lot)])
    more = fit([positions(seats, games // seats**2 * 2, by_lot) for seats in (3, 4, 6)])
    for name, *weights in zip(outlook.WEIGHTS, two, more, strict=True):
        print(f'    "{name}": ({weights[0]:.3f}, {weights[1]:.3f}),')
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
