"""The Beta against scipy.stats, and against mpmath where floats are not enough."""

import mpmath  # type: ignore[import-untyped]
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import optimize, stats

from smallworlds import Beta, NotUnique, likelihood, log_likelihood
from tests.core.strategies import (
    counts,
    create_seeded_settings,
    masses,
    parameters,
    sample_magnitudes,
    small_counts,
)

moderate = sample_magnitudes(-1, 3)


def test_update_is_addition() -> None:
    assert Beta(1, 1).update(6, 3) == Beta(7, 4)
    assert Beta(1, 1, lower=0.5).update(6, 3) == Beta(7, 4, lower=0.5)


@create_seeded_settings(100)
@given(moderate, moderate, masses)
def test_summaries_agree_with_scipy(a: float, b: float, mass: float) -> None:
    ours, theirs = Beta(a, b), stats.beta(a, b)
    p = np.linspace(-0.1, 1.1, 24)
    assert (ours.mean(), ours.var()) == approx((theirs.mean(), theirs.var()), rel=1e-12, abs=0)
    # scipy's own quantiles are out by up to 1e-8: it puts Beta(0.38, 0.38)'s median above 0.5.
    assert ours.median() == approx(theirs.median(), rel=1e-7, abs=0)
    assert ours.interval(mass) == approx(theirs.interval(mass), rel=1e-7, abs=0)
    assert ours.logpdf(p) == approx(theirs.logpdf(p), abs=1e-9)
    assert ours.cdf(p) == approx(theirs.cdf(p), rel=1e-10, abs=1e-280)
    assert ours.sf(p) == approx(theirs.sf(p), rel=1e-10, abs=1e-280)
    assert ours.between(0.2, 0.3) == approx(theirs.cdf(0.3) - theirs.cdf(0.2), abs=1e-10)


@create_seeded_settings(60)
@given(moderate, moderate, st.integers(0, 300))
def test_predictive_is_the_beta_binomial(a: float, b: float, n: int) -> None:
    expected = stats.betabinom.pmf(np.arange(n + 1), n, a, b)
    assert Beta(a, b).predictive(n).probabilities == approx(expected, rel=1e-9, abs=1e-280)


@create_seeded_settings(200)
@given(parameters, parameters, counts, counts)
def test_evidence_at_any_size(a: float, b: float, s: int, f: int) -> None:
    with mpmath.workdps(50):
        x, y = mpmath.mpf(a), mpmath.mpf(b)
        exact = mpmath.binomial(s + f, s) * mpmath.beta(x + s, y + f) / mpmath.beta(x, y)
        expected = float(mpmath.log(exact))
    assert Beta(a, b).log_evidence(s, f) == approx(expected, rel=1e-10, abs=1e-10)


@create_seeded_settings(200)
@given(parameters, parameters, counts, counts, st.integers(-3, 3))
def test_density_at_any_size(a: float, b: float, s: int, f: int, z: int) -> None:
    posterior = Beta(a, b).update(s, f)
    p = min(max(posterior.mean() + z * posterior.std(), 1e-30), 1 - 1e-15)
    with mpmath.workdps(50):
        x, y, at = (mpmath.mpf(value) for value in (posterior.a, posterior.b, p))
        expected = float(mpmath.log(at ** (x - 1) * (1 - at) ** (y - 1) / mpmath.beta(x, y)))
    assert posterior.logpdf(p) == approx(expected, rel=1e-9, abs=1e-9)


@create_seeded_settings(200)
@given(counts, counts, st.integers(1, 999))
def test_likelihood_at_any_size(s: int, f: int, thousandths: int) -> None:
    p = thousandths / 1000
    with mpmath.workdps(50):
        exact = mpmath.binomial(s + f, s) * mpmath.mpf(p) ** s * (1 - mpmath.mpf(p)) ** f
        expected = float(mpmath.log(exact))
    assert log_likelihood(s, f, p) == approx(expected, rel=1e-10, abs=1e-10)


@create_seeded_settings(30)
@given(small_counts, small_counts)
def test_likelihood_is_the_binomial_ends_included(s: int, f: int) -> None:
    p = np.linspace(0, 1, 11)
    assert likelihood(s, f, p) == approx(stats.binom.pmf(s, s + f, p), rel=1e-11, abs=0)


@create_seeded_settings(25)
@given(sample_magnitudes(0, 4), sample_magnitudes(0, 4), masses)
def test_hdi_is_the_shortest_interval(a: float, b: float, mass: float) -> None:
    def width(below: float) -> float:
        return float(np.ptp(stats.beta.ppf([below, below + mass], a + 0.1, b + 0.1)))

    best = optimize.minimize_scalar(width, bounds=(0, 1 - mass), options={"xatol": 1e-14})
    [(low, high)] = Beta(a + 0.1, b + 0.1).hdi(mass)
    assert high - low == approx(best.fun, rel=1e-7)


@pytest.mark.parametrize(
    ("belief", "mode"),
    [
        (Beta(7, 4), 2 / 3),
        (Beta(1, 5), 0),
        (Beta(7, 4, upper=0.5), 0.5),
        (Beta(0.5, 0.5, lower=0.1), 1),
        (Beta(0.5, 0.5, 0.1, 0.8), 0.1),
    ],
)
def test_mode(belief: Beta, mode: float) -> None:
    assert belief.mode() == approx(mode)


def test_a_u_shape_has_two_modes() -> None:
    with pytest.raises(NotUnique, match="both ends"):
        Beta(0.5, 0.5).mode()


def test_from_mode() -> None:
    assert Beta.from_mode(0.75, 10) == Beta(7, 3)


@create_seeded_settings(30)
@given(sample_magnitudes(0, 5), sample_magnitudes(0, 5))
def test_from_quantiles_finds_the_beta_that_they_came_from(a: float, b: float) -> None:
    low, high = (float(stats.beta.ppf(q, a, b)) for q in (0.1, 0.8))
    found = Beta.from_quantiles((0.8, high), (0.1, low))
    assert (found.a, found.b) == approx((a, b), rel=1e-6)
