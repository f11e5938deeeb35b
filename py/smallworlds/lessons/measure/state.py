"""The stored state, and the inputs of the view."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.formatting import Interval
from smallworlds.lessons.series import DECIMAL_PATTERN, create_list_pattern
from smallworlds.lessons.state import MAX_LISTED_LENGTH, SimulatorSeed
from smallworlds.schema import Length, Range, Stored

MeasurementSource = Literal["entered", "simulated", "michelson"]
StandardDeviation = Annotated[float, Range(1e-6, 1e9)]
# The size, mean and standard deviation of some measurements.
MomentRow = tuple[
    Annotated[int, Range(2, 10**9)],
    Annotated[float, Range(-1e50, 1e50)],
    Annotated[float, Range(0, 1e50)],
]


@dataclass(frozen=True)
class MeasureState:
    data: Annotated[
        str, Length(0, MAX_LISTED_LENGTH), create_list_pattern(f"-?{DECIMAL_PATTERN}")
    ] = ""
    earlier: MomentRow | None = None  # the measurements that precede `data`
    source: MeasurementSource = "entered"  # only "simulated" data have a known truth
    # None: known for the simulated scale, and unknown for other data, which have their own units.
    sigma_mode: Literal["known", "unknown"] | None = None
    sigma: StandardDeviation = 2  # this and the prior apply only when sigma is known
    prior_mean: Annotated[float, Range(-1e12, 1e12)] = 50
    prior_sd: StandardDeviation = 5
    instrument: Literal["fine", "shaky", "rough"] = "shaky"
    mystery: SimulatorSeed = 0  # determines the true mean
    seed: SimulatorSeed = 0
    revealed: bool = False
    zoom: bool = False

    @property
    def is_simulated(self) -> bool:
        return self.source == "simulated" or not (self.data or self.earlier)

    @property
    def is_sigma_known(self) -> bool:
        return self.sigma_mode == "known" if self.sigma_mode else self.is_simulated


@dataclass(frozen=True)
class MeasureTruth:
    mean: Annotated[float, Range(0, 100)]
    sigma: Annotated[float, Range(0.1, 10)]


@dataclass(frozen=True)
class MeasureInputs:
    measure: Stored[MeasureState]
    interval: Stored[Interval]
    truth: MeasureTruth | None = None  # once revealed
