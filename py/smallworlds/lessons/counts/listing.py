"""The values for this lesson's script templates."""

from typing import Any

from smallworlds.lessons.counts.check import DRAWS
from smallworlds.lessons.counts.observations import list_columns
from smallworlds.lessons.counts.state import CountsInputs
from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.view import View


def get_script_values(inputs: CountsInputs, view: View[Any]) -> ScriptValues:
    columns, mass = list_columns(inputs.counts.data, inputs.counts.earlier), inputs.interval.mass
    return {
        "values": columns["counts"],
        "exposures": columns["exposures"],
        "frequencies": columns.get("frequencies", []),
        "has_unit_exposures": set(columns["exposures"]) == {1},
        "has_check": "third" in view.figures,
        "draws": DRAWS if view.observations <= 100_000 else DRAWS // 10,
        "tails": [round((1 - mass) / 2, 12), round((1 + mass) / 2, 12)],
    }
