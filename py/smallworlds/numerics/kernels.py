"""Kernels: unnormalized densities on [0, 1], evaluated as logs.

Each is evaluated for an array (to integrate and draw), for one point (a Metropolis chain or a
root finder would spend all its time in numpy's overhead), and with its derivatives (for peaks).
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.logs import log, softmax
from smallworlds.numerics.proportions import Proportions

ScalarFunction = Callable[[float], float]


class Kernel(ABC):
    knots: tuple[float, ...] = ()  # where it may have a corner or a jump

    @abstractmethod
    def evaluate_log(self, at: Proportions) -> Floats: ...

    @abstractmethod
    def evaluate_log_scalar(self, p: float, q: float) -> float:
        """The same at one point, strictly between 0 and 1."""

    @abstractmethod
    def compute_log_derivatives(self, p: float, q: float) -> tuple[float, float]:
        """The first and second derivative of the log."""

    def create_scalar_function(self) -> ScalarFunction:
        """The log as a function of p, up to a constant. Overrides reduce call overhead."""
        evaluate = self.evaluate_log_scalar
        return lambda p: evaluate(p, 1.0 - p)


class IndicatorKernel(Kernel):
    """1 from `lower` to `upper`, and 0 elsewhere."""

    def __init__(self, lower: float, upper: float) -> None:
        self.knots = self.lower, self.upper = lower, upper

    def evaluate_log(self, at: Proportions) -> Floats:
        return np.where((at.p >= self.lower) & (at.p <= self.upper), 0.0, -np.inf)

    def evaluate_log_scalar(self, p: float, q: float) -> float:
        return 0.0 if self.lower <= p <= self.upper else -math.inf

    def compute_log_derivatives(self, p: float, q: float) -> tuple[float, float]:
        return 0.0, 0.0

    def create_scalar_function(self) -> ScalarFunction:
        lower, upper, log_zero = self.lower, self.upper, -math.inf
        return lambda p: 0.0 if lower <= p <= upper else log_zero


class PiecewiseLinearKernel(Kernel):
    """Straight lines through equally spaced heights."""

    def __init__(self, heights: Floats) -> None:
        self.heights = heights / heights.max()
        self.positions = np.arange(heights.size) / (heights.size - 1)
        self.knots = tuple(self.positions.tolist())
        self._height_list: list[float] = self.heights.tolist()
        self._segment_count = heights.size - 1

    def evaluate_log(self, at: Proportions) -> Floats:
        from_left = np.interp(at.p, self.positions, self.heights)
        from_right = np.interp(at.q, 1 - self.positions[::-1], self.heights[::-1])
        return log(np.where(at.p < 0.5, from_left, from_right))

    def _evaluate_segment(self, p: float, q: float) -> tuple[float, float]:
        """The height and the gradient."""
        segment_count = self._segment_count
        index = int(p * segment_count) if p < 1 else segment_count - 1
        left, right = self._height_list[index], self._height_list[index + 1]
        to_right = q * segment_count - (segment_count - 1 - index)
        return left * to_right + right * (p * segment_count - index), (right - left) * segment_count

    def evaluate_log_scalar(self, p: float, q: float) -> float:
        height = self._evaluate_segment(p, q)[0]
        return math.log(height) if height > 0 else -math.inf

    def compute_log_derivatives(self, p: float, q: float) -> tuple[float, float]:
        height, gradient = self._evaluate_segment(p, q)
        slope = gradient / height if height > 0 else 0.0
        return slope, -slope * slope

    def create_scalar_function(self) -> ScalarFunction:
        heights, segment_count, scalar_log = self._height_list, self._segment_count, math.log

        def evaluate_log(p: float) -> float:
            position = p * segment_count
            index = int(position)
            height = heights[index] * (index + 1 - position) + heights[index + 1] * (
                position - index
            )
            return scalar_log(height) if height > 0.0 else -math.inf

        return evaluate_log


class ProductKernel(Kernel):
    """One kernel times another, as in prior x likelihood."""

    def __init__(self, first: Kernel, second: Kernel) -> None:
        self.first, self.second = first, second
        self.knots = first.knots + second.knots

    def evaluate_log(self, at: Proportions) -> Floats:
        first, second = self.first.evaluate_log(at), self.second.evaluate_log(at)
        with np.errstate(invalid="ignore"):
            # 0 x infinity is 0 here: a zero has order at least 1, and a pole less than 1.
            return np.fmax(first + second, -np.inf)

    def evaluate_log_scalar(self, p: float, q: float) -> float:
        return self.first.evaluate_log_scalar(p, q) + self.second.evaluate_log_scalar(p, q)

    def compute_log_derivatives(self, p: float, q: float) -> tuple[float, float]:
        first, second = (
            self.first.compute_log_derivatives(p, q),
            self.second.compute_log_derivatives(p, q),
        )
        return first[0] + second[0], first[1] + second[1]

    def create_scalar_function(self) -> ScalarFunction:
        first, second = self.first.create_scalar_function(), self.second.create_scalar_function()
        return lambda p: first(p) + second(p)


class SumKernel(Kernel):
    """A sum of kernels, each with the log of its weight."""

    def __init__(self, terms: Sequence[tuple[float, Kernel]]) -> None:
        self.terms = terms
        self.knots = tuple(knot for _, kernel in terms for knot in kernel.knots)

    def evaluate_log(self, at: Proportions) -> Floats:
        return reduce(
            np.logaddexp, (weight + kernel.evaluate_log(at) for weight, kernel in self.terms)
        )

    def _evaluate_terms(self, p: float, q: float) -> list[float]:
        return [weight + kernel.evaluate_log_scalar(p, q) for weight, kernel in self.terms]

    def evaluate_log_scalar(self, p: float, q: float) -> float:
        logs = self._evaluate_terms(p, q)
        maximum = max(logs)
        return (
            maximum + math.log(sum(math.exp(x - maximum) for x in logs))
            if maximum > -math.inf
            else maximum
        )

    def compute_log_derivatives(self, p: float, q: float) -> tuple[float, float]:
        logs = np.array(self._evaluate_terms(p, q))
        if logs.max() == -math.inf:
            return 0.0, 0.0
        responsibilities = softmax(logs)
        first, second = np.array(
            [kernel.compute_log_derivatives(p, q) for _, kernel in self.terms]
        ).T
        slope = float(responsibilities @ first)
        return slope, float(responsibilities @ (second + (first - slope) ** 2))
