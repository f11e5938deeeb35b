"""Comparisons of priors, hypotheses and posteriors."""

import math
import sys
from collections.abc import Sequence

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import Belief, Continuous
from smallworlds.distributions.decomposition import Decomposition, decompose_distribution
from smallworlds.distributions.distribution import Distribution
from smallworlds.errors import BadInput, NoPosterior
from smallworlds.numerics.arrays import Floats, compute_prefix_sums, merge_sorted
from smallworlds.numerics.gauss import (
    compute_nodes_and_weights,
    get_integration_matrix,
    subdivide_panels,
)
from smallworlds.numerics.proportions import logit

MAX_COMPARED = 20
MAX_COMPARISON_SIZE = 100_000  # panels x beliefs


def log_bayes_factor(first: Belief, second: Belief, successes: int, failures: int) -> float:
    """The log of `bayes_factor`. It is infinite only if one of the two rules the data out."""
    validation.check_type(first, Belief, "first")
    validation.check_type(second, Belief, "second")
    first_evidence, second_evidence = (
        first.log_evidence(successes, failures),
        second.log_evidence(successes, failures),
    )
    if first_evidence == second_evidence == -math.inf:
        raise NoPosterior(
            "the data have probability 0 under both priors", code="both_zero_evidence"
        )
    return first_evidence - second_evidence


def bayes_factor(first: Belief, second: Belief, successes: int, failures: int) -> float:
    """How many times better the first prior predicted the data: inf or 0 past a float's range."""
    log_factor = log_bayes_factor(first, second, successes, failures)
    return math.exp(log_factor) if log_factor < math.log(sys.float_info.max) else math.inf


def one_sided_bayes_factor(prior: Distribution, posterior: Distribution, threshold: float) -> float:
    """The Bayes factor for X > threshold against X <= threshold: posterior odds / prior odds."""
    validation.check_type(prior, Distribution, "prior")
    validation.check_type(posterior, Distribution, "posterior")
    threshold = validation.check_finite(threshold, "threshold")
    prior_above, prior_below = prior.sf(threshold), prior.cdf(threshold)
    if prior_above == 0 or prior_below == 0:
        template = "prior must have probability on both sides of threshold={threshold:g}"
        raise BadInput(template, code="one_sided_prior", threshold=threshold)
    above, below = posterior.sf(threshold), posterior.cdf(threshold)
    return (above / prior_above) * (prior_below / below) if below else math.inf


def chance_greater(first: Belief, second: Belief) -> float:
    """P(first's p > second's p), for two proportions that are learned independently."""
    return chance_best([first, second])[0]


def chance_best(beliefs: Sequence[Belief]) -> list[float]:
    """For each proportion, the chance that it is greater than all the others. A tie is no win.

    That is its probability of each value x the chance that every other one is below that value.
    """
    candidates = validation.check_sequence(beliefs, "beliefs", 1, MAX_COMPARED)
    for belief in candidates:
        validation.check_type(belief, Belief, "each belief")
    parts = [decompose_distribution(belief) for belief in candidates]
    probabilities = _compute_density_wins(parts)
    for index, (points, discrete_mass, _, _) in enumerate(parts):
        if points:
            wins = discrete_mass * points.probabilities
            for competitor in parts[:index] + parts[index + 1 :]:
                wins = wins * _compute_strict_cdf(competitor, points.points)
            probabilities[index] += wins.sum()
    return [float(probability) for probability in np.clip(probabilities, 0, 1)]


def _compute_strict_cdf(parts: Decomposition, x: Floats) -> Floats:
    below = np.zeros(x.size)
    if parts.discrete:
        prefix_sums = compute_prefix_sums(parts.discrete.probabilities)
        below += parts.discrete_mass * prefix_sums[parts.discrete._count_below(x)]
    if parts.density:
        below += parts.density_mass * parts.density.cdf(x)
    return below


def _compute_density_wins(parts: list[Decomposition]) -> Floats:
    tables = [part.density._table for part in parts if isinstance(part.density, Continuous)]
    if not tables:
        return np.zeros(len(parts))
    point_masses = [logit(part.discrete.points) for part in parts if part.discrete]
    edges = merge_sorted(*(table.edges for table in tables), *point_masses)
    edges = edges[np.isfinite(edges)]
    if edges.size * len(parts) > MAX_COMPARISON_SIZE:
        template = "panels x beliefs must be at most {maximum:,}, got {size:,}"
        raise BadInput(
            template,
            code="comparison_too_large",
            maximum=MAX_COMPARISON_SIZE,
            size=edges.size * len(parts),
        )
    t, widths = compute_nodes_and_weights(*subdivide_panels(edges[:-1], edges[1:], 2))

    def compute_masses(part: Decomposition) -> Floats:
        if not isinstance(part.density, Continuous):
            return np.zeros_like(t)
        return part.density_mass * widths * part.density._table.pdf(t)

    def compute_cdf(part: Decomposition) -> Floats:
        node_masses = compute_masses(part)
        total: Floats = (
            compute_prefix_sums(node_masses.sum(axis=1))[:-1, None]
            + node_masses @ get_integration_matrix()
        )
        if part.discrete:
            point_counts = np.searchsorted(logit(part.discrete.points), t)
            total += (
                part.discrete_mass * compute_prefix_sums(part.discrete.probabilities)[point_counts]
            )
        return total

    cdfs = [compute_cdf(part) for part in parts]
    wins = (
        math.prod(cdfs[:i] + cdfs[i + 1 :], start=compute_masses(x)) for i, x in enumerate(parts)
    )
    return np.array([np.sum(win) for win in wins])


def total_variation(first: Continuous, second: Continuous) -> float:
    """The share of probability that must move to turn one density into the other: 0 to 1."""
    validation.check_type(first, Continuous, "first")
    validation.check_type(second, Continuous, "second")
    first_table, second_table = first._table, second._table
    edges = merge_sorted(first_table.edges, second_table.edges)
    # Only the overlap is integrated, in small panels because it has corners.
    overlaps = np.minimum(np.diff(first_table.cdf(edges)), np.diff(second_table.cdf(edges))) > 1e-9
    t, widths = compute_nodes_and_weights(
        *subdivide_panels(edges[:-1][overlaps], edges[1:][overlaps], 8)
    )
    overlap = float((widths * np.minimum(first_table.pdf(t), second_table.pdf(t))).sum())
    return max(round(1 - overlap, 6), 0.0)
