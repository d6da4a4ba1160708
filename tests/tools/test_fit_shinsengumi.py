from io import BytesIO

import numpy as np
import pytest

from game import weights
from game.shinsengumi.bots.outlook import network
from tools import fit_shinsengumi
from tools.shinsengumi_training import learning


def test_a_seed_gives_the_same_weights_in_the_shipped_shape(tmp_path):
    paths = [tmp_path / name for name in "abc"]
    for path, seed in zip(paths, "112", strict=True):
        assert fit_shinsengumi.main(["--games", "3", "--seed", seed, "--out", str(path)]) == 0
    first, again, other = (weights.read(BytesIO(path.read_bytes())) for path in paths)
    assert [one.shape for one in first] == [one.shape for one in network.shipped()]
    assert all(map(np.array_equal, first, again))
    assert not np.array_equal(first[0], other[0])


def test_the_gradients_are_the_slopes_of_the_loss():
    dice = np.random.default_rng(1)
    net = [array.astype(float) for array in network.shipped()]
    rows, targets = dice.normal(size=(5, 3, len(net[0]))) / 4, dice.dirichlet([1] * 3, 5)

    def loss():
        decay = learning.DECAY / 2 * sum((array**2).sum() for array in net)
        return decay - (targets * np.log(network.layers(net, rows).chances)).sum() / len(rows)

    for array, slope in zip(net, learning.gradients(net, rows, targets), strict=True):
        at, before = np.unravel_index(np.abs(slope).argmax(), slope.shape), loss()
        array[at] += 1e-6
        assert (loss() - before) / 1e-6 == pytest.approx(slope[at], rel=1e-3)
