"""The garden of forking paths: Bayesian updating as nothing but counting."""

from collections.abc import Sequence

from smallworlds import validation
from smallworlds.errors import BadInput

MAX_SIDES, MAX_TOSSES, MAX_SIDES_TIMES_TOSSES = 10_000, 100_000, 2_000_000


def count_ways(
    successes: int, failures: int, sides: int = 4, prior: Sequence[int] | None = None
) -> list[int]:
    """The ways to see these tosses, for a globe with 0, 1, ..., `sides` sides of water.

    ways = prior ways x water^successes x land^failures, in exact integers.
    """
    successes, failures = validation.check_counts(successes, failures)
    sides = validation.check_integer(sides, "sides", 1, MAX_SIDES)
    max_tosses = min(MAX_TOSSES, MAX_SIDES_TIMES_TOSSES // sides)
    if successes + failures > max_tosses:
        raise BadInput(
            "successes + failures must be at most {maximum:,} for sides={sides:,}, got {tosses:,}; "
            "use a Grid",
            code="too_many_ways",
            maximum=max_tosses,
            sides=sides,
            tosses=successes + failures,
        )
    prior_ways = [1] * (sides + 1) if prior is None else _check_prior_ways(prior, sides)
    return [
        ways * water**successes * (sides - water) ** failures
        for water, ways in enumerate(prior_ways)
    ]


def _check_prior_ways(prior: Sequence[int], sides: int) -> list[int]:
    items = validation.check_sequence(prior, "prior", sides + 1, sides + 1)
    # Ways from an earlier call can be too large for a float, so integers are not converted.
    return [
        ways
        if type(ways) is int and ways >= 0
        else validation.check_integer(ways, "each item of prior")
        for ways in items
    ]
