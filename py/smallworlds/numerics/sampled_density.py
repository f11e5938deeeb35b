"""The mode and HDI of a density that is costly to evaluate, from adaptively refined samples."""

from collections.abc import Callable

import numpy as np

from smallworlds.errors import NotUnique
from smallworlds.numerics.arrays import Floats, merge_sorted
from smallworlds.numerics.level_sets import FLAT_HDI_MESSAGE, TIED_MODE_MESSAGE
from smallworlds.numerics.roots import find_bracketed_root

MAX_REFINEMENTS = 16
MAX_ENDPOINTS = 400
REFINEMENT_OFFSETS = np.array([-0.3, -0.01, 0, 0.01, 0.3])  # in units of the enclosing cell


def find_sampled_mode(pdf: Callable[[Floats], Floats], x: Floats, scale: float) -> float:
    """Refine every local maximum among the sorted points `x` that could be the highest."""
    values = np.concatenate([[0.0], pdf(x), [0.0]])
    is_peak = (values[1:-1] >= np.maximum(values[:-2], values[2:])) & (
        values[1:-1] > values.max() / 2
    )
    peaks = np.flatnonzero(is_peak)
    low, high = x[np.maximum(peaks - 1, 0)], x[np.minimum(peaks + 1, x.size - 1)]
    modes, rows = x[peaks], np.arange(peaks.size)
    for _ in range(10):
        grid = np.hstack(
            [np.linspace(low, modes, 5, axis=1), np.linspace(modes, high, 5, axis=1)[:, 1:]]
        )
        grid_values = pdf(grid.ravel()).reshape(grid.shape)
        best = grid_values.argmax(axis=1)
        low, modes, high = (grid[rows, np.clip(best + step, 0, 8)] for step in (-1, 0, 1))
    maxima = grid_values.max(axis=1)
    threshold = maxima.max() * (1 - 1e-8)
    if np.ptp(np.append(modes[maxima >= threshold], x[values[1:-1] >= threshold])) > 0.01 * scale:
        raise NotUnique(TIED_MODE_MESSAGE, code="mode_tied")
    return float(modes[maxima.argmax()])


def find_sampled_hdi(evaluate: Callable[[Floats], Floats], x: Floats, mass: float) -> Floats:
    """Rows of (low, high). `evaluate` returns rows of the pdf and cdf, and `x` is sorted."""
    samples = np.vstack([x, evaluate(x)[:2]])
    previous = np.empty(0)
    for _ in range(MAX_REFINEMENTS):
        level = _find_level(samples, mass)
        endpoints = _find_endpoints(samples, level)
        plateau_mass = _compute_mass(samples, level * (1 - 1e-8)) - _compute_mass(
            samples, level * (1 + 1e-8)
        )
        if plateau_mass > 1e-3 or endpoints.size > MAX_ENDPOINTS:
            raise NotUnique(FLAT_HDI_MESSAGE, code="hdi_plateau")
        if endpoints.size == previous.size and endpoints.size:
            widths = np.repeat(endpoints[1::2] - endpoints[::2], 2)
            if (np.abs(endpoints - previous) <= 1e-8 * widths).all():
                break
        previous, x = endpoints, samples[0]
        cells = np.clip(x.searchsorted(endpoints), 1, x.size - 1)
        new_x = endpoints[:, None] + np.diff(x)[cells - 1, None] * REFINEMENT_OFFSETS
        new_x = merge_sorted(np.clip(new_x.ravel(), x[0], x[-1]))
        samples = np.hstack([samples, np.vstack([new_x, evaluate(new_x)[:2]])])
        samples = samples[:, np.argsort(samples[0], kind="stable")]
        samples = samples[:, np.diff(samples[0], prepend=-np.inf) > 0]
    return endpoints.reshape(-1, 2)


def _find_endpoints(samples: Floats, level: float) -> Floats:
    """The alternating starts and ends of the region above `level`, by linear interpolation."""
    x, pdf, _ = samples
    is_above = pdf > level
    cells = np.flatnonzero(is_above[1:] != is_above[:-1])
    fractions = (level - pdf[cells]) / (pdf[cells + 1] - pdf[cells])
    crossings = x[cells] + fractions * (x[cells + 1] - x[cells])
    return np.concatenate([x[:1][is_above[:1]], crossings, x[-1:][is_above[-1:]]])


def _compute_mass(samples: Floats, level: float) -> float:
    cdf = np.interp(_find_endpoints(samples, level), samples[0], samples[2])
    return float((cdf[1::2] - cdf[::2]).sum())


def _find_level(samples: Floats, mass: float) -> float:
    maximum = float(samples[1].max())

    def compute_excess(depth: float) -> float:
        return _compute_mass(samples, maximum * np.exp(-depth * depth)) - mass

    # For a normal density, the depth is proportional to the half width of the region.
    depth = find_bracketed_root(compute_excess, (0, -mass), (12, 1 - mass), tolerance=1e-11)
    return float(maximum * np.exp(-depth * depth))
