"""Turn the problems of an assignment into one student's questions, each with its key."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from string import ascii_uppercase
from typing import Literal

from smallworlds import BadInput
from smallworlds.assignments.assignment import (
    AssignedProblem,
    Assignment,
    BuiltInProblem,
    ChoiceProblem,
    CustomProblem,
    ModelProblem,
    WrittenProblem,
)
from smallworlds.assignments.catalogue import STANDARD_IDS, build_problem, choose_numbers
from smallworlds.assignments.keys import choose_decimals, compute_key, list_mistakes
from smallworlds.assignments.statements import (
    describe_model,
    describe_posterior,
    describe_question,
    format_exact,
)
from smallworlds.assignments.variation import choose_variant, normalize_name, vary_model
from smallworlds.lessons.problem import EXACT, Mistake, Problem, Tolerance

STANDARD_ASSIGNMENT = Assignment(
    id="",
    title="Practice",
    problems=tuple(BuiltInProblem(id=id) for id in STANDARD_IDS),
    show_solutions=True,
)


@dataclass(frozen=True, kw_only=True)
class Question:
    """`text`, `hint`, `solution` and `options` are Markdown. `statement` and `working` are not."""

    id: str
    kind: Literal["number", "choice", "written"]
    title: str
    points: int
    text: str = ""
    statement: str = ""
    options: tuple[str, ...] = ()
    hint: str = ""
    solution: str = ""
    working: str = ""
    key: float = 0
    key_text: str = ""
    tolerance: Tolerance = EXACT
    mistakes: tuple[Mistake, ...] = ()
    built_in: Problem | None = None


def get_seed(assignment: Assignment, code: str) -> str:
    """What selects a student's numbers, with their name. Empty if everyone gets the same."""
    if assignment is STANDARD_ASSIGNMENT:
        return normalize_name(code)
    return assignment.id if assignment.vary_numbers else ""


def build_questions(assignment: Assignment, seed: str, name: str) -> list[Question]:
    ids = [problem.id for problem in assignment.problems]
    if len(set(ids)) < len(ids):
        raise BadInput("problem ids must be unique, got ids={ids}", code="duplicate_ids", ids=ids)
    return [build_question(problem, seed, name) for problem in assignment.problems]


def build_question(problem: AssignedProblem, seed: str, name: str) -> Question:
    match problem:
        case BuiltInProblem():
            numbers = choose_numbers(problem.id, seed, name)
            return build_built_in_question(problem.id, problem.points, numbers)
        case ModelProblem():
            is_varied = seed and problem.numbers == "varied"
            variant = choose_variant(problem.model, seed, name) if is_varied else None
            return build_model_question(problem, variant)
        case ChoiceProblem():
            return build_choice_question(problem)
        case WrittenProblem():
            require_text(problem)
            return create_custom_question(problem, "written")


@lru_cache(maxsize=4096)
def build_built_in_question(id: str, points: int, numbers: tuple[int, ...]) -> Question:
    problem = build_problem(id, numbers)
    return Question(
        id=id,
        kind="number",
        title=problem.title,
        points=points,
        statement=problem.question,
        hint=problem.hint,
        working=problem.solution,
        key=float(problem.answer),
        key_text=format_exact(round(problem.answer, 4)),
        tolerance=problem.tolerance,
        mistakes=tuple(problem.mistakes),
        built_in=problem,
    )


@lru_cache(maxsize=4096)
def build_model_question(problem: ModelProblem, variant: int | None) -> Question:
    model = problem.model if variant is None else vary_model(problem.model, variant)
    quantity = problem.quantity
    key = float(compute_key(model, quantity))
    if not math.isfinite(key):
        raise BadInput("key must be finite, got key={key}", code="infinite_key", key=key)
    width = problem.tolerance or 10.0 ** -choose_decimals(model, quantity)
    decimals = max(0, math.ceil(-math.log10(width / 9)))
    key_text = f"{key:z.{decimals}f}".replace("-", "−")
    statement = f"{describe_model(model)} {describe_question(model, quantity)}"
    if problem.numbers == "in_text":
        require_text(problem)
    return replace(
        create_custom_question(problem, "number"),
        statement="" if problem.numbers == "in_text" else statement,
        working=f"{describe_posterior(model)} The answer is {key_text}.",
        key=key,
        key_text=key_text,
        tolerance=Tolerance(width, f"Answer to within {f'{width:.9f}'.rstrip('0').rstrip('.')}."),
        mistakes=tuple(Mistake(*mistake) for mistake in list_mistakes(model, quantity)),
    )


def build_choice_question(problem: ChoiceProblem) -> Question:
    require_text(problem)
    if not all(option.strip() for option in problem.options):
        raise BadInput("options must not be blank", code="blank_option")
    if problem.correct_index is None or problem.correct_index >= len(problem.options):
        raise BadInput(
            "correct_index must index options, got correct_index={correct_index}",
            code="no_correct_option",
            correct_index=problem.correct_index,
        )
    letter = ascii_uppercase[problem.correct_index]
    return replace(
        create_custom_question(problem, "choice"),
        options=problem.options,
        working=f"The answer is {letter}.",
        key_text=letter,
    )


def create_custom_question(
    problem: CustomProblem, kind: Literal["number", "choice", "written"]
) -> Question:
    return Question(
        id=problem.id,
        kind=kind,
        title=problem.title,
        points=problem.points,
        text=problem.text,
        hint=problem.hint,
        solution=problem.solution,
    )


def require_text(problem: CustomProblem) -> None:
    if not problem.text.strip():
        raise BadInput("text must not be blank, in id={id}", code="blank_question", id=problem.id)
