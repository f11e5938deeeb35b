"""Questions in which the number of trials is the unknown."""

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import create_zero_evidence_error
from smallworlds.distributions.beta import Beta
from smallworlds.distributions.binomial import create_count_distribution
from smallworlds.distributions.discrete import Discrete
from smallworlds.distributions.negative_binomial import NegativeBinomial
from smallworlds.errors import BadInput
from smallworlds.numerics.logs import log
from smallworlds.validation import Numbers

FLAT_PRIOR = Beta(1, 1)


def infer_trials(
    successes: int, p: float, prior: Numbers | None = None
) -> NegativeBinomial | Discrete:
    """The posterior of the number of trials that gave `successes`, for a known p.

    `prior[n]` is the weight of n trials. The default is flat, with no upper limit.
    """
    successes = validation.check_integer(successes, "successes")
    p = validation.check_probability(validation.check_positive(p, "p"), "p")
    # As a function of n, C(n, s) p^s (1 - p)^(n - s) is proportional to this pmf.
    likelihood = NegativeBinomial(successes + 1, (successes + 1) * (1 - p) / p, loc=successes)
    if prior is None:
        return likelihood
    weights = validation.check_weights(prior, "prior")
    log_joint = log(weights) + likelihood.logpmf(np.arange(weights.size))
    if log_joint.max() == -np.inf:
        raise create_zero_evidence_error()
    return create_count_distribution(log_joint)


def compute_interval_width(
    trials: int, p: float, mass: float = 0.89, prior: Beta = FLAT_PRIOR
) -> float:
    """The width of the equal-tailed interval after `trials`, if a fraction `p` are successes."""
    validation.check_type(prior, Beta, "prior")
    trials, p = validation.check_integer(trials, "trials"), validation.check_probability(p, "p")
    low, high = Beta(prior.a + trials * p, prior.b + trials * (1 - p)).interval(mass)
    return high - low


def find_required_trials(
    width: float, p: float, mass: float = 0.89, prior: Beta = FLAT_PRIOR
) -> int:
    """The fewest trials from which `compute_interval_width` stays at or below `width`."""
    width = validation.check_positive(width, "width")

    def is_narrow_enough(trials: int) -> bool:
        return compute_interval_width(trials, p, mass, prior) <= width

    # Data that conflict with the prior widen the interval at first, so search from above.
    low = high = validation.MAX_COUNT
    while is_narrow_enough(low):
        if low == 0:
            return 0
        low, high = low // 2, low
    if low == high:
        template = "width={width:g} needs more than {maximum:,} trials"
        raise BadInput(template, code="width_unreachable", width=width, maximum=high)
    while high - low > 1:  # bisect is limited to 32-bit indices in WebAssembly
        middle = (low + high) // 2
        low, high = (low, middle) if is_narrow_enough(middle) else (middle, high)
    return high
