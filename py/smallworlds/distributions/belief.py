"""The binomial model: a distribution of a proportion p, updated by successes and failures."""

from __future__ import annotations

from abc import abstractmethod
from typing import Self

import numpy as np

from smallworlds import validation
from smallworlds.distributions.binomial import check_predicted_trials, create_binomial_mixture
from smallworlds.distributions.discrete import Discrete
from smallworlds.distributions.distribution import Distribution
from smallworlds.distributions.unit_density import UnitDensity
from smallworlds.errors import NoPosterior
from smallworlds.likelihoods.binomial import compute_log_binomial
from smallworlds.numerics.arrays import Floats, merge_sorted
from smallworlds.numerics.binomials import compute_binomial_edges
from smallworlds.numerics.gauss import compute_nodes_and_weights
from smallworlds.numerics.logs import log
from smallworlds.numerics.proportions import Proportions


class Belief(Distribution):
    """Any Belief can be a prior, and its posterior is another Belief."""

    def update(self, successes: int, failures: int) -> Self:
        """The posterior: prior x likelihood / evidence."""
        return self._update(*validation.check_counts(successes, failures))

    def log_evidence(self, successes: int, failures: int) -> float:
        """The log of the likelihood averaged over the prior: -inf if the data are impossible."""
        successes, failures = validation.check_counts(successes, failures)
        return min(self._log_evidence(successes, failures), 0.0) if successes + failures else 0.0

    def predictive(self, trials: int) -> Discrete:
        """The distribution of successes in `trials` further trials, averaged over p."""
        return self._predictive(check_predicted_trials(trials))

    def _sample_with_rates(self, size: int, rng: np.random.Generator) -> tuple[Floats, Floats]:
        """Draws of p, and for each the probability that a trial is recorded as a success."""
        p = self._sample(size, rng)
        return p, p

    @abstractmethod
    def _update(self, successes: int, failures: int) -> Self: ...

    @abstractmethod
    def _log_evidence(self, successes: int, failures: int) -> float: ...

    @abstractmethod
    def _predictive(self, trials: int) -> Discrete: ...


class Continuous(Belief, UnitDensity):
    """A Belief with a density."""

    def _compute_recorded_rates(self, at: Proportions) -> Proportions:
        """The probability that a trial is recorded as a success."""
        return at

    def _log_evidence(self, successes: int, failures: int) -> float:
        """Bayes' theorem rearranged: evidence = prior x likelihood / posterior, at any one p."""
        try:
            posterior = self._update(successes, failures)
        except NoPosterior:
            return -np.inf
        at = posterior._get_reference_point()
        log_likelihood = compute_log_binomial(successes, failures, self._compute_recorded_rates(at))
        log_prior, log_posterior = self._compute_log_density(at), posterior._compute_log_density(at)
        return float((log_prior - log_posterior + log_likelihood)[0])

    def _predictive(self, trials: int) -> Discrete:
        table = self._table
        binomial_edges = np.clip(compute_binomial_edges(trials), *table.edges[[0, -1]])
        edges = merge_sorted(table.edges, binomial_edges)
        t, weights = (x.ravel() for x in compute_nodes_and_weights(edges[:-1], edges[1:]))
        rates = self._compute_recorded_rates(Proportions.from_logit(t))
        return create_binomial_mixture(trials, rates, table.logpdf(t) + log(weights))


def create_zero_evidence_error() -> NoPosterior:
    return NoPosterior(
        "the prior rules out the data: they have probability 0, so the posterior is undefined",
        code="zero_evidence",
    )
