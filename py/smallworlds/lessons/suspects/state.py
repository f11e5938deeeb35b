"""The stored state, and the inputs of the view."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from smallworlds.lessons.state import (
    MAX_CLUE_COUNT,
    MAX_EVIDENCE_ROW_COUNT,
    MAX_HYPOTHESIS_COUNT,
    ShortText,
    SimulatorSeed,
)
from smallworlds.schema import EqualLengths, Length, Range, Stored

Cells = Annotated[tuple[ShortText, ...], Length(2, MAX_HYPOTHESIS_COUNT)]


@dataclass(frozen=True)
class Clue:
    trait: Annotated[int, Range(0, 3)]
    yes: bool


@dataclass(frozen=True)
class EvidenceRow:
    """An observation, and its likelihood under each hypothesis as the student typed it."""

    label: ShortText
    likelihoods: Cells
    count: Annotated[int, Range(0, 10**9)] = 1  # 0 predicts it without having seen it


@dataclass(frozen=True)
class SuspectsState:
    mode: Literal["witness", "hidden", "table", "trials"] = "witness"
    beliefs: Annotated[tuple[Annotated[float, Range(0, 100)], ...], Length(6, 6)] = (1,) * 6
    clues: Annotated[tuple[Clue, ...], Length(0, MAX_CLUE_COUNT)] = ()
    reliability: Annotated[float, Range(0.5, 1)] = 1
    seed: SimulatorSeed = 0
    revealed: bool = False
    names: Cells = ("This", "That")
    weights: Cells = ("1", "1")
    rows: Annotated[tuple[EvidenceRow, ...], Length(0, MAX_EVIDENCE_ROW_COUNT)] = (
        EvidenceRow("What I saw", ("0.8", "0.4")),
    )
    # Mode "trials": the number of tosses is the unknown.
    successes: Annotated[int, Range(0, 1000)] = 5
    success_chance: Annotated[float, Range(0.01, 1)] = 0.7
    queried_trials: Annotated[int, Range(0, 10**6)] = 7

    constraints: ClassVar = (EqualLengths(("names", "weights", "rows.likelihoods")),)


@dataclass(frozen=True)
class ClueFit:
    """What the witness said, and whether that fits each suspect."""

    label: str
    fits: Annotated[tuple[bool, ...], Length(6, 6)]


@dataclass(frozen=True)
class SuspectsInputs:
    suspects: Stored[SuspectsState]
    suspect_names: Annotated[tuple[str, ...], Length(6, 6)] = tuple("ABCDEF")
    clue_fits: tuple[ClueFit, ...] = ()
