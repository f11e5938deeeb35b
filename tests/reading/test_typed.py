"""Data as people type it, and as R and Python print it."""

import pytest

from smallworlds.errors import BadInput
from smallworlds.numerics.runs import count_switches, find_longest_run
from smallworlds.reading import read_text


@pytest.mark.parametrize(
    "text",
    [
        "WLWW",
        "w l w w",
        "W L W W.",
        "WL WW",
        "WLW\nW",
        "W-L-W-W",
        "W,L,W,W,",
        "W, L W; W",
        "w l\nW W\n",
        "W L W\nW",
        "W,L,\nW,W",
        "W\r\nL\r\nW\r\nW\r\n",
        "W\rL\rW\rW",
        "water, land, Water, WATER",
        "W\u00a0L\u00a0W\u00a0W",
        "\uff37\uff2c\uff37\uff37",
        "“W”, “L”, “W”, “W”",
        '"WLWW"',
        "Tosses: W L W W",
        "My tosses\nWLWW",
        "Tosses in room 12\nW L W W",
        "result,W,L,W,W",
        "1. W\n2. L\n3. W\n4. W",
        "Toss 1: W\nToss 2: L\nToss 3: W\nToss 4: W",
        'observation <- c("W", "L", "W", "W")',
        '# my data\nx = factor(c("W", "L",\n  "W", "W"))',
        "['W', 'L', 'W', 'W']",
        '[\n "W",\n "L",\n "W",\n "W"\n]',
        "['W' 'L' 'W' 'W']",
        "array(['W', 'L', 'W', 'W'], dtype='<U1')",
        "[np.str_('W'), np.str_('L'), np.str_('W'), np.str_('W')]",
        '> x\n[1] "W" "L" "W"\n[4] "W"',
        "[1] W L W W\nLevels: L W",
        "  toss result\n1    1      W\n2    2      L\n3    3      W\n4    4      W",
        "0    W\n1    L\n2    W\n3    W\nName: result, dtype: object",
    ],
)
def test_globe_sequences(text):
    data = read_text(text)
    assert (data.kind, data.letters(), data.counts, data.success) == ("globe", "WLWW", (3, 1), "W")


@pytest.mark.parametrize(
    "text",
    [
        "6162",
        "6 1 6 2",
        "6,1,6,2",
        "6\n1\n6\n2",
        "6 1\n6 2",
        "6 1 \n6 2 ",
        "6.0\n1.0\n6.0\n2.0",
        "6.000000000000000000e+00\n1.000000000000000000e+00\n6.0\n2.0",
        "c(6L, 1L, 6L, 2L)",
        "[1] 6 1 6\n[4] 2",
        "[6 1 6 2]",
        "rolls: 6 1 6 2",
    ],
)
def test_die_sequences(text):
    data = read_text(text)
    assert (data.kind, data.letters(), data.counts) == ("die", "6162", (1, 1, 0, 0, 0, 2))


@pytest.mark.parametrize(
    "text",
    [
        "6 W 3 L",
        "6W3L",
        "6W\n3L",
        "3 land and 6 water",
        "W 6 L 3",
        "W: 6\nL: 3",
        "Tally\nW: 6\nL: 3",
        "W=6, L=3",
        "W=6,L=3,total=9",
        "W = 6; N = 9",
        "6 x W, 3 x L",
        "6/9",
        "6 of 9",
        "6 out of 9",
        "6 W in 9 tosses",
        "3 land of 9",
        "c(W = 6, L = 3)",
        "Counter({'W': 6, 'L': 3})",
        "x\nL W \n3 6 ",
        "result\nW    6\nL    3\nName: count, dtype: int64",
    ],
)
def test_globe_tallies(text):
    data = read_text(text)
    assert (data.kind, data.counts, data.sequence) == ("globe", (6, 3), None)
    assert data.letters() == "WWWWWWLLL"


@pytest.mark.parametrize(
    ("text", "counts", "success"),
    [
        ("HTTHH", {"heads": 3, "tails": 2}, "heads"),
        ("01101", {"1": 3, "0": 2}, "1"),
        ("Yes no YES", {"yes": 2, "no": 1}, "yes"),
        ("[True, False, True]", {"true": 2, "false": 1}, "true"),
        ("T F T", {"true": 2, "false": 1}, "true"),
        ("F M F F", {"F": 3, "M": 1}, None),
        ("yes, no, maybe, yes", {"yes": 2, "no": 1, "maybe": 1}, None),
        ("red blue Red", {"red": 2, "blue": 1}, None),
        ("light blue, red, light blue", {"light blue": 2, "red": 1}, None),
        ("light blue\nred\nlight blue\nred", {"light blue": 2, "red": 2}, None),
        ("girls: 241,945, boys: 251,527", {"girls": 241945, "boys": 251527}, None),
        ("12 red 30 blue", {"red": 12, "blue": 30}, None),
        ("Y = 6, N = 3", {"yes": 6, "no": 3}, "yes"),
        ("good 3 average 5", {"good": 3, "average": 5}, None),
        ("W: 6", {"W": 6, "L": 0}, "W"),
        ("1: 3, 6: 10", {"1": 3, "2": 0, "3": 0, "4": 0, "5": 0, "6": 10}, "6"),
    ],
)
def test_categories(text, counts, success):
    data = read_text(text)
    assert dict(zip(data.categories, data.counts, strict=True)) == counts
    assert data.success == success


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no observations"),
        ("NA NA", "no observations"),
        ("W L W Q L", '"Q" at position 4'),
        ("WLQW", '"Q" at position 3'),
        ("WLW WQL", '"Q" at position 5'),
        ("W W W Q", '"Q" at position 4'),
        ("Q\nW\nL", '"Q", could be a header'),
        ("watr\nwater\nland", '"watr", could be a header'),
        ("W L\nQ W\nL L", '"Q" in row 2, column 1'),
        ("W Q W\nL L W", '"Q" in row 1, column 2'),
        ("Q L W\nL L W", '"Q" in row 1, column 1'),
        ("6 1 7 2 6 1", '"7" at position 3'),
        ("6172", '"7" at position 3'),
        ("6 1 66 2 6 1", '"66" at position 3'),
        ("12 15 11", "counts of events"),
        ("0.5 0.25", "measurements"),
        ("111", "die rolls or 0/1"),
        ("9/6", "more successes than trials"),
        ("W: -6, L: 3", '"-6".*whole number'),
        ("6.5 W 3 L", '"6.5".*whole number'),
        ("W: 1.000, L: 3", "digits only"),
        ("W: 1000000001", "limit"),
        ("0 W 0 L", "no observations"),
        ('rep(c("W", "L"), 3)', "Code is not run"),
        ("c(1:6)", "Code is not run"),
        ("[1 2 3 ... 1 2 3]", "left out"),
        ('[1] 1 2\n [ reached getOption("max.print") -- omitted 9 entries ]', "left out"),
        (" ".join(f"{a}{b}z" for a in "abcdefgh" for b in "abcdefgh"), "more than 50"),
    ],
)
def test_refusals_name_the_cause(text, message):
    with pytest.raises(BadInput, match=message):
        read_text(text)


def test_expect_makes_anything_else_unknown():
    assert read_text("111", expect="die").letters() == "111"
    with pytest.raises(BadInput, match=r'"6" at position 1: expected W or L'):
        read_text("6162", expect="globe")
    with pytest.raises(BadInput, match="die face"):
        read_text("red blue", expect="die")


def test_missing_values_are_reported_with_their_places():
    data = read_text("W,,L,NA,NaN,#N/A,W")
    assert data.letters() == "WLW"
    assert data.notes == (
        "4 blank or missing values were not counted: "
        "at position 2, at position 4, at position 5 and at position 6.",
    )


def test_runs_and_switches_take_one_category_against_the_rest():
    data = read_text("66123666")
    assert [find_longest_run(data.sequence == face) for face in (5, 0, 3)] == [3, 1, 0]
    assert [count_switches(data.sequence == face) for face in (5, 0, 3)] == [2, 2, 0]


def test_a_huge_tally_is_read_but_not_spelled_out():
    data = read_text("W: 1000000000, L: 1000000000")
    assert data.counts == (10**9, 10**9)
    with pytest.raises(BadInput, match="too long"):
        data.letters()
