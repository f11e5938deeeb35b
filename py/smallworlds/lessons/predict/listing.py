"""The values for this lesson's script templates."""

from typing import Any

from smallworlds.lessons.globe.model import get_subject
from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.predict.state import PredictInputs
from smallworlds.lessons.predict.view import DRAWS, GRID_SIZE
from smallworlds.lessons.proportion_listing import get_model_values
from smallworlds.lessons.view import View


def get_script_values(inputs: PredictInputs, view: View[Any]) -> ScriptValues:
    state, subject = inputs.predict, get_subject(inputs.globe)
    counts = subject.counts("" if state.from_prior else inputs.globe.data)
    return get_model_values(inputs.globe.prior, counts, view) | {
        "at_least": min(state.at_least, state.trials),
        "label": subject.label,
        "draws": DRAWS,
        "grid_size": GRID_SIZE,
    }
