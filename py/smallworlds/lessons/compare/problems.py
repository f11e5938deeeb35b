"""Problems on the difference of two proportions."""

from functools import cache
from itertools import product

from smallworlds import Beta, Difference
from smallworlds.lessons.problem import Mistake, Problem, ProblemTemplate
from smallworlds.schema import Json


def create_state(names: tuple[str, str], first: int, second: int, trials: int) -> dict[str, Json]:
    groups: list[Json] = [
        {"name": name, "successes": successes, "trials": trials}
        for name, successes in zip(names, (first, second), strict=True)
    ]
    return {"mode": "counts", "groups": groups}


def create_difference(first: int, second: int, trials: int) -> Difference:
    return Difference(*(Beta(1, 1).update(count, trials - count) for count in (first, second)))


def build_gap_problem(first: int, second: int, trials: int) -> Problem:
    answer = create_difference(first, second, trials).mean()
    return Problem(
        "Two trays of seeds",
        f"In a warm tray, {first} of {trials} seeds sprout. In a cold tray, {second} of {trials} "
        "do. From flat priors, what is the posterior mean of the difference in sprouting rates, "
        "warm minus cold?",
        answer,
        "The mean of a difference is the difference of the means. Beta(a, b) has mean a / (a + b).",
        f"The posterior means are {first + 1} / {trials + 2} and {second + 1} / {trials + 2}, so "
        f"the difference is {answer:.4f}.",
        [
            Mistake(
                (first - second) / trials, "That is the gap in the data. The priors count too."
            ),
            Mistake(-answer, "That is cold minus warm."),
        ],
        "compare",
        create_state(("Warm", "Cold"), first, second, trials),
    )


@cache  # grading builds each variant many times, and each is an integral
def build_greater_problem(first: int, second: int, trials: int) -> Problem:
    answer = create_difference(first, second, trials).sf(0)
    return Problem(
        "The better penalty taker",
        f"Asha scores {first} of {trials} penalties, and Ben scores {second} of {trials}. From "
        "flat priors, what is the probability that Asha has the higher long-run scoring rate?",
        answer,
        "In the lesson, choose “Your own counts”, and type both records.",
        f"The area above zero, under the posterior of Asha minus Ben, is {answer:.4f}.",
        [
            Mistake(1 - answer, "That is the chance that Ben is better."),
            Mistake(1, "Asha scored more this time, but that could be luck."),
        ],
        "compare",
        create_state(("Asha", "Ben"), first, second, trials),
    )


@cache
def build_equivalence_problem(first: int, second: int, trials: int) -> Problem:
    difference = create_difference(first, second, trials)
    answer = difference.between(-0.05, 0.05)
    return Problem(
        "As good as the brand?",
        f"A branded pill helps {first} of {trials} patients, and a cheap one helps {second} of "
        f"{trials}. From flat priors, what is the probability that their rates are within 5 "
        "percentage points of each other?",
        answer,
        "Type the counts in the lesson, and set the margin under “Too small to matter” to 5%.",
        f"The area from −0.05 to 0.05, under the posterior of the difference, is {answer:.4f}.",
        [
            Mistake(1 - answer, "That is the chance that they differ by more."),
            Mistake(difference.cdf(0.05), "That also counts the cheap pill being much better."),
        ],
        "compare",
        create_state(("Branded", "Cheap"), first, second, trials) | {"margin": 0.05},
    )


TEMPLATES = [
    ProblemTemplate(
        "gap", build_gap_problem, (7, 3, 8), list(product((6, 7, 8), (1, 2, 3, 4), (8, 10)))
    ),
    ProblemTemplate(
        "greater",
        build_greater_problem,
        (14, 11, 20),
        list(product((13, 14, 15), (10, 11, 12), (20,))),
    ),
    ProblemTemplate(
        "equivalence",
        build_equivalence_problem,
        (142, 138, 200),
        list(product((140, 141, 142), (137, 138, 139), (200,))),
    ),
]
