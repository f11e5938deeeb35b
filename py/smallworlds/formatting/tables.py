"""Tables that keep their full values, and are formatted only when shown."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from numpy.typing import NDArray

from smallworlds.formatting.numbers import format_number

FORMULA_PREFIXES = ("=", "+", "-", "@")


class Column(NamedTuple):
    head: str
    values: Sequence[Any] | NDArray[Any]
    formatter: Callable[[Any], str] = format_number
    stat: str = ""  # the name under which the page exposes each full value

    def format_cell(self, row: int) -> str:
        value = self.values[row]
        return value if isinstance(value, str) else self.formatter(value)


class Table(NamedTuple):
    title: str
    columns: Sequence[Column]

    @property
    def row_count(self) -> int:
        return len(self.columns[0].values)

    def to_csv(self) -> bytes:
        buffer = io.StringIO()
        writer = csv.writer(buffer)
        writer.writerow(escape_csv_formula(column.head) for column in self.columns)
        writer.writerows(
            zip(*(map(escape_csv_formula, column.values) for column in self.columns), strict=True)
        )
        # Without the byte order mark, Excel misreads accents.
        return buffer.getvalue().encode("utf-8-sig", "replace")


def escape_csv_formula(cell: object) -> object:
    """Prefix text that a spreadsheet would evaluate as a formula."""
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(FORMULA_PREFIXES)
    return f"'{cell}" if is_formula else cell
