"""Mark one raw answer. The student's sheet and the teacher's gradebook both use this."""

from functools import lru_cache
from typing import Literal, NamedTuple

from smallworlds import BadInput
from smallworlds.assignments.questions import Question
from smallworlds.formatting.messages import describe_error
from smallworlds.lessons.problem import EXACT
from smallworlds.reading import read_number

MarkStatus = Literal["blank", "right", "wrong", "unreadable", "unmarked"]


class Mark(NamedTuple):
    """`diagnosis` names the wrong method that gives the answer, if one is known."""

    status: MarkStatus
    feedback: str = ""
    diagnosis: str = ""


@lru_cache(maxsize=8192)
def parse_answer(text: str) -> float | Mark:
    try:
        return read_number(text)
    except BadInput as error:
        return Mark("unreadable", describe_error(error))


def mark_answer(question: Question, text: str) -> Mark:
    if not text.strip():
        return Mark("blank")
    if question.kind == "written":
        return Mark("unmarked")
    if question.kind == "choice":
        return Mark("right", "Right.") if text == question.key_text else Mark("wrong")
    value = parse_answer(text)
    if isinstance(value, Mark):
        return value
    if question.tolerance.accepts(value, question.key):
        return Mark("right", "Right.")
    return Mark("wrong", diagnosis=diagnose_answer(question, value, text))


def diagnose_answer(question: Question, value: float, text: str) -> str:
    tolerance = question.tolerance
    for mistake in question.mistakes:
        if tolerance.accepts(value, mistake.value):
            return mistake.feedback
    if tolerance != EXACT and "%" not in text and tolerance.accepts(value / 100, question.key):
        return "If that is a percentage, add the % sign."
    if abs(value - question.key) <= 3 * tolerance.width:
        return "You are close. Keep more figures, and round only at the end."
    return ""
