"""The variables that "Open in Python" defines."""

from smallworlds.lessons.compare.model import get_groups, get_priors
from smallworlds.lessons.compare.state import CompareInputs
from smallworlds.lessons.python.variables import Variables


def get_variables(inputs: CompareInputs) -> Variables:
    """`data` has each group's successes and failures. `posterior` is the first minus the second."""
    return Variables(
        [(group.successes, group.trials - group.successes) for group in get_groups(inputs.compare)],
        get_priors(inputs.compare),
        "Difference(prior[0].update(*data[0]), prior[1].update(*data[1]))",
        first_cell="posterior.sf(0)  # the chance that the first is higher",
    )
