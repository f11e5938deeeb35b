"""The values for this lesson's script templates."""

from typing import Any

from smallworlds.lessons.approximate.state import ApproximateInputs
from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.priors import create_prior
from smallworlds.lessons.proportion import WATER
from smallworlds.lessons.proportion_listing import get_model_values
from smallworlds.lessons.view import View


def get_script_values(inputs: ApproximateInputs, view: View[Any]) -> ScriptValues:
    counts = WATER.counts(inputs.globe.data)
    posterior = create_prior(inputs.globe.prior).update(*counts)
    values = get_model_values(inputs.globe.prior, counts, view)
    method = inputs.approximate.method if view.stats else None
    is_stepping = method == "metropolis" and inputs.approximate.stage is not None
    if is_stepping:
        values |= {stat.name: stat.value for stat in view.stats if stat.value is not None}
    return values | {
        "is_stepping": is_stepping,
        "has_proposal": "proposal" in values,
        "has_uniform": "uniform" in values,
        "has_approximation": method in ("grid", "quadratic", "metropolis") and not is_stepping,
        "is_grid": method == "grid",
        "is_quadratic": method == "quadratic",
        "is_metropolis": method == "metropolis" and not is_stepping,
        "is_inapplicable": method is None,
        "needs_optimize": method == "quadratic" and not values["is_conjugate"],
        "grid_size": inputs.approximate.grid_size,
        "start": float(f"{min(max(posterior.median(), 1e-9), 1 - 1e-9):.9g}"),
        "step_size": float(f"{2.4 * posterior.std():.3g}"),
    }
