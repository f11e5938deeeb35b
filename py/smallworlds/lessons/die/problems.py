"""Problems on the chance of a six, and of every face."""

from itertools import product

from smallworlds import Beta, Dirichlet
from smallworlds.lessons.problem import NO_PRIOR, Mistake, Problem, ProblemTemplate


def create_rolls(face: int, hits: int, total: int) -> str:
    """The other five faces share the rest of the rolls."""
    return str(face) * hits + ("123456".replace(str(face), "") * total)[: total - hits]


def build_six_problem(sixes: int, total: int) -> Problem:
    answer = Beta(1, 1).update(sixes, total - sixes).mean()
    return Problem(
        "Six or not",
        f"You start from a flat prior for the chance of a six. In {total} rolls you get {sixes} "
        "sixes. What is the chance that the next roll is a six?",
        answer,
        "Treat a six as water and all else as land. The next roll's chance is the posterior mean.",
        f"The posterior is Beta({sixes + 1}, {total - sixes + 1}), and its mean is "
        f"{sixes + 1} / {total + 2} = {answer:.4f}.",
        [
            Mistake(sixes / total, NO_PRIOR),
            Mistake(
                (sixes + 1) / (total + 6), "This prior has two outcomes, six or not, so add 2."
            ),
        ],
        "die",
        {"data": create_rolls(6, sixes, total)},
    )


def build_faces_problem(face: int, hits: int, total: int) -> Problem:
    data = create_rolls(face, hits, total)
    counts = [data.count(each) for each in "123456"]
    answer = Dirichlet([1] * 6).update(counts).marginal(face - 1).mean()
    return Problem(
        "All six faces",
        "You start from a flat Dirichlet prior for all six faces. Faces 1 to 6 then come up "
        f"{', '.join(map(str, counts))} times. What is the posterior mean for face {face}?",
        answer,
        "A flat Dirichlet adds 1 to the count of every face.",
        f"The posterior is Dirichlet({', '.join(str(n + 1) for n in counts)}). The mean for face "
        f"{face} is its share of the total: {hits + 1} / {total + 6} = {answer:.4f}. "
        "In the lesson, it is under “All six faces”.",
        [
            Mistake(hits / total, NO_PRIOR),
            Mistake(
                (hits + 1) / (total + 2), "This prior has six outcomes, so add 6 to the total."
            ),
        ],
        "die",
        # The marginal of a flat Dirichlet, so that the lesson has the same prior.
        {"data": data, "prior": {"kind": "beta", "a": 1, "b": 5}},
    )


TEMPLATES = [
    ProblemTemplate("six", build_six_problem, (2, 10), list(product((2, 3, 4), range(11, 17)))),
    ProblemTemplate(
        "faces",
        build_faces_problem,
        (6, 5, 10),
        list(product(range(1, 7), (5, 6, 7), range(10, 16))),
    ),
]
