"""What R and Python print for labels that hold spaces, commas or digits."""

import pytest

from smallworlds.reading import TableSpec, WhichColumn, read_text, read_values


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[1] yes      not sure not sure\nLevels: not sure yes", {"yes": 1, "not sure": 2}),
        ("[1] Group A Group B Group A\nLevels: Group A Group B", {"Group A": 2, "Group B": 1}),
        ("[1] Class 10 Class 1  Class 10", {"Class 10": 2, "Class 1": 1}),
        ("[1] Yes, often No, never  Yes, often", {"Yes, often": 2, "No, never": 1}),
        ('[1] "Yes, often" NA "No, never"', {"Yes, often": 1, "No, never": 1}),
        ("[1] red  blue red \n7 Levels: amber blue ... red", {"red": 2, "blue": 1}),
        ("[1] yes no no yes", {"yes": 2, "no": 2}),
        ("[1] FALSE  TRUE FALSE  TRUE", {"true": 2, "false": 2}),
        ("## [1] red  blue red \n## Levels: blue red", {"red": 2, "blue": 1}),
        ("## x\n##  L  W \n## 10 33 \n", {"W": 33, "L": 10}),
        ("x\nnot sure      yes \n       4       12 \n", {"not sure": 4, "yes": 12}),
        ("x\n  red  blue \n    4    12 \ngreen \n    7 \n", {"red": 4, "blue": 12, "green": 7}),
        ('c("Yes, often", "No, never", "Yes, often")', {"Yes, often": 2, "No, never": 1}),
        ('[\n\t"red",\n\t"blue",\n\t"red"\n]', {"red": 2, "blue": 1}),
        ("Counter({'rain; wind': 14, 'sun': 9})", {"rain; wind": 14, "sun": 9}),
        ("Yes, often\tNo, never\tYes, often", {"Yes, often": 2, "No, never": 1}),
        ("water, land\twater", {"W": 2, "L": 1}),
        ("red,blue\tred", {"red": 2, "blue": 1}),
        ("\nGroup A Group B\n     19       8", {"Group A": 19, "Group B": 8}),
        ("dark red light blue \n        25         27", {"dark red": 25, "light blue": 27}),
        ("  red  blue\n    4    12\ngreen\n    7", {"red": 4, "blue": 12, "green": 7}),
        (
            "         answer\n1         Agree\n2 Neither agree\n3         Agree",
            {"Agree": 2, "Neither agree": 1},
        ),
        ("Yes         8\nNot sure    4\nNo          3", {"Yes": 8, "Not sure": 4, "No": 3}),
        ("Yes     \nNot sure\nYes     \nNo      ", {"Yes": 2, "Not sure": 1, "No": 1}),
        ("+---+\n| x |\n+---+\n| M |\n| H |\n| M |\n+---+", {"M": 2, "H": 1}),
        ("x  \n---\nAB+\nA+ \nA+ ", {"AB+": 1, "A+": 2}),
        ("<StringArray>\n['a', 'b',\n 'a']\nLength: 3, dtype: str", {"a": 2, "b": 1}),
        (r'{"\u00e9t\u00e9": 7, "\ud83d\ude00": 9}', {"été": 7, "😀": 9}),
        ("slot\n10:30    5\n12:00    9\ndtype: int64", {"10:30": 5, "12:00": 9}),
        ("Time\n10:30\n9:00\n10:30", {"10:30": 2, "9:00": 1}),
        (" x \n------\n red\n blue\n red\n(3 rows)\n", {"red": 2, "blue": 1}),
        ("- Water: 6\n- Land: 3", {"W": 6, "L": 3}),
        ("   x\ng   L W\n  A 1 4\n  B 2 2\n", {"W": 6, "L": 3}),
        ("   \n    L W\n  A 1 4\n  B 2 2\n", {"W": 6, "L": 3}),
        ("Not sure\nYes     \nNot sure\nNo      ", {"Yes": 1, "Not sure": 2, "No": 1}),
        (
            "x\nNot sure    24\nNo          18\nYes         11",
            {"Not sure": 24, "No": 18, "Yes": 11},
        ),
        ("10:30 9:00 10:30", {"10:30": 2, "9:00": 1}),
        ("Class 1, Class 2, Class 1", {"Class 1": 2, "Class 2": 1}),
    ],
)
def test_a_label_stays_whole(text, expected):
    data = read_text(text)
    assert dict(zip(data.categories, data.counts, strict=True)) == expected


def test_the_names_of_a_vector_are_not_measurements():
    text = "   1    2 \n 7.4  8.0 \n   3 \n12.6 \n"
    with pytest.raises(WhichColumn) as question:
        read_values(text)
    assert read_values(text, question.value.specs[-1]).values.tolist() == [7.4, 8, 12.6]


def test_a_heading_with_a_space_does_not_shift_the_columns():
    text = " Life Exp Murder Frost\n    69.05   15.1    20\n    69.31   11.3   152"
    assert read_values(text, TableSpec(("Murder",))).values.tolist() == [15.1, 11.3]
