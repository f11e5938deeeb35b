"""The stored state, and the inputs of the view."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.lessons.globe.state import GlobeState
from smallworlds.lessons.state import (
    SimulationSeed,
)
from smallworlds.schema import Key, Range, Stored


@dataclass(frozen=True)
class ApproximateState:
    method: Literal["exact", "grid", "quadratic", "metropolis"] = "grid"
    grid_size: Annotated[int, Range(2, 10_001), Key("size")] = 11
    steps: Annotated[int, Range(100, 20_000)] = 2000
    seed: SimulationSeed = 1
    zoom: bool = False
    # Half-steps of the walk that are revealed, or None for the whole walk.
    stage: Annotated[int, Range(0, 40_000)] | None = None


@dataclass(frozen=True)
class ApproximateInputs:
    globe: Stored[GlobeState]
    approximate: Stored[ApproximateState]
