"""The values for this lesson's script templates."""

from typing import Any

from smallworlds.lessons.conditional.model import get_labels
from smallworlds.lessons.conditional.state import ConditionalInputs
from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.view import View


def get_script_values(inputs: ConditionalInputs, view: View[Any]) -> ScriptValues:
    state = inputs.conditional
    labels = get_labels(state)
    is_defined = bool(view.stats) and view.stats[0].value is not None
    return {
        "rows": [labels.a, labels.not_a],
        "columns": [labels.b, labels.not_b],
        "question": str(state.question) if is_defined else "",
    }
