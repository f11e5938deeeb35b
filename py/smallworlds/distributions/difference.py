"""The difference of two independent quantities, such as the proportions of two groups."""

from __future__ import annotations

import math
from functools import cached_property

import numpy as np

from smallworlds import validation
from smallworlds.distributions.convolution import Convolution, Operand
from smallworlds.distributions.decomposition import Composite, Decomposition, decompose_distribution
from smallworlds.distributions.discrete import Discrete
from smallworlds.distributions.distribution import Distribution, Interval
from smallworlds.distributions.normal import Normal
from smallworlds.errors import BadInput, UndefinedMoment
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.logs import log
from smallworlds.value import elementwise

MAX_POINT_PAIRS = 4_000_000


class Difference(Composite):
    """`first` - `second`, for any two distributions. `sf(0)` is P(first > second)."""

    _fields = ("first", "second")
    first: Distribution
    second: Distribution

    def __init__(self, first: Distribution, second: Distribution) -> None:
        validation.check_type(first, Distribution, "first")
        validation.check_type(second, Distribution, "second")
        self._set_fields(first=first, second=second)

    @cached_property
    def _support(self) -> Interval:
        (first_low, first_high), (second_low, second_high) = (
            self.first.support(),
            self.second.support(),
        )
        return first_low - second_high, first_high - second_low

    @cached_property
    def _decomposition(self) -> Decomposition:
        if isinstance(self.first, Normal) and isinstance(self.second, Normal):
            sigma = math.hypot(self.first.sigma, self.second.sigma)
            return Decomposition(None, 0.0, Normal(self.mean(), sigma), 1.0)
        discrete, discrete_mass, terms = None, 0.0, []
        for first_mass, first in _list_parts(self.first):
            for second_mass, second in _list_parts(self.second):
                if isinstance(first, Discrete) and isinstance(second, Discrete):
                    discrete, discrete_mass = (
                        _subtract_points(first, second),
                        first_mass * second_mass,
                    )
                else:
                    terms.append((first_mass * second_mass, first, second))
        density_mass = sum(mass for mass, _, _ in terms)
        density = (
            Convolution([(mass / density_mass, x, y) for mass, x, y in terms]) if terms else None
        )
        return Decomposition(discrete, discrete_mass, density, density_mass)

    def mean(self) -> float:
        mean = self.first.mean() - self.second.mean()
        if math.isnan(mean):
            message = "the mean of a difference is undefined when both means are infinite"
            raise UndefinedMoment(message, code="undefined_difference_mean")
        return mean

    def var(self) -> float:
        return self.first.var() + self.second.var()

    @elementwise
    def pdf(self, x: Floats) -> Floats:
        """The density, excluding any point masses, which `pmf` gives."""
        parts = self._decomposition
        return parts.density_mass * parts.density.pdf(x) if parts.density else np.zeros(x.size)

    @elementwise
    def logpdf(self, x: Floats) -> Floats:
        return log(self.pdf(x))

    @elementwise
    def pmf(self, x: Floats) -> Floats:
        return self._pmf(x)

    def _pmf(self, x: Floats) -> Floats:
        return np.asarray(sum(mass * part._pmf(x) for mass, part in _list_parts(self)))

    def _cdf(self, x: Floats) -> Floats:
        return np.asarray(sum(mass * part._cdf(x) for mass, part in _list_parts(self)))

    def _sf(self, x: Floats) -> Floats:
        return np.asarray(sum(mass * part._sf(x) for mass, part in _list_parts(self)))

    def _between(self, low: float, high: float) -> float:
        return sum(mass * part._between(low, high) for mass, part in _list_parts(self))

    def _compute_absolute_loss(self, x: Floats) -> Floats:
        return np.asarray(
            sum(mass * part._compute_absolute_loss(x) for mass, part in _list_parts(self))
        )

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return self.first._sample(size, rng) - self.second._sample(size, rng)


def _list_parts(distribution: Distribution) -> list[tuple[float, Operand]]:
    parts = decompose_distribution(distribution)
    pairs = (parts.discrete_mass, parts.discrete), (parts.density_mass, parts.density)
    return [(mass, part) for mass, part in pairs if part is not None]


def _subtract_points(first: Discrete, second: Discrete) -> Discrete:
    first_mask, second_mask = first.probabilities > 1e-30, second.probabilities > 1e-30
    pair_count = int(first_mask.sum()) * int(second_mask.sum())
    if pair_count > MAX_POINT_PAIRS:
        template = "first and second must have at most {maximum:,} pairs of points, got {size:,}"
        raise BadInput(
            template, code="difference_too_large", maximum=MAX_POINT_PAIRS, size=pair_count
        )
    differences = np.subtract.outer(first.points[first_mask], second.points[second_mask]).ravel()
    masses = np.outer(first.probabilities[first_mask], second.probabilities[second_mask]).ravel()
    # Rounding merges differences such as 0.3 - 0.1 and 0.5 - 0.3.
    is_fractional = differences != np.floor(differences)
    points, groups = np.unique_inverse(np.where(is_fractional, differences.round(15), differences))
    starts = np.diff(points, prepend=-np.inf) > 1.5e-15
    totals = np.bincount((np.cumsum(starts) - 1)[groups], masses).astype(float)
    return Discrete(points[starts], log(totals))
