"""The same summaries, computed from samples of the posterior."""

import math
from functools import lru_cache

import numpy as np

from smallworlds import Continuous
from smallworlds.figures.chart import Panel, Scale
from smallworlds.figures.densities import create_density_scale
from smallworlds.figures.look import LIKELIHOOD
from smallworlds.figures.marks import Area, Array, Curve
from smallworlds.formatting import Interval
from smallworlds.formatting.numbers import format_count
from smallworlds.formatting.tables import Column, Table
from smallworlds.lessons.summarise.state import SummariseState
from smallworlds.lessons.view import (
    Stat,
    View,
    create_estimate_stat,
    create_interval_stat,
    create_probability_stat,
)

BIN_COUNT = 30


@lru_cache(maxsize=1)  # dragging a range reuses the samples
def draw_sorted_samples(posterior: Continuous, size: int, seed: int) -> Array:
    return np.sort(posterior.rvs(size, seed))


def find_shortest_interval(sorted_samples: Array, mass: float) -> tuple[float, float]:
    count = max(1, math.ceil(round(mass * len(sorted_samples), 9)))
    lows, highs = sorted_samples[: len(sorted_samples) - count + 1], sorted_samples[count - 1 :]
    index = np.argmin(highs - lows)
    return float(lows[index]), float(highs[index])


def summarize_samples(
    samples: Array, posterior: Continuous, state: SummariseState, interval: Interval
) -> list[Stat]:
    """Return estimates under the names of their exact statistics. `samples` must be sorted."""

    def estimate_probability(name: str, is_selected: Array) -> Stat:
        return create_probability_stat(name, "", float(is_selected.mean()))

    def estimate_value(name: str, value: float) -> Stat:
        return create_estimate_stat(name, "", float(value), posterior)

    def estimate_interval(name: str, kind: str) -> Stat:
        low, high = (
            find_shortest_interval(samples, interval.mass)
            if kind == "hdi"
            else np.quantile(samples, [(1 - interval.mass) / 2, (1 + interval.mass) / 2]).tolist()
        )
        return create_interval_stat(posterior, interval, [(low, high)], name)

    match state.question:
        case "range":
            low, high = sorted((state.low, state.high))
            return [
                estimate_probability("below", samples < low),
                estimate_probability("between", (samples >= low) & (samples <= high)),
                estimate_probability("above", samples > high),
            ]
        case "quantile":
            return [estimate_value("quantile", np.quantile(samples, state.quantile))]
        case "interval":
            return [estimate_interval("equal", "equal"), estimate_interval("hdi", "hdi")]
        case "guess":
            return [
                estimate_value("mean", samples.mean()),
                estimate_value("median", np.quantile(samples, 0.5)),
            ]
    if state.test == "side":
        return [estimate_probability("above", samples > state.threshold)]
    return [
        estimate_probability("rope", np.abs(samples - state.null_value) <= state.margin),
        estimate_interval("interval", interval.kind),
    ]


def add_samples(
    view: View[None],
    panels: list[Panel],
    posterior: Continuous,
    state: SummariseState,
    interval: Interval,
) -> list[Panel]:
    """Add the comparison table to `view`, and return `panels` with a histogram behind each."""
    samples = draw_sorted_samples(posterior, state.sample_count, state.seed)
    estimates = summarize_samples(samples, posterior, state, interval)
    stats_by_name = {stat.name: stat for stat in view.stats}
    exact_stats = [stats_by_name[estimate.name] for estimate in estimates]
    view.tables["samples"] = Table(
        "Exact answers, and answers from samples",
        [
            Column("Answer", [stat.label for stat in exact_stats]),
            Column("Exact", [stat.text for stat in exact_stats]),
            Column(format_count(len(samples), "sample"), [stat.text for stat in estimates]),
        ],
    )
    view.texts |= {f"sampled_{stat.name}": stat.text for stat in estimates}
    view.texts["sample_count"] = format_count(len(samples))
    if any(isinstance(stat.value, list) and len(stat.value) > 2 for stat in exact_stats):
        view.texts["samples"] = (
            "The exact HDI has separate pieces. The samples give the shortest single range."
        )
    histogram = create_histogram(samples, panels[0].x)
    outline = Curve(histogram.x, histogram.y, LIKELIHOOD._replace(weight=1, dashes=()))
    y = create_density_scale([outline])
    return [
        panel._replace(
            marks=[histogram, outline, *panel.marks], y=y if y.high > panel.y.high else panel.y
        )
        for panel in panels
    ]


def create_histogram(samples: Array, x: Scale) -> Area:
    counts, edges = np.histogram(samples, BIN_COUNT, (x.low, x.high))
    heights = counts / len(samples) / (edges[1] - edges[0])
    return Area(edges.repeat(2)[1:-1], heights.repeat(2), LIKELIHOOD, "Samples", alpha=0.12)
