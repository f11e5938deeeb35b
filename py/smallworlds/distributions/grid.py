"""Grid approximation: a short list of values for p, each with a probability."""

from __future__ import annotations

from functools import cached_property
from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import Belief, Continuous, create_zero_evidence_error
from smallworlds.distributions.binomial import create_binomial_mixture
from smallworlds.distributions.discrete import Discrete
from smallworlds.errors import BadInput, NoPosterior
from smallworlds.likelihoods.binomial import compute_log_binomial
from smallworlds.numerics.arrays import Floats, make_read_only
from smallworlds.numerics.binomial_kernel import BinomialKernel
from smallworlds.numerics.logs import log, log_softmax, logsumexp
from smallworlds.numerics.proportions import Proportions
from smallworlds.validation import Numbers


class Grid(Discrete, Belief):
    """Stores the log prior and the total counts, so repeated updates add no rounding error."""

    _at: Proportions
    _log_prior: Floats
    _counts: tuple[int, int]
    _has_interior_mass: bool  # whether some p strictly between 0 and 1 has probability

    def __init__(self, points: Numbers, weights: Numbers) -> None:
        p = validation.check_probabilities(
            validation.check_nonnegative_vector(points, "points"), "points"
        )
        prior = validation.check_weights(weights, "weights", p.size)
        order = np.argsort(p)
        if not np.diff(p[order]).all():
            duplicate = float(p[order][np.diff(p[order]).argmin()])
            template = "points must be distinct, got {value:g} more than once"
            raise BadInput(template, code="duplicate_points", value=duplicate)
        self._initialize(p[order], log(prior[order]))

    def _initialize(self, points: Floats, log_prior: Floats) -> None:
        interior_weights = log_prior[(points > 0) & (points < 1)]
        self._set_fields(
            points=make_read_only(points), _at=Proportions.from_p(points), _log_prior=log_prior
        )
        self._set_fields(
            _counts=(0, 0), _has_interior_mass=bool((interior_weights > -np.inf).any())
        )

    @classmethod
    def from_prior(cls, prior: Continuous, size: int) -> Self:
        """`size` points from 0 to 1, each weighted by the prior's density there."""
        validation.check_type(prior, Continuous, "prior")
        size = validation.check_integer(size, "size", 2, validation.MAX_POINTS)
        points, step = np.arange(size) / (size - 1), 1 / (size - 1)
        log_prior = prior.logpdf(points)
        for end in np.flatnonzero(log_prior == np.inf):
            # Replace an infinite density by the probability of the half cell at that end.
            nearest = prior.between(points[end] - step / 2, points[end] + step / 2)
            log_prior[end] = log(np.array(nearest / step))
        if log_prior.max() == -np.inf:
            template = "prior is 0 at all {size:,} grid points; increase size"
            raise NoPosterior(template, code="grid_misses_prior", size=size)
        grid = cls.__new__(cls)
        grid._initialize(points, log_prior)
        return grid

    @cached_property
    def _log_weights(self) -> Floats:
        """prior x likelihood"""
        return self._log_prior + BinomialKernel(*self._counts).evaluate_log(self._at)

    def _update(self, successes: int, failures: int) -> Self:
        posterior = type(self).__new__(type(self))
        posterior._set_fields(
            points=self.points,
            _at=self._at,
            _log_prior=self._log_prior,
            _counts=(self._counts[0] + successes, self._counts[1] + failures),
            _has_interior_mass=self._has_interior_mass,
        )
        if not self._has_interior_mass and posterior._log_weights.max() == -np.inf:
            raise create_zero_evidence_error()
        return posterior

    def __repr__(self) -> str:
        return f"Grid({self.points.tolist()}, {self.probabilities.tolist()})"

    def _log_evidence(self, successes: int, failures: int) -> float:
        return logsumexp(
            log_softmax(self._log_weights) + compute_log_binomial(successes, failures, self._at)
        )

    def _predictive(self, trials: int) -> Discrete:
        return create_binomial_mixture(trials, self._at, log_softmax(self._log_weights))
