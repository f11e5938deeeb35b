"""Problems on faulty records, and on a sceptical prior."""

from itertools import product

from smallworlds import Beta, Misrecorded
from smallworlds.lessons.problem import Mistake, Problem, ProblemTemplate


def build_records_problem(yes: int, misses: int, alarms: int) -> Problem:
    miss, false_alarm = misses / 100, alarms / 100
    answer = Misrecorded(Beta(1, 1), miss, false_alarm).update(yes, 100 - yes).mode()
    return Problem(
        "Faulty records",
        f"Of 100 records, {yes} say yes. But {misses}% of true yeses are recorded as no, and "
        f"{alarms}% of true noes as yes. From a flat prior, where does the posterior for the true "
        "share of yes peak?",
        answer,
        "If the true share is p, what is the chance of recording a yes? Match that to the data.",
        f"A yes is recorded with a chance of {1 - miss:g} p + {false_alarm:g} (1 − p). The peak is "
        f"where that equals {yes / 100:g}: p = ({yes / 100:g} − {false_alarm:g}) / "
        f"{1 - miss - false_alarm:g} = {answer:.4f}.",
        [Mistake(yes / 100, "That is the share in the records. Allow for their errors.")],
        "analyse",
        {
            "dataset": f"yes {yes}\nno {100 - yes}",
            "miss": miss,
            "false_alarm": false_alarm,
            "interval": {"mass": 0.89, "kind": "equal"},
        },
    )


def build_sceptic_problem(yes: int, size: int) -> Problem:
    answer = Beta(50, 50).update(yes, size - yes).mean()
    return Problem(
        "The sceptic",
        f"In your survey, {yes} of {size} people say yes. A sceptic starts from Beta(50, 50). "
        "What is the mean of the sceptic's posterior for the share of yes?",
        answer,
        "This prior counts like 50 earlier yeses and 50 earlier noes.",
        f"The posterior is Beta(50 + {yes}, 50 + {size - yes}), whose mean is "
        f"{50 + yes} / {100 + size} = {answer:.4f}.",
        [
            Mistake(yes / size, "That is the share in the data. Add the sceptic's prior."),
            Mistake((yes + 1) / (size + 2), "That is the mean from a flat prior."),
        ],
        "analyse",
        {
            "dataset": f"yes {yes}\nno {size - yes}",
            "prior": {"kind": "beta", "a": 50, "b": 50},
            "interval": {"mass": 0.89, "kind": "equal"},
        },
    )


TEMPLATES = [
    ProblemTemplate(
        "records",
        build_records_problem,
        (56, 20, 10),
        list(product(range(54, 70, 2), (15, 20), (5, 10))),
    ),
    ProblemTemplate(
        "sceptic", build_sceptic_problem, (16, 20), list(product(range(15, 20), (20, 22, 24, 25)))
    ),
]
