"""Collecting hand-ins from every kind of upload, and the gradebook that they give."""

import io
import json

import openpyxl
import pytest

from .helpers import (
    call_operation,
    collect_files,
    create_entries,
    create_hand_in,
    create_zip,
    parse_csv,
    write_file,
    write_line,
)

ASSIGNMENT = {
    "id": "quiz",
    "title": "Quiz",
    "guides": ["globe", "ways"],
    "problems": [
        {"kind": "built_in", "id": "posterior", "points": 2},
        {"kind": "choice", "id": "c", "text": "?", "options": ["No", "Yes"], "correct_index": 1},
        {"kind": "written", "id": "w", "text": "Why?", "points": 3},
    ],
}


def hand_in(name, answers, assignment=ASSIGNMENT, **request):
    return create_hand_in(name, answers, assignment=assignment, **request)["file"].encode()


def grade_hand_ins(entries, assignments=(ASSIGNMENT,)):
    return call_operation("grade_hand_ins", entries=entries, assignments=assignments)["gradebooks"]


def export_rows(entries, assignments=(ASSIGNMENT,)):
    return parse_csv(call_operation("export_gradebook", entries=entries, assignments=assignments))


def get_standings(entries):
    return {row["entry_id"]: row["standing"] for row in grade_hand_ins(entries)[0]["students"]}


def test_standard_problems_grade_with_no_assignment_loaded():
    entries = create_entries(
        write_file("Ana", {"posterior": "5/17", "paths": "9", "six": "0.9"}),
        # With this code Ana has 8 water and 19 land, and 4 sixes in 15 rolls.
        write_file("ana", {"posterior": "9/29", "six": "5/17"}, code="hw 1"),
        write_file("Ben", {}, code="HW1"),
    )
    rows = [(row["Name"], row["Score"], row["Assignment"]) for row in export_rows(entries, [])]
    assert rows == [("Ana", "2", "Practice"), ("ana", "2", "Code hw 1"), ("Ben", "0", "Code hw 1")]


def test_scores_come_from_raw_answers_and_the_teachers_points():
    copied = {"text": "0.294", "attempts": 3, "solution_opened": True, "after_solution": True}
    entries = create_entries(
        hand_in("Ana", {"posterior": copied, "c": "B", "w": "Because."}, finished_guides=["ways"]),
        hand_in("Ben", {"posterior": "4/15", "c": "A", "w": "Unsure."}),
        hand_in("Cai", {"posterior": "0.267", "c": "B"}),
    )
    entries[0]["scores"] = {"w": 2, "posterior": 0}
    ana, ben, cai = export_rows(entries)
    columns = ("Score", "Out of", "Unaided", "Attempts", "Solutions", "Guides finished")
    assert [ana[column] for column in columns] == ["5", "6", "3", "3", "1", "ways"]
    assert (ben["Score"], ben["Problem 3"], cai["Score"], cai["Problem 3"]) == ("0", "", "1", "0")
    assert "not scored yet" in ben["Note"]
    posterior, choice, written = grade_hand_ins(entries)[0]["problems"]
    assert (posterior["right_count"], posterior["wrong_count"]) == (1, 2)
    (common,) = posterior["wrong_answers"]
    assert (common["text"], common["count"]) == ("4/15; 0.267", 2)
    assert "prior counts too" in common["explanation"]
    assert choice["wrong_answers"] == [{"text": "A", "count": 1, "explanation": "No"}]
    assert [answer["points"] for answer in written["written_answers"]] == [2, None]


def test_latest_duplicate_counts_until_the_teacher_decides():
    entries = create_entries(
        hand_in("Zoë", {"c": "B"}, saved=2000), hand_in(" ZOE", {"c": "A"}, saved=1000)
    )
    assert get_standings(entries) == {"e0": "counted", "e1": "duplicate"}
    (row,) = export_rows(entries)
    assert (row["Score"], row["Note"]) == ("1", "Duplicate: 2 hand-ins have this name.")
    entries[1]["decision"] = "include"
    assert [row["Score"] for row in export_rows(entries)] == ["1", "0"]
    entries[0]["decision"] = "exclude"
    assert get_standings(entries) == {"e0": "excluded", "e1": "counted"}


def test_wrong_version_is_listed_and_marked_only_against_the_teachers_copy():
    altered = json.loads(json.dumps(ASSIGNMENT))
    altered["problems"][1]["correct_index"] = 0
    entries = create_entries(hand_in("Ana", {"c": "A", "posterior": "5/17"}, altered))
    assert get_standings(entries) == {"e0": "wrong_version"}
    (row,) = export_rows(entries)
    assert (row["Name"], row["Score"]) == ("Ana", "")
    assert "wrong version" in row["Note"]
    entries[0]["decision"] = "accept"
    assert export_rows(entries)[0]["Score"] == "2"


@pytest.mark.parametrize(
    ("copies", "expected"),
    [
        ([], "not on this device"),
        ([ASSIGNMENT | {"problems": [{"kind": "written", "id": "w"}]}], "Write the"),
    ],
)
def test_hand_in_without_a_usable_copy_is_listed(copies, expected):
    entries = create_entries(hand_in("Ana", {"c": "B"}))
    (report,) = grade_hand_ins(entries, copies)
    assert expected in report["summary"]
    assert [(row["Name"], row["Score"]) for row in export_rows(entries, copies)] == [("Ana", "")]


def test_revision_is_the_documented_digest():
    assignment = {"id": "a", "title": "", "show_hints": True, "problems": []}
    # The first 8 digits of: printf '{"id":"a"}' | sha256sum
    assert call_operation("check_assignment", assignment=assignment)["revision"] == "8489a5de"


def test_csv_never_holds_a_formula():
    names = ["=1+1", "+cmd", "-2", "@SUM(A1)", "\t=1", 'O"Neil, Jo', "李雷"]
    assignment = ASSIGNMENT | {"title": "=HYPERLINK(1)"}
    files = {f"={index}.json": hand_in(name, {}, assignment) for index, name in enumerate(names)}
    entries = [
        {"id": each["source"], "source": each["source"], "line": each["line"]}
        for each in collect_files(files)
    ]
    rows = export_rows(entries, [assignment])
    assert {row["Name"].removeprefix("'") for row in rows} == {name.strip() for name in names}
    assert not [cell for row in rows for cell in row.values() if cell.strip()[:1] in set("=+-@")]


def test_lms_zip_lists_every_file():
    line = create_hand_in("Ben", {"paths": "9"})["line"]
    archive = create_zip(
        {
            "Ana Ruiz_11_assignsubmission_file_/hand-in.json.txt": write_file("Ana", {}),
            "Ben Oke_12_assignsubmission_onlinetext_/onlinetext.html": f"<p>{line}</p>",
            "caili_13_99_work.zip": create_zip({"a.json": b"\xef\xbb\xbf" + write_file("Cai", {})}),
            "dev_14_98_homework.pdf": b"%PDF-1.7",
            "eli_15_97_hand-in.json": write_file("Eli", {})[:-9],
            "fumi_16_96_hand-in.json": write_file("Fumi", {}, version=2),
            "gus_17_95_hand-in.json": write_file("Gus", {}, score=21),
            "hal_18_94_empty.json": b"",
            "__MACOSX/._hand-in.json": b"\0",
            "directory/": b"",
        }
    )
    outcomes = [each["name"] or each["error"] for each in collect_files({"all.zip": archive})]
    expected = ["Ana", "Ben", "Cai", "printout", "damaged", "newer", "damaged", "no hand-in"]
    assert len(outcomes) == len(expected)
    assert all(part in outcome for part, outcome in zip(expected, outcomes, strict=True))


def write_workbook(rows):
    book, output = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(output)
    return output.getvalue()


@pytest.mark.parametrize("kind", ["csv", "semicolons", "utf-16", "zip", "xlsx"])
def test_form_export_lists_every_row(kind):
    ana, ben, cai = (create_hand_in(name, {"paths": "9"})["line"] for name in ("Ana", "Ben", "Cai"))
    rows = [
        ["Email", "Your line"],
        ["ana@example.org", f"Here it is: {ana} Thanks!"],
        ["ben@example.org", ben[:-12]],
        ["cai@example.org", f"{cai[:30]} {cai[30:]}"],
        ["dev@example.org", "Sorry, I was ill"],
    ]
    text = "\r\n".join((";" if kind == "semicolons" else ",").join(row) for row in rows)
    files = {
        "zip": {"form.csv.zip": create_zip({"form.csv": text})},
        "xlsx": {"form.xlsx": write_workbook(rows)},
        "utf-16": {"form.csv": text.encode("utf-16")},
    }.get(kind, {"form.csv": text.encode()})
    found = collect_files(files)
    assert [each["name"] for each in found] == ["Ana", "", "Cai", ""]
    assert "cut short" in found[1]["error"]
    assert "row 5, dev@example.org" in found[3]["source"]


def test_truncated_line_does_not_hide_the_next():
    line = write_line(b'{"name":"Ana"}')
    found = collect_files({"Pasted": f"{line[:20]}\n{line}".encode()})
    assert [each["name"] for each in found] == ["", "Ana"]


def test_oversized_input_is_refused():
    (finding,) = collect_files({"a.txt": write_line(b" " * 3_000_000).encode()})
    assert "too large" in finding["error"]
    (finding,) = collect_files({"a.json": write_file("Ana", {"w": "x" * 5001})})
    assert "damaged" in finding["error"]
    assert (
        collect_files({"a.zip": create_zip({"a": bytes(101 * 2**20)})})["code"]
        == "upload_too_large"
    )
    assert collect_files({"a.txt": b"SWH1:" * 5001})["code"] == "upload_too_large"
    nested = write_file("Ana", {})
    for _ in range(4):
        nested = create_zip({"inner.zip": nested})
    assert "nested too deeply" in collect_files({"a.zip": nested})[0]["error"]


def test_hand_in_needs_a_name():
    assert create_hand_in(" \u200b", {})["code"] == "no_name"
