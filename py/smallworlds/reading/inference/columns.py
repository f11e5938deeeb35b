"""A profile of each column, which is all the evidence that inference has."""

import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise

import numpy as np

from smallworlds.reading.headings import DATE_OR_TIME, DERIVED, FREQUENCY, IDENTIFIER, INDEX
from smallworlds.reading.limits import MAX_CATEGORIES
from smallworlds.reading.numerals import is_number, parse_count, parse_number
from smallworlds.reading.table import Table, TableSpec
from smallworlds.reading.vocabulary import MISSING, VOCABULARIES, normalize_value

_HEAD_LENGTH = 300


class Column:
    """The properties of a column, from the normalized `cells` of the sampled rows."""

    def __init__(self, number: int, heading: str, cells: list[str]) -> None:
        self.number, self.heading, self.cells = number, heading, cells
        self.name = heading or f"Column {number}"
        self.levels = levels = Counter(cell for cell in cells if cell not in MISSING)
        numbers, half = set(filter(is_number, levels)), levels.total() / 2
        self.is_unique = len(levels) == levels.total()
        self.has_one_singleton = list(levels.values()).count(1) == 1 and len(levels) > 2
        self.is_numeric = sum(levels[key] for key in numbers) > half
        whole = {key for key in numbers if parse_count(key) is not None}
        self.is_whole = self.is_numeric and whole == numbers
        self.is_mostly_whole = sum(levels[key] for key in whole) > half
        self.is_date = sum(map(bool, map(DATE_OR_TIME.match, cells))) > half
        # Numbers, perhaps with a remark, such as "27 (68%)", "12 students" or "20+".
        remarked = (bool(re.match(r"[\d,.]+([ (/+x×%]|$)|[(\[x×]\d", cell)) for cell in cells)
        self.has_amounts = self.is_numeric or (not self.is_date and sum(remarked) > half)
        # A summary lists each category once, or once in each block and in the same order.
        block_count = max(levels.values(), default=0)
        listed = [cell for cell in cells if levels[cell] == block_count]
        self.is_listed = len(set(listed)) > 1 and listed == [*dict.fromkeys(listed)] * block_count
        self.is_derived = self.is_numeric and bool(DERIVED.search(heading))
        shares = (re.fullmatch(r"0?[.,]\d+|[01]|.*%", key) for key in numbers)
        self.is_share = self.is_derived or (self.is_numeric and all(shares))
        self.is_frequency = self.is_numeric and self.has_heading(FREQUENCY)
        # The built-in vocabulary that holds most of the cells.
        best = max(VOCABULARIES, key=lambda each: sum(levels[key] for key in each.index))
        self.vocabulary = best if sum(levels[key] for key in best.index) > half else None
        self.is_worded = bool(self.vocabulary) and not self.is_numeric
        level_limit = min(MAX_CATEGORIES, half) if self.is_numeric else MAX_CATEGORIES
        self.is_factor = self.is_worded or (not self.is_unique and 1 < len(levels) <= level_limit)
        is_text = not (self.is_numeric or self.vocabulary) and len(levels) > 1
        self.is_identifier = self.is_unique and (is_text or self.has_heading(IDENTIFIER))
        # Merged cells and nested labels name each group in its first row only.
        head = cells[:_HEAD_LENGTH]
        named = list(filter(None, head))
        is_sparse = 0 < 4 * len(named) <= 3 * len(head)
        # One or two final blanks are more likely to be unlabelled totals.
        has_gap = "" in head[:-2] or head[-2:-1] == [""] != head[-1:]
        self.is_nested = is_sparse and has_gap and all(a != b for a, b in pairwise(named))
        # A filtered table has gaps in its row numbers, so then the heading must confirm them.
        texts = [cell.rstrip(".:)") for cell in head]
        rows = [int(text) for text in texts if text.isdecimal()]
        steps = {b - a for a, b in pairwise(rows)} if 2 * len(rows) > len(texts) else {0}
        is_named = number == 1 and self.has_heading(INDEX)
        self.is_index = min(steps, default=0) > 0 and (is_named or (steps == {1} and rows[0] < 2))

    def is_increasing(self) -> bool:
        values = list(map(parse_number, filter(is_number, self.cells)))
        return len(values) > 2 and all(a < b for a, b in pairwise(values))

    def has_heading(self, *patterns: re.Pattern[str]) -> bool:
        return any(pattern.fullmatch(self.heading) for pattern in patterns)


def profile_columns(table: Table, spec: TableSpec) -> list[Column]:
    """Profile the first rows and an even sample of the rest, so that the cost is bounded."""
    head, rest = np.split(table.get_body_rows(spec), [_HEAD_LENGTH])
    rows = np.r_[head, rest[:: -(len(rest) // _HEAD_LENGTH + 1)]]
    return _profile_rows(table, tuple(rows.tolist()), tuple(table.get_headings(spec)))


@lru_cache(maxsize=2)
def _profile_rows(table: Table, rows: tuple[int, ...], names: tuple[str, ...]) -> list[Column]:
    cells = table.cells[list(rows)].T.tolist()
    return [Column(i + 1, n, list(map(normalize_value, cells[i]))) for i, n in enumerate(names)]


def profile_outcome(table: Table, spec: TableSpec) -> Column:
    """Profile the outcome columns as one."""
    columns = [profile_columns(table, spec)[table.find_column(spec, c)] for c in spec.columns]
    return Column(0, columns[0].heading, [cell for column in columns for cell in column.cells])
