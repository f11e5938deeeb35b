"""The values for this lesson's script templates."""

from typing import Any

from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.suspects.observations import parse_problem
from smallworlds.lessons.suspects.state import SuspectsInputs
from smallworlds.lessons.view import View


def get_script_values(inputs: SuspectsInputs, view: View[Any]) -> ScriptValues:
    if inputs.suspects.mode == "trials":
        return {}
    names, weights, observations = parse_problem(inputs)
    return {
        "hypotheses": names,
        "weights": weights.tolist(),
        "observations": [each.label for each in observations],
        "likelihoods": [each.likelihoods.tolist() for each in observations],
        "counts": [each.repetitions for each in observations],
    }
