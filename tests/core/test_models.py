"""The models of counts and measurements, their predictive checks, and unknown trials."""

import math
from fractions import Fraction

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from smallworlds import (
    Beta,
    CountSummary,
    Gamma,
    MeasurementSummary,
    Normal,
    NormalInverseChi,
    ReferencePrior,
    check_count_model,
    check_measurement_model,
    compute_interval_width,
    find_required_trials,
    infer_trials,
    normal_log_likelihood,
    one_sided_bayes_factor,
    poisson_log_likelihood,
)

VALUES = [7.1, 8.9, 8.4, 8.6]


def test_worked_counts():
    data = CountSummary.from_counts([7, 3, 8, 9, 10, 12])
    posterior = Gamma(400, 80).update(data.total, data.exposure)
    assert posterior == Gamma(449, 86)
    assert posterior.interval(0.95) == approx((4.749119, 5.714765), abs=1e-6)
    assert posterior.predictive(1).sf(9) == approx(0.041506, abs=1e-6)
    assert Gamma(1, 1).update(122, 200).predictive(1).pmf(0) == approx(0.543121, abs=1e-6)
    assert Gamma.from_mean_std(5, 0.25) == Gamma(400, 80)
    rates = np.array([0, 1, 8.0])
    assert poisson_log_likelihood(49, 6, rates) == approx(stats.poisson.logpmf(49, 6 * rates))


def test_worked_measurements():
    posterior = Normal(10, 1.2).update(VALUES, sigma=1.3)
    assert (posterior.mean(), posterior.std()) == approx((8.646980, 0.571540), abs=1e-6)
    assert posterior.predictive(1.3).std() == approx(1.420091, abs=1e-6)
    interval = ReferencePrior().update(VALUES).mean_marginal().interval(0.95)
    assert interval == approx((6.987006, 9.512994), abs=1e-6)
    assert normal_log_likelihood(VALUES, [8], 1.3) == approx(
        [stats.norm.logpdf(VALUES, 8, 1.3).sum()]
    )


def test_evidence_is_the_joint_density_of_the_values():
    covariance = 1.3**2 * np.eye(4) + 1.2**2
    expected = stats.multivariate_normal([10] * 4, covariance).logpdf(VALUES)
    assert Normal(10, 1.2).log_evidence(VALUES, sigma=1.3) == approx(expected)
    expected = stats.multivariate_t([10] * 4, 1.5**2 * (np.eye(4) + 1 / 2), df=3).logpdf(VALUES)
    assert NormalInverseChi(10, 2, 1.5, 3).log_evidence(VALUES) == approx(expected)


def test_sequential_and_summarized_updates_agree():
    summary = MeasurementSummary(4, np.mean(VALUES), np.std(VALUES, ddof=1))
    prior = NormalInverseChi(10, 2, 1.5, 3)
    assert vars(prior.update(VALUES[:1]).update([]).update(VALUES[1:])) == approx(
        vars(prior.update(summary))
    )
    assert prior.predictive().logpdf(7.1) == approx(prior.log_evidence([7.1]))
    assert vars(Normal(10, 1).update(summary, 2)) == approx(vars(Normal(10, 1).update(VALUES, 2)))


def test_a_tiny_spread_near_a_billion_keeps_its_digits():
    values = 1e9 + np.random.default_rng(1).normal(0, 1e-5, 1_000)
    exact = [Fraction(value) for value in values]
    mean = sum(exact) / len(exact)
    std = math.sqrt(sum((value - mean) ** 2 for value in exact) / (len(exact) - 1))
    posterior = ReferencePrior().update(values)
    assert posterior.mu == float(mean)
    assert posterior.scale == approx(std, rel=1e-12, abs=0)
    assert Normal(0, 1e12).update(values, sigma=1e-5).mean() == float(mean)


@pytest.mark.parametrize("df", [1, 3, 40, 10**6])
def test_the_contour_has_equal_density_and_encloses_its_mass(df):
    joint = NormalInverseChi(8, df + 1, 0.8, df)
    means, sigmas = joint.hdi_contour(0.89)
    expected = stats.normal_inverse_gamma(8, df + 1, df / 2, df * 0.8**2 / 2)
    log_density = expected.logpdf(means, sigmas**2) + np.log(2 * sigmas)
    assert joint.logpdf(means, sigmas) == approx(log_density, abs=1e-7)
    assert np.ptp(log_density) < 1e-7
    draws = expected.rvs(100_000, random_state=1)
    assert np.mean(joint.logpdf(draws[0], np.sqrt(draws[1])) > log_density[0]) == approx(
        0.89, abs=0.004
    )
    assert np.mean(joint.logpdf(*joint.rvs(100_000, seed=1).T) > log_density[0]) == approx(
        0.89, abs=0.004
    )


@pytest.mark.parametrize(
    ("rate", "exposures"),
    [
        (2, [1, 2, 0.5] * 4),
        (0.6, [1] * 200),
        (0.02, [1, 3] * 150),
        (80, [1] * 200),
        (3, np.linspace(0.5, 4, 300)),
    ],
)
def test_count_replicates_match_direct_simulation(rate, exposures):
    rng, exposures = np.random.default_rng(1), np.array(exposures)
    data = CountSummary.from_counts(rng.poisson(rate * exposures), exposures)
    posterior = Gamma(1, 0.01).update(data.total, data.exposure)
    checks = check_count_model(posterior, data, seed=2)
    counts = rng.poisson(posterior.rvs(2_000, seed=3)[:, None] * exposures)
    counts = counts[counts.any(axis=1)]
    expected = np.outer(counts.sum(axis=1), exposures / exposures.sum())
    dispersion = stats.chisquare(counts, expected, axis=1).statistic / (exposures.size - 1)
    assert (
        stats.ks_2samp(checks["dispersion"].replicates.round(9), dispersion.round(9)).pvalue > 0.001
    )
    assert stats.ks_2samp(checks["zeros"].replicates, (counts == 0).sum(axis=1)).pvalue > 0.001


def test_a_billion_overdispersed_counts_fail_both_checks():
    data = CountSummary.from_counts([0, 1, 6], frequencies=[6 * 10**8, 3 * 10**8, 10**8])
    assert (data.total, data.dispersion) == approx((9 * 10**8, (3.9 - 0.81) / 0.9))
    checks = check_count_model(Gamma(1, 1).update(data.total, data.exposure), data, seed=1)
    assert checks["dispersion"].at_least == checks["zeros"].at_least == 0


@pytest.mark.parametrize("size", [5, 41, 500])
def test_measurement_replicates_match_direct_simulation(size):
    rng = np.random.default_rng(1)
    values = rng.exponential(size=size)
    posterior = ReferencePrior().update(values)
    checks = check_measurement_model(posterior, values, draws=10_000, seed=2)
    means, sigmas = posterior.rvs(10_000, seed=3).T
    samples = rng.normal(means, sigmas, (size, 10_000))
    for name, statistic in {
        "minimum": np.min,
        "maximum": np.max,
        "std": stats.tstd,
        "skewness": stats.skew,
    }.items():
        assert checks[name].observed == approx(statistic(values))
        assert stats.ks_2samp(checks[name].replicates, statistic(samples, axis=0)).pvalue > 0.001


def test_a_wrong_sigma_fails_the_check_of_a_trillion_measurements():
    data = MeasurementSummary(10**12, 5, 1.001)
    checks = check_measurement_model(Normal(0, 10).update(data, 1), data, sigma=1, seed=1)
    assert {name: check.at_least for name, check in checks.items()} == {"std": 0}


def test_unknown_trials():
    posterior = infer_trials(5, 0.7)
    assert (posterior.mean(), posterior.pmf(7)) == approx((7.571429, 0.222357), abs=1e-6)
    joint = np.arange(10) * stats.binom.pmf(5, np.arange(10), 0.7)
    assert infer_trials(5, 0.7, prior=range(10)).pmf(range(10)) == approx(joint / joint.sum())
    assert infer_trials(5, 1).interval() == (5, 5)


def test_course_exercises():
    assert one_sided_bayes_factor(Beta(1, 0.8), Beta(4, 3), 0.4) == approx(2.312168, abs=1e-6)
    assert Beta.from_mean_std(0.3, 0.1) == Beta(6, 14)
    trials = find_required_trials(0.05, p=0.7, mass=0.99)
    assert trials == approx(2_230, abs=10)
    widths = [
        np.ptp(stats.beta.interval(0.99, 1 + 0.7 * n, 1 + 0.3 * n)) for n in (trials - 1, trials)
    ]
    assert widths[0] > 0.05 >= widths[1] == approx(compute_interval_width(trials, 0.7, 0.99))
