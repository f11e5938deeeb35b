"""A weighted average of priors. Updating multiplies each weight by its component's evidence."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, reduce
from typing import Self, TypeVar

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import Belief, Continuous, create_zero_evidence_error
from smallworlds.distributions.binomial import create_count_distribution
from smallworlds.distributions.decomposition import (
    Composite,
    Decomposition,
    decompose_distribution,
    merge_point_masses,
)
from smallworlds.distributions.discrete import Discrete
from smallworlds.distributions.distribution import Interval
from smallworlds.numerics.arrays import Floats, make_read_only, merge_sorted
from smallworlds.numerics.kernels import Kernel, SumKernel
from smallworlds.numerics.logs import log, log_softmax, logsumexp, softmax
from smallworlds.validation import Numbers

MAX_COMPONENTS = 50
Result = TypeVar("Result", float, Floats)


class Mixture(Belief, Composite):
    """A weighted average of beliefs. If every one has a density, it is also a Continuous."""

    _fields = ("components", "weights")
    components: tuple[Belief, ...]
    weights: Floats
    _log_weights: Floats

    def __init__(self, components: Sequence[Belief], weights: Numbers) -> None:
        beliefs = validation.check_sequence(components, "components", 1, MAX_COMPONENTS)
        for belief in beliefs:
            validation.check_type(belief, Belief, "each component")
        self._initialize(beliefs, log(validation.check_weights(weights, "weights", len(beliefs))))

    def _initialize(self, components: Sequence[Belief], log_weights: Floats) -> Self:
        self._set_fields(components=tuple(components), weights=make_read_only(softmax(log_weights)))
        self._set_fields(_log_weights=log_softmax(log_weights))
        if all(isinstance(belief, Continuous) for belief in components):
            object.__setattr__(self, "__class__", ContinuousMixture)
        return self

    def _compute_log_joint(self, successes: int, failures: int) -> Floats:
        """Each component's weight x its evidence."""
        log_evidence: Floats = np.array(
            [x.log_evidence(successes, failures) for x in self.components]
        )
        return self._log_weights + log_evidence

    def _update(self, successes: int, failures: int) -> Self:
        log_joint = self._compute_log_joint(successes, failures)
        if log_joint.max() == -np.inf:
            raise create_zero_evidence_error()
        # A component with zero evidence has no posterior, so it is kept with weight 0.
        posteriors = [
            belief.update(successes, failures) if log_weight > -np.inf else belief
            for belief, log_weight in zip(self.components, log_joint, strict=True)
        ]
        return object.__new__(type(self))._initialize(posteriors, log_joint)

    def _log_evidence(self, successes: int, failures: int) -> float:
        return logsumexp(self._compute_log_joint(successes, failures))

    def _predictive(self, trials: int) -> Discrete:
        terms = (
            x + log_softmax(belief.predictive(trials)._log_weights)
            for x, belief in self._active_components
        )
        return create_count_distribution(reduce(np.logaddexp, terms))

    @cached_property
    def _active_components(self) -> list[tuple[float, Belief]]:
        """The components with a positive weight, as (log weight, component) pairs."""
        pairs = zip(self._log_weights.tolist(), self.components, strict=True)
        return [(log_weight, belief) for log_weight, belief in pairs if log_weight > -np.inf]

    def _compute_average(self, function: Callable[[Belief], Result]) -> Result:
        pairs = zip(self.weights.tolist(), self.components, strict=True)
        first, *rest = (weight * function(belief) for weight, belief in pairs if weight)
        result: Result = sum(rest, first)
        return result

    @cached_property
    def _support(self) -> Interval:
        lows, highs = zip(*(belief.support() for _, belief in self._active_components), strict=True)
        return min(lows), max(highs)

    def mean(self) -> float:
        low, high = self.support()
        return min(max(self._compute_average(lambda belief: belief.mean()), low), high)

    def var(self) -> float:
        mean = self.mean()
        return self._compute_average(lambda belief: belief.expected_loss(mean, "quadratic"))

    def _pmf(self, x: Floats) -> Floats:
        return self._compute_average(lambda belief: belief._pmf(x))

    def _cdf(self, x: Floats) -> Floats:
        return self._compute_average(lambda belief: belief._cdf(x))

    def _sf(self, x: Floats) -> Floats:
        return self._compute_average(lambda belief: belief._sf(x))

    def _between(self, low: float, high: float) -> float:
        return self._compute_average(lambda belief: belief._between(low, high))

    def _compute_absolute_loss(self, x: Floats) -> Floats:
        return self._compute_average(lambda belief: belief._compute_absolute_loss(x))

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return self._sample_with_rates(size, rng)[0]

    def _sample_with_rates(self, size: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        component_indices = rng.choice(self.weights.size, size, p=self.weights)
        p, rates = np.empty(size), np.empty(size)
        for index, belief in enumerate(self.components):
            mask = component_indices == index
            p[mask], rates[mask] = belief._sample_with_rates(int(mask.sum()), rng)
        return p, rates

    @cached_property
    def _decomposition(self) -> Decomposition:
        points, densities, density_weights = [], [], []
        for weight, belief in zip(self.weights.tolist(), self.components, strict=True):
            parts = decompose_distribution(belief)
            if parts.discrete and weight * parts.discrete_mass:
                points.append((weight * parts.discrete_mass, parts.discrete))
            if isinstance(parts.density, Continuous) and weight * parts.density_mass:
                densities.append(parts.density)
                density_weights.append(weight * parts.density_mass)
        density = densities[0] if densities else None
        if len(densities) > 1:
            density = ContinuousMixture(densities, density_weights)
        discrete_mass = sum(weight for weight, _ in points)
        return Decomposition(
            merge_point_masses(points), discrete_mass, density, sum(density_weights)
        )

    def __repr__(self) -> str:
        return f"Mixture({list(self.components)}, weights={self.weights.tolist()})"


class ContinuousMixture(Mixture, Continuous):
    """The class of a Mixture whose components all have a density."""

    def _get_densities(self) -> list[tuple[float, Continuous]]:
        return [
            (x, belief) for x, belief in self._active_components if isinstance(belief, Continuous)
        ]

    def _create_kernel(self) -> Kernel:
        return SumKernel(
            [
                (x - belief._compute_log_normalizer(), belief._kernel)
                for x, belief in self._get_densities()
            ]
        )

    def _compute_log_normalizer(self) -> float:
        return 0.0

    def _get_initial_edges(self) -> Floats:
        return merge_sorted(*(belief._table.edges for _, belief in self._get_densities()))

    mode = Continuous.mode
    _ppf = Continuous._ppf
    _hdi = Continuous._hdi
