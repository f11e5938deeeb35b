"""The variables that "Open in Python" defines."""

from smallworlds.lessons.predict.state import PredictInputs
from smallworlds.lessons.priors import create_prior
from smallworlds.lessons.python.variables import Variables, create_sequence_variables


def get_variables(inputs: PredictInputs) -> Variables:
    return create_sequence_variables(inputs.globe.data, "W", create_prior(inputs.globe.prior))
