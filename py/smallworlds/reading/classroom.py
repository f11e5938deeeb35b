"""A class's results, one student on each line."""

import math
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace

from smallworlds.errors import BadInput
from smallworlds.reading.class_line import SITE_LINE, ClassKind, Entry, read_entry
from smallworlds.reading.class_rows import convert_rows, split_lines
from smallworlds.reading.headings import ANNOTATION, AVERAGE, SUMMARY, TOTAL
from smallworlds.reading.messages import quote_text

# Spreadsheets store the dates from 2020 to 2028 as these numbers of days.
_SERIAL_DATE = re.compile(r"4[4-6]\d{3}")
_RESULT_THEN_NAME = re.compile(r"\S \d+/\d+[,;]? +[^\W\d]")


@dataclass(frozen=True)
class Student:
    name: str
    successes: int
    trials: int
    line: int
    code: str | None = None


@dataclass(frozen=True)
class Problem:
    line: int
    text: str
    message: str
    counted: bool


@dataclass(frozen=True)
class ClassResults:
    students: tuple[Student, ...]
    problems: tuple[Problem, ...]
    kind: ClassKind


def read_class(
    text: str, code: str = "", code_kinds: Mapping[str, ClassKind] | None = None
) -> ClassResults:
    """Read lines such as "Ana WLWWL" and "Ben 6/9". Each becomes a student, a problem or both.

    `code` is the class's mystery, and `code_kinds` holds the kind of each valid code.
    """
    lines, code_kinds = split_lines(text), code_kinds or {}
    entries: dict[int, Entry] = {}
    problems = []
    for number, line in convert_rows(lines):
        try:
            entry = read_entry(line)
            entries[number] = replace(entry, kind=entry.kind or code_kinds.get(entry.code or ""))
        except BadInput as error:
            problems.append(Problem(number, lines[number - 1], str(error), counted=False))
    is_coded = 2 * sum(bool(entry.code) for entry in entries.values()) > len(entries)
    kind = code_kinds.get(code) or _find_class_kind(list(entries.values()))
    students: list[Student] = []
    summed = [entry for entry in entries.values() if not AVERAGE.fullmatch(entry.name)]
    totals = [sum(e.successes for e in summed), sum(e.trials for e in summed)]
    means = _get_mean_counts(summed) if len(summed) < len(entries) else None
    seen: dict[str, dict[tuple[int, int], int]] = {}
    for number, entry in entries.items():
        earlier = seen.setdefault(_normalize_name(entry.name), {}) if entry.name else {}
        refusal = _find_refusal(entry, kind, code, earlier)
        remark = _find_remark(entry, code if is_coded else "", earlier)
        if entry.code and entry.code not in code_kinds:
            remark = f"{entry.code} is not a valid class code, but the line is counted."
        is_average = AVERAGE.fullmatch(entry.name)
        is_sum = [2 * entry.successes, 2 * entry.trials] == totals and not entry.code
        is_sum &= not is_average
        is_typed = ":" in lines[number - 1] or not SITE_LINE.fullmatch(lines[number - 1])
        # A mean is often rounded.
        is_mean = is_average and means and math.dist(means, (entry.successes, entry.trials)) < 1
        # With few other lines, a student's result could be their sum by chance.
        if is_sum and len(entries) > 2 and _is_summary_name(entry.name):
            refusal = "This is the sum of the other lines, so it is not counted."
        elif is_mean and is_typed:
            refusal = "This is the average of the other lines, so it is not counted."
        elif is_sum and len(entries) > 3 and number == max(entries):
            remark = "This is the sum of the lines above. If it is a total, delete it."
            if is_typed:
                refusal = "This is the sum of the lines above. If it is a student, move it up."
        if message := refusal or remark:
            problems.append(Problem(number, lines[number - 1], message, counted=not refusal))
        if not refusal:
            earlier[entry.successes, entry.trials] = number
            name = entry.name or f"Line {number}"
            students.append(Student(name, entry.successes, entry.trials, number, entry.code))
    problems.sort(key=lambda problem: problem.line)
    return ClassResults(tuple(students), tuple(problems), kind)


def read_names(text: str) -> tuple[str, ...]:
    """Read one name from each line. Blank lines and repeats are left out."""
    names: dict[str, str] = {}
    for line in split_lines(text):
        if name := " ".join(line.split()):
            names.setdefault(_normalize_name(name), name)
    return tuple(names.values())


def _normalize_name(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _find_class_kind(entries: list[Entry]) -> ClassKind:
    """A fraction suits either kind, and a single line of rolls among others decides nothing."""
    kinds = [entry.kind for entry in entries if not _SERIAL_DATE.fullmatch(entry.result)]
    kinds = kinds or [entry.kind for entry in entries]
    die_count, globe_count = kinds.count("die"), kinds.count("globe")
    if die_count > max(globe_count, 1) or (kinds[:1] == ["die"] and 2 * die_count >= len(kinds)):
        return "die"
    return "globe" if any(entry.kind for entry in entries) else None


def _is_summary_name(name: str) -> bool:
    return bool(SUMMARY.fullmatch(name)) or any(map(TOTAL.fullmatch, name.split()))


def _get_mean_counts(entries: list[Entry]) -> list[float] | None:
    """Get the mean successes and trials of two or more students, leaving out any total."""
    counts = [(e.successes, e.trials) for e in entries if not TOTAL.fullmatch(e.name)]
    if len(counts) < 2:
        return None
    return [sum(column) / len(counts) for column in zip(*counts, strict=True)]


def _find_refusal(
    entry: Entry, kind: ClassKind, code: str, earlier: dict[tuple[int, int], int]
) -> str | None:
    if kind != "die" and _SERIAL_DATE.fullmatch(entry.result):
        return "This may be a date that a spreadsheet made from 6/9 or the like. Type 6 of 9."
    if code and entry.code not in (None, code):
        return f"This line has the code {entry.code}, but the class used {code}."
    if entry.kind not in (None, kind):
        return f"This result is from a {entry.kind}, but the class used a {kind}."
    if line := earlier.get((entry.successes, entry.trials)):
        return f"This repeats line {line}, so it is counted once."
    return None


def _find_remark(entry: Entry, code: str, earlier: dict[tuple[int, int], int]) -> str | None:
    if earlier:
        first = next(iter(earlier.values()))
        return f"{quote_text(entry.name)} is also on line {first}, with another result. Both count."
    if not entry.name:
        return "This line has no name. It is counted."
    if code and not entry.code:
        return f"This line lacks the class code {code}. It is counted."
    if not entry.code and (_is_summary_name(entry.name) or ANNOTATION.fullmatch(entry.name)):
        return "This is counted as a student. If it is not one, delete it."
    if entry.name.endswith(" land") and not entry.code:
        return "This is counted as water. To count land, put the word last: 3/9 land."
    if _RESULT_THEN_NAME.search(entry.name):
        return "Only the last result on this line is counted. Give each student a line."
    return None
