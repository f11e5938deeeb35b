"""The Dirichlet and the multinomial, against scipy.stats and mpmath."""

import math

import mpmath  # type: ignore[import-untyped]
import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from smallworlds import Beta, Dirichlet, multinomial_log_likelihood
from tests.core.strategies import counts, create_seeded_settings, parameters, small_counts


def test_a_face_against_the_rest_is_a_beta() -> None:
    posterior = Dirichlet([1] * 6).update([1, 0, 2, 1, 1, 5])
    assert posterior.marginal(5) == Beta(6, 10)
    assert posterior.mean() * 16 == approx([2, 1, 3, 2, 2, 6])


def test_a_small_rest_is_not_lost_beside_a_huge_face() -> None:
    assert Dirichlet([1, 1e-3]).update([10**9, 0]).marginal(0).b == 1e-3


@create_seeded_settings(100)
@given(st.lists(st.tuples(parameters, counts), min_size=2, max_size=6))
def test_evidence_at_any_size(faces: list[tuple[float, int]]) -> None:
    alpha, seen = zip(*faces, strict=True)
    with mpmath.workdps(50):
        ways = mpmath.fprod(mpmath.rf(mpmath.mpf(a), k) / mpmath.factorial(k) for a, k in faces)
        total = mpmath.rf(mpmath.fsum(alpha), sum(seen)) / mpmath.factorial(sum(seen))
        expected = float(mpmath.log(ways / total))
    assert Dirichlet(alpha).log_evidence(seen) == approx(expected, rel=1e-9, abs=1e-9)


@create_seeded_settings(50)
@given(st.lists(st.tuples(st.integers(1, 9), small_counts), min_size=2, max_size=6))
def test_multinomial_agrees_with_scipy(faces: list[tuple[int, int]]) -> None:
    weights, seen = np.array(faces).T
    p = weights / weights.sum()
    expected = stats.multinomial.logpmf(seen, seen.sum(), p)
    assert multinomial_log_likelihood(seen, p) == approx(expected, abs=1e-10)


def test_an_impossible_face_matters_only_if_it_is_seen() -> None:
    assert multinomial_log_likelihood([1, 1, 0, 0], [0.5, 0.5, 0, 0]) == approx(math.log(0.5))
    assert multinomial_log_likelihood([1, 1, 0, 1], [0.5, 0.5, 0, 0]) == -math.inf


def test_one_face_exceeding_another() -> None:
    # Between those two, the first has a share with cdf p^2.
    belief = Dirichlet([2, 1, 5])
    assert (belief.exceeds(0, 1), belief.exceeds(1, 0), belief.exceeds(1, 1)) == (0.75, 0.25, 0)
    draws = belief.rvs(10_000, seed=1)
    assert np.mean(draws[:, 0] > draws[:, 1]) == approx(0.75, abs=0.02)
