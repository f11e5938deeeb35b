"""Solving f(x) = 0."""

import math
from collections.abc import Callable

import numpy as np

from smallworlds.numerics.arrays import Floats

Point = tuple[float, float]  # x and f(x)


def find_bracketed_root(
    f: Callable[[float], float], first: Point, second: Point, *, tolerance: float = 0.0
) -> float:
    """Where f changes sign between two points. It may jump there, or be infinite elsewhere.

    Chandrupatla's method: follow a parabola through three points where that is safe, else halve.
    """
    (a, fa), (b, fb) = first, second
    step = fa / (fa - fb) if math.isfinite(fa - fb) and fa != fb else 0.5
    for _ in range(200):
        best, residual = (a, fa) if abs(fa) < abs(fb) else (b, fb)
        resolution = 4e-16 * max(abs(best), 0.01)
        if abs(residual) <= tolerance or abs(b - a) <= 2 * resolution:
            break
        min_step = resolution / abs(b - a)
        x = a + min(max(step, min_step), 1 - min_step) * (b - a)
        fx = f(x)
        if (fx > 0) == (fa > 0):
            c, fc = a, fa
        else:
            c, fc, b, fb = b, fb, a, fa
        a, fa = x, fx
        step = 0.5
        if fc != fb and math.isfinite(fa + fb + fc):
            x_ratio, f_ratio = (a - b) / (c - b), (fa - fb) / (fc - fb)
            if f_ratio * f_ratio < x_ratio and (1 - f_ratio) * (1 - f_ratio) < 1 - x_ratio:
                step = fa / (fb - fa) * fc / (fb - fc)
                step += (c - a) / (b - a) * fa / (fc - fa) * fb / (fc - fb)
    return best


def find_increasing_root(
    f: Callable[[float], float], search_limit: float, tolerance: float
) -> float:
    """The root of an increasing f, searched outwards from 0 and clipped to `search_limit`."""
    current = (0.0, f(0.0))
    direction = -1 if current[1] > 0 else 1
    while abs(current[0]) < search_limit and abs(current[1]) > tolerance:
        x = direction * min(3 * abs(current[0]) + 1, search_limit)
        candidate = (x, f(x))
        if (candidate[1] > 0) != (current[1] > 0):
            return find_bracketed_root(f, current, candidate, tolerance=tolerance)
        current = candidate
    return current[0]


def find_first_integer(f: Callable[[Floats], Floats], minimum: int, guess: float) -> int:
    """The smallest integer k >= minimum with f(k) >= 0, for an increasing vectorized f."""

    def is_nonnegative(k: int) -> bool:
        return k >= minimum and bool(f(np.array([float(k)]))[0] >= 0)

    # Expand a bracket around the guess, then bisect it.
    low, step = max(round(guess), minimum) - 1, 1
    high = low + 1
    while is_nonnegative(low):
        low, high, step = max(low - step, minimum - 1), low, 4 * step
    while not is_nonnegative(high):
        low, high, step = high, high + step, 4 * step
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if is_nonnegative(middle) else (middle, high)
    return high
