"""The part of a table that the import preview shows, with the status of each row."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from smallworlds import BadInput
from smallworlds.reading import Table, TableSpec
from smallworlds.reading.data import get_table
from smallworlds.reading.limits import MAX_CATEGORIES, MAX_COLUMNS, MAX_LABEL
from smallworlds.reading.numerals import is_number
from smallworlds.reading.vocabulary import MISSING, normalize_value

RowStatus = Literal["data", "header", "title", "excluded", "filtered"]

_MAX_CELLS = 1_500
_MAX_CELL_LENGTH = 80
_MAX_SAMPLED_ROWS = 20_000


@dataclass(frozen=True)
class PreviewColumn:
    name: str
    # The values that a filter offers. Empty if there are too many.
    levels: tuple[str, ...]
    is_numeric: bool


@dataclass(frozen=True)
class PreviewRow:
    number: int
    status: RowStatus
    cells: tuple[str, ...]


@dataclass(frozen=True)
class TablePreview:
    """`spec` is the reading that is shown. A typed list or tally has no rows to show."""

    spec: TableSpec
    sheets: tuple[str, ...]
    columns: tuple[PreviewColumn, ...]
    rows: tuple[PreviewRow, ...]
    row_count: int


def create_table_preview(tables: list[Table], spec: TableSpec) -> TablePreview:
    table = get_table(tables, spec)
    with suppress(BadInput):
        table = table.fill_blanks(spec)
    spec = replace(spec, sheet=table.sheet)
    sheets = tuple(table.sheet or "" for table in tables)
    body = table.get_body_rows(spec)
    sample = body[:: len(body) // _MAX_SAMPLED_ROWS + 1]
    columns = tuple(
        _describe_column(name, table.cells[sample, i].tolist())
        for i, name in enumerate(table.get_column_names(spec)[:MAX_COLUMNS])
    )
    rows = _get_preview_rows(table, spec) if table.syntax == "table" else ()
    return TablePreview(spec, sheets, columns, rows, len(table.filled_rows))


def _describe_column(name: str, cells: list[str]) -> PreviewColumn:
    levels = tuple(dict.fromkeys(cells))
    head = [cell for cell in cells[:50] if normalize_value(cell) not in MISSING]
    is_numeric = 2 * sum(map(is_number, head)) > len(head)
    is_offered = len(levels) <= MAX_CATEGORIES and all(len(level) <= MAX_LABEL for level in levels)
    return PreviewColumn(name, levels if is_offered else (), is_numeric)


def _get_preview_rows(table: Table, spec: TableSpec) -> tuple[PreviewRow, ...]:
    """Get the first and the last rows, and some of the excluded ones between them."""
    filled = table.filled_rows
    excluded = filled[np.isin(filled + 1, spec.excluded_rows or ())]
    head_length = min(60, max(8, _MAX_CELLS // table.cells.shape[1]))
    rows = np.unique(np.r_[filled[:head_length], excluded[:10], filled[-5:]])
    selected = table.get_body_rows(spec)
    with suppress(BadInput):
        selected = table.select_rows(spec)
    header_row = spec.get_header_row()
    previews = []
    for row, is_selected in zip(
        rows.tolist(), np.isin(rows, selected[np.isin(selected, rows)]), strict=True
    ):
        status: RowStatus = "data" if is_selected else "excluded" if row in excluded else "filtered"
        if row + 1 < (spec.first_row or header_row + 1):
            status = "header" if 0 < header_row <= row + 1 else "title"
        cells = tuple(cell[:_MAX_CELL_LENGTH] for cell in table.cells[row, :MAX_COLUMNS])
        previews.append(PreviewRow(row + 1, status, cells))
    return tuple(previews)
