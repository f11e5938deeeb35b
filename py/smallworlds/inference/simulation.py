"""Prediction by simulation: draw a p from the belief, then run the trials with that p."""

import math
from typing import NamedTuple

import numpy as np

from smallworlds import validation
from smallworlds.distributions.belief import Belief
from smallworlds.distributions.binomial import check_predicted_trials
from smallworlds.numerics.arrays import Floats, Ints, make_read_only
from smallworlds.numerics.runs import sample_longest_run, sample_switches
from smallworlds.value import Value

MAX_SWITCH_TRIALS = 10**9  # trials whose switches can be drawn: the limit of numpy's hypergeometric


class Estimate(NamedTuple):
    """A simulated answer, and its Monte Carlo standard error."""

    value: float
    error: float


class Simulation(Value):
    """For each draw, the proportion `p` and the `successes` that it led to."""

    _fields = ("trials", "p", "successes")
    trials: int
    p: Floats
    successes: Ints

    def __init__(self, trials: int, p: Floats, successes: Ints) -> None:
        self._set_fields(trials=trials, p=make_read_only(p), successes=make_read_only(successes))

    def frequencies(self) -> Floats:
        """The fraction of draws that gave 0, 1, ..., `trials` successes."""
        outcomes = check_predicted_trials(self.trials) + 1
        return np.bincount(self.successes.astype(np.intp), minlength=outcomes) / self.p.size

    def at_least(self, k: int) -> Estimate:
        fraction = float(np.mean(self.successes >= validation.check_number(k, "k")))
        return Estimate(fraction, math.sqrt(fraction * (1 - fraction) / self.p.size))


class Check(Value):
    """A statistic of the data, beside its `replicates` in data simulated from the model."""

    _fields = ("observed", "replicates")
    observed: float
    replicates: Ints | Floats

    def __init__(self, observed: float, replicates: Ints | Floats) -> None:
        self._set_fields(observed=observed, replicates=make_read_only(replicates))

    @property
    def at_most(self) -> float:
        """The fraction of replicates no larger than what was observed."""
        return float(np.mean(self.replicates <= self.observed))

    @property
    def at_least(self) -> float:
        """The fraction of replicates no smaller than what was observed."""
        return float(np.mean(self.replicates >= self.observed))


def simulate(
    belief: Belief, trials: int, draws: int = 10_000, seed: int | None = None
) -> Simulation:
    validation.check_type(belief, Belief, "belief")
    trials = validation.check_integer(trials, "trials")
    draws = validation.check_integer(draws, "draws", 1, validation.MAX_DRAWS)
    rng = validation.create_generator(seed)
    p, rates = belief._sample_with_rates(draws, rng)
    return Simulation(trials, p, rng.binomial(trials, rates).astype(np.int64))


def predictive_check(
    posterior: Belief,
    trials: int,
    *,
    count: int,
    longest_run: int | None = None,
    switches: int | None = None,
    draws: int = 2_000,
    seed: int | None = None,
) -> dict[str, Check]:
    """Compare the data with the posterior predictive: one Check for each statistic given.

    `count` is of successes, `longest_run` is of successes in a row, and `switches` is how often
    a trial differs from the one before.
    """
    validation.check_type(posterior, Belief, "posterior")
    max_trials = validation.MAX_COUNT if switches is None else MAX_SWITCH_TRIALS
    trials = validation.check_integer(trials, "trials", 0, max_trials)
    draws = validation.check_integer(draws, "draws", 1, validation.MAX_REPLICATES)
    count = validation.check_integer(count, "count", 0, trials)
    rng = validation.create_generator(seed)
    _, rates = posterior._sample_with_rates(draws, rng)
    counts = rng.binomial(trials, rates).astype(np.int64)

    checks = {"count": Check(count, counts)}
    if longest_run is not None:
        observed = validation.check_integer(longest_run, "longest_run", 0, count)
        checks["longest_run"] = Check(observed, sample_longest_run(trials, rates, rng))
    if switches is not None:
        observed = validation.check_integer(switches, "switches", 0, max(trials - 1, 0))
        checks["switches"] = Check(observed, sample_switches(trials, counts, rng))
    return checks
