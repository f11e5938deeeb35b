"""Densities that the library integrates, against closed forms and mpmath's own integrals."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import mpmath  # type: ignore[import-untyped]
import numpy as np
import pytest
from hypothesis import given
from pytest import approx
from scipy import stats

from smallworlds import Beta, Continuous, Misrecorded, Mixture, NotUnique, Sketch
from tests.core.strategies import (
    counts,
    create_seeded_settings,
    heights,
    mild_parameters,
    parameters,
    ranges,
    rates,
    small_counts,
)


def check_against_mpmath(
    prior: Continuous,
    data: tuple[int, int],
    height: Callable[[Any], Any],
    corners: Sequence[float],
    rate: Callable[[Any], Any] = lambda p: p,
) -> None:
    """`height` is the prior's shape, which is smooth between `corners`."""

    def area(f: Callable[[Any], Any], upto: float = 1) -> float:
        stops = [*(x for x in corners if x < upto), min(upto, corners[-1])]
        # mpmath stops at an absolute error, so first bring the integrand up to about 1.
        scale = max(f(mpmath.mpf(x)) for ends in pairwise(stops) for x in np.linspace(*ends, 9))
        return float(scale * mpmath.quad(lambda p: f(p) / scale, stops))

    def joint(p: Any, s: int = data[0], f: int = data[1]) -> Any:
        return height(p) * rate(p) ** s * (1 - rate(p)) ** f

    posterior, total, (s, f) = prior.update(*data), area(joint), data
    mean = area(lambda p: p * joint(p)) / total
    assert posterior.mean() == approx(mean, rel=1e-9)
    assert posterior.var() == approx(area(lambda p: (p - mean) ** 2 * joint(p)) / total, rel=1e-8)
    assert area(joint, posterior.ppf(0.3)) / total == approx(0.3, rel=1e-8)
    evidence = math.comb(s + f, s) * total / area(height)
    assert prior.log_evidence(s, f) == approx(math.log(evidence), abs=1e-9)
    two_of_three = 3 * area(lambda p: joint(p, s + 2, f + 1)) / total
    assert posterior.predictive(3).pmf(2) == approx(two_of_three, rel=1e-8)


@create_seeded_settings(15)
@given(mild_parameters, mild_parameters, ranges, small_counts, small_counts)
def test_cut_beta(a: float, b: float, ends: tuple[float, float], s: int, f: int) -> None:
    check_against_mpmath(
        Beta(a, b, *ends), (s, f), lambda p: p ** (a - 1) * (1 - p) ** (b - 1), ends
    )


@create_seeded_settings(10)
@given(heights, small_counts, small_counts)
def test_sketch(drawn: list[int], s: int, f: int) -> None:
    lines = len(drawn) - 1

    def height(p: Any) -> Any:
        index = min(int(p * lines), lines - 1)
        return drawn[index] + (drawn[index + 1] - drawn[index]) * (p * lines - index)

    check_against_mpmath(Sketch(drawn), (s, f), height, [i / lines for i in range(lines + 1)])


@create_seeded_settings(15)
@given(mild_parameters, mild_parameters, rates, rates, small_counts, small_counts)
def test_misrecorded(a: float, b: float, miss: float, false_alarm: float, s: int, f: int) -> None:
    check_against_mpmath(
        Misrecorded(Beta(a, b), miss, false_alarm),
        (s, f),
        lambda p: p ** (a - 1) * (1 - p) ** (b - 1),
        [0, 0.5, 1],
        lambda p: p * (1 - miss) + (1 - p) * false_alarm,
    )


@create_seeded_settings(100)
@given(parameters, parameters, counts, counts)
def test_integration_finds_the_beta_at_any_size(a: float, b: float, s: int, f: int) -> None:
    posterior, exact = Misrecorded(Beta(a, b)).update(s, f), stats.beta(a + s, b + f)
    assert posterior.mean() == approx(exact.mean(), rel=1e-8, abs=0)
    assert posterior.std() == approx(exact.std(), rel=1e-7, abs=0)
    assert posterior.cdf(exact.mean()) == approx(exact.cdf(exact.mean()), abs=1e-7)


@create_seeded_settings(100)
@given(parameters, parameters, parameters, parameters, counts, counts)
def test_integration_misses_no_peak(a: float, b: float, c: float, d: float, s: int, f: int) -> None:
    with mpmath.workdps(50):
        pairs = [(mpmath.mpf(a), mpmath.mpf(b)), (mpmath.mpf(c), mpmath.mpf(d))]
        weights = [mpmath.beta(x + s, y + f) / mpmath.beta(x, y) for x, y in pairs]
        means = [(x + s) / (x + y + s + f) for x, y in pairs]
        mean = float(mpmath.fdot(weights, means) / sum(weights))
    prior = Mixture([Beta(a, b), Beta(c, d)], [1, 1])
    assert isinstance(prior, Continuous)
    assert prior.update(s, f).mean() == approx(mean, rel=1e-8, abs=0)
    assert Misrecorded(prior).update(s, f).mean() == approx(mean, rel=1e-7, abs=0)


@pytest.mark.parametrize("n", [10, 1_000, 10**6, 10**9])
def test_data_pressed_against_a_cut(n: int) -> None:
    # The density is (1 - p)^n, so half of it is gone when that has about halved.
    posterior = Beta(1, 1, lower=0.5).update(0, n)
    assert posterior.mean() - 0.5 == approx(0.5 / (n + 2), rel=1e-6, abs=0)
    assert posterior.median() - 0.5 == approx(-0.5 * math.expm1(-math.log(2) / (n + 1)), rel=1e-6)
    assert posterior.mode() == 0.5


def test_a_triangle_by_hand() -> None:
    triangle = Sketch([0, 7, 0])
    assert triangle.pdf([0, 0.25, 0.5]) == approx([0, 1, 2])
    assert (triangle.mode(), triangle.var(), triangle.cdf(0.25)) == approx((0.5, 1 / 24, 1 / 8))
    assert triangle.hdi(0.75) == [approx((0.25, 0.75))]
    assert triangle.expected_loss(0.5, "absolute") == approx(1 / 6)


def test_two_triangles_by_hand() -> None:
    twins = Sketch([0, 1, 0, 1, 0])
    assert twins.hdi(0.75) == [approx((1 / 8, 3 / 8)), approx((5 / 8, 7 / 8))]
    with pytest.raises(NotUnique):
        twins.mode()


def test_no_data_can_fill_a_gap_in_the_prior() -> None:
    posterior = Sketch([1, 0, 0, 0, 2]).update(500_000, 500_000)
    assert posterior.between(0.25, 0.75) == approx(0, abs=1e-15)
    assert posterior.cdf(0.5) == approx(1 / 3)
    assert posterior.hdi(1) == [(0, 0.25), (0.75, 1)]


def test_an_hdi_that_would_end_on_a_plateau_is_not_unique() -> None:
    plateau = Sketch([0, 1, 1, 1, 0])
    with pytest.raises(NotUnique):
        plateau.hdi(0.5)
    assert plateau.hdi(11 / 12) == [approx((1 / 8, 7 / 8))]


def test_records_that_are_pure_noise_teach_nothing() -> None:
    posterior = Misrecorded(Beta(3, 2), 0.5, 0.5).update(900, 100)
    assert (posterior.mean(), posterior.mode()) == approx((0.6, 2 / 3))


def test_records_that_are_always_wrong_teach_the_opposite() -> None:
    assert Misrecorded(Beta(1, 1), 1, 1).update(6, 3).mean() == approx(4 / 11)


def test_a_jump_far_out_in_a_tail_does_not_stall_integration() -> None:
    # The sketch underflows to 0 near p = 1 long before the Beta does.
    mixture = Mixture([Sketch([0, 1, 0]), Beta(1, 1e6)], [1, 1])
    assert mixture.ppf(0.75) == approx(0.5)
