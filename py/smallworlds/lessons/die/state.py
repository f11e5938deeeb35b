"""The stored state, and the inputs of the view."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.formatting import Interval
from smallworlds.lessons.state import MAX_OBSERVATION_COUNT, SimulatorSeed, SimulatorState
from smallworlds.schema import Alphabet, Length, NotAllZero, Range, Stored

FaceWeights = Annotated[tuple[Annotated[float, Range(0, 1000)], ...], Length(6, 6), NotAllZero()]


@dataclass(frozen=True)
class DieState(SimulatorState):
    data: Annotated[str, Length(0, MAX_OBSERVATION_COUNT), Alphabet("123456")] = ""
    kind: Literal["fair", "rigged", "own", "mystery"] = "fair"
    weights: FaceWeights = (1, 1, 1, 1, 1, 2)
    mystery: SimulatorSeed = 0
    stages: bool = False
    exercise: bool = False


@dataclass(frozen=True)
class DieInputs:
    die: Stored[DieState]
    interval: Stored[Interval | None]
    true_weights: FaceWeights | None = None  # once revealed
