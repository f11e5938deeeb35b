"""Distributions over a list of points: a grid of proportions, or a predicted count."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from smallworlds.distributions.distribution import Distribution, Interval
from smallworlds.errors import NotUnique
from smallworlds.numerics.arrays import (
    Floats,
    compute_prefix_sums,
    compute_suffix_sums,
    find_true_runs,
    make_read_only,
)
from smallworlds.numerics.logs import softmax
from smallworlds.value import elementwise

TIE_TOLERANCE = 1e-11  # probabilities this close, relatively, differ only by rounding
POINT_TOLERANCE = 1e-15  # so that a point computed as 0.1 + 0.2 is found at 0.3


class Discrete(Distribution):
    """Increasing `points`, and the `probabilities` of each."""

    _fields = ("points", "probabilities")
    points: Floats

    def __init__(self, points: Floats, log_weights: Floats) -> None:
        self._set_fields(points=make_read_only(points), _log_weights=log_weights)

    @cached_property
    def _log_weights(self) -> Floats:
        """Set when constructed, unless a subclass computes them on demand."""
        raise NotImplementedError

    @cached_property
    def probabilities(self) -> Floats:
        return make_read_only(softmax(self._log_weights))

    @elementwise
    def pmf(self, x: Floats) -> Floats:
        """P(X = x)"""
        return self._pmf(x)

    @cached_property
    def _support(self) -> Interval:
        points = self.points[self._log_weights > -np.inf]
        return float(points[0]), float(points[-1])

    def mean(self) -> float:
        return float(np.clip(self.probabilities @ self.points, *self.support()))

    def var(self) -> float:
        return float(self.probabilities @ (self.points - self.mean()) ** 2)

    def mode(self) -> float:
        modes = self.points[self.probabilities >= self.probabilities.max() * (1 - TIE_TOLERANCE)]
        if modes.size > 1:
            template = "the mode is not unique: {count:,} values from {low:g} to {high:g} are tied"
            low, high = modes[[0, -1]].tolist()
            raise NotUnique(template, code="mode_tied_points", count=modes.size, low=low, high=high)
        return float(modes[0])

    def _count_below(self, x: Floats | float) -> np.ndarray[tuple[int], np.dtype[np.intp]]:
        return np.searchsorted(
            self.points + abs(self.points) * POINT_TOLERANCE, np.atleast_1d(x), "left"
        )

    def _count_at_most(self, x: Floats | float) -> np.ndarray[tuple[int], np.dtype[np.intp]]:
        return np.searchsorted(
            self.points - abs(self.points) * POINT_TOLERANCE, np.atleast_1d(x), "right"
        )

    def _pmf(self, x: Floats) -> Floats:
        index = self._count_below(x)
        is_point = self._count_at_most(x) > index
        return np.where(is_point, self.probabilities[np.minimum(index, self.points.size - 1)], 0.0)

    def _cdf(self, x: Floats) -> Floats:
        return compute_prefix_sums(self.probabilities)[self._count_at_most(x)]

    def _sf(self, x: Floats) -> Floats:
        return compute_suffix_sums(self.probabilities)[self._count_at_most(x)]

    def _ppf(self, q: Floats) -> Floats:
        from_below = np.searchsorted(
            compute_prefix_sums(self.probabilities)[1:-1], q * (1 - TIE_TOLERANCE)
        )
        from_above = np.searchsorted(
            -compute_suffix_sums(self.probabilities)[1:-1], (q - 1) * (1 + TIE_TOLERANCE)
        )
        return self.points[np.where(q <= 0.5, from_below, from_above)]

    def _between(self, low: float, high: float) -> float:
        return float(
            self.probabilities[self._count_below(low)[0] : self._count_at_most(high)[0]].sum()
        )

    def _hdi(self, mass: float) -> list[Interval]:
        is_selected = is_possible = self._log_weights > -np.inf
        if mass < 1:
            ranked = np.sort(self.probabilities)[::-1]
            last = int(np.searchsorted(np.cumsum(ranked)[:-1], mass * (1 - TIE_TOLERANCE)))
            # Points that tie with the last one needed are included too.
            is_selected = is_possible & (self.probabilities >= ranked[last] * (1 - TIE_TOLERANCE))
            is_flat = ranked[is_possible.sum() - 1] >= ranked[0] * (1 - TIE_TOLERANCE)
            if is_flat and last + 1 < is_possible.sum():
                raise NotUnique("the HDI is not unique: the pmf is uniform", code="hdi_uniform")
        return [
            (float(self.points[i]), float(self.points[j])) for i, j in find_true_runs(is_selected)
        ]

    def _compute_absolute_loss(self, x: Floats) -> Floats:
        return np.array([self.probabilities @ np.abs(self.points - guess) for guess in x])

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        return rng.choice(self.points, size, p=self.probabilities)
