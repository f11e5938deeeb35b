"""Feed the readers generated input. test_fuzz.py runs this in a process with capped resources.

For a search 20 times as long: PYTHONPATH=py python tests/reading/fuzz.py 20
"""

import io
import math
import sys
import zipfile
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from smallworlds import SmallWorldsError, reading

MEMORY = 2 * 2**30
# Random characters alone would rarely get past the first check.
KNOWN = """W L WLW water land 0 1 2 3 6 7 6162 6/9 -1 0.5 1,000 1e+05 1e999 ² ½ ٣ NA yes n a@b.org
    toss result face count name id Total mean Timestamp Ana 李雷 $x_{ = of #G7KQZ sep= ..."""
WORDS = st.sampled_from([*KNOWN.split(), "", "9" * 30, "1/5/26 10:00", "Name: count, dtype: int64"])
MARKS = st.sampled_from([*",;\t |:\n\r\"'()[]{}#\ufeff", "c(", "[1] ", " <- ", "  "])
ROWS = st.lists(st.lists(WORDS, min_size=1, max_size=5), min_size=1, max_size=8)
TEXT = st.one_of(
    st.text(),
    st.lists(WORDS | MARKS, max_size=30).map("".join),
    st.builds(lambda rows, mark: "\n".join(map(mark.join, rows)), ROWS, st.sampled_from(",;\t ")),
)
# Repetition shows up a pattern or a loop that is worse than linear.
LONG_TEXT = st.builds(
    lambda head, body, tail: head + body * (100_000 // (len(body) or 1)) + tail,
    TEXT,
    st.lists(WORDS | MARKS, max_size=3).map("".join),
    WORDS,
)
ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
BYTES = st.binary() | st.builds(lambda text, name: text.encode(name, "replace"), TEXT, ENCODINGS)
SCRAPS = st.binary(max_size=4) | st.sampled_from([b"999999999", b"XFD1048576", b'"', b"<", b"-1"])


def damage(draw, data):
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(SCRAPS) + data[start + draw(st.sampled_from([0, 1, 4, 10**6])) :]


@st.composite
def workbooks(draw):
    """A workbook that is whole, or damaged in its archive, or in the XML of one part."""
    book, whole, repacked = Workbook(), io.BytesIO(), io.BytesIO()
    for row in draw(ROWS):
        book.active.append(row)
    book.save(whole)
    part = draw(st.sampled_from(["xl/worksheets/sheet1.xml", "xl/workbook.xml", "archive", None]))
    with zipfile.ZipFile(whole) as old, zipfile.ZipFile(repacked, "w") as new:
        for name in old.namelist():
            # A bare ZipInfo has a fixed date, which keeps the run repeatable.
            content = damage(draw, old.read(name)) if name == part else old.read(name)
            new.writestr(zipfile.ZipInfo(name), content)
    return damage(draw, repacked.getvalue()) if part == "archive" else repacked.getvalue()


def attempt(read, *args, **options):
    """Give the result, or None after a refusal that is fit to be shown."""
    try:
        return read(*args, **options)
    except SmallWorldsError as error:
        assert 0 < len(str(error)) < 1500 and len(str(error).splitlines()) == 1
        for choice in getattr(error, "choices", ())[:4] if "column" not in options else ():
            attempt(read, *args, column=choice, **options)
        return None


def check_data(source):
    read = reading.read_text if isinstance(source, str) else reading.read_bytes
    for expect in (None, "globe", "die"):
        if data := attempt(read, source, expect=expect):
            assert len(data.counts) == len(data.categories) > 1 and sum(data.counts) > 0
            assert data.sequence is None or len(data.sequence) == sum(data.counts)
            assert expect in (None, data.kind)


def check_class(text):
    attempt(reading.read_names, text)
    if results := attempt(reading.read_class, text):
        assert all(0 <= s.successes <= s.trials > 0 and s.name for s in results.students)
        counted = {student.line for student in results.students}
        assert all(problem.counted == (problem.line in counted) for problem in results.problems)


def check_file(data):
    check_data(data)
    check_class(attempt(reading.class_text, data) or "")


def check_number(text):
    assert math.isfinite(attempt(reading.read_number, text) or 0)


def check_every_reader(text):
    for check in (check_data, check_class, check_number):
        check(text)


# What is fed to which check, and how many times.
TARGETS = [
    (TEXT, check_data, 500),
    (BYTES, check_file, 150),
    (workbooks(), check_file, 50),
    (TEXT, check_class, 400),
    (TEXT | st.text("0123456789.,/%eE+- ", max_size=12), check_number, 300),
    (LONG_TEXT, check_every_reader, 20),
]


def cap_memory():
    # Windows has no such limit, and macOS refuses this one.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))


if __name__ == "__main__":
    cap_memory()
    for inputs, check, examples in TARGETS:
        settings(
            max_examples=examples * int(sys.argv[1]),
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        )(given(inputs)(check))()
