"""Distributions of the number of successes in a fixed number of trials."""

import numpy as np

from smallworlds import validation
from smallworlds.distributions.discrete import Discrete
from smallworlds.errors import BadInput
from smallworlds.numerics.arrays import Floats
from smallworlds.numerics.binomials import compute_log_binomial_mixture
from smallworlds.numerics.proportions import Proportions

MAX_PREDICTION_TERMS = 10**9  # trials x values of p


def binomial(trials: int, p: float) -> Discrete:
    """The number of successes in `trials` trials, for a known p."""
    at = Proportions.from_p(np.array([validation.check_probability(p, "p")]))
    return create_binomial_mixture(check_predicted_trials(trials), at, np.zeros(1))


def create_binomial_mixture(trials: int, at: Proportions, log_weights: Floats) -> Discrete:
    """The weighted average of one binomial for each value of p."""
    if trials * log_weights.size > MAX_PREDICTION_TERMS:
        raise BadInput(
            "trials must be at most {maximum:,} for an exact prediction from this distribution, "
            "got {trials:,}",
            code="prediction_too_large",
            trials=trials,
            maximum=MAX_PREDICTION_TERMS // log_weights.size,
        )
    return create_count_distribution(compute_log_binomial_mixture(trials, at, log_weights))


def create_count_distribution(log_weights: Floats) -> Discrete:
    """A distribution over 0, 1, 2, ..."""
    return Discrete(np.arange(log_weights.size, dtype=float), log_weights)


def check_predicted_trials(trials: int) -> int:
    return validation.check_integer(trials, "trials", 0, validation.MAX_PREDICTED_TRIALS)
