"""The stored state, and the inputs of the view."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.lessons.globe.state import GlobeState
from smallworlds.lessons.state import (
    Proportion,
)
from smallworlds.schema import Range, Stored


@dataclass(frozen=True)
class WaysState:
    sides: Annotated[int, Range(2, 100)] = 4
    water_sides: Annotated[int, Range(0, 100)] = 3  # the conjecture whose garden is drawn
    scale: Literal["probability", "density"] = "probability"


@dataclass(frozen=True)
class WaysInputs:
    globe: Stored[GlobeState]
    ways: Stored[WaysState]
    growth: Proportion = 1  # the progress of the newest ring's animation
