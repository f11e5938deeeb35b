"""The stored state, and the inputs of the view."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.formatting import Interval
from smallworlds.lessons.series import DECIMAL_PATTERN, create_list_pattern
from smallworlds.lessons.state import MAX_LISTED_LENGTH, SimulatorSeed
from smallworlds.schema import Length, Range, Stored

MAX_EARLIER_ROW_COUNT = 2_000
# "7" is 7 events in an exposure of 1, and "7/2.5" is 7 events in an exposure of 2.5.
COUNT_PATTERN = rf"[0-9]{{1,10}}(?:\/(?=[0-9.]*[1-9]){DECIMAL_PATTERN})?"

CountSource = Literal["entered", "simulated", "kicks", "discoveries"]
# A count, its exposure, and the number of observations that have both.
FrequencyRow = tuple[
    Annotated[int, Range(0, 10**10)],
    Annotated[float, Range(1e-60, 1e60)],
    Annotated[int, Range(1, 10**9)],
]
FrequencyRows = Annotated[tuple[FrequencyRow, ...], Length(1, MAX_EARLIER_ROW_COUNT)]


@dataclass(frozen=True)
class CountsState:
    data: Annotated[str, Length(0, MAX_LISTED_LENGTH), create_list_pattern(COUNT_PATTERN)] = ""
    earlier: FrequencyRows | None = None  # the observations that precede `data`
    source: CountSource = "entered"  # only "simulated" data have a known truth
    prior_shape: Annotated[float, Range(0.001, 1e6)] = 2
    prior_rate: Annotated[float, Range(0.001, 1e6)] = 0.5
    future_exposure: Annotated[float, Range(0.001, 1e6)] = 1
    at_least: Annotated[int, Range(0, 10**9)] = 8
    sky: Literal["steady", "bursty"] = "steady"
    watch_minutes: Annotated[float, Range(0.1, 10)] = 1
    mystery: SimulatorSeed = 0  # determines the true rate
    seed: SimulatorSeed = 0
    revealed: bool = False
    zoom: bool = False


@dataclass(frozen=True)
class CountsInputs:
    counts: Stored[CountsState]
    interval: Stored[Interval]
    truth: Annotated[float, Range(0, 100)] | None = None  # once revealed
