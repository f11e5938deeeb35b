"""Tables in the shapes of teaching data and survey exports, read through the command's options."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from smallworlds.api import handle_request
from smallworlds.cli import main
from smallworlds.errors import BadInput
from smallworlds.reading import TableSpec, WhichColumn, apply_spec, parse_tables, read_values

FREQUENCIES = """"","Ward","Shift","Recovered","Freq"
"1","east","day","No",4
"2","west","day","No",9
"3","east","night","No",0
"4","west","night","No",11
"5","east","day","Yes",30
"6","west","day","Yes",25
"7","east","night","Yes",17
"8","west","night","Yes",2
"""
SEEDS = "pot,shade,planted,grew\n1,yes,12,3\n2,yes,12,5\n3,no,12,11\n4,no,12,8"
MERGED = "site,seen,n\nwood,yes,12\n,no,3\nlake,yes,5\n,no,9"
CASES = "id,age,How many cats?,swims\nA1,31,0,yes\nA2,45,2,no\nA3,22,1,yes\nA4,38,0,yes"
GOOGLE = """Timestamp,Email Address,Do you walk here?
2026/03/02 9:00:01 AM EST,a@example.org,Yes
2026/03/02 9:00:09 AM EST,b@example.org,Not sure
2026/03/02 9:01:30 AM EST,c@example.org,Yes
2026/03/02 9:02:00 AM EST,d@example.org,No"""
MICROSOFT = """Id,Start time,Completion time,Email,Name,Left-handed?
1,3/2/26 9:00:01,3/2/26 9:00:20,anonymous,,No
2,3/2/26 9:01:01,3/2/26 9:01:20,anonymous,,Yes
3,3/2/26 9:02:01,3/2/26 9:02:20,anonymous,,No"""
QUALTRICS_TWO_ROWS = """StartDate,Progress,ResponseId,Q1
Start Date,Progress,Response ID,Pick a drink
"""
QUALTRICS_IDS = ",".join(f'"{{""ImportId"":""{name}""}}"' for name in "abcd") + "\n"
QUALTRICS_BODY = "".join(
    f"2026-03-02 09:0{i}:00,100,R_{i},{drink}\n" for i, drink in enumerate(["Tea", "Milk", "Tea"])
)
MOODLE = """Last name,First name,State,Grade/10.00,Response 1
Ash,Al,Finished,8.00,True
Bay,Bo,Finished,4.00,False
Cox,Cy,In progress,-,-
Day,Di,Finished,9.00,True
Overall average,,,7.00,"""
CANVAS = """Student,ID,Section,Quiz 1 (881)
    Points Possible,,,10.00
"Ash, Al",501,A,9.00
"Bay, Bo",502,A,4.00
"Cox, Cy",503,B,7.50"""


@pytest.fixture
def run_command(tmp_path, capsys):
    def run(text, options):
        path = tmp_path / "table.csv"
        path.write_text(text, "utf-8")
        status = main([str(path), "--json", *shlex.split(options)])
        output, error = capsys.readouterr()
        assert status in (0, 2)
        return error if status else {k: n for k, n in json.loads(output)["counts"].items() if n}

    return run


@pytest.mark.parametrize(
    ("text", "options", "counts"),
    [
        (FREQUENCIES, "--column Recovered", {"yes": 74, "no": 24}),
        (FREQUENCIES, "--column 4 --count-column freq --where Ward=east", {"yes": 47, "no": 4}),
        (FREQUENCIES, "--column 4 --where Ward=west --where Shift=day", {"yes": 25, "no": 9}),
        (FREQUENCIES, "--column Recovered --layout cases", {"yes": 4, "no": 4}),
        (SEEDS, "--column grew --trials-column planted", {"success": 27, "failure": 21}),
        ("side,Ana\nW,\nL,", "--layout cases", {"W": 1, "L": 1}),
        ("Answer,Class A,Class B\nYes,12,15\nNo,8,6", "--transpose", {"yes": 27, "no": 14}),
        (MERGED, "--column seen", {"yes": 17, "no": 12}),
        (MERGED, "--column site --fill-down site --success wood", {"wood": 15, "lake": 14}),
        (MERGED, "--column site --no-fill-down --success wood", {"wood": 12, "lake": 5}),
        (MERGED.replace("\n,", "\n'',"), "--where site=lake --fill-down site", {"yes": 5, "no": 9}),
        (CASES, "--column swims", {"yes": 3, "no": 1}),
        (CASES, "--column age --above 31", {"success": 2, "failure": 2}),
        ("x;y\n1,5;a\n2,25;b\n3;a", "--column x --above 2", {"success": 2, "failure": 1}),
        ("face,n\n1,4\n2,9\n3,5\n4,5\n5,1\n6,7", "--column face --where face=6", {"6": 7}),
        ("eaten,n\nNone,3\nSome,9\nAll,5", "--success All", {"None": 3, "Some": 9, "All": 5}),
        ("kleur,n\nrood,3\ngeel,9\nTotaal,12", "--success rood", {"rood": 3, "geel": 9}),
        ("id,mark\n1,P\n2,F\n3,P", "--success P", {"P": 2, "F": 1}),
        ("id,mark\n1,F\n2,F\n3,F", "--success F", {"F": 3}),
        ("game,result\n1,W\n2,D\n3,L\n4,W", "--success W", {"W": 2, "D": 1, "L": 1}),
        ("id,sex\n1,2\n2,1\n3,2", "--column sex --success 2", {"1": 1, "2": 2}),
        ("roll\n16\n12\n20\n16", "--success 20", {"12": 1, "16": 2, "20": 1}),
        ("test\n+\n-\n+\n-\n+", "--header --success +", {"+": 3, "-": 2}),
        ("mood\nCalm\nCalm\nCalm", "--success Calm", {"Calm": 3}),
        (
            "Pet,Home\ncat,flat\ndog,flat\ncat,barn",
            "--column 2 --success flat",
            {"flat": 2, "barn": 1},
        ),
        ("name,result\nAna,W\nSum,L\nTotal,W", "", {"W": 2, "L": 1}),
        ('"a" "b" "c"\n"1" "x" "yes" ""\n"2" "y" "no" "z"', "--column b", {"yes": 1, "no": 1}),
        (GOOGLE, "--success yes", {"Yes": 2, "Not sure": 1, "No": 1}),
        (MICROSOFT, "", {"yes": 1, "no": 2}),
        (QUALTRICS_TWO_ROWS + QUALTRICS_BODY, "--column Q1 --success Tea", {"Tea": 2, "Milk": 1}),
        (
            QUALTRICS_TWO_ROWS + QUALTRICS_IDS + QUALTRICS_BODY,
            "--column 'Pick a drink' --success Tea",
            {"Tea": 2, "Milk": 1},
        ),
        (MOODLE, "--column 'Response 1'", {"true": 2, "false": 1}),
    ],
)
def test_read_without_a_question(run_command, text, options, counts):
    assert run_command(text, options) == counts


@pytest.mark.parametrize(
    ("text", "options", "cause", "counts"),
    [
        (SEEDS, "", "could", {"success": 27, "failure": 21}),
        (FREQUENCIES.replace("Freq", "patients"), "--column 4", "one case", {"yes": 74, "no": 24}),
        ("tosses,water\n5,4\n10,7\n30,22", "", "running totals", {"W": 22, "L": 8}),
        ("Answer,Class A,Class B\nYes,12,15\nNo,8,6", "", "could", {"yes": 27, "no": 14}),
        (
            "A,B,C,Total\nYes,12,15,27\nNo,8,6,14\nTotal,20,21,41",
            "",
            "could",
            {"yes": 27, "no": 14},
        ),
        ("Tray,Sown,Grown\nA,20,14\nB,25,11", "", "could", {"success": 25, "failure": 20}),
        ("answer,%\nyes,60\nno,40", "", "percentages", {"yes": 60, "no": 40}),
        # The headings are also column numbers, and --column looks for a name first.
        ("who,1,2\nAl,3,1\nBo,2,2\nCy,4,1", "--header", "could", {"1": 9, "2": 4}),
        (
            "Pet,value\ncat,2\ndog,26",
            "--column Pet --success cat",
            "one case",
            {"cat": 2, "dog": 26},
        ),
        ("red,blue,Yhteensä\n3,5,8", "--success red", "could", {"red": 3, "blue": 5}),
        (
            "site,seen,n\nwood,yes,12\n,no,3\nwood sum,,15\nlake,yes,5\n,no,9\nlake sum,,14",
            "--column seen --where site=lake --all-rows",
            "repeat the label",
            {"yes": 5, "no": 9},
        ),
        ("Rank,pick,#\n1,yes,26\n2,no,6", "", "one case", {"yes": 26, "no": 6}),
        (MERGED, "--column seen --where site=lake", "repeat the label", {"yes": 5, "no": 9}),
        ("0\n1\n0\n1", "", "header or data", {"1": 2, "0": 1}),
        ("Maybe\nYes\nNo\nYes", "--success Yes", "header or data", {"Maybe": 1, "Yes": 2, "No": 1}),
        ("väri,n\npuna,3\nsini,9\nYhteensä,12", "--success puna", "total", {"puna": 3, "sini": 9}),
        ("coins\nHH\nHT\nTT\nHT", "--header", "run", {"heads": 4, "tails": 4}),
        (MOODLE, "--column 4 --above 5", "Overall average", {"success": 2, "failure": 1}),
        (CANVAS, "--column 4 --above 5", "Points Possible", {"success": 2, "failure": 1}),
        (
            "x;y\n1.250;a\n800;b",
            "--column x --above 900",
            "thousands",
            {"success": 1, "failure": 1},
        ),
    ],
)
def test_a_question_names_the_options_that_answer_it(run_command, text, options, cause, counts):
    question = run_command(text, options)
    assert cause in question
    answers = re.findall(r"\((--[^)]*)\)", question)
    assert counts in [run_command(text, f"{options} {answer}") for answer in answers]


def test_apply_spec_infers_nothing():
    [table] = parse_tables("side,n\nW,6\nL,3\nW,9")
    spec = TableSpec(columns=("side",), has_header=True)
    assert apply_spec(table, spec).counts == (2, 1)
    spec = TableSpec(columns=(1,), count_column=2, first_row=2, excluded_rows=(4,))
    assert apply_spec(table, spec).counts == (6, 3)


@pytest.mark.parametrize(
    "text",
    ["7.1 8.9 8", "7.1, 8.9, 8", "7,1 8,9 8", "7,1; 8,9; 8", "7,1\n8,9\n8", "mass\n7,1\n8,9\n8,0"],
)
def test_measurements(text):
    assert read_values(text).values.tolist() == [7.1, 8.9, 8]


@pytest.mark.parametrize(
    ("text", "columns", "values"),
    [
        ("Time (s),Counts\n10,3\n20,0\n30,7", (), [3, 0, 7]),
        ('"","count","spray"\n"1",10,"A"\n"2",7,"A"\n"3",2,"B"', (), [10, 7, 2]),
        ("Plate,Diameter,Count\nA,2.1,14\nB,3.4,9", ("Diameter",), [2.1, 3.4]),
    ],
)
def test_a_count_column_does_not_weight_numbers_unasked(text, columns, values):
    with pytest.raises(WhichColumn) as question:
        read_values(text, TableSpec(columns))
    assert values in [read_values(text, spec).values.tolist() for spec in question.value.specs]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Trial,Times (s)\n1,12\n2,15\n3,11", ()),
        ("Trial,Mass\n1,12\n2,15\n3,11\nMean,12.7\n95% CI,5.2", ()),
        ("Date,Birds\n3 Oct,12\n4 Oct,15\n5 Oct,11", ("Birds",)),
        ("Dose,Colonies\n0 mg,12\n5 mg,15\n10 mg,11", ("Colonies",)),
    ],
)
def test_numbers_in_a_lab_table(text, columns):
    assert read_values(text, TableSpec(columns)).values.tolist() == [12, 15, 11]


@pytest.mark.parametrize("title", ["Heights", "Heights (cm)"])
def test_a_row_of_three_digit_numbers_is_not_one_number(title):
    with pytest.raises(WhichColumn):
        read_values(f"{title}\n171 165 180 158\n169 174 182 161")


def test_counts_with_exposures_and_groups():
    text = "site,birds,hours\nwood,3,1.5\nlake,0,2\nwood,NA,1\nwood,6,4"
    spec = TableSpec(("birds",), kind="counts", exposure_column="hours", group_column="site")
    data = read_values(text, spec)
    assert (data.values.tolist(), data.exposures.tolist()) == ([3, 0, 6], [1.5, 2, 4])
    assert {name: g.values.tolist() for name, g in data.groups.items()} == {
        "wood": [3, 6],
        "lake": [0],
    }


@pytest.mark.parametrize(
    ("text", "spec", "items"),
    [
        ("7.50 -3 0.0000001 7.5", {"kind": "measurements"}, "7.5,-3,1e-7,7.5"),
        (
            "k,t\n3,1\n0,2.5\n12,2",
            {"kind": "counts", "columns": ["k"], "exposure_column": "t"},
            "3,0/2.5,12/2",
        ),
    ],
)
def test_the_page_gets_each_value_in_its_stored_form(text, spec, items):
    request = {"op": "reading.preview_import", "text": text, "spec": spec, "max_values": 9}
    assert json.loads(handle_request(json.dumps(request))[0])["data"]["items"] == items


@pytest.mark.parametrize("text", ["stars\n3\n5\n3\n4", "6 1 6 2", SEEDS, FREQUENCIES, CANVAS])
def test_each_answer_on_the_page_leads_to_another_question_or_a_result(text):
    def follow_choices(spec, earlier):
        request = {"op": "reading.preview_import", "text": text, "spec": spec}
        preview = json.loads(handle_request(json.dumps(request))[0])
        choices = [choice["spec"] for choice in preview["choices"]]
        assert choices not in earlier
        later = (follow_choices(choice, [*earlier, choices]) for choice in choices)
        return bool(preview["data"]) + sum(later)

    assert follow_choices({}, []) > 1


def test_a_frequency_table_of_counts():
    spec = TableSpec(("deaths",), kind="counts")
    assert read_values("deaths,n\n0,3\n1,2\n2,1", spec).values.tolist() == [0, 0, 0, 1, 1, 2]


@pytest.mark.parametrize(
    ("text", "spec", "message"),
    [
        ("3 -1 2", TableSpec(kind="counts"), '"-1" at position 2'),
        ("3 1.5 2", TableSpec(kind="counts"), '"1.5" at position 2'),
        ("1.5 inf 2", TableSpec(), '"inf" at position 2'),
        (
            "k,t\n3,1\n2,0",
            TableSpec(("k",), kind="counts", exposure_column="t"),
            "exposure above 0",
        ),
        ("k,t\n3,a\n2,b", TableSpec(("k",), where=(("t", "c"),)), 'No row has "c"'),
    ],
)
def test_invalid_values(text, spec, message):
    with pytest.raises(BadInput, match=message):
        read_values(text, spec)


def test_a_comma_before_three_digits_gets_a_question():
    with pytest.raises(WhichColumn, match="decimals or thousands"):
        read_values("1,250 2,500")


def test_the_examples_in_the_docs():
    path = Path(__file__).parents[2] / "docs" / "data.md"
    failed, attempted = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert (failed, attempted) == (0, 5)
