"""Questions about two or more beliefs."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from smallworlds import (
    Belief,
    Beta,
    Continuous,
    Grid,
    Mixture,
    NoPosterior,
    Sketch,
    bayes_factor,
    chance_best,
    chance_greater,
    log_bayes_factor,
    total_variation,
)
from tests.core.strategies import beliefs, counts, create_seeded_settings, densities

FLAT, FAIR = Beta(1, 1), Grid([0.5], [1])
sizes = st.integers(1, 20) | st.integers(1, 100_000)


@create_seeded_settings(50)
@given(sizes, sizes, sizes, sizes)
def test_chance_greater_is_a_hypergeometric_tail(a: int, b: int, c: int, d: int) -> None:
    # Altham's identity, which links the posterior to Fisher's exact test.
    expected = stats.hypergeom.cdf(a - 1, a + b + c + d - 2, a + c - 1, a + b - 1)
    assert chance_greater(Beta(a, b), Beta(c, d)) == approx(expected, rel=1e-6, abs=1e-30)


@create_seeded_settings(40)
@given(densities, beliefs, counts, counts)
def test_one_or_the_other_is_greater(one: Continuous, other: Belief, s: int, f: int) -> None:
    assert sum(chance_best([one.update(s, f), other.update(s, f)])) == approx(1, abs=1e-6)


def test_chance_best_by_hand() -> None:
    # Beta(k, 1) is the highest of k uniform draws.
    assert chance_best([Beta(1, 1), Beta(2, 1), Beta(3, 1)]) == approx([1 / 6, 2 / 6, 3 / 6])


def test_a_tie_is_no_win() -> None:
    coin = Grid([0.25, 0.5], [1, 1])
    assert chance_best([coin, coin]) == approx([0.25, 0.25])
    assert chance_best([Mixture([FAIR, Beta(2, 1)], [1, 1]), FAIR]) == approx([3 / 8, 1 / 8])


def test_bayes_factors_past_the_range_of_floats() -> None:
    assert log_bayes_factor(FLAT, FAIR, 5000, 0) == approx(5000 * math.log(2) - math.log(5001))
    assert (bayes_factor(FLAT, FAIR, 5000, 0), bayes_factor(FAIR, FLAT, 5000, 0)) == (math.inf, 0)


def test_bayes_factors_when_data_are_ruled_out() -> None:
    all_water = Grid([1], [1])
    assert bayes_factor(all_water, FLAT, 1, 1) == 0
    with pytest.raises(NoPosterior, match="both priors"):
        bayes_factor(all_water, all_water, 1, 1)


@pytest.mark.parametrize(
    ("one", "other", "distance"),
    [
        (Sketch([0, 1]), Beta(2, 1), 0),
        (FLAT, Beta(2, 1), 0.25),
        (FLAT, Beta(1, 1, lower=0.7), 0.7),
        (Beta(1, 1, upper=0.5), Beta(1, 1, lower=0.5), 1),
        # Two bell curves, one standard deviation apart.
        (Beta(500_000, 500_000), Beta(500_500, 499_500), math.erf(0.5 / math.sqrt(2))),
    ],
)
def test_total_variation(one: Continuous, other: Continuous, distance: float) -> None:
    assert total_variation(one, other) == approx(distance, abs=1e-4)
