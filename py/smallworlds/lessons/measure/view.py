"""Build the lesson's figures, statistics and text from its inputs."""

import math

from smallworlds import (
    Density,
    InverseChi,
    MeasurementSummary,
    Normal,
    NormalInverseChi,
    ReferencePrior,
)
from smallworlds.figures.chart import Chart, Panel, Scale
from smallworlds.figures.densities import (
    create_density_curve,
    create_density_panel,
    create_fitted_scale,
    create_interval_areas,
)
from smallworlds.figures.lazy import LazySequence
from smallworlds.figures.look import POSTERIOR, TRUTH
from smallworlds.figures.marks import Mark, Rule
from smallworlds.figures.updating import create_update_panel
from smallworlds.formatting.intervals import get_interval_pieces
from smallworlds.formatting.numbers import format_chance, format_count, format_number
from smallworlds.formatting.sentences import describe_posterior, format_estimate, format_ranges
from smallworlds.lessons.measure.charts import (
    MAX_DOT_COUNT,
    add_reading_dots,
    create_joint_chart,
    create_padded_scale,
    create_prediction_panel,
    format_bound,
)
from smallworlds.lessons.measure.observations import MeasurementData, load_measurements
from smallworlds.lessons.measure.state import MeasureInputs, MeasureState
from smallworlds.lessons.view import (
    Stat,
    View,
    create_estimate_stat,
    create_interval_stat,
    create_mean_stat,
)

CONFLICT_PROBABILITY = 0.001
# The axis label and the unit in sentences.
LABELS = {
    "simulated": ("Mass in grams", "g"),
    "entered": ("Value", ""),
    "michelson": ("Speed in km/s, less 299,000", ""),
}
TOO_FEW_VALUES = "With sigma unknown, it takes two different readings to learn anything."
PRIOR_CONFLICT = (
    "Your prior expects a value near {prior_mean}, and the readings average {data_mean}. "
    "Check that the prior is on the right scale."
)
SIGMA_CONFLICT = (
    "You gave sigma as {sigma}, but the readings have a standard deviation of {std}. "
    "Correct it, or let sigma be unknown."
)


def create_prior(state: MeasureState) -> Normal:
    return Normal(state.prior_mean, state.prior_sd)


def build_view(inputs: MeasureInputs) -> View[None]:
    state, interval, truth = inputs.measure, inputs.interval, inputs.truth
    data = load_measurements(state.data, state.earlier)
    size = data.summary.size
    label, unit = LABELS["simulated" if state.is_simulated else state.source]
    view = View[None](size, texts={"n": format_count(size)})
    distributions: list[Density]
    predictive: Density
    joint = None
    if state.is_sigma_known:
        prior = create_prior(state)
        steps = [summary for summary in (data.previous, data.summary) if summary and summary.size]
        distributions = [prior, *(prior.update(summary, state.sigma) for summary in steps)]
        predictive = prior.update(data.summary, state.sigma).predictive(state.sigma)
        view.texts |= get_weight_texts(state, data.summary)
        view.texts["conflict"] = describe_conflict(state, data.summary)
    elif data.summary.std > 0:
        joint = ReferencePrior().update(data.summary)
        distributions, predictive = [joint.mean_marginal()], joint.predictive()
    else:
        return build_insufficient_view(data, label)

    posterior = distributions[-1]
    pieces = get_interval_pieces(posterior, interval)
    context = f"After {format_count(size, 'reading')}" if size else "Before any readings"
    view.sentence = describe_posterior(posterior, interval, pieces, "the true value", context, unit)
    view.stats = [
        create_mean_stat(posterior),
        *create_sd_stats("sd", "Standard deviation", posterior),
        create_interval_stat(posterior, interval, pieces),
    ]
    marks: list[Mark] = []
    included = []
    if truth:
        marks.append(Rule(truth.mean, TRUTH, "Truth"))
        included.append(truth.mean)
        view.stats.append(Stat("truth", "Truth", f"{truth.mean:.2f}", truth.mean))
    if not state.zoom:
        included += data.values[-MAX_DOT_COUNT:].tolist()
    x = create_fitted_scale(
        [posterior] if state.zoom else [distributions[0], posterior], label, included
    )
    if joint is None:
        panel = create_update_panel(distributions, x, pieces, interval.name, marks)
    else:
        curve = create_density_curve(posterior, x, POSTERIOR, "Posterior")
        areas = create_interval_areas(curve, pieces, interval.name)
        panel = create_density_panel(x, [*areas, curve, *marks])
    view.figures["main"] = Chart(
        [add_reading_dots(panel, data.values)],
        f"Belief about the true value as a curve, and the readings as dots. {view.sentence}",
    )

    next_pieces = get_interval_pieces(predictive, interval)
    text = view.texts["prediction"] = (
        f"You can be {interval.mass_text} sure that the next reading will be "
        f"{format_ranges(predictive, next_pieces, unit)}."
    )
    view.stats += create_sd_stats("predictive_sd", "Standard deviation of the next", predictive)
    view.figures["second"] = Chart(
        LazySequence(lambda: [create_prediction_panel(posterior, predictive, data.values, label)]),
        text,
    )
    if joint is not None:
        add_joint_posterior(view, inputs, joint, label)
    return view


def build_insufficient_view(data: MeasurementData, label: str) -> View[None]:
    centre = data.summary.mean if data.summary.size else 50
    radius = 0.2 * abs(centre) or 1
    x = create_padded_scale([centre - radius, centre + radius], label)
    panel = add_reading_dots(Panel(x, Scale(0, 1, style="hidden"), []), data.values)
    chart = Chart([panel], TOO_FEW_VALUES)
    return View(data.summary.size, TOO_FEW_VALUES, figures={"main": chart})


def create_sd_stats(name: str, label: str, distribution: Density) -> list[Stat]:
    """Return no statistic for a t distribution whose variance is infinite."""
    std = distribution.std()
    return [Stat(name, label, format_number(std, 3), std)] if math.isfinite(std) else []


def add_joint_posterior(
    view: View[None], inputs: MeasureInputs, joint: NormalInverseChi, label: str
) -> None:
    sigma = joint.sigma_marginal()
    pieces = get_interval_pieces(sigma, inputs.interval)
    view.stats.append(create_estimate_stat("sigma", "Median of sigma", sigma.median(), sigma))
    view.texts["joint"] = (
        f"You can be {inputs.interval.mass_text} sure that sigma is {format_ranges(sigma, pieces)}."
    )
    view.figures["third"] = create_joint_chart(joint, inputs.truth, label)


def get_weight_texts(state: MeasureState, summary: MeasurementSummary) -> dict[str, str]:
    prior_precision, data_precision = state.prior_sd**-2, summary.size / state.sigma**2
    precision = prior_precision + data_precision
    texts = {
        "prior": format_number(prior_precision, 3),
        "data": format_number(data_precision, 3),
        "precision": format_number(precision, 3),
    }
    if summary.size:
        average = format_estimate(summary.mean, Normal(0, precision**-0.5))
        texts["weights"] = (
            f"The prior says {format_bound(state.prior_mean)}, and gets "
            f"{format_chance(prior_precision / precision)} of the weight. The readings say "
            f"{average}, and get {format_chance(data_precision / precision)}."
        )
    return texts


def describe_conflict(state: MeasureState, summary: MeasurementSummary) -> str:
    """Report readings that are very improbable under the prior, or under the stated sigma."""
    if not summary.size:
        return ""
    predictive = create_prior(state).predictive(state.sigma / math.sqrt(summary.size))
    if is_in_tail(predictive, summary.mean):
        return PRIOR_CONFLICT.format(
            prior_mean=format_bound(state.prior_mean), data_mean=format_bound(summary.mean)
        )
    # sigma / std has an inverse chi distribution with scale 1. Rounded readings may tie.
    if summary.std and is_in_tail(InverseChi(summary.size - 1, 1), state.sigma / summary.std):
        return SIGMA_CONFLICT.format(
            sigma=format_bound(state.sigma), std=format_number(summary.std, 3)
        )
    return ""


def is_in_tail(distribution: Density, value: float) -> bool:
    return not CONFLICT_PROBABILITY < distribution.cdf(value) < 1 - CONFLICT_PROBABILITY
