"""Densities as marks: where to sample a curve, how high its axis goes, and what to shade."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol, cast

import numpy as np

from smallworlds import Distribution
from smallworlds.figures.chart import Panel, Scale, get_axis_limit
from smallworlds.figures.look import POSTERIOR, LineStyle
from smallworlds.figures.marks import Area, Array, Bars, Curve, Dots, Mark
from smallworlds.formatting import Pieces
from smallworlds.formatting.estimates import get_location_and_spread, is_proportion

UNIFORM_OFFSETS = np.linspace(0, 1, 161)  # includes every knot of a sketch
Z_SCORES = np.linspace(-5.5, 5.5, 111)
MAX_DENSITY = 1e15  # replaces an infinite density
FITTED_MASS = 0.998


class HasDensity(Protocol):
    def pdf(self, x: Array, /) -> Array: ...


def create_unit_scale(label: str) -> Scale:
    return Scale(0, 1, label)


def create_fitted_scale(
    distributions: Sequence[Distribution], label: str, include: Sequence[float] = ()
) -> Scale:
    """Return round limits that cover the bulk of each distribution and the values in `include`."""
    bounds = list(include)
    for distribution in distributions:
        bounds += distribution.interval(FITTED_MASS if math.isfinite(distribution.std()) else 0.96)
    low, high = min(bounds), max(bounds)
    span = max(high - low, 1e-12 * abs(high)) or 1
    step = 10.0 ** math.floor(math.log10(span / 2))
    minimum = min([*include, *(distribution.support()[0] for distribution in distributions)])
    maximum = max([*include, *(distribution.support()[1] for distribution in distributions)])
    rounded_low = math.floor((low - 0.02 * span) / step) * step
    rounded_high = math.ceil((high + 0.02 * span) / step) * step
    return Scale(max(minimum, rounded_low), min(maximum, rounded_high), label)


def create_x_scale(distribution: Distribution, label: str, zoom: bool = False) -> Scale:
    """A proportion gets [0, 1] unless `zoom` is set. Any other distribution gets fitted limits."""
    if not is_proportion(distribution):
        return create_fitted_scale([distribution], label)
    if not zoom:
        return create_unit_scale(label)
    # Moments need no scipy, and round limits seldom change from one observation to the next.
    mean, radius = distribution.mean(), 4.5 * distribution.std()
    step = 10.0 ** math.floor(math.log10(radius))
    low, high = math.floor((mean - radius) / step) * step, math.ceil((mean + radius) / step) * step
    return Scale(max(0, low), min(1, high), label)


def create_density_curve(
    distribution: Distribution, x: Scale, style: LineStyle, name: str = ""
) -> Curve:
    """`distribution` must have a `pdf`."""
    return Curve(*_sample_density(distribution, x), style, name, cast(HasDensity, distribution).pdf)


@lru_cache(maxsize=16)  # after an observation, only the posterior is new
def _sample_density(distribution: Distribution, x: Scale) -> tuple[Array, Array]:
    """Sample evenly, and densely around the mass, which may be narrower than a pixel."""
    low, high = distribution.support()
    epsilon = 1e-12 * (1 if is_proportion(distribution) else x.high - x.low)
    location, spread = get_location_and_spread(distribution)
    even_points = x.low + (x.high - x.low) * UNIFORM_OFFSETS
    edges = [low - epsilon, low, high, high + epsilon]
    points = np.sort(np.concatenate([even_points, location + spread * Z_SCORES, edges]))
    points = points[(points >= x.low) & (points <= x.high)]
    return points, np.minimum(cast(HasDensity, distribution).pdf(points), MAX_DENSITY)


def get_peak_height(mark: Curve | Bars | Dots) -> float:
    """Return the maximum height, excluding the samples next to a singularity at either end."""
    y = mark.y
    if y.size and y.max() >= MAX_DENSITY:
        y = y[5 if y[0] >= MAX_DENSITY else 0 : -5 if y[-1] >= MAX_DENSITY else None]
    return float(y[y < MAX_DENSITY].max(initial=0))


def slice_curve(curve: Curve, low: float, high: float) -> tuple[Array, Array]:
    x = np.concatenate([[low], curve.x[(curve.x > low) & (curve.x < high)], [high]])
    return x, np.interp(x, curve.x, curve.y)


def create_interval_areas(
    curve: Curve, pieces: Pieces, name: str, style: LineStyle = POSTERIOR
) -> list[Mark]:
    return [Area(*slice_curve(curve, low, high), style, name) for low, high in pieces]


def create_density_scale(marks: Sequence[Mark], label: str = "Density") -> Scale:
    heights = [get_peak_height(mark) for mark in marks if isinstance(mark, Curve | Bars | Dots)]
    return Scale(0, get_axis_limit(max(heights)), label)


def create_density_panel(
    x: Scale, marks: Sequence[Mark], title: str = "", y: Scale | None = None
) -> Panel:
    y = y or create_density_scale(marks)
    # Agg would compute dashes along the whole of a line far outside the axes.
    clipped_marks = [
        mark._replace(y=np.minimum(mark.y, 3 * y.high)) if isinstance(mark, Curve | Area) else mark
        for mark in marks
    ]
    return Panel(x, y, clipped_marks, title)
