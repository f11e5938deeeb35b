"""The generated sentences of a model problem: its prior and data, its question and its working."""

from smallworlds.assignments.keys import compute_posterior
from smallworlds.assignments.models import (
    BinomialGroup,
    CountsModel,
    GroupsModel,
    HypothesesModel,
    MeasurementsModel,
    Model,
    ProportionModel,
    Quantity,
    QuantityKind,
)

QUESTIONS: dict[QuantityKind, str] = {
    "mean": "What is the posterior mean of {parameter}?",
    "median": "What is the posterior median of {parameter}?",
    "mode": "What is the posterior mode of {parameter}?",
    "sd": "What is the posterior standard deviation of {parameter}?",
    "above": "What is the posterior probability that {parameter} is above {value}?",
    "below": "What is the posterior probability that {parameter} is below {value}?",
    "between": "What is the posterior probability that {parameter} is from {value} to {upper}?",
    "point": "What is the posterior probability that {parameter} is exactly {value}?",
    "quantile": "Below which value of {parameter} does {percent}% of the posterior lie?",
    "interval_low": "Where does the {percent}% {interval} for {parameter} begin?",
    "interval_high": "Where does the {percent}% {interval} for {parameter} end?",
}
INTERVAL_NAMES = {"equal": "equal-tailed interval", "hdi": "HDI"}


def format_exact(value: float) -> str:
    return f"{value:.12g}".replace("-", "−")


def format_beta(a: float, b: float) -> str:
    return f"Beta({format_exact(a)}, {format_exact(b)})"


def describe_model(model: Model) -> str:
    match model:
        case ProportionModel():
            return " ".join(describe_proportion(model))
        case GroupsModel():
            groups = (
                describe_group(each, model.success_label) for each in (model.first, model.second)
            )
            return " ".join(groups)
        case CountsModel():
            return (
                f"The rate of {model.event_label} per {model.unit_label} has a Gamma prior with "
                f"shape {format_exact(model.shape)} and rate {format_exact(model.rate)}. You count "
                f"{model.event_count} in a total exposure of {format_exact(model.exposure)}."
            )
        case MeasurementsModel():
            values = ", ".join(map(format_exact, model.values)) or "nothing"
            if model.sigma is None:
                return (
                    f"Measurements of {model.label} are normal, with unknown mean and standard "
                    f"deviation sigma. The prior is proportional to 1/sigma. You measure {values}."
                )
            return (
                f"The average {model.label} has a normal prior with mean "
                f"{format_exact(model.prior_mean)} and standard deviation "
                f"{format_exact(model.prior_sd)}. Measurements are normal about it, with a known "
                f"standard deviation of {format_exact(model.sigma)}. You measure {values}."
            )
        case HypothesesModel():
            return " ".join(
                f"“{each.label}” has a prior weight of {format_exact(each.weight)}, and gives "
                f"{model.evidence_label} a chance of {format_exact(each.likelihood)}."
                for each in model.hypotheses
            )


def describe_proportion(model: ProportionModel) -> list[str]:
    prior = "flat" if model.a == model.b == 1 else format_beta(model.a, model.b)
    sentences = [f"The share of {model.success_label} has a {prior} prior."]
    if model.lower:
        sentences.append(f"Shares below {format_exact(model.lower)} are ruled out.")
    if model.grid_size:
        sentences.append(f"Use a grid of {model.grid_size} evenly spaced shares, from 0 to 1.")
    sentences.append(
        f"You observe {model.successes} {model.success_label} and "
        f"{model.failures} {model.failure_label}."
    )
    return sentences


def describe_group(group: BinomialGroup, success_label: str) -> str:
    prior = "flat" if group.a == group.b == 1 else format_beta(group.a, group.b)
    return (
        f"In “{group.label}”, the share of {success_label} has a {prior} prior, and you observe "
        f"{group.successes} out of {group.successes + group.failures}."
    )


def describe_question(model: Model, quantity: Quantity) -> str:
    is_exact = quantity.kind == "predict_exactly"
    count = f"exactly {quantity.count}" if is_exact else f"at least {quantity.count}"
    match model, quantity.kind:
        case HypothesesModel(hypotheses=hypotheses, evidence_label=evidence), _:
            label = hypotheses[quantity.index].label
            return f"Given {evidence}, what is the posterior probability of “{label}”?"
        case GroupsModel(first=first, second=second), "greater":
            return (
                f"What is the posterior probability that the share in “{first.label}” is greater "
                f"than the share in “{second.label}”?"
            )
        case ProportionModel(success_label=label), "predict_exactly" | "predict_at_least":
            return f"What is the chance of {count} {label} in the next {quantity.trials}?"
        case CountsModel(unit_label=unit), "predict_exactly" | "predict_at_least":
            if quantity.exposure == 1:
                return f"What is the chance of counting {count} in the next {unit}?"
            exposure = format_exact(quantity.exposure)
            return f"What is the chance of counting {count} in a further exposure of {exposure}?"
        case _, "predict_above":
            value = format_exact(quantity.value)
            return f"What is the chance that the next measurement is above {value}?"
    return QUESTIONS[quantity.kind].format(
        parameter=describe_parameter(model),
        value=format_exact(quantity.value),
        upper=format_exact(quantity.upper),
        percent=format_exact(quantity.probability * 100),
        interval=INTERVAL_NAMES[quantity.interval],
    )


def describe_parameter(model: Model) -> str:
    match model:
        case ProportionModel():
            return f"the share of {model.success_label}"
        case GroupsModel():
            return f"the difference in shares (“{model.first.label}” minus “{model.second.label}”)"
        case MeasurementsModel():
            return f"the average {model.label}"
        case _:
            return "the rate"


def describe_posterior(model: Model) -> str:
    if isinstance(model, HypothesesModel):
        products = ", ".join(f"{each.weight * each.likelihood:.6g}" for each in model.hypotheses)
        return f"Prior weight × likelihood gives {products}. Divide each by their total."
    match model:
        case ProportionModel(grid_size=int()):
            return "Multiply the prior by the likelihood at each point, and scale to a total of 1."
        case ProportionModel():
            beta = format_beta(model.a + model.successes, model.b + model.failures)
            if model.lower:
                return f"The posterior is {beta}, cut to shares above {format_exact(model.lower)}."
            return f"Adding the counts to the prior gives the posterior {beta}."
        case GroupsModel():
            groups = model.first, model.second
            first, second = (format_beta(g.a + g.successes, g.b + g.failures) for g in groups)
            return f"The two posteriors are {first} and {second}, and they are independent."
        case CountsModel():
            shape = format_exact(model.shape + model.event_count)
            rate = format_exact(model.rate + model.exposure)
            return f"Adding the count and the exposure gives the posterior Gamma({shape}, {rate})."
        case MeasurementsModel(sigma=None):
            df = len(model.values) - 1
            return f"The posterior of the mean is a Student t with {df} degrees of freedom."
        case MeasurementsModel():
            posterior = compute_posterior(model)
            return (
                f"Weighting by precision gives a normal posterior with mean {posterior.mean():.6g} "
                f"and standard deviation {posterior.std():.6g}."
            )
