"""The likelihood of records that are sometimes wrong."""

import math

import numpy as np

from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.binomial_kernel import BinomialKernel
from smallworlds.numerics.kernels import Kernel
from smallworlds.numerics.logs import log
from smallworlds.numerics.proportions import Proportions


class MisrecordingKernel(Kernel):
    """r^s (1 - r)^f, where r = p (1 - miss) + (1 - p) false_alarm.

    Both r and 1 - r are computed as an offset plus a positive term, so nothing cancels.
    """

    def __init__(self, s: int, f: int, miss: float, false_alarm: float) -> None:
        self.binomial = BinomialKernel(s, f)
        self.gain = 1 - (miss + false_alarm)
        self.offsets = (false_alarm, miss) if self.gain >= 0 else (1 - miss, 1 - false_alarm)

    def _compute_rate(self, offset: float, x: Floats, log_x: Floats) -> tuple[Floats, Floats]:
        rate = np.minimum(offset + abs(self.gain) * x, 1)
        return rate, log(rate) if offset or not self.gain else math.log(abs(self.gain)) + log_x

    def compute_rates(self, at: Proportions) -> Proportions:
        at = at if self.gain >= 0 else at.get_complement()
        success_rate, log_success_rate = self._compute_rate(self.offsets[0], at.p, at.log_p)
        failure_rate, log_failure_rate = self._compute_rate(self.offsets[1], at.q, at.log_q)
        # A rate near 1 has lost digits that the other still has.
        log_success_rate = np.where(
            failure_rate < 0.5, np.log1p(-np.minimum(failure_rate, 0.5)), log_success_rate
        )
        log_failure_rate = np.where(
            success_rate < 0.5, np.log1p(-np.minimum(success_rate, 0.5)), log_failure_rate
        )
        return Proportions(success_rate, failure_rate, log_success_rate, log_failure_rate)

    def _compute_scalar_rates(self, p: float, q: float) -> tuple[float, float]:
        p, q = (p, q) if self.gain >= 0 else (q, p)
        success_rate, failure_rate = (
            self.offsets[0] + abs(self.gain) * p,
            self.offsets[1] + abs(self.gain) * q,
        )
        return success_rate or 5e-324, failure_rate or 5e-324

    def evaluate_log(self, at: Proportions) -> Floats:
        return self.binomial.evaluate_log(self.compute_rates(at))

    def evaluate_log_scalar(self, p: float, q: float) -> float:
        return self.binomial.evaluate_log_scalar(*self._compute_scalar_rates(p, q))

    def compute_log_derivatives(self, p: float, q: float) -> tuple[float, float]:
        first, second = self.binomial.compute_log_derivatives(*self._compute_scalar_rates(p, q))
        return first * self.gain, second * self.gain**2
