"""A gradebook as the page shows it: by student, by problem, and the written answers."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from string import ascii_uppercase

import numpy as np

from smallworlds.assignments.encoding import compute_revision
from smallworlds.assignments.gradebook import Gradebook, GradedEntry, MarkedAnswer, Standing
from smallworlds.assignments.marking import MarkStatus, parse_answer
from smallworlds.assignments.variation import normalize_name
from smallworlds.formatting.messages import describe_error

COMMON_ANSWER_COUNT = 3


@dataclass(frozen=True, kw_only=True)
class StudentRow:
    """`marks` has one status for each problem. `aided` indexes those done after the solution."""

    entry_id: str
    name: str
    source: str
    saved: int
    revision: str
    standing: Standing
    counted_entry_ids: tuple[str, ...]  # those with the same name
    score: float
    marks: tuple[MarkStatus, ...]
    aided: tuple[int, ...]
    attempt_count: int
    hint_count: int
    solution_count: int
    guide_count: int


@dataclass(frozen=True, kw_only=True)
class WrongAnswer:
    text: str
    count: int
    explanation: str


@dataclass(frozen=True, kw_only=True)
class WrittenAnswer:
    entry_id: str
    name: str
    text: str
    points: float | None


@dataclass(frozen=True, kw_only=True)
class ProblemReport:
    id: str
    number: int
    title: str
    text: str
    statement: str
    solution: str
    points: int
    is_written: bool
    right_count: int
    wrong_count: int
    blank_count: int
    wrong_answers: tuple[WrongAnswer, ...]
    written_answers: tuple[WrittenAnswer, ...]


@dataclass(frozen=True, kw_only=True)
class GradebookReport:
    group_key: str
    title: str
    revision: str
    summary: str
    maximum_score: int
    guide_count: int
    students: tuple[StudentRow, ...]
    problems: tuple[ProblemReport, ...]


def build_report(gradebook: Gradebook) -> GradebookReport:
    assignment, counted = gradebook.assignment, gradebook.counted_entries
    problem_count = len(counted[0].answers) if counted else 0
    counted_ids: defaultdict[str, list[str]] = defaultdict(list)
    for entry in counted:
        counted_ids[normalize_name(entry.submission.name)].append(entry.entry.id)
    return GradebookReport(
        group_key=gradebook.key,
        title=gradebook.title,
        revision=compute_revision(assignment) if assignment else "",
        summary=summarize_scores(gradebook),
        maximum_score=gradebook.maximum_score,
        guide_count=len(assignment.guides) if assignment else 0,
        students=tuple(
            build_student_row(entry, gradebook, counted_ids) for entry in gradebook.entries
        ),
        problems=tuple(build_problem_report(counted, index) for index in range(problem_count)),
    )


def summarize_scores(gradebook: Gradebook) -> str:
    scores, maximum = [entry.score for entry in gradebook.counted_entries], gradebook.maximum_score
    if gradebook.error:
        return f"These hand-ins cannot be marked yet. {describe_error(gradebook.error)}"
    if not scores:
        return "No hand-in is counted yet."
    summary = (
        f"{len(scores):,} students. The mean score is {np.mean(scores):.1f} of {maximum}, "
        f"and the median is {np.median(scores):g}."
        if len(scores) > 1
        else f"1 student, with {scores[0]:g} of {maximum}."
    )
    unscored_count = sum(
        answer.points is None for entry in gradebook.counted_entries for answer in entry.answers
    )
    if unscored_count:
        return f"{summary} Written answers still to score: {unscored_count:,}."
    return summary


def build_student_row(
    entry: GradedEntry, gradebook: Gradebook, counted_ids: defaultdict[str, list[str]]
) -> StudentRow:
    answers = [each.answer for each in entry.answers]
    assigned_guides = gradebook.assignment.guides if gradebook.assignment else ()
    return StudentRow(
        entry_id=entry.entry.id,
        name=entry.submission.name,
        source=entry.entry.source,
        saved=entry.submission.saved,
        revision=entry.submission.revision,
        standing=entry.standing,
        counted_entry_ids=tuple(counted_ids[normalize_name(entry.submission.name)]),
        score=entry.score,
        marks=tuple(each.mark.status for each in entry.answers),
        aided=tuple(index for index, answer in enumerate(answers) if answer.after_solution),
        attempt_count=sum(answer.attempts for answer in answers),
        hint_count=sum(answer.hint_opened for answer in answers),
        solution_count=sum(answer.solution_opened for answer in answers),
        guide_count=len(set(entry.submission.guides).intersection(assigned_guides)),
    )


def build_problem_report(entries: list[GradedEntry], index: int) -> ProblemReport:
    answers = [entry.answers[index] for entry in entries]
    question = answers[0].question
    counts = Counter(answer.mark.status for answer in answers)
    is_shared = all(answer.question.statement == question.statement for answer in answers)
    return ProblemReport(
        id=question.id,
        number=index + 1,
        title=question.title,
        text=question.text,
        statement=question.statement if is_shared else "",
        solution=question.solution,
        points=question.points,
        is_written=question.kind == "written",
        right_count=counts["right"],
        wrong_count=counts["wrong"] + counts["unreadable"],
        blank_count=counts["blank"],
        wrong_answers=find_common_wrong_answers(answers),
        written_answers=tuple(
            WrittenAnswer(
                entry_id=entry.entry.id,
                name=entry.submission.name,
                text=marked.answer.text,
                points=marked.points,
            )
            for entry, marked in zip(entries, answers, strict=True)
            if marked.mark.status == "unmarked"
        ),
    )


def find_common_wrong_answers(answers: list[MarkedAnswer]) -> tuple[WrongAnswer, ...]:
    """Group by wrong method where one is known, since students' numbers may differ."""
    groups: defaultdict[object, list[MarkedAnswer]] = defaultdict(list)
    for each in answers:
        if each.mark.status in ("wrong", "unreadable"):
            value = parse_answer(each.answer.text)
            rounded = f"{value:.3g}" if isinstance(value, float) else each.answer.text.strip()
            groups[each.mark.diagnosis or rounded].append(each)
    largest = sorted(groups.values(), key=len, reverse=True)[:COMMON_ANSWER_COUNT]
    return tuple(map(describe_wrong_answer, largest))


def describe_wrong_answer(group: list[MarkedAnswer]) -> WrongAnswer:
    texts = [text for text, _ in Counter(each.answer.text[:40] for each in group).most_common(3)]
    options = dict(zip(ascii_uppercase, group[0].question.options, strict=False))
    return WrongAnswer(
        text="; ".join(texts[:2]) + ("; …" if len(texts) > 2 else ""),
        count=len(group),
        explanation=options.get(texts[0], group[0].mark.diagnosis),
    )
