"""A plain table of text cells, and the specification of what it means."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from smallworlds.reading.limits import MAX_CELLS, check_limit
from smallworlds.reading.messages import create_error, join_quoted, quote_text
from smallworlds.reading.vocabulary import clean_label, normalize_value

Grid = NDArray[np.object_]
Indices = NDArray[np.intp]
DecimalMark = Literal[".", ","]
Layout = Literal["cases", "tally", "trials", "wide"]
ValueKind = Literal["categories", "labels", "globe", "die", "counts", "measurements"]


@dataclass(frozen=True)
class TableSpec:
    """What a table means; docs/data.md describes each field.

    Rows and columns count from 1, and a column can also be given by its name. `None` means
    unstated: `infer_specs` proposes a value, and `apply_spec` uses the plainest one.
    """

    columns: tuple[int | str, ...] = ()
    layout: Layout | None = None
    kind: ValueKind | None = None
    count_column: int | str | None = None
    trials_column: int | str | None = None
    group_column: int | str | None = None
    exposure_column: int | str | None = None
    success: str | None = None
    above: float | None = None
    where: tuple[tuple[int | str, str], ...] = ()
    has_header: bool | None = None
    header_row: int | None = None
    first_row: int | None = None
    excluded_rows: tuple[int, ...] | None = None
    fill_down: tuple[int | str, ...] | None = None
    last_row_only: bool = False
    split_runs: bool | None = None
    decimal_mark: DecimalMark | None = None
    sheet: str | None = None
    transpose: bool | None = None

    @property
    def is_numeric(self) -> bool:
        """Whether the outcome is read as numbers."""
        return self.kind in ("counts", "measurements") or self.above is not None

    @property
    def allows_decimal_comma(self) -> bool:
        """Whether a comma between digits may be a decimal mark, which affects parsing."""
        return self.decimal_mark == "," or (self.kind == "measurements" and not self.decimal_mark)

    def get_layout(self) -> Layout:
        if self.trials_column is not None:
            return "trials"
        return "tally" if self.count_column is not None else self.layout or "cases"

    def get_columns(self) -> list[int | str]:
        """Every column that has a role, starting with the outcome."""
        others = (self.count_column, self.trials_column, self.group_column, self.exposure_column)
        return [*self.columns, *filter(None, others), *(column for column, _ in self.where)]

    def get_header_row(self) -> int:
        """The number of the row that names the columns, or 0."""
        return self.header_row or int(bool(self.has_header))


# The cause of a doubt, and the readings that would settle it, by their labels.
Question = tuple[str, dict[str, TableSpec]]


@dataclass(frozen=True, eq=False)
class Table:
    """A rectangle of stripped cells. A typed list has one column, and a typed tally two."""

    cells: Grid
    syntax: Literal["table", "list", "tally"] = "table"
    sheet: str | None = None
    delimiter: str = ""
    notes: tuple[str, ...] = ()

    @cached_property
    def filled_rows(self) -> Indices:
        """The indices of the rows that are not blank. In a list, a blank is a missing value."""
        return np.flatnonzero((self.cells != "").any(axis=1) | (self.syntax == "list"))

    def orient(self, spec: TableSpec) -> "Table":
        return replace(self, cells=self.cells.T) if spec.transpose else self

    def fill_blanks(self, spec: TableSpec) -> "Table":
        """Copy each label of the `fill_down` columns into the blank cells below it."""
        if not spec.fill_down:
            return self
        cells, rows = self.cells.copy(), self.get_body_rows(spec)
        for index in (self.find_column(spec, column) for column in spec.fill_down):
            texts, codes = factorize_cells(cells[rows, index].tolist())
            # Ditto marks are quotation marks, so they normalize to a blank.
            is_named = np.array([bool(normalize_value(text)) for text in texts], dtype=bool)
            sources = np.where(is_named[codes], rows, rows[:1])
            cells[rows, index] = cells[np.maximum.accumulate(sources), index]
        return replace(self, cells=cells)

    def get_body_rows(self, spec: TableSpec) -> Indices:
        """The indices of the rows below the header that are neither blank nor excluded."""
        start = spec.first_row - 1 if spec.first_row else spec.get_header_row()
        rows = self.filled_rows[self.filled_rows >= start]
        return rows[~np.isin(rows + 1, spec.excluded_rows)] if spec.excluded_rows else rows

    def get_headings(self, spec: TableSpec) -> list[str]:
        row = spec.get_header_row()
        cells = self.cells[row - 1] if 0 < row <= len(self.cells) else [""] * self.cells.shape[1]
        return [clean_label(cell) for cell in cells]

    def get_column_names(self, spec: TableSpec) -> list[str]:
        return [name or f"Column {i + 1}" for i, name in enumerate(self.get_headings(spec))]

    def find_column(self, spec: TableSpec, column: int | str) -> int:
        """Find the index of a column, given its number or its text in any header row."""
        names = self.get_column_names(spec)
        header = self.cells[spec.get_header_row() : (spec.first_row or 1) - 1].tolist()
        if isinstance(column, str):
            for row, convert in product([names, *header], (str, normalize_value)):
                found = [i for i, name in enumerate(row) if convert(name) == convert(column)]
                if len(found) > 1:
                    raise create_error("duplicate_column", column=quote_text(column))
                if found:
                    return found[0]
        if str(column)[:9].isdecimal() and 0 < int(str(column)[:9]) <= len(names):
            return int(column) - 1
        shown = quote_text(str(column))
        raise create_error("unknown_column", column=shown, names=join_quoted(names))

    def select_rows(self, spec: TableSpec) -> Indices:
        """Select the data rows. Filters on one column are alternatives; all columns must match."""
        rows = self.get_body_rows(spec)
        filters = [(self.find_column(spec, c), normalize_value(value)) for c, value in spec.where]
        for index in dict(filters):
            values = {value for column, value in filters if column == index}
            texts, codes = factorize_cells(self.cells[rows, index].tolist())
            for value in map(quote_text, sorted(values.difference(map(normalize_value, texts)))):
                raise create_error("empty_filter", value=value, values=join_quoted(texts))
            rows = rows[np.array([normalize_value(text) in values for text in texts])[codes]]
        return rows[-1:] if spec.last_row_only else rows

    def describe_row(self, row: int) -> str:
        return quote_text(", ".join(filter(None, self.cells[row])))


def create_grid(rows: Iterable[Sequence[str]], earlier_cell_count: int = 0) -> Grid:
    """Strip the cells, and pad the rows to one width. Earlier sheets count towards the limit."""
    cells: list[str] = []
    lengths = []
    for row in islice(rows, MAX_CELLS + 1):
        cells += row
        lengths.append(len(row))
        if len(cells) > MAX_CELLS:
            break
    width = max(lengths, default=0)
    check_limit(earlier_cell_count + len(lengths) * max(width, 1))
    grid = np.full((len(lengths), width), "", dtype=object)
    is_given = np.arange(width) < np.array(lengths, dtype=np.int32)[:, None]
    grid[is_given] = np.fromiter(map(str.strip, cells), object, len(cells))
    return grid


def factorize_cells(cells: Sequence[str]) -> tuple[list[str], Indices]:
    """Give the distinct cells in order of appearance, and each cell's index among them."""
    index = {cell: i for i, cell in enumerate(dict.fromkeys(cells))}
    return list(index), np.fromiter(map(index.__getitem__, cells), np.intp, len(cells))
