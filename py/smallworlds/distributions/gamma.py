"""The Gamma distribution: the conjugate prior of the Poisson likelihood."""

from __future__ import annotations

import math
from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.distributions.density import Density
from smallworlds.distributions.negative_binomial import (
    NegativeBinomial,
    compute_log_negative_binomial,
)
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.incomplete_gamma import (
    compute_gamma_cdf,
    compute_gamma_ppf,
    compute_gamma_sf,
    compute_log_poisson,
)
from smallworlds.numerics.special import load_special


class Gamma(Density):
    """Density proportional to x^(shape - 1) exp(-rate x): `shape` events in `rate` exposure."""

    _fields = ("shape", "rate")
    _support = (0.0, math.inf)
    shape: float
    rate: float

    def __init__(self, shape: float, rate: float) -> None:
        shape = validation.check_shape_parameter(shape, "shape")
        self._set_fields(shape=shape, rate=validation.check_positive(rate, "rate"))

    def update(self, count: int, exposure: float) -> Self:
        """The posterior: add the count of events to the shape, and the exposure to the rate."""
        count = validation.check_integer(count, "count")
        exposure = validation.check_positive(exposure, "exposure")
        return type(self)(self.shape + count, self.rate + exposure)

    def log_evidence(self, count: int, exposure: float) -> float:
        """The log probability of `count` events in `exposure`, averaged over this prior."""
        counts = np.array([validation.check_integer(count, "count")], dtype=float)
        expected = self.mean() * validation.check_positive(exposure, "exposure")
        return float(compute_log_negative_binomial(counts, self.shape, expected)[0])

    def predictive(self, exposure: float = 1.0) -> NegativeBinomial:
        """The distribution of the count of events in `exposure` further exposure."""
        return NegativeBinomial(
            self.shape, self.mean() * validation.check_positive(exposure, "exposure")
        )

    @classmethod
    def from_mean_std(cls, mean: float, std: float) -> Self:
        mean, std = validation.check_positive(mean, "mean"), validation.check_positive(std, "std")
        return cls((mean / std) * (mean / std), mean / std / std)

    def __repr__(self) -> str:
        return f"Gamma({self.shape:.15g}, {self.rate:.15g})"

    def mean(self) -> float:
        return self.shape / self.rate

    def var(self) -> float:
        return self.shape / self.rate**2

    def mode(self) -> float:
        return max(self.shape - 1, 0.0) / self.rate

    def _standardize(self, x: Floats) -> Floats:
        return np.clip(x, 0, 1e200 / max(self.rate, 1)) * self.rate

    def _logpdf(self, x: Floats) -> Floats:
        z = self._standardize(x)
        if self.shape >= 2:
            return compute_log_poisson(self.shape - 1, z) + math.log(self.rate)
        log_kernel: Floats = load_special().xlogy(self.shape - 1, z) - z
        return log_kernel + math.log(self.rate) - math.lgamma(self.shape)

    def _cdf(self, x: Floats) -> Floats:
        return compute_gamma_cdf(self.shape, self._standardize(x))

    def _sf(self, x: Floats) -> Floats:
        return compute_gamma_sf(self.shape, self._standardize(x))

    def _ppf(self, q: Floats) -> Floats:
        return compute_gamma_ppf(self.shape, q) / self.rate

    def _isf(self, q: Floats) -> Floats:
        return np.asarray(load_special().gammainccinv(self.shape, q) / self.rate)

    def _compute_absolute_loss(self, x: Floats) -> Floats:
        term = np.exp(compute_log_poisson(self.shape, self._standardize(x)))
        return (x - self.mean()) * (2 * self._cdf(x) - 1) + 2 * self.mean() * term

    def _compute_exceedance(self, other: Density) -> float | None:
        if not isinstance(other, Gamma):
            return None
        # For standardized X and Y, X / (X + Y) is a Beta. Evaluate it at the smaller fraction.
        special, total = load_special(), self.rate + other.rate
        if self.rate < other.rate:
            return float(special.betaincc(self.shape, other.shape, self.rate / total))
        return float(special.betainc(other.shape, self.shape, other.rate / total))

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return rng.gamma(self.shape, 1 / self.rate, size)
