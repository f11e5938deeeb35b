"""Problems on summarising a posterior."""

from itertools import product
from typing import Any

from smallworlds import Beta, Grid, bayes_factor, likelihood
from smallworlds.lessons.problem import (
    THREE_DECIMALS,
    Mistake,
    Problem,
    ProblemTemplate,
    Tolerance,
    create_tosses,
    describe_tosses,
)


def create_summary_state(
    question: str, waters: int, lands: int, mass: float = 0.89
) -> dict[str, Any]:
    interval = {"mass": mass, "kind": "equal"}
    return {"data": create_tosses(waters, lands), "question": question, "interval": interval}


def build_range_problem(waters: int, lands: int, percent: int) -> Problem:
    posterior, high = Beta(1, 1).update(waters, lands), percent / 100
    answer, below = posterior.between(0.5, high), posterior.cdf(high)
    return Problem(
        "The chance of a range",
        f"{describe_tosses(waters, lands)} "
        "What is the chance that the share of water is between 0.5 and "
        f"{high:g}? Use the Summarise lesson, or your own code.",
        answer,
        "A probability is an area under the posterior. Subtract one area from another.",
        f"The posterior is {posterior}. Its area below {high:g} is {below:.4f}, and below 0.5 is "
        f"{posterior.cdf(0.5):.4f}. That leaves {answer:.4f} between them.",
        [Mistake(below, f"That is all of the area below {high:g}. Take off the part below 0.5.")],
        "summarise",
        create_summary_state("range", waters, lands) | {"low": 0.5, "high": high},
    )


def build_lower_end_problem(waters: int, percent: int, hdi: bool) -> Problem:
    posterior, mass = Beta(1, 1).update(waters, 0), percent / 100
    highest, equal = posterior.hdi(mass)[0][0], posterior.interval(mass)[0]
    answer, other, tail = (highest, equal, 1 - mass) if hdi else (equal, highest, (1 - mass) / 2)
    name, rival = ("HDI", "equal-tailed interval")[:: 1 if hdi else -1]
    why = "The curve rises all the way, so the HDI ends at 1" if hdi else "The tails are equal"
    return Problem(
        f"The {name}",
        f"{describe_tosses(waters, 0)} Where does the {percent}% {name} begin?",
        answer,
        f"The area below p is p^{waters + 1}. How much area lies below this interval?",
        f"The posterior is {posterior}. {why}, and {tail:g} of the area lies below the interval. "
        f"So p^{waters + 1} = {tail:g}, and p = {answer:.4f}.",
        [Mistake(other, f"That is where the {rival} begins.")],
        "summarise",
        create_summary_state("interval", waters, 0, mass),
    )


def build_equal_tails_problem(waters: int, percent: int) -> Problem:
    return build_lower_end_problem(waters, percent, hdi=False)


def build_hdi_problem(waters: int, percent: int) -> Problem:
    return build_lower_end_problem(waters, percent, hdi=True)


def build_guess_problem(waters: int, lands: int) -> Problem:
    posterior = Beta(1, 1).update(waters, lands)
    answer = posterior.best_guess("absolute")
    return Problem(
        "The best guess",
        f"{describe_tosses(waters, lands)} "
        "You must guess the share of water, and will pay in proportion to "
        "the size of your miss. Which guess is best? Use the Summarise lesson, or your own code.",
        answer,
        "It pays to move your guess towards whichever side has more than half of the area.",
        f"The size of the miss is least, on average, at the median. The posterior is {posterior}, "
        f"and half of its area lies below {answer:.4f}.",
        [
            Mistake(posterior.mean(), "That is the mean, which is best when the miss is squared."),
            Mistake(posterior.mode(), "That is the mode, which is best when only a hit counts."),
        ],
        "summarise",
        create_summary_state("guess", waters, lands) | {"guess": round(answer, 3)},
        THREE_DECIMALS,
    )


def build_factor_problem(waters: int, lands: int) -> Problem:
    answer, trials = bayes_factor(Beta(1, 1), Grid([0.5], [1]), waters, lands), waters + lands
    return Problem(
        "A Bayes factor",
        f"You toss {waters} water and {lands} land. How many times as likely is that under a flat "
        "prior as under a share of exactly 0.5?",
        answer,
        "Under a flat prior, every number of waters from none to all is equally likely.",
        f"Under a flat prior the chance is 1/{trials + 1}. At 0.5 it is the binomial likelihood, "
        f"{likelihood(waters, lands, 0.5):.6f}. The first over the second is {answer:.4f}.",
        [Mistake(1 / answer, "That is upside down: it is the factor in favour of exactly 0.5.")],
        "summarise",
        create_summary_state("test", waters, lands) | {"null": 0.5},
        Tolerance(0.02 * answer, "Answer to within 2% of the value: three figures will do."),
    )


ALL_WATER = list(product(range(2, 8), (50, 60, 70, 80, 90)))

TEMPLATES = [
    ProblemTemplate(
        "range",
        build_range_problem,
        (6, 3, 75),
        list(product(range(4, 8), (2, 3, 4), (70, 75, 80))),
    ),
    ProblemTemplate("equal_tails", build_equal_tails_problem, (3, 50), ALL_WATER),
    ProblemTemplate("hdi", build_hdi_problem, (3, 50), ALL_WATER, follows="equal_tails"),
    ProblemTemplate("guess", build_guess_problem, (6, 3), list(product(range(5, 13), (1, 2)))),
    ProblemTemplate("factor", build_factor_problem, (6, 3), list(product(range(7, 15), (1, 2, 3)))),
]
