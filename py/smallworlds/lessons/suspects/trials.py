"""A whole number as the unknown: how many tosses gave the waters that were seen?"""

import numpy as np

from smallworlds import infer_trials
from smallworlds.figures.chart import Chart, Panel, Scale, get_axis_limit
from smallworlds.figures.look import GUESS, POSTERIOR
from smallworlds.figures.marks import Bars
from smallworlds.formatting.numbers import format_chance, format_count
from smallworlds.lessons.suspects.state import SuspectsState
from smallworlds.lessons.view import View, create_estimate_stat, create_probability_stat

MAX_BAR_COUNT = 150


def build_trials_view(state: SuspectsState) -> View[list[float]]:
    posterior = infer_trials(state.successes, state.success_chance)
    low = max(0, int(posterior.ppf(1e-4)) - 2)
    high = int(posterior.ppf(1 - 1e-3)) + 2
    stride = (high - low) // MAX_BAR_COUNT + 1
    trials = np.arange(low, high + 1, stride)
    probabilities = posterior.pmf(trials)
    queried = np.array([state.queried_trials])
    probability = float(posterior.pmf(queried)[0])
    number = format_count(state.queried_trials)
    sentence = f"The chance that the number of tosses was {number} is {format_chance(probability)}."
    panel = Panel(
        Scale(low - 0.6 * stride, high + 0.6 * stride, "Number of tosses", "count"),
        Scale(0, get_axis_limit(probabilities.max()), "Probability"),
        [
            Bars(trials, probabilities, POSTERIOR, "Posterior", 0.7 * stride),
            Bars(queried, np.array([probability]), GUESS, width=0.7 * stride),
        ],
    )
    stats = [
        create_estimate_stat("mean", "Mean", posterior.mean(), posterior),
        create_probability_stat("exactly", f"Chance of exactly {number}", probability),
    ]
    return View(state.successes, sentence, stats, {"main": Chart([panel], sentence)})
