"""Values of p, each kept with q = 1 - p and both logs, so that neither end loses digits."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from smallworlds.numerics.arrays import Floats


class Proportions(NamedTuple):
    p: Floats
    q: Floats
    log_p: Floats
    log_q: Floats

    @staticmethod
    def from_p(p: Floats) -> Proportions:
        with np.errstate(divide="ignore"):
            return Proportions(p, 1 - p, np.log(p), np.log1p(-p))

    @staticmethod
    def from_odds(successes: float, failures: float) -> Proportions:
        smaller = Proportions.from_p(np.array([min(successes, failures) / (successes + failures)]))
        return smaller if successes <= failures else smaller.get_complement()

    @staticmethod
    def from_logit(t: Floats) -> Proportions:
        """t = log(p / q) distinguishes values of p that would all round to 0, or to 1."""
        excess = np.log1p(np.exp(-np.abs(t)))
        log_p, log_q = np.minimum(t, 0) - excess, np.minimum(-t, 0) - excess
        return Proportions(np.exp(log_p), np.exp(log_q), log_p, log_q)

    def get_complement(self) -> Proportions:
        return Proportions(self.q, self.p, self.log_q, self.log_p)


def logit(p: Floats) -> Floats:
    at = Proportions.from_p(np.clip(p, 0, 1))
    return at.log_p - at.log_q


def compute_p_and_q(t: float) -> tuple[float, float]:
    """The inverse of `logit`, for one number."""
    odds = math.exp(-abs(t))
    smaller, larger = odds / (1 + odds), 1 / (1 + odds)
    return (smaller, larger) if t < 0 else (larger, smaller)
