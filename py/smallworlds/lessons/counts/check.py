"""The predictive check of dispersion, as a histogram and a verdict."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from smallworlds import CountSummary, Gamma, check_count_model
from smallworlds.figures.chart import Chart, Panel, Scale, get_axis_limit
from smallworlds.figures.lazy import LazySequence
from smallworlds.figures.look import LIKELIHOOD, PREVIOUS
from smallworlds.figures.marks import Bars, Rule
from smallworlds.inference.simulation import Check

DRAWS = 500
BIN_COUNT = 40
TAIL_PROBABILITY = 0.01
VERDICTS = {
    "high": "Of {draws} simulated data sets, {at_least} varied as much as yours. "
    "Your counts vary more than a steady rate can explain.",
    "low": "Of {draws} simulated data sets, {at_most} varied as little as yours. "
    "Your counts are more regular than independent events would be.",
    "typical": "Of {draws} simulated data sets, {at_least} varied as much as yours. "
    "This check finds nothing wrong.",
}


class DispersionCheck(NamedTuple):
    chart: Chart
    is_overdispersed: bool


@lru_cache(maxsize=2)
def run_check(posterior: Gamma, summary: CountSummary) -> DispersionCheck:
    check = check_count_model(posterior, summary, DRAWS, seed=1)["dispersion"]
    is_high, is_low = check.at_least < TAIL_PROBABILITY, check.at_most < TAIL_PROBABILITY
    text = VERDICTS["high" if is_high else "low" if is_low else "typical"].format(
        draws=DRAWS,
        at_least=round(check.at_least * DRAWS) or "none",
        at_most=round(check.at_most * DRAWS) or "none",
    )
    return DispersionCheck(Chart(LazySequence(lambda: [create_histogram(check)]), text), is_high)


def create_histogram(check: Check) -> Panel:
    low = min(float(check.replicates.min()), check.observed)
    high = max(float(check.replicates.max()), check.observed)
    margin = 0.06 * (high - low) or 1
    x = Scale(max(0, low - margin), high + margin, "Dispersion (1 is typical)")
    frequencies, edges = np.histogram(check.replicates, BIN_COUNT, (x.low, x.high))
    centres, width = (edges[:-1] + edges[1:]) / 2, 0.9 * (edges[1] - edges[0])
    return Panel(
        x,
        Scale(0, get_axis_limit(frequencies.max()), "Data sets", "count"),
        [
            Bars(centres, frequencies, PREVIOUS, "Simulated", width, alpha=0.8),
            Rule(check.observed, LIKELIHOOD, "Your data"),
        ],
    )
