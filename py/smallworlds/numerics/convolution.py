"""The cdf and density of X - Y for independent densities, by Gauss-Legendre quadrature.

Each density is divided into panels on which it is smooth. For a given difference, the two sets
of panel edges are aligned and merged, so every corner and pole lies on an edge.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from smallworlds.numerics.arrays import Floats, merge_sorted
from smallworlds.numerics.gauss import compute_nodes_and_weights, get_integration_matrix

ArrayFunction = Callable[[Floats], Floats]

ORDER = 12
MAX_REFINEMENTS = 14
MAX_CHUNK_PANELS = 20_000  # bounds the memory used
GRADED_FRACTIONS = np.array([1 / 64, 1 / 16, 1 / 4])


class Panels(NamedTuple):
    """A density, with its exact probability between each pair of neighbouring edges."""

    edges: Floats
    masses: Floats
    logpdf: ArrayFunction

    def evaluate_pdf(self, x: Floats) -> Floats:
        """Evaluated strictly inside the outer edges, where the density may have a pole."""
        low, high = self.edges[[0, -1]].tolist()
        inside = np.clip(x, low + max(abs(low) * 3e-16, 1e-250), high - abs(high) * 3e-16)
        return np.exp(self.logpdf(inside.ravel())).reshape(x.shape)


def create_panels(
    edges: Floats, pivots: Floats, logpdf: ArrayFunction, cdf: ArrayFunction
) -> Panels:
    """Split panels until quadrature agrees with `cdf`, geometrically towards a nearby pivot."""
    cdf_values = cdf(edges)
    for _ in range(MAX_REFINEMENTS):
        panels = Panels(edges, np.maximum(np.diff(cdf_values), 0), logpdf)
        left, right, widths = edges[:-1], edges[1:], np.diff(edges)
        nodes, weights = compute_nodes_and_weights(left, right, ORDER)
        errors = np.abs((weights * panels.evaluate_pdf(nodes)).sum(axis=1) - panels.masses)
        rounding = 2e-14 * np.maximum(np.abs(left), np.abs(right)) / widths
        is_inaccurate = errors > (1e-9 + rounding) * panels.masses + 1e-13
        is_inaccurate &= widths > 1e-15 * (pivots.max() - pivots.min())
        if not is_inaccurate.any():
            break
        left, right, widths = (x[is_inaccurate, None] for x in (left, right, widths))
        left_gaps, right_gaps = (
            np.abs(x - pivots).min(axis=1, keepdims=True) for x in (left, right)
        )
        from_left, from_right = left_gaps < widths / 4, right_gaps < widths / 4
        new_edges = merge_sorted(
            (left + widths * GRADED_FRACTIONS)[from_left[:, 0]].ravel(),
            (right - widths * GRADED_FRACTIONS)[from_right[:, 0]].ravel(),
            (left + widths / 2)[from_left == from_right],
        )
        combined = np.concatenate([edges, new_edges])
        order = np.argsort(combined, kind="stable")
        order = order[np.diff(combined[order], prepend=-np.inf) > 0]
        edges, cdf_values = combined[order], np.concatenate([cdf_values, cdf(new_edges)])[order]
    return Panels(edges, np.maximum(np.diff(cdf_values), 0), logpdf)


def convolve_panels(
    first: Panels, second: Panels, differences: Floats, *, with_tails: bool
) -> Floats:
    """Rows of the pdf, cdf and sf of first - second. The last two are 0 unless `with_tails`."""
    chunk_size = max(MAX_CHUNK_PANELS // (first.edges.size + second.edges.size), 1)
    result = np.zeros((3, differences.size))
    for start in range(0, differences.size, chunk_size):
        chunk = slice(start, start + chunk_size)
        _convolve_chunk(first, second, differences[chunk, None], result[:, chunk], with_tails)
    return result


def _convolve_chunk(
    first: Panels, second: Panels, shifts: Floats, output: Floats, with_tails: bool
) -> None:
    """Integrate over y, the value of `second`, with `first` evaluated at y + shift."""
    row_count = shifts.size
    edges = np.hstack(
        [first.edges - shifts, np.broadcast_to(second.edges, (row_count, second.edges.size))]
    )
    order = np.argsort(edges, axis=1, kind="stable")
    edges = np.take_along_axis(edges, order, axis=1)
    # The index of the original panel that contains each merged panel.
    first_parents = np.cumsum(order < first.edges.size, axis=1)[:, :-1] - 1
    second_parents = np.arange(edges.shape[1] - 1) - first_parents - 1
    nodes, weights = compute_nodes_and_weights(edges[:, :-1].ravel(), edges[:, 1:].ravel(), ORDER)
    nodes, weights = (x.reshape(row_count, -1, ORDER) for x in (nodes, weights))
    # A narrow panel at a pole can round to zero width when shifted, but must keep its mass.
    weights = np.maximum(weights, 1e-200)

    first_pdf = _evaluate_normalized(first, nodes + shifts[..., None], weights, first_parents)
    second_masses = weights * _evaluate_normalized(second, nodes, weights, second_parents)
    output[0] = (first_pdf * second_masses).sum(axis=(1, 2))
    if with_tails:
        first_masses = weights * first_pdf
        first_totals, second_totals = first_masses.sum(axis=2), second_masses.sum(axis=2)
        # The probability that both lie in one panel, with the first below the second.
        within = ((first_masses @ get_integration_matrix(ORDER)) * second_masses).sum(axis=2)
        products = first_totals * second_totals
        within = np.clip(within, 0, products)
        first_below = np.cumsum(first_totals, axis=1)[:, :-1] * second_totals[:, 1:]
        second_below = np.cumsum(second_totals, axis=1)[:, :-1] * first_totals[:, 1:]
        output[1] = first_below.sum(axis=1) + within.sum(axis=1)
        output[2] = second_below.sum(axis=1) + (products - within).sum(axis=1)


def _evaluate_normalized(
    panels: Panels,
    nodes: Floats,
    weights: Floats,
    parents: np.ndarray[tuple[int, ...], np.dtype[np.intp]],
) -> Floats:
    """The density at the nodes, rescaled so that each original panel has its exact mass."""
    panel_count = panels.masses.size
    is_inside = (parents >= 0) & (parents < panel_count)
    rows, parents = np.nonzero(is_inside)[0], parents[is_inside]
    values = panels.evaluate_pdf(nodes[is_inside])
    groups = rows * panel_count + parents
    estimates = np.bincount(groups, (values * weights[is_inside]).sum(axis=1))[groups]
    result = np.zeros(nodes.shape)
    result[is_inside] = (
        values / np.maximum(estimates, 1e-300)[:, None] * panels.masses[parents, None]
    )
    return result
