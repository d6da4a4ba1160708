import numpy as np
import pytest

from game.jobutsu.rebirth.scales import chance as weighed
from game.jobutsu.sage.search import network
from game.jobutsu.sage.search.features import limits
from game.jobutsu.sage.search.terms import LIVES
from tests.game.jobutsu.rebirth.living import life
from tools import train_sage
from tools.sage_training import learner, scales

LIMITS = limits(LIVES)


@pytest.fixture
def lesson():
    """Return random weights, a few measures and their targets."""
    dice = np.random.default_rng(1)
    measures = dice.integers(np.array(LIMITS) + 1, size=(16, len(LIMITS))).astype(np.int8)
    win = dice.random(16)
    targets = np.stack([win, win * dice.uniform(2, 16, 16)], axis=1).astype(np.float32)
    return learner.random_weights(LIVES, dice), measures, targets


def loss(weights, measures, targets):
    log_odds, scaled = network.activations(weights, measures, LIVES)[-1].T
    win, win_turns = targets.T
    squares = win * (scaled - win_turns / win / network.TURNS_SCALE) ** 2
    return np.mean(np.logaddexp(0, log_odds) - win * log_odds + learner.TURNS_WEIGHT * squares / 2)


def test_the_gradients_are_the_slopes_of_the_loss(lesson):
    weights, *data = lesson
    weights = [array.astype(np.float64) for array in weights]
    for array, slopes in zip(weights, learner.gradients(weights, *data, LIVES), strict=True):
        steepest = np.abs(slopes).argmax()
        before = loss(weights, *data)
        array.flat[steepest] += 1e-6
        assert (loss(weights, *data) - before) / 1e-6 == pytest.approx(slopes.flat[steepest], 1e-3)


def test_learning_fits_its_targets(lesson):
    weights, measures, targets = lesson
    pupil = learner.Learner(weights, LIVES)
    for _ in range(300):
        pupil.learn(measures, targets, 1e-3)
    win = network.chance(network.activations(pupil.average, measures, LIVES)[-1][:, 0])
    assert win == pytest.approx(targets[:, 0], abs=0.03)


def test_training_without_numba_says_how_to_get_it(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(train_sage, "find_spec", lambda name: None)
    assert train_sage.main(["--out", str(tmp_path / "weights")]) == 1
    assert "--group train" in capsys.readouterr().err
    assert not (tmp_path / "weights").exists()


def test_the_scales_learn_from_results_and_take_measures_as_they_are():
    shares = {life("six_coins").variant(): 0.9, life("", "oni_club").variant(): 0.2}
    weights = scales.fit([*shares.items()] * 4000, seed=1)
    for variant, share in shares.items():
        assert weighed(variant, weights) == pytest.approx(share, abs=0.1)
