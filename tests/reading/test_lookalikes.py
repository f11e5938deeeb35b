"""Layouts that are easily taken for another: each is read rightly, asked about, or refused."""

import random

import pytest

from smallworlds.errors import BadInput
from smallworlds.reading import TableSpec, WhichColumn, class_text, read_class, read_text

SEEN = (18, 17, 19, 18, 16, 32)


def format_faces(header, row):
    return "\n".join([header, *(row.format(face, n) for face, n in enumerate(SEEN, start=1))])


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (format_faces("Face,Observed count,Expected count", "{},{},20"), SEEN),
        (format_faces("face,number,percent", "{},{},16.7"), SEEN),
        (format_faces("face,obs,exp", "{},{},20"), SEEN),
        ("face,rolls\n1,2\n2,1\n6,4", (2, 1, 0, 0, 0, 4)),
        ("result,tosses\nW,6\nL,3", (6, 3)),
        ("name,water count,land count\nAna,6,3\nBen,5,4", (11, 7)),
        ("How many water?,How many land?\n6,3\n5,4", (11, 7)),
        *(
            (f"name,water,land\nAna,6,3\nBen,5,4\n{total},11,7", (11, 7))
            for total in ("Class total", "Overall", "Insgesamt", "Gesamtergebnis")
        ),
        ("Name,L,W,Total\nAna,1,2,3\nBen,2,3,5\nTotal,3,5,8", (5, 3)),
        ("Row Labels,Count of result\nL,3\nW,6\n(blank),\nGrand Total,9", (6, 3)),
        ("name,sixes,rolls\nAna,2,10\nBen,1,10\nCy,3,10", (6, 24)),
        ("k,n\n6,9\n5,9\n4,9", (15, 12)),
        ("k=6, n=9", (6, 3)),
        ("N = 9, W = 6", (6, 3)),
        ("9 tosses, 6 water", (6, 3)),
        ("6 1 6 2 3 4 5 6\n3", (1, 1, 2, 1, 1, 3)),
        ("W,L,W,W,L,\nL", (3, 3)),
        ("W,L,W,W,L,W,W,L,W\nW L L W", (8, 5)),
        ("W, L, W, W, L\nWWL", (5, 3)),
        ("\n6 1 2 3 4 5 \n4 1 1 1 1 1 \n", (1, 1, 1, 1, 1, 4)),
        ("\n1 0 \n5 2 \n", (5, 2)),
        ("\tcount\nface\t\n6\t5\n2\t2\n3\t2", (0, 2, 2, 0, 0, 5)),
        ("        count\nresult       \nW           6\nL           3", (6, 3)),
        ("   face\n0     6\n1     1\n2     6\n3     2", (1, 1, 0, 0, 0, 2)),
        ("\tface\n0\t6\n1\t1\n2\t6\n3\t2", (1, 1, 0, 0, 0, 2)),
        ("          answer\nNew York     yes\nOhio          no\nNew Delhi    yes", (2, 1)),
        ("     answer\n0  not sure\n1        no\n2  not sure", (2, 1)),
        (" id   answer\n101 not sure\n102       no\n103 not sure", (2, 1)),
        ("array(['W', 'L', 'W'],\n      dtype=object)", (2, 1)),
        ("outcome,trial\n6,1\n3,2\n5,3\n4,4", (0, 0, 1, 1, 1, 1)),
        (format_faces("roll,times", "{},{}"), SEEN),
        ("roll,count,percent\n1,3,30\n2,4,40\n3,3,30", (3, 4, 3, 0, 0, 0)),
        ("Maybe,No,Yes\n10,5,8", (10, 5, 8)),
        ("Y,N\n6,3", (6, 3)),
        ("year,water,land\n2020,6,3\n2021,5,4", (11, 7)),
        ("Date,result,count\n2026-01-01,W,3\n2026-01-01,L,4\n2026-01-02,W,5", (8, 4)),
        ("6 water of 9 samples", (6, 3)),
        ("red: 3\nblue: 5", (3, 5)),
        ("Water x6\nLand x3", (6, 3)),
        ("Water (6), Land (3)", (6, 3)),
        ("Water: 6 times\nLand: 3 times", (6, 3)),
        ("Water: 6/9", (6, 3)),
        ("Land 3 of 9", (6, 3)),
        ("Made: 6\nShots: 9", (6, 3)),
        ("P: 6, N: 9", (6, 9)),
        ("Tested: 30, Untested: 20", (30, 20)),
        ("Total water: 6\nTotal land: 3", (6, 3)),
        ("Result,Count\nPrice,12\nSize,7\nColour,4", (12, 7, 4)),
        ("| Rating |\n|---|\n| *** |\n| * |\n| *** |", (2, 1)),
        ("side,n\nWater,6\nLand,3\nTosses,9", (6, 3)),
        ("W/L/W/W", (3, 1)),
        ("1. W, 2. L, 3. W", (2, 1)),
        ("tosses: W, L, W,\nL, W", (3, 2)),
        ("1,2,3,4,5,6\n18,17,19,18,16,32", SEEN),
        ("1. 3\n2. 6\n3. 1\n4. 2\n5. 6\n6. 5\n7. 4", (1, 1, 1, 1, 1, 2)),
        ("   col\n1 blue\n2 blue\n3  red", (2, 1)),
        ("Result,Count - Result\nL,3\nW,6\nTotal Result,9", (6, 3)),
        (",Column Labels,,\n,L,W,Grand Total\nCount of Result,3,6,9", (6, 3)),
        ("Toss,Result\n1,W\n2,L\n3,W\n4,W\n5,L\n\nTotal W,3\nTotal L,2", (3, 2)),
        ("Row Labels,Count of ID\nNo,4\nYes,7\n(blank),0\nGrand Total,11", (7, 4)),
        ("Zeilenbeschriftungen;Anzahl von Name\nrot;4\nblau;7\nGesamtergebnis;11", (4, 7)),
        ("Étiquettes de lignes;Nombre de ID\nbleu;4\nvert;7\nTotal général;11", (4, 7)),
        (
            "Count of ID,Column Labels,,\nRow Labels,No,Yes,Grand Total\n"
            "east,1,5,6\nwest,3,2,5\nGrand Total,4,7,11",
            (7, 4),
        ),
        (";Ja;Nein;Summe\nA;5;1;6\nB;2;3;5\nSumme;7;4;11", (7, 4)),
        ("| Side | Count |\n|---|--:|\n| W | 7 |\n| L | 4 |\n| **Total** | **11** |", (7, 4)),
        (format_faces("Number,Times rolled", "{},{}"), SEEN),
        ("water\nTRUE\nFALSE\nTRUE", (2, 1)),
        ("slot,count\n9:00,2\n10:30,3", (2, 3)),
        ("answer,0\nanswer,1\nanswer,0\nanswer,1", (2, 2)),
        ("result\n1\nNA\n0", (1, 1)),
        ("side,n\nyes,32\nno,21\nN,53", (32, 21)),
        ("name,age,result\nAna,20,W\nBen,21,L", (1, 1)),
        ("toss,result\n1,W\n2,L\n3,W\n4,L", (2, 2)),
        ("Dice experiment\nRoll\n6\n1\n6", (1, 0, 0, 0, 0, 2)),
        ("1) 3\n2) 6\n3) 1\n4) 2\n5) 6\n6) 5\n7) 4", (1, 1, 1, 1, 1, 2)),
        ("Roll no.,Number shown\n1,6\n2,1\n3,6", (1, 0, 0, 0, 0, 2)),
        ("Gruppe;Wasser;Land\n1;10;1\n2;10;9\n3;7;3", (27, 13)),
        ("Name,# water,# land\nAna,6,3\nBen,5,4", (11, 7)),
        ("Name,Water,Out of\nAna,6,9\nBen,5,12", (11, 10)),
        ("Result,Count,Remarks\nWater,36,with lakes\nLand,30,two coasts", (36, 30)),
        ("colour,n\n\nred,3\n\nblue,4\n\ngreen,5", (3, 4, 5)),
    ],
)
def test_read(text, counts):
    assert read_text(text).counts == counts


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (format_faces("face,Ana,Ben", "{},{},21"), SEEN),
        ("student,result,number\nAna,W,16\nAna,L,13\nBen,W,15\nBen,L,14", (31, 27)),
        ("Ana,W,16\nAna,L,13\nBen,W,15\nBen,L,14", (31, 27)),
        ("Sex,Seen,n\nM,yes,12\nF,yes,3\nKaikki,yes,15\nM,no,7\nF,no,9\nKaikki,no,16", (15, 16)),
        ("name,won\nAl,1\nBo,0\nCy,1\nDi,1\nEd,0\nFay,1\nGus,0\nYhteensä,4", (4, 3)),
        ("country,2019\nAruba,1\nBenin,0\nChad,1\nDominica,1", (3, 1)),
        ("Id,Q1\nResponse ID,Favourite pet\nR_1,cat\nR_2,dog\nR_3,cat", (2, 1)),
        ("AB\nO\nA\nA\nO\nB", (1, 2, 2, 1)),
        ("Not sure\nyes\nno\nyes", (1, 2, 1)),
        ("y,n\n6,9\n5,9\n4,9", (15, 12)),
        ("name,Y,N\nAna,2,3\nBen,2,5", (4, 8)),
        ("team,W,D,L\nA,3,4,1\nB,5,1,2", (8, 5, 3)),
        ("No\nYes\nMaybe\nMaybe\nNo\nMaybe", (2, 1, 3)),
        ("slot,people\n9:00,4\n10:30,5\n12:00,6", (4, 5, 6)),
        ("Answer,A,B\nYes,12,15\nNo,8,6\nYhteensä,20,21", (27, 14)),
        ("Ana Ben Cy \n  3   6  3 \n", (0, 0, 2, 0, 0, 1)),
        ("{0: 6, 1: 2, 2: 6}", (0, 1, 0, 0, 0, 2)),
        ("Answer,Class A,Class B\nYes,12,15\nNo,8,6", (27, 14)),
        ("age,answer\n20,yes\n21,no", (1, 1)),
        ("Edge\nH\nT\nH", (1, 2, 1)),
        ("Ana,Weiß nicht\nBen,ja\nCy,nein\nDi,ja", (1, 2, 1)),
        ("Ana,Green\nBen,red\nCy,blue\nDi,red", (1, 2, 1)),
        ("Roll 1: 3\nRoll 2: 6\nRoll 3: 1", (1, 0, 1, 0, 0, 1)),
        ("Roll 1: 3, Roll 2: 6, Roll 3: 1", (1, 0, 1, 0, 0, 1)),
        ("Ana: 3\nBen: 6\nCy: 1\nDee: 6", (1, 0, 1, 0, 0, 2)),
        ("answer,n\nTotal agreement,5\nSome,3\nNone,2", (5, 3, 2)),
        (",Heads,Tails\nObserved,12,8\nExpected,10,10", (12, 8)),
        ("Gruppe;Wasser;Land\nA;6;4\nB;8;2\nMittelwert;7;3", (14, 6)),
        ("Toss,Result\ne.g.,W\n1,W\n2,L\n3,L", (1, 2)),
        ("Type,Count\nO,44\nA,42\n\nSurvey year,2024", (44, 42)),
        ("roll,number\n1,3\n2,4\n3,5\n4,2\n5,1\n6,5", (3, 4, 5, 2, 1, 5)),
        ("site,answer,number\nA,yes,3\nA,no,4\nA,yes,5", (8, 4)),
        ("day,result,people\n2026-01-01,W,3\n2026-01-01,L,4\n2026-01-02,W,5", (8, 4)),
    ],
)
def test_asked_about_with_the_right_reading_on_offer(text, counts):
    with pytest.raises(WhichColumn) as question:
        read_text(text)
    assert counts in [read_text(text, column=choice).counts for choice in question.value.choices]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("water,land\n6,3\n5,4\n11,7", "Row 4.* total"),
        ("name,water,land\nAna,6,3\nBen,5,4\nClass,11,7", "Row 4.* total"),
        ("toss,water,land\n10,7,3\n20,13,7\n30,21,9", "running totals"),
        ("colour,n\nred,4\nblue,5\nKaikki,9\nsource: me,", "Row 4.* total"),
        ("name,water,land\nAna,6,3\nBen,2.5,4", '"2.5".*whole number'),
        ("roll,value\n1,6\n2,3\n3,6\n4,2\nsixes,2", "Row 6"),
        ("face,count\n1,\n2,\n3,\n4,\n5,\n6,", '"count" is empty'),
        ("side,Ana\nW,\nL,", '"Ana" is empty'),
        ("Answer,n (%)\nYes,30 (75%)\nNo,10 (25%)", r'"30 \(75%\)".*whole number'),
        ("Answer,How many\nYes,12 people\nNo,7 people", '"12 people".*whole number'),
        ("Side,Frequency\nHeads,12/20\nTails,8/20", '"12/20".*whole number'),
        ("Water [6]\nLand [3]", "whole number"),
        ("red [6], blue [3]", "If this is a tally"),
        ("Ana 6/9", "If this is a tally"),
        ("Water\t6\nTotal tosses\t9", "Row 2.* total"),
        ("1,2,3,4,5,6\n3,2,4,1,5,5", "header or data"),
        ("1,2,3,4,5,6\n3,2,4,,,", "header or data"),
        ("result,percent\nW,70\nL,30", "percentages"),
        ("colour,share\nred,70%\nblue,30%", "percentages"),
        ("x\n1    0.6\n0    0.4\nName: proportion, dtype: float64", "percentages"),
        ("outcome,p\nW,0.7\nL,0.3", '"0.7" in "p" is not a whole number'),
        (
            "['a', ..., 'b',\n 'a']\nLength: 53\nCategories (2, str): ['a', 'b']",
            "Printing left out",
        ),
        ("  x\n  a b c d\n n 1 3\n  x\n  e f\n n 4 0", "If this is a tally"),
        ("3 2 4 5 6 1 \n1 2 2 2 2 4 \n", "header or data"),
        (' chr [1:3] "M" "H" "M"', "Printing left out"),
        ("roll\n6    5\n2    2\n3    2", "last line that pandas printed"),
        ("Wins,Games\n18,20", "More than one column"),
        ("who,a,b\nTotal,3,4", "could"),
        ("W ||||\nL ||", "tally marks"),
        ("face,tally\n1,III\n2,I", "tally marks"),
        ("rolls\n6 1 6 2 3\n3\n4\n5\n2", "6 1 6 2 3|Row 2"),
    ],
)
def test_refused(text, message):
    with pytest.raises(BadInput, match=message):
        read_text(text)


def test_a_sparse_frequency_table_gets_a_question():
    rows = [f"a{i % 4},b{i % 3},c{i % 5},{('yes', 'no')[i % 2]},{10 + 3 * i}" for i in range(12)]
    with pytest.raises(WhichColumn, match="people"):
        read_text("\n".join(["a,b,c,seen,people", *rows]), column="seen")


@pytest.mark.parametrize("footer", ["Kaikki,15\nKeskiarvo,5", ",15", ",5", "Average,5"])
def test_a_summary_row_below_scores_gets_a_question(footer):
    with pytest.raises(WhichColumn, match="Row 5"):
        read_text(f"name,score\nAl,4\nBo,5\nCy,6\n{footer}", TableSpec(above=4.5))


def test_a_table_of_500_columns_offers_each_column_once():
    names = [f"c{i}" for i in range(500)]
    rng = random.Random(0)
    rows = [",".join(rng.choices("0123456789", k=500)) for _ in range(50)]
    with pytest.raises(WhichColumn) as question:
        read_text("\n".join([",".join(names), *rows]))
    assert [choice.split(",")[0] for choice in question.value.choices[:500]] == names


def read_pasted_and_dropped(text):
    return read_class(text), read_class(class_text(text.encode()))


@pytest.mark.parametrize(
    ("text", "successes", "trials"),
    [
        ('Name,Water,Land\nEd,"1,200",500', 1200, 1700),
        ("Name,Water,Land\nEd,1.2e+01,3", 12, 15),
        ("Name,Roll 1,Roll 2,Roll 3,Roll 4,Total\nEd,6,6,3,1,16", 2, 4),
        ("Name,Heads,Tosses\nEd,60,125", 60, 125),
        ("name,k,n\nEd,6,11", 6, 11),
        ("Name,Heads,Tails\nEd,12,13", 12, 25),
        ("Name,Number of water results,Number of land results\nEd,12,13", 12, 25),
        ("Name,Water,Tosses,Proportion water\nEd,6,10,0.6", 6, 10),
        ("Name,Land,Tosses\nEd,3,9", 6, 9),
        ("Ed 3/9 land", 6, 9),
        ("Ed: 6 water, 3 land", 6, 9),
        ("Ed: water 6, land 3", 6, 9),
        ("Ed 9 tosses, 6 water", 6, 9),
        ("Ed water, land", 1, 2),
        ("Name,Water 1,Land 1\nEd,6,3", 6, 9),
        ("Name,1,2,3,4,5,6\nEd,W,L,W,W,L,W", 4, 6),
        ("Name,1,2,3,4,5,6,7\nEd,6,1,6,2,3,4,5", 2, 7),
        ("Name,Result,May we share your result?\nEd,6 of 9,Yes", 6, 9),
        ("Gruppe,Water,Land\nEd,6,3", 6, 9),
        ("Nom;Eau;Terre\nEd;6;3", 6, 9),
        ("Name,Toss 1,Toss 2,Third,Fourth\nEd,W,L,W,W", 3, 4),
        ("Name,Round 1,Round 2\nEd,WLW,WWL", 4, 6),
        ("1/5/2026 10:00\t1 / 2\tEd\tWLW", 2, 3),
    ],
)
def test_a_student_s_counts(text, successes, trials):
    for results in read_pasted_and_dropped(text):
        assert [(s.name, s.successes, s.trials) for s in results.students] == [
            ("Ed", successes, trials)
        ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Water,Land\nDi,6 or 7,3", "not a whole number"),
        ("Name,Water,Land\nDi,5+1,3", "not a whole number"),
        ("Name,Water,Land\nDi,,13", "missing"),
        ("Name,Red,Tosses\nDi,60,125", "check the result"),
        ("Di: 6 or 7 W 3 L", "neither part of the name"),
        ("Name;Wasser;Würfe\nDi;12;15", "counts or die rolls"),
        ("Name,1,2,3,4,5,6\nDi,2,3,1,2,1,3", "counts or die rolls"),
        ("Name,Round 1,Round 2\nDi,6/9,5/9", "more than one result"),
        ("Di\t3\t2\t5", "counts or die rolls"),
        ("Di\t6162\t1/2", "more than one result"),
        ("Di\tW L W\t1/2", "more than one result"),
        ("Di\t12\t4\t1 / 2", "more than one result"),
        ("Name,First,Second\nDi,WLW,LLW", "more than one result"),
        ("Di\t6 W 3 L\t19", "where the name ends"),
        ("Di WL - LW", "where the name ends"),
        ("Di 6 W 3 L 9", "where the name ends"),
        ("Di land 3 of 9", "where the name ends"),
        ("LWLWW - Jo L.", "more than one result"),
        ("Name,Q1,Q2,Q3\nDi,1,1,1", "counts or die rolls"),
        ("Di 12 13 25", "counts or die rolls"),
        ("Di 12 15", "counts or die rolls"),
        ("Di 6162; Ben 3345", "where the name ends"),
        ("Di wwlw Ben wll", "more than one result"),
    ],
)
def test_a_doubtful_line_is_listed_and_not_counted(text, message):
    results = read_class(text)
    assert results.students == ()
    assert message in results.problems[-1].message


@pytest.mark.parametrize("line", ["Di 1,200 W 500 L", "Di 700/1,000"])
def test_a_thousands_comma_is_named(line):
    assert "comma" in read_class(line).problems[0].message


def test_a_last_line_that_is_the_sum_of_the_rest_is_not_counted():
    results = read_class("Ana 6/9\nBen 5/9\nCy 7/9\nRoom 12: 18/27")
    assert [(problem.line, problem.counted) for problem in results.problems] == [(4, False)]


def test_a_total_and_an_average_are_not_students():
    text = "Name,Water,Land\nAna,6,3\nBen,4,5\nTotal,10,8\nAverage,5,4"
    for results in read_pasted_and_dropped(text):
        assert [student.name for student in results.students] == ["Ana", "Ben"]


@pytest.mark.parametrize("line", ["Media 5/9", "Media: 1/9", "Example: WLW", "Date: 9/12"])
def test_a_student_named_like_a_summary_is_counted_and_listed(line):
    results = read_class(f"Ana 6/9\nBen 4/9\n{line}")
    assert [(problem.line, problem.counted) for problem in results.problems] == [(3, True)]


@pytest.mark.parametrize(
    "text",
    [
        "Water,Land\n6,3\n6,3",
        "Water | Land\n\n6 | 3\n6.0 | 3.0",
        "Id,Email,Name,Result\n1,anonymous,,6/9\n2,anonymous,,6/9",
    ],
)
def test_rows_with_no_names_all_count(text):
    for results in read_pasted_and_dropped(text):
        assert [(s.successes, s.trials) for s in results.students] == [(6, 9), (6, 9)]
