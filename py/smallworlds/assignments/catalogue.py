"""The built-in problems of every lesson, and the numbers that each student gets for them."""

from functools import cache
from importlib.util import find_spec

from smallworlds import BadInput
from smallworlds.assignments.variation import hash_to_index, normalize_name
from smallworlds.lessons.problem import Problem, ProblemTemplate
from smallworlds.lessons.registry import LESSON_PACKAGES, import_lesson_module

# The problems of an assignment code, in order. Homework that has been set depends on this list.
STANDARD_IDS = (
    *("witness", "disease", "planets", "paths", "plausibility", "likelihood", "grid", "quadratic"),
    *("range", "equal_tails", "hdi", "guess", "factor", "posterior", "next_five", "three_or_more"),
    *("mode", "six", "faces", "pooling", "records"),
)

TEMPLATES_BY_LESSON: dict[str, list[ProblemTemplate]] = {
    path: import_lesson_module(path, "problems").TEMPLATES
    for path, package in LESSON_PACKAGES.items()
    if find_spec(f"smallworlds.lessons.{package}.problems")
}
TEMPLATES = {each.id: each for templates in TEMPLATES_BY_LESSON.values() for each in templates}


def choose_numbers(id: str, seed: str, name: str) -> tuple[int, ...]:
    """An empty `seed` gives the course's own numbers."""
    if id not in TEMPLATES:
        raise BadInput("id must be a built-in problem, got {id!r}", code="unknown_problem", id=id)
    template = TEMPLATES[id]
    if not seed:
        return template.default_numbers
    variants = template.variants
    return variants[
        hash_to_index(len(variants), seed, normalize_name(name), template.follows or id)
    ]


@cache
def build_problem(id: str, numbers: tuple[int, ...]) -> Problem:
    return TEMPLATES[id].build(*numbers)
