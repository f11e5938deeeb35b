"""The gradebook and the answer key as tables. `Table` escapes formulas when it writes CSV."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from smallworlds import BadInput
from smallworlds.assignments.assignment import Assignment
from smallworlds.assignments.gradebook import Gradebook, GradedEntry
from smallworlds.assignments.questions import Question, build_questions, get_seed
from smallworlds.assignments.variation import normalize_name
from smallworlds.formatting.tables import Column, Table

STANDING_NOTES = {
    "wrong_version": "Not scored: wrong version of the assignment.",
    "excluded": "Not scored: excluded by the teacher.",
    "no_assignment": "Not scored: the teacher's copy of the assignment is missing or incomplete.",
}
Row = tuple[Gradebook, GradedEntry, str]


def list_rows(gradebook: Gradebook) -> list[Row]:
    """Each counted entry with its note, and one unscored row for a student who has none."""
    by_name: defaultdict[str, list[GradedEntry]] = defaultdict(list)
    for entry in gradebook.entries:
        by_name[normalize_name(entry.submission.name)].append(entry)
    return [
        (gradebook, entry, describe_entry(entry, len(entries)))
        for entries in by_name.values()
        for entry in [each for each in entries if each.standing == "counted"] or entries[:1]
    ]


def describe_entry(entry: GradedEntry, same_name_count: int) -> str:
    if entry.standing != "counted":
        return STANDING_NOTES[entry.standing]
    notes = []
    if same_name_count > 1:
        notes.append(f"Duplicate: {same_name_count} hand-ins have this name.")
    if not entry.is_current_revision:
        notes.append("Did another version, and was marked against the teacher's copy.")
    if any(answer.points is None for answer in entry.answers):
        notes.append("Has a written answer that is not scored yet.")
    return " ".join(notes)


def build_gradebook_table(gradebooks: Sequence[Gradebook]) -> Table:
    """One row for each student and assignment. A single assignment also gets problem columns."""
    rows = [row for gradebook in gradebooks for row in list_rows(gradebook)]
    entries = [entry for _, entry, _ in rows]

    def create_column(head: str, get_value: Callable[[GradedEntry], float | None]) -> Column:
        values = [get_value(each) if each.standing == "counted" else None for each in entries]
        return Column(head, ["" if value is None else f"{value:g}" for value in values])

    def create_problem_column(index: int, question: Question) -> Column:
        return create_column(format_heading(index, question), lambda e: e.answers[index].points)

    answers = entries[0].answers if len(gradebooks) == 1 else []
    return Table(
        "Gradebook",
        [
            Column("Name", [entry.submission.name.strip() for entry in entries]),
            create_column("Score", lambda entry: entry.score),
            Column("Out of", [gradebook.maximum_score or "" for gradebook, _, _ in rows]),
            create_column("Unaided", lambda entry: entry.unaided_score),
            *(create_problem_column(index, each.question) for index, each in enumerate(answers)),
            create_column("Attempts", lambda e: sum(a.answer.attempts for a in e.answers)),
            create_column("Hints", lambda e: sum(a.answer.hint_opened for a in e.answers)),
            create_column("Solutions", lambda e: sum(a.answer.solution_opened for a in e.answers)),
            Column("Guides finished", [" ".join(entry.submission.guides) for entry in entries]),
            Column("Assignment", [gradebook.title for gradebook, _, _ in rows]),
            Column("Version", [format_revision(entry.submission.revision) for entry in entries]),
            Column("Saved (UTC)", [format_time(entry.submission.saved) for entry in entries]),
            Column("Source", [entry.entry.source for entry in entries]),
            Column("Note", [note for _, _, note in rows]),
        ],
    )


def build_key_table(assignment: Assignment, code: str, names: Sequence[str]) -> Table:
    """One row for each student, and one column for each problem."""
    if not names:
        raise BadInput("names must not be empty", code="no_names")
    sheets = [build_questions(assignment, get_seed(assignment, code), name) for name in names]
    columns = [
        Column(format_heading(index, question), [get_key_cell(sheet[index]) for sheet in sheets])
        for index, question in enumerate(sheets[0])
    ]
    return Table("Answer key", [Column("Name", names), *columns])


def get_key_cell(question: Question) -> float | str:
    """A number stays numeric, so that a negative key is not escaped as a formula."""
    text = question.key_text
    return float(text.replace("−", "-")) if question.kind == "number" else text


def format_heading(index: int, question: Question) -> str:
    return f"{index + 1}. {question.title}" if question.title else f"Problem {index + 1}"


def format_revision(revision: str) -> str:
    """The prefix stops a spreadsheet from reading a digest such as 12345e67 as a number."""
    return revision and f"v{revision}"


def format_time(milliseconds: int) -> str:
    time = datetime.fromtimestamp(milliseconds / 1000, UTC)
    return time.isoformat(" ", "minutes").removesuffix("+00:00") if milliseconds else ""
