"""Bayesian updating that a student can read and a statistician can trust.

The likelihoods are in `likelihoods`. The priors are in `distributions`, and the `update` method
of each returns the posterior: `distributions/beta.py` is the shortest example.
"""

from importlib import import_module
from typing import TYPE_CHECKING

# Each module is imported on first use, so the browser's first frame loads only what it needs.
_EXPORTS = {
    "distributions.belief": ["Belief", "Continuous"],
    "distributions.beta": ["Beta"],
    "distributions.binomial": ["binomial"],
    "distributions.density": ["Density"],
    "distributions.difference": ["Difference"],
    "distributions.dirichlet": ["Dirichlet"],
    "distributions.discrete": ["Discrete"],
    "distributions.distribution": ["Distribution"],
    "distributions.gamma": ["Gamma"],
    "distributions.grid": ["Grid"],
    "distributions.inverse_chi": ["InverseChi"],
    "distributions.misrecorded": ["Misrecorded"],
    "distributions.mixture": ["Mixture"],
    "distributions.negative_binomial": ["NegativeBinomial"],
    "distributions.normal": ["Normal"],
    "distributions.normal_inverse_chi": ["NormalInverseChi", "ReferencePrior"],
    "distributions.sketch": ["Sketch"],
    "distributions.student_t": ["StudentT"],
    "distributions.truncated": ["Truncated"],
    "errors": [
        "BadInput",
        "NoApproximation",
        "NoPosterior",
        "NotUnique",
        "SmallWorldsError",
        "UndefinedMoment",
    ],
    "inference.compare": [
        "bayes_factor",
        "chance_best",
        "chance_greater",
        "log_bayes_factor",
        "one_sided_bayes_factor",
        "total_variation",
    ],
    "inference.count_checks": ["check_count_model"],
    "inference.hypotheses": ["Hypotheses"],
    "inference.mcmc": ["Chain", "metropolis"],
    "inference.measurement_checks": ["check_measurement_model"],
    "inference.quadratic": ["quadratic"],
    "inference.simulation": ["Check", "Estimate", "Simulation", "predictive_check", "simulate"],
    "inference.trials": ["compute_interval_width", "find_required_trials", "infer_trials"],
    "inference.ways": ["count_ways"],
    "likelihoods.binomial": ["likelihood", "log_likelihood", "multinomial_log_likelihood"],
    "likelihoods.normal": ["MeasurementSummary", "normal_log_likelihood"],
    "likelihoods.poisson": ["CountSummary", "poisson_log_likelihood"],
}

if TYPE_CHECKING:
    from smallworlds.distributions.belief import Belief, Continuous
    from smallworlds.distributions.beta import Beta
    from smallworlds.distributions.binomial import binomial
    from smallworlds.distributions.density import Density
    from smallworlds.distributions.difference import Difference
    from smallworlds.distributions.dirichlet import Dirichlet
    from smallworlds.distributions.discrete import Discrete
    from smallworlds.distributions.distribution import Distribution
    from smallworlds.distributions.gamma import Gamma
    from smallworlds.distributions.grid import Grid
    from smallworlds.distributions.inverse_chi import InverseChi
    from smallworlds.distributions.misrecorded import Misrecorded
    from smallworlds.distributions.mixture import Mixture
    from smallworlds.distributions.negative_binomial import NegativeBinomial
    from smallworlds.distributions.normal import Normal
    from smallworlds.distributions.normal_inverse_chi import NormalInverseChi, ReferencePrior
    from smallworlds.distributions.sketch import Sketch
    from smallworlds.distributions.student_t import StudentT
    from smallworlds.distributions.truncated import Truncated
    from smallworlds.errors import (
        BadInput,
        NoApproximation,
        NoPosterior,
        NotUnique,
        SmallWorldsError,
        UndefinedMoment,
    )
    from smallworlds.inference.compare import (
        bayes_factor,
        chance_best,
        chance_greater,
        log_bayes_factor,
        one_sided_bayes_factor,
        total_variation,
    )
    from smallworlds.inference.count_checks import check_count_model
    from smallworlds.inference.hypotheses import Hypotheses
    from smallworlds.inference.mcmc import Chain, metropolis
    from smallworlds.inference.measurement_checks import check_measurement_model
    from smallworlds.inference.quadratic import quadratic
    from smallworlds.inference.simulation import (
        Check,
        Estimate,
        Simulation,
        predictive_check,
        simulate,
    )
    from smallworlds.inference.trials import (
        compute_interval_width,
        find_required_trials,
        infer_trials,
    )
    from smallworlds.inference.ways import count_ways
    from smallworlds.likelihoods.binomial import (
        likelihood,
        log_likelihood,
        multinomial_log_likelihood,
    )
    from smallworlds.likelihoods.normal import MeasurementSummary, normal_log_likelihood
    from smallworlds.likelihoods.poisson import CountSummary, poisson_log_likelihood
else:

    def __getattr__(name: str) -> object:
        for module, names in _EXPORTS.items():
            if name in names:
                value = globals()[name] = getattr(import_module(f"{__name__}.{module}"), name)
                return value
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "BadInput",
    "Belief",
    "Beta",
    "Chain",
    "Check",
    "Continuous",
    "CountSummary",
    "Density",
    "Difference",
    "Dirichlet",
    "Discrete",
    "Distribution",
    "Estimate",
    "Gamma",
    "Grid",
    "Hypotheses",
    "InverseChi",
    "MeasurementSummary",
    "Misrecorded",
    "Mixture",
    "NegativeBinomial",
    "NoApproximation",
    "NoPosterior",
    "Normal",
    "NormalInverseChi",
    "NotUnique",
    "ReferencePrior",
    "Simulation",
    "Sketch",
    "SmallWorldsError",
    "StudentT",
    "Truncated",
    "UndefinedMoment",
    "bayes_factor",
    "binomial",
    "chance_best",
    "chance_greater",
    "check_count_model",
    "check_measurement_model",
    "compute_interval_width",
    "count_ways",
    "find_required_trials",
    "infer_trials",
    "likelihood",
    "log_bayes_factor",
    "log_likelihood",
    "metropolis",
    "multinomial_log_likelihood",
    "normal_log_likelihood",
    "one_sided_bayes_factor",
    "poisson_log_likelihood",
    "predictive_check",
    "quadratic",
    "simulate",
    "total_variation",
]
