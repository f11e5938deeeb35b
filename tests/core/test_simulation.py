"""Simulated predictions and predictive checks, against exact answers and tossing one by one."""

import math
from itertools import groupby

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from smallworlds import Beta, Grid, Misrecorded, Mixture, metropolis, predictive_check, simulate
from smallworlds.numerics.runs import compute_no_run_probability


def test_simulation_is_within_its_error_of_the_exact_answer() -> None:
    simulation, exact = simulate(Beta(5, 12), 5, seed=1), 176 / 969
    value, error = simulation.at_least(3)
    assert error == approx(math.sqrt(exact * (1 - exact) / 10_000), rel=0.05)
    assert abs(value - exact) < 4 * error
    assert simulation.frequencies() == approx(stats.betabinom.pmf(range(6), 5, 5, 12), abs=0.02)


def test_what_is_simulated_is_what_would_be_recorded() -> None:
    belief = Mixture([Misrecorded(Beta(1, 1), miss=0.5), Grid([1], [1])], [1, 1])
    assert simulate(belief, 1, seed=1).at_least(1).value == approx(0.625, abs=0.02)


def test_a_seed_repeats_and_no_seed_does_not() -> None:
    flat = Beta(1, 1)
    assert simulate(flat, 5, seed=1) == simulate(flat, 5, seed=1) != simulate(flat, 5, seed=2)
    assert metropolis(flat, 6, 3, seed=1) == metropolis(flat, 6, 3, seed=1)
    assert simulate(flat, 5) != simulate(flat, 5)


@pytest.mark.parametrize("n", [0, 1, 2, 9, 200])
@pytest.mark.parametrize(("a", "b"), [(7, 4), (0.2, 0.2)])
def test_checks_match_tossing_one_by_one(n: int, a: float, b: float) -> None:
    rng, draws = np.random.default_rng(2), 3000
    tosses = (rng.random((draws, n)) < rng.beta(a, b, (draws, 1))).tolist()
    runs = [[(water, len(list(run))) for water, run in groupby(row)] for row in tosses]
    expected = {
        "count": [sum(row) for row in tosses],
        "longest_run": [max((size for water, size in row if water), default=0) for row in runs],
        "switches": [max(len(row) - 1, 0) for row in runs],
    }
    checks = predictive_check(Beta(a, b), n, count=0, longest_run=0, switches=0, seed=1)
    for name, values in expected.items():
        assert stats.ks_2samp(checks[name].replicates, values, method="asymp").pvalue > 0.001


@pytest.mark.parametrize("length", [1, 2, 5, 12, 24, 25, 100, 600])
def test_the_law_of_the_longest_run_agrees_with_its_recurrence(length: int) -> None:
    n, p = 600, np.linspace(0, 1, 101)
    # A first run ends at a trial if that follows a failure, with no run before the failure.
    no_run = [np.ones(p.size)] * length + [1 - p**length]
    while len(no_run) <= n:
        no_run.append(no_run[-1] - (1 - p) * p**length * no_run[-length - 1])
    assert compute_no_run_probability(n, np.full(p.size, float(length)), p) == approx(
        no_run[n], abs=1e-6
    )


def test_checks_of_a_billion_trials() -> None:
    n = 10**9
    checks = predictive_check(Grid([0.5], [1]), n, count=n // 2, longest_run=60, switches=1, seed=1)
    assert checks["count"].at_most == approx(0.5, abs=0.05)
    assert checks["longest_run"].replicates.mean() == approx(math.log2(n) - 2 / 3, abs=0.2)
    assert checks["switches"].replicates.std() == approx(math.sqrt(n) / 2, rel=0.1)
    assert (checks["longest_run"].at_least, checks["switches"].at_most) == (0, 0)


def test_a_tally_is_checked_on_its_count_alone() -> None:
    checks = predictive_check(Beta(1, 1), 6 * 10**9, count=3 * 10**9, seed=1)
    assert list(checks) == ["count"]
    assert checks["count"].at_least == approx(0.5, abs=0.05)
