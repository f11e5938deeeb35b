"""The priors on offer, from the page's description of them."""

from itertools import groupby

import numpy as np

from smallworlds import Beta, Continuous, NoPosterior, Sketch, Truncated
from smallworlds.formatting.numbers import format_number
from smallworlds.lessons.state import Prior

PEAKED_HEIGHTS = np.exp(-5 * np.abs(np.linspace(-0.5, 0.5, 41)))


def create_prior(prior: Prior) -> Continuous:
    match prior.kind:
        case "flat":
            return Beta(1, 1)
        case "beta":
            return Beta(prior.a, prior.b)
        case "step":
            return Beta(1, 1, lower=0.5)
        case "peaked":
            return Sketch(PEAKED_HEIGHTS)
        case "jeffreys":
            return Beta(0.5, 0.5)
        case "drawn":
            if not any(prior.heights):
                raise NoPosterior("prior.heights is zero everywhere", code="zero_drawn_prior")
            return Sketch(prior.heights)


def create_model(prior: Prior, miss: float) -> Continuous:
    """Return the prior, whose updates allow for successes recorded as failures at rate `miss`."""
    if not miss:
        return create_prior(prior)
    from smallworlds import Misrecorded  # not needed for the first frame

    return Misrecorded(create_prior(prior), miss)


def format_distribution_name(distribution: Continuous) -> str:
    """Empty for a curve that has no name."""
    if isinstance(distribution, Truncated):
        name = format_distribution_name(distribution.distribution)
        return name and f"{name} above {distribution.lower:g}"
    if not isinstance(distribution, Beta):
        return ""
    a, b = (format_number(value, 10).replace(",", "") for value in (distribution.a, distribution.b))
    return f"Beta({a}, {b})"


def get_zero_ranges(prior: Prior) -> list[tuple[float, float]]:
    """The stretches to which the prior gives no belief at all."""
    if prior.kind != "drawn":
        return [(0, 0.5)] if prior.kind == "step" else []
    heights = prior.heights
    last = len(heights) - 1
    runs = [list(run) for zero, run in groupby(range(last + 1), lambda i: not heights[i]) if zero]
    return [(run[0] / last, run[-1] / last) for run in runs if len(run) > 1]


def describe_zero_ranges(prior: Prior, successes: int, failures: int) -> str:
    gaps = get_zero_ranges(prior)
    if not gaps:
        return ""
    where = " and ".join(f"from {low:g} to {high:g}" for low, high in gaps)
    note = (
        f"This prior is zero {where}. Zero times any likelihood is zero, "
        "so no amount of data can put belief there."
    )
    trials = successes + failures
    if trials >= 5 and any(low <= successes / trials <= high for low, high in gaps):
        note += " Your data point just there, so the posterior gets as close as it is allowed."
    return note
