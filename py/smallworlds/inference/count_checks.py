"""Posterior predictive checks of the Poisson model, at a cost that is bounded in the data size."""

from __future__ import annotations

import math

import numpy as np

from smallworlds import validation
from smallworlds.distributions.gamma import Gamma
from smallworlds.inference.simulation import Check
from smallworlds.likelihoods.poisson import CountSummary
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.special import load_special

MAX_SIMULATED_SIZE = 64  # observations, or cells of a frequency table, in one replicate


def check_count_model(
    posterior: Gamma, data: CountSummary, draws: int = 2_000, seed: int | None = None
) -> dict[str, Check]:
    """Checks of "zeros" and, for two or more counts, "dispersion"."""
    validation.check_type(posterior, Gamma, "posterior")
    validation.check_type(data, CountSummary, "data")
    draws = validation.check_integer(draws, "draws", 1, validation.MAX_REPLICATES)
    rng = validation.create_generator(seed)
    rates = posterior._sample(draws, rng)
    validation.check_range(rates.max() * data.exposure, "the expected total count", 0, 1e18)
    max_means = rates.max() * data._group_exposures
    if data.size <= MAX_SIMULATED_SIZE:
        zeros, pearson = _simulate_observations(rates, data, rng)
    elif (max_means + 6 * np.sqrt(max_means) + 4).sum() <= MAX_SIMULATED_SIZE:
        zeros, pearson = _simulate_frequencies(rates, data, rng)
    else:
        zeros, pearson = _approximate_statistics(rates, data, rng)
    checks = {"zeros": Check(data.zero_count, zeros.astype(np.int64))}
    if data.size > 1:
        # Replicates that equal the observed value but for rounding error count as ties.
        dispersion = pearson / (data.size - 1)
        dispersion[np.abs(dispersion - data.dispersion) <= 1e-11 * (1 + data.dispersion)] = (
            data.dispersion
        )
        checks["dispersion"] = Check(data.dispersion, dispersion)
    return checks


def _simulate_observations(
    rates: Floats, data: CountSummary, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    exposures = np.repeat(data._group_exposures, data._group_sizes.astype(np.intp))
    counts = np.asarray(rng.poisson(rates[:, None] * exposures), dtype=float)
    expected = counts.sum(axis=1, keepdims=True) * (exposures / data.exposure)
    pearson = ((counts - expected) ** 2 / np.where(expected > 0, expected, 1)).sum(axis=1)
    return (counts == 0).sum(axis=1), pearson


def _simulate_frequencies(
    rates: Floats, data: CountSummary, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Draw how many observations equal 0, 1, 2, ..., as a sequence of binomials."""
    zeros, totals, weighted_squares = np.zeros((3, rates.size))
    for exposure, size in zip(
        data._group_exposures.tolist(), data._group_sizes.tolist(), strict=True
    ):
        means, remaining, value = (
            np.maximum(rates * exposure, 1e-300),
            np.full(rates.size, size, np.int64),
            0,
        )
        while remaining.any():
            pmf = np.exp(value * np.log(means) - means - math.lgamma(value + 1))
            tail = pmf + load_special().gammainc(value + 1, means)
            frequencies = rng.binomial(remaining, pmf / np.maximum(tail, 1e-300))
            zeros += frequencies * (value == 0)
            totals += frequencies * value
            weighted_squares += frequencies * (value**2 / exposure)
            remaining, value = remaining - frequencies, value + 1
    return zeros, np.maximum(weighted_squares * data.exposure / np.maximum(totals, 1) - totals, 0)


def _approximate_statistics(
    rates: Floats, data: CountSummary, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    """Draw Pearson's statistic from a Gamma with its exact mean and variance given the total."""
    zeros = rng.binomial(data._group_sizes, np.exp(-rates[:, None] * data._group_exposures))
    totals, size = rng.poisson(rates * data.exposure), float(data.size)
    imbalance = max(data.exposure * data._inverse_exposure_sum - size**2, 0)
    variance = np.maximum(
        2 * (size - 1) + (imbalance - 2 * (size - 1)) / np.maximum(totals, 1), 1e-9
    )
    pearson = rng.gamma((size - 1) ** 2 / variance, variance / (size - 1))
    return zeros.sum(axis=1), np.where(totals > 0, pearson, 0.0)
