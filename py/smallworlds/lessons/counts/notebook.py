"""The variables that "Open in Python" defines."""

from smallworlds.lessons.counts.observations import list_columns
from smallworlds.lessons.counts.state import CountsInputs
from smallworlds.lessons.counts.view import create_prior
from smallworlds.lessons.python.variables import Variables


def get_variables(inputs: CountsInputs) -> Variables:
    data = list_columns(inputs.counts.data, inputs.counts.earlier)
    total = (
        'np.dot(data["{}"], data["frequencies"])' if "frequencies" in data else 'sum(data["{}"])'
    )
    update = f"prior.update({total.format('counts')}, {total.format('exposures')})"
    return Variables(data, create_prior(inputs.counts), update if data["counts"] else "prior")
