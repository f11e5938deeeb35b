"""The stored state, and the inputs of the view."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.formatting import Interval
from smallworlds.lessons.state import (
    MAX_KEPT_PRIOR_COUNT,
    MAX_OBSERVATION_COUNT,
    MAX_OUTCOME_LABEL_LENGTH,
    Prior,
    Proportion,
    SimulatorState,
)
from smallworlds.schema import Alphabet, Length, Range, Stored

FigureDetail = Literal["plain", "named", "shaded", "full"]
OutcomeLabel = Annotated[str, Length(0, MAX_OUTCOME_LABEL_LENGTH)]


@dataclass(frozen=True)
class GlobeState(SimulatorState):
    data: Annotated[str, Length(0, MAX_OBSERVATION_COUNT), Alphabet("WL")] = ""
    multiples: bool = False
    detail: FigureDetail = "full"  # the guide reveals the figure's terms one at a time
    miss: Annotated[float, Range(0, 0.9)] = 0  # the chance that a water is recorded as land
    models_miss: bool = False  # whether the likelihood allows for `miss`
    success_label: OutcomeLabel = ""  # with both labels empty, the outcomes are water and land
    failure_label: OutcomeLabel = ""
    shows_likelihood: bool = False
    kept_priors: Annotated[tuple[Prior, ...], Length(1, MAX_KEPT_PRIOR_COUNT)] | None = None


@dataclass(frozen=True)
class GlobeInputs:
    globe: Stored[GlobeState]
    interval: Stored[Interval | None]
    truth: Proportion | None = None  # once revealed
