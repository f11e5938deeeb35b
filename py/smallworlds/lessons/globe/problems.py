"""Problems on updating a Beta."""

from itertools import product

from smallworlds import Beta
from smallworlds.lessons.problem import (
    NO_PRIOR,
    THREE_DECIMALS,
    Mistake,
    Problem,
    ProblemTemplate,
    create_tosses,
    describe_tosses,
)


def build_mode_problem(a: int, b: int, waters: int, lands: int) -> Problem:
    posterior = Beta(a, b).update(waters, lands)
    answer, new_a, new_b = posterior.mode(), a + waters, b + lands
    return Problem(
        "Yesterday's posterior",
        f"Yesterday's tosses left you with Beta({a}, {b}) for the share of water. Today you get "
        f"{waters} water and {lands} land. Where does the new posterior peak?",
        answer,
        "Yesterday's posterior is today's prior. A Beta(a, b) peaks at (a − 1) / (a + b − 2).",
        f"Add the water to a and the land to b, to get Beta({new_a}, {new_b}). It peaks at "
        f"{new_a - 1} / {new_a + new_b - 2} = {answer:.4f}.",
        [
            Mistake(waters / (waters + lands), NO_PRIOR),
            Mistake(posterior.mean(), "That is the mean. The peak is the mode."),
        ],
        "globe",
        {"data": create_tosses(waters, lands), "prior": {"kind": "beta", "a": a, "b": b}},
        THREE_DECIMALS,
    )


def build_peak_problem(waters: int, lands: int) -> Problem:
    posterior, total = Beta(1, 1).update(waters, lands), waters + lands
    return Problem(
        "The most believable globe",
        f"{describe_tosses(waters, lands)} At which share of water is the posterior highest?",
        posterior.mode(),
        "A flat prior favours nothing, so the peak is at the globe that fits your tosses best.",
        f"It is at the share of your tosses that were water: {waters} / {total} = "
        f"{posterior.mode():.4f}.",
        [
            Mistake(lands / total, "That is the share of land."),
            Mistake(waters / lands, "Divide by all of the tosses, and not by the lands alone."),
        ],
        "globe",
        {"data": create_tosses(waters, lands)},
    )


def build_credible_range_problem(waters: int, lands: int) -> Problem:
    low, high = Beta(1, 1).update(waters, lands).interval(0.89)
    return Problem(
        "How dry could it be?",
        f"{describe_tosses(waters, lands)} What is the lower end of the 89% credible interval "
        "for the share of water?",
        low,
        "Press Explore, and record these tosses with Water and Land. The interval is under the "
        "figure, and starts out with equal tails.",
        f"The shaded range runs from {low:.4f} to {high:.4f}, so its lower end is {low:.4f}.",
        [
            Mistake(high, "That is the upper end."),
            Mistake(waters / (waters + lands), "That is the peak. The interval starts below it."),
        ],
        "globe",
        {"data": create_tosses(waters, lands)},
    )


TOSS_COUNTS = list(product(range(6, 11), range(2, 5)))
TEMPLATES = [
    ProblemTemplate("peak", build_peak_problem, (6, 2), TOSS_COUNTS),
    ProblemTemplate("credible_range", build_credible_range_problem, (7, 3), TOSS_COUNTS),
    ProblemTemplate(
        "mode",
        build_mode_problem,
        (3, 2, 4, 1),
        list(product((3, 4, 5), (2, 3), range(5, 11), (1,))),
    ),
]
