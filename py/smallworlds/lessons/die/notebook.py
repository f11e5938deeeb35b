"""The variables that "Open in Python" defines."""

from smallworlds.lessons.die.state import DieInputs
from smallworlds.lessons.priors import create_prior
from smallworlds.lessons.python.variables import Variables, create_sequence_variables


def get_variables(inputs: DieInputs) -> Variables:
    state = inputs.die
    return create_sequence_variables(state.data[: state.step], "6", create_prior(state.prior))
