"""Known counts, written in a random layout, come back or get a question that offers them."""

import csv
import io
import json
import random
from collections import Counter
from contextlib import suppress
from itertools import product

import pytest

from smallworlds.errors import BadInput
from smallworlds.reading import TableSpec, WhichColumn, read_text

LABEL_SETS = [
    "W L",
    "Water Land",
    "1 2 3 4 5 6",
    "0 1",
    "1 2",
    "Yes No",
    "Yes No Unsure",
    "H M",
    "P F",
    "TRUE FALSE",
    "None Some All",
    "good average poor",
    "rosso verde blu",
    "4 9 17 20",
    "9:00 10:30 12:00",
]
NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou"]
COVARIATES = {
    "id": lambda rng, i: f"S{i:03}",
    "trial": lambda rng, i: i + 1,
    "": lambda rng, i: i,
    "Name": lambda rng, i: f"{NAMES[i % 12]} {NAMES[i // 12]}son",
    "Timestamp": lambda rng, i: f"2026/03/02 10:{i:02}:00",
    "age": lambda rng, i: rng.randint(18, 70),
    "height": lambda rng, i: round(rng.gauss(170, 9), 1),
    "How many pets?": lambda rng, i: rng.randint(0, 4),
    "site": lambda rng, i: rng.choice(["north", "south"]),
    "n": lambda rng, i: i + 1,
    "Versuch": lambda rng, i: i + 1,
}
TOTALS = ["Total", "Totale", "Yhteensä", "Alle", "Grand Total"]


def create_cases(rng, values, heading):
    names = rng.sample(list(COVARIATES), rng.randint(0, 3))
    names.sort(key=list(COVARIATES).index)
    rows = [[*(COVARIATES[name](rng, i) for name in names), v] for i, v in enumerate(values)]
    if names and all(map(str.isdigit, values)) and rng.random() < 0.3:
        rows.append([rng.choice(TOTALS), *[""] * (len(names) - 1), sum(map(int, values))])
    return [[*names, heading], *rows]


def create_tally(rng, values, heading):
    pairs = rng.choice([sorted(Counter(values).items()), Counter(values).most_common()])
    total = [(rng.choice(TOTALS), len(values))] if rng.random() < 0.4 else []
    header = (heading, rng.choice(["n", "count", "Freq", "number", "people", "value", "#", "No."]))
    rows = [header, *pairs, *total]
    with_percentages = [(*header, "%"), *((*row, 100 * row[1] / len(values)) for row in rows[1:])]
    numbered = [(i or "", *row) for i, row in enumerate(rows)]
    return rng.choice([rows, rows, [row[::-1] for row in rows], with_percentages, numbered])


def create_frequency_table(rng, values, heading):
    counts = Counter((rng.choice(["north", "south", "east"]), value) for value in values)
    header = ["site", heading, rng.choice(["Freq", "n", "number", "people"])]
    label = rng.choice(TOTALS)
    margin = [[label, *pair] for pair in Counter(values).items()] if rng.random() < 0.3 else []
    return [header, *([*key, count] for key, count in sorted(counts.items())), *margin]


def create_nested_table(rng, values, heading):
    """Name each value in its first row only, as merged cells and pivot tables do."""
    rows = [[heading, "site", rng.choice(["n", "people", "value"])]]
    for value, count in Counter(values).items():
        part = rng.randint(0, count)
        rows += [[value, "north", part], ["", "south", count - part]]
    return rows


def create_count_columns(rng, values, heading):
    labels, row_count = sorted(set(values)), rng.choice([1, 3, 5])
    groups = {NAMES[i]: values[i::row_count] for i in range(row_count)}
    if row_count > 1 and rng.random() < 0.4:
        groups[rng.choice(TOTALS)] = values
    rows = [[name, *map(group.count, labels)] for name, group in groups.items()]
    return [["name", *labels], *rows]


def write_table(rng, rows):
    file = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_NONNUMERIC])
    writer = csv.writer(file, delimiter=rng.choice(",;\t"), quoting=quoting)
    if rng.random() < 0.2:
        writer.writerows([["Week 3 practical", *[""] * (len(rows[0]) - 1)], []])
    writer.writerows(rows)
    return file.getvalue()


def read_offered(text, spec):
    try:
        yield read_text(text, spec)
    except WhichColumn as question:
        for offered in question.specs:
            with suppress(BadInput):
                yield from read_offered(text, offered)


def get_counts(data, labels):
    """Key the counts by the labels as they were written: yes is Yes, and W may be Water."""
    counts = {x: data.counts[index] for x in labels if (index := data.find(x)) is not None}
    return +Counter(counts), sum(data.counts)


@pytest.mark.parametrize(
    ("create_rows", "is_column_stated"),
    [
        *product([create_cases, create_tally, create_frequency_table], [False, True]),
        (create_nested_table, True),
        (create_count_columns, False),
    ],
)
def test_counts_come_back_or_are_offered(create_rows, is_column_stated):
    for seed in range(150):
        rng = random.Random(seed)
        labels = rng.choice(LABEL_SETS).split()
        values = labels + rng.choices(labels, k=rng.randint(6, 50))
        rng.shuffle(values)
        heading = rng.choice(["result", "answer", "Q7", "What did you see?", "esito"])
        text = write_table(rng, create_rows(rng, values, heading))
        spec = TableSpec(columns=(heading,) if is_column_stated else ())
        offered = (get_counts(data, labels) for data in read_offered(text, spec))
        assert (Counter(values), len(values)) in offered, repr(text)


def format_rows(pattern, header="", start=1):
    return lambda values: header + "".join(pattern.format(*row) for row in enumerate(values, start))


def format_tally(pattern, header="", footer=""):
    def write(values):
        body = "".join(pattern.format(*row) for row in Counter(values).most_common())
        return header + body + footer.format(len(values))

    return write


def format_r_table(values):
    rows = zip(*sorted(Counter(values).items()), strict=True)
    return "x\n" + "".join("".join(f"{cell:>2} " for cell in row) + "\n" for row in rows)


WRITERS = {
    "run": "".join,
    "spaces": " ".join,
    "commas": ", ".join,
    "lines": "\r\n".join,
    "json": json.dumps,
    "numbered": format_rows("{},{}\n", "roll,face\n"),
    "numbered last": format_rows("{1},{0}\n", "outcome,trial\n"),
    "no header": format_rows("{}\t{}\n"),
    "German Excel": format_rows("{};{}\r\n", "\ufeffWurf;Ergebnis\r\n"),
    "write.csv": format_rows('"{}","{}"\n', '"","x"\n'),
    "write.table": format_rows('"{0}" {0} {1}\n', '"toss" "result"\n'),
    "to_csv": format_rows("{},{}\n", ",0\n", start=0),
    "Series": lambda values: format_rows("{}    {}\n", start=0)(values) + "dtype: object",
    "DataFrame": format_rows("{:<2}  {:>6}\n", "    result\n", start=0),
    "pivot table": format_tally("{}\t{}\n", "Row Labels\tCount of x\n", "Grand Total\t{}"),
    "value_counts": format_tally("{}    {}\n", "x\n", "Name: count, dtype: int64"),
    "table()": format_r_table,
}


@pytest.mark.parametrize("writer", WRITERS)
def test_the_output_of_other_programs(writer):
    for seed in range(30):
        rng = random.Random(seed)
        labels = rng.choice(["WL", "123456", "01"])
        values = rng.sample(labels, 2) + rng.choices(labels, k=rng.randint(1, 20))
        text = WRITERS[writer](values)
        offered = (get_counts(data, labels) for data in read_offered(text, TableSpec()))
        assert (Counter(values), len(values)) in offered, repr(text)
