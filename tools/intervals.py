"""95% confidence intervals for what the simulations and benchmarks measure."""

from collections.abc import Sequence
from statistics import fmean, stdev

Z = 1.96


def of_share(hits: int, trials: int) -> tuple[float, float]:
    """Return Wilson's interval, which stays honest near 0 and 1."""
    middle = (hits + Z**2 / 2) / (trials + Z**2)
    half = Z * (hits * (trials - hits) / trials + Z**2 / 4) ** 0.5 / (trials + Z**2)
    return max(0.0, middle - half), min(1.0, middle + half)


def of_mean(values: Sequence[float]) -> tuple[float, float] | None:
    """Return the normal interval, or None when there are too few values to tell."""
    if len(values) < 2:
        return None
    half = Z * stdev(values) / len(values) ** 0.5
    return fmean(values) - half, fmean(values) + half
