"""The stored measurements, as sufficient statistics."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from smallworlds import MeasurementSummary
from smallworlds.distributions.normal import compute_weighted_mean
from smallworlds.figures.marks import Array
from smallworlds.lessons.measure.state import MomentRow
from smallworlds.lessons.series import split_items


class MeasurementData(NamedTuple):
    values: Array  # the listed ones only
    summary: MeasurementSummary
    previous: MeasurementSummary | None  # without the last value


def summarize_values(values: Array, earlier: MomentRow | None) -> MeasurementSummary:
    listed = MeasurementSummary.from_values(values)
    if earlier is None:
        return listed
    first = MeasurementSummary(*earlier)
    size = first.size + listed.size
    between_means = first.size * listed.size / size * (first.mean - listed.mean) ** 2
    sum_of_squares = first.sum_of_squares + listed.sum_of_squares + between_means
    mean = compute_weighted_mean(first.mean, first.size, listed.mean, listed.size)
    return MeasurementSummary(size, mean, math.sqrt(sum_of_squares / (size - 1)))


def parse_values(text: str) -> Array:
    return np.array(split_items(text), dtype=float)


@lru_cache(maxsize=2)
def load_measurements(text: str, earlier: MomentRow | None) -> MeasurementData:
    values = parse_values(text)
    summary = summarize_values(values, earlier)
    has_previous = values.size > 0 and summary.size > 1
    previous = summarize_values(values[:-1], earlier) if has_previous else None
    return MeasurementData(values, summary, previous)
