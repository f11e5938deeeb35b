"""The values for this lesson's script templates."""

from typing import Any

from smallworlds.formatting import Interval
from smallworlds.lessons.compare.model import get_groups, get_priors
from smallworlds.lessons.compare.state import CompareInputs
from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.view import View


def get_script_values(inputs: CompareInputs, view: View[Any]) -> ScriptValues:
    groups, priors = get_groups(inputs.compare), get_priors(inputs.compare)
    interval, values = inputs.interval or Interval(), {stat.name: stat.value for stat in view.stats}
    ends = values["interval"]
    return {
        "names": [group.name for group in groups],
        "successes": [group.successes for group in groups],
        "trials": [group.trials for group in groups],
        "prior_a": [prior.a for prior in priors],
        "prior_b": [prior.b for prior in priors],
        "mass": interval.mass,
        "kind": interval.kind if isinstance(ends, list) and len(ends) == 2 else "",
        "has_truth": "truth" in values,
    }
