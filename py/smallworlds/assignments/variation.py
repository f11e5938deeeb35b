"""Which numbers a student gets. Any change here changes homework that has already been set."""

import hashlib
import math
import re
import unicodedata
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache
from typing import TypeVar

from smallworlds.assignments.models import (
    BinomialGroup,
    CountsModel,
    GroupsModel,
    HypothesesModel,
    MeasurementsModel,
    Model,
    ProportionModel,
)

# A finite set of variants can be checked before sharing, and bounds the cost of grading.
VARIANT_COUNT = 20
ACCENTS = re.compile("[\u0300-\u036f]")

Binomial = TypeVar("Binomial", ProportionModel, BinomialGroup)


@lru_cache(maxsize=4096)
def normalize_name(text: str) -> str:
    """Remove case, accents, whitespace and format characters such as zero-width spaces."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    visible = (c for c in folded if not c.isspace() and unicodedata.category(c) != "Cf")
    return ACCENTS.sub("", "".join(visible)).replace("’", "'")


def hash_to_index(size: int, *keys: object) -> int:
    """An index in range(size). Unlike a random generator, SHA-256 is the same in every release."""
    message = "\n".join(map(str, keys)).encode("utf-8", "surrogatepass")
    return int.from_bytes(hashlib.sha256(message).digest()) % size


def get_data(model: Model) -> tuple[float, ...]:
    """The numbers of `model` that vary by student."""
    match model:
        case ProportionModel():
            return model.successes, model.failures
        case GroupsModel(first=first, second=second):
            return first.successes, first.failures, second.successes, second.failures
        case CountsModel():
            return (model.event_count,)
        case MeasurementsModel():
            return model.values
        case HypothesesModel():
            return tuple(hypothesis.weight for hypothesis in model.hypotheses)


def choose_variant(model: Model, seed: str, name: str) -> int:
    """Problems with equal data get the same variant, so one can continue another."""
    return hash_to_index(VARIANT_COUNT, seed, normalize_name(name), *map(float, get_data(model)))


@lru_cache(maxsize=4096)
def vary_model(model: Model, variant: int) -> Model:
    """Shift the data by about their sampling error. For hypotheses, scale the prior weights."""
    match model:
        case ProportionModel():
            return vary_binomial(model, variant, "")
        case GroupsModel():
            first = vary_binomial(model.first, variant, "first")
            return replace(
                model, first=first, second=vary_binomial(model.second, variant, "second")
            )
        case CountsModel():
            return replace(model, event_count=vary_count(model.event_count, variant, "events"))
        case MeasurementsModel():
            return replace(model, values=vary_values(model.values, model.sigma, variant))
        case HypothesesModel():
            hypotheses = (
                replace(each, weight=each.weight * (1 + hash_to_index(4, variant, "weight", index)))
                for index, each in enumerate(model.hypotheses)
            )
            return replace(model, hypotheses=tuple(hypotheses))


def vary_binomial(data: Binomial, variant: int, key: str) -> Binomial:
    return replace(
        data,
        successes=vary_count(data.successes, variant, f"{key} successes"),
        failures=vary_count(data.failures, variant, f"{key} failures"),
    )


def vary_count(count: int, variant: int, key: str) -> int:
    """Zero stays zero, and a positive count stays positive: a problem may depend on either."""
    if count == 0:
        return 0
    radius = max(2, math.isqrt(count))
    return max(1, count - radius) + hash_to_index(2 * radius + 1, variant, key)


def vary_values(values: tuple[float, ...], sigma: float | None, variant: int) -> tuple[float, ...]:
    """Shift each value by up to sigma, or a third of the range. Non-negative data stay so."""
    exponents = (Decimal(str(value)).normalize().as_tuple().exponent for value in values)
    decimals = min(6, max([0, *(-int(exponent) for exponent in exponents)]))
    radius = sigma or (max(values, default=0) - min(values, default=0)) / 3
    varied = []
    for index, value in enumerate(values):
        shift = radius * (hash_to_index(201, variant, "value", index) - 100) / 100
        shifted = round(value + shift, decimals)
        varied.append(max(shifted, 0) if min(values) >= 0 else shifted)
    return tuple(varied)
