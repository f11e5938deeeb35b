"""The normal distribution: the conjugate prior of a mean, when sigma is known."""

from __future__ import annotations

import math
from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.distributions.density import Density
from smallworlds.distributions.distribution import Interval
from smallworlds.likelihoods.normal import (
    Measurements,
    normal_log_likelihood,
    summarize_measurements,
)
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.logs import LOG_SQRT_TWO_PI
from smallworlds.numerics.special import load_special


def compute_weighted_mean(
    first: float, first_weight: float, second: float, second_weight: float
) -> float:
    """Computed as an offset from the heavier value, which limits rounding error."""
    if first_weight < second_weight:
        return compute_weighted_mean(second, second_weight, first, first_weight)
    return first + (second - first) * (second_weight / (first_weight + second_weight))


class Normal(Density):
    """The normal distribution with mean `mu` and standard deviation `sigma`."""

    _fields = ("mu", "sigma")
    _support = (-math.inf, math.inf)
    mu: float
    sigma: float

    def __init__(self, mu: float, sigma: float) -> None:
        self._set_fields(
            mu=validation.check_finite(mu, "mu"), sigma=validation.check_positive(sigma, "sigma")
        )

    def update(self, values: Measurements, sigma: float) -> Self:
        """The posterior of the mean: precisions add, and they weight the two means."""
        data, sigma = summarize_measurements(values), validation.check_positive(sigma, "sigma")
        if not data.size:
            return self
        prior_precision, data_precision = 1 / self.sigma**2, data.size / sigma**2
        mu = compute_weighted_mean(self.mu, prior_precision, data.mean, data_precision)
        return type(self)(mu, 1 / math.sqrt(prior_precision + data_precision))

    def log_evidence(self, values: Measurements, sigma: float) -> float:
        """The log density of the values, averaged over this prior for their mean."""
        data, sigma = summarize_measurements(values), validation.check_positive(sigma, "sigma")
        if not data.size:
            return 0.0
        # The likelihood is its maximum times a normal kernel around the sample mean.
        log_maximum = float(normal_log_likelihood(data, [data.mean], sigma)[0])
        standard_error = sigma / math.sqrt(data.size)
        marginal = Normal(self.mu, math.hypot(self.sigma, standard_error))
        return log_maximum + math.log(standard_error) + LOG_SQRT_TWO_PI + marginal.logpdf(data.mean)

    def predictive(self, sigma: float) -> Normal:
        """The distribution of the next measurement: the two variances add."""
        return Normal(self.mu, math.hypot(self.sigma, validation.check_positive(sigma, "sigma")))

    def mean(self) -> float:
        return self.mu

    def var(self) -> float:
        return self.sigma**2

    def mode(self) -> float:
        return self.mu

    def _standardize(self, x: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return (x - self.mu) / self.sigma

    def _logpdf(self, x: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return -(self._standardize(x) ** 2) / 2 - math.log(self.sigma) - LOG_SQRT_TWO_PI

    def _cdf(self, x: Floats) -> Floats:
        return np.asarray(load_special().ndtr(self._standardize(x)))

    def _sf(self, x: Floats) -> Floats:
        return np.asarray(load_special().ndtr(-self._standardize(x)))

    def _ppf(self, q: Floats) -> Floats:
        return np.asarray(self.mu + self.sigma * load_special().ndtri(q))

    def _hdi(self, mass: float) -> list[Interval]:
        return [self.interval(mass)]

    def _split_location(self) -> tuple[float, Density]:
        return self.mu, Normal(0, self.sigma)

    def _compute_absolute_loss(self, x: Floats) -> Floats:
        return (x - self.mu) * (2 * self._cdf(x) - 1) + 2 * self.var() * self.pdf(x)

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return rng.normal(self.mu, self.sigma, size)
