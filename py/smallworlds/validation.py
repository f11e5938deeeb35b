"""Argument checks and size limits. `name` is the name of the parameter being checked."""

from __future__ import annotations

import math
from collections.abc import Sequence, Set
from typing import Any

import numpy as np

from smallworlds.errors import BadInput, NoPosterior
from smallworlds.numerics.arrays import Floats

Numbers = Sequence[float] | np.ndarray[Any, Any]

MAX_COUNT = 10**12
MAX_POINTS = 1_000_001  # grid points or hypotheses
MAX_DRAWS = 1_000_000  # random draws, or steps of a chain
MAX_REPLICATES = 100_000  # draws in a predictive check
MAX_PREDICTED_TRIALS = 1_000_000
MIN_PARAMETER, MAX_PARAMETER = 1e-6, 1e13  # shape parameters
MIN_SCALE, MAX_MAGNITUDE = 1e-100, 1e100  # their squares and products stay within a float's range


def format_value(value: object) -> str:
    """A short representation for an error message."""
    if isinstance(value, int) and abs(value) > 10**30:
        return "an integer of over 30 digits"
    text = repr(value.item() if isinstance(value, np.generic) else value)
    return text if len(text) <= 40 else text[:37] + "..."


def create_argument_error(
    template: str, code: str, name: str, value: object, **parameters: object
) -> BadInput:
    return BadInput(template, code=code, name=name, value=format_value(value), **parameters)


def check_number(value: Any, name: str) -> float:
    """Accept any real number, including an infinity."""
    if type(value) is float and value == value:
        return value
    try:
        result = math.nan if isinstance(value, str | bytes | complex) else float(value)
    except OverflowError:
        result = math.inf if value > 0 else -math.inf
    except (TypeError, ValueError):
        result = math.nan
    if math.isnan(result):
        raise create_argument_error(
            "{name} must be a number, got {value}", "not_a_number", name, value
        )
    return result


def check_range(value: object, name: str, minimum: float, maximum: float) -> float:
    result = check_number(value, name)
    if not minimum <= result <= maximum:
        template = "{name} must be between {minimum:g} and {maximum:g}, got {value}"
        raise create_argument_error(
            template, "out_of_range", name, value, minimum=minimum, maximum=maximum
        )
    return result


def check_finite(value: object, name: str) -> float:
    return check_range(value, name, -MAX_MAGNITUDE, MAX_MAGNITUDE)


def check_positive(value: object, name: str) -> float:
    if not 0 < check_number(value, name) < math.inf:
        template = "{name} must be finite and greater than 0, got {value}"
        raise create_argument_error(template, "not_positive", name, value)
    return check_range(value, name, MIN_SCALE, MAX_MAGNITUDE)


def check_probability(value: object, name: str) -> float:
    return check_range(value, name, 0, 1)


def check_integer(value: Any, name: str, minimum: int = 0, maximum: int = MAX_COUNT) -> int:
    if type(value) is int and minimum <= value <= maximum:
        return value
    result = check_number(value, name)
    if result < minimum or not result.is_integer():
        template = "{name} must be an integer of at least {minimum}, got {value}"
        raise create_argument_error(template, "not_an_integer", name, value, minimum=minimum)
    if result > maximum:
        template = "{name} must be at most {maximum:,}, got {value}"
        raise create_argument_error(template, "too_large", name, value, maximum=maximum)
    return int(result)


def check_counts(successes: object, failures: object) -> tuple[int, int]:
    return check_integer(successes, "successes"), check_integer(failures, "failures")


def check_interval_mass(value: object) -> float:
    result = check_number(value, "mass")
    if not 0 < result <= 1:
        template = "{name} must be greater than 0 and at most 1, such as 0.89, got {value}"
        raise create_argument_error(template, "interval_mass", "mass", value)
    return result


def check_shape_parameter(value: object, name: str) -> float:
    result = check_number(value, name)
    if MIN_PARAMETER <= result <= MAX_PARAMETER:
        return result
    if result <= 0:
        template = "{name} must be greater than 0 or the prior is improper, got {value:g}"
        raise NoPosterior(template, code="improper_prior", name=name, value=result)
    return check_range(value, name, MIN_PARAMETER, MAX_PARAMETER)


def check_array(values: object, name: str) -> Floats:
    """Return a new float array of any shape."""
    try:
        array = np.asarray(values)
        result = array.astype(float) if array.dtype.kind in "biufO" else None
    except (TypeError, ValueError, OverflowError):
        result = None
    if result is None or np.isnan(result).any():
        raise create_argument_error(
            "{name} must be numbers, got {value}", "not_numbers", name, values
        )
    return result


def check_array_range(values: object, name: str, minimum: float, maximum: float) -> Floats:
    result = check_array(values, name)
    outside = result[(result < minimum) | (result > maximum)]
    if outside.size:
        check_range(outside[0], name, minimum, maximum)
    return result


def check_probabilities(values: object, name: str) -> Floats:
    return check_array_range(values, name, 0, 1)


def check_length(length: int, name: str, minimum: int, maximum: int) -> None:
    if minimum == maximum != length:
        template = "{name} must have length {expected:,}, got {length:,}"
        raise BadInput(template, code="length_mismatch", name=name, expected=minimum, length=length)
    if not minimum <= length <= maximum:
        template = "{name} must have {minimum:,} to {maximum:,} items, got {value}"
        raise create_argument_error(
            template, "length_range", name, length, minimum=minimum, maximum=maximum
        )


def check_finite_vector(values: object, name: str) -> Floats:
    """Return a one-dimensional array of finite numbers, which may be empty."""
    result = check_array(values, name)
    if result.ndim != 1:
        raise create_argument_error(
            "{name} must be a flat list, got {value}", "not_a_vector", name, values
        )
    infinite = result[np.isinf(result)]
    if infinite.size:
        raise create_argument_error(
            "{name} must be finite, got {value}", "not_finite", name, infinite[0]
        )
    return result


def check_nonnegative_vector(values: object, name: str, size: int | None = None) -> Floats:
    result = check_finite_vector(values, name)
    check_length(result.size, name, size or 1, size or MAX_POINTS)
    if result.min() < 0:
        raise create_argument_error(
            "{name} must not be negative, got {value}", "negative", name, result.min()
        )
    return result


def check_weights(values: object, name: str, size: int | None = None) -> Floats:
    result = check_nonnegative_vector(values, name, size)
    if not result.any():
        template = "{name} are all 0, so the prior cannot be normalized"
        raise NoPosterior(template, code="zero_prior", name=name)
    return result


def check_sequence(values: Any, name: str, minimum: int, maximum: int) -> tuple[Any, ...]:
    # Iterating a mapping gives its keys, and a set has no defined order.
    is_ordered = not isinstance(values, Set | str) and not hasattr(values, "keys")
    try:
        length = len(values) if is_ordered else None
    except TypeError:
        length = None
    if length is None:
        template = "{name} must be an ordered sequence, got {actual}"
        raise BadInput(template, code="not_a_sequence", name=name, actual=type(values).__name__)
    check_length(length, name, minimum, maximum)
    return tuple(values)


def check_type(value: object, expected: type, name: str) -> None:
    if not isinstance(value, expected):
        raise BadInput(
            "{name} must be a {expected}, got {actual}",
            code="wrong_type",
            name=name,
            expected=expected.__name__,
            actual=type(value).__name__,
        )


def create_generator(seed: int | None) -> np.random.Generator:
    """Return a new generator, seeded by the operating system if `seed` is None."""
    if isinstance(seed, int | np.integer) and seed >= 0:
        return np.random.default_rng(int(seed))
    return np.random.default_rng(None if seed is None else check_integer(seed, "seed", 0, 2**53))
