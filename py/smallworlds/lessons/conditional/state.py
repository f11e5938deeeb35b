"""The stored state, and the inputs of the view."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.lessons.state import Proportion, ShortText
from smallworlds.schema import Range, Stored

CellCount = Annotated[float, Range(0, 10**12)]
ProbabilityQuery = Literal["a", "b", "a_and_b", "a_given_b", "b_given_a", "a_given_not_b"]


@dataclass(frozen=True)
class EventLabels:
    a: ShortText = "ill"
    not_a: ShortText = "healthy"
    b: ShortText = "positive"
    not_b: ShortText = "negative"
    unit: ShortText = "people"


@dataclass(frozen=True)
class ConditionalState:
    """Mode "rates" uses the three rates and `population`. Mode "table" uses `counts`."""

    mode: Literal["rates", "table"] = "rates"
    base_rate: Proportion = 0.001
    sensitivity: Proportion = 0.99
    false_positive_rate: Proportion = 0.05
    population: Annotated[int, Range(1, 4 * 10**12)] = 100_000
    # A and B, A and not B, not A and B, neither.
    counts: tuple[CellCount, CellCount, CellCount, CellCount] = (99, 1, 4995, 94_905)
    labels: EventLabels = EventLabels()
    question: ProbabilityQuery | None = "a_given_b"


@dataclass(frozen=True)
class ConditionalInputs:
    conditional: Stored[ConditionalState]
