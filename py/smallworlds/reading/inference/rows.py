"""Infer the rows to exclude: totals, repeated headers, footers and running totals."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from smallworlds.numerics.arrays import Floats
from smallworlds.reading.headings import SUMMARY, TOTAL, TRIALS
from smallworlds.reading.inference.aggregates import (
    ends_with_mean,
    find_margins,
    find_subtotals,
    find_totals,
)
from smallworlds.reading.inference.columns import profile_columns
from smallworlds.reading.messages import join_items, quote_text
from smallworlds.reading.numerals import is_number, parse_number
from smallworlds.reading.table import Indices, Question, Table, TableSpec
from smallworlds.reading.vocabulary import MISSING, is_word_value, normalize_value

# In longer tables, only the first and last rows are inspected.
_MAX_INSPECTED_ROWS = 2_000
_MAX_FOOTER_ROWS = 8


def infer_rows(table: Table, spec: TableSpec) -> TableSpec | Question:
    if spec.excluded_rows is not None or spec.last_row_only or table.syntax == "list":
        return spec
    suspects = dict(_find_suspect_rows(table, spec))
    if spec.count_column and len(suspects) == len(table.get_body_rows(spec)):
        suspects = {}  # "Total water" and "Total land" are the tally itself.
    spec = replace(spec, excluded_rows=tuple(row for row in suspects if suspects[row]))
    options, cause = {}, ""
    is_counted = spec.get_layout() in ("wide", "trials") and spec.group_column is None
    if is_counted and _has_running_totals(table, spec):
        cause = "The counts never fall from one row to the next, so they could be running totals."
        options["the last row only"] = replace(spec, last_row_only=True)
    if doubtful := [row for row in suspects if not suspects[row]]:
        text = table.describe_row(doubtful[0] - 1)
        cause = cause or f"Row {doubtful[0]:,}, {text}, could be data, or a total or remark."
        label = f"without row {join_items([f'{row:,}' for row in doubtful[:4]], len(doubtful))}"
        options[label] = replace(spec, excluded_rows=tuple(suspects))
    return (cause, options | {"all rows": spec}) if cause else spec


def infer_fill(table: Table, spec: TableSpec) -> TableSpec | Question:
    """Ask whether blanks repeat the label above, in columns that select or name the counts."""
    if spec.fill_down is not None or table.syntax != "table":
        return spec
    columns, names = profile_columns(table, spec), [spec.group_column, *dict(spec.where)]
    if spec.count_column and not spec.is_numeric:
        *outer, outcome = columns[: table.find_column(spec, spec.columns[0]) + 1]
        # A blank outcome that follows an outer label is a subtotal.
        rows = zip(outcome.cells, *(c.cells for c in outer if c.is_nested), strict=True)
        if not any(any(labels) and not cell for cell, *labels in rows):
            names.append(outcome.number)
    used = dict.fromkeys(columns[table.find_column(spec, name)] for name in names if name)
    if not (nested := [c for c in used if c.is_nested]):
        return spec
    cause = f"A blank in {quote_text(nested[0].name)} could repeat the label above it."
    filled, kept = (replace(spec, fill_down=x) for x in (tuple(c.number for c in nested), ()))
    return cause, {"blanks repeat the label": filled, "blanks are missing values": kept}


def _get_numbers(table: Table, spec: TableSpec, rows: Indices) -> Floats:
    """Get the numbers that `spec` reads from each of `rows`, with 0 for any other text."""
    names = [spec.count_column] if spec.count_column else [*spec.columns, spec.trials_column]
    cells = table.cells[rows[:, None], [table.find_column(spec, name) for name in names if name]]
    texts = cells.ravel().tolist()
    # Beside 25,3, the mean 18,292 has three decimals.
    marks = ",." if any("," in text[-3:] for text in texts) else ".,"
    numbers = np.array([parse_number(text, marks) for text in texts]).reshape(cells.shape)
    return np.where(abs(numbers) < 1e99, numbers, 0)


def _find_suspect_rows(table: Table, spec: TableSpec) -> Iterator[tuple[int, bool]]:
    """Give the number of each row that may not be data, and whether that is certain."""
    header, rows = table.cells[spec.get_header_row() - 1], table.get_body_rows(spec)
    if spec.has_header and not all(is_number(cell) or is_word_value(cell) for cell in header):
        repeats = rows[table.cells[rows, -1] == header[-1]]
        repeats = repeats[(table.cells[repeats] == header).all(axis=1)]
        yield from ((row + 1, True) for row in repeats.tolist())
        rows = rows[~np.isin(rows, repeats)]
    rows = rows if len(rows) <= _MAX_INSPECTED_ROWS else np.r_[rows[:5], rows[-20:]]
    columns, is_cases = profile_columns(table, spec), spec.get_layout() == "cases"
    outcome = columns[table.find_column(spec, spec.columns[0])]
    known = outcome.vocabulary.index if outcome.vocabulary else {}
    labels = [*columns[:2], outcome, *(c for c in columns[:20] if c.is_factor)]
    identifiers = [
        c for c in labels if c.is_identifier and c.cells.count("") < 3 and not c.is_nested
    ]
    numbers, stub = _get_numbers(table, spec, rows), columns[0]
    has_amounts = stub is not outcome and (spec.is_numeric or not is_cases)
    is_sum = find_totals(numbers)
    is_margin = np.zeros(len(rows), dtype=bool)
    is_margin |= has_amounts and find_subtotals(numbers, table.cells[rows, 0])
    is_margin[-1:] |= spec.is_numeric and ends_with_mean(numbers[:, 0])
    for column in (c for c in labels if spec.count_column and not (c.is_numeric or c is outcome)):
        is_margin |= find_margins(numbers[:, 0], table.cells[rows, column.number - 1])
    follows_statistic = False
    for i, row in enumerate(rows.tolist()):
        keys = {c: normalize_value(table.cells[row, c.number - 1]) for c in labels}
        value, is_edge = keys[outcome], len(rows) > 2 + is_cases and (i == 0 or i >= len(rows) - 4)
        is_typical = outcome.levels[value] > 1 or value in known
        indices = [keys[c].rstrip(":)") for c in labels if c.is_index]
        non_numbers = [text for text in indices if not is_number(text)]
        # The row of a student named Sum is ordinary. A row numbered "e.g." is not.
        is_ordinary = is_typical and not is_number(value) and MISSING.issuperset(non_numbers)
        if is_cases and (value in MISSING or is_ordinary):
            continue
        totals = [c for c in labels if TOTAL.fullmatch(keys[c])]
        statistics = [c for c in labels if SUMMARY.fullmatch(keys[c]) and c.levels[keys[c]] == 1]
        # N means no, unless the table also spells that out.
        is_size = TRIALS.fullmatch(value) and (value != "n" or "no" in outcome.levels)
        totals += [outcome] if outcome.is_worded and is_size else []
        is_unnamed = bool(non_numbers) or (is_edge and any(not keys[c] for c in identifiers))
        # A label that occurs once, below years, doses or groups, does not belong to its column.
        is_odd = not is_number(keys[stub]) if stub.is_numeric else stub.has_one_singleton
        is_odd &= has_amounts and stub.levels[keys[stub]] == 1 and not spec.count_column
        is_unnamed |= is_odd and is_edge and i > 0
        # A remark follows the table's first blank row, and statistics follow one another.
        follows_blank = is_edge and 1 < i == rows[i - 1] - rows[0] + 1
        follows_blank = follows_blank and not any(table.cells[row - 1])
        is_detached = follows_blank and (spec.is_numeric or not (is_cases or is_typical))
        is_detached |= follows_statistic
        is_overall = any(c is not outcome and " " not in keys[c] for c in statistics)
        follows_statistic |= is_overall and i > max(1, len(rows) - _MAX_FOOTER_ROWS)
        is_foreign = any(c.is_numeric for c in totals + statistics)
        could_be_data = is_typical and (is_cases or spec.count_column)
        is_unlabelled_sum = is_margin[i] or (is_edge and is_sum[i] and not could_be_data)
        if is_foreign or (totals and (is_sum[i] or (is_cases and outcome.is_worded))):
            yield row + 1, True
        elif (
            totals or set(statistics) - {outcome} or is_unnamed or is_detached or is_unlabelled_sum
        ):
            yield row + 1, False


def _has_running_totals(table: Table, spec: TableSpec) -> bool:
    rows = table.fill_blanks(spec).select_rows(spec)
    numbers = _get_numbers(table, spec, rows[:_MAX_INSPECTED_ROWS])
    steps = np.diff(numbers, axis=0)
    # Rising trials alone are no evidence: the failures must not fall either.
    steps[:, -1] -= steps[:, 0] * (spec.trials_column is not None)
    has_names = any(c.is_identifier and not c.is_date for c in profile_columns(table, spec))
    return len(steps) > has_names and bool((steps >= 0).all() and steps.any(axis=1).all())
