"""The interface of every univariate distribution, independent of any likelihood."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from functools import cached_property
from typing import overload

import numpy as np

from smallworlds import validation
from smallworlds.errors import BadInput
from smallworlds.numerics.arrays import Floats
from smallworlds.validation import Numbers
from smallworlds.value import Value, apply_elementwise, elementwise

Interval = tuple[float, float]
LOSSES = ("absolute", "quadratic", "zero-one")


class Distribution(Value, ABC):
    """Public methods check their input; a family implements the private ones and `_support`."""

    @cached_property
    def _support(self) -> Interval:
        """A subclass overrides this with a constant, a field or a cached property."""
        raise NotImplementedError

    def support(self) -> Interval:
        """The lowest and highest possible values."""
        return self._support

    @abstractmethod
    def mean(self) -> float: ...

    @abstractmethod
    def var(self) -> float: ...

    @abstractmethod
    def mode(self) -> float:
        """The most probable value. Raises NotUnique if there is a tie."""

    def std(self) -> float:
        return math.sqrt(self.var())

    def median(self) -> float:
        return self.ppf(0.5)

    @elementwise
    def cdf(self, x: Floats) -> Floats:
        """P(X <= x)"""
        return np.where(x >= self.support()[1], 1.0, np.minimum(self._cdf(x), 1))

    @elementwise
    def sf(self, x: Floats) -> Floats:
        """P(X > x), computed directly: 1 - cdf would round a small tail to 0."""
        return np.where(x < self.support()[0], 1.0, np.minimum(self._sf(x), 1))

    @elementwise
    def ppf(self, q: Floats) -> Floats:
        """The quantile: the first x at which the cdf reaches q."""
        q = validation.check_probabilities(q, "q")
        low, high = self.support()
        x, is_interior = np.where(q == 0, low, high), (q > 0) & (q < 1)
        x[is_interior] = self._ppf(q[is_interior])
        return x

    def between(self, low: float, high: float) -> float:
        """P(low <= X <= high)"""
        low, high = validation.check_number(low, "low"), validation.check_number(high, "high")
        if low > high:
            template = "low must not exceed high, got low={low:g}, high={high:g}"
            raise BadInput(template, code="range_order", low=low, high=high)
        minimum, maximum = self.support()
        if low <= minimum and high >= maximum:
            return 1.0
        return min(self._between(low, high), 1.0)

    def interval(self, mass: float = 0.89) -> Interval:
        """The interval that holds `mass` and leaves equal tails."""
        return self._interval((1 - validation.check_interval_mass(mass)) / 2)

    def hdi(self, mass: float = 0.89) -> list[Interval]:
        """The most probable values that together hold `mass`, as one or more intervals."""
        return self._hdi(validation.check_interval_mass(mass))

    def best_guess(self, loss: str) -> float:
        """The guess with the least expected loss."""
        estimators = {"absolute": self.median, "quadratic": self.mean, "zero-one": self.mode}
        return estimators[_check_loss(loss)]()

    @overload
    def expected_loss(self, guess: float, loss: str) -> float: ...
    @overload
    def expected_loss(self, guess: Numbers, loss: str) -> Floats: ...
    def expected_loss(self, guess: float | Numbers, loss: str) -> float | Floats:
        """The mean of |X - guess|, of (X - guess)^2, or of 1 for any miss and 0 for a hit."""
        limit = validation.MAX_MAGNITUDE
        guesses = validation.check_array_range(guess, "guess", -limit, limit)
        if _check_loss(loss) == "absolute":
            return apply_elementwise(guesses, self._compute_absolute_loss)
        if loss == "quadratic":
            return apply_elementwise(guesses, lambda x: self.var() + (x - self.mean()) ** 2)
        return apply_elementwise(guesses, lambda x: np.maximum(1 - self._pmf(x), 0))

    def rvs(self, size: int, seed: int | None = None) -> Floats:
        """Random draws. The same seed gives the same draws."""
        size = validation.check_integer(size, "size", 0, validation.MAX_DRAWS)
        return self._sample(size, validation.create_generator(seed))

    def _interval(self, tail: float) -> Interval:
        low, high = self.ppf([tail, 1 - tail]).tolist()
        return low, high

    def _isf(self, q: Floats) -> Floats:
        """The inverse of `sf`, for q strictly between 0 and 1."""
        return self._ppf(1 - q)

    def _pmf(self, x: Floats) -> Floats:
        """P(X = x), which a density never gives to a single point."""
        return np.zeros_like(x)

    @abstractmethod
    def _cdf(self, x: Floats) -> Floats: ...

    @abstractmethod
    def _sf(self, x: Floats) -> Floats: ...

    @abstractmethod
    def _ppf(self, q: Floats) -> Floats: ...

    @abstractmethod
    def _between(self, low: float, high: float) -> float: ...

    @abstractmethod
    def _hdi(self, mass: float) -> list[Interval]: ...

    @abstractmethod
    def _compute_absolute_loss(self, x: Floats) -> Floats: ...

    @abstractmethod
    def _sample(self, size: int, rng: np.random.Generator) -> Floats: ...


def _check_loss(loss: str) -> str:
    if loss not in LOSSES:
        template = "loss must be absolute, quadratic or zero-one, got {value}"
        raise BadInput(template, code="unknown_loss", value=validation.format_value(loss))
    return loss
