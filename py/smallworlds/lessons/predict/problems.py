"""One set of tosses, from its posterior to its predictions."""

from smallworlds import Beta, binomial
from smallworlds.lessons.problem import (
    IN_TABLE,
    NO_PRIOR,
    Mistake,
    Problem,
    ProblemTemplate,
    create_tosses,
    describe_tosses,
)

PLUG_IN = "That treats one best share as certain. Average over the whole posterior."


def build_posterior_problem(waters: int, lands: int) -> Problem:
    posterior = Beta(1, 1).update(waters, lands)
    return Problem(
        "Build the posterior",
        f"{describe_tosses(waters, lands)} "
        "Build the posterior for the share of water. What is its mean?",
        posterior.mean(),
        "A flat prior is Beta(1, 1), and the mean of a Beta(a, b) is a / (a + b).",
        f"Add the water to a and the land to b: Beta(1 + {waters}, 1 + {lands}) = {posterior}. Its "
        f"mean is {waters + 1} / {waters + lands + 2} = {posterior.mean():.4f}.",
        [Mistake(waters / (waters + lands), NO_PRIOR)],
        "globe",
        {"data": create_tosses(waters, lands)},
    )


def build_next_five_problem(waters: int, lands: int) -> Problem:
    posterior = Beta(1, 1).update(waters, lands)
    answer, a, b = posterior.predictive(5).pmf(2), waters + 1, lands + 1
    tops = (a, a + 1, b, b + 1, b + 2)
    steps = " × ".join(f"{top}/{a + b + i}" for i, top in enumerate(tops))
    return Problem(
        "Predict the next five",
        f"{describe_tosses(waters, lands)} "
        "Predict the next five tosses: what is the chance that exactly two "
        "are water?",
        answer,
        "Take WWLLL one toss at a time, updating after each. Every order has the same chance.",
        f"The posterior is {posterior}. Updating after each toss, WWLLL has a chance of {steps}. "
        f"There are 10 orders, which makes {answer:.4f}.{IN_TABLE}",
        [
            Mistake(binomial(5, posterior.mean()).pmf(2), PLUG_IN),
            Mistake(answer / 10, "That is the chance of one order only."),
        ],
        "predict",
        {"data": create_tosses(waters, lands), "trials": 5, "at_least": 2},
    )


def build_three_or_more_problem(waters: int, lands: int) -> Problem:
    posterior = Beta(1, 1).update(waters, lands)
    waters_to_come = posterior.predictive(5)
    answer = waters_to_come.between(3, 5)
    terms = " + ".join(f"{chance:.4f}" for chance in waters_to_come.probabilities[3:])
    return Problem(
        "Three or more",
        f"{describe_tosses(waters, lands)} "
        "What is the chance of three or more waters in the next five?",
        answer,
        "Predict exactly three, exactly four and exactly five, and add them up.",
        f"The posterior is {posterior}. Averaged over it, the chances of three, four and five "
        f"waters add up to {terms} = {answer:.4f}.",
        [
            Mistake(binomial(5, posterior.mean()).between(3, 5), PLUG_IN),
            Mistake(waters_to_come.between(4, 5), "Three or more includes exactly three."),
            Mistake(waters_to_come.pmf(3), "That is exactly three. Add four and five."),
        ],
        "predict",
        {"data": create_tosses(waters, lands), "trials": 5, "at_least": 3},
    )


# Few tosses and mostly land: otherwise, plugging in one best share comes out almost right.
COUNTS = [(w, lands) for w in range(3, 9) for lands in range(w + 5, w + 12)]

TEMPLATES = [
    ProblemTemplate("posterior", build_posterior_problem, (4, 11), COUNTS),
    ProblemTemplate("next_five", build_next_five_problem, (4, 11), COUNTS, follows="posterior"),
    ProblemTemplate(
        "three_or_more", build_three_or_more_problem, (4, 11), COUNTS, follows="posterior"
    ),
]
