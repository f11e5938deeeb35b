"""Problems on counting the ways."""

import math

from smallworlds import count_ways
from smallworlds.lessons.problem import EXACT, Mistake, Problem, ProblemTemplate, create_tosses


def alternate_tosses(waters: int, lands: int) -> str:
    """W and L alternate for as long as both last: WLW, WLWW."""
    pairs = min(waters, lands)
    return "WL" * pairs + create_tosses(waters - pairs, lands - pairs)


def build_paths_problem(sides: int, wet: int, waters: int, lands: int) -> Problem:
    data = alternate_tosses(waters, lands)
    answer = count_ways(waters, lands, sides)[wet]
    factors = [wet if toss == "W" else sides - wet for toss in data]
    return Problem(
        "Count the paths",
        f"A globe has {sides} sides, with water on {wet} of them. In how many ways can it give the "
        f"tosses {data}, in that order?",
        answer,
        "Each toss splits every surviving path, once for each side that fits.",
        f"Each W can come up in {wet} ways, and each L in {sides - wet}. So {data} has "
        f"{' × '.join(map(str, factors))} = {answer} ways.",
        [
            Mistake(sum(factors), "The ways for each toss multiply. They do not add."),
            Mistake(
                answer * math.comb(len(data), waters), "That counts every order. Count this one."
            ),
            Mistake(
                sides ** len(data), "That is every path. Count only those that fit the tosses."
            ),
        ],
        "ways",
        {"data": data, "sides": sides, "water_sides": wet},
        EXACT,
    )


def build_plausibility_problem(sides: int, wet: int, waters: int, lands: int) -> Problem:
    data, ways = alternate_tosses(waters, lands), count_ways(waters, lands, sides)
    answer = ways[wet] / sum(ways)
    return Problem(
        "From ways to probability",
        f"A globe has {sides} sides. Any number of them, from 0 to {sides}, is equally likely to "
        f"be water. You toss {data}. What is now the chance that water is on exactly {wet}?",
        answer,
        f"Count the ways for each of the {sides + 1} possible globes, then take this one's share.",
        f"With water on 0 to {sides} sides, the ways are {', '.join(map(str, ways))}. They add up "
        f"to {sum(ways)}, so the chance is {ways[wet]} / {sum(ways)} = {answer:.4f}.",
        [
            Mistake(
                ways[wet] / sides ** len(data),
                "That is the chance of these tosses on this globe. Compare it with the others.",
            )
        ],
        "ways",
        {"data": data, "sides": sides, "water_sides": wet},
    )


GLOBES = [
    (sides, wet, waters, lands)
    for sides in (4, 5, 6)
    for wet in range(2, sides)
    for waters, lands in ((2, 1), (3, 1), (2, 2), (3, 2))
]

TEMPLATES = [
    ProblemTemplate("paths", build_paths_problem, (4, 3, 2, 1), GLOBES),
    ProblemTemplate("plausibility", build_plausibility_problem, (4, 3, 3, 1), GLOBES),
]
