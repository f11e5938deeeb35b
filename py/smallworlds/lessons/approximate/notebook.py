"""The variables that "Open in Python" defines."""

from smallworlds.lessons.approximate.state import ApproximateInputs
from smallworlds.lessons.priors import create_prior
from smallworlds.lessons.python.variables import Variables, create_sequence_variables


def get_variables(inputs: ApproximateInputs) -> Variables:
    return create_sequence_variables(inputs.globe.data, "W", create_prior(inputs.globe.prior))
