"""The statistical models of a teacher's own problems, and the quantities that they can ask for."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.assignments.limits import MAX_VALUE_COUNT
from smallworlds.lessons.state import MAX_HYPOTHESIS_COUNT, ShortText
from smallworlds.schema import Length, Range

Count = Annotated[int, Range(0, 10**7)]
Positive = Annotated[float, Range(1e-6, 1e7)]
Real = Annotated[float, Range(-1e9, 1e9)]
Probability = Annotated[float, Range(0, 1)]


@dataclass(frozen=True, kw_only=True)
class ProportionModel:
    """Binomial data under a Beta(a, b) prior that is zero below `lower`."""

    kind: Literal["proportion"] = "proportion"
    successes: Count = 6
    failures: Count = 3
    a: Positive = 1
    b: Positive = 1
    lower: Annotated[float, Range(0, 0.99)] = 0
    grid_size: Annotated[int, Range(2, 10_001)] | None = None
    success_label: ShortText = "water"
    failure_label: ShortText = "land"


@dataclass(frozen=True, kw_only=True)
class BinomialGroup:
    label: ShortText
    successes: Count
    failures: Count
    a: Positive = 1
    b: Positive = 1


@dataclass(frozen=True, kw_only=True)
class GroupsModel:
    """The difference between two independent proportions, `first` minus `second`."""

    kind: Literal["groups"] = "groups"
    first: BinomialGroup = BinomialGroup(label="Treatment", successes=6, failures=2)
    second: BinomialGroup = BinomialGroup(label="Control", successes=2, failures=5)
    success_label: ShortText = "successes"


@dataclass(frozen=True, kw_only=True)
class CountsModel:
    """Poisson data under a Gamma(shape, rate) prior."""

    kind: Literal["counts"] = "counts"
    event_count: Count = 49
    exposure: Annotated[float, Range(0, 1e9)] = 6
    shape: Positive = 1
    rate: Positive = 1
    event_label: ShortText = "events"
    unit_label: ShortText = "day"


@dataclass(frozen=True, kw_only=True)
class MeasurementsModel:
    """Normal data. The prior is Normal(prior_mean, prior_sd), or 1 / sigma if `sigma` is None."""

    kind: Literal["measurements"] = "measurements"
    values: Annotated[tuple[Real, ...], Length(0, MAX_VALUE_COUNT)] = (7.1, 8.9, 8.4, 8.6)
    sigma: Positive | None = 1.3
    prior_mean: Real = 10
    prior_sd: Positive = 1.2
    label: ShortText = "length"


@dataclass(frozen=True, kw_only=True)
class Hypothesis:
    label: ShortText
    weight: Annotated[float, Range(0, 1e9)]
    likelihood: Probability


@dataclass(frozen=True, kw_only=True)
class HypothesesModel:
    """A few named hypotheses, and the likelihood of one piece of evidence under each."""

    kind: Literal["hypotheses"] = "hypotheses"
    hypotheses: Annotated[tuple[Hypothesis, ...], Length(2, MAX_HYPOTHESIS_COUNT)] = (
        Hypothesis(label="Ill", weight=10, likelihood=0.9),
        Hypothesis(label="Well", weight=990, likelihood=0.05),
    )
    evidence_label: ShortText = "a positive test"


Model = ProportionModel | GroupsModel | CountsModel | MeasurementsModel | HypothesesModel

QuantityKind = Literal[
    "mean",
    "median",
    "mode",
    "sd",
    "above",
    "below",
    "between",
    "point",
    "quantile",
    "interval_low",
    "interval_high",
    "greater",
    "predict_exactly",
    "predict_at_least",
    "predict_above",
    "hypothesis",
]


@dataclass(frozen=True, kw_only=True)
class Quantity:
    """What a problem asks for. Each `kind` reads only the fields that it needs."""

    kind: QuantityKind = "mean"
    value: Real = 0.5
    upper: Real = 0.75
    probability: Annotated[float, Range(0.001, 0.999)] = 0.89
    interval: Literal["equal", "hdi"] = "equal"
    count: Annotated[int, Range(0, 100_000)] = 3
    trials: Annotated[int, Range(1, 1000)] = 5
    exposure: Annotated[float, Range(1e-6, 1e6)] = 1
    index: Annotated[int, Range(0, MAX_HYPOTHESIS_COUNT - 1)] = 0
