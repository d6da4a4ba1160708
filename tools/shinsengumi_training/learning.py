"""Fit the network to games, by TD(λ)."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.shinsengumi.bots.outlook.network import dense, layers, of_rivals
from game.weights import Floats, Weights
from tools.adam import Adam
from tools.shinsengumi_training.selfplay import Game

OWN, HIDDEN = 64, 48  # units
LAMBDA = 0.45  # how far a target looks beyond the next turn
BATCH = 256  # positions
FIRST_RATE, LAST_RATE, DECAY, AVERAGING = 2e-3, 1e-4, 1e-4, 0.01


def learn(games: Sequence[Game], passes: int, seed: int) -> Iterator[Weights]:
    """Yield the weights after each pass. The first aims at the results, and later ones by TD."""
    dice = np.random.default_rng(seed)
    adam = Adam(_random_weights(games[0].public.shape[2], dice), AVERAGING)
    sizes = sorted({game.public.shape[1] for game in games})
    tables = [_Table([game for game in games if game.public.shape[1] == n]) for n in sizes]
    for done in range(passes):
        rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * (1 - done / passes) ** 2
        batches = []
        for table in tables:
            table.aim(adam.average, LAMBDA if done else 1)
            order = dice.permutation(len(table.targets))
            batches += [(table, order[at : at + BATCH]) for at in range(0, len(order), BATCH)]
        for at in dice.permutation(len(batches)):
            table, picked = batches[at]
            rows = table.as_seen(picked, dice)
            adam.step(gradients(adam.weights, rows, table.targets[picked]), rate)
        yield adam.average


def gradients(net: Weights, rows: Floats, targets: Floats) -> Weights:
    """Differentiate the cross-entropy, with a slight pull of every weight towards 0."""
    own, both, hidden, chances = layers(net, rows)
    error = (chances - targets)[:, :, None] / len(rows)
    at_hidden = error * net[4] * (hidden > 0)
    at_both = dense(at_hidden, net[2].T)
    at_own = (at_both[:, :, :OWN] + of_rivals(at_both[:, :, OWN:])) * (own > 0)
    found = [
        *(_outer(rows, at_own), at_own.sum(axis=(0, 1))),
        *(_outer(both, at_hidden), at_hidden.sum(axis=(0, 1))),
        *(_outer(hidden, error)[:, 0], _outer(rows, error)[:, 0]),
    ]
    return [slope + DECAY * array for slope, array in zip(found, net, strict=True)]


class _Table:
    """All the turns of the games with one number of seats."""

    def __init__(self, games: Sequence[Game]) -> None:
        self._public = np.concatenate([game.public for game in games])
        self._private = np.concatenate([game.private for game in games])
        self._strayed = np.concatenate([game.strayed for game in games])
        self._lasts = np.cumsum([len(game.strayed) for game in games]) - 1
        self._lengths = np.diff(self._lasts, prepend=-1)
        self._results = np.eye(self._public.shape[1], dtype=np.float32)[[g.winner for g in games]]
        self.targets = np.zeros(self._public.shape[:2], np.float32)

    def aim(self, net: Weights, mix: float) -> None:
        """Targets use every secret, which leaves less to luck and is still right on average."""
        parts = np.array_split(self._private, 1 + len(self._private) // 4096)
        judged = np.concatenate([layers(net, part.astype(np.float32)).chances for part in parts])
        for back in range(self._lengths.max()):
            at = self._lasts[self._lengths > back] - back
            if back:
                later = judged[at + 1] + mix * (self.targets[at + 1] - judged[at + 1])
            else:
                later = self._results
            cut = self._strayed[at, None] & (mix < 1)
            self.targets[at] = np.where(cut, judged[at], later)

    def as_seen(self, picked: np.ndarray, dice: np.random.Generator) -> Floats:
        """Show each position to one seat, to an onlooker, or with every secret."""
        seats = self._public.shape[1]
        viewer = dice.integers(-seats, seats + 1, size=(len(picked), 1))
        known = (viewer < -seats // 3) | (viewer == np.arange(seats))
        rows = np.where(known[:, :, None], self._private[picked], self._public[picked])
        return np.asarray(rows, np.float32)


def _outer(inputs: Floats, errors: Floats) -> Floats:
    summed: Floats = inputs.reshape(-1, inputs.shape[2]).T @ errors.reshape(-1, errors.shape[2])
    return summed


def _random_weights(inputs: int, dice: np.random.Generator) -> Weights:
    def matrix(*shape: int) -> Floats:
        return dice.normal(0, shape[0] ** -0.5, shape).astype(np.float32)

    own, hidden, direct = (np.zeros(n, np.float32) for n in (OWN, HIDDEN, inputs))
    return [matrix(inputs, OWN), own, matrix(2 * OWN, HIDDEN), hidden, matrix(HIDDEN), direct]
