"""Two independent proportions, each with a Beta prior."""

from dataclasses import replace

import numpy as np

from smallworlds import BadInput, Beta
from smallworlds.lessons.compare.state import CompareState, GroupCounts


def get_groups(state: CompareState) -> list[GroupCounts]:
    """Return the displayed groups, with distinct and non-empty names."""
    groups = state.globes if state.mode == "globes" else state.groups
    names = [group.name.strip() or f"Group {key}" for group, key in zip(groups, "AB", strict=True)]
    if names[0] == names[1]:
        names = [f"{names[0]} (1)", f"{names[1]} (2)"]
    for name, group in zip(names, groups, strict=True):
        if group.successes > group.trials:
            raise BadInput(
                "successes must not exceed trials in {name!r}, got {successes} > {trials}",
                code="group_successes_exceed_trials",
                name=name,
                successes=group.successes,
                trials=group.trials,
            )
    return [replace(group, name=name) for group, name in zip(groups, names, strict=True)]


def get_priors(state: CompareState) -> list[Beta]:
    return [Beta(prior.a, prior.b) for prior in (state.prior, state.second_prior or state.prior)]


def compute_posteriors(state: CompareState) -> list[Beta]:
    return [
        prior.update(group.successes, group.trials - group.successes)
        for prior, group in zip(get_priors(state), get_groups(state), strict=True)
    ]


def predict_contest(first: Beta, second: Beta, trials: int) -> list[float]:
    """Return the chances that `first` has more, as many and fewer successes in `trials` each."""
    first_pmf, second_pmf = (each.predictive(trials).probabilities for each in (first, second))
    return [
        float(first_pmf[1:] @ np.cumsum(second_pmf)[:-1]),
        float(first_pmf @ second_pmf),
        float(second_pmf[1:] @ np.cumsum(first_pmf)[:-1]),
    ]
