"""The kernel p^s (1 - p)^f, which is both the binomial likelihood and the Beta density."""

import math

import numpy as np

from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.kernels import Kernel, ScalarFunction
from smallworlds.numerics.proportions import Proportions

# Up to this total, s log(p) + f log(q) is good to 1e-12 as it stands.
MAX_DIRECT_COUNT = 5_000
# Up to this total it is good to 1e-8, which is enough for an acceptance ratio.
MAX_DIRECT_SCALAR_COUNT = 10**7


class BinomialKernel(Kernel):
    """p^s q^f for any s, f > -1, scaled so that its peak is 1 if it has one inside (0, 1)."""

    def __init__(self, s: float, f: float) -> None:
        self.s, self.f = float(s), float(f)
        self._has_peak = s > 0 and f > 0
        self._log_peak = -s * math.log1p(f / s) - f * math.log1p(s / f) if self._has_peak else 0.0

    def evaluate_log(self, at: Proportions) -> Floats:
        s, f = self.s, self.f
        if not self._has_peak:
            # A power of 0 is left out, since 0^0 is 1 but 0 * log(0) is not a number.
            p_term = s * at.log_p if s else np.zeros_like(at.p)
            return p_term + f * at.log_q if f else p_term
        log_values = s * at.log_p + f * at.log_q - self._log_peak
        if s + f <= MAX_DIRECT_COUNT:
            return log_values
        # Near the peak, those huge terms cancel. Measure from the peak instead.
        p, q = s / (s + f), f / (s + f)
        offset = at.p - p if p <= q else q - at.q
        is_near_peak = np.abs(offset) < min(p, q) / 2
        offset = offset[is_near_peak]
        log_values[is_near_peak] = s * np.log1p(offset / p) + f * np.log1p(-offset / q)
        return log_values

    def evaluate_log_scalar(self, p: float, q: float) -> float:
        s, f = self.s, self.f
        if self._has_peak and s + f > MAX_DIRECT_COUNT:
            peak_p, peak_q = s / (s + f), f / (s + f)
            offset = p - peak_p if s <= f else peak_q - q
            if abs(offset) < min(peak_p, peak_q) / 2:
                return s * math.log1p(offset / peak_p) + f * math.log1p(-offset / peak_q)
        # The larger of p and q has lost digits that the smaller still has.
        log_p, log_q = (math.log(p), math.log1p(-p)) if p < q else (math.log1p(-q), math.log(q))
        return s * log_p + f * log_q - self._log_peak

    def compute_log_derivatives(self, p: float, q: float) -> tuple[float, float]:
        return self.s / p - self.f / q, -self.s / p / p - self.f / q / q

    def create_scalar_function(self) -> ScalarFunction:
        s, f, log1p = self.s, self.f, math.log1p
        if s + f > MAX_DIRECT_SCALAR_COUNT:
            return super().create_scalar_function()
        # math.log2 is faster than math.log, which parses an optional base.
        log2, scaled_s = math.log2, s * math.log(2)
        return lambda p: scaled_s * log2(p) + f * log1p(-p)
