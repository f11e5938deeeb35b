"""Densities on [0, 1]. A subclass supplies the kernel, and quadrature supplies the rest."""

from __future__ import annotations

from abc import abstractmethod
from functools import cached_property

import numpy as np

from smallworlds.distributions.density import Density
from smallworlds.distributions.distribution import Interval
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.kernels import Kernel
from smallworlds.numerics.level_sets import LevelSets
from smallworlds.numerics.proportions import Proportions, logit
from smallworlds.numerics.quadrature import QuadratureTable


class UnitDensity(Density):
    @cached_property
    def _support(self) -> Interval:
        return 0.0, 1.0

    @abstractmethod
    def _create_kernel(self) -> Kernel:
        """The unnormalized density."""

    @cached_property
    def _kernel(self) -> Kernel:
        return self._create_kernel()

    @cached_property
    def _table(self) -> QuadratureTable:
        return QuadratureTable(self._kernel, self._support, self._get_initial_edges())

    @cached_property
    def _level_sets(self) -> LevelSets:
        return LevelSets(self._table)

    def _get_initial_edges(self) -> Floats:
        """Logits near any narrow peak that adaptive quadrature could miss."""
        return np.empty(0)

    def _get_reference_point(self) -> Proportions:
        """Any p at which the density is not negligible."""
        return Proportions.from_logit(np.array([self._table.peak_logit]))

    def _get_knots(self) -> tuple[float, ...]:
        return self._kernel.knots

    def _is_unimodal(self) -> bool:
        """Whether the density is known to decrease strictly on each side of its mode."""
        return False

    def _compute_log_normalizer(self) -> float:
        return self._table.log_normalizer

    def _compute_log_density(self, at: Proportions) -> Floats:
        return self._kernel.evaluate_log(at) - self._compute_log_normalizer()

    def mean(self) -> float:
        return self._table.moments[0]

    def var(self) -> float:
        return self._table.moments[1]

    def mode(self) -> float:
        return self._level_sets.mode()

    def _logpdf(self, x: Floats) -> Floats:
        return self._compute_log_density(Proportions.from_p(x))

    def _cdf(self, x: Floats) -> Floats:
        return self._table.cdf(logit(x))

    def _sf(self, x: Floats) -> Floats:
        return self._table.sf(logit(x))

    def _ppf(self, q: Floats) -> Floats:
        return self._table.convert_to_proportions(self._table.ppf(q))

    def _between(self, low: float, high: float) -> float:
        return self._table.between(*logit(np.array([low, high])))

    def _hdi(self, mass: float) -> list[Interval]:
        if mass < 1 and self._is_unimodal():
            low, high = self._support
            if self.mode() == low:
                return [(low, self.ppf(mass))]
            if self.mode() == high:
                return [(self.ppf(1 - mass), high)]
        return self._level_sets.hdi(mass)

    def _compute_absolute_loss(self, x: Floats) -> Floats:
        mean, t = self.mean(), logit(x)
        partial_moment = self._table.compute_partial_moment(t, mean)
        return (x - mean) * (2 * self._table.cdf(t) - 1) - 2 * partial_moment

    def _compute_exceedance(self, other: Density) -> float | None:
        if not isinstance(other, UnitDensity):
            return None
        return self._table.compute_exceedance(other._table)

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return self._table.convert_to_proportions(self._table.rvs(size, rng))
