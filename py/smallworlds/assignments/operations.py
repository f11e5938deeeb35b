"""The operations that the Practice and Assign pages call."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Annotated

from smallworlds import BadInput
from smallworlds.assignments.assignment import Assignment
from smallworlds.assignments.authoring import AssignmentCheck, check_problems
from smallworlds.assignments.catalogue import (
    STANDARD_IDS,
    TEMPLATES_BY_LESSON,
    build_problem,
)
from smallworlds.assignments.collection import Finding, collect_submissions
from smallworlds.assignments.encoding import (
    cache_line,
    compute_revision,
    decode_line,
    encode_file,
    encode_line,
)
from smallworlds.assignments.from_lesson import ProblemDraft, draft_from_lesson
from smallworlds.assignments.gradebook import (
    GradebookEntry,
    build_gradebooks,
    find_copy,
    get_group_key,
    get_group_title,
)
from smallworlds.assignments.gradebook_csv import build_gradebook_table, build_key_table
from smallworlds.assignments.limits import MAX_UPLOAD_BYTES, MAX_WORKSHEET_COUNT
from smallworlds.assignments.questions import STANDARD_ASSIGNMENT
from smallworlds.assignments.report import GradebookReport, build_report
from smallworlds.assignments.sheet import Sheet, build_sheet
from smallworlds.assignments.submission import Answer, Submission, Timestamp
from smallworlds.assignments.variation import normalize_name
from smallworlds.formatting.messages import describe_error
from smallworlds.lessons.registry import load_lesson
from smallworlds.lessons.state import ShortText
from smallworlds.reading import read_names
from smallworlds.schema import JsonObject, Range, parse_json

__all__ = [
    "check_assignment",
    "collect_hand_ins",
    "create_hand_in",
    "draft_problem",
    "export_answer_key",
    "export_gradebook",
    "get_sheet",
    "get_worksheets",
    "grade_hand_ins",
    "list_catalogue",
    "review_hand_in",
]


@dataclass(frozen=True)
class SheetRequest:
    """No `assignment` means the standard problems, with the numbers of `code`."""

    assignment: Assignment | None = None
    code: ShortText = ""
    name: ShortText = ""
    answers: dict[str, Answer] = field(default_factory=dict)


def get_sheet(request: SheetRequest) -> Sheet:
    assignment = request.assignment or STANDARD_ASSIGNMENT
    return build_sheet(assignment, request.code, request.name, request.answers)


@dataclass(frozen=True)
class HandInRequest(SheetRequest):
    finished_guides: tuple[str, ...] = ()
    saved: Timestamp = 0


@dataclass(frozen=True)
class EncodedHandIn:
    file: str
    line: str


def create_hand_in(request: HandInRequest) -> EncodedHandIn:
    if not normalize_name(request.name):
        raise BadInput("name must not be blank", code="no_name")
    assignment = request.assignment or STANDARD_ASSIGNMENT
    ids = [problem.id for problem in assignment.problems]
    submission = Submission(
        name=request.name,
        code="" if request.assignment else request.code,
        assignment_id=assignment.id,
        title=assignment.title if request.assignment else "",
        revision=compute_revision(assignment),
        saved=request.saved,
        answers={id: request.answers[id] for id in ids if id in request.answers},
        guides=tuple(guide for guide in assignment.guides if guide in request.finished_guides),
    )
    return EncodedHandIn(encode_file(submission), encode_line(submission))


@dataclass(frozen=True)
class CheckRequest:
    assignment: Assignment


def check_assignment(request: CheckRequest) -> AssignmentCheck:
    return check_problems(request.assignment)


@dataclass(frozen=True)
class CatalogueRequest:
    pass


@dataclass(frozen=True)
class CatalogueProblem:
    id: str
    title: str
    statement: str
    standard_number: int | None


@dataclass(frozen=True)
class CatalogueTopic:
    name: str
    problems: list[CatalogueProblem]


@dataclass(frozen=True)
class ProblemCatalogue:
    topics: list[CatalogueTopic]


def list_catalogue(request: CatalogueRequest) -> ProblemCatalogue:
    numbers = {id: number for number, id in enumerate(STANDARD_IDS, start=1)}
    topics = []
    for path, templates in TEMPLATES_BY_LESSON.items():
        problems = {each.id: build_problem(each.id, each.default_numbers) for each in templates}
        items = [
            CatalogueProblem(id, p.title, p.question, numbers.get(id)) for id, p in problems.items()
        ]
        topics.append(CatalogueTopic(load_lesson(path).name, items))
    return ProblemCatalogue(topics)


@dataclass(frozen=True)
class DraftRequest:
    lesson: str
    state: JsonObject


def draft_problem(request: DraftRequest) -> ProblemDraft:
    return draft_from_lesson(parse_json(load_lesson(request.lesson).inputs_type, request.state))


@dataclass(frozen=True)
class AnswerKeyRequest:
    """`names` has one student on each line."""

    names: str
    assignment: Assignment | None = None
    code: ShortText = ""


def export_answer_key(request: AnswerKeyRequest) -> bytes:
    assignment = request.assignment or STANDARD_ASSIGNMENT
    return build_key_table(assignment, request.code, read_names(request.names)).to_csv()


@dataclass(frozen=True)
class WorksheetRequest:
    assignment: Assignment
    names: str = ""


@dataclass(frozen=True)
class Worksheets:
    sheets: list[Sheet]


def get_worksheets(request: WorksheetRequest) -> Worksheets:
    """One sheet for each name. With no names, one sheet with the teacher's own numbers."""
    names = read_names(request.names)
    if len(names) > MAX_WORKSHEET_COUNT:
        raise BadInput(
            "names must have at most {maximum} lines",
            code="too_many_worksheets",
            maximum=MAX_WORKSHEET_COUNT,
        )
    return Worksheets(
        [
            build_sheet(request.assignment, "", name, {}, for_teacher=True, is_varied=bool(names))
            for name in names or [""]
        ]
    )


@dataclass(frozen=True)
class UploadedFile:
    name: str
    size: Annotated[int, Range(0, MAX_UPLOAD_BYTES)]


@dataclass(frozen=True)
class CollectRequest:
    """The attachment is the contents of `files`, concatenated."""

    files: tuple[UploadedFile, ...]


@dataclass(frozen=True)
class CollectedHandIn:
    """It has either a `line` or an `error`."""

    source: str
    line: str = ""
    name: str = ""
    group_key: str = ""
    group_title: str = ""
    error: str = ""
    is_assignment: bool = False


@dataclass(frozen=True)
class CollectedHandIns:
    hand_ins: list[CollectedHandIn]


def collect_hand_ins(request: CollectRequest, attachment: bytes) -> CollectedHandIns:
    ends = accumulate(file.size for file in request.files)
    files = (
        (file.name, attachment[end - file.size : end])
        for file, end in zip(request.files, ends, strict=True)
    )
    return CollectedHandIns([describe_finding(each) for each in collect_submissions(files)])


def describe_finding(finding: Finding) -> CollectedHandIn:
    source, result = finding
    if isinstance(result, BadInput):
        is_assignment = result.code == "hand_in_is_assignment"
        return CollectedHandIn(source, error=describe_error(result), is_assignment=is_assignment)
    line = encode_line(result)
    cache_line(line, result)
    return CollectedHandIn(
        source, line, result.name, get_group_key(result), get_group_title(result)
    )


@dataclass(frozen=True)
class GradeRequest:
    """`assignments` are the teacher's copies."""

    entries: tuple[GradebookEntry, ...]
    assignments: tuple[Assignment, ...]


@dataclass(frozen=True)
class GradebookReports:
    gradebooks: list[GradebookReport]


def grade_hand_ins(request: GradeRequest) -> GradebookReports:
    gradebooks = build_gradebooks(request.entries, request.assignments)
    return GradebookReports([build_report(gradebook) for gradebook in gradebooks])


def export_gradebook(request: GradeRequest) -> bytes:
    return build_gradebook_table(build_gradebooks(request.entries, request.assignments)).to_csv()


@dataclass(frozen=True)
class ReviewRequest:
    line: str
    assignments: tuple[Assignment, ...]


def review_hand_in(request: ReviewRequest) -> Sheet:
    submission = decode_line(request.line)
    copy = find_copy(submission, request.assignments)
    return build_sheet(copy, submission.code, submission.name, submission.answers, for_teacher=True)
