"""Gauss-Legendre quadrature: an integral over a panel as a weighted sum of values."""

from functools import cache

import numpy as np

from smallworlds.numerics.arrays import Floats

ORDER = 20


def _evaluate_legendre(x: Floats, order: int) -> Floats:
    """The Legendre polynomials of degree 0 to `order`, one to a row."""
    rows = [np.ones_like(x), x]
    for k in range(1, order):
        rows.append(((2 * k + 1) * x * rows[k] - k * rows[k - 1]) / (k + 1))
    return np.array(rows)


@cache
def _get_rule(order: int) -> tuple[Floats, Floats]:
    """Nodes and weights on [-1, 1], by Newton's method: numpy's own needs linear algebra."""
    x = -np.cos(np.pi * (np.arange(order) + 0.75) / (order + 0.5))
    for _ in range(5):
        previous, last = _evaluate_legendre(x, order)[-2:]
        slope = order * (x * last - previous) / (x * x - 1)
        x = x - last / slope
    return x, 2 / ((1 - x * x) * slope * slope)


def compute_nodes_and_weights(
    left: Floats, right: Floats, order: int = ORDER
) -> tuple[Floats, Floats]:
    """A row of each for every panel."""
    x, weights = _get_rule(order)
    half_widths = ((right - left) / 2)[:, None]
    return left[:, None] + half_widths * (x + 1), half_widths * weights


@cache
def get_integration_matrix(order: int = ORDER) -> Floats:
    """`masses @ get_integration_matrix()` integrates from the left edge to each node."""
    x, _ = _get_rule(order)
    polynomials = _evaluate_legendre(x, order)
    integrals = np.vstack([x + 1, polynomials[2:] - polynomials[:-2]]) / 2
    return np.asarray(polynomials[:-1].T @ integrals)


def subdivide_panels(left: Floats, right: Floats, parts: Floats | int) -> tuple[Floats, Floats]:
    """Split each panel into `parts` equal panels."""
    counts = np.broadcast_to(parts, left.shape).astype(np.intp)
    parent = np.repeat(np.arange(left.size), counts)
    position = np.arange(parent.size) - (np.cumsum(counts) - counts)[parent]
    start, width = left[parent], ((right - left) / counts)[parent]
    is_last = position + 1 == counts[parent]
    end = np.where(is_last, right[parent], start + (position + 1) * width)
    return start + position * width, end
