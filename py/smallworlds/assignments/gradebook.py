"""Mark every submission again from its raw answers, and decide which ones count."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from smallworlds import BadInput, SmallWorldsError
from smallworlds.assignments.assignment import Assignment, Identifier
from smallworlds.assignments.encoding import compute_revision, decode_line
from smallworlds.assignments.marking import Mark, mark_answer
from smallworlds.assignments.questions import (
    STANDARD_ASSIGNMENT,
    Question,
    build_questions,
    get_seed,
)
from smallworlds.assignments.submission import Answer, Submission
from smallworlds.assignments.variation import normalize_name
from smallworlds.schema import Range

Standing = Literal["counted", "duplicate", "wrong_version", "excluded", "no_assignment"]
NO_ANSWER = Answer()


@dataclass(frozen=True, kw_only=True)
class GradebookEntry:
    """A collected submission, as one line, with the teacher's decision and written scores.

    "auto" counts it if it has the current revision and no later one has its name. "accept" drops
    the first condition, "include" drops both, and "exclude" never counts it.
    """

    id: str
    source: str
    line: str
    decision: Literal["auto", "accept", "include", "exclude"] = "auto"
    scores: dict[Identifier, Annotated[float, Range(0, 100)]] = field(default_factory=dict)


class MarkedAnswer(NamedTuple):
    """`points` is None for a written answer that the teacher has not scored."""

    question: Question
    answer: Answer
    mark: Mark
    points: float | None


@dataclass
class GradedEntry:
    entry: GradebookEntry
    submission: Submission
    answers: list[MarkedAnswer]
    standing: Standing
    is_current_revision: bool

    @property
    def score(self) -> float:
        return sum(answer.points or 0 for answer in self.answers)

    @property
    def unaided_score(self) -> float:
        """Without the answers that were edited after their solution was opened."""
        return sum(each.points or 0 for each in self.answers if not each.answer.after_solution)


@dataclass(frozen=True)
class Gradebook:
    """One assignment's entries, by name. `assignment` is None without a usable teacher's copy."""

    key: str
    title: str
    assignment: Assignment | None
    entries: list[GradedEntry]
    error: SmallWorldsError | None = None

    @property
    def counted_entries(self) -> list[GradedEntry]:
        return [entry for entry in self.entries if entry.standing == "counted"]

    @property
    def maximum_score(self) -> int:
        return sum(each.points for each in self.assignment.problems) if self.assignment else 0


def get_group_key(submission: Submission) -> str:
    """Submissions with equal keys belong in one gradebook."""
    if submission.assignment_id:
        return f"id:{submission.assignment_id}"
    return f"code:{normalize_name(submission.code)}"


def get_group_title(submission: Submission) -> str:
    if submission.assignment_id:
        return submission.title.strip() or "Untitled assignment"
    return f"Code {submission.code.strip()}" if normalize_name(submission.code) else "Practice"


def build_gradebooks(
    entries: Sequence[GradebookEntry], assignments: Sequence[Assignment]
) -> list[Gradebook]:
    groups: defaultdict[str, list[GradebookEntry]] = defaultdict(list)
    for entry in entries:
        groups[get_group_key(decode_line(entry.line))].append(entry)
    return [build_gradebook(key, group, assignments) for key, group in groups.items()]


def find_copy(submission: Submission, assignments: Sequence[Assignment]) -> Assignment:
    for assignment in (STANDARD_ASSIGNMENT, *assignments):
        if assignment.id == submission.assignment_id:
            return assignment
    raise BadInput("assignments must include id={id}", code="no_copy", id=submission.assignment_id)


def build_gradebook(
    key: str, entries: Sequence[GradebookEntry], assignments: Sequence[Assignment]
) -> Gradebook:
    first = decode_line(entries[0].line)
    try:
        copy = find_copy(first, assignments)
        title = copy.title if copy.id and copy.title.strip() else get_group_title(first)
        return Gradebook(key, title, copy, grade_entries(entries, copy))
    except SmallWorldsError as error:
        # The copy is missing, or one of its problems has no key. The entries are still listed.
        ungraded = [
            GradedEntry(e, decode_line(e.line), [], "no_assignment", False) for e in entries
        ]
        return Gradebook(key, get_group_title(first), None, ungraded, error)


def grade_entries(entries: Sequence[GradebookEntry], assignment: Assignment) -> list[GradedEntry]:
    revision = compute_revision(assignment)
    graded = [grade_entry(entry, assignment, revision) for entry in entries]
    # Sorting is stable, so of two submissions saved at the same time the later upload is first.
    graded.reverse()
    graded.sort(key=lambda each: (normalize_name(each.submission.name), -each.submission.saved))
    counted_names = set()
    for each in graded:
        name = normalize_name(each.submission.name)
        if each.standing == "counted":
            if name in counted_names and each.entry.decision != "include":
                each.standing = "duplicate"
            counted_names.add(name)
    return graded


def grade_entry(entry: GradebookEntry, assignment: Assignment, revision: str) -> GradedEntry:
    submission = decode_line(entry.line)
    questions = build_questions(assignment, get_seed(assignment, submission.code), submission.name)
    answers = [grade_answer(question, submission, entry) for question in questions]
    is_current = submission.revision == revision
    standing: Standing = "counted"
    if entry.decision == "exclude":
        standing = "excluded"
    elif entry.decision == "auto" and not is_current:
        standing = "wrong_version"
    return GradedEntry(entry, submission, answers, standing, is_current)


def grade_answer(question: Question, submission: Submission, entry: GradebookEntry) -> MarkedAnswer:
    answer = submission.answers.get(question.id, NO_ANSWER)
    mark = mark_answer(question, answer.text)
    points: float | None = question.points if mark.status == "right" else 0
    if mark.status == "unmarked":
        score = entry.scores.get(question.id)
        points = None if score is None else min(score, question.points)
    return MarkedAnswer(question, answer, mark, points)
