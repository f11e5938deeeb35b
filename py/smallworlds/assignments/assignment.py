"""An assignment, as its teacher wrote it. The field names and defaults are a stored format."""

from dataclasses import dataclass
from typing import Annotated, Literal

from smallworlds.assignments import limits
from smallworlds.assignments.models import Model, ProportionModel, Quantity
from smallworlds.lessons.state import ShortText
from smallworlds.schema import Length, Pattern, Range

# The page's validator drops the keys "constructor" and "prototype" from a record.
Identifier = Annotated[str, Pattern("(?!constructor$|prototype$)[a-z][a-z0-9_-]{0,39}")]
MarkdownText = Annotated[str, Length(0, limits.MAX_TEXT_LENGTH)]
Points = Annotated[int, Range(0, 100)]


@dataclass(frozen=True, kw_only=True)
class BuiltInProblem:
    """`id` names a template in the catalogue."""

    kind: Literal["built_in"] = "built_in"
    id: Identifier
    points: Points = 1


@dataclass(frozen=True, kw_only=True)
class CustomProblem:
    id: Identifier
    title: ShortText = ""
    text: MarkdownText = ""
    hint: MarkdownText = ""
    solution: MarkdownText = ""
    points: Points = 1


@dataclass(frozen=True, kw_only=True)
class ModelProblem(CustomProblem):
    """`numbers` is "varied" or "fixed" for a generated statement, or "in_text" for none."""

    kind: Literal["model"] = "model"
    model: Model = ProportionModel()
    quantity: Quantity = Quantity()
    numbers: Literal["varied", "fixed", "in_text"] = "varied"
    tolerance: Annotated[float, Range(1e-9, 1e9)] | None = None


@dataclass(frozen=True, kw_only=True)
class ChoiceProblem(CustomProblem):
    kind: Literal["choice"] = "choice"
    options: Annotated[
        tuple[Annotated[str, Length(0, limits.MAX_OPTION_LENGTH)], ...],
        Length(2, limits.MAX_OPTION_COUNT),
    ] = ("", "")
    correct_index: Annotated[int, Range(0, limits.MAX_OPTION_COUNT - 1)] | None = None


@dataclass(frozen=True, kw_only=True)
class WrittenProblem(CustomProblem):
    kind: Literal["written"] = "written"


AssignedProblem = BuiltInProblem | ModelProblem | ChoiceProblem | WrittenProblem


@dataclass(frozen=True, kw_only=True)
class Assignment:
    """`id` stays the same through edits. `notebook` is the query of a link to `#/python`."""

    id: Identifier
    title: ShortText = ""
    instructions: MarkdownText = ""
    guides: Annotated[tuple[Identifier, ...], Length(0, 30)] = ()
    problems: Annotated[tuple[AssignedProblem, ...], Length(0, limits.MAX_PROBLEM_COUNT)] = ()
    notebook: Annotated[str, Length(0, limits.MAX_NOTEBOOK_LENGTH)] = ""
    vary_numbers: bool = False
    show_hints: bool = True
    show_marks: bool = True
    show_solutions: bool = False
