"""The extrema and level sets of a density, which give its mode and HDI."""

import math

import numpy as np

from smallworlds.errors import NotUnique
from smallworlds.numerics.arrays import Floats, find_true_runs
from smallworlds.numerics.proportions import Proportions, compute_p_and_q
from smallworlds.numerics.quadrature import QuadratureTable
from smallworlds.numerics.roots import find_bracketed_root

# A pole with less probability than this is ignored.
NEGLIGIBLE_MASS = 1e-9

TIED_MODE_MESSAGE = "the mode is not unique: several values have the maximum density"
FLAT_HDI_MESSAGE = "the HDI is not unique: the density is flat at its endpoints"


class LevelSets:
    """The log kernel at a table's nodes, knots and extrema: monotonic between neighbours."""

    def __init__(self, table: QuadratureTable) -> None:
        self.table, self.kernel = table, table.kernel
        finite = table.log_kernel_values[table.masses > 0]
        self._reference = float(finite[np.argmax(table.masses[table.masses > 0])])
        self.t, self.log_values = (
            table.nodes.ravel(),
            self._normalize_logs(table.log_kernel_values.ravel()),
        )
        knot_values = self._insert_points(table.knots, Proportions.from_p(table.knot_proportions))
        extrema = self._find_extrema()
        extremum_values = self._insert_points(extrema, Proportions.from_logit(extrema))
        self.critical_points = np.concatenate([table.knots, extrema])
        self.critical_values = np.concatenate([knot_values, extremum_values])

    def _normalize_logs(self, log_kernel_values: Floats) -> Floats:
        # Rounded, so that what is flat but for rounding error is exactly flat.
        return np.round(log_kernel_values - self._reference, 12)

    def _insert_points(self, t: Floats, at: Proportions) -> Floats:
        log_values = self._normalize_logs(self.kernel.evaluate_log(at))
        combined = np.concatenate([self.t, t])
        order = np.argsort(combined, kind="stable")
        self.t, self.log_values = (
            combined[order],
            np.concatenate([self.log_values, log_values])[order],
        )
        return log_values

    def _compute_slope(self, t: float) -> float:
        return self.kernel.compute_log_derivatives(*compute_p_and_q(t))[0]

    def _find_extrema(self) -> Floats:
        """Local maxima and minima, other than corners at knots."""
        is_increasing = self.log_values[1:] > self.log_values[:-1]
        change_indices = np.flatnonzero(self.log_values[1:] != self.log_values[:-1])
        knots, roots = set(self.table.knots.tolist()), []
        for extremum in np.flatnonzero(np.diff(is_increasing[change_indices])):
            neighbours = self.t[
                change_indices[extremum] : change_indices[extremum + 1] + 2
            ].tolist()
            boundaries = [
                neighbours[0],
                *(t for t in neighbours[1:-1] if t in knots),
                neighbours[-1],
            ]
            for index in range(len(boundaries) - 1):
                low, high = (
                    max(boundaries[index], -100) + 1e-14,
                    min(boundaries[index + 1], 100) - 1e-14,
                )
                if low < high:
                    left, right = (low, self._compute_slope(low)), (high, self._compute_slope(high))
                    if left[1] * right[1] < 0:
                        roots.append(find_bracketed_root(self._compute_slope, left, right))
        return np.array(roots)

    def _is_negligible_pole(self, t: float) -> bool:
        other_points = self.critical_points[self.critical_points != t]
        low, high = (t, other_points.min()) if t < 0 else (other_points.max(), t)
        return self.table.between(low, high) < NEGLIGIBLE_MASS

    def mode(self) -> float:
        log_values = self.critical_values.copy()
        for end in np.flatnonzero(log_values == np.inf):
            if self._is_negligible_pole(self.critical_points[end]):
                log_values[end] = -np.inf
        highest = self.table.convert_to_proportions(
            self.critical_points[log_values >= log_values.max() - 1e-11]
        )
        if np.ptp(highest) > 1e-4 * math.sqrt(self.table.moments[1]):
            raise NotUnique(TIED_MODE_MESSAGE, code="mode_tied")
        return float(highest[0])

    def _find_crossing(self, index: int, level: float) -> float:
        """Where the log kernel equals `level`, between the points `index` and `index + 1`."""
        (t0, t1), (h0, h1) = (x[index : index + 2].tolist() for x in (self.t, self.log_values))
        if max(-t0, t1) > 700:
            # Here p rounds to 0 or 1, but the log kernel is linear in t.
            is_linear = math.isfinite(t1 - t0) and math.isfinite(h1 - h0)
            return float(t0 + (t1 - t0) * (level - h0) / (h1 - h0) if is_linear else t0)
        return find_bracketed_root(
            lambda t: (
                self.kernel.evaluate_log_scalar(*compute_p_and_q(t)) - self._reference - level
            ),
            (t0, h0 - level),
            (t1, h1 - level),
            tolerance=1e-13,
        )

    def _find_endpoints(self, level: float) -> Floats:
        """Start, end, start, end... of the region that is higher than `level`."""
        above = self.log_values > level
        crossings = np.flatnonzero(above[1:] != above[:-1]).tolist()
        first, last = self.t[:1][above[:1]], self.t[-1:][above[-1:]]
        return np.array(
            [*first, *(self._find_crossing(index, level) for index in crossings), *last]
        )

    def _compute_masses(self, endpoints: Floats) -> Floats:
        below = self.table.cdf(endpoints)
        return below[1::2] - below[::2]

    def _find_level(self, mass: float) -> float:
        """The level whose superlevel set has probability `mass`."""

        def compute_excess_mass(level: float) -> float:
            return float(self._compute_masses(self._find_endpoints(level)).sum()) - mass

        # Adding up nodes from the highest down gives a close first guess.
        log_values = self._normalize_logs(self.table.log_kernel_values.ravel())
        order = np.argsort(-log_values)
        cumulative_mass = np.cumsum(self.table.masses.ravel()[order])
        level = float(
            log_values[order[np.searchsorted(cumulative_mass, min(mass, cumulative_mass[-1]))]]
        )
        if np.count_nonzero(log_values == level) > 10:
            excess_above, excess_below = (
                compute_excess_mass(level + 5e-13),
                compute_excess_mass(level - 5e-13),
            )
            if excess_above < -1e-9 and excess_below > 1e-9 and excess_below - excess_above > 1e-5:
                raise NotUnique(FLAT_HDI_MESSAGE, code="hdi_plateau")
        current = (level, compute_excess_mass(level))
        step = math.copysign(0.1, current[1])
        for _ in range(25):
            candidate = (current[0] + step, compute_excess_mass(current[0] + step))
            if (candidate[1] > 0) != (current[1] > 0):
                return find_bracketed_root(
                    compute_excess_mass, current, candidate, tolerance=1e-10 * min(mass, 1 - mass)
                )
            current, step = candidate, 4 * step
        return current[0]

    def _find_positive_intervals(self) -> list[tuple[float, float]]:
        knots = self.table.knot_proportions
        midpoints = Proportions.from_p((knots[1:] + knots[:-1]) / 2)
        positive_runs = find_true_runs(self.kernel.evaluate_log(midpoints) > -np.inf)
        return [(float(knots[first]), float(knots[last + 1])) for first, last in positive_runs]

    def hdi(self, mass: float) -> list[tuple[float, float]]:
        if mass > 1 - 1e-14:
            return self._find_positive_intervals()
        endpoints = self._find_endpoints(self._find_level(mass))
        masses = self._compute_masses(endpoints)
        if abs(masses.sum() - mass) > 1e-3:
            raise NotUnique(FLAT_HDI_MESSAGE, code="hdi_plateau")
        intervals = self.table.convert_to_proportions(endpoints).reshape(-1, 2)[
            masses > NEGLIGIBLE_MASS * min(mass, 1 - mass)
        ]
        return [(low, high) for low, high in intervals.tolist()] or [(self.mode(), self.mode())]
