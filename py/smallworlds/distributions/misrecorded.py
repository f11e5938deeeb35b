"""Learning the true proportion from records that are sometimes wrong."""

from __future__ import annotations

from functools import cached_property
from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import Continuous, create_zero_evidence_error
from smallworlds.distributions.distribution import Interval
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.kernels import Kernel, ProductKernel
from smallworlds.numerics.misrecording_kernel import MisrecordingKernel
from smallworlds.numerics.proportions import Proportions
from smallworlds.value import elementwise


class Misrecorded(Continuous):
    """A belief about the true p. Its data and its predictions are of what gets recorded.

    A success is recorded as a failure at rate `miss`, and the reverse at rate `false_alarm`.
    """

    _fields = ("prior", "miss", "false_alarm", "successes", "failures")
    prior: Continuous
    miss: float
    false_alarm: float
    successes: int
    failures: int
    _likelihood: MisrecordingKernel

    def __init__(self, prior: Continuous, miss: float = 0.0, false_alarm: float = 0.0) -> None:
        validation.check_type(prior, Continuous, "prior")
        miss = validation.check_probability(miss, "miss")
        false_alarm = validation.check_probability(false_alarm, "false_alarm")
        self._set_fields(prior=prior, miss=miss, false_alarm=false_alarm)
        self._set_counts(0, 0)

    def _set_counts(self, successes: int, failures: int) -> None:
        self._set_fields(
            successes=successes,
            failures=failures,
            _likelihood=MisrecordingKernel(successes, failures, self.miss, self.false_alarm),
        )

    @elementwise
    def recorded_rate(self, p: Floats) -> Floats:
        """The chance of recording a success: p (1 - miss) + (1 - p) false_alarm."""
        return self._compute_recorded_rates(
            Proportions.from_p(validation.check_probabilities(p, "p"))
        ).p

    def _update(self, successes: int, failures: int) -> Self:
        posterior = type(self)(self.prior, self.miss, self.false_alarm)
        posterior._set_counts(
            *validation.check_counts(self.successes + successes, self.failures + failures)
        )
        if posterior._likelihood.evaluate_log(Proportions.from_odds(1, 1))[0] == -np.inf:
            raise create_zero_evidence_error()
        return posterior

    def __repr__(self) -> str:
        update = (
            f".update({self.successes}, {self.failures})" if self.successes or self.failures else ""
        )
        return (
            f"Misrecorded({self.prior!r}, miss={self.miss}, false_alarm={self.false_alarm}){update}"
        )

    def _create_kernel(self) -> Kernel:
        return ProductKernel(self.prior._kernel, self._likelihood)

    def _compute_recorded_rates(self, at: Proportions) -> Proportions:
        return self._likelihood.compute_rates(at)

    def _get_initial_edges(self) -> Floats:
        return self.prior._get_initial_edges()

    @cached_property
    def _support(self) -> Interval:
        return self.prior.support()

    def _sample_with_rates(self, size: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        p = self._sample(size, rng)
        return p, self.recorded_rate(p)
