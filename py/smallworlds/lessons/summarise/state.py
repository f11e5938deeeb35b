"""The stored state, and the inputs of the view."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.formatting import Interval
from smallworlds.lessons.globe.state import GlobeState
from smallworlds.lessons.state import Proportion, SimulationSeed
from smallworlds.schema import Key, Range, Stored

BetaShape = Annotated[float, Range(0.001, 1e6)]


@dataclass(frozen=True)
class SummariseState:
    question: Literal["range", "quantile", "interval", "guess", "test", "plan"] = "range"
    low: Proportion = 0.5
    high: Proportion = 0.75
    quantile: Annotated[float, Range(0.001, 0.999)] = 0.8
    guess: Proportion = 0.5
    null_value: Annotated[float, Range(0.001, 0.999), Key("null")] = 0.5
    margin: Annotated[float, Range(0, 0.5)] = 0.05
    zoom: bool = False
    test: Literal["value", "side"] = "value"
    threshold: Annotated[float, Range(0.001, 0.999)] = 0.5
    # The one-sided test can take both distributions as given, instead of from the globe.
    stated: bool = False
    prior_a: BetaShape = 1
    prior_b: BetaShape = 1
    posterior_a: BetaShape = 7
    posterior_b: BetaShape = 4
    sampled: bool = False
    sample_count: Annotated[int, Range(10, 100_000)] = 1000
    seed: SimulationSeed = 1
    width: Annotated[float, Range(0.001, 0.9)] = 0.1
    expected_share: Proportion = 0.7

    @property
    def is_one_sided(self) -> bool:
        return self.question == "test" and self.test == "side"

    @property
    def uses_stated_shapes(self) -> bool:
        return self.is_one_sided and self.stated


@dataclass(frozen=True)
class SummariseInputs:
    globe: Stored[GlobeState]
    summarise: Stored[SummariseState]
    interval: Stored[Interval]
