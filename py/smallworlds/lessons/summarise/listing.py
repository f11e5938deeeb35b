"""The values for this lesson's script templates."""

from typing import Any

from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.priors import create_prior
from smallworlds.lessons.proportion import WATER
from smallworlds.lessons.proportion_listing import get_model_values
from smallworlds.lessons.state import Prior
from smallworlds.lessons.summarise.planning import get_planning_prior
from smallworlds.lessons.summarise.state import SummariseInputs
from smallworlds.lessons.view import View


def get_script_values(inputs: SummariseInputs, view: View[Any]) -> ScriptValues:
    state = inputs.summarise
    intervals = {"interval": inputs.interval._replace(kind="hdi"), "test": inputs.interval}
    low, high = sorted((state.low, state.high))
    if state.question == "test":
        low, high = state.null_value - state.margin, state.null_value + state.margin
    counts = WATER.counts(inputs.globe.data)
    prior, interval = inputs.globe.prior, intervals.get(state.question)
    if state.is_one_sided:
        interval = None
    if state.uses_stated_shapes:
        prior = Prior("beta", state.prior_a, state.prior_b)
    if state.question == "plan":
        beta = get_planning_prior(create_prior(prior))
        prior, interval = Prior("beta", beta.a, beta.b), inputs.interval._replace(kind="equal")
    values = get_model_values(prior, counts, view, interval)
    stat_values = {stat.name: stat.value for stat in view.stats}
    return values | {
        "has_range": state.question in ("range", "test") and not state.is_one_sided,
        "low": low,
        "high": high,
        "uses_data": state.question != "plan" and not state.uses_stated_shapes,
        "has_samples": state.sampled and state.question != "plan",
        "has_factor": stat_values.get("bayes_factor") is not None,
        "max_trials": 2 * int(required) + 10
        if isinstance(required := stat_values.get("required"), int)
        else 0,
    }
