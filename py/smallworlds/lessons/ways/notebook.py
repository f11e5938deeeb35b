"""The variables that "Open in Python" defines."""

from smallworlds import Grid
from smallworlds.lessons.python.variables import Variables, create_sequence_variables
from smallworlds.lessons.ways.state import WaysInputs


def get_variables(inputs: WaysInputs) -> Variables:
    sides = inputs.ways.sides
    prior = Grid([water / sides for water in range(sides + 1)], [1] * (sides + 1))
    return create_sequence_variables(inputs.globe.data, "W", prior)
