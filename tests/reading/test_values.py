"""Numbers, in the layouts of a lab sheet: each comes back, or a question offers it."""

import random
import statistics

import pytest

from smallworlds.errors import BadInput
from smallworlds.reading import TableSpec, WhichColumn, read_text, read_values


def read_offered(text, spec):
    try:
        yield read_values(text, spec).values.tolist()
    except WhichColumn as question:
        for offered in question.specs:
            yield from read_offered(text, offered)
    except BadInput:
        return


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("plot,time\n1,12.5\n2,9.1\n3,14.2", [12.5, 9.1, 14.2]),
        ("Ana: 20,17\nBen: 17,2\nCy: 17", [20.17, 17.2, 17]),
        ("name,height\nA,4\nB,2\nC,9\nname,height\nD,8\nE,7", [4, 2, 9, 8, 7]),
        ("Ana: 154\nBen: 174\nCy: 171", [154, 174, 171]),
        ("height\n1,9\n-\n16,32", [1.9, 16.32]),
        ("Size (m)\n1,5 m\n2,5 m", [1.5, 2.5]),
        ("heights: 170, 165, 150,\n180, 175", [170, 165, 150, 180, 175]),
        ("1. 23.6, 2. 6.1, 3. 14.3", [23.6, 6.1, 14.3]),
        ("17,14\t21,78\n6,5", [17.14, 21.78, 6.5]),
    ],
)
def test_measurements_are_read(text, expected):
    assert read_values(text).values.tolist() == expected


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("Ana 3,91\nBen 22,78\nCy 8,39", "measurements", [3.91, 22.78, 8.39]),
        ("Jan 2026,5\nFeb 2026,7\nMar 2026,9", "measurements", [5, 7, 9]),
        ("1: 154; 2: 174; 3: 171", "measurements", [154, 174, 171]),
        ("value;f\n8.5;2\n10.2;1\n15.1;2", "measurements", [8.5, 8.5, 10.2, 15.1, 15.1]),
        ("1990\t1991\t1992\t1993\n9,4\t23,8\t11,2\t4,5", "measurements", [9.4, 23.8, 11.2, 4.5]),
        ("0,2\n1,0\n2,1\n3,0\n4,0\n5,0\n6,0\n7,1", "counts", [0, 0, 2, 7]),
        ("birds\n5\n2\n5\n7\n1\n\n4", "counts", [5, 2, 5, 7, 1]),
    ],
)
def test_the_right_values_are_offered(text, kind, expected):
    with pytest.raises(WhichColumn):
        read_values(text, TableSpec(kind=kind))
    assert expected in read_offered(text, TableSpec(kind=kind))


@pytest.mark.parametrize("text", ["x = 6\n1\n3", "tosses: W\nL\nW", "6;2\n3"])
def test_a_first_line_that_holds_a_value_is_not_skipped_unasked(text):
    with pytest.raises(WhichColumn, match=r"Row 1.* header or data"):
        read_text(text)


def test_a_number_with_a_unit_is_named_and_not_cut_at_its_comma():
    with pytest.raises(BadInput, match='Unknown value "20,63cm"'):
        read_values("20,63cm\n1,37cm\n25,93cm", TableSpec(has_header=False))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x,f,fx\n0,2,0\n1,3,3\n2,0,0\n3,1,3\nTotal,6,6", [0, 0, 1, 1, 1, 3]),
        ("arm,x\na,14\na,16\na mean,15\nb,8\nb,10\nb mean,9", [14, 16, 8, 10]),
        ("coin,x\n1,25\n2,24\n3,28\nn,3\nMin,24\nMax,28\nMedian,25", [25, 24, 28]),
    ],
)
def test_a_stated_column_does_not_hide_frequencies_or_statistics(text, expected):
    assert expected in read_offered(text, TableSpec(columns=("x",), kind="counts"))


def test_stated_columns_of_heads_and_tails_hold_counts():
    text = "Student,Heads,Tails\nAva,6,4\nRaj,3,5"
    assert read_text(text, TableSpec(columns=("Heads", "Tails"))).counts == (9, 9)


def test_a_fractional_mean_does_not_make_the_plot_numbers_the_counts():
    text = "nro,birds\n101,9\n102,9\n103,5\n,7.67"
    assert [9, 9, 5] in read_offered(text, TableSpec(kind="counts"))


@pytest.mark.parametrize("labels", [("North Total", "South Total"), ("Välisumma",) * 2, ("", "")])
def test_subtotals_of_trials_get_a_question(labels):
    text = "sex,k,n\nM,1,5\nF,2,6\n{},3,11\nM,4,9\nF,0,3\n{},4,12".format(*labels)
    with pytest.raises(WhichColumn) as question:
        read_text(text)
    assert read_text(text, question.value.specs[0]).counts == (7, 16)


STUBS = {
    "year": lambda i: 1990 + i,
    "plot": lambda i: i + 1,
    "who": lambda i: f"p{i}",
    "sex": lambda i: "MF"[i % 2],
}
FOOTERS = [
    {},
    {"Yhteensä": sum},
    {"Keskiarvo": statistics.mean},
    {"Avg": statistics.mean},
    {"Mean": statistics.mean, "SD": statistics.stdev, "Min": min, "Max": max},
]


def test_measurements_in_a_random_layout_come_back_or_are_offered():
    for seed in range(300):
        rng = random.Random(seed)
        values = [round(rng.uniform(1, 30), 1) for _ in range(rng.randint(5, 20))]
        stub, heading = rng.choice(list(STUBS)), rng.choice(["time", "Weight (g)", "pituus"])
        rows = [(stub, heading), *((STUBS[stub](i), x) for i, x in enumerate(values))]
        rows += [(name, round(f(values), 3)) for name, f in rng.choice(FOOTERS).items()]
        delimiter, mark = rng.choice([",.", "\t.", "\t,", ";,"])
        text = "\n".join(f"{a}{delimiter}{str(b).replace('.', mark)}" for a, b in rows)
        spec = TableSpec(columns=rng.choice([(), (heading,)]))
        assert values in read_offered(text, spec), repr(text)
