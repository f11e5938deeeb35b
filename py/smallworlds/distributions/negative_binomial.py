"""The negative binomial distribution: a Poisson count whose mean has a Gamma distribution."""

from __future__ import annotations

import math
from bisect import bisect_left
from functools import cached_property

import numpy as np

from smallworlds import validation
from smallworlds.distributions.decomposition import Composite, Decomposition
from smallworlds.distributions.discrete import TIE_TOLERANCE, Discrete
from smallworlds.distributions.distribution import Interval
from smallworlds.errors import BadInput, NotUnique
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.incomplete_gamma import compute_log_poisson
from smallworlds.numerics.roots import find_first_integer
from smallworlds.numerics.special import load_special
from smallworlds.value import elementwise

NEGLIGIBLE_TAIL = 1e-15


def compute_log_negative_binomial(k: Floats, size: float, mu: float) -> Floats:
    """The log pmf: size / n times a binomial term, written as a ratio of Poisson terms."""
    n = size + k
    successes = compute_log_poisson(size, n * (size / (size + mu)))
    failures = compute_log_poisson(k, n * (mu / (size + mu)))
    log_pmf = np.log(size / n) + successes + failures - compute_log_poisson(n, n)
    return np.where(k == 0, -size * math.log1p(mu / size), log_pmf)


class NegativeBinomial(Composite):
    """`loc` plus a count with mean `mu` and variance mu + mu^2 / size, as in R's dnbinom."""

    _fields = ("size", "mu", "loc")
    size: float
    mu: float
    loc: int

    def __init__(self, size: float, mu: float, loc: int = 0) -> None:
        size = validation.check_shape_parameter(size, "size")
        mu = validation.check_range(mu, "the expected count", 0, validation.MAX_PARAMETER)
        loc = validation.check_integer(loc, "loc")
        support = float(loc), math.inf if mu else float(loc)
        self._set_fields(size=size, mu=mu, loc=loc, _support=support)

    @elementwise
    def logpmf(self, x: Floats) -> Floats:
        k = x - self.loc
        is_count = (k >= 0) & (k < 1e100) & (k == np.floor(k))
        return np.where(is_count, self._compute_log_pmf(np.where(is_count, k, 0.0)), -np.inf)

    @elementwise
    def pmf(self, x: Floats) -> Floats:
        """P(X = x)"""
        return self._pmf(x)

    def mean(self) -> float:
        return self.loc + self.mu

    def var(self) -> float:
        return self.mu + self.mu**2 / self.size

    def mode(self) -> float:
        peak = self._get_peak()
        nearest = float(self.loc + round(peak))
        if peak > 0.5 and math.isclose(peak, round(peak), rel_tol=1e-15):
            template = "the mode is not unique: {count:,} values from {low:g} to {high:g} are tied"
            raise NotUnique(
                template, code="mode_tied_points", count=2, low=nearest - 1, high=nearest
            )
        return float(self.loc + math.floor(peak))

    def _get_peak(self) -> float:
        """pmf(loc + k) >= pmf(loc + k - 1) for every k up to this value."""
        return max(self.size - 1, 0) * self.mu / self.size

    def _compute_log_pmf(self, k: Floats) -> Floats:
        return compute_log_negative_binomial(k, self.size, self.mu)

    def _pmf(self, x: Floats) -> Floats:
        return np.exp(self.logpmf(x))

    def _compute_tail(self, x: Floats, *, upper: bool) -> Floats:
        special, total = load_special(), self.size + self.mu
        k = np.floor(np.clip(x - self.loc, 0, 1e100))
        # The smaller of p and 1 - p is the one that has all its digits.
        if self.size < self.mu:
            tail = (special.betaincc if upper else special.betainc)(
                self.size, k + 1, self.size / total
            )
        else:
            tail = (special.betainc if upper else special.betaincc)(
                k + 1, self.size, self.mu / total
            )
        return np.where(x < self.loc, float(upper), tail)

    def _cdf(self, x: Floats) -> Floats:
        return self._compute_tail(x, upper=False)

    def _sf(self, x: Floats) -> Floats:
        return self._compute_tail(x, upper=True)

    def _find_quantile(self, q: float) -> int:
        def compute_excess(x: Floats) -> Floats:
            if q <= 0.5:
                return self._cdf(x) - q * (1 - TIE_TOLERANCE)
            return (1 - q) * (1 + TIE_TOLERANCE) - self._sf(x)

        guess = self.mean() + self.std() * float(load_special().ndtri(q))
        return find_first_integer(compute_excess, self.loc, guess)

    def _ppf(self, q: Floats) -> Floats:
        return np.array([self._find_quantile(x) for x in q.tolist()], dtype=float)

    def _between(self, low: float, high: float) -> float:
        before = float(np.ceil(low)) - 1
        below = self.cdf(before)
        return max(self.sf(before) - self.sf(high) if below > 0.5 else self.cdf(high) - below, 0.0)

    def _hdi(self, mass: float) -> list[Interval]:
        """The most probable counts that reach `mass`, with any that tie with the last."""
        if mass == 1 or not self.mu:
            return [self._support]
        mode = self.loc + math.floor(self._get_peak() * (1 - 1e-15))  # the lower, if two are tied
        target = mass * (1 - TIE_TOLERANCE)

        def find_upper_end(low: int) -> int:
            level = self.logpmf(low) - TIE_TOLERANCE
            return (
                find_first_integer(lambda x: level - self.logpmf(x), mode + 1, 2 * mode - low) - 1
            )

        def is_insufficient(low: int) -> bool:
            return self._between(low, find_upper_end(low)) < target

        # The region at the level of `low` is insufficient, and that at low - 1 is sufficient.
        start = int(self._find_quantile(NEGLIGIBLE_TAIL)) if mode > self.loc else mode
        low = start + bisect_left(
            range(mode + 1 - start), True, key=lambda i: is_insufficient(start + i)
        )
        if low > self.loc:
            high = find_upper_end(low - 1)
            if low > mode or self._between(low, high) < target:
                return [(float(low - 1), float(high))]
        high = self._find_quantile(self.cdf(low - 1) + mass)
        if self.logpmf(low - 1) >= self.logpmf(high) - TIE_TOLERANCE:
            low -= 1
        return [(float(low), float(high))]

    @cached_property
    def _decomposition(self) -> Decomposition:
        """Every count outside the negligible tails, listed."""
        low, high = self.ppf([NEGLIGIBLE_TAIL, 1 - NEGLIGIBLE_TAIL]).tolist()
        if high - low >= validation.MAX_POINTS:
            template = "the distribution must span at most {maximum:,} counts, got {size:,.0f}"
            raise BadInput(
                template, code="too_many_counts", maximum=validation.MAX_POINTS, size=high - low + 1
            )
        points = np.arange(low, high + 1)
        return Decomposition(Discrete(points, self.logpmf(points)), 1.0, None, 0.0)

    def _compute_absolute_loss(self, x: Floats) -> Floats:
        k = np.floor(x - self.loc)
        term = (self.size + k) * self.mu / self.size * self._pmf(k + self.loc)
        return (x - self.mean()) * (2 * self._cdf(x) - 1) + 2 * term

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        counts = rng.poisson(rng.gamma(self.size, self.mu / self.size, size))
        return np.asarray(self.loc + counts, dtype=float)
