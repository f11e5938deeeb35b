"""The normal likelihood: the density of measurements, given their mean and sigma."""

from __future__ import annotations

import math
from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.logs import LOG_SQRT_TWO_PI
from smallworlds.validation import MAX_MAGNITUDE, Numbers
from smallworlds.value import Value


class MeasurementSummary(Value):
    """The sufficient statistics of measurements. `std` has the divisor size - 1.

    `from_values` also records the extremes and the skewness, for predictive checks.
    """

    _fields = ("size", "mean", "std")
    size: int
    mean: float
    std: float
    minimum: float | None = None
    maximum: float | None = None
    skewness: float | None = None

    def __init__(self, size: int, mean: float, std: float = 0.0) -> None:
        size = validation.check_integer(size, "size")
        std = validation.check_range(std, "std", 0, MAX_MAGNITUDE if size > 1 else 0)
        self._set_fields(size=size, mean=validation.check_finite(mean, "mean"), std=std)

    @classmethod
    def from_values(cls, values: Numbers) -> Self:
        array = validation.check_finite_vector(values, "values")
        if not array.size:
            return cls(0, 0.0)
        minimum, maximum = (
            validation.check_finite(x, "values") for x in (array.min(), array.max())
        )
        if minimum == maximum:
            summary = cls(array.size, minimum)
        else:
            # Subtracting a data value is exact for nearby values, which preserves a tiny spread.
            scaled = (array - minimum) / (maximum - minimum)
            deviations = scaled - scaled.mean()
            squares = deviations * deviations
            mean = minimum + (maximum - minimum) * scaled.mean()
            summary = cls(
                array.size, mean, (maximum - minimum) * math.sqrt(squares.sum() / (array.size - 1))
            )
            summary._set_fields(
                skewness=float((squares * deviations).mean() / squares.mean() ** 1.5)
            )
        summary._set_fields(minimum=minimum, maximum=maximum)
        return summary

    def with_shape(self, minimum: float, maximum: float, skewness: float | None) -> Self:
        """Copy the summary, with stored values of what `from_values` records for checks."""
        summary = type(self)(self.size, self.mean, self.std)
        summary._set_fields(
            minimum=validation.check_finite(minimum, "minimum"),
            maximum=validation.check_finite(maximum, "maximum"),
            skewness=None if skewness is None else validation.check_finite(skewness, "skewness"),
        )
        return summary

    @property
    def sum_of_squares(self) -> float:
        """The sum of squared deviations from the mean."""
        return max(self.size - 1, 0) * self.std**2


Measurements = Numbers | MeasurementSummary


def summarize_measurements(values: Measurements) -> MeasurementSummary:
    return (
        values if isinstance(values, MeasurementSummary) else MeasurementSummary.from_values(values)
    )


def normal_log_likelihood(values: Measurements, means: Numbers, sigma: float) -> Floats:
    """The sum over the values of log Normal(mean, sigma).pdf(value), for each mean."""
    data, sigma = summarize_measurements(values), validation.check_positive(sigma, "sigma")
    offsets = (
        validation.check_array_range(means, "means", -MAX_MAGNITUDE, MAX_MAGNITUDE) - data.mean
    )
    with np.errstate(over="ignore"):
        squares = (data.sum_of_squares + data.size * offsets**2) / sigma**2
    return -squares / 2 - data.size * (math.log(sigma) + LOG_SQRT_TWO_PI)
