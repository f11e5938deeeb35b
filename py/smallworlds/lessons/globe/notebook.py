"""The variables that "Open in Python" defines."""

from smallworlds.lessons.globe.model import get_modelled_miss
from smallworlds.lessons.globe.state import GlobeInputs
from smallworlds.lessons.priors import create_model
from smallworlds.lessons.python.variables import Variables, create_sequence_variables


def get_variables(inputs: GlobeInputs) -> Variables:
    state = inputs.globe
    prior = create_model(state.prior, get_modelled_miss(state))
    return create_sequence_variables(state.data[: state.step], "W", prior)
