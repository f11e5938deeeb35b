"""Limits and field types that the lessons' states share. The page gets each integer constant.

Stored keys, ranges and defaults are a released format: see docs/formats.md before changing one.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.schema import Length, Pattern, RandomDefault, Range

MAX_OBSERVATION_COUNT = 2_000_000
MAX_LISTED_COUNT = 5_000  # counts or measurements; older ones are summarized
MAX_LISTED_LENGTH = 500_000
MAX_LABEL_LENGTH = 80
MAX_OUTCOME_LABEL_LENGTH = 20
MAX_KEPT_PRIOR_COUNT = 4
MAX_HYPOTHESIS_COUNT = 12
MAX_EVIDENCE_ROW_COUNT = 30
MAX_CLUE_COUNT = 200
MAX_CLASS_TEXT_LENGTH = 1_000_000
SKETCH_KNOT_COUNT = 41
MIN_SHAPE, MAX_SHAPE = 0.001, 1e6  # of a Beta prior

Proportion = Annotated[float, Range(0, 1)]
ShortText = Annotated[str, Length(0, MAX_LABEL_LENGTH)]
ClassCode = Annotated[str, Pattern("([GD][0-9A-Z]{4})?")]
SimulatorSeed = Annotated[Proportion, RandomDefault]  # for the page's generator
SimulationSeed = Annotated[int, Range(0, 10**9)]  # for numpy's generator
SketchHeights = Annotated[
    tuple[Annotated[float, Range(0, 100)], ...], Length(SKETCH_KNOT_COUNT, SKETCH_KNOT_COUNT)
]


@dataclass(frozen=True)
class Prior:
    """A prior on a proportion. "beta" uses `a` and `b`, and "drawn" uses `heights`."""

    kind: Literal["flat", "beta", "step", "peaked", "jeffreys", "drawn"] = "flat"
    a: Annotated[float, Range(MIN_SHAPE, MAX_SHAPE)] = 1
    b: Annotated[float, Range(MIN_SHAPE, MAX_SHAPE)] = 1
    heights: SketchHeights = (0,) * SKETCH_KNOT_COUNT


@dataclass(frozen=True)
class Guess:
    heights: SketchHeights = (0,) * SKETCH_KNOT_COUNT
    committed: bool = False


@dataclass(frozen=True)
class SimulatorState:
    """The fields that the globe and the die share. Each narrows `data` to its own alphabet."""

    data: str = ""
    prior: Prior = Prior()
    seed: SimulatorSeed = 0
    code: ClassCode = ""
    revealed: bool = False
    zoom: bool = False
    drawing: bool = False
    step: Annotated[int, Range(0, MAX_OBSERVATION_COUNT)] | None = None
    guess: Guess | None = None
    recorded: bool = False  # some observations were entered by hand, so there is no known truth
    prior_draft: SketchHeights | None = None  # a prior that is being drawn and is not yet applied
