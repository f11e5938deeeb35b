"""Every family against scipy.stats, and against mpmath where scipy loses precision."""

import math
import pickle

import mpmath
import numpy as np
import pytest
from pytest import approx
from scipy import stats

import smallworlds
from smallworlds import (
    Beta,
    Difference,
    Gamma,
    InverseChi,
    NegativeBinomial,
    Normal,
    NotUnique,
    StudentT,
    Truncated,
    UndefinedMoment,
)


def create_inverse_chi(df, scale):
    return stats.gengamma(df / 2, -2, scale=scale * math.sqrt(df / 2))


DENSITIES = [
    (Beta(7, 4), stats.beta(7, 4)),
    (Beta(0.5, 3), stats.beta(0.5, 3)),
    (Truncated(Beta(1, 1).update(2, 0), upper=0.5), stats.powerlaw(3, scale=0.5)),
    (Gamma(449, 86), stats.gamma(449, scale=1 / 86)),
    (Gamma(1.5, 1e-3), stats.gamma(1.5, scale=1e3)),
    (Gamma(1, 2), stats.expon(scale=0.5)),
    (Gamma(0.2, 3), stats.gamma(0.2, scale=1 / 3)),
    (Normal(-3, 0.2), stats.norm(-3, 0.2)),
    (StudentT(3, 8.25, 0.4), stats.t(3, 8.25, 0.4)),
    (StudentT(500.5, 0, 2), stats.t(500.5, 0, 2)),
    (InverseChi(5, 0.8), create_inverse_chi(5, 0.8)),
    (InverseChi(250, 3), create_inverse_chi(250, 3)),
    (Difference(Normal(5, 3), Normal(1, 4)), stats.norm(4, 5)),
    (Difference(Beta(1, 1), Beta(1, 1)), stats.triang(0.5, -1, 2)),
    (Difference(Gamma(1, 2), Gamma(1, 0.5)), stats.laplace_asymmetric(2)),
]
COUNTS = [
    (Gamma(449, 86).predictive(1), stats.nbinom(449, 86 / 87)),
    (Gamma(0.3, 0.1).predictive(2), stats.nbinom(0.3, 0.1 / 2.1)),
    (NegativeBinomial(2.5, 301), stats.nbinom(2.5, 2.5 / 303.5)),
    (NegativeBinomial(6, 18 / 7, loc=5), stats.nbinom(6, 0.7, loc=5)),
    (Beta(5, 12).predictive(20), stats.betabinom(20, 5, 12)),
]
PROBABILITIES = np.array([1e-6, 0.025, 0.3, 0.5, 0.89, 1 - 1e-6])


def format_case(value):
    return repr(value)[:50] if isinstance(value, smallworlds.Distribution) else ""


@pytest.mark.parametrize(("actual", "expected"), DENSITIES + COUNTS, ids=format_case)
def test_common_methods_agree_with_scipy(actual, expected):
    x = expected.ppf(PROBABILITIES)
    assert actual.support() == expected.support()
    assert (actual.mean(), actual.std()) == approx((expected.mean(), expected.std()), rel=1e-9)
    assert actual.cdf(x) == approx(expected.cdf(x), rel=1e-7, abs=0)
    assert actual.sf(x) == approx(expected.sf(x), rel=1e-7, abs=1e-14)
    assert actual.ppf(PROBABILITIES) == approx(x, rel=1e-7, abs=1e-10)
    assert actual.interval(0.95) == approx(expected.interval(0.95), rel=1e-8)
    assert actual.cdf([-math.inf, math.inf]).tolist() == [0, 1]
    assert actual.between(-math.inf, x[2]) == approx(expected.cdf(x[2]), rel=1e-7)
    assert pickle.loads(pickle.dumps(actual)) == actual
    assert np.mean(actual.rvs(4000, seed=1) <= x[2]) == approx(expected.cdf(x[2]), abs=0.03)


@pytest.mark.parametrize(("actual", "expected"), DENSITIES, ids=format_case)
def test_densities_agree_with_scipy(actual, expected):
    x = expected.ppf(PROBABILITIES)
    assert actual.pdf(x) == approx(expected.pdf(x), rel=1e-7)
    assert actual.pdf([-math.inf, math.inf]).tolist() == [0, 0]
    assert actual.pdf(actual.mode()) >= expected.pdf(x).max() * (1 - 1e-6)
    assert (
        eval(repr(actual), {name: getattr(smallworlds, name) for name in smallworlds.__all__})
        == actual
    )

    [(low, high)] = actual.hdi(0.89)
    assert expected.cdf(high) - expected.cdf(low) == approx(0.89, abs=1e-7)
    lower_tails = np.linspace(0, 0.11, 41)
    assert high - low <= (expected.ppf(lower_tails + 0.89) - expected.ppf(lower_tails)).min() * (
        1 + 1e-7
    )

    quantiles = expected.ppf((np.arange(4_000) + 0.5) / 4_000)
    assert actual.expected_loss(x[2], "absolute") == approx(
        np.abs(quantiles - x[2]).mean(), rel=5e-3
    )


@pytest.mark.parametrize(("actual", "expected"), COUNTS, ids=format_case)
def test_count_distributions_agree_with_scipy(actual, expected):
    counts = np.arange(8_000)
    pmf = expected.pmf(counts)
    assert actual.pmf(counts) == approx(pmf, rel=1e-9, abs=1e-200)
    assert actual.pmf([-1, 2.5, math.inf]).tolist() == [0, 0, 0]
    assert actual.mode() == pmf.argmax()
    assert actual.between(5.5, 9) == approx(pmf[6:10].sum())
    assert actual.expected_loss(6.5, "absolute") == approx(pmf @ np.abs(counts - 6.5))
    ranked = np.argsort(-pmf)
    for mass in np.linspace(0.01, 0.99, 23):
        included = ranked[: np.searchsorted(np.cumsum(pmf[ranked]), mass) + 1]
        assert actual.hdi(mass) == [(included.min(), included.max())]


def test_tied_counts_enter_the_hdi_together():
    tied = NegativeBinomial(3, 3)  # pmf: 1/8, 3/16, 3/16, 5/32
    assert tied.hdi(0.1) == [(1, 2)]
    with pytest.raises(NotUnique, match="from 1 to 2"):
        tied.mode()


def test_heavy_tails_have_no_finite_moments():
    assert StudentT(2).var() == InverseChi(2, 1).var() == InverseChi(1, 1).mean() == math.inf
    with pytest.raises(UndefinedMoment, match="df=1"):
        StudentT(1).mean()


@pytest.mark.parametrize("shape", [0.01, 0.5, 30, 6e4, 1e6, 1e9 + 0.5])
def test_gamma_agrees_with_mpmath(shape):
    gamma = Gamma(shape, 7)
    with mpmath.workdps(40):
        a = mpmath.mpf(shape)
        for q in (1e-30 if shape > 1 else 0.01, 2e-6 if shape > 1 else 0.1, 0.4, 0.999):
            x = gamma.ppf(q)
            z = mpmath.mpf(x) * 7
            log_term = a * mpmath.log(z) - z - mpmath.loggamma(a)
            cdf = mpmath.exp(log_term) / a * mpmath.hyp1f1(1, a + 1, z, maxterms=10**7)
            assert gamma.logpdf(x) == approx(float(log_term - mpmath.log(x)), abs=1e-9)
            assert (q, gamma.cdf(x), gamma.sf(x)) == approx(
                (float(cdf), float(cdf), float(1 - cdf)), rel=1e-8, abs=0
            )
    [(low, high)] = gamma.hdi(0.95)
    assert gamma.between(low, high) == approx(0.95, abs=1e-9)


@pytest.mark.parametrize(
    ("shape", "rate", "count", "exposure"),
    [
        (0.01, 0.01, 0, 5),
        (0.5, 1e-3, 10**9, 1e6),
        (1e9, 1e9, 3, 1),
        (1e9, 1e3, 10**9 + 50_000, 1e3),
    ],
)
def test_poisson_evidence_agrees_with_mpmath(shape, rate, count, exposure):
    with mpmath.workdps(50):
        a, p = mpmath.mpf(shape), mpmath.mpf(rate) / (mpmath.mpf(rate) + exposure)
        coefficient = mpmath.loggamma(a + count) - mpmath.loggamma(a) - mpmath.loggamma(count + 1)
        expected = float(coefficient + a * mpmath.log(p) + count * mpmath.log(1 - p))
    prior = Gamma(shape, rate)
    assert prior.log_evidence(count, exposure) == approx(expected, abs=1e-9)
    predictive = prior.predictive(exposure)
    [(low, high)] = predictive.hdi(0.89)
    assert (
        predictive.between(low, high) >= 0.89 > predictive.between(low + 1, max(high - 1, low + 1))
    )


def test_a_billion_degrees_of_freedom_agree_with_mpmath():
    df = 10**9
    with mpmath.workdps(50):
        half = mpmath.mpf(df) / 2
        mean = mpmath.sqrt(half) * mpmath.exp(mpmath.loggamma(half - 0.5) - mpmath.loggamma(half))
        variance = half / (half - 1) - mean**2
        log_peak = (
            mpmath.loggamma(half + 0.5) - mpmath.loggamma(half) - mpmath.log(df * mpmath.pi) / 2
        )
    sigma = InverseChi(df, 1)
    assert (sigma.mean(), sigma.var()) == approx((float(mean), float(variance)), rel=1e-12, abs=0)
    assert sigma.hdi(0.95)[0] == approx(stats.norm(1, sigma.std()).interval(0.95), abs=1e-8)
    assert StudentT(df).logpdf(0) == approx(float(log_peak), abs=1e-13)
