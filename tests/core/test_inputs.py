"""Argument validation, error messages, and immutability."""

import math
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

from smallworlds import (
    BadInput,
    Belief,
    Beta,
    CountSummary,
    Difference,
    Dirichlet,
    Gamma,
    Grid,
    Hypotheses,
    MeasurementSummary,
    Misrecorded,
    Mixture,
    NoPosterior,
    Normal,
    NormalInverseChi,
    ReferencePrior,
    Sketch,
    SmallWorldsError,
    Truncated,
    binomial,
    chance_best,
    check_measurement_model,
    count_ways,
    find_required_trials,
    infer_trials,
    likelihood,
    metropolis,
    multinomial_log_likelihood,
    one_sided_bayes_factor,
    predictive_check,
    simulate,
)

FLAT, COIN = Beta(1, 1), Grid([0.25, 0.75], [1, 1])
BELIEFS = [
    FLAT,
    Beta(2, 2, lower=0.5),
    COIN,
    Sketch([0, 1, 0]),
    Misrecorded(FLAT, 0.1),
    Mixture([FLAT, COIN], [1, 1]),
    Mixture([FLAT, Beta(2, 2)], [1, 1]),
]


def assert_survives_pickling(error: SmallWorldsError) -> None:
    copy = pickle.loads(pickle.dumps(error))
    assert error.code
    assert (type(copy), copy.args, copy.code, copy.parameters) == (
        type(error),
        error.args,
        error.code,
        error.parameters,
    )


@pytest.mark.parametrize("count", [-1, 2.5, math.nan, math.inf, "3", None, [1], 1j, 10**400])
def test_a_bad_count_is_refused_everywhere(count: Any) -> None:
    functions: list[Callable[[int, int], object]] = [
        *(belief.update for belief in BELIEFS),
        *(belief.log_evidence for belief in BELIEFS),
        count_ways,
        lambda s, f: likelihood(s, f, 0.5),
        lambda s, f: metropolis(FLAT, s, f),
    ]
    for function in functions:
        with pytest.raises(BadInput, match="successes must"):
            function(count, 1)
        with pytest.raises(BadInput, match="failures must"):
            function(1, count)
    with pytest.raises(BadInput, match="each count"):
        Dirichlet([1, 1]).update([1, count])


@pytest.mark.parametrize(
    ("function", "pattern"),
    [
        (lambda: Beta(math.nan, 1), "must be a number"),
        (lambda: Beta(math.inf, 1), "a must be between"),
        (lambda: Beta(1, 1, 0.6, 0.4), "lower=0.6, upper=0.4"),
        (lambda: Beta.from_mode(0.5, 2), "greater than 2"),
        (lambda: Beta.from_quantiles((0.1, 0.6), (0.9, 0.4)), "must increase"),
        (lambda: Beta.from_quantiles((0, 0.1), (0.9, 0.4)), "strictly between"),
        (lambda: Grid([0.5, 0.5], [1, 1]), "distinct"),
        (lambda: Grid([0.5, 1.5], [1, 1]), "between 0 and 1"),
        (lambda: Grid([0.5], [1, 1]), "weights must have length 1"),
        (lambda: Grid([0.2, 0.5], [1, -1]), "not be negative"),
        (lambda: Grid.from_prior(FLAT, 10**9), "at most"),
        (lambda: Sketch([1]), "2 to"),
        (lambda: Mixture([], []), "components"),
        (lambda: Misrecorded(FLAT, miss=20), "between 0 and 1"),
        (lambda: Hypotheses(["a", "a"], [1, 1]), "distinct"),
        (lambda: Hypotheses(["a"], [1]).probability("b"), "no hypothesis named 'b'"),
        (lambda: Dirichlet([1] * 6).update([1, 2]), "length 6, got 2"),
        (lambda: Dirichlet([1] * 6).marginal(6), "from 0 to 5"),
        (lambda: multinomial_log_likelihood([1, 1], [0.5, 0.6]), "sum to 1"),
        (lambda: count_ways(10**9, 0), "use a Grid"),
        (lambda: FLAT.interval(89), "such as 0.89"),
        (lambda: FLAT.hdi(0), "greater than 0"),
        (lambda: FLAT.ppf(2), "between 0 and 1"),
        (lambda: FLAT.cdf([0.5, math.nan]), "must be numbers"),
        (lambda: FLAT.between(0.6, 0.4), "low=0.6, high=0.4"),
        (lambda: FLAT.best_guess("squared"), "absolute, quadratic or zero-one"),
        (lambda: FLAT.predictive(10**9), "at most"),
        (lambda: FLAT.rvs(5, seed=-1), "seed"),
        (lambda: binomial(5, 1.5), "between 0 and 1"),
        (lambda: chance_best([]), "1 to 20 items"),
        (lambda: metropolis(FLAT, 1, 1, step_size=0), "step_size"),
        (lambda: metropolis(Beta(1, 1, lower=0.5), 1, 1, start=0.2), "positive density"),
        (lambda: Beta.from_mean_std(0.5, 0.5), "less than 0.5"),
        (lambda: Gamma(1, 0), "rate must be finite and greater than 0"),
        (lambda: Gamma(1, 1).update(-1, 1), "count must be an integer of at least 0, got -1"),
        (lambda: Gamma(1, 1).update(2.5, 1), "count must be an integer of at least 0, got 2.5"),
        (lambda: Gamma(1, 1).update(2, 0), "exposure must be finite and greater than 0, got 0"),
        (lambda: Gamma(1, 1).log_evidence(2, math.inf), "exposure must be finite"),
        (lambda: Gamma(1, 1).predictive(0), "exposure must be finite"),
        (lambda: CountSummary.from_counts([1, 2.5]), "counts must be an integer"),
        (lambda: CountSummary.from_counts([1, 2], [1, 0]), "each exposure"),
        (lambda: CountSummary.from_counts([1, 2], [1]), "exposures must have length 2"),
        (lambda: Normal(0, 1).update([1, math.inf], sigma=1), "values must be finite, got inf"),
        (lambda: Normal(0, 1).update([1, math.nan], sigma=1), "values must be numbers"),
        (lambda: Normal(0, 1).update([1], sigma=0), "sigma must be finite and greater than 0"),
        (lambda: MeasurementSummary(3, 1, -1), "std must be between"),
        (lambda: check_measurement_model(Normal(0, 1), [1, 2]), "sigma must be a number"),
        (lambda: check_measurement_model(NormalInverseChi(0, 1, 1, 1), [1], 1), "must be None"),
        (lambda: Difference(FLAT, 0.5), "second must be a Distribution, got float"),
        (lambda: infer_trials(5, 0), "p must be finite and greater than 0"),
        (lambda: find_required_trials(1e-9, 0.5), "needs more than"),
        (lambda: one_sided_bayes_factor(FLAT, FLAT, 1), "both sides"),
        (lambda: simulate(FLAT, 5, draws=0), "at least 1"),
        (lambda: predictive_check(FLAT, 5, count=6), "at most 5"),
    ],
)
def test_bad_input_is_explained(function: Callable[[], object], pattern: str) -> None:
    with pytest.raises(BadInput, match=pattern) as caught:
        function()
    assert_survives_pickling(caught.value)


@pytest.mark.parametrize(
    ("function", "pattern"),
    [
        (lambda: Gamma(0, 1), "improper"),
        (lambda: ReferencePrior().update([]), "2 distinct values, got 0"),
        (lambda: ReferencePrior().update([0.1] * 7), "2 distinct values, got 1"),
        (lambda: infer_trials(5, 0.7, prior=[1] * 5), "probability 0"),
        (lambda: Truncated(Sketch([0, 0, 1]), upper=0.5), "no probability"),
        (lambda: Beta(1, -1), "improper"),
        (lambda: Dirichlet([1, 0]), "improper"),
        (lambda: Grid([0.5], [0]), "all 0"),
        (lambda: Sketch([0, 0]), "all 0"),
        (lambda: Grid.from_prior(Beta(2, 2), 2), "increase size"),
        (lambda: Grid([0, 1], [1, 1]).update(1, 0).update(0, 1), "probability 0"),
        (lambda: Mixture([Grid([1], [1]), FLAT], [1, 0]).update(0, 1), "probability 0"),
        (lambda: Misrecorded(FLAT, miss=1).update(1, 0), "probability 0"),
    ],
)
def test_a_missing_posterior_is_explained(function: Callable[[], object], pattern: str) -> None:
    with pytest.raises(NoPosterior, match=pattern) as caught:
        function()
    assert_survives_pickling(caught.value)


@pytest.mark.parametrize("count", [3.0, np.uint8(3), np.int32(3), np.float32(3)])
def test_any_whole_number_is_a_count(count: Any) -> None:
    assert FLAT.update(count, 255) == Beta(4, 256)
    assert count_ways(count, 0, sides=10)[-1] == 1000


@pytest.mark.parametrize("belief", BELIEFS, ids=lambda belief: type(belief).__name__)
class TestEveryBelief:
    def test_takes_a_number_or_an_array(self, belief: Belief) -> None:
        for method in (belief.cdf, belief.sf, belief.ppf):
            assert type(method(0.6)) is float
            assert method(np.full((2, 3), 0.6)) == pytest.approx(np.full((2, 3), method(0.6)))
            assert method([]).shape == (0,)

    def test_is_a_value(self, belief: Belief) -> None:
        copy = pickle.loads(pickle.dumps(belief))
        assert belief.update(2, 1) == copy.update(2, 1) != belief
        assert len({belief, copy}) == 1
        with pytest.raises(AttributeError, match="immutable"):
            belief.a = 2


def test_arrays_are_neither_shared_nor_writable() -> None:
    points = np.array([0.25, 0.75])
    grid = Grid(points, points)
    points[0] = 0.5
    assert grid.points[0] == 0.25
    with pytest.raises(ValueError, match="read-only"):
        grid.probabilities[0] = 1


@pytest.mark.parametrize("counts", [{6: 5, 1: 2}, {5, 2}])
def test_counts_with_no_order_are_refused(counts):
    with pytest.raises(BadInput, match="ordered sequence"):
        Dirichlet([1, 1]).update(counts)
