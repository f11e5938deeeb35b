"""Ways, hypotheses and grids, against enumeration and exact fractions."""

import math
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from smallworlds import Grid, Hypotheses, NotUnique, binomial, count_ways
from tests.core.strategies import create_seeded_settings, heights

WLW = Grid([0, 0.25, 0.5, 0.75, 1], [1] * 5).update(2, 1)  # 0, 0.15, 0.40, 0.45, 0


@pytest.mark.parametrize("tosses", ["", "W", "LL", "WLW", "WLWWL"])
def test_ways_are_the_paths_through_the_garden(tosses: str) -> None:
    globes = ["W" * water + "L" * (3 - water) for water in range(4)]
    paths = [list(product(globe, repeat=len(tosses))).count(tuple(tosses)) for globe in globes]
    assert count_ways(tosses.count("W"), tosses.count("L"), sides=3) == paths


def test_ways_stay_exact_past_the_range_of_floats() -> None:
    ways = count_ways(1, 0, prior=count_ways(1000, 1000))
    assert ways == [0, 3**1000, 2**2001, 3**1001, 0]


@create_seeded_settings(60)
@given(heights, st.integers(0, 300), st.integers(0, 300))
def test_a_grid_agrees_with_fractions(weights: list[int], s: int, f: int) -> None:
    points = [Fraction(i + 1, 16) for i in range(len(weights))]
    joint = [weight * p**s * (1 - p) ** f for weight, p in zip(weights, points, strict=True)]
    prior = Grid([float(p) for p in points], weights)
    expected = [float(x / sum(joint)) for x in joint]
    assert prior.update(s, f).probabilities == approx(expected, rel=1e-10, abs=1e-300)
    evidence = Fraction(math.comb(s + f, s) * sum(joint), sum(weights))
    log_evidence = math.log(evidence.numerator) - math.log(evidence.denominator)
    assert prior.log_evidence(s, f) == approx(log_evidence, abs=1e-10)


def test_questions_about_a_grid_by_hand() -> None:
    assert (WLW.mean(), WLW.median(), WLW.mode()) == approx((0.575, 0.5, 0.75))
    assert WLW.support() == (0.25, 0.75)
    assert (WLW.cdf(0.5), WLW.sf(0.5), WLW.between(0.5, 0.75)) == approx((0.55, 0.45, 0.85))
    assert WLW.pmf([0.25, 0.3]) == approx([0.15, 0])
    assert WLW.ppf([0, 0.15, 0.16, 0.55, 0.56, 1]) == approx([0.25, 0.25, 0.5, 0.5, 0.75, 0.75])
    assert WLW.hdi(0.85) == [(0.5, 0.75)]
    assert WLW.expected_loss(0.5, "absolute") == approx(0.15)
    assert WLW.expected_loss(0.5, "zero-one") == approx(0.6)
    assert WLW.predictive(1).pmf(1) == approx(0.575)


def test_points_may_come_in_any_order() -> None:
    assert Grid([0.9, 0.1], [3, 1]) == Grid([0.1, 0.9], [1, 3])


def test_a_point_is_found_despite_rounding() -> None:
    assert Grid(np.linspace(0, 1, 11), np.ones(11)).cdf(0.3) == approx(4 / 11)


def test_tied_points_share_the_mode_and_enter_an_hdi_together() -> None:
    tied = Grid([0.2, 0.5, 0.8], [2, 1, 2])
    assert tied.hdi(0.3) == [(0.2, 0.2), (0.8, 0.8)]
    with pytest.raises(NotUnique, match=r"0\.2 to 0\.8"):
        tied.mode()


@create_seeded_settings(40)
@given(st.integers(0, 2000), st.integers(0, 100))
def test_binomial_agrees_with_scipy(n: int, percent: int) -> None:
    ours, theirs = binomial(n, percent / 100), stats.binom(n, percent / 100)
    k = np.arange(n + 1)
    np.testing.assert_allclose(ours.probabilities, theirs.pmf(k), rtol=1e-9, atol=1e-250)
    np.testing.assert_allclose(ours.sf(k), theirs.sf(k), rtol=1e-9, atol=1e-250)
    assert ours.interval(0.89) == theirs.interval(0.89)


def test_a_hypothesis_too_unlikely_for_a_float_can_recover() -> None:
    belief = Hypotheses(["a", "b"], [1, 1])
    for likelihoods in [[1e-200, 1]] * 5 + [[1, 1e-200]] * 5:
        belief = belief.update(likelihoods)
    assert belief.probabilities == approx([0.5, 0.5])
