"""Truncation: a density restricted to a range, and renormalized."""

from __future__ import annotations

from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import Continuous
from smallworlds.errors import BadInput, NoPosterior
from smallworlds.numerics.arrays import Floats, merge_sorted
from smallworlds.numerics.kernels import IndicatorKernel, Kernel, ProductKernel
from smallworlds.numerics.proportions import Proportions

MIN_WIDTH = 1e-9


class Truncated(Continuous):
    """`distribution`, conditional on lower <= p <= upper.

    It uses quadrature, because closed forms would divide by a probability that can underflow.
    """

    _fields = ("distribution", "lower", "upper")
    distribution: Continuous
    lower: float
    upper: float

    def __init__(self, distribution: Continuous, lower: float = 0.0, upper: float = 1.0) -> None:
        validation.check_type(distribution, Continuous, "distribution")
        lower = validation.check_probability(lower, "lower")
        upper = validation.check_probability(upper, "upper")
        if upper - lower < MIN_WIDTH:
            raise BadInput(
                "lower must be less than upper by at least {min_width:g}, "
                "got lower={lower:g}, upper={upper:g}",
                code="truncation_order",
                lower=lower,
                upper=upper,
                min_width=MIN_WIDTH,
            )
        knots = merge_sorted(np.clip([lower, upper, *distribution._get_knots()], lower, upper))
        midpoints = Proportions.from_p((knots[:-1] + knots[1:]) / 2)
        positive = np.flatnonzero(distribution._kernel.evaluate_log(midpoints) > -np.inf)
        if not positive.size:
            template = "distribution has no probability between lower={lower:g} and upper={upper:g}"
            raise NoPosterior(template, code="empty_truncation", lower=lower, upper=upper)
        support = float(knots[positive[0]]), float(knots[positive[-1] + 1])
        self._set_fields(distribution=distribution, lower=lower, upper=upper, _support=support)

    def _update(self, successes: int, failures: int) -> Self:
        """Truncating and updating commute."""
        posterior = object.__new__(type(self))
        posterior._set_fields(
            distribution=self.distribution._update(successes, failures),
            lower=self.lower,
            upper=self.upper,
            _support=self._support,
        )
        return posterior

    def mode(self) -> float:
        if self._is_unimodal():
            return min(max(self.distribution.mode(), self._support[0]), self._support[1])
        return super().mode()

    def _create_kernel(self) -> Kernel:
        return ProductKernel(self.distribution._kernel, IndicatorKernel(self.lower, self.upper))

    def _is_unimodal(self) -> bool:
        return self.distribution._is_unimodal()

    def _get_initial_edges(self) -> Floats:
        return self.distribution._get_initial_edges()

    def _compute_recorded_rates(self, at: Proportions) -> Proportions:
        return self.distribution._compute_recorded_rates(at)

    def _sample_with_rates(self, size: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        p = self._sample(size, rng)
        return p, self._compute_recorded_rates(Proportions.from_p(p)).p
