"""Class results, typed and exported."""

import pytest

from smallworlds.errors import BadInput
from smallworlds.reading import Student, class_text, read_class, read_names

CODE_KINDS = {"G7KQZ": "globe", "GAAAA": "globe", "D2345": "die"}


def summary(results):
    return [(s.name, s.successes, s.trials) for s in results.students]


@pytest.mark.parametrize(
    ("line", "name", "successes", "trials", "kind"),
    [
        ("Ana WLWWL", "Ana", 3, 5, "globe"),
        ("Ben 6/9", "Ben", 6, 9, None),
        ("Ben 6/9 water", "Ben", 6, 9, "globe"),
        ("Ben&nbsp;: 6/9", "Ben&nbsp;", 6, 9, None),
        ("Ben - 6 / 9", "Ben", 6, 9, None),
        ("Mary Ann: 6 of 9", "Mary Ann", 6, 9, None),
        ("李雷, W L W", "李雷", 2, 3, "globe"),
        ("李雷\uff1a\uff16\uff0f\uff19", "李雷", 6, 9, None),
        ("李雷6/9", "李雷", 6, 9, None),
        ("Ben-6/9", "Ben", 6, 9, None),
        ("Cy 6 W 3 L", "Cy", 6, 9, "globe"),
        ("Cy 6W3L", "Cy", 6, 9, "globe"),
        ("Cy 6 water in 9 tosses", "Cy", 6, 9, "globe"),
        ("Dee 2 sixes in 12 rolls", "Dee", 2, 12, "die"),
        ("Cy L=3, W=6", "Cy", 6, 9, "globe"),
        ("Cy water, land, water", "Cy", 2, 3, "globe"),
        ("Dee 6162", "Dee", 2, 4, "die"),
        ("Dee 6 1 6 2", "Dee", 2, 4, "die"),
        ("Will wlw", "Will", 2, 3, "globe"),
        ("W L Smith: W L W", "W L Smith", 2, 3, "globe"),
        ("Eli W: L, W, W, L", "Eli W", 2, 4, "globe"),
        ("Ana L: WWW", "Ana L", 3, 3, "globe"),
        ("Ana L. WWW", "Ana L.", 3, 3, "globe"),
        ("Ana L\tW W W", "Ana L", 3, 3, "globe"),
        ("Ana L 6/9", "Ana L", 6, 9, None),
        ("Ana,W,L,W", "Ana", 2, 3, "globe"),
        ("Ana\tW\tL", "Ana", 1, 2, "globe"),
        ("Student 12 6/9", "Student 12", 6, 9, None),
        ("Student 12, 6/9", "Student 12", 6, 9, None),
        ("20261234,6/9", "20261234", 6, 9, None),
        ("Student 12: 6162", "Student 12", 2, 4, "die"),
        ("Ana\t6/9\tana@example.org", "Ana", 6, 9, None),
        ("Ana\t6/9\t1/5/2026 10:00", "Ana", 6, 9, None),
        ("1/5/2026 10:00\tana@example.org\tWLW", "ana@example.org", 2, 3, "globe"),
        ("Team 3,1 land and 2 water", "Team 3", 2, 3, "globe"),
        ("Group 4 - L, L, W", "Group 4", 1, 3, "globe"),
        ("Table 6 = 522652", "Table 6", 1, 6, "die"),
        ("ana@example.org:3,4,6,1", "ana@example.org", 1, 4, "die"),
        ("Roll\t" + "water land " * 30, "Roll", 30, 60, "globe"),
        ("Name WLW", "Name", 2, 3, "globe"),
        ("Smith, Ana, 6/9", "Smith, Ana", 6, 9, None),
        ('"Smith, Ana",6/9', "Smith, Ana", 6, 9, None),
        ('<b>"Al"</b> 6/9', '<b>"Al"</b>', 6, 9, None),
        ("=$x_{ 6/9", "=$x_{", 6, 9, None),
        ("1/5/2026 10:00:01\tana@example.org\tAna\t6/9", "Ana", 6, 9, None),
    ],
)
def test_lines(line, name, successes, trials, kind):
    results = read_class(line)
    assert (summary(results), results.kind) == ([(name, successes, trials)], kind)
    assert results.problems == ()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Will", "not"),
        ("Ana L:", "no result"),
        ("Ana WLQW", '"WLQW" is not a result'),
        ("Ana W L Q W L", "where the name ends"),
        ("Ana W L watr W", "where the name ends"),
        ("Ana WLQ WLW", "where the name ends"),
        ("W L Smith W L W", "where the name ends"),
        ("Ana L WLW", "where the name ends"),
        ("Student 12 6162", "where the name ends"),
        ("Group 3 6 1 6 2", "where the name ends"),
        ("Ana,W,Q,W,L", "where the name ends"),
        ("Lee W, W L L", "where the name ends"),
        ("Lee W water land", "where the name ends"),
        ("Ana W - L - W", "where the name ends"),
        ("Ana: W - L - W", "where the name ends"),
        ("Ana\tW - L", "where the name ends"),
        ("Ana 6 - 1 - 6 2 3", "where the name ends"),
        ("Table 6 4 5 1 4", "where the name ends"),
        ("Ana 6 3", "counts or die rolls"),
        ("Ana, no result", "not a result"),
        ("Ana 9/6", "more successes"),
        ("Ana 6 W 3 water", "where the name ends"),
        ("Ana 6 water 3 sixes", "not a result"),
        ("Ana 0/0", "number of trials"),
        ("Ana -6/9", "not a result"),
        ("Ana 1.5/9", "whole numbers"),
        ("Ana 6/9, Ben 5 of 9", "more than one result"),
        ("Ana W=6, L=3, total=9", "more than one result"),
        ("Ana 6/9 #G7", "class code, such as"),
        ("Ana\t9-Jun", "is a date"),
        ("Ana\t6/9/2026", "is a date"),
        ("Ana\t2026-06-09 00:00:00", "is a date"),
    ],
)
def test_bad_lines_are_reported_and_not_counted(line, message):
    results = read_class(f"Zed 1/2\n\n{line}")
    [problem] = results.problems
    assert (problem.line, problem.text, problem.counted) == (3, line, False)
    assert message in problem.message
    assert summary(results) == [("Zed", 1, 2)]


@pytest.mark.parametrize("code", ["", " #G7KQZ"])
@pytest.mark.parametrize(
    "name", ["Sam 2L", "Team 1/2", "Sum", "Name, Result", "Al 1,200", "a@b.org, Al", "W L WLW", "-"]
)
def test_a_line_from_the_site_reads_whatever_the_name(name, code):
    text = f"{name} 6/9{code}\nZed 1/2{code}"
    assert summary(read_class(text)) == [(name, 6, 9), ("Zed", 1, 2)]


def test_a_total_is_the_sum_of_the_other_lines():
    for name in ("Totale", "All", "Class"):
        assert len(read_class(f"Ana 3/5\nBen 6/9\n{name} 9/14").students) == 2
    [problem] = read_class("Ana 3/5\nBen 6/9\nTotal 7/14").problems
    assert (problem.line, problem.counted) == (3, True)


@pytest.mark.parametrize("odd", ["Cy 6162", "Cy 46213", "Cy 2/9 #D2345"])
@pytest.mark.parametrize("index", [0, 2])
def test_one_odd_line_does_not_change_the_kind_of_class(odd, index):
    lines = ["Ana 3/5", "Ben 6/9"]
    lines.insert(index, odd)
    results = read_class("\n".join(lines), "", CODE_KINDS)
    assert (results.kind, summary(results)) == ("globe", [("Ana", 3, 5), ("Ben", 6, 9)])


def test_old_codes_do_not_replace_the_mystery():
    results = read_class("Ana 1/5 #GAAAA\nBen 1/9 #GAAAA\nCy 6/9 #G7KQZ", "G7KQZ", CODE_KINDS)
    assert summary(results) == [("Cy", 6, 9)]


def test_an_invalid_code_is_reported():
    [problem] = read_class("Ana 6/9 #G7KQ2", "", CODE_KINDS).problems
    assert (problem.counted, problem.message[:31]) == (True, "G7KQ2 is not a valid class code")


def test_repeated_names():
    results = read_class("Ana 6/9\nana 6/9\nAna 5/9")
    assert summary(results) == [("Ana", 6, 9), ("Ana", 5, 9)]
    assert [(p.line, p.counted) for p in results.problems] == [(2, False), (3, True)]


def test_another_code_or_kind_is_not_pooled():
    text = "Dee 6162 #G7KQZ\nCy 1/9 #GAAAA\nAna 6/9 #G7KQZ\nBen 5/9 #g7kqz"
    results = read_class(text, "G7KQZ", CODE_KINDS)
    assert results.kind == "globe"
    assert results.students == (Student("Ana", 6, 9, 3, "G7KQZ"), Student("Ben", 5, 9, 4, "G7KQZ"))
    assert [(p.line, p.counted) for p in results.problems] == [(1, False), (2, False)]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Result\nAna,WLW\nBen,6/9",
        "Student ID,Result\nAna,2/3\nBen,6/9",
        "Name,Who did you work with?,Result\nAna,Ben,2/3\nBen,Ana,6/9",
        "Who are you?,Water,Land\nAna,2,1\nBen,6,3",
        "Student number,Name,What did you get?\n123456,Ana,WLW\n123455,Ben,6/9",
        "Name;Water;Land\nAna;2;1\nBen;6;3",
        "L\tW\tName\n1\t2\tAna\n3\t6\tBen",
        "Your name,How many tosses?,How many were water?\nAna,3,2\nBen,9,6",
        "Timestamp,Email Address,Name,Your tosses (W or L),Comments\n"
        '2026/01/05 10:00:01 AM GMT+1,a@example.org,Ana,"W, L, W",fun\n'
        "2026/01/05 10:00:09 AM GMT+1,b@example.org,Ben,6 of 9,",
        "Timestamp,Paste your line\n1/5/2026 10:00,Ana 2/3 #G7KQZ\n1/5/2026 10:01,Ben 6/9 #G7KQZ",
        "Timestamp,Name,Result such as 6/9\n1/5/2026 10:00,Ana,2/3\n1/5/2026 10:01,Ben,6/9",
        "Name,Number of water,Number of land\nAna,2,1\nBen,6,3",
        'Timestamp,"Name and result"\n2026/01/05 10:00,Ana 2/3 #G7KQZ\n'
        "2026/01/05 10:01,Ben 6/9 #G7KQZ",
        "name,id,attempt,9120: Result,1.0,n correct,score\n"
        "Ana,7,1,WLW,0.0,0,0.0\nBen,8,1,6/9,0.0,0,0.0",
        "Timestamp,Total score,Name,Name [Score],Result,Result [Score]\n"
        "2026/01/05 10:00,1.00 / 2,Ana,-- / 0,WLW,1.00 / 2\n"
        "2026/01/05 10:01,1.00 / 2,Ben,-- / 0,6 of 9,1.00 / 2",
        "Name,Result\nAna,W,L,W\nBen,6/9",
        "student,result\nAna,W\n" + "Ben,water\nBen,water\nBen,land\n" * 3 + "Ana,L\nAna,W",
        "Id,Email,Name,Your name,Result\n1,a@example.org,Ana,Ana,2/3\n2,anonymous,,Ben,6/9",
        "Id,Start time,Email,Name,What did you get?\n1,1/5/26 10:00,anonymous,Ana,Ana 2/3\n"
        "2,1/5/26 10:01,anonymous,Ben,6/9",
    ],
)
def test_spreadsheet_rows_pasted_or_dropped(text):
    lines = class_text(text.encode())
    assert len(lines.splitlines()) == 2
    assert "@" not in lines
    for results in (read_class(text, "", CODE_KINDS), read_class(lines, "", CODE_KINDS)):
        assert (summary(results), results.problems) == ([("Ana", 2, 3), ("Ben", 6, 9)], ())


@pytest.mark.parametrize(
    "name",
    ["$x_{", "=SUM(A1:A2)", "<i>Al</i>", 'O\'Neil "Bo"', "Zoë Núñez", "محمد", "Иван", "さくら"],
)
def test_names_stay_text(name):
    line = f"{name} 6/9 #G7KQZ"
    for text in (line, class_text(line.encode())):
        assert read_class(text).students == (Student(name, 6, 9, 1, "G7KQZ"),)


@pytest.mark.parametrize("row", ["123456,4 6 1 2", "W L W,123456", "123456,6/9", "WLW,LLW"])
def test_two_cells_that_could_be_the_result_are_not_joined(row):
    results = read_class(f"Name,Matrikel,Antwort\nAna,{row}")
    assert (results.students, [problem.line for problem in results.problems]) == ((), [2])


def test_an_export_loses_no_row():
    lines = class_text(b'Name,Result\nAna,\n,6/9\n"Cy\nLee",oops\nW L,\n')
    assert lines == "Ana:\n6/9\nCy Lee: oops\nW L:"
    assert [p.counted for p in read_class(lines).problems] == [False, True, False, False]


def test_the_limit_on_lines():
    assert len(read_class("".join(f"S{i} 6/9\n" for i in range(5000))).students) == 5000
    with pytest.raises(BadInput, match="5,000 lines"):
        read_class("Ana 6/9\n" * 5001)


def test_names():
    assert read_names("\ufeffAna \r\n\nSmith,  Ben\nana\n=李雷") == ("Ana", "Smith, Ben", "=李雷")


@pytest.mark.parametrize("name", ["Team 1/2", "Sam 2L", "Eli W", "Group 3"])
@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Name,Water,Land", "{},6,3"),
        ("Team,Tosses,Water", "{},9,6"),
        ("#,Group,Nimi,Water,Not water", "1,2,{},6,3"),
        ("Name,Expected water,Water,Tosses", "{},7,6,9"),
        ("Table,Nimi,Q1,Your guess", "214,{},6 of 9,7/10"),
        ("Nimi," + ",".join(f"Toss {i}" for i in range(9)), "{},W,W,L,W,W,L,W,W,L"),
        ("Name,Result", "{},land 3/9"),
        ("Name," + ",".join(f"t{i}" for i in range(9)), "{},W,W,L,W,W,L,W,W,L"),
    ],
)
def test_a_name_does_not_change_which_cells_hold_the_result(name, header, row):
    names = ["Ana", name, "Ben"]
    text = "\n".join([header, *map(row.format, names)])
    for lines in (text, class_text(text.encode())):
        assert summary(read_class(lines)) == [(each, 6, 9) for each in names]


def test_a_second_submission_of_a_single_toss_counts_once():
    results = read_class("Name,Result\nAna,W\nBen,L\nCy,W\nAna,W")
    assert summary(results) == [("Ana", 1, 1), ("Ben", 0, 1), ("Cy", 1, 1)]


def test_names_that_all_look_like_results_stay_names():
    results = read_class(
        "Name,Q1,Extra\nRoom 214,6/9,fun\nRoom 215,5/9,ok\nRoom 216,,1/2\nTeam 1/2,4/9,ok"
    )
    assert summary(results) == [("Room 214", 6, 9), ("Room 215", 5, 9), ("Team 1/2", 4, 9)]


def test_a_name_is_not_the_result_of_a_row_that_has_none():
    results = read_class("Name,Q1\nAna,6/9\nTeam 1/2,\nBen,5/9")
    assert summary(results) == [("Ana", 6, 9), ("Ben", 5, 9)]
    assert [(p.line, p.counted) for p in results.problems] == [(3, False)]


def test_a_line_from_the_site_whose_name_ends_in_land_is_listed():
    results = read_class("Ana land 3/9")
    assert summary(results) == [("Ana land", 3, 9)]
    assert "3/9 land" in results.problems[0].message
