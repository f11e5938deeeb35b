"""What must hold for every belief, at every size."""

import math
from contextlib import suppress

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from smallworlds import Belief, Beta, Continuous, Distribution, Grid, NotUnique
from tests.core.strategies import (
    beliefs,
    counts,
    create_seeded_settings,
    densities,
    masses,
    small_counts,
)


def get_rounding_error(d: Distribution, *points: float) -> float:
    """The probability within a few floats of these points, which no answer can divide."""
    return sum(d.between(x * (1 - 3e-15) - 1e-307, x * (1 + 3e-15) + 1e-307) for x in points)


@create_seeded_settings(60)
@given(beliefs, st.lists(st.booleans(), max_size=8))
def test_one_at_a_time_in_any_order_equals_all_at_once(prior: Belief, tosses: list[bool]) -> None:
    at_once = prior.update(tosses.count(True), tosses.count(False))
    for order in (tosses, sorted(tosses)):
        belief = prior
        for water in order:
            belief = belief.update(int(water), int(not water))
        assert (belief.mean(), belief.std()) == approx((at_once.mean(), at_once.std()), rel=1e-8)


@create_seeded_settings(60)
@given(beliefs, counts, counts, small_counts, small_counts)
def test_evidence_is_the_prediction(prior: Belief, s: int, f: int, yes: int, no: int) -> None:
    belief = prior.update(s, f)
    evidence = math.exp(belief.log_evidence(yes, no))
    assert belief.predictive(yes + no).pmf(yes) == approx(evidence, rel=1e-6, abs=1e-30)


@create_seeded_settings(40)
@given(beliefs)
def test_the_prior_is_the_average_of_its_posteriors(prior: Belief) -> None:
    means = [prior.update(k, 4 - k).mean() for k in range(5)]
    assert prior.predictive(4).probabilities @ means == approx(prior.mean(), rel=1e-8)


@create_seeded_settings(150)
@given(beliefs, counts, counts, st.sampled_from([1e-9, 0.055, 0.5, 0.945]))
def test_quantiles_invert_the_cdf(prior: Belief, s: int, f: int, q: float) -> None:
    posterior = prior.update(s, f)
    x = posterior.ppf(q)
    assert abs(posterior.cdf(x) - q) <= 1e-6 * q + get_rounding_error(posterior, x)
    assert posterior.cdf(x) + posterior.sf(x) == approx(1, abs=1e-6)


@create_seeded_settings(200)
@given(densities, counts, counts, masses)
def test_an_hdi_holds_its_mass_and_is_no_wider_than_equal_tails(
    prior: Continuous, s: int, f: int, mass: float
) -> None:
    posterior = prior.update(s, f)
    try:
        pieces = posterior.hdi(mass)
    except NotUnique:
        assert s + f == 0, "only a prior can be flat"
        return
    ends = [end for piece in pieces for end in piece]
    assert ends == sorted(ends)
    held = sum(posterior.between(*piece) for piece in pieces)
    assert abs(held - mass) <= 2e-6 + get_rounding_error(posterior, *ends)
    low, high = posterior.interval(mass)
    assert sum(end - start for start, end in pieces) <= (high - low) * (1 + 1e-6) + 1e-15


@create_seeded_settings(100)
@given(beliefs, counts, counts)
def test_nothing_is_nan_or_out_of_range(prior: Belief, s: int, f: int) -> None:
    posterior = prior.update(s, f)
    low, high = posterior.support()
    places = [-math.inf, 0, 1e-300, 0.5, 1, 2, math.inf]
    values = [posterior.mean(), posterior.median(), *posterior.interval(), *posterior.rvs(20, 1)]
    with suppress(NotUnique):
        values.append(posterior.mode())
    assert all(low <= value <= high for value in values)
    chances = [*posterior.cdf(places), *posterior.sf(places), posterior.between(0.2, 0.4)]
    assert all(0 <= chance <= 1 for chance in chances)
    assert -math.inf < prior.log_evidence(s, f) <= 0 <= posterior.std()
    if isinstance(posterior, Continuous):
        assert (posterior.pdf(places) >= 0).all()


@create_seeded_settings(60)
@given(beliefs, small_counts, small_counts, st.sampled_from(["absolute", "quadratic"]))
def test_the_best_guess_has_the_least_loss(prior: Belief, s: int, f: int, loss: str) -> None:
    posterior = prior.update(s, f)
    least = posterior.expected_loss(posterior.best_guess(loss), loss)
    assert least <= posterior.expected_loss(np.linspace(0, 1, 41), loss).min() + 1e-9


@create_seeded_settings(60)
@given(beliefs, counts, counts)
def test_draws_follow_the_cdf(prior: Belief, s: int, f: int) -> None:
    posterior = prior.update(s, f)
    draws, x = posterior.rvs(2000, seed=1), posterior.ppf(0.3)
    assert np.mean(draws <= x) == approx(
        posterior.cdf(x), abs=0.05 + get_rounding_error(posterior, x)
    )


@create_seeded_settings(30)
@given(small_counts, small_counts, st.sampled_from([0.5, 1, 3]))
def test_grids_converge(s: int, f: int, a: float) -> None:
    exact = (a + s) / (2 * a + s + f)
    for size in (101, 1_001, 10_001):
        grid = Grid.from_prior(Beta(a, a), size).update(s, f)
        assert grid.mean() == approx(exact, abs=1 / size)
