"""One student's sheet as the page shows it: the questions, and what is revealed about each."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from smallworlds.assignments.assignment import Assignment
from smallworlds.assignments.encoding import compute_revision
from smallworlds.assignments.marking import Mark, MarkStatus, mark_answer
from smallworlds.assignments.questions import Question, build_questions, get_seed
from smallworlds.assignments.submission import Answer
from smallworlds.schema import JsonObject


@dataclass(frozen=True, kw_only=True)
class QuestionView:
    """`status` and `feedback` are for `answer`. What the assignment withholds is empty."""

    id: str
    kind: Literal["number", "choice", "written"]
    title: str
    points: int
    text: str
    statement: str
    tolerance: str
    options: tuple[str, ...]
    hint: str
    working: str
    solution: str
    lesson: str  # with `lesson_state`, where a built-in problem's solution can be seen
    lesson_state: JsonObject
    key: str
    answer: Answer
    status: MarkStatus
    feedback: str


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """`score` is None if marks are withheld. It and `maximum_score` exclude written answers."""

    name: str
    revision: str
    questions: tuple[QuestionView, ...]
    score: int | None
    maximum_score: int
    answered_count: int


def build_sheet(
    assignment: Assignment,
    code: str,
    name: str,
    answers: Mapping[str, Answer],
    *,
    for_teacher: bool = False,
    is_varied: bool = True,
) -> Sheet:
    seed = get_seed(assignment, code) if is_varied else ""
    views = tuple(
        build_question_view(question, answers.get(question.id, Answer()), assignment, for_teacher)
        for question in build_questions(assignment, seed, name)
    )
    score = sum(view.points for view in views if view.status == "right")
    return Sheet(
        name=name,
        revision=compute_revision(assignment),
        questions=views,
        score=score if assignment.show_marks or for_teacher else None,
        maximum_score=sum(view.points for view in views if view.kind != "written"),
        answered_count=sum(view.status != "blank" for view in views),
    )


def build_question_view(
    question: Question, answer: Answer, assignment: Assignment, for_teacher: bool
) -> QuestionView:
    hint = question.hint if assignment.show_hints or for_teacher else ""
    show_solution = assignment.show_solutions or for_teacher
    built_in = question.built_in if show_solution else None
    mark = mark_answer(question, answer.text)
    if mark.status in ("right", "wrong") and not (assignment.show_marks or for_teacher):
        mark = Mark("unmarked")
    elif mark.status == "wrong" and not for_teacher:
        # A diagnosis is a hint, so it is withheld with the hints.
        advice = mark.diagnosis or ("Try the hint." if hint else "")
        mark = Mark("wrong", f"Not yet. {advice if assignment.show_hints else ''}".strip())
    elif mark.status == "wrong":
        mark = Mark("wrong", f"Wrong. {mark.diagnosis}".strip())
    return QuestionView(
        id=question.id,
        kind=question.kind,
        title=question.title,
        points=question.points,
        text=question.text,
        statement=question.statement,
        tolerance=question.tolerance.text if question.kind == "number" else "",
        options=question.options,
        hint=hint,
        working=question.working if show_solution else "",
        solution=question.solution if show_solution else "",
        lesson=built_in.lesson if built_in else "",
        lesson_state=JsonObject(built_in.state if built_in else {}),
        key=question.key_text if for_teacher else "",
        answer=answer,
        status=mark.status,
        feedback=mark.feedback,
    )
