"""The values for this lesson's script templates."""

from typing import Any

from smallworlds.lessons.die.state import DieInputs
from smallworlds.lessons.die.view import FACES
from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.proportion import SIX
from smallworlds.lessons.proportion_listing import get_simulator_values
from smallworlds.lessons.view import View


def get_script_values(inputs: DieInputs, view: View[Any]) -> ScriptValues | None:
    if not view.stats:  # the student is still guessing
        return None
    data = inputs.die.data[: inputs.die.step]
    return get_simulator_values(SIX, inputs.die, data, view, inputs.interval) | {
        "counts": [data.count(face) for face in FACES],
        "success_index": FACES.index("6"),
    }
