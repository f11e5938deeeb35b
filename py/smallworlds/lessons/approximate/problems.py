"""Problems on the likelihood, the grid and the quadratic approximation."""

import math
from itertools import product

from smallworlds import Beta, Grid, likelihood, quadratic
from smallworlds.lessons.problem import (
    IN_TABLE,
    THREE_DECIMALS,
    Mistake,
    Problem,
    ProblemTemplate,
    create_tosses,
    describe_tosses,
)


def build_likelihood_problem(waters: int, lands: int, tenths: int) -> Problem:
    p, trials = tenths / 10, waters + lands
    answer, orders = likelihood(waters, lands, p), math.comb(trials, waters)
    return Problem(
        "The likelihood",
        f"Suppose that the share of water is {p:g}. What is the chance of {waters} water and "
        f"{lands} land in {trials} tosses, in any order?",
        answer,
        "Find the chance of one such sequence, then multiply by the number of orders.",
        f"One sequence has a chance of {p:g}^{waters} × {1 - p:g}^{lands} = {answer / orders:.6g}. "
        f"There are {orders} orders, so the likelihood is {answer:.4f}.{IN_TABLE}",
        [Mistake(answer / orders, "That is the chance of one order only.")],
        "approximate",
        {"data": create_tosses(waters, lands), "method": "grid", "size": 11},
    )


def build_grid_problem(waters: int, lands: int, tenths: int) -> Problem:
    posterior = Grid.from_prior(Beta(1, 1), 11).update(waters, lands)
    p, heights = tenths / 10, likelihood(waters, lands, posterior.points)
    answer = posterior.pmf(p)
    return Problem(
        "On a grid",
        f"{describe_tosses(waters, lands)} "
        "On a grid of 11 points (0, 0.1, … 1), what is the posterior "
        f"probability of the point {p:g}?",
        answer,
        "Work out the likelihood at all 11 points, and scale them to a total of 1.",
        f"The flat prior cancels. The likelihood at {p:g} is {heights[tenths]:.5f}, and over all "
        f"11 points it adds up to {heights.sum():.5f}. Dividing gives {answer:.4f}.{IN_TABLE}",
        [
            Mistake(heights[tenths], "That is the likelihood. Divide by its total over the grid."),
            Mistake(answer * 10, "That is a density. The grid's probabilities add up to 1."),
        ],
        "approximate",
        {"data": create_tosses(waters, lands), "method": "grid", "size": 11},
    )


def build_quadratic_problem(waters: int, lands: int) -> Problem:
    posterior = Beta(1, 1).update(waters, lands)
    normal, trials = quadratic(posterior), waters + lands
    return Problem(
        "The quadratic approximation",
        f"{describe_tosses(waters, lands)} "
        "What is the standard deviation of the quadratic approximation to "
        "the posterior?",
        normal.std(),
        "After n tosses, the bell curve sits on the peak p and has a variance of p (1 − p) / n.",
        f"The peak is at {waters}/{trials}. The variance is {waters}/{trials} × {lands}/{trials} / "
        f"{trials} = {normal.var():.6f}, and its square root is {normal.std():.4f}.",
        [
            Mistake(normal.var(), "That is the variance. Take its square root."),
            Mistake(posterior.std(), "That belongs to the exact Beta, not to the bell curve."),
        ],
        "approximate",
        {"data": create_tosses(waters, lands), "method": "quadratic"},
        THREE_DECIMALS,
    )


FEW_TOSSES = list(product((2, 3, 4), (1, 2), (5, 6, 7, 8)))

TEMPLATES = [
    ProblemTemplate("likelihood", build_likelihood_problem, (2, 1, 5), FEW_TOSSES),
    ProblemTemplate("grid", build_grid_problem, (2, 1, 7), FEW_TOSSES),
    ProblemTemplate(
        "quadratic", build_quadratic_problem, (6, 3), list(product(range(4, 10), range(3, 7)))
    ),
]
