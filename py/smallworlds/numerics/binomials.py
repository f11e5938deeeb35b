"""Log probabilities of 0, 1, ..., n successes, when p itself is uncertain."""

import math

import numpy as np

from smallworlds.numerics.arrays import Floats, compute_prefix_sums, compute_suffix_sums
from smallworlds.numerics.logs import log
from smallworlds.numerics.proportions import Proportions, logit

BLOCK_SIZE = 16  # neighbouring counts that share one exponential
MAX_ARRAY_SIZE = 1 << 18  # numbers held at once, which bounds the memory used


def compute_log_beta_binomial(n: int, a: float, b: float) -> Floats:
    """Up to a constant. Ratios of neighbours keep digits that gamma functions would lose."""
    k = np.arange(n, dtype=float)
    log_ratios = np.log((n - k) * (a + k) / ((k + 1) * (b + (n - 1 - k))))
    mode_index = int(compute_prefix_sums(log_ratios).argmax())
    return np.concatenate(
        [
            -compute_suffix_sums(log_ratios[:mode_index])[:-1],
            compute_prefix_sums(log_ratios[mode_index:]),
        ]
    )


def compute_log_binomial_mixture(n: int, at: Proportions, log_weights: Floats) -> Floats:
    """log of the sum, over values of p, of weight x C(n, k) p^k q^(n - k)."""
    is_significant = log_weights > log_weights.max() - 760
    # A finite substitute for log(0) keeps 0^0 equal to 1.
    log_p, log_q = (np.maximum(x[is_significant], -1e200) for x in (at.log_p, at.log_q))
    log_weights = log_weights[is_significant]

    # With k = start + j, p^k q^(n - k) splits into a factor for the start and a factor for j.
    span = min(BLOCK_SIZE - 1, n)
    j = np.arange(span + 1)
    block_factors = np.exp(log_p[:, None] * j + log_q[:, None] * (span - j))
    starts = np.minimum(np.arange(0, n + 1, span + 1), n - span)
    sums, row_count = np.empty(n + 1), max(MAX_ARRAY_SIZE // log_p.size, 1)
    for first in range(0, starts.size, row_count):
        start = starts[first : first + row_count, None]
        logs = log_weights + start * log_p + (n - span - start) * log_q
        row_maxima = logs.max(axis=1, keepdims=True)
        sums[start + j] = row_maxima + log(np.exp(logs - row_maxima) @ block_factors)
    sums[sums < -1e199] = -np.inf

    log_factorials = np.fromiter(map(math.lgamma, range(1, n + 2)), float, n + 1)
    log_coefficients: Floats = log_factorials[-1] - log_factorials - log_factorials[::-1]
    return sums + log_coefficients


def compute_binomial_edges(n: int) -> Floats:
    """Panel edges, as logits, five standard deviations of a binomial apart."""
    angles = np.linspace(0, np.pi / 2, math.ceil(0.63 * math.sqrt(n)) + 2)
    return logit(np.sin(angles[1:-1]) ** 2)
