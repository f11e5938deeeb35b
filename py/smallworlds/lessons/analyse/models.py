"""Fit the chosen model to one sample: its posterior under each prior, and its checks."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from smallworlds import (
    BadInput,
    Beta,
    Check,
    Continuous,
    CountSummary,
    Distribution,
    Gamma,
    MeasurementSummary,
    Misrecorded,
    Normal,
    NormalInverseChi,
    ReferencePrior,
    check_count_model,
    check_measurement_model,
    predictive_check,
)
from smallworlds.lessons.analyse.state import (
    AnalyseState,
    CategoryGroup,
    Dataset,
    NumericModel,
    NumericSample,
)
from smallworlds.lessons.priors import create_prior

ALTERNATIVE_PRIORS = {"Flat": Beta(1, 1), "Jeffreys": Beta(0.5, 0.5), "Sceptic": Beta(50, 50)}
OWN_PRIOR = "Yours"


@dataclass(frozen=True)
class Fit:
    """`posteriors` has one entry for each prior, and the first is the student's."""

    size: int
    prior: Distribution | None  # None if it is improper
    posteriors: dict[str, Distribution]
    run_checks: Callable[[], dict[str, Check]]
    sigma: Distribution | None = None

    @property
    def posterior(self) -> Distribution:
        return next(iter(self.posteriors.values()))


def fit_proportion(state: AnalyseState, data: Dataset | CategoryGroup, success: int) -> Fit:
    size, successes = sum(data.counts), data.counts[success]

    def update_prior(prior: Continuous) -> Continuous:
        if state.miss or state.false_alarm:
            prior = Misrecorded(prior, state.miss, state.false_alarm)
        return prior.update(successes, size - successes)

    prior = create_prior(state.prior)
    posterior = update_prior(prior)
    alternatives = {name: update_prior(other) for name, other in ALTERNATIVE_PRIORS.items()}
    return Fit(
        size,
        prior,
        {OWN_PRIOR: posterior, **alternatives},
        lambda: predictive_check(
            posterior,
            size,
            count=successes,
            longest_run=data.runs[success] if data.runs else None,
            switches=data.switches[success] if data.switches else None,
            seed=state.seed,
        ),
    )


def fit_numbers(state: AnalyseState, sample: NumericSample) -> Fit:
    fit_model = _fit_poisson if state.model.family == "poisson" else _fit_normal
    return fit_model(state.model, sample, state.seed)


def _fit_poisson(model: NumericModel, sample: NumericSample, seed: int) -> Fit:
    if (table := sample.table) is None:
        raise BadInput("The Poisson model needs counts of events.", code="not_counts")
    data = CountSummary.from_counts(table.counts, table.exposures, table.frequencies)
    # These are the limits of Gamma(1/2, rate) and Gamma(1, rate) as the rate tends to 0.
    posteriors = {
        "Vague": Gamma(data.total + 0.5, data.exposure),
        "Flat": Gamma(data.total + 1, data.exposure),
    }
    prior = None
    if model.has_prior:
        if model.prior_mean <= 0:
            raise BadInput("Your guess for a rate must be above 0.", code="rate_not_positive")
        prior = Gamma.from_mean_std(model.prior_mean, model.prior_std)
        posteriors = {OWN_PRIOR: prior.update(data.total, data.exposure), **posteriors}
    posterior = next(iter(posteriors.values()))
    return Fit(
        data.size, prior, {**posteriors}, lambda: check_count_model(posterior, data, seed=seed)
    )


def _fit_normal(model: NumericModel, sample: NumericSample, seed: int) -> Fit:
    data = MeasurementSummary(sample.size, sample.mean, sample.std).with_shape(
        sample.minimum, sample.maximum, sample.skewness
    )
    sigma = model.sigma if model.family == "known_sigma" else None
    prior: Distribution | None = None
    joints: dict[str, Normal | NormalInverseChi] = {}
    if model.has_prior and sigma:
        prior = normal = Normal(model.prior_mean, model.prior_std)
        joints[OWN_PRIOR] = normal.update(data, sigma=sigma)
    elif model.has_prior:
        joint = create_joint_prior(model)
        prior, joints[OWN_PRIOR] = joint.mean_marginal(), joint.update(data)
    if sigma:
        joints["Vague"] = Normal(data.mean, sigma / math.sqrt(data.size))
    elif data.std or not joints:
        joints["Vague"] = ReferencePrior().update(data)
    posterior = next(iter(joints.values()))

    def run_checks() -> dict[str, Check]:
        checks = check_measurement_model(posterior, data, sigma, seed=seed)
        # An estimated sigma reproduces the spread by construction, so that check shows nothing.
        checks.pop("skewness" if sigma else "std", None)
        return checks

    return Fit(
        data.size,
        prior,
        {name: j if isinstance(j, Normal) else j.mean_marginal() for name, j in joints.items()},
        run_checks,
        None if isinstance(posterior, Normal) else posterior.sigma_marginal(),
    )


def create_joint_prior(model: NumericModel) -> NormalInverseChi:
    """The guess for sigma is worth one observation, and `prior_std` scales the mean's prior."""
    return NormalInverseChi(model.prior_mean, (model.sigma / model.prior_std) ** 2, model.sigma, 1)
