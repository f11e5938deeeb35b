"""Problems with a few named hypotheses."""

from itertools import product
from typing import Any

from smallworlds import Hypotheses
from smallworlds.formatting.numbers import format_count
from smallworlds.lessons.problem import THREE_DECIMALS, Mistake, Problem, ProblemTemplate

SUSPECTS = ["Donna", "Megan", "Clark", "Ally", "Grace", "Wyatt"]
LIKELIHOOD_ONLY = "That is the likelihood: the chance of the data if the hypothesis is true."


def compute_first_posterior(weights: list[int], likelihoods: list[float]) -> float:
    """The posterior of the first hypothesis."""
    return Hypotheses(range(len(weights)), weights).update(likelihoods).probability(0)


def create_table_state(
    names: list[str], weights: list[int], label: str, likelihoods: list[float], repeats: int = 1
) -> dict[str, Any]:
    row = {"label": label, "likelihoods": [f"{value:g}" for value in likelihoods]}
    return {"names": names, "weights": [str(weight) for weight in weights], "rows": [row] * repeats}


def build_witness_problem(others: int, percent: int) -> Problem:
    right, wrong, bare = percent / 100, (100 - percent) / 100, 5 - others
    likelihoods = [right] * (others + 1) + [wrong] * bare
    answer = compute_first_posterior([1] * 6, likelihoods)
    return Problem(
        "An unreliable witness",
        f"Six suspects are equally likely. "
        f"Today Donna and {format_count(others, 'other')} wear hats, and "
        f"the rest do not. A witness who is right {percent}% of the time says that the culprit "
        "wears a hat. What is the chance that it is Donna?",
        answer,
        "The witness may be wrong, so the suspects without hats keep some probability.",
        f"The likelihood is {right:g} for each of the {others + 1} with hats, and {wrong:g} for "
        f"each of the other {bare}. The equal priors cancel, which leaves {right:g} / "
        f"({others + 1} × {right:g} + {bare} × {wrong:g}) = {answer:.4f}.",
        [
            Mistake(1 / (others + 1), "That would be so if the witness were never wrong."),
            Mistake(right / 6, "That is prior × likelihood. Divide by its total over all six."),
            Mistake(right, LIKELIHOOD_ONLY),
        ],
        "suspects",
        create_table_state(SUSPECTS, [1] * 6, "Wears a hat", likelihoods),
    )


def build_disease_problem(ill: int, hits: int, alarms: int) -> Problem:
    weights, likelihoods = [ill, 1000 - ill], [hits / 100, alarms / 100]
    answer = compute_first_posterior(weights, likelihoods)
    true, false = (weight * value for weight, value in zip(weights, likelihoods, strict=True))
    return Problem(
        "A positive test",
        f"A disease affects {ill} in 1,000 people. A test is positive for {hits}% of those who "
        f"have it, and for {alarms}% of those who do not. Someone chosen at random tests positive. "
        "What is the chance that they have the disease?",
        answer,
        "Picture 1,000 people. How many positives come from the ill, and how many from the well?",
        f"Among 1,000 people, expect {ill} × {hits}% = {true:g} true positives and {1000 - ill} × "
        f"{alarms}% = {false:g} false ones. The chance is {true:g} / ({true:g} + {false:g}) "
        f"= {answer:.4f}.",
        [
            Mistake(hits / 100, LIKELIHOOD_ONLY),
            Mistake(ill / 1000, "That is the prior, before the test."),
        ],
        "suspects",
        create_table_state(["Ill", "Well"], weights, "Positive", likelihoods),
        THREE_DECIMALS,
    )


def build_planets_problem(earths: int, marses: int, lands: int) -> Problem:
    answer = compute_first_posterior([earths, marses], [0.3**lands, 1])
    return Problem(
        "Earth or Mars?",
        f"A box holds {format_count(earths, 'globe')} of Earth, which is 30% land, "
        f"and {marses} of Mars, "
        "which is all land. One is taken out unseen and tossed. It shows "
        f"{', then '.join(['land'] * lands)}. What is the chance that it is Earth?",
        answer,
        "For each planet, multiply its number of globes by its chance of giving these tosses.",
        f"Earth has a weight of {earths}{' × 0.3' * lands} = {earths * 0.3**lands:g}, and Mars of "
        f"{marses}{' × 1' * lands} = {marses}. Earth's share of the total is {answer:.4f}.",
        [
            Mistake(earths / (earths + marses), "That is the prior, before any toss."),
            Mistake(1 - answer, "That is the chance that it is Mars."),
        ],
        "suspects",
        create_table_state(["Earth", "Mars"], [earths, marses], "Land", [0.3, 1], lands),
    )


TEMPLATES = [
    ProblemTemplate(
        "witness", build_witness_problem, (2, 80), list(product((1, 2, 3), range(60, 90, 5)))
    ),
    ProblemTemplate(
        "disease",
        build_disease_problem,
        (1, 99, 5),
        list(product((1, 2, 5, 8), (90, 95, 99), range(2, 9))),
    ),
    ProblemTemplate(
        "planets", build_planets_problem, (1, 1, 1), list(product((2, 3, 4, 5), (1, 2, 3), (1, 2)))
    ),
]
