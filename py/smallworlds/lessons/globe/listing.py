"""The values for this lesson's script templates."""

from typing import Any

from smallworlds.lessons.globe.comparison import list_compared_priors
from smallworlds.lessons.globe.model import get_modelled_miss, get_subject
from smallworlds.lessons.globe.state import GlobeInputs
from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.proportion_listing import get_model_values, get_simulator_values
from smallworlds.lessons.view import View


def get_script_values(inputs: GlobeInputs, view: View[Any]) -> ScriptValues | None:
    state = inputs.globe
    if not view.stats:  # the student is still guessing
        return None
    subject, data, miss = get_subject(state), state.data[: state.step], get_modelled_miss(state)
    compared = list_compared_priors(state).values() if "priors" in view.tables else ()
    prior_values = [get_model_values(prior, (0, 0), view) for prior in compared]
    return get_simulator_values(subject, state, data, view, inputs.interval, miss) | {
        "shows_likelihood": state.shows_likelihood and bool(data),
        "compared_shapes": [[prior["a"], prior["b"], prior["lower"]] for prior in prior_values],
        "compared_heights": [prior["heights"] or [1, 1] for prior in prior_values],
    }
