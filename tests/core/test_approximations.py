"""The quadratic approximation, and the Metropolis algorithm."""

import math

import numpy as np
import pytest
from hypothesis import given
from pytest import approx
from scipy import signal, stats

from smallworlds import (
    Beta,
    Continuous,
    Misrecorded,
    NoApproximation,
    Normal,
    Sketch,
    metropolis,
    quadratic,
)
from smallworlds.numerics.autocorrelation import estimate_effective_size
from tests.core.strategies import counts, create_seeded_settings


@create_seeded_settings(40)
@given(counts.filter(bool), counts.filter(bool))
def test_quadratic_under_a_flat_prior_is_the_usual_standard_error(s: int, f: int) -> None:
    expected = (s / (s + f), math.sqrt(s * f / (s + f) ** 3))
    for flat in (Beta(1, 1), Sketch([1, 1, 1])):
        normal = quadratic(flat.update(s, f))
        assert (normal.mean(), normal.std()) == approx(expected, rel=1e-6, abs=0)


def test_misrecording_stretches_the_quadratic() -> None:
    normal = quadratic(Misrecorded(Beta(1, 1), 0.2, 0.3).update(60, 40))
    assert (normal.mean(), normal.std()) == approx((0.6, math.sqrt(0.6 * 0.4 / 100) / 0.5))


@pytest.mark.parametrize(
    ("posterior", "reason"),
    [(Beta(1, 1), "flat"), (Beta(0.5, 3), "edge"), (Sketch([0, 1, 0]).update(1, 1), "corner")],
)
def test_quadratic_says_why_it_does_not_apply(posterior: Continuous, reason: str) -> None:
    with pytest.raises(NoApproximation, match=reason):
        quadratic(posterior)


def test_normal_agrees_with_scipy() -> None:
    ours, theirs, x = Normal(0.6, 0.15), stats.norm(0.6, 0.15), np.linspace(-1, 3, 9)
    for method in ("pdf", "cdf", "sf"):
        assert getattr(ours, method)(x) == approx(getattr(theirs, method)(x), rel=1e-10, abs=0)
    assert ours.hdi(0.95) == [approx(theirs.interval(0.95))]
    assert ours.between(2, 3) == approx(theirs.sf(2), rel=1e-10, abs=0)
    assert ours.expected_loss(0.6, "absolute") == approx(0.15 * math.sqrt(2 / math.pi))
    assert stats.kstest(ours.rvs(1000, seed=1), theirs.cdf).pvalue > 0.001


@pytest.mark.parametrize(("s", "f"), [(0, 0), (6, 3), (3, 0), (700, 300), (10**9, 10**9)])
def test_metropolis_samples_the_posterior(s: int, f: int) -> None:
    chain = metropolis(Beta(1, 1), s, f, steps=20_000, seed=1)
    assert stats.kstest(chain.samples[::20], stats.beta(s + 1, f + 1).cdf).pvalue > 0.001
    assert np.mean(np.diff(chain.samples) != 0) == approx(chain.acceptance_rate, abs=1e-3)


def test_metropolis_accepts_at_the_known_rate_for_a_bell_curve() -> None:
    chain = metropolis(Beta(1, 1), 5000, 5000, steps=20_000, step_size=0.01, seed=1)
    assert chain.acceptance_rate == approx(2 / math.pi * math.atan(2 * 0.005 / 0.01), abs=0.02)


@pytest.mark.parametrize("lower", [0, 0.5])
def test_each_step_follows_from_its_proposal_ratio_and_uniform(lower: float) -> None:
    chain = metropolis(Beta(1, 1, lower), 6, 3, steps=2_000, seed=1, start=0.9)
    density = stats.beta(7, 4).pdf
    expected = density(chain.proposals) * (chain.proposals > lower) / density(chain.origins)
    assert chain.ratios == approx(expected)
    assert chain.origins.tolist() == [0.9, *chain.samples[:-1]]
    assert (chain.accepted == (chain.uniforms < chain.ratios)).all()
    assert (chain.samples == np.where(chain.accepted, chain.proposals, chain.origins)).all()


def test_metropolis_samples_a_sketched_posterior() -> None:
    chain = metropolis(Sketch([0, 1, 2]), 6, 3, steps=20_000, seed=1)
    assert stats.kstest(chain.samples[::20], stats.beta(8, 4).cdf).pvalue > 0.001


def test_metropolis_stays_where_the_prior_allows() -> None:
    assert metropolis(Beta(1, 1, lower=0.5), 2, 18, seed=1).samples.min() >= 0.5


def test_a_chain_that_never_moves_is_worth_one_draw() -> None:
    chain = metropolis(Beta(1, 1), 6, 3, steps=100, step_size=1e9, seed=1)
    assert (chain.acceptance_rate, chain.effective_size) == (0, 1)


@pytest.mark.parametrize("steps", [5_000, 100_000])
@pytest.mark.parametrize("memory", [0, 0.5, 0.9])
def test_effective_size_of_an_autoregression(steps: int, memory: float) -> None:
    samples = signal.lfilter([1], [1, -memory], np.random.default_rng(1).normal(size=steps))
    expected = steps * (1 - memory) / (1 + memory)
    assert estimate_effective_size(samples) == approx(expected, rel=0.25)
