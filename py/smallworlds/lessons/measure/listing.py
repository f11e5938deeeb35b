"""The values for this lesson's script templates."""

from typing import Any

from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.measure.observations import load_measurements
from smallworlds.lessons.measure.state import MeasureInputs
from smallworlds.lessons.series import MAX_SCRIPT_COUNT
from smallworlds.lessons.view import View


def get_script_values(inputs: MeasureInputs, view: View[Any]) -> ScriptValues | None:
    if not view.stats:
        return None
    values, summary, _ = load_measurements(inputs.measure.data, inputs.measure.earlier)
    is_listed = not inputs.measure.earlier and summary.size <= MAX_SCRIPT_COUNT
    mass = inputs.interval.mass
    return {
        "values": values.tolist() if is_listed else [],
        "size": summary.size,
        "average": summary.mean,
        "std": summary.std,
        "has_mean": summary.size > 2,
        "has_variance": summary.size > 3,
        "tails": [round((1 - mass) / 2, 12), round((1 + mass) / 2, 12)],
    }
