"""Built-in problems. Each lesson lists its own as `TEMPLATES` in problems.py."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

NO_PRIOR = "That is the share in the data alone. The prior counts too."
IN_TABLE = " In the lesson, it is in the table further down."


class Tolerance(NamedTuple):
    width: float
    text: str

    def accepts(self, given: float, answer: float) -> bool:
        # The 1e-9 absorbs rounding error: as floats, 0.38 - 0.375 exceeds 0.005.
        return abs(given - answer) <= self.width + 1e-9


EXACT = Tolerance(0, "Give the exact whole number.")
TWO_DECIMALS = Tolerance(0.005, "Answer to within 0.005: two decimal places will do.")
THREE_DECIMALS = Tolerance(0.001, "Answer to within 0.001: three decimal places will do.")


class Mistake(NamedTuple):
    """The value that a typical wrong method gives, and the feedback for it."""

    value: float
    feedback: str


class Problem(NamedTuple):
    title: str
    question: str
    answer: float
    hint: str
    solution: str
    mistakes: list[Mistake]
    lesson: str
    state: dict[str, Any]  # as JSON: the settings of that lesson which show the answer
    tolerance: Tolerance = TWO_DECIMALS


class ProblemTemplate(NamedTuple):
    """A problem as a function of its numbers.

    Changing an id or its variants changes homework that has already been set.
    """

    id: str
    build: Callable[..., Problem]
    default_numbers: tuple[int, ...]  # the course's own numbers
    variants: Sequence[tuple[int, ...]]
    follows: str = ""  # the id of an earlier problem whose numbers this one continues


def create_tosses(waters: int, lands: int) -> str:
    return "W" * waters + "L" * lands


def describe_tosses(waters: int, lands: int) -> str:
    return f"You start from a flat prior, toss the globe, and get {waters} water and {lands} land."
