"""Find the Beta prior that has the summaries which a student typed."""

from dataclasses import dataclass
from typing import Literal

from smallworlds import BadInput, Beta
from smallworlds.lessons.priors import format_distribution_name
from smallworlds.lessons.state import MAX_SHAPE, MIN_SHAPE

__all__ = ["fit_prior"]


@dataclass(frozen=True)
class MeanAndStd:
    method: Literal["mean"]
    mean: float
    std: float


@dataclass(frozen=True)
class ModeAndConcentration:
    method: Literal["mode"]
    mode: float
    concentration: float


@dataclass(frozen=True)
class TwoQuantiles:
    method: Literal["quantiles"]
    first_probability: float
    first_value: float
    second_probability: float
    second_value: float


@dataclass(frozen=True)
class FitPriorRequest:
    summaries: MeanAndStd | ModeAndConcentration | TwoQuantiles


@dataclass(frozen=True)
class FittedPrior:
    a: float
    b: float
    name: str


def fit_beta(summaries: MeanAndStd | ModeAndConcentration | TwoQuantiles) -> Beta:
    match summaries:
        case MeanAndStd(mean=mean, std=std):
            return Beta.from_mean_std(mean, std)
        case ModeAndConcentration(mode=mode, concentration=concentration):
            return Beta.from_mode(mode, concentration)
        case TwoQuantiles():
            return Beta.from_quantiles(
                (summaries.first_probability, summaries.first_value),
                (summaries.second_probability, summaries.second_value),
            )


def fit_prior(request: FitPriorRequest) -> FittedPrior:
    """`a` and `b` are rounded to 6 significant digits, so the displayed prior is the stored one."""
    beta = fit_beta(request.summaries)
    a, b = (float(f"{shape:.6g}") for shape in (beta.a, beta.b))
    if min(a, b) < MIN_SHAPE or max(a, b) > MAX_SHAPE:
        raise BadInput(
            "a and b must be from {minimum:g} to {maximum:g}, got a={a:g}, b={b:g}",
            code="prior_shape_range",
            minimum=MIN_SHAPE,
            maximum=MAX_SHAPE,
            a=a,
            b=b,
        )
    return FittedPrior(a, b, format_distribution_name(Beta(a, b)))
