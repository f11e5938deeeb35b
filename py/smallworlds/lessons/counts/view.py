"""Build the lesson's figures, statistics and text from its inputs."""

from typing import NamedTuple

import numpy as np

from smallworlds import BadInput, Gamma, NegativeBinomial
from smallworlds.figures.chart import Chart, Panel, Scale, get_axis_limit
from smallworlds.figures.densities import create_fitted_scale
from smallworlds.figures.lazy import LazySequence
from smallworlds.figures.look import POSTERIOR, PRIOR, TRUTH
from smallworlds.figures.marks import Bars, Mark, Rule
from smallworlds.figures.updating import create_update_panel
from smallworlds.formatting.intervals import get_interval_pieces
from smallworlds.formatting.numbers import (
    format_chance,
    format_count,
    format_number,
    format_probability,
)
from smallworlds.formatting.sentences import describe_posterior
from smallworlds.lessons.counts.check import run_check
from smallworlds.lessons.counts.observations import CountData, load_counts
from smallworlds.lessons.counts.state import CountsInputs, CountsState
from smallworlds.lessons.view import (
    Stat,
    View,
    create_probability_stat,
    create_summary_stats,
)

MAX_BAR_COUNT = 80
CONFLICT_PROBABILITY = 0.002
PRIOR_CONFLICT = (
    "Your prior expects a rate near {prior_mean}, and these data alone suggest {data_rate}. "
    "Check that the prior is on the right scale."
)
OVERDISPERSED = (
    "These counts vary more than the model allows, so this interval is too narrow. "
    "See the check below."
)
TOO_LARGE = "These numbers are too large to work this out. Use a larger unit, or less exposure."


class Units(NamedTuple):
    event: str
    events: str
    exposure: str
    exposures: str

    @property
    def rate_label(self) -> str:
        return f"{self.events.capitalize()} per {self.exposure}"

    def format_events(self, count: int) -> str:
        return format_count(count, self.event, self.events)

    def format_exposure(self, exposure: float) -> str:
        return f"{exposure:,.10g} {self.exposure if exposure == 1 else self.exposures}"


UNITS = {
    "simulated": Units("meteor", "meteors", "minute", "minutes"),
    "entered": Units("event", "events", "unit of exposure", "units of exposure"),
    "kicks": Units("death", "deaths", "corps-year", "corps-years"),
    "discoveries": Units("discovery", "discoveries", "year", "years"),
}


def create_prior(state: CountsState) -> Gamma:
    return Gamma(state.prior_shape, state.prior_rate)


def get_update_sequence(prior: Gamma, data: CountData | None) -> list[Gamma]:
    """Return [prior], [prior, posterior] or [prior, previous, posterior]."""
    if data is None:
        return [prior]
    total, exposure = data.summary.total, data.summary.exposure
    previous = []
    if data.latest and data.summary.size > 1 and exposure > data.latest[1]:
        previous.append(prior.update(total - data.latest[0], exposure - data.latest[1]))
    return [prior, *previous, prior.update(total, exposure)]


def build_view(inputs: CountsInputs) -> View[None]:
    state, interval, truth = inputs.counts, inputs.interval, inputs.truth
    data = load_counts(state.data, state.earlier)
    units = UNITS[state.source if data else "simulated"]
    distributions = get_update_sequence(create_prior(state), data)
    prior, posterior = distributions[0], distributions[-1]
    size, total, exposure = (
        (data.summary.size, data.summary.total, data.summary.exposure) if data else (0, 0, 0)
    )
    context = (
        f"After {units.format_events(total)} in {units.format_exposure(exposure)}"
        if data
        else "Before you watch"
    )
    pieces = get_interval_pieces(posterior, interval)
    view = View[None](
        size,
        describe_posterior(
            posterior, interval, pieces, "the rate", context, f"per {units.exposure}"
        ),
        create_summary_stats(posterior, interval, pieces),
        texts={
            "total": format_count(total),
            "exposure": f"{exposure:,.10g}",
            "prior": format_gamma(prior),
            "posterior": format_gamma(posterior),
        },
    )
    marks: list[Mark] = []
    included = []
    if truth is not None:
        marks.append(Rule(truth, TRUTH, "Truth"))
        included.append(truth)
        view.stats.append(Stat("truth", "Truth", f"{truth:.2f}", truth))
    if state.zoom:
        x = create_fitted_scale([posterior], units.rate_label, included)
    else:
        high = max(prior.ppf(0.9), posterior.ppf(0.99), posterior.mean(), *included)
        x = Scale(0, get_axis_limit(high), units.rate_label)
    panel = create_update_panel(distributions, x, pieces, interval.name, marks)
    view.figures["main"] = Chart([panel], f"Belief about the rate, as a curve. {view.sentence}")

    try:
        add_prediction(view, state, posterior, units)
    except BadInput:
        view.texts["prediction"] = TOO_LARGE
    if data:
        try:
            add_check(view, data, posterior)
            view.texts["conflict"] = describe_prior_conflict(prior, total, exposure)
        except BadInput:
            view.texts["check"] = TOO_LARGE
    return view


def format_gamma(distribution: Gamma) -> str:
    return f"Gamma({distribution.shape:.10g}, {distribution.rate:.10g})"


def describe_prior_conflict(prior: Gamma, total: int, exposure: float) -> str:
    predictive = prior.predictive(exposure)
    if min(predictive.cdf(total), predictive.sf(total - 1)) >= CONFLICT_PROBABILITY:
        return ""
    return PRIOR_CONFLICT.format(
        prior_mean=format_number(prior.mean(), 3), data_rate=format_number(total / exposure, 3)
    )


def add_prediction(view: View[None], state: CountsState, posterior: Gamma, units: Units) -> None:
    predictive = posterior.predictive(state.future_exposure)
    tail, none = predictive.sf(state.at_least - 1), predictive.cdf(0)
    period = units.format_exposure(state.future_exposure)
    text = view.texts["prediction"] = (
        f"The chance of at least {units.format_events(state.at_least)} in the next {period} "
        f"is {format_chance(tail)}."
    )
    label = f"{units.events.capitalize()} in {period}"
    panels = LazySequence(lambda: [create_prediction_panel(predictive, state.at_least, label)])
    view.figures["second"] = Chart(panels, text)
    # The predictive rules out no count, so an exact 1 is rounding error.
    tail_text = format_probability(min(tail, 1 - 1e-9) if state.at_least else 1)
    view.stats += [
        Stat("tail", f"At least {format_count(state.at_least)}", tail_text, tail),
        create_probability_stat("none", "None at all", none),
    ]


def create_prediction_panel(predictive: NegativeBinomial, at_least: int, label: str) -> Panel:
    radius = 4.5 * predictive.std()
    low = max(0, int(predictive.mean() - radius))
    high = max(low + 4, int(predictive.mean() + radius) + 1)
    stride = -(-(high - low + 1) // MAX_BAR_COUNT)
    k = low + stride * np.arange((high - low) // stride + 1, dtype=float)
    probabilities, is_tail = predictive.pmf(k), k >= at_least
    marks = [
        Bars(k[selected], probabilities[selected], style, name, 0.8 * stride, alpha=alpha)
        for selected, style, name, alpha in (
            (~is_tail, PRIOR, f"Under {format_count(at_least)}", 0.4),
            (is_tail, POSTERIOR, f"At least {format_count(at_least)}", 1),
        )
        if selected.any()
    ]
    x = Scale(low - 0.6 * stride, high + 0.6 * stride, label, "count")
    return Panel(x, Scale(0, get_axis_limit(probabilities.max()), "Probability"), marks)


def add_check(view: View[None], data: CountData, posterior: Gamma) -> None:
    if data.summary.size < 2 or not data.summary.total:
        return
    result = run_check(posterior, data.summary)
    dispersion = data.summary.dispersion
    view.stats.append(Stat("dispersion", "Dispersion", format_number(dispersion, 3), dispersion))
    view.figures["third"] = result.chart
    view.texts["check"] = result.chart.summary
    if result.is_overdispersed:
        view.texts["overdispersed"] = OVERDISPERSED
