"""Problems on joint and conditional probability."""

from itertools import product

from smallworlds.lessons.problem import Mistake, Problem, ProblemTemplate

BUS_LABELS = {"a": "rainy", "not_a": "dry", "b": "late", "not_b": "on time", "unit": "days"}


def build_joint_problem(rainy_percent: int, late_percent: int) -> Problem:
    rainy, late = rainy_percent / 100, late_percent / 100
    return Problem(
        "Wet and late",
        f"It rains on {rainy_percent}% of days. Your bus is late on {late_percent}% of rainy days, "
        "and on 10% of dry ones. What is the probability that a day is rainy and the bus is late?",
        rainy * late,
        "Picture 100 days. How many are rainy, and on how many of those is the bus late?",
        f"Multiply along the branch of the tree: {rainy:g} × {late:g} = {rainy * late:.4f}.",
        [
            Mistake(late, "That is out of the rainy days only. Count out of all days."),
            Mistake(rainy * late + (1 - rainy) * 0.1, "That includes the late days that are dry."),
        ],
        "conditional",
        {
            "base_rate": rainy,
            "sensitivity": late,
            "false_positive_rate": 0.1,
            "population": 1000,
            "labels": BUS_LABELS,
            "question": "a_and_b",
        },
    )


def build_reverse_problem(both: int, only_cat: int, only_dog: int) -> Problem:
    answer = both / (both + only_dog)
    neither = 100 - both - only_cat - only_dog
    return Problem(
        "Cats and dogs",
        f"Of 100 homes, {both} have a cat and a dog, {only_cat} have only a cat, {only_dog} have "
        f"only a dog, and {neither} have neither. You hear a dog in one. What is the probability "
        "that it has a cat?",
        answer,
        "Keep only the homes that fit what you know, and count among those.",
        f"{both + only_dog} homes have a dog, and {both} of them have a cat: "
        f"{both} / {both + only_dog} = {answer:.4f}.",
        [
            Mistake(both / (both + only_cat), "That is P(dog | cat). You need P(cat | dog)."),
            Mistake(both / 100, "That is out of all homes. Keep only those with a dog."),
        ],
        "conditional",
        {
            "mode": "table",
            "counts": [both, only_cat, only_dog, neither],
            "labels": {
                "a": "cat",
                "not_a": "no cat",
                "b": "dog",
                "not_b": "no dog",
                "unit": "homes",
            },
        },
    )


def build_alarm_problem(fraud_percent: int, caught_percent: int, alarm_percent: int) -> Problem:
    fraud, caught, alarm = fraud_percent / 100, caught_percent / 100, alarm_percent / 100
    true_alarms, false_alarms = 10_000 * fraud * caught, 10_000 * (1 - fraud) * alarm
    answer = true_alarms / (true_alarms + false_alarms)
    return Problem(
        "The bank's alarm",
        f"At one bank, {fraud_percent}% of payments are fraud. An alarm flags {caught_percent}% of "
        f"frauds, and {alarm_percent}% of honest payments. A payment is flagged. What is the "
        "probability that it is fraud?",
        answer,
        "Picture 10,000 payments. Count the flagged frauds, and the flagged honest payments.",
        f"Of 10,000 payments, {true_alarms:,.0f} are flagged frauds and {false_alarms:,.0f} are "
        f"flagged but honest: {true_alarms:,.0f} / {true_alarms + false_alarms:,.0f} = "
        f"{answer:.4f}.",
        [
            Mistake(caught, "That is P(flagged | fraud). You need P(fraud | flagged)."),
            Mistake(caught / (caught + alarm), "That ignores the base rate: fraud is rare."),
        ],
        "conditional",
        {
            "base_rate": fraud,
            "sensitivity": caught,
            "false_positive_rate": alarm,
            "population": 10_000,
            "labels": {
                "a": "fraud",
                "not_a": "honest",
                "b": "flagged",
                "not_b": "passed",
                "unit": "payments",
            },
        },
    )


TEMPLATES = [
    ProblemTemplate(
        "joint", build_joint_problem, (30, 60), list(product((20, 30, 40), (40, 50, 60, 70, 80)))
    ),
    ProblemTemplate(
        "reverse",
        build_reverse_problem,
        (12, 8, 28),
        list(product((10, 12, 15), (5, 8, 11), (20, 24, 28))),
    ),
    ProblemTemplate(
        "alarm", build_alarm_problem, (2, 90, 5), list(product((1, 2, 3), (80, 90, 95), (4, 5, 8)))
    ),
]
