"""Problems on pooling data."""

from itertools import product

from smallworlds import Beta
from smallworlds.lessons.problem import NO_PRIOR, Mistake, Problem, ProblemTemplate


def build_pooling_problem(ana: int, ben: int, cai: int) -> Problem:
    results = {"Ana": (ana, 5), "Ben": (ben, 9), "Cai": (cai, 6)}
    waters, trials = ana + ben + cai, sum(n for _, n in results.values())
    answer = Beta(2, 2).update(waters, trials - waters).mean()
    told = ", ".join(f"{name} {w} in {n}" for name, (w, n) in results.items())
    return Problem(
        "Pool the class",
        "Three students share a Beta(2, 2) prior and toss the same globe. Their waters are "
        f"{told}. What is the mean of the posterior from all of their tosses?",
        answer,
        "Add up the data. There is only one prior, however many students share it.",
        f"Together they have {waters} water and {trials - waters} land, which makes "
        f"Beta({waters + 2}, {trials - waters + 2}). Its mean is {waters + 2} / {trials + 4} "
        f"= {answer:.4f}.",
        [
            Mistake(waters / trials, NO_PRIOR),
            Mistake(
                (waters + 6) / (trials + 12), "That counts the prior three times. Count it once."
            ),
        ],
        "class",
        {
            "text": "\n".join(f"{name} {w}/{n}" for name, (w, n) in results.items()),
            "prior": {"kind": "beta", "a": 2, "b": 2},
            "interval": {"mass": 0.89, "kind": "equal"},
        },
    )


TEMPLATES = [
    ProblemTemplate(
        "pooling", build_pooling_problem, (3, 6, 5), list(product((3, 4, 5), (6, 7, 8), (4, 5, 6)))
    ),
]
