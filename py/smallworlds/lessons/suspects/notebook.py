"""The variables that "Open in Python" defines."""

from smallworlds import Hypotheses
from smallworlds.lessons.python.variables import Variables
from smallworlds.lessons.suspects.observations import parse_problem
from smallworlds.lessons.suspects.state import SuspectsInputs


def get_variables(inputs: SuspectsInputs) -> Variables:
    """`data` has the likelihoods and the count of each observation."""
    state = inputs.suspects
    if state.mode == "trials":
        posterior = f"infer_trials(data, p={state.success_chance}, prior=prior)"
        return Variables(state.successes, None, posterior)
    names, weights, observations = parse_problem(inputs)
    if len(set(names)) < len(names):
        names = [f"{index + 1}. {name}" for index, name in enumerate(names)]
    return Variables(
        [(each.likelihoods.tolist(), each.repetitions) for each in observations],
        Hypotheses(names, weights),
        "prior\nfor likelihoods, count in data:\n"
        "    posterior = posterior.update(likelihoods, count)",
        "np.random.default_rng(1).choice(posterior.names, 10_000, p=posterior.probabilities)",
        "dict(zip(posterior.names, posterior.probabilities.tolist()))",
    )
