"""The difference of two independent distributions."""

import math

import mpmath
import numpy as np
import pytest
from pytest import approx
from scipy import stats

from smallworlds import (
    Beta,
    Difference,
    Gamma,
    Grid,
    InverseChi,
    Misrecorded,
    Mixture,
    Normal,
    NotUnique,
    Sketch,
    StudentT,
    binomial,
)


def test_six_of_eight_against_two_of_seven():
    difference = Difference(Beta(2, 2).update(6, 2), Beta(2, 2).update(2, 5))
    assert (difference.sf(0), difference.mean()) == approx((0.936533, 0.303030), abs=1e-6)
    assert difference.interval(0.95) == approx((-0.089669, 0.650344), abs=1e-6)


@pytest.mark.parametrize(
    "shapes", [(8, 4, 4, 7), (0.5, 0.5, 0.5, 0.5), (3.5, 0.5, 0.5, 2.5), (0.2, 3, 40, 0.3)]
)
@pytest.mark.parametrize("x", [-0.7, 1e-3, 0.6])
def test_betas_agree_with_mpmath(shapes, x):
    a, b, c, d = shapes
    first, second = stats.beta(a, b), stats.beta(c, d)
    limits = [float(second.cdf(y)) for y in (0, max(-x, 0), min(1 - x, 1), 1)]
    expected = mpmath.fp.quad(
        lambda u: float(first.cdf(second.ppf(u) + x)), sorted(set(limits)), maxdegree=4
    )
    assert Difference(Beta(a, b), Beta(c, d)).cdf(x) == approx(expected, abs=1e-7)


def test_zero_is_exact_for_poles_and_far_tails():
    # For Beta(1, b), 1 - p has the cdf x^b, so P(first > second) = b2 / (b1 + b2).
    assert Difference(Beta(1, 0.01), Beta(1, 0.03)).sf(0) == approx(0.75, rel=1e-9)
    assert Difference(Gamma(1, 1), Gamma(200, 1)).sf(0) == approx(0.5**200, rel=1e-9, abs=0)
    assert Difference(Beta(1, 100), Beta(100, 1)).sf(0) == approx(
        1 / math.comb(200, 100), rel=1e-6, abs=0
    )


def test_cauchy_scales_add_near_a_billion():
    difference = Difference(StudentT(1, 1e9 + 0.5, 1e-6), StudentT(1, 1e9, 3e-6))
    expected = stats.cauchy(0.5, 4e-6)
    x = 0.5 + np.array([-1e-3, -2e-6, 0, 5e-5])
    assert difference.cdf(x) == approx(expected.cdf(x), abs=1e-7)
    assert difference.pdf(x) == approx(expected.pdf(x), rel=1e-5)
    assert np.subtract(difference.hdi(0.89)[0], 0.5) == approx(
        np.subtract(expected.interval(0.89), 0.5), rel=1e-4
    )


@pytest.mark.parametrize("count", [10**6, 10**9])
def test_large_counts_are_normal(count):
    for posterior in (Beta(1, 1).update(count, count), Gamma(1, 1).update(count, 10)):
        difference = Difference(posterior, posterior)
        expected = stats.norm(0, posterior.std() * math.sqrt(2)).interval(0.95)
        assert difference.interval(0.95) == approx(expected, rel=1e-6, abs=0)
        assert difference.hdi(0.95)[0] == approx(expected, rel=1e-6, abs=0)


def test_a_bimodal_difference_has_two_intervals():
    bimodal = Mixture([Beta(200, 800), Beta(800, 200)], [1, 1])
    difference = Difference(bimodal, Normal(0.5, 0.02))
    first, second = difference.hdi(0.9)
    assert first == approx((-second[1], -second[0]), abs=1e-6)
    assert difference.between(*first) == approx(0.45, abs=1e-6)
    with pytest.raises(NotUnique):
        difference.mode()


def test_a_flat_difference_has_no_unique_hdi():
    with pytest.raises(NotUnique):
        Difference(Beta(1, 1), Beta(5_000, 5_000)).hdi(0.5)


def test_point_masses_are_subtracted_exactly():
    assert Difference(binomial(2, 0.5), binomial(1, 0.5)).pmf([-1, 0, 1, 2]) == approx(
        np.array([1, 3, 3, 1]) / 8
    )
    grid = Grid([0.1, 0.3, 0.5], [1, 1, 1])
    assert Difference(grid, grid).pmf([-0.2, 0, 0.2]) == approx(np.array([2, 3, 2]) / 9)
    mixed = Mixture([Grid([0.5], [1]), Beta(1, 1)], [1, 1])
    difference = Difference(mixed, mixed)
    assert (difference.pmf(0), difference.sf(0), difference.median()) == approx((1 / 4, 3 / 8, 0))
    assert difference.cdf(-0.25) == approx(0.25 / 2 + 0.75**2 / 8)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (Sketch([0, 3, 0, 0, 1]).update(2, 1), Beta(1, 1, lower=0.5).update(3, 9)),
        (Misrecorded(Beta(1, 1), 0.2).update(70_000, 30_000), Beta(0.5, 0.5).update(3, 0)),
        (Gamma(0.1, 1), Gamma(0.5, 3)),
        (Beta(0.05, 0.05), Beta(0.05, 2)),
        (InverseChi(1, 2), StudentT(2, 1, 0.01)),
        (Gamma(5, 1).predictive(2), Normal(3, 1)),
        (Gamma(5, 1).predictive(2), Gamma(2, 1).predictive(2)),
    ],
)
def test_any_pair_agrees_with_simulation(first, second):
    draws = first.rvs(50_000, seed=1) - second.rvs(50_000, seed=2)
    difference = Difference(first, second)
    x = difference.ppf([0.03, 0.2, 0.9])
    assert difference.cdf(x) == approx((draws[:, None] <= x).mean(axis=0), abs=0.01)
    intervals = difference.hdi(0.89)
    assert sum(np.mean((draws >= low) & (draws <= high)) for low, high in intervals) == approx(
        0.89, abs=0.03
    )
