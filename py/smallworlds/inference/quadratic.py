"""The quadratic (Laplace) approximation of a posterior."""

import math

from smallworlds import validation
from smallworlds.distributions.belief import Continuous
from smallworlds.distributions.normal import Normal
from smallworlds.errors import NoApproximation, NotUnique


def quadratic(posterior: Continuous) -> Normal:
    """Fit a parabola to the log density at its mode: mean = mode, variance = -1 / curvature."""
    validation.check_type(posterior, Continuous, "posterior")
    try:
        mode = posterior.mode()
    except NotUnique:
        message = "posterior must have a unique mode, but it is flat or has tied maxima"
        raise NoApproximation(message, code="quadratic_no_mode") from None
    if mode in posterior.support():
        template = "the mode must be interior, but it is on the edge of the support at p={mode:g}"
        raise NoApproximation(template, code="quadratic_boundary", mode=mode)
    kernel = posterior._kernel
    _, curvature = kernel.compute_log_derivatives(mode, 1 - mode)
    is_smooth = curvature < 0
    if is_smooth and mode in kernel.knots:
        neighbours = (mode * (1 - 1e-15), mode * (1 + 1e-15))
        slopes = (kernel.compute_log_derivatives(p, 1 - p)[0] for p in neighbours)
        is_smooth = all(abs(slope) < 1e-6 * math.sqrt(-curvature) for slope in slopes)
    if not is_smooth:
        template = "the log density has a corner or zero curvature at the mode p={mode:g}"
        raise NoApproximation(template, code="quadratic_corner", mode=mode)
    return Normal(mode, 1 / math.sqrt(-curvature))
