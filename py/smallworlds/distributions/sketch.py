"""A piecewise linear prior, such as one drawn by hand."""

from functools import cached_property
from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import Continuous
from smallworlds.distributions.distribution import Interval
from smallworlds.numerics.arrays import Floats, make_read_only
from smallworlds.numerics.binomial_kernel import BinomialKernel
from smallworlds.numerics.kernels import Kernel, PiecewiseLinearKernel, ProductKernel
from smallworlds.validation import Numbers

MAX_HEIGHTS = 1_001


class Sketch(Continuous):
    """Straight lines through equally spaced heights from p = 0 to 1, times the likelihood."""

    _fields = ("heights", "successes", "failures")
    heights: Floats
    successes: int
    failures: int
    _prior_kernel: PiecewiseLinearKernel

    def __init__(self, heights: Numbers) -> None:
        checked_heights = make_read_only(validation.check_weights(heights, "heights"))
        validation.check_length(checked_heights.size, "heights", 2, MAX_HEIGHTS)
        self._set_fields(
            heights=checked_heights,
            _prior_kernel=PiecewiseLinearKernel(checked_heights),
            successes=0,
            failures=0,
        )

    def _update(self, successes: int, failures: int) -> Self:
        successes, failures = validation.check_counts(
            self.successes + successes, self.failures + failures
        )
        posterior = type(self).__new__(type(self))
        posterior._set_fields(
            heights=self.heights,
            _prior_kernel=self._prior_kernel,
            successes=successes,
            failures=failures,
        )
        return posterior

    def __repr__(self) -> str:
        update = (
            f".update({self.successes}, {self.failures})" if self.successes or self.failures else ""
        )
        return f"Sketch({self.heights.tolist()}){update}"

    def _create_kernel(self) -> Kernel:
        return ProductKernel(self._prior_kernel, BinomialKernel(self.successes, self.failures))

    @cached_property
    def _support(self) -> Interval:
        positive_indices, knots = (
            np.flatnonzero(self._prior_kernel.heights),
            self._prior_kernel.knots,
        )
        return knots[max(positive_indices[0] - 1, 0)], knots[
            min(positive_indices[-1] + 1, len(knots) - 1)
        ]
