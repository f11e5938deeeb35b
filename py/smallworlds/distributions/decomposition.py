"""A distribution as point masses plus a density, and its quantiles and HDI in that form."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

import numpy as np

from smallworlds.distributions.density import Density
from smallworlds.distributions.discrete import TIE_TOLERANCE, Discrete
from smallworlds.distributions.distribution import Distribution, Interval
from smallworlds.numerics.arrays import Floats, compute_prefix_sums, merge_sorted
from smallworlds.numerics.logs import log


class Decomposition(NamedTuple):
    """The discrete and continuous parts, each normalized, with the probability of each."""

    discrete: Discrete | None
    discrete_mass: float
    density: Density | None
    density_mass: float

    def get_dominant_part(self) -> Distribution:
        """A point mass outranks any density, for the mode and the HDI."""
        part = self.discrete or self.density
        assert part is not None
        return part

    def ppf(self, q: Floats) -> Floats:
        discrete, density = self.discrete, self.density
        if discrete is None or density is None:
            return self.get_dominant_part().ppf(q)
        discrete_cdf = self.discrete_mass * compute_prefix_sums(discrete.probabilities)
        total_cdf = discrete_cdf[1:] + self.density_mass * density.cdf(discrete.points)
        index = np.searchsorted(total_cdf, q * (1 - TIE_TOLERANCE))
        # Either the density supplies the remainder of q, or the next point mass does.
        remainder = np.clip(q - discrete_cdf[index], 0, self.density_mass) / self.density_mass
        bounds = np.concatenate([[-np.inf], discrete.points, [np.inf]])
        exceeds_density = q * (1 - TIE_TOLERANCE) > discrete_cdf[index] + self.density_mass
        x = np.where(exceeds_density, np.inf, density.ppf(remainder))
        return np.clip(x, bounds[index], bounds[index + 1])

    def hdi(self, mass: float) -> list[Interval]:
        discrete, density = self.discrete, self.density
        if discrete is None or density is None:
            return self.get_dominant_part().hdi(mass)
        remainder = 1.0 if mass == 1 else (mass - self.discrete_mass) / self.density_mass
        intervals = density.hdi(min(remainder, 1)) if remainder > TIE_TOLERANCE else []
        selected = discrete.hdi(1 if mass >= self.discrete_mass else mass / self.discrete_mass)
        points = discrete.points
        is_isolated = np.zeros(points.size, dtype=bool)
        for ranges, value in ((selected, True), (intervals, False)):
            for low, high in ranges:
                is_isolated[points.searchsorted(low) : points.searchsorted(high, "right")] = value
        return sorted(intervals + [(x, x) for x in points[is_isolated].tolist()])


class Composite(Distribution):
    """A distribution that derives its mode, quantiles and HDI from its `_decomposition`."""

    @cached_property
    def _decomposition(self) -> Decomposition:
        """A subclass overrides this with a constant, a field or a cached property."""
        raise NotImplementedError

    def mode(self) -> float:
        return self._decomposition.get_dominant_part().mode()

    def _ppf(self, q: Floats) -> Floats:
        return self._decomposition.ppf(q)

    def _hdi(self, mass: float) -> list[Interval]:
        return self._decomposition.hdi(mass)


def decompose_distribution(distribution: Distribution) -> Decomposition:
    if isinstance(distribution, Discrete):
        return Decomposition(distribution, 1.0, None, 0.0)
    if isinstance(distribution, Density):
        return Decomposition(None, 0.0, distribution, 1.0)
    assert isinstance(distribution, Composite)
    return distribution._decomposition


def merge_point_masses(weighted: list[tuple[float, Discrete]]) -> Discrete | None:
    if not weighted:
        return None
    points = merge_sorted(*(part.points for _, part in weighted))
    masses, total = np.zeros(points.size), sum(weight for weight, _ in weighted)
    for weight, part in weighted:
        masses[np.searchsorted(points, part.points)] += weight / total * part.probabilities
    return Discrete(points, log(masses))
