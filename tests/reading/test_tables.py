"""Tables as spreadsheets, R and pandas write them."""

import pytest

from smallworlds.errors import BadInput
from smallworlds.reading import WhichColumn, read_text


@pytest.mark.parametrize(
    "text",
    [
        "result\nW\nL\nW",
        '"","x"\n"1","W"\n"2","L"\n"3","W"\n',
        '"x"\n"1" "W"\n"2" "L"\n"3" "W"\n',
        '"toss"\t"result"\n"1"\t1\t"W"\n"2"\t2\t"L"\n"3"\t3\t"W"\n',
        ",0\n0,W\n1,L\n2,W\n",
        "0\nW\nL\nW\n",
        "1,W\n2,L\n3,W",
        "n,result\n1,W\n2,L\n3,W",
        "\ufeffNr;Seite\r\n1;Water\r\n2;land \r\n;\r\n3;WATER\r\n",
        "sep=;\ntoss;result\n1;W\n2;L\n3;W",
        "Tosses of group 4,\n,\ntoss,result\n1,W\n2,L\n3,W",
        "Room,12\nDate,2026-01-05\n\ntoss,result\n1,W\n2,L\n3,W",
        "# made by hand, on Monday\ntoss,result\n1,W\n2,L\n3,W",
        ",,\n,toss,result\n,1,W\n,2,L\n,3,W\n,Total,3",
        "toss,result\n1,W\n2,L\ntoss,result\n3,W",
        "result\nW\nL\nW\nTotal: 3",
        "name,result\nAna,W\nBen,L\nAna,W",
        "Ana,W\nBen,L\nCy,W",
        'time,result,remark\n2026-01-05 10:00,W,"wet, very"\n2026-01-05 10:01,L,"a\nb"\nlater,W,',
        "toss;lat;result\n1;0,5;W\n2;-12,25;L\n3;40,1;W",
        "toss,1,2,3\nresult,W,L,W",
        "| toss | result |\n|---|---|\n| 1 | W |\n| 2 | L |\n| 3 | W |",
        "Toss 1,Toss 2,Toss 3\nW,L,W",
        "toss,result\nNaN,W\n2,L\n3,W\n4,",
        "toss,result\n1,W,wet\n2,L\n3,W",
        "   0\n0  W\n1  L\n2  W",
        "toss\n1    W\n2    L\n3    W\nName: result, dtype: category\nCategories (2, str): [L, W]",
        "name,tosses\nAna,WL\nBen,W",
    ],
)
def test_only_the_data_are_counted(text):
    assert read_text(text).letters() == "WLW"


@pytest.mark.parametrize(
    "text",
    [
        "roll,face\n1,6\n2,1\n3,6\n4,2",
        '"","x"\n"1",6\n"2",1\n"3",6\n"4",2',
        ",0\n0,6\n1,1\n2,6\n3,2",
        ",roll,face\n0,1,6.0\n1,2,1.0\n2,3,6.0\n3,4,2.0",
        ",face\n1,6\n2,1\n5,6\n6,2",
        "face,roll\n6,1\n1,2\n6,3\n2,4",
        "roll,face\n1,6\n2,1\n3,6\n4,2\nSum,15\nMean,3.75",
        "roll,face\n1,6\n2,1\nSubtotal,3\n3,6\n4,2",
        "roll,face\n2,6\n3,1\n5,6\n6,2",
        "roll,date,face\n1,1/5/2026,6\n2,1/5/2026,1\n3,1/6/2026,6\n4,1/6/2026,2",
        ",0,1,2,3\nroll,1,2,3,4\nface,6,1,6,2",
        "name,roll\nAna,6\nBen,1\nCy,6\nDee,2",
        "roll\t1\t2\t3\t4\nface\t6\t1\t6\t2",
    ],
)
def test_row_numbers_and_totals_are_not_rolls(text):
    assert read_text(text).letters() == "6162"


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("face,count\n1,3\n2,1\n3,2\n4,1\n5,4\n6,5\nTotal,16", (3, 1, 2, 1, 4, 5)),
        ("1,3\n2,0\n3,2\n4,1\n5,4\n6,10", (3, 0, 2, 1, 4, 10)),
        ('"","Var1","Freq"\n"1","1",3\n"2","2",4\n"3","6",1e+05', (3, 4, 0, 0, 0, 100000)),
        (",count\n6,3\n1,2", (2, 0, 0, 0, 0, 3)),
        ("x\n 1  2  3  6 \n 3  2  1 10 ", (3, 2, 1, 0, 0, 10)),
        ("face,1,2,3,4,5,6,Total\ncount,3,1,2,1,4,5,16", (3, 1, 2, 1, 4, 5)),
        ("result,count,percent\nW,6,66.7\nL,3,33.3", (6, 3)),
        ("result,count\nW,1\nL,2", (1, 2)),
        ("count,result\n1,W\n2,L", (1, 2)),
        ('Row Labels,Count of result\nL,"1,200"\nW,6\nGrand Total,"1,206"', (6, 1200)),
        ("face,count,remark\n1,3,seen\n2,1,seen\n3,2,seen", (3, 1, 2, 0, 0, 0)),
        ("x\n0 1 \n3 6 \n", (6, 3)),
        ("   result  count\n0       1      6\n1       0      3", (6, 3)),
        ("result,0\nL,3\nW,6", (6, 3)),
        ("rating,count\ngood,12\naverage,30\npoor,7", (12, 30, 7)),
        ("water,land,total\n6,3,9", (6, 3)),
        ("name,W,L\nAna,6,3\nBen,4,5", (10, 8)),
        ("water,tosses\n6,9", (6, 3)),
        ("red,green,blue\n12,30,7", (12, 30, 7)),
        ("colour,n\nred,2\nblue,3", (2, 3)),
    ],
)
def test_tallies(text, counts):
    data = read_text(text)
    assert (data.counts, data.sequence) == (counts, None)


@pytest.mark.parametrize(
    ("text", "possible_counts"),
    [
        ("Ana,Ben\nW,L\nW,L\nL,L", [(2, 1), (0, 3), (2, 4)]),
        ("sex,smoker\nF,yes\nM,no\nF,no", [(2, 1), (1, 2)]),
        ("result,Ana,Ben\nW,6,4\nL,3,5", [(6, 3), (4, 5), (1, 1)]),
        (
            "1,6\n2,6\n3,2\n4,5\n5,6\n6,1",
            [(6, 6, 2, 5, 6, 1), (1, 1, 0, 0, 1, 3)],
        ),
        ("green\nred\nblue\nred", [(2, 1), (1, 2, 1)]),
        ("y\nyes\nno\nno", [(1, 2), (2, 2)]),
    ],
)
def test_each_choice_can_be_passed_back(text, possible_counts):
    with pytest.raises(WhichColumn) as question:
        read_text(text)
    offered = {read_text(text, column=choice).counts for choice in question.value.choices}
    assert offered >= set(possible_counts)


def test_a_column_is_found_by_name_number_or_expectation():
    text = "toss,Side,die\n1,W,6\n2,L,3\n3,W,3"
    assert read_text(text, column="side").letters() == "WLW"
    assert read_text(text, column="3").letters() == "633"
    assert read_text(text, expect="die").letters() == "633"
    with pytest.raises(BadInput, match='no column "face"'):
        read_text(text, column="face")
    with pytest.raises(BadInput, match='no column "b"'):
        read_text("a,b,c", column="b")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("toss,result\n1,Q\n2,W\n3,L", '"Q" in row 2, column 2'),
        ("1,Q\n2,W\n3,L", '"Q" in row 1, column 2'),
        ("roll,face\n1,6\n2,7\n3,1", "These numbers could be"),
        ("result\nW\nL\nWW\nL", '"WW" in row 4'),
        ("roll,face\n1,1\n2,2\n3,1\n,4", "Row 5.* total"),
        ("result,n\nW,0.6\nL,0.4", '"0.6" in row 2, column 2: expected a whole number'),
        ("toss,water,land\n1,1,0\n2,1,1\n3,2,1", "running totals"),
        ("toss\n1\n2\n3", "row numbers"),
        ("toss,result\n1,\n2,\n3,", "only row numbers"),
        ("colour\nred\nblue\nred\nTotal", 'Row 5, "Total"'),
        ("name,result\nAna,6/9\nBen,5/9", "such as 6/9"),
        ("toss,result\n1,W\n2,L\n3,W\nWater,2\nLand,1", "Row 5"),
        ("0     W\n     ..\n99    L\nName: x, Length: 100, dtype: str", "left out"),
        ("# A tibble: 30 x 1\n  x\n  <chr>\n1 W\n2 L\n# i 28 more rows", "left out"),
        ("index\n1\n2\n3", "row numbers"),
        ('toss,result,remark\n1,W,"oops\n2,L,\n3,W,', "quotation mark"),
        ("toss,result\n", "only a header"),
    ],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read_text(text)


def test_notes_say_what_was_skipped():
    data = read_text("Room 12,\ntoss,result\n1,W\n2,\n\n3,L\nTotal,2")
    assert data.notes == (
        'Skipped the title in row 1: "Room 12".',
        'Skipped the header in row 2: "toss, result".',
        'Left out row 7 ("Total, 2").',
        'Took the data from "result".',
        "1 blank or missing value was not counted: in row 4, column 2.",
    )
