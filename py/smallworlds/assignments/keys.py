"""Compute the key of a model problem with the core, and the results of typical wrong methods."""

import math
from dataclasses import replace
from functools import lru_cache

from smallworlds import (
    BadInput,
    Belief,
    Beta,
    Difference,
    Distribution,
    Gamma,
    Grid,
    Hypotheses,
    Normal,
    ReferencePrior,
    SmallWorldsError,
    binomial,
)
from smallworlds.assignments.models import (
    CountsModel,
    GroupsModel,
    HypothesesModel,
    MeasurementsModel,
    Model,
    ProportionModel,
    Quantity,
    QuantityKind,
)

ParametricModel = ProportionModel | GroupsModel | CountsModel | MeasurementsModel

LOCATION_KINDS: tuple[QuantityKind, ...] = (
    *("mean", "median", "mode", "sd"),
    *("interval_low", "interval_high", "quantile"),
)
SUMMARY_KINDS: tuple[QuantityKind, ...] = (*LOCATION_KINDS, "above", "below", "between")


def list_quantity_kinds(model: Model) -> tuple[QuantityKind, ...]:
    match model:
        case ProportionModel(grid_size=int()):
            return "point", *SUMMARY_KINDS, "predict_exactly", "predict_at_least"
        case ProportionModel() | CountsModel():
            return *SUMMARY_KINDS, "predict_exactly", "predict_at_least"
        case GroupsModel():
            return "greater", *SUMMARY_KINDS
        case MeasurementsModel():
            return *SUMMARY_KINDS, "predict_above"
        case HypothesesModel():
            return ("hypothesis",)


@lru_cache(maxsize=512)
def compute_posterior(model: ParametricModel) -> Distribution:
    match model:
        case ProportionModel():
            beta = Beta(model.a, model.b, lower=model.lower)
            prior = Grid.from_prior(beta, model.grid_size) if model.grid_size else beta
            return prior.update(model.successes, model.failures)
        case GroupsModel():
            groups = model.first, model.second
            return Difference(*(Beta(g.a, g.b).update(g.successes, g.failures) for g in groups))
        case CountsModel():
            gamma = Gamma(model.shape, model.rate)
            if model.event_count and not model.exposure:
                raise BadInput("exposure must be positive if there are events", code="no_exposure")
            return gamma.update(model.event_count, model.exposure) if model.exposure else gamma
        case MeasurementsModel():
            if model.sigma is None:
                return ReferencePrior().update(model.values).mean_marginal()
            return Normal(model.prior_mean, model.prior_sd).update(model.values, sigma=model.sigma)


def compute_predictive(model: ParametricModel, quantity: Quantity) -> Distribution:
    match model, compute_posterior(model):
        case MeasurementsModel(sigma=sigma), Normal() as normal if sigma:
            return normal.predictive(sigma)
        case MeasurementsModel(values=values), _:
            return ReferencePrior().update(values).predictive()
        case _, Gamma() as gamma:
            return gamma.predictive(quantity.exposure)
        case _, Belief() as proportion:
            return proportion.predictive(quantity.trials)
    raise create_quantity_error(model, quantity)


@lru_cache(maxsize=4096)
def compute_key(model: Model, quantity: Quantity) -> float:
    if quantity.kind not in list_quantity_kinds(model):
        raise create_quantity_error(model, quantity)
    if isinstance(model, HypothesesModel):
        return compute_hypothesis_probability(model, quantity.index)
    posterior = compute_posterior(model)
    match quantity.kind:
        case "mean":
            return posterior.mean()
        case "median":
            return posterior.median()
        case "mode":
            return posterior.mode()
        case "sd":
            return posterior.std()
        case "above":
            return posterior.sf(quantity.value)
        case "below":
            # On a grid, cdf would include the point at `value`.
            return posterior.cdf(quantity.value) - posterior.between(quantity.value, quantity.value)
        case "between":
            return posterior.between(quantity.value, quantity.upper)
        case "point":
            return compute_point_probability(posterior, quantity.value)
        case "quantile":
            return posterior.ppf(quantity.probability)
        case "interval_low" | "interval_high":
            return compute_interval(posterior, quantity)[quantity.kind == "interval_high"]
        case "greater":
            return posterior.sf(0)
        case "predict_above":
            return compute_predictive(model, quantity).sf(quantity.value)
        case "predict_exactly":
            return compute_predictive(model, quantity).between(quantity.count, quantity.count)
        case _:
            return compute_predictive(model, quantity).sf(quantity.count - 1)


def compute_point_probability(posterior: Distribution, value: float) -> float:
    """`value` may be a grid point rounded to four decimals, such as 0.3333."""
    points = posterior.points.tolist() if isinstance(posterior, Grid) else []
    nearest = min(points, key=lambda point: abs(point - value), default=math.inf)
    if abs(nearest - value) > 5e-5:
        raise BadInput("value={value} must be a grid point", code="not_a_grid_point", value=value)
    return posterior.between(nearest, nearest)


def compute_interval(posterior: Distribution, quantity: Quantity) -> tuple[float, float]:
    if quantity.interval == "equal":
        return posterior.interval(quantity.probability)
    pieces = posterior.hdi(quantity.probability)
    if len(pieces) > 1:
        raise BadInput(
            "the HDI must be one interval, got piece_count={piece_count}",
            code="hdi_in_pieces",
            piece_count=len(pieces),
        )
    return pieces[0]


def compute_hypothesis_probability(model: HypothesesModel, index: int) -> float:
    hypothesis_count = len(model.hypotheses)
    if index >= hypothesis_count:
        raise BadInput(
            "index must be less than hypothesis_count={hypothesis_count}, got index={index}",
            code="hypothesis_index",
            index=index,
            hypothesis_count=hypothesis_count,
        )
    prior = Hypotheses(range(hypothesis_count), [each.weight for each in model.hypotheses])
    return prior.update([each.likelihood for each in model.hypotheses]).probability(index)


def create_quantity_error(model: Model, quantity: Quantity) -> BadInput:
    return BadInput(
        "model={model} has no quantity={quantity}",
        code="quantity_kind",
        model=model.kind,
        quantity=quantity.kind,
    )


def choose_decimals(model: Model, quantity: Quantity) -> int:
    """The decimals that an answer needs: never more than the lessons show."""
    if quantity.kind in LOCATION_KINDS and not isinstance(model, HypothesesModel):
        # Unlike the standard deviation, the interquartile range is always finite.
        low, high = compute_posterior(model).interval(0.5)
        decimals = count_resolving_decimals(high - low)
        return max(0, decimals + (decimals < 3))
    return max(3, count_resolving_decimals(compute_key(model, quantity)))


def count_resolving_decimals(scale: float) -> int:
    """The decimals that resolve a tenth of `scale`."""
    return math.ceil(1 - math.log10(scale)) if scale > 1e-7 else 3


def list_mistakes(model: Model, quantity: Quantity) -> list[tuple[float, str]]:
    """The value that each typical wrong method gives, with the feedback for it."""
    rivals: list[tuple[Quantity, str]] = []
    match quantity.kind:
        case "mean" | "median" | "mode":
            rivals = [
                (replace(quantity, kind="mean"), "That is the posterior mean."),
                (replace(quantity, kind="mode"), "That is the posterior mode."),
                (replace(quantity, kind="median"), "That is the posterior median."),
            ]
        case "interval_low" | "interval_high":
            rivals = [
                (replace(quantity, interval="equal"), "That is from the equal-tailed interval."),
                (replace(quantity, interval="hdi"), "That is from the HDI."),
            ]
        case "predict_at_least":
            rivals = [
                (replace(quantity, count=quantity.count + 1), "“At least” includes that count."),
                (
                    replace(quantity, kind="predict_exactly"),
                    "That is the chance of one count only.",
                ),
            ]
    mistakes = list_model_mistakes(model, quantity)
    for rival, feedback in rivals:
        try:
            mistakes.append((compute_key(model, rival), feedback))
        except SmallWorldsError:
            continue  # The rival quantity is undefined, as with the mode of a flat posterior.
    if quantity.kind not in LOCATION_KINDS:
        mistakes.append((1 - compute_key(model, quantity), "That is the chance of the opposite."))
    return mistakes


def list_model_mistakes(model: Model, quantity: Quantity) -> list[tuple[float, str]]:
    data_only = "That comes from the data alone. The prior counts too."
    match model, quantity.kind:
        case ProportionModel(successes=successes, failures=failures), "mean" if successes:
            return [(successes / (successes + failures), data_only)]
        case CountsModel(event_count=event_count, exposure=exposure), "mean" if exposure:
            return [(event_count / exposure, data_only)]
        case MeasurementsModel(values=values), "mean" if values:
            return [(math.fsum(values) / len(values), data_only)]
        case ProportionModel() as proportion, "predict_exactly" | "predict_at_least":
            plug_in = binomial(quantity.trials, compute_posterior(proportion).mean())
            upper = quantity.count + (0 if quantity.kind == "predict_exactly" else quantity.trials)
            feedback = "That treats one best share as certain. Average over the whole posterior."
            return [(plug_in.between(quantity.count, upper), feedback)]
        case HypothesesModel(hypotheses=hypotheses), _:
            asked, total = hypotheses[quantity.index], sum(each.weight for each in hypotheses)
            return [
                (asked.likelihood, "That is the likelihood, not the posterior."),
                (asked.weight / total, "That is the prior, before the evidence."),
            ]
    return []
