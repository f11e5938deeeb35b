"""Arithmetic on logarithms, for products that would underflow."""

import math

import numpy as np

from smallworlds.numerics.arrays import Floats

LOG_SQRT_TWO_PI = 0.5 * math.log(2 * math.pi)


def log(values: Floats) -> Floats:
    """np.log, with log(0) = -inf and no warning."""
    with np.errstate(divide="ignore"):
        return np.log(values)


def logsumexp(logs: Floats) -> float:
    """log(sum(exp(logs)))"""
    maximum = float(logs.max())
    return maximum + math.log(np.exp(logs - maximum).sum()) if math.isfinite(maximum) else maximum


def softmax(logs: Floats) -> Floats:
    """exp(logs), scaled to add up to 1."""
    weights: Floats = np.exp(logs - logs.max())
    weights /= weights.sum()
    return weights


def log_softmax(logs: Floats) -> Floats:
    """The log of `softmax`, which preserves weights that would underflow."""
    shifted: Floats = logs - logs.max()
    return shifted - logsumexp(shifted)


def compute_stirling_error(n: float) -> float:
    """log(n!) less Stirling's formula: a small number, where both of those are huge."""
    if n < 20:
        return math.lgamma(n + 1) - (n + 0.5) * math.log(n) + n - LOG_SQRT_TWO_PI
    x = 1 / (n * n)
    return (1 / 12 - x * (1 / 360 - x * (1 / 1260 - x * (1 / 1680 - x / 1188)))) / n


def compute_log_binomial_peak(s: float, f: float) -> float:
    """log of C(s + f, s) p^s (1 - p)^f at its highest, which is at p = s / (s + f)."""
    if s == 0 or f == 0:
        return 0.0
    errors = compute_stirling_error(s + f) - compute_stirling_error(s) - compute_stirling_error(f)
    return errors + 0.5 * math.log(1 / s + 1 / f) - LOG_SQRT_TWO_PI
