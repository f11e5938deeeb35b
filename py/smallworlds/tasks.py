"""Check the answers to the tasks in the starter notebooks."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from smallworlds import Beta, Grid, count_ways
from smallworlds.errors import BadInput
from smallworlds.numerics.arrays import Floats


@dataclass(frozen=True)
class Feedback:
    """The result of `check_answer`. It is true if the answer is correct."""

    result: Literal["correct", "incorrect", "unanswered"]
    message: str

    def __bool__(self) -> bool:
        return self.result == "correct"

    def __repr__(self) -> str:
        return self.message


def _is_close(answer: Floats, expected: object, tolerance: float = 1e-9) -> bool:
    values = np.asarray(expected, dtype=float)
    return answer.shape == values.shape and bool(np.all(np.abs(answer - values) <= tolerance))


def _reject_answer(message: str) -> Feedback:
    return Feedback("incorrect", message)


def _check_ways(answer: Floats) -> Feedback:
    if _is_close(answer, count_ways(3, 2, sides=6)):
        return Feedback("correct", "Correct. A globe with 4 sides of water has the most ways.")
    if answer.shape != (7,):
        return _reject_answer("Give a list of 7 counts: one each for 0, 1, …, 6 sides of water.")
    if _is_close(answer, count_ways(2, 3, sides=6)):
        return _reject_answer("Water and land are swapped. The data have 3 waters and 2 lands.")
    return _reject_answer("Each W multiplies the ways by water, and each L by 6 - water.")


def _check_grid(answer: Floats) -> Feedback:
    points = np.linspace(0, 1, 21)
    if answer.shape != points.shape:
        return _reject_answer("Give 21 probabilities, one for each point of the grid.")
    if _is_close(answer, Grid(points, points >= 0.49).update(6, 3).probabilities, 1e-4):
        return Feedback("correct", "Correct. Where the prior is zero, so is the posterior.")
    if abs(answer.sum() - 1) > 1e-3:
        return _reject_answer("A posterior adds up to 1. Divide by the sum.")
    if answer[:10].any():
        return _reject_answer("The prior should be 0 for every point below 0.5.")
    if answer[10] == 0:
        return _reject_answer("The prior should allow 0.5 itself: use >= rather than >.")
    return _reject_answer("Multiply the prior by the likelihood of 6 waters and 3 lands.")


def _check_samples(answer: Floats) -> Feedback:
    posterior = Beta(7, 4)
    # The tolerances of simulated answers are at least five standard errors of 10,000 draws.
    if _is_close(answer, posterior.cdf(0.8) - posterior.cdf(0.6), 0.025):
        return Feedback("correct", "Correct. About half of the posterior lies in that range.")
    if answer.ndim or not 0 <= answer <= 1:
        return _reject_answer("Give one number from 0 to 1: a share of the samples.")
    return _reject_answer("Count only the samples that are both above 0.6 and below 0.8.")


def _check_predictive(answer: Floats) -> Feedback:
    if _is_close(answer, Beta(7, 4).predictive(10).sf(8), 0.018):
        return Feedback("correct", "Correct. A single best guess for p would give only 0.10.")
    if answer.ndim or not 0 <= answer <= 1:
        return _reject_answer("Give one number from 0 to 1: a share of the simulations.")
    return _reject_answer("Simulate 10 tosses for each sample of p, and count 9 or more waters.")


def _check_metropolis(answer: Floats) -> Feedback:
    if answer.ndim != 1 or answer.size < 10_000:
        return _reject_answer("Give the chain itself, with at least 10,000 steps.")
    if not np.all((answer >= 0) & (answer <= 1)):
        return _reject_answer("Every step of the chain must be from 0 to 1.")
    levels = np.array([0.1, 0.3, 0.5, 0.7, 0.9])
    if _is_close(np.quantile(answer, levels), Beta(3, 9).ppf(levels), 0.03):
        return Feedback("correct", "Correct. Your chain matches the exact posterior, Beta(3, 9).")
    return _reject_answer("The chain does not match the posterior for 2 waters and 8 lands.")


_CHECKS: dict[str, Callable[[Floats], Feedback]] = {
    "ways": _check_ways,
    "grid": _check_grid,
    "samples": _check_samples,
    "predictive": _check_predictive,
    "metropolis": _check_metropolis,
}


def check_answer(task: str, answer: object) -> Feedback:
    """Check `answer` to the named starter task. `...` means that it is not answered yet."""
    if task not in _CHECKS:
        template = "task must be one of {tasks}, got task={task!r}"
        raise BadInput(template, code="unknown_task", tasks=", ".join(_CHECKS), task=task)
    if answer is Ellipsis:
        return Feedback("unanswered", "Replace the ... with your answer, and run the cell again.")
    try:
        values = np.asarray(answer, dtype=float)
    except (TypeError, ValueError, OverflowError):
        return _reject_answer("The answer should be a number, or a list or array of numbers.")
    return _CHECKS[task](values)
