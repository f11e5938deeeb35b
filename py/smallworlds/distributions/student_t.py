"""Student's t distribution: a normal whose standard deviation is uncertain."""

from __future__ import annotations

import math

import numpy as np

from smallworlds import validation
from smallworlds.distributions.density import Density
from smallworlds.distributions.distribution import Interval
from smallworlds.errors import UndefinedMoment
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.incomplete_gamma import compute_log_half_gamma_ratio
from smallworlds.numerics.logs import LOG_SQRT_TWO_PI
from smallworlds.numerics.special import load_special

# Below this, ordinary quantiles of the t and of sigma exceed a float's range.
MIN_DEGREES_OF_FREEDOM = 0.2


def check_degrees_of_freedom(df: float) -> float:
    return validation.check_range(df, "df", MIN_DEGREES_OF_FREEDOM, validation.MAX_PARAMETER)


class StudentT(Density):
    """`mu` + `scale` x a standard t with `df` degrees of freedom."""

    _fields = ("df", "mu", "scale")
    _support = (-math.inf, math.inf)
    df: float
    mu: float
    scale: float

    def __init__(self, df: float, mu: float = 0.0, scale: float = 1.0) -> None:
        self._set_fields(
            df=check_degrees_of_freedom(df),
            mu=validation.check_finite(mu, "mu"),
            scale=validation.check_positive(scale, "scale"),
        )

    def mean(self) -> float:
        if self.df <= 1:
            template = "the mean of a t distribution is undefined for df <= 1, got df={df:g}"
            raise UndefinedMoment(template, code="undefined_mean", df=self.df)
        return self.mu

    def var(self) -> float:
        return self.scale**2 * self.df / (self.df - 2) if self.df > 2 else math.inf

    def mode(self) -> float:
        return self.mu

    def _standardize(self, x: Floats) -> Floats:
        with np.errstate(over="ignore"):
            return (x - self.mu) / self.scale

    def _logpdf(self, x: Floats) -> Floats:
        log_peak = (
            compute_log_half_gamma_ratio(self.df / 2) - LOG_SQRT_TWO_PI - math.log(self.scale)
        )
        with np.errstate(over="ignore"):
            return log_peak - (self.df + 1) / 2 * np.log1p(self._standardize(x) ** 2 / self.df)

    def _cdf(self, x: Floats) -> Floats:
        return np.asarray(load_special().stdtr(self.df, self._standardize(x)))

    def _sf(self, x: Floats) -> Floats:
        return np.asarray(load_special().stdtr(self.df, -self._standardize(x)))

    def _ppf(self, q: Floats) -> Floats:
        return np.asarray(self.mu + self.scale * load_special().stdtrit(self.df, q))

    def _hdi(self, mass: float) -> list[Interval]:
        return [self.interval(mass)]

    def _split_location(self) -> tuple[float, Density]:
        return self.mu, StudentT(self.df, 0, self.scale)

    def _compute_absolute_loss(self, x: Floats) -> Floats:
        if self.df <= 1:
            return np.full(x.size, np.inf)
        offset = x - self.mu
        partial_moment = (self.df * self.scale**2 + offset**2) / (self.df - 1) * self.pdf(x)
        return offset * (2 * self._cdf(x) - 1) + 2 * partial_moment

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return self.mu + self.scale * rng.standard_t(self.df, size)
