"""The effective sample size of an autocorrelated chain."""

import math

from smallworlds.numerics.arrays import Floats

MAX_BLOCKS = 5_000  # a longer chain is averaged in blocks, which bounds the work


def estimate_effective_size(samples: Floats) -> float:
    """Geyer's initial monotone sequence: add pairs of autocovariances while they stay positive."""
    sample_range = float(samples.max() - samples.min())
    if sample_range == 0:
        return 1.0
    x = (samples - samples.mean()) / sample_range
    block_size = math.ceil(x.size / MAX_BLOCKS)
    n = x.size // block_size
    blocks = x[: n * block_size].reshape(n, block_size).mean(axis=1)

    def compute_autocovariance(lag: int) -> float:
        return float(blocks[: n - lag] @ blocks[lag:] / n)

    total, pair_sum = -compute_autocovariance(0), math.inf
    for lag in range(0, n - 1, 2):
        pair_sum = min(pair_sum, compute_autocovariance(lag) + compute_autocovariance(lag + 1))
        if pair_sum <= 0:
            break
        total += 2 * pair_sum
    size = n * float(x.var()) / total if total > 0 else x.size
    return float(min(max(size, 1), x.size))
