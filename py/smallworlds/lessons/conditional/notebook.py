"""The variables that "Open in Python" defines."""

from smallworlds import Hypotheses
from smallworlds.lessons.conditional.model import NOT_A, A, B, divide_cells, get_counts, get_labels
from smallworlds.lessons.conditional.state import ConditionalInputs
from smallworlds.lessons.python.variables import Variables


def get_variables(inputs: ConditionalInputs) -> Variables:
    """`data` has the likelihoods of the observed column, under A and under not A."""
    state = inputs.conditional
    counts, labels = get_counts(state), get_labels(state)
    has_b, has_not_b = counts[0] + counts[2] > 0, counts[1] + counts[3] > 0
    observes_b = has_b and not (state.question == "a_given_not_b" and has_not_b)
    likelihoods = [
        divide_cells(counts, row & B if observes_b else row - B, row) or 0.0 for row in (A, NOT_A)
    ]
    names = [labels.a, labels.not_a if labels.not_a != labels.a else f"not {labels.a}"]
    return Variables(
        likelihoods,
        Hypotheses(names, [counts[0] + counts[1], counts[2] + counts[3]]),
        "prior.update(data)",
        "np.random.default_rng(1).choice(posterior.names, 10_000, p=posterior.probabilities)",
        "dict(zip(posterior.names, posterior.probabilities.tolist()))",
    )
