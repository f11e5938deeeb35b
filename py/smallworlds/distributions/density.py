"""Distributions with a probability density, on any support."""

from __future__ import annotations

import math
from abc import abstractmethod

import numpy as np

from smallworlds.distributions.distribution import Distribution, Interval
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.proportions import compute_p_and_q
from smallworlds.numerics.roots import find_increasing_root
from smallworlds.value import elementwise


class Density(Distribution):
    @elementwise
    def logpdf(self, x: Floats) -> Floats:
        low, high = self._support
        is_inside = (x >= low) & (x <= high) & np.isfinite(x)
        if is_inside.all():
            return self._logpdf(x)
        result = np.full(x.size, -np.inf)
        result[is_inside] = self._logpdf(x[is_inside])
        return result

    @elementwise
    def pdf(self, x: Floats) -> Floats:
        """The density, which can be infinite at an end of the support."""
        with np.errstate(over="ignore"):
            return np.exp(self.logpdf(x))

    @abstractmethod
    def _logpdf(self, x: Floats) -> Floats:
        """The log density, for finite `x` within the support."""

    def _between(self, low: float, high: float) -> float:
        below = self.cdf(low)
        return max(self.sf(low) - self.sf(high) if below > 0.5 else self.cdf(high) - below, 0.0)

    def _hdi(self, mass: float) -> list[Interval]:
        """For a unimodal density: divide 1 - mass between the tails to equalize the endpoints."""
        if mass == 1:
            return [self._support]
        if self.mode() == self._support[0]:
            return [(self._support[0], self.ppf(mass))]

        def compute_endpoints(tail_logit: float) -> Floats:
            tails = (1 - mass) * np.array(compute_p_and_q(tail_logit))
            return np.concatenate([self._ppf(tails[:1]), self._isf(tails[1:])])

        def compute_log_density_ratio(tail_logit: float) -> float:
            at_low, at_high = self.logpdf(compute_endpoints(tail_logit)).tolist()
            return at_low - at_high if at_high > -math.inf else math.inf

        tail_logit = find_increasing_root(compute_log_density_ratio, 30, 1e-10 * mass)
        low, high = compute_endpoints(tail_logit).tolist()
        return [(low, max(low, high))]

    def _get_knots(self) -> tuple[float, ...]:
        """Interior points at which the density may not be smooth."""
        return ()

    def _split_location(self) -> tuple[float, Density]:
        """Return c and the distribution of X - c, so that a large c costs no precision."""
        return 0.0, self

    def _compute_exceedance(self, other: Density) -> float | None:
        """P(X > Y), if this family has a method for `other` that is accurate in the far tails."""
        return None
