"""The values for this lesson's script templates."""

import math
from typing import Any

from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.proportion import WATER
from smallworlds.lessons.view import View
from smallworlds.lessons.ways.state import WaysInputs

MAX_FLOAT_DIGITS = 300


def get_script_values(inputs: WaysInputs, view: View[Any]) -> ScriptValues:
    successes, failures = WATER.counts(inputs.globe.data)
    digits = (successes + failures) * math.log10(inputs.ways.sides)
    return {
        "successes": successes,
        "failures": failures,
        "fits_in_float": digits <= MAX_FLOAT_DIGITS,
    }
