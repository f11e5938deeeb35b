"""Poisson and Gamma terms that stay accurate for shapes and counts up to 1e13."""

import math

import numpy as np

from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.logs import LOG_SQRT_TWO_PI, log
from smallworlds.numerics.special import load_special

# scipy's series for the lower tail stops at 2,000 terms, which is too few above this shape.
MAX_SERIES_SHAPE = 5e4


def compute_half_deviance(k: Floats | float, mean: Floats) -> Floats:
    """k log(k / mean) + mean - k, for k > 0, without cancellation near mean = k."""
    offset = (mean - k) / k
    log_ratio = np.where(offset > -0.5, np.log1p(np.maximum(offset, -0.5)), log(mean / k))
    return k * (offset - log_ratio)


def compute_log_poisson(k: Floats | float, mean: Floats) -> Floats:
    """log(mean^k e^-mean / k!) for real k >= 0, in Loader's saddle-point form."""
    n = np.where(k == 0, 1.0, k)
    x = 1 / (n * n)
    series = (1 / 12 - x * (1 / 360 - x * (1 / 1260 - x / 1680))) / n
    log_peak = np.where(
        n < 30,
        n * np.log(n) - n - load_special().gammaln(n + 1),
        -series - 0.5 * np.log(n) - LOG_SQRT_TWO_PI,
    )
    return np.where(k == 0, -mean, log_peak - compute_half_deviance(n, mean))


def compute_log_half_gamma_ratio(x: float) -> float:
    """log(gamma(x + 1/2) / (gamma(x) sqrt(x))), which tends to 0 as x grows."""
    if x < 100:
        return math.lgamma(x + 0.5) - math.lgamma(x) - 0.5 * math.log(x)
    return -1 / (8 * x) + 1 / (192 * x**3) - 1 / (640 * x**5)


def compute_gamma_cdf(shape: float, x: Floats) -> Floats:
    """The regularized lower incomplete gamma function."""
    result: Floats = load_special().gammainc(shape, x)
    if shape > MAX_SERIES_SHAPE:
        is_tail = _is_lower_tail(shape, x)
        result[is_tail] = _evaluate_temme_expansion(shape, x[is_tail])
    return result


def compute_gamma_sf(shape: float, x: Floats) -> Floats:
    result: Floats = load_special().gammaincc(shape, x)
    if shape > MAX_SERIES_SHAPE:
        is_tail = _is_lower_tail(shape, x)
        result[is_tail] = 1 - _evaluate_temme_expansion(shape, x[is_tail])
    return result


def compute_gamma_ppf(shape: float, q: Floats) -> Floats:
    special = load_special()
    x: Floats = np.where(q > 0.5, special.gammainccinv(shape, 1 - q), special.gammaincinv(shape, q))
    is_tail = (q < 1e-5) & (shape > MAX_SERIES_SHAPE)
    if is_tail.any():
        # Newton's method on the log cdf, from the Wilson-Hilferty approximation.
        tail = shape * (1 - 1 / (9 * shape) + special.ndtri(q[is_tail]) / (3 * shape**0.5)) ** 3
        for _ in range(4):
            cdf = _evaluate_temme_expansion(shape, tail)
            pdf = np.exp(compute_log_poisson(shape - 1, tail))
            tail -= np.log(cdf / q[is_tail]) * cdf / pdf
        x[is_tail] = tail
    return x


def _is_lower_tail(shape: float, x: Floats) -> np.ndarray[tuple[int], np.dtype[np.bool_]]:
    return (x > shape / 2) & (x < shape - 4 * math.sqrt(shape))


def _evaluate_temme_expansion(shape: float, x: Floats) -> Floats:
    """The cdf for x < shape, from two terms of Temme's uniform asymptotic expansion."""
    deviance = compute_half_deviance(shape, x)
    eta = -np.sqrt(2 * deviance / shape)
    terms = shape / (x - shape) - 1 / eta - (1 / 540 + eta / 288) / shape
    correction = np.exp(-deviance - LOG_SQRT_TWO_PI) / math.sqrt(shape) * terms
    return np.asarray(load_special().ndtr(eta * math.sqrt(shape)) - correction)
