"""The density of a difference, for operands of which at least one has a density."""

from __future__ import annotations

import math
from functools import cached_property

import numpy as np

from smallworlds.distributions.density import Density
from smallworlds.distributions.discrete import Discrete
from smallworlds.distributions.distribution import Interval
from smallworlds.numerics.arrays import Floats, compute_prefix_sums, merge_sorted
from smallworlds.numerics.convolution import Panels, convolve_panels, create_panels
from smallworlds.numerics.gauss import compute_nodes_and_weights
from smallworlds.numerics.logs import log
from smallworlds.numerics.roots import find_bracketed_root
from smallworlds.numerics.sampled_density import find_sampled_hdi, find_sampled_mode
from smallworlds.numerics.special import load_special

Operand = Density | Discrete

# The quantiles that are the initial panel edges. Probability beyond the outer two is ignored.
EDGE_PROBABILITIES = np.array([1e-15, 1e-8, 0.002, 0.5, 0.998, 1 - 1e-8, 1 - 1e-15])
QUANTILE_SPAN = 5.76  # from the 0.002 to the 0.998 quantile of a standard normal
MAX_LANDMARKS = 64


class Term:
    """The difference of two operands, measured from `location` to preserve precision."""

    def __init__(self, first: Operand, second: Operand) -> None:
        first_location, self.first = _split_location(first)
        second_location, self.second = _split_location(second)
        self.location = first_location - second_location
        self.quantiles = [operand.ppf(EDGE_PROBABILITIES) for operand in (self.first, self.second)]
        first_quantiles, second_quantiles = self.quantiles
        self.centre = self.location + float(first_quantiles[3] - second_quantiles[3])
        self.low = self.location + float(first_quantiles[0] - second_quantiles[-1])
        self.high = self.location + float(first_quantiles[-1] - second_quantiles[0])
        span = math.hypot(*(quantiles[4] - quantiles[2] for quantiles in self.quantiles))
        self.scale = max(span / QUANTILE_SPAN, 1e-18 * min(self.high - self.low, 1))

    @cached_property
    def panels(self) -> tuple[Panels, Panels]:
        assert isinstance(self.first, Density) and isinstance(self.second, Density)
        return _create_panels(self.first, self.quantiles[0]), _create_panels(
            self.second, self.quantiles[1]
        )

    def evaluate(self, x: Floats, with_tails: bool) -> Floats:
        """Rows of the pdf, cdf and sf."""
        first, second = self.first, self.second
        margin = self.high - self.low
        shifts = np.clip(x, self.low - margin, self.high + margin) - self.location
        if isinstance(second, Discrete):
            assert isinstance(first, Density)
            return _average_over_points(first, second, shifts, with_tails)
        if isinstance(first, Discrete):
            return _average_over_points(second, first, -shifts, with_tails)[[0, 2, 1]]
        # Shifting the wider operand leaves the narrower one's nodes free of rounding error.
        if np.ptp(self.quantiles[0][2:5]) < np.ptp(self.quantiles[1][2:5]):
            return convolve_panels(*self.panels[::-1], -shifts, with_tails=with_tails)[[0, 2, 1]]
        return convolve_panels(*self.panels, shifts, with_tails=with_tails)

    def compute_tail(self, x: Floats, *, upper: bool) -> Floats:
        """P(D > x) or P(D <= x). At 0, the operands' own method is used if they have one."""
        first, second = (self.first, self.second) if upper else (self.second, self.first)
        result, is_pending = np.empty(x.size), np.ones(x.size, dtype=bool)
        if (
            (x == self.location).any()
            and isinstance(first, Density)
            and isinstance(second, Density)
        ):
            exceedance = first._compute_exceedance(second)
            if exceedance is not None:
                is_pending = x != self.location
                result[~is_pending] = exceedance
        if is_pending.any():
            result[is_pending] = self.evaluate(x[is_pending], True)[2 if upper else 1]
        return result

    def create_grid(self) -> Floats:
        """Points that resolve the density: its bulk, its corners, and each operand's features."""
        first, second = (
            _find_landmarks(*pair)
            for pair in zip((self.first, self.second), self.quantiles, strict=True)
        )
        bulk = self.centre + self.scale * np.sinh(np.linspace(-2.5, 2.5, 21))
        shifted = [
            first - self.quantiles[1][3],
            self.quantiles[0][3] - second,
            np.subtract.outer(self.quantiles[0][[0, -1]], self.quantiles[1][[0, -1]]).ravel(),
        ]
        return merge_sorted(
            np.clip(bulk, self.low, self.high), *(self.location + x for x in shifted)
        )


class Convolution(Density):
    """A weighted average of terms. The weights sum to 1."""

    _fields = ("operands",)
    operands: tuple[tuple[float, Operand, Operand], ...]

    def __init__(self, operands: list[tuple[float, Operand, Operand]]) -> None:
        low = min(first.support()[0] - second.support()[1] for _, first, second in operands)
        high = max(first.support()[1] - second.support()[0] for _, first, second in operands)
        self._set_fields(operands=tuple(operands), _support=(low, high))

    @cached_property
    def _terms(self) -> list[tuple[float, Term]]:
        return [(weight, Term(first, second)) for weight, first, second in self.operands]

    @cached_property
    def _grid(self) -> Floats:
        return merge_sorted(*(term.create_grid() for _, term in self._terms))

    def _evaluate(self, x: Floats, with_tails: bool = True) -> Floats:
        return np.asarray(
            sum(weight * term.evaluate(x, with_tails) for weight, term in self._terms)
        )

    def mean(self) -> float:
        return sum(
            weight * (first.mean() - second.mean()) for weight, first, second in self.operands
        )

    def var(self) -> float:
        mean = self.mean()
        return sum(
            weight * (first.var() + second.var() + (first.mean() - second.mean() - mean) ** 2)
            for weight, first, second in self.operands
        )

    def mode(self) -> float:
        return find_sampled_mode(self.pdf, self._grid, max(term.scale for _, term in self._terms))

    def _logpdf(self, x: Floats) -> Floats:
        return log(self._evaluate(x, with_tails=False)[0])

    def _cdf(self, x: Floats) -> Floats:
        return np.asarray(
            sum(weight * term.compute_tail(x, upper=False) for weight, term in self._terms)
        )

    def _sf(self, x: Floats) -> Floats:
        return np.asarray(
            sum(weight * term.compute_tail(x, upper=True) for weight, term in self._terms)
        )

    def _ppf(self, q: Floats) -> Floats:
        """Newton's method on the probit of the cdf, which is nearly linear for most operands."""
        ndtri, term = load_special().ndtri, self._terms[0][1]
        low = np.full(q.size, min(term.low for _, term in self._terms))
        high = np.full(q.size, max(term.high for _, term in self._terms))
        target = ndtri(q)
        x: Floats = np.clip(term.centre + term.scale * target, low, high)
        for _ in range(8):
            pdf, cdf, sf = self._evaluate(x)
            z = np.where(cdf < sf, ndtri(np.minimum(cdf, 1)), -ndtri(np.minimum(sf, 1)))
            converged = np.abs(z - target) < 1e-10
            if converged.all():
                return x
            low, high = np.where(z < target, x, low), np.where(z < target, high, x)
            with np.errstate(all="ignore"):
                newton = x - (z - target) * np.exp(-z * z / 2) / (math.sqrt(2 * math.pi) * pdf)
            x = np.where(
                converged, x, np.where((newton > low) & (newton < high), newton, (low + high) / 2)
            )
        for index in np.flatnonzero(~converged):
            x[index] = self._find_quantile(q[index], low[index], high[index])
        return x

    def _find_quantile(self, q: float, low: float, high: float) -> float:
        scale = self._terms[0][1].scale

        def compute_excess(t: float) -> float:
            _, cdf, sf = self._evaluate(np.array([scale * math.sinh(t)]))[:, 0]
            return float(cdf - q if q < 0.5 else 1 - q - sf)

        first, second = (
            (t, compute_excess(t)) for t in (math.asinh(low / scale), math.asinh(high / scale))
        )
        t = find_bracketed_root(compute_excess, first, second, tolerance=1e-11 * min(q, 1 - q))
        return min(max(scale * math.sinh(t), low), high)

    def _hdi(self, mass: float) -> list[Interval]:
        if mass == 1:
            return [self._support]
        return [
            (low, high) for low, high in find_sampled_hdi(self._evaluate, self._grid, mass).tolist()
        ]

    def _compute_absolute_loss(self, x: Floats) -> Floats:
        """E|D - x| = the integral of the cdf below x + the integral of the sf above x."""
        if any(
            math.isinf(operand.expected_loss(0, "absolute"))
            for _, *pair in self.operands
            for operand in pair
        ):
            return np.full(x.size, np.inf)
        term = self._terms[0][1]
        tail_edges = term.centre + term.scale * np.sinh(np.arange(-40.0, 41))
        edges = merge_sorted(self._grid, x, np.clip(tail_edges, self._grid[0], self._grid[-1]))
        nodes, weights = compute_nodes_and_weights(edges[:-1], edges[1:], 8)
        cdf, sf = (self._evaluate(nodes.ravel())[1:].reshape(2, *nodes.shape) * weights).sum(axis=2)
        losses = compute_prefix_sums(cdf) + compute_prefix_sums(sf[::-1])[::-1]
        return losses[edges.searchsorted(x)]

    def _sample(self, size: int, rng: np.random.Generator) -> Floats:
        counts = rng.multinomial(size, [weight for weight, _, _ in self.operands]).tolist()
        pairs = zip(counts, self.operands, strict=True)
        draws = [first._sample(n, rng) - second._sample(n, rng) for n, (_, first, second) in pairs]
        return rng.permutation(np.concatenate(draws))


def _split_location(operand: Operand) -> tuple[float, Operand]:
    return operand._split_location() if isinstance(operand, Density) else (0.0, operand)


def _create_panels(density: Density, quantiles: Floats) -> Panels:
    edges, span = (
        quantiles.copy(),
        min(quantiles[-2] - quantiles[1], 1e6 * max(abs(quantiles[4]), 1e-9)),
    )
    bounds = [bound for bound in density.support() if math.isfinite(bound)]
    for bound in bounds:
        edges[np.abs(edges - bound) < 1e-7 * min(span, quantiles[4] - quantiles[2] or span)] = bound
    edges = merge_sorted(edges, np.clip(density._get_knots(), edges[0], edges[-1]))
    return create_panels(edges, np.array([*bounds, quantiles[3]]), density._logpdf, density.cdf)


def _find_landmarks(operand: Operand, quantiles: Floats) -> Floats:
    points = (
        operand.points
        if isinstance(operand, Discrete)
        else _create_panels(operand, quantiles).edges
    )
    if isinstance(operand, Density):
        points = merge_sorted(points, (points[1:] + points[:-1]) / 2)
    return merge_sorted(quantiles, points[:: math.ceil(points.size / MAX_LANDMARKS)])


def _average_over_points(
    density: Density, discrete: Discrete, shifts: Floats, with_tails: bool
) -> Floats:
    """Rows of the pdf, cdf and sf of density - discrete."""
    is_significant = discrete.probabilities > 1e-18
    points, weights = discrete.points[is_significant], discrete.probabilities[is_significant]
    result = np.zeros((3, shifts.size))
    functions = (density.pdf, density.cdf, density.sf) if with_tails else (density.pdf,)
    chunk_size = max(100_000 // points.size, 1)
    for start in range(0, shifts.size, chunk_size):
        chunk = slice(start, start + chunk_size)
        for row, function in enumerate(functions):
            result[row, chunk] = np.minimum(function(shifts[chunk, None] + points), 1e300) @ weights
    return result
