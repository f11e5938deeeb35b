"""A rate: its posterior, unequal exposures, and a prediction."""

import math

from smallworlds import Gamma
from smallworlds.lessons.problem import THREE_DECIMALS, Mistake, Problem, ProblemTemplate

NO_PRIOR = "That is the rate in the data alone. The prior counts too."
UPDATE_HINT = (
    "A Gamma’s first number is its shape, and its second its rate. Add the events to the shape, "
    "and the exposure to the rate. The mean is shape / rate."
)


def build_rate_problem(shape: int, first: int, second: int, third: int) -> Problem:
    total = first + second + third
    posterior = Gamma(shape, 2).update(total, 3)
    return Problem(
        "Calls in an hour",
        f"Your prior for a help desk’s calls per hour is a Gamma with shape {shape} and rate 2. "
        f"In three separate hours it gets {first}, {second} and {third} calls. "
        "What is the posterior mean of its calls per hour?",
        posterior.mean(),
        UPDATE_HINT,
        f"There were {total} calls in 3 hours, so the posterior is Gamma({shape} + {total}, 2 + 3) "
        f"= {posterior}. Its mean is {shape + total} / 5 = {posterior.mean():.4f}.",
        [
            Mistake(total / 3, NO_PRIOR),
            Mistake((shape + total) / 3, "Add all three hours to the prior’s rate of 2."),
        ],
        "counts",
        {"data": f"{first},{second},{third}", "prior_shape": shape, "prior_rate": 2},
    )


def build_exposure_problem(first: int, second: int, length: int) -> Problem:
    total, exposure = first + second, 1 + length
    posterior = Gamma(1, 1).update(total, exposure)
    return Problem(
        "Two stretches of road",
        f"You find {first} potholes in 1 km of road, and {second} in another {length} km. Your "
        "prior for potholes per km is a Gamma with shape 1 and rate 1. What is the posterior mean?",
        posterior.mean(),
        UPDATE_HINT,
        f"The exposure is 1 + {length} = {exposure} km, with {total} potholes. The posterior is "
        f"{posterior}, whose mean is {total + 1} / {exposure + 1} = {posterior.mean():.4f}.",
        [
            Mistake(total / exposure, NO_PRIOR),
            Mistake((total + 1) / 3, "Add the kilometres, not the number of stretches."),
            Mistake((first + second / length) / 2, "The longer stretch deserves more weight."),
        ],
        "counts",
        {"data": f"{first},{second}/{length}", "prior_shape": 1, "prior_rate": 1},
    )


def build_no_events_problem(count: int, years: int) -> Problem:
    posterior = Gamma(1, 1).update(count, years)
    answer = posterior.predictive(1).pmf(0)
    return Problem(
        "A year with no floods",
        f"A river flooded {count} times in {years} years. Your prior for floods per year is a "
        "Gamma with shape 1 and rate 1. What is the chance of no flood next year?",
        answer,
        "From a Gamma(a, b), the chance of no events in one more unit of exposure is "
        "b / (b + 1) to the power a.",
        f"The posterior is {posterior}. Averaged over it, the chance of no flood is "
        f"{years + 1} / {years + 2} to the power {count + 1}, which is {answer:.4f}.",
        [
            Mistake(
                math.exp(-posterior.mean()),
                "That treats one best rate as certain. Average over the whole posterior.",
            ),
            Mistake(1 - answer, "That is the chance of at least one flood."),
        ],
        "counts",
        {"data": f"{count}/{years}", "prior_shape": 1, "prior_rate": 1, "at_least": 1},
        THREE_DECIMALS,
    )


TEMPLATES = [
    ProblemTemplate(
        "rate",
        build_rate_problem,
        (6, 7, 3, 8),
        [(shape, first, 4, 9) for shape in range(2, 8) for first in range(3, 12)],
    ),
    ProblemTemplate(
        "exposure",
        build_exposure_problem,
        (9, 8, 4),
        [(a, b, length) for a in (7, 9, 11) for b in range(6, 12) for length in (3, 4, 5)],
    ),
    ProblemTemplate(
        "no_events",
        build_no_events_problem,
        (3, 5),
        [(count, years) for count in range(2, 8) for years in range(3, 9)],
    ),
]
