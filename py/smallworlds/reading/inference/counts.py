"""Find the readings in which cells hold counts: tallies, trials and a column for each category."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, permutations, product

from smallworlds.reading import headings
from smallworlds.reading.headings import AMOUNT, IDENTIFIER, INDEX, OUTCOME, TRIALS
from smallworlds.reading.inference.columns import Column
from smallworlds.reading.limits import MAX_CATEGORIES, MAX_COLUMNS
from smallworlds.reading.messages import join_items, quote_text
from smallworlds.reading.numerals import parse_count, parse_number
from smallworlds.reading.table import Table, TableSpec
from smallworlds.reading.vocabulary import BINARY, DIE, find_vocabulary, get_counted_label

_MAX_CANDIDATES = 20
Columns = list[Column]
# A label, the outcome columns, the rest of the reading, and any reason to doubt it.
Option = tuple[str, Columns, TableSpec, str]
Options = Iterator[Option]


def find_tallies(spec: TableSpec, stated: Columns, free: Columns, data: Columns) -> Options:
    """Propose each column that could say how many cases of a key column a row stands for."""
    keys = [c for c in free if not (c.is_frequency or c.is_derived or c.has_heading(IDENTIFIER))]
    keys = [c for c in keys if len(c.levels) > 1] or keys or [c for c in data if c.is_date]
    keys = [c for c in keys if c.is_index or not c.has_heading(AMOUNT)] or keys
    keys = [c for c in keys if c.is_worded and c.is_unique] or keys
    numeric = [c for c in free if c.is_numeric and not c.has_heading(IDENTIFIER, INDEX)]
    numeric = [c for c in numeric if not (c.has_heading(OUTCOME) and find_vocabulary(c.levels))]
    varying = [c for c in data if len(c.levels) > 1 and not c.is_derived]
    for key, counts in product(stated or keys[:_MAX_CANDIDATES], numeric[:_MAX_CANDIDATES]):
        is_redundant = counts.is_derived and any(not (c.is_derived or c is key) for c in numeric)
        if key is counts or is_redundant or (spec.is_numeric and not key.is_numeric):
            continue
        others = [c for c in varying if c not in (key, counts)]
        verdict = _holds_counts(key, counts, others[:_MAX_CANDIDATES])
        # "Count" beside a time or a size is as likely to be the data as to weight them.
        is_plain = stated and key.is_whole and counts.is_frequency and not others
        if verdict and (key.is_date or (spec.is_numeric and not is_plain)):
            verdict = None
        if verdict is not False:
            yield _propose_tally(spec, key, counts, is_certain=bool(verdict))


def _holds_counts(key: Column, counts: Column, others: Columns) -> bool | None:
    """Whether `counts` holds the frequencies of `key`, or None if only the user can tell."""
    factors = [key, *(c for c in others if c.is_factor or c.vocabulary or not c.is_numeric)]
    filled = (accumulate(c.cells, lambda a, b: b or a) if c.is_nested else c.cells for c in factors)
    rows = list(zip(*filled, strict=True))
    is_crossed = len(set(rows)) == len(rows)
    has_ids = any(c.is_identifier and (c.has_heading(IDENTIFIER) or rows[4:]) for c in others)
    has_ids |= any(c.is_worded and c.is_unique for c in others)
    if counts.is_frequency:
        is_flag = counts.levels.keys() <= {"0", "1"} and bool(others)
        return (is_crossed and len(factors) > len(others) and not (has_ids or is_flag)) or None
    is_dense = math.prod(len(c.levels) for c in factors if c.is_numeric) <= 3 * len(rows)
    is_key = not key.is_numeric or (key.is_whole and (counts.heading or key.number < counts.number))
    is_count = counts.is_whole and not (counts.is_index and (counts.number == 1 or rows[6:]))
    is_count |= counts.is_share and not key.is_numeric
    is_amount = counts.has_heading(AMOUNT)
    if has_ids or not (is_key and is_count and (is_amount or (is_crossed and is_dense))):
        return False
    # Six numbered rows beside other numbers are a die's tally only if no heading says otherwise.
    is_die = set(filter(str.isdigit, key.levels)) in (DIE.index.keys(), BINARY.index.keys())
    is_die &= not counts.heading or key.has_heading(OUTCOME, headings.THROW)
    is_label = is_die or not (counts.heading or key.is_numeric or counts.is_factor)
    is_known = key.is_worded or ((is_label or is_amount) and not find_vocabulary(counts.levels))
    is_known |= is_amount and not key.has_heading(INDEX)
    is_known &= not counts.has_heading(headings.COVARIATE)
    return (is_crossed and is_known and not others) or None


def find_summaries(spec: TableSpec, outcomes: Columns, free: Columns) -> Options:
    """Doubt that rows are cases if the outcome lists its categories, whatever the headings say."""
    if any(c.is_identifier and c.has_heading(IDENTIFIER) for c in free):
        return
    amounts = [c for c in free if c.has_amounts and not (c.is_index and c.number == 1)]
    is_named = any(c.vocabulary and c.has_heading(OUTCOME, headings.THROW) for c in outcomes)
    if spec.has_header and not (spec.columns or is_named) and all(c in amounts for c in outcomes):
        labels = [c for c in free if (c.vocabulary or not c.has_amounts) and not c.is_nested]
        outcomes = labels + outcomes
    keys = [c for c in outcomes[:_MAX_CANDIDATES] if c.is_listed]
    if spec.is_numeric:
        # A frequency table lists its values in order. Years and serial numbers increase too.
        keys = [c for c in keys if c.is_increasing()]
        amounts = [c for c in amounts if keys and (c.is_whole or not c.is_numeric)]
        amounts = [c for c in amounts[:_MAX_CANDIDATES] if not c.is_increasing()]
    elif not (spec.success or spec.kind):
        keys = [c for c in keys if c.is_whole or c.is_factor or not c.is_numeric]
    for key, counts in product(keys, amounts[:_MAX_CANDIDATES]):
        is_measured = counts.is_numeric and not (counts.is_whole or counts.is_share)
        if key is not counts and (key.is_unique or not is_measured):
            yield _propose_tally(spec, key, counts, is_certain=False)


def _propose_tally(spec: TableSpec, key: Column, counts: Column, *, is_certain: bool) -> Option:
    name, label = quote_text(counts.name), f"{key.name}, with counts in {counts.name}"
    doubt = "" if is_certain else f"Each row could be one case, or as many as {name} says."
    if counts.is_derived:
        doubt = f"{name} seems to hold percentages or running totals."
    elif not (counts.is_whole or (is_certain and counts.is_frequency)):
        cell = quote_text(next(text for text in counts.levels if parse_count(text) is None))
        doubt = f"This could be a tally, but {cell} in {name} is not a whole number."
    return label, [key], replace(spec, count_column=counts.number), doubt


def find_count_columns(spec: TableSpec, stated: Columns, free: Columns) -> Options:
    """Propose successes out of trials, and one column of counts for each category."""
    numeric = [c for c in (*stated, *free) if c.is_numeric and c.heading and not spec.is_numeric]
    numeric = [c for c in numeric if not (c.has_heading(IDENTIFIER) or c.is_derived)][:50]
    keys = {c: get_counted_label(c.heading).casefold() for c in numeric}
    # The headings n and y can also mean trials and a variable.
    letters = [c for c in numeric if keys[c] in ("n", "y")]
    sides = [c for c in numeric if c not in letters and find_vocabulary([keys[c]])]
    whole = [c for c in numeric if c.is_whole or c in sides]
    parts = [c for c in whole if c in sides or not headings.is_heading(c.heading)]
    parts = [c for c in parts if not c.has_heading(headings.TOTAL)]
    parts = [c for c in parts if c in sides or not (c.is_index and c.number == 1 and c.cells[2:])]
    parts += letters if letters[1:] else []
    for k, n in product(stated or whole, whole if len(sides) < 2 else ()):
        label, paired = f"{k.name} out of {n.name}", replace(spec, trials_column=n.number)
        doubt = f"{quote_text(k.name)} could be successes out of {quote_text(n.name)}."
        is_named = k in sides or k.has_heading(headings.SUCCESSES)
        if is_named and n.has_heading(TRIALS) and n.vocabulary is not BINARY:
            yield label, [k], replace(paired, kind=spec.kind or "categories"), ""
        elif k.is_whole and _could_be_trials(k, n):
            yield label, [k], paired, doubt
    # Columns named 1, 2, 3 can also hold the first, second and third roll.
    is_named = sides == parts and bool(find_vocabulary([keys[c] for c in sides]))
    is_named &= not all(c.vocabulary and keys[c].isdigit() for c in sides)
    is_one_row = parts == free and all(len(c.cells) == 1 for c in free)
    doubt = "The columns could each hold the count of one category."
    has_total = not is_named and _ends_with_total(parts)
    groups = (parts[:-1], parts, sides) if has_total else (parts, sides)
    for group in (g for g in groups if g[1:] and set(stated) <= set(sides)):
        label = f"counts of {join_items([c.name for c in group[:6]], len(group))}"
        if not stated and (is_named or (is_one_row and not has_total)):
            yield label, group, replace(spec, layout="wide"), ""
            return
        yield label, group, replace(spec, layout="wide"), doubt


def _ends_with_total(columns: Columns) -> bool:
    rows = zip(*(map(parse_number, c.cells) for c in columns), strict=True)
    return len(columns) > 2 and all(sum(row) == 2 * row[-1] for row in rows)


def _could_be_trials(k: Column, n: Column) -> bool:
    is_tally = n.is_frequency and (k.vocabulary is BINARY or k.is_index)
    is_total = n.has_heading(TRIALS) or len(n.levels) == 1 < len(k.levels) - 1
    if is_tally or not is_total or k is n or k.has_heading(TRIALS, OUTCOME):
        return False
    return _is_bounded(k, n)


def _is_bounded(k: Column, n: Column) -> bool:
    return not any(parse_number(a) > parse_number(b) for a, b in zip(k.cells, n.cells, strict=True))


def find_alternatives(table: Table, spec: TableSpec, stated: Columns, data: Columns) -> Options:
    """Propose readings that are no reason for a question, but could answer one."""
    first, *others = data
    whole = [c for c in data if c.is_whole and not c.is_index and not c.is_derived]
    for k, n in permutations(whole if len(whole) < 4 else (), 2):
        if stated in ([], [k]) and _is_bounded(k, n):
            yield f"{k.name} out of {n.name}", [k], replace(spec, trials_column=n.number), ""
    is_two_way = others[1:] and others == whole and first.is_unique
    # Columns and rows that the user stated would mean something else once transposed.
    is_restricted = spec.transpose or spec.excluded_rows or spec.get_columns()
    if is_two_way and len(table.cells) <= MAX_COLUMNS and not is_restricted:
        numbers = (table.get_body_rows(spec) + 1).tolist()
        rows = zip(numbers, *(c.cells for c in data), strict=True)
        parts = [Column(number, key, cells) for number, key, *cells in rows]
        parts = [c for c in parts if not c.has_heading(headings.TOTAL)]
        spec = replace(spec, has_header=True, header_row=first.number, first_row=first.number + 1)
        spec = replace(spec, transpose=True, layout="wide")
        label = f"{first.name}, with counts in all columns"
        if _ends_with_total(parts):
            yield f"{label}, without row {parts[-1].number}", parts[:-1], spec, ""
        if 1 < len(parts) <= MAX_CATEGORIES:
            yield label, parts, spec, ""
