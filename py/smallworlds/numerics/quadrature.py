"""Adaptive quadrature of a kernel, for densities with no stable closed form.

The variable is t = logit(p), where a pole becomes an exponential tail. Panels are subdivided
until the log density varies little across each one that has any probability.
"""

from __future__ import annotations

import math
from functools import cached_property

import numpy as np

from smallworlds.numerics.arrays import (
    Floats,
    compute_prefix_sums,
    compute_suffix_sums,
    merge_sorted,
)
from smallworlds.numerics.gauss import (
    compute_nodes_and_weights,
    get_integration_matrix,
    subdivide_panels,
)
from smallworlds.numerics.kernels import Kernel
from smallworlds.numerics.proportions import Proportions, logit

# Steps of 4 as far as counts can move a peak, then factors of 8 for tails like Beta(1e-6, 1)'s.
_POSITIVE_EDGES = np.concatenate([np.arange(0.0, 48, 4), 48 * 8.0 ** np.arange(10)])
INITIAL_EDGES = np.concatenate([-_POSITIVE_EDGES[:0:-1], _POSITIVE_EDGES])

# All in units of log density.
UNDERFLOW_DEPTH = 760  # this far below the peak, a probability is too small for a float
BULK_DEPTH = 30  # nearer than this to the peak, a panel may hold a peak of its own
MAX_BULK_VARIATION, MAX_TAIL_VARIATION = 7, 40  # the variation that 20 nodes can resolve

CHUNK_SIZE = 4096  # panels handled at once, which bounds the memory used


def _refine_panels(kernel: Kernel, edges: Floats) -> tuple[Floats, Floats, Floats]:
    """The final panels' left edges, and the log kernel and log density at their nodes."""
    left, right = edges[:-1], edges[1:]
    peak, finished = -math.inf, []
    while left.size:
        at = Proportions.from_logit(compute_nodes_and_weights(left, right)[0])
        log_values = kernel.evaluate_log(at)
        logs = log_values + at.log_p + at.log_q
        maxima = logs.max(axis=1)
        minima = np.where(logs > -np.inf, logs, np.inf).min(axis=1)
        variation = np.maximum(maxima - minima, 0)
        peak = max(peak, maxima.max())
        # A peak between nodes exceeds them by only a small part of their variation.
        upper_bounds = maxima + variation / 20
        max_variation = np.where(
            upper_bounds > peak - BULK_DEPTH, MAX_BULK_VARIATION, MAX_TAIL_VARIATION
        )
        # A discontinuity never converges, so stop at the spacing of floats.
        divisible = right - left > 1e-14 * np.maximum(np.abs(left), 1)
        split = (variation > max_variation) & (upper_bounds > peak - UNDERFLOW_DEPTH) & divisible
        finished.append((left[~split], log_values[~split], logs[~split]))
        parts = np.minimum(np.ceil(1.5 * variation[split] / max_variation[split]), 16)
        left, right = subdivide_panels(left[split], right[split], parts)
    left, log_values, logs = (np.concatenate(column) for column in zip(*finished, strict=True))
    order = np.argsort(left, kind="stable")
    return left[order], log_values[order], logs[order]


class QuadratureTable:
    """A kernel's integrals. Every position here is a logit unless it is named p."""

    def __init__(self, kernel: Kernel, support: tuple[float, float], initial_edges: Floats) -> None:
        self.kernel = kernel
        low, high = support
        self.knot_proportions = merge_sorted(np.clip([low, high, *kernel.knots], low, high))
        self.knots = logit(self.knot_proportions)
        start, end = np.clip(self.knots[[0, -1]], INITIAL_EDGES[0], INITIAL_EDGES[-1])
        edges = merge_sorted(
            np.clip(np.concatenate([INITIAL_EDGES, self.knots, initial_edges]), start, end)
        )

        left, self.log_kernel_values, logs = _refine_panels(kernel, edges)
        self.edges = np.append(left, end)
        self.nodes, weights = compute_nodes_and_weights(left, self.edges[1:])
        self._log_peak = float(logs.max())
        masses = weights * np.exp(logs - self._log_peak)
        self._area = float(masses.sum())
        self.log_normalizer = self._log_peak + math.log(self._area)
        self.masses: Floats = masses / self._area
        self.peak_logit = float(self.nodes.flat[logs.argmax()])
        panels = self.masses.sum(axis=1)
        self._prefix_sums, self._suffix_sums = (
            compute_prefix_sums(panels),
            compute_suffix_sums(panels),
        )

    def logpdf(self, t: Floats) -> Floats:
        """Per unit of t."""
        at = Proportions.from_logit(t)
        return (
            self.kernel.evaluate_log(at)
            + at.log_p
            + at.log_q
            - self._log_peak
            - math.log(self._area)
        )

    def pdf(self, t: Floats) -> Floats:
        return np.exp(self.logpdf(t))

    def convert_to_proportions(self, t: Floats) -> Floats:
        """The inverse logit, which returns each knot exactly."""
        p = Proportions.from_logit(t).p
        knot = self.knot_proportions[
            np.searchsorted((self.knot_proportions[1:] + self.knot_proportions[:-1]) / 2, p)
        ]
        p = np.where(np.abs(p - knot) <= 2e-15 * np.minimum(knot, 1 - knot), knot, p)
        return np.clip(p, self.knot_proportions[0], self.knot_proportions[-1])

    def _integrate_panels(self, left: Floats, right: Floats, centre: float | None = None) -> Floats:
        """The probability of intervals that each lie in one panel, or their moment about a p."""
        areas = np.empty(left.size)
        for start in range(0, left.size, CHUNK_SIZE):
            chunk = slice(start, start + CHUNK_SIZE)
            nodes, weights = compute_nodes_and_weights(left[chunk], right[chunk])
            if centre is not None:
                weights = weights * (Proportions.from_logit(nodes).p - centre)
            areas[chunk] = (weights * self.pdf(nodes)).sum(axis=1)
        return areas

    def _locate_panels(self, t: Floats) -> tuple[Floats, np.ndarray[tuple[int], np.dtype[np.intp]]]:
        t = np.minimum(np.maximum(t, self.edges[0]), self.edges[-1])
        return t, np.searchsorted(self.edges[1:-1], t)

    def cdf(self, t: Floats) -> Floats:
        t, panel = self._locate_panels(t)
        return self._prefix_sums[panel] + self._integrate_panels(self.edges[panel], t)

    def sf(self, t: Floats) -> Floats:
        t, panel = self._locate_panels(t)
        return self._suffix_sums[panel + 1] + self._integrate_panels(t, self.edges[panel + 1])

    def between(self, low: float, high: float) -> float:
        """Integrated directly, so a narrow or extreme range keeps its precision."""
        edges = merge_sorted(np.clip(self.edges, low, high))
        return (
            float(self._integrate_panels(edges[:-1], edges[1:]).sum())
            if math.isfinite(edges[0])
            else 0.0
        )

    def compute_partial_moment(self, t: Floats, centre: float) -> Floats:
        """The integral of (p - centre) x density, up to t."""
        t, panel = self._locate_panels(t)
        prefix_sums = compute_prefix_sums(
            self._integrate_panels(self.edges[:-1], self.edges[1:], centre)
        )
        return prefix_sums[panel] + self._integrate_panels(self.edges[panel], t, centre)

    def compute_exceedance(self, other: QuadratureTable) -> float:
        """P(X > Y): the integral of this density times the cdf of `other`."""
        edges = merge_sorted(self.edges, other.edges)
        t, weights = compute_nodes_and_weights(*subdivide_panels(edges[:-1], edges[1:], 2))
        masses = weights * other.pdf(t)
        cdf = compute_prefix_sums(masses.sum(axis=1))[:-1, None] + masses @ get_integration_matrix()
        return min(max(float((weights * self.pdf(t) * cdf).sum()), 0.0), 1.0)

    @cached_property
    def moments(self) -> tuple[float, float]:
        at = Proportions.from_logit(self.nodes)
        mean = float((self.masses * at.p).sum())
        nearer_end = at.p if mean < 0.5 else at.q
        deviations = nearer_end - (self.masses * nearer_end).sum()
        mean = min(max(mean, float(self.knot_proportions[0])), float(self.knot_proportions[-1]))
        return mean, float((self.masses * deviations**2).sum())

    def ppf(self, q: Floats) -> Floats:
        """Newton's method inside the right panel, measured from the nearer tail."""
        upper = q > 0.5
        tail = np.where(upper, 1 - q, q)
        # Rounding must not carry a quantile across an interval that has no probability.
        from_below = np.searchsorted(self._prefix_sums[1:-1], q * (1 - 1e-14))
        from_above = np.searchsorted(-self._suffix_sums[1:-1], -tail * (1 + 1e-14))
        panel = np.where(upper, from_above, from_below)
        low, high = self.edges[panel], self.edges[panel + 1]
        anchor, sign = np.where(upper, high, low), np.where(upper, -1, 1)
        target_mass = tail - np.where(upper, self._suffix_sums[panel + 1], self._prefix_sums[panel])
        masses = self.masses.ravel()
        t = np.clip(np.interp(q, np.cumsum(masses) - masses / 2, self.nodes.ravel()), low, high)
        for _ in range(100):
            excess = sign * (
                self._integrate_panels(np.minimum(anchor, t), np.maximum(anchor, t)) - target_mass
            )
            low, high = np.where(excess < 0, t, low), np.where(excess < 0, high, t)
            with np.errstate(all="ignore"):
                newton = t - excess / self.pdf(t)
            next_t = np.where((newton >= low) & (newton <= high), newton, (low + high) / 2)
            converged = np.abs(next_t - t) <= 1e-15 * np.maximum(np.abs(t), 1)
            converged |= np.abs(excess) <= 1e-13 * tail
            if converged.all():
                break
            t = np.where(converged, t, next_t)
        return t

    def rvs(self, size: int, rng: np.random.Generator) -> Floats:
        """Exact draws, by rejection under a piecewise constant envelope."""
        steps = merge_sorted(self.edges, self.nodes.ravel())
        pdf, widths = self.pdf(steps), np.diff(steps)
        envelope = 1.25 * np.maximum(pdf[:-1], pdf[1:])
        probabilities = envelope * widths / (envelope @ widths)
        accepted = np.empty(0)
        while accepted.size < size:
            proposal_count = min(2 * (size - accepted.size), 20 * CHUNK_SIZE)
            step = rng.choice(envelope.size, proposal_count, p=probabilities)
            t = steps[step] + widths[step] * rng.random(proposal_count)
            accepted = np.append(
                accepted, t[envelope[step] * rng.random(proposal_count) < self.pdf(t)]
            )
        return accepted[:size]
