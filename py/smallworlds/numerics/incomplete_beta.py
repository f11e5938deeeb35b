"""Equations in the Beta's cdf: its quantiles, its HDI, and its parameters from two quantiles."""

import math

import numpy as np

from smallworlds.errors import BadInput
from smallworlds.numerics.binomial_kernel import BinomialKernel
from smallworlds.numerics.proportions import compute_p_and_q, logit
from smallworlds.numerics.quadrature import QuadratureTable
from smallworlds.numerics.roots import find_increasing_root
from smallworlds.numerics.special import load_special


def find_beta_quantile(a: float, b: float, tail: float, *, upper: bool) -> float:
    """The p that has probability `tail` below it, or above it."""
    scipy = load_special()
    tail_function = scipy.betaincc if upper else scipy.betainc
    p = float((scipy.betainccinv if upper else scipy.betaincinv)(a, b, tail))
    # scipy's inverse is inaccurate for some very unequal parameters, so check it.
    if abs(tail_function(a, b, p) - tail) <= 1e-10 * tail:
        return p
    lower_tail, upper_tail = (
        tail_function(a, b, p * (1 - 1e-14)),
        tail_function(a, b, min(p * (1 + 1e-14) + 3e-308, 1)),
    )
    if min(lower_tail, upper_tail) <= tail <= max(lower_tail, upper_tail):
        return p
    kernel = BinomialKernel(b - 1, a - 1) if upper else BinomialKernel(a - 1, b - 1)
    t = float(QuadratureTable(kernel, (0, 1), np.empty(0)).ppf(np.array([tail]))[0])
    return compute_p_and_q(-t if upper else t)[0]


def find_beta_hdi(a: float, b: float, mass: float) -> tuple[float, float]:
    """For a, b > 1: divide 1 - mass between the tails so that both ends have equal density."""
    if a > b:
        # Floats are finer near 0 than near 1.
        low, high = find_beta_hdi(b, a, mass)
        return 1 - high, 1 - low

    def compute_endpoints(split: float) -> tuple[float, float]:
        below, above = compute_p_and_q(split)
        low = find_beta_quantile(a, b, below * (1 - mass), upper=False)
        return low, max(low, find_beta_quantile(a, b, above * (1 - mass), upper=True))

    def compute_log_density_ratio(split: float) -> float:
        low, high = compute_endpoints(split)
        if low == 0 or high == 1:
            return -math.inf if low == 0 else math.inf
        width = high - low
        return (b - 1) * math.log1p(width / (1 - high)) - (a - 1) * math.log1p(width / low)

    scale = min(b - 1, 1) * mass
    return compute_endpoints(
        find_increasing_root(compute_log_density_ratio, search_limit=60, tolerance=1e-9 * scale)
    )


def fit_beta_to_quantiles(q1: float, x1: float, q2: float, x2: float) -> tuple[float, float]:
    """a and b. For each concentration one mean fits the first quantile; one fits the second too."""
    cdf = load_special().betainc
    centre = float(logit(np.array([x1]))[0])

    def fit_first_quantile(log_concentration: float) -> tuple[float, float]:
        def compute_parameters(shift: float) -> tuple[float, float]:
            p, q = compute_p_and_q(centre + shift)
            return p * math.exp(log_concentration), q * math.exp(log_concentration)

        return compute_parameters(
            find_increasing_root(lambda x: q1 - float(cdf(*compute_parameters(x), x1)), 200, 0)
        )

    a, b = fit_first_quantile(
        find_increasing_root(lambda x: float(cdf(*fit_first_quantile(x), x2)) - q2, 28, 0)
    )
    if not all(abs(cdf(a, b, x) - q) <= 1e-6 * min(q, 1 - q) for q, x in ((q1, x1), (q2, x2))):
        template = "no supported Beta has the quantiles ({q1:g}, {x1:g}) and ({q2:g}, {x2:g})"
        raise BadInput(template, code="quantiles_unreachable", q1=q1, x1=x1, q2=q2, x2=x2)
    return a, b
