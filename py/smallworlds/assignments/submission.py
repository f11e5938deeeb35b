"""What a student hands in. It holds raw answers and no marks. The fields are a stored format."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from smallworlds.assignments.assignment import Identifier
from smallworlds.assignments.limits import MAX_ATTEMPT_COUNT, MAX_PROBLEM_COUNT, MAX_TEXT_LENGTH
from smallworlds.lessons.state import ShortText
from smallworlds.schema import Length, Pattern, Range

Timestamp = Annotated[int, Range(0, 10**13)]  # milliseconds since 1970


@dataclass(frozen=True, kw_only=True)
class Answer:
    """`text` is as typed, or an option's letter. `after_solution`: edited after it was opened."""

    text: Annotated[str, Length(0, MAX_TEXT_LENGTH)] = ""
    attempts: Annotated[int, Range(0, MAX_ATTEMPT_COUNT)] = 0
    hint_opened: bool = False
    solution_opened: bool = False
    after_solution: bool = False


@dataclass(frozen=True, kw_only=True)
class Submission:
    """An empty `assignment_id` means the standard problems, with the numbers of `code`."""

    name: ShortText
    code: ShortText = ""
    assignment_id: Identifier | Literal[""] = ""
    title: ShortText = ""
    revision: Annotated[str, Pattern("([0-9a-f]{8})?")] = ""
    saved: Timestamp = 0
    answers: Annotated[dict[Identifier, Answer], Length(0, MAX_PROBLEM_COUNT)] = field(
        default_factory=dict
    )
    guides: Annotated[tuple[Identifier, ...], Length(0, 30)] = ()
