"""Check each problem of an assignment for its author, in every variant that a student can get."""

import re
from dataclasses import dataclass

from smallworlds import SmallWorldsError
from smallworlds.assignments.assignment import AssignedProblem, Assignment, ModelProblem
from smallworlds.assignments.encoding import compute_revision
from smallworlds.assignments.keys import LOCATION_KINDS, list_quantity_kinds
from smallworlds.assignments.models import QuantityKind
from smallworlds.assignments.questions import Question, build_model_question, build_question
from smallworlds.assignments.sheet import QuestionView, build_question_view
from smallworlds.assignments.statements import format_exact
from smallworlds.assignments.submission import Answer
from smallworlds.assignments.variation import VARIANT_COUNT, get_data
from smallworlds.formatting.messages import describe_error


@dataclass(frozen=True, kw_only=True)
class ProblemCheck:
    """`question` has the teacher's own numbers. An `error` prevents sharing; a warning does not."""

    id: str
    question: QuestionView | None = None
    quantity_kinds: tuple[QuantityKind, ...] = ()
    key_range: str = ""
    error: str = ""
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class AssignmentCheck:
    """`share_error` says why the assignment cannot be shared yet."""

    revision: str
    problems: list[ProblemCheck]
    share_error: str


def check_problems(assignment: Assignment) -> AssignmentCheck:
    checks = [check_problem(problem, assignment) for problem in assignment.problems]
    errors = [
        f"Problem {number} is not finished. {check.error}"
        for number, check in enumerate(checks, start=1)
        if check.error
    ]
    if not (checks or assignment.guides or assignment.notebook):
        errors.append("Add a problem first.")
    return AssignmentCheck(compute_revision(assignment), checks, next(iter(errors), ""))


def check_problem(problem: AssignedProblem, assignment: Assignment) -> ProblemCheck:
    kinds = list_quantity_kinds(problem.model) if isinstance(problem, ModelProblem) else ()
    variants: list[Question] = []
    try:
        question = build_question(problem, seed="", name="")
        if isinstance(problem, ModelProblem) and is_varied(problem, assignment):
            variants = [build_model_question(problem, index) for index in range(VARIANT_COUNT)]
    except SmallWorldsError as error:
        return ProblemCheck(id=problem.id, quantity_kinds=kinds, error=describe_error(error))
    variants.sort(key=lambda variant: variant.key)
    return ProblemCheck(
        id=problem.id,
        question=build_question_view(question, Answer(), assignment, for_teacher=True),
        quantity_kinds=kinds,
        key_range=f"{variants[0].key_text} to {variants[-1].key_text}" if variants else "",
        warnings=list_warnings(problem, variants or [question], assignment),
    )


def is_varied(problem: ModelProblem, assignment: Assignment) -> bool:
    return assignment.vary_numbers and problem.numbers == "varied"


def list_warnings(
    problem: AssignedProblem, variants: list[Question], assignment: Assignment
) -> tuple[str, ...]:
    if not isinstance(problem, ModelProblem):
        return ()
    warnings = []
    written_numbers = set(re.findall(r"\d+(?:\.\d+)?", problem.text + " " + problem.solution))
    data = {format_exact(abs(value)) for value in get_data(problem.model)}
    if is_varied(problem, assignment) and data & written_numbers:
        warnings.append(
            "Your text or solution repeats a number from the data, but each student gets different "
            "data. Take it out, or give everyone the same numbers."
        )
    is_probability = problem.quantity.kind not in LOCATION_KINDS
    if is_probability and any(min(q.key, 1 - q.key) <= q.tolerance.width for q in variants):
        warnings.append("The answer is so near to 0 or 1 that a guess of 0 or 1 would be right.")
    return tuple(warnings)
