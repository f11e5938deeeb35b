"""The stored state, and the inputs of the view."""

from dataclasses import dataclass, field

from smallworlds.lessons.state import (
    ShortText,
)
from smallworlds.schema import (
    Stored,
)


@dataclass(frozen=True)
class PracticeState:
    code: ShortText = ""
    assignment: ShortText = ""  # the id of a teacher's assignment, which takes the place of `code`
    # As typed, by assignment code and then by problem id.
    answers: dict[ShortText, dict[ShortText, ShortText]] = field(default_factory=dict)


@dataclass(frozen=True)
class StudentState:
    name: ShortText = ""


@dataclass(frozen=True)
class PracticeInputs:
    practice: Stored[PracticeState]
    student: Stored[StudentState]
