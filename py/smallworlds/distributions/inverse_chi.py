"""The scaled inverse chi distribution: the marginal distribution of an unknown sigma."""

from __future__ import annotations

import math

import numpy as np

from smallworlds import validation
from smallworlds.distributions.density import Density
from smallworlds.distributions.student_t import check_degrees_of_freedom
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.incomplete_gamma import (
    compute_gamma_cdf,
    compute_gamma_ppf,
    compute_gamma_sf,
    compute_log_half_gamma_ratio,
    compute_log_poisson,
)
from smallworlds.numerics.logs import log
from smallworlds.numerics.special import load_special


class InverseChi(Density):
    """The distribution of sigma when df (scale / sigma)^2 is chi-squared with `df` degrees."""

    _fields = ("df", "scale")
    _support = (0.0, math.inf)
    df: float
    scale: float

    def __init__(self, df: float, scale: float) -> None:
        self._set_fields(
            df=check_degrees_of_freedom(df), scale=validation.check_positive(scale, "scale")
        )

    def mean(self) -> float:
        if self.df <= 1:
            return math.inf
        log_ratio = compute_log_half_gamma_ratio((self.df - 1) / 2)
        return self.scale * math.sqrt(self.df / (self.df - 1)) * math.exp(-log_ratio)

    def var(self) -> float:
        if self.df <= 2:
            return math.inf
        mean_square = self.scale**2 * self.df / (self.df - 2)
        return -mean_square * math.expm1(2 * compute_log_half_gamma_ratio(self.df / 2 - 1))

    def mode(self) -> float:
        return self.scale * math.sqrt(self.df / (self.df + 1))

    def _convert_to_gamma(self, x: Floats) -> Floats:
        """The corresponding value of a Gamma(df / 2, 1), which decreases as x increases."""
        return self.df / 2 * (self.scale / np.maximum(x, 1e-100 * self.scale)) ** 2

    def _convert_from_gamma(self, values: Floats) -> Floats:
        with np.errstate(divide="ignore", over="ignore"):
            return self.scale * np.sqrt(self.df / 2 / values)

    def _logpdf(self, x: Floats) -> Floats:
        log_term = compute_log_poisson(self.df / 2, self._convert_to_gamma(x))
        return np.where(x > 0, log_term + math.log(self.df) - log(x), -np.inf)

    def _cdf(self, x: Floats) -> Floats:
        return compute_gamma_sf(self.df / 2, self._convert_to_gamma(x))

    def _sf(self, x: Floats) -> Floats:
        return compute_gamma_cdf(self.df / 2, self._convert_to_gamma(x))

    def _ppf(self, q: Floats) -> Floats:
        shape = self.df / 2
        lower_half = load_special().gammainccinv(shape, q)
        return self._convert_from_gamma(
            np.where(q > 0.5, compute_gamma_ppf(shape, 1 - np.maximum(q, 0.5)), lower_half)
        )

    def _isf(self, q: Floats) -> Floats:
        return self._convert_from_gamma(compute_gamma_ppf(self.df / 2, q))

    def _compute_absolute_loss(self, x: Floats) -> Floats:
        if self.df <= 1:
            return np.full(x.size, np.inf)
        # The density times x is proportional to the density with one degree of freedom fewer.
        weighted_cdf = compute_gamma_sf((self.df - 1) / 2, self._convert_to_gamma(x))
        return x * (2 * self._cdf(x) - 1) - self.mean() * (2 * weighted_cdf - 1)

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return self._convert_from_gamma(rng.gamma(self.df / 2, 1, size))
