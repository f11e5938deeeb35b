"""The binomial and multinomial likelihoods: the probability of the counts, given p."""

import math
from typing import overload

import numpy as np

from smallworlds import validation
from smallworlds.errors import BadInput
from smallworlds.numerics.arrays import Floats, compute_suffix_sums
from smallworlds.numerics.binomial_kernel import BinomialKernel
from smallworlds.numerics.logs import compute_log_binomial_peak
from smallworlds.numerics.proportions import Proportions
from smallworlds.validation import Numbers
from smallworlds.value import apply_elementwise

MAX_CATEGORIES = 10_000


def compute_log_binomial(successes: int, failures: int, at: Proportions) -> Floats:
    """log of C(s + f, s) p^s (1 - p)^f, as its maximum times its kernel to avoid overflow."""
    return compute_log_binomial_peak(successes, failures) + BinomialKernel(
        successes, failures
    ).evaluate_log(at)


@overload
def log_likelihood(successes: int, failures: int, p: float) -> float: ...
@overload
def log_likelihood(successes: int, failures: int, p: Numbers) -> Floats: ...
def log_likelihood(successes: int, failures: int, p: float | Numbers) -> float | Floats:
    """The log of `likelihood`, which stays finite where that would round to 0."""
    successes, failures = validation.check_counts(successes, failures)
    return apply_elementwise(
        validation.check_probabilities(p, "p"),
        lambda p: compute_log_binomial(successes, failures, Proportions.from_p(p)),
    )


@overload
def likelihood(successes: int, failures: int, p: float) -> float: ...
@overload
def likelihood(successes: int, failures: int, p: Numbers) -> Floats: ...
def likelihood(successes: int, failures: int, p: float | Numbers) -> float | Floats:
    """The chance of s successes and f failures, in any order: C(s + f, s) p^s (1 - p)^f."""
    logs = log_likelihood(successes, failures, p)
    return math.exp(logs) if isinstance(logs, float) else np.exp(logs)


def check_category_counts(counts: Numbers, size: int) -> list[int]:
    items = validation.check_sequence(counts, "counts", size, size)
    result = [validation.check_integer(count, "each count") for count in items]
    validation.check_integer(sum(result), "sum(counts)")
    return result


def pair_with_suffix_sums(values: Numbers) -> list[tuple[float, float]]:
    """Each value but the last, with the total of those after it."""
    array = np.asarray(values, dtype=float)
    return list(zip(array[:-1].tolist(), compute_suffix_sums(array)[1:-1].tolist(), strict=True))


def multinomial_log_likelihood(counts: Numbers, p: Numbers) -> float:
    """log of n! / (x1! ... xk!) p1^x1 ... pk^xk.

    It is a chain of binomials: the first face or not; if not, the second face or not; and so on.
    """
    probabilities = validation.check_nonnegative_vector(p, "p")
    if probabilities.max() > 1 or abs(probabilities.sum() - 1) > 1e-6:
        template = "p must sum to 1, got {total:g}"
        raise BadInput(template, code="probability_sum", total=float(probabilities.sum()))
    validation.check_length(probabilities.size, "p", 1, MAX_CATEGORIES)
    count_pairs = pair_with_suffix_sums(check_category_counts(counts, probabilities.size))
    total = 0.0
    for (successes, failures), odds in zip(
        count_pairs, pair_with_suffix_sums(probabilities), strict=True
    ):
        if any(odds):
            total += float(
                compute_log_binomial(int(successes), int(failures), Proportions.from_odds(*odds))[0]
            )
    return total
