"""Infer which row names the columns, and where the data start."""

import re
from dataclasses import replace
from itertools import pairwise

from smallworlds.reading.headings import DATE_OR_TIME, OTHER_ANSWER, PIVOT, is_heading
from smallworlds.reading.inference.columns import Column, profile_columns
from smallworlds.reading.limits import MAX_COLUMNS, check_limit
from smallworlds.reading.numerals import is_number, parse_number
from smallworlds.reading.table import Question, Table, TableSpec
from smallworlds.reading.vocabulary import (
    DIE,
    KNOWN_VALUES,
    MISSING,
    find_vocabulary,
    is_word_value,
    normalize_value,
)

# How strongly a cell suggests that its row is a header.
_DATA, _NEUTRAL, _WEAK, _STRONG, _WRONG_TYPE = -4, 0, 1, 2, 3


def infer_orientation(table: Table, spec: TableSpec) -> TableSpec:
    """Rows are variables if each of a few starts with a heading, and one numbers the columns."""
    rows = table.cells[table.filled_rows[:5], :4].tolist()
    is_numbered = 1 < len(rows) < 5 and any(row[1:] == ["1", "2", "3"] for row in rows)
    is_transposed = is_numbered and all(is_heading(row[0]) for row in rows[1:])
    return replace(spec, transpose=True) if is_transposed and spec.transpose is None else spec


def infer_header(table: Table, spec: TableSpec) -> TableSpec | Question:
    check_limit(table.cells.shape[1], MAX_COLUMNS, "too_many_columns")
    if table.syntax != "table" or spec.first_row or spec.header_row or spec.has_header is not None:
        return spec
    row = _skip_titles(table)
    verdict = _holds_stated_name(table, spec, row) or _is_header(table, row)
    if verdict is not None or row == table.filled_rows[-1]:
        return replace(spec, has_header=bool(verdict))
    return _ask_about_row(table, row, *(replace(spec, has_header=x) for x in (True, False)))


def infer_first_row(table: Table, spec: TableSpec) -> TableSpec | Question:
    """Skip the titles, the header and further header rows, such as a survey's question texts."""
    if table.syntax != "table" or spec.first_row:
        return spec
    top = spec.header_row or _skip_titles(table) + 1
    if not (spec.has_header or spec.header_row):
        return replace(spec, first_row=top)
    spec = replace(spec, has_header=True, header_row=top, first_row=top + 1)
    rows = table.filled_rows[table.filled_rows >= top][:-1][:3].tolist()
    for row in (row for row in rows if table.cells[row, 0].startswith('{"ImportId"')):
        return replace(spec, first_row=row + 2)
    for row in rows:
        scores, skipped = _score_cells(table, row), replace(spec, first_row=row + 2)
        if _DATA in scores or not (_WRONG_TYPE in scores or scores.count(_STRONG) > 1):
            break
        if scores.count(_WRONG_TYPE) < 2 and not _holds_stated_name(table, spec, row):
            return _ask_about_row(table, row, skipped, spec)
        spec = skipped
    return spec


def _ask_about_row(table: Table, row: int, as_header: TableSpec, as_data: TableSpec) -> Question:
    cause = f"Row {row + 1}, {table.describe_row(row)}, could be a header or data."
    return cause, {f"row {row + 1} is a header": as_header, f"row {row + 1} is data": as_data}


def _holds_stated_name(table: Table, spec: TableSpec, row: int) -> bool:
    """Whether this row or the next names a stated column, in which case this one is not data."""
    numbers = map(str, range(1, table.cells.shape[1] + 1))
    names = {normalize_value(str(name)) for name in spec.get_columns()}.difference(numbers)
    return not names.isdisjoint(map(normalize_value, table.cells[row : row + 2].ravel().tolist()))


def _skip_titles(table: Table) -> int:
    """A title cannot be data, and is narrow, a comment, or above an evident header."""
    rows: list[int] = table.filled_rows[:30].tolist()
    widths = dict(zip(rows, (table.cells[rows] != "").sum(axis=1).tolist(), strict=True))
    typical_width = sorted(widths.values())[len(rows) // 2]
    start = next((b for a, b in pairwise(rows[:-1][:8]) if b > a + 1), rows[0])
    # A header that is repeated after a blank row starts a second block of data.
    is_new = table.cells[start].tolist() not in table.cells[:start].tolist()
    may_be_header = (_is_header(table, row) is not False for row in rows if row <= start)
    if start > rows[0] and is_new and widths[start] >= widths[rows[0]] and all(may_be_header):
        return start
    for row, below in pairwise(rows):
        corner = table.cells[row, 0]
        # A two-way pivot table has "Count of ID" and "Column Labels" above its header.
        is_pivot = re.match(PIVOT, corner, re.I) or "Column Labels" in table.cells[row]
        if is_pivot and widths[row] < 3 <= typical_width:
            continue
        is_title = widths[row] + (not corner) < max(2, typical_width / 2) <= typical_width
        if all(map(is_heading, table.cells[below])) and not any(map(is_heading, table.cells[row])):
            is_title |= _WRONG_TYPE in _score_cells(table, below)
        if not (is_title or corner.startswith("# ")) or _is_header(table, row) is False:
            return row
    return rows[-1]


def _is_header(table: Table, row: int) -> bool | None:
    """Whether a row is a header, or None if it could also be data."""
    first, *others = cells = table.cells[row].tolist()
    numbering, scores = list(map(str, range(len(cells)))), _score_cells(table, row)
    # pandas leaves the heading of its index blank, and names unnamed columns 0, 1, 2...
    is_pandas = others and others == numbering[:-1] and (not first or scores[0] == _STRONG)
    # The six faces head their counts, unless those could be six more rolls.
    if sorted(cells) == [*DIE.index] and table.filled_rows[-2:][0] == row < table.filled_rows[-1]:
        return None if set(table.cells[table.filled_rows[-1]]) <= {*cells, *MISSING} else True
    if is_pandas or sum(scores) >= _STRONG:
        return True
    steps = {parse_number(b) - parse_number(a) for a, b in pairwise(cells)}
    is_numbered = cells == numbering or (len(cells) > 3 and steps == {1})
    return None if max(scores) > 0 or _DATA not in scores or is_numbered else False


def _score_cells(table: Table, row: int) -> list[int]:
    columns = profile_columns(table, TableSpec(first_row=row + 2))
    cells = zip(table.cells[row : row + 200].T.tolist(), columns, strict=True)
    return [_score_cell(text, below, column) for (text, *below), column in cells]


def _score_cell(text: str, below: list[str], column: Column) -> int:
    key, levels = normalize_value(text), column.levels
    if key in MISSING or (re.fullmatch(r"(19|20)\d\d", key) and max(map(len, ["", *levels])) < 4):
        return _STRONG if column.is_index and not key else _NEUTRAL
    # "x = 6", "tosses: W" and "6;9" end with a value.
    tail = re.search(r"(?:\D[:=]|\d;|\.\d+,) ?([^:=;]+)$", key)
    if tail and (is_number(tail[1]) if column.is_numeric else tail[1] in levels):
        return _WEAK
    if column.is_numeric or column.is_date:
        return _DATA if is_number(key) or DATE_OR_TIME.match(key) else _WRONG_TYPE
    is_known = all(map(is_word_value, levels))
    # A heading that is also a value, such as y above yes and no, decides nothing.
    if is_heading(key) and 4 * levels[key] <= max(4, levels.total()):
        return _NEUTRAL if is_word_value(key) and any(map(is_word_value, levels)) else _STRONG
    # "water" above TRUE and FALSE is a value, but of another vocabulary.
    is_foreign = KNOWN_VALUES.issuperset([key, *levels]) and not find_vocabulary([key, *levels])
    if key in levels or (is_known and is_word_value(key) and not is_foreign):
        return _DATA
    cases = {(cell[0].isupper(), cell.isupper()) for cell in below if cell}
    is_alike = (text[0].isupper(), text.isupper()) in cases or (column.is_unique and not is_known)
    if is_alike or OTHER_ANSWER.fullmatch(key):
        return _STRONG if key.endswith("?") else _NEUTRAL
    # A word in another case could still be a rare answer, most of all above yes and no.
    is_distinct = len(levels) == 1 or cases == {(True, True)} or key.endswith("?")
    return _STRONG if is_distinct or (column.number > 1 and " " in key and not is_known) else _WEAK
