"""Apply a TableSpec to a Table. Nothing here is inferred: the result is exact, or an error."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from smallworlds.numerics.arrays import Floats
from smallworlds.reading import vocabulary as words
from smallworlds.reading.limits import MAX_CATEGORIES, MAX_COUNT, MAX_LABEL, check_limit
from smallworlds.reading.messages import create_error, join_items, join_quoted, quote_text
from smallworlds.reading.numerals import parse_count, parse_number
from smallworlds.reading.observations import Observations, Values
from smallworlds.reading.table import Indices, Table, TableSpec, factorize_cells
from smallworlds.reading.vocabulary import MISSING, Vocabulary, normalize_value

Mask = NDArray[np.bool_]
# The mask of the cells that are not missing, and the function that summarizes any subset of them.
_Prepared = tuple[Mask, Callable[[Mask], Observations | Values]]
# Spreadsheet errors, ellipses and control codes are not labels.
_NOT_A_LABEL = re.compile(r"^#[a-z/0]+[!?]$|^[.…]+$|[\x00-\x1f\x7f-\x9f]")
_SEPARATOR = re.compile(r"[\s,;\"']")
_COUNT = "a whole number, 0 or more, in digits only"
_EXPECTED = {"globe": "W or L", "die": "a die face from 1 to 6", "categories": "a short label"}


class _Cells:
    """Cells in reading order: the distinct texts, and each cell's text index, row and column."""

    def __init__(self, table: Table, spec: TableSpec, rows: Indices, *names: int | str) -> None:
        columns = np.array(list(dict.fromkeys(table.find_column(spec, name) for name in names)))
        self.table, self.spec = table, spec
        self.rows, self.columns = rows.repeat(len(columns)), np.tile(columns, len(rows))
        self.texts, self.codes = factorize_cells(table.cells[self.rows, self.columns].tolist())

    def split_runs(self) -> None:
        whole = words.KNOWN_VALUES | MISSING
        runs = [[t] if normalize_value(t) in whole else _SEPARATOR.sub("", t) for t in self.texts]
        lengths = np.array([len(run) for run in runs])[self.codes]
        check_limit(int(lengths.sum()))
        self.rows, self.columns = self.rows.repeat(lengths), self.columns.repeat(lengths)
        self.texts, self.codes = factorize_cells([x for i in self.codes.tolist() for x in runs[i]])

    def get_aligned(self, column: int | str) -> "_Cells":
        """Get the cells of another column, one beside each of these."""
        return _Cells(self.table, self.spec, self.rows, column)

    def describe_cell(self, index: int) -> str:
        row, column = self.rows[index] + 1, self.columns[index] + 1
        if self.table.syntax != "table":
            return f"at position {index + 1:,}"
        return f"in row {row:,}" + (f", column {column}" if self.table.cells.shape[1] > 1 else "")

    def reject(self, is_invalid: Mask, expected: str) -> None:
        """Raise for the first invalid cell, if there is one."""
        for index in np.flatnonzero(is_invalid)[:1].tolist():
            text, location = self.texts[self.codes[index]], self.describe_cell(index)
            code = "omitted_values" if text in ("...", "..", "…") else "unknown_value"
            raise create_error(code, value=quote_text(text), location=location, expected=expected)

    def parse_numbers(self, *, whole: bool) -> Floats:
        """Parse each distinct text once. A missing value is NaN."""
        mark = self.spec.decimal_mark or "."
        parsed = [parse_count(text) if whole else parse_number(text, mark) for text in self.texts]
        numbers = np.array(parsed, dtype=float)
        is_invalid = ~np.isfinite(numbers)
        for index in np.flatnonzero(is_invalid):
            is_invalid[index] = normalize_value(self.texts[index]) not in MISSING
        self.reject(is_invalid[self.codes], _COUNT if whole else f"a number such as 7{mark}5")
        return numbers[self.codes]

    def encode_labels(self, kind: str | None) -> tuple[Vocabulary, Indices]:
        """Choose the categories, and give each cell its index among them, or -1 if missing."""
        # Allow for 20 spellings of each label.
        check_limit(len(self.texts) / 20, MAX_CATEGORIES, "too_many_categories")
        keys = {text: normalize_value(text) for text in self.texts}
        missing = MISSING - {"-"} if "+" in keys.values() else MISSING
        vocabulary = words.choose_vocabulary([t for t in keys if keys[t] not in missing], kind)
        codes = np.array([vocabulary.index.get(key, -1) for key in keys.values()])
        is_label = [len(t) <= MAX_LABEL and not _NOT_A_LABEL.search(keys[t]) for t in keys]
        is_valid = ((codes >= 0) & is_label) | [key in missing for key in keys.values()]
        self.reject(~is_valid[self.codes], _EXPECTED[vocabulary.kind])
        check_limit(len(vocabulary.categories), MAX_CATEGORIES, "too_many_categories")
        return vocabulary, codes[self.codes]


def apply_spec(table: Table, spec: TableSpec) -> Observations | Values:
    table = table.orient(spec).fill_blanks(spec)
    cells = _Cells(table, spec, table.select_rows(spec), *(spec.columns or [1]))
    if MISSING.issuperset(map(normalize_value, cells.texts[:100])):
        raise create_error("no_data")
    if spec.split_runs:
        cells.split_runs()
    weights = np.ones(len(cells.rows))
    if spec.count_column is not None:
        weights = cells.get_aligned(spec.count_column).parse_numbers(whole=True)
    prepare = _prepare_values if spec.kind in ("counts", "measurements") else _prepare_categories
    is_valid, summarize = prepare(cells, spec, weights)
    groups = {}
    if spec.group_column is not None:
        vocabulary, codes = cells.get_aligned(spec.group_column).encode_labels("labels")
        names, is_valid = vocabulary.categories, is_valid & (codes >= 0)
        groups = {name: summarize(is_valid & (codes == i)) for i, name in enumerate(names)}
    result, missing = summarize(is_valid), np.flatnonzero(~is_valid)
    if not (len(result.values) if isinstance(result, Values) else any(result.counts)):
        raise create_error("no_data")
    where = join_items([cells.describe_cell(i) for i in missing[:5].tolist()], len(missing))
    subject = "value was" if len(missing) == 1 else "values were"
    notes = (f"{len(missing):,} blank or missing {subject} not counted: {where}.",) if where else ()
    return replace(result, groups=groups, notes=notes)  # type: ignore[arg-type]


def _prepare_categories(cells: _Cells, spec: TableSpec, weights: Floats) -> _Prepared:
    layout, kind, failures = spec.get_layout(), spec.kind, np.zeros(len(weights))
    if layout in ("wide", "trials"):
        # The cells hold the counts, and their headings the labels.
        weights = cells.parse_numbers(whole=True)
        labels = list(map(words.get_counted_label, cells.table.get_column_names(spec)))
        if spec.trials_column is not None:
            failures = cells.get_aligned(spec.trials_column).parse_numbers(whole=True) - weights
            cells.reject(failures < 0, "no more than the number of trials")
            kind, unnamed = None if kind == "labels" else kind, "W" if kind == "globe" else "s"
            labels = [label if kind and words.is_word_value(label) else unnamed for label in labels]
        used, positions = np.unique(cells.columns, return_inverse=True)
        cells.texts, codes = factorize_cells([labels[i] for i in used.tolist()])
        cells.codes = codes[positions]
    if spec.above is not None and layout in ("cases", "tally"):
        values = cells.parse_numbers(whole=False)
        vocabulary, codes = words.TRIAL, np.where(np.isnan(values), -1, values <= spec.above)
    else:
        vocabulary, codes = cells.encode_labels(kind)
    if len(labels := list(vocabulary.categories)) == 1:
        if len(codes) == 1 and layout == "cases" and not (spec.success or spec.where):
            cells.reject(codes == 0, "W or L, a die face, or several labels")
        vocabulary = words.choose_vocabulary([*labels, f"not {labels[0]}"], "labels")
    categories, success = vocabulary.categories, vocabulary.success
    if spec.success is not None:
        if (index := vocabulary.index.get(normalize_value(spec.success))) is None:
            shown = quote_text(spec.success)
            raise create_error("unknown_success", value=shown, values=join_quoted(categories))
        success = categories[index]

    def count_subset(mask: Mask) -> Observations:
        counts = np.bincount(codes[mask], weights[mask], len(categories))
        counts[codes[0] - 1] += failures[mask].sum()
        check_limit(counts.max(initial=0), MAX_COUNT, "count_limit")
        sequence = codes[mask].astype(np.uint8) if layout == "cases" else None
        return Observations(vocabulary.kind, categories, tuple(map(int, counts)), sequence, success)

    return (codes >= 0) & ~np.isnan(weights + failures), count_subset


def _prepare_values(cells: _Cells, spec: TableSpec, weights: Floats) -> _Prepared:
    is_counts = spec.kind == "counts"
    values, exposures = cells.parse_numbers(whole=is_counts), np.ones(len(weights))
    check_limit(np.nansum(weights))
    if spec.exposure_column is not None:
        exposure_cells = cells.get_aligned(spec.exposure_column)
        exposures = exposure_cells.parse_numbers(whole=False)
        exposure_cells.reject(exposures <= 0, "an exposure above 0")

    def collect_subset(mask: Mask) -> Values:
        indices = np.flatnonzero(mask).repeat(weights[mask].astype(np.intp))
        used_exposures = None if spec.exposure_column is None else exposures[indices]
        return Values("counts" if is_counts else "measurements", values[indices], used_exposures)

    return ~np.isnan(values + weights + exposures), collect_subset
