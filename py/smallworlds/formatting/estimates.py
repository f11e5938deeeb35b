"""Which location, spread and mode to report for a distribution, on any support."""

import math

import numpy as np

from smallworlds import Beta, Continuous, Distribution
from smallworlds.formatting.intervals import Interval, get_interval_pieces
from smallworlds.formatting.numbers import get_decimal_places

ONE_SIGMA_MASS = math.erf(0.5**0.5)


def is_proportion(distribution: Distribution) -> bool:
    low, high = distribution.support()
    return low >= 0 and high <= 1


def get_location_and_spread(distribution: Distribution) -> tuple[float, float]:
    """Return the mean and standard deviation, or quantile analogues if the variance is infinite."""
    spread = distribution.std()
    if math.isfinite(spread):
        return distribution.mean(), spread
    low, high = distribution.interval(ONE_SIGMA_MASS)
    return distribution.median(), (high - low) / 2


def get_precision(distribution: Distribution) -> int:
    """Return the decimal places for its estimates: at least 3 for proportions and differences."""
    low, high = distribution.support()
    minimum = 3 if low >= -1 and high <= 1 else 0
    return get_decimal_places(get_location_and_spread(distribution)[1], minimum)


def find_interior_peak(distribution: Distribution) -> float | None:
    """Return the main peak if the formal mode is an integrable singularity away from the mass.

    Jeffreys' prior with misrecording has one at each end, whatever the data say.
    """
    if not isinstance(distribution, Continuous):
        return None
    ends = distribution.support()
    # A Beta has no interior peak beside a singularity, and must not need scipy here.
    if isinstance(distribution, Beta) or not np.isinf(distribution.pdf(ends)).any():
        return None
    pieces = get_interval_pieces(distribution, Interval(0.5, "hdi"))
    low, high = max(pieces, key=lambda piece: distribution.between(*piece), default=ends)
    if low <= ends[0] or high >= ends[1]:
        return None
    for _ in range(3):
        x = np.linspace(low, high, 201)
        index = int(np.clip(distribution.pdf(x).argmax(), 1, 199))
        low, high = x[index - 1], x[index + 1]
    return float((low + high) / 2)
