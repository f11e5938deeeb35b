"""Any input gives a result or a clear error, and damage never changes an answer silently."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from .helpers import (
    call_operation,
    collect_files,
    create_entries,
    create_hand_in,
    create_zip,
    parse_csv,
    write_file,
)
from .test_keys import WEEKS

fuzz = settings(max_examples=80, deadline=None, derandomize=True, database=None)
LINE = create_hand_in("Zoë", {"paths": "9", "six": "1/4"}, code="week1")["line"]
FILE = write_file(
    "Ana", {"paths": {"text": "9", "attempts": 2}}, code="a", saved=1, guides=["ways"]
)
SAMPLES = {
    "a.json": FILE,
    "a.txt": LINE.encode(),
    "a.csv": f'Name,Line\n"Ana",{LINE}\n'.encode(),
    "a.zip": create_zip({"a.json": FILE, "b.csv": LINE}),
}
JSON_VALUES = st.recursive(
    st.one_of(
        st.sampled_from([None, True, 0, 1, 2, -1, 0.5, 1e-6, 1e7, 1e300, "", "\ud800", "{x}", "$"]),
        st.text(max_size=8),
    ),
    lambda items: (
        st.lists(items, max_size=2) | st.dictionaries(st.text(max_size=3), items, max_size=2)
    ),
    max_leaves=3,
)


@st.composite
def mutate_bytes(draw, content):
    start = draw(st.integers(0, len(content)))
    return (
        content[:start] + draw(st.binary(max_size=4)) + content[start + draw(st.integers(0, 9)) :]
    )


@st.composite
def mutate_json(draw, value):
    """Replace one leaf of `value`."""
    if not value or not isinstance(value, dict | list):
        return draw(JSON_VALUES)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[key] = draw(mutate_json(value[key]))
    return copy


def check_upload(name, content):
    found = collect_files({name: content})
    assert found
    assert all(bool(each["line"]) != bool(each["error"]) for each in found)
    entries = [{"id": "a", "source": "", "line": each["line"]} for each in found if each["line"]]
    if entries:
        assert parse_csv(call_operation("export_gradebook", entries=entries, assignments=[]))
    return found


@fuzz
@given(st.data(), st.sampled_from(list(SAMPLES)))
def test_damaged_upload_is_always_listed(data, name):
    check_upload(name, data.draw(mutate_bytes(SAMPLES[name])))


@fuzz
@given(mutate_json(json.loads(FILE)))
def test_hand_in_with_any_field_is_always_listed(fields):
    check_upload("a.json", json.dumps(fields).encode())


@fuzz
@given(mutate_bytes(LINE.encode()))
def test_damaged_line_is_refused_or_unchanged(content):
    assert {each["line"] for each in check_upload("a.txt", content)} <= {"", LINE}


@fuzz
@given(st.text(max_size=30), st.text(max_size=30))
def test_any_name_and_answer_survive_both_encodings(name, text):
    encoded = create_hand_in(f"A{name}", {"paths": text})
    from_file, from_line = create_entries(encoded["file"].encode(), encoded["line"].encode())
    assert from_file["line"] == from_line["line"]
    sheet = call_operation("review_hand_in", line=from_line["line"], assignments=[])
    assert (sheet["name"], sheet["questions"][3]["answer"]["text"]) == (f"A{name}", text)


@fuzz
@given(st.data(), st.sampled_from([problem for week in WEEKS[3:] for problem in week["problems"]]))
def test_assignment_with_any_field_gives_questions_or_an_error(data, problem):
    assignment = {"id": "a", "problems": [data.draw(mutate_json(problem))]}
    check = call_operation("check_assignment", assignment=assignment)
    sheet = call_operation("get_sheet", assignment=assignment)
    assert bool(check.get("error") or check["share_error"]) == ("questions" not in sheet)
