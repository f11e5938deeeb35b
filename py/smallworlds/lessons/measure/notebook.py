"""The variables that "Open in Python" defines."""

from smallworlds import ReferencePrior
from smallworlds.lessons.measure.observations import load_measurements
from smallworlds.lessons.measure.state import MeasureInputs
from smallworlds.lessons.measure.view import create_prior
from smallworlds.lessons.python.variables import Variables


def get_variables(inputs: MeasureInputs) -> Variables:
    state = inputs.measure
    values, summary, _ = load_measurements(state.data, state.earlier)
    data: object = values.tolist()
    argument = "data"
    if state.earlier:
        data = {"size": summary.size, "mean": summary.mean, "std": summary.std}
        argument = "MeasurementSummary(**data)"
    if state.is_sigma_known:
        update = f"prior.update({argument}, sigma={state.sigma!r})"
        return Variables(data, create_prior(state), update)
    if not summary.std:  # the posterior needs two distinct values
        return Variables(data, ReferencePrior(), "None", "None", "data")
    update = f"prior.update({argument}).mean_marginal()"
    return Variables(data, ReferencePrior(), update, first_cell="posterior.interval(0.89)")
