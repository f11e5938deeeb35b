"""Posterior predictive checks of the normal model, at a cost that is bounded in the data size."""

from __future__ import annotations

import math

import numpy as np

from smallworlds import validation
from smallworlds.distributions.normal import Normal
from smallworlds.distributions.normal_inverse_chi import NormalInverseChi
from smallworlds.errors import BadInput
from smallworlds.inference.simulation import Check
from smallworlds.likelihoods.normal import Measurements, summarize_measurements
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.special import load_special

MAX_SIMULATED_SIZE = 40  # observations in one replicate


def check_measurement_model(
    posterior: Normal | NormalInverseChi,
    values: Measurements,
    sigma: float | None = None,
    draws: int = 2_000,
    seed: int | None = None,
) -> dict[str, Check]:
    """Checks of "minimum", "maximum", "std" and "skewness", where the data define them.

    `sigma` is required for a Normal posterior, and not allowed otherwise.
    """
    data = summarize_measurements(values)
    size = validation.check_integer(data.size, "the number of values", 1)
    draws = validation.check_integer(draws, "draws", 1, validation.MAX_REPLICATES)
    rng = validation.create_generator(seed)
    if isinstance(posterior, Normal):
        sigmas: Floats = np.full(draws, validation.check_positive(sigma, "sigma"))
        means = posterior._sample(draws, rng)
    else:
        validation.check_type(posterior, NormalInverseChi, "posterior")
        if sigma is not None:
            template = "sigma must be None when the posterior estimates it, got {value}"
            raise BadInput(template, code="unexpected_sigma", value=validation.format_value(sigma))
        means, sigmas = posterior._sample(draws, rng)

    checks = {}
    if data.minimum is not None and data.maximum is not None:
        # The largest of n uniforms is U^(1/n), so its upper tail is -expm1(-exponential / n).
        z = -load_special().ndtri(-np.expm1(-rng.standard_exponential((2, draws)) / size))
        checks["minimum"] = Check(data.minimum, means - sigmas * z[0])
        checks["maximum"] = Check(data.maximum, means + sigmas * z[1])
    if size > 1:
        checks["std"] = Check(
            data.std, sigmas * np.sqrt(rng.chisquare(size - 1, draws) / (size - 1))
        )
    if size > 2 and data.skewness is not None:
        checks["skewness"] = Check(data.skewness, _sample_skewness(size, draws, rng))
    return checks


def _sample_skewness(size: int, draws: int, rng: np.random.Generator) -> Floats:
    """The skewness of normal samples, which depends on neither the mean nor sigma."""
    if size <= MAX_SIMULATED_SIZE:
        samples = rng.standard_normal((draws, size))
        deviations = samples - samples.mean(axis=1, keepdims=True)
        squares = deviations * deviations
        return np.asarray((squares * deviations).mean(axis=1) / squares.mean(axis=1) ** 1.5)
    # D'Agostino's approximation: the Johnson SU distribution with the exact variance and kurtosis.
    n = size
    variance = 6 * (n - 2) / ((n + 1) * (n + 3))
    excess_kurtosis = 36 * (n - 7) * (n * n + 2 * n - 5) / ((n - 2) * (n + 5) * (n + 7) * (n + 9))
    w_squared_excess = 2 * excess_kurtosis / (math.sqrt(4 + 2 * excess_kurtosis) + 2)
    inverse_delta = math.sqrt(math.log1p(w_squared_excess) / 2)
    scale = math.sqrt(2 * variance / w_squared_excess)
    return scale * np.sinh(inverse_delta * rng.standard_normal(draws))
