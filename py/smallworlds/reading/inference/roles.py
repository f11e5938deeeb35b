"""Infer the outcome columns, and whether a row is one case or holds counts."""

from collections.abc import Callable
from dataclasses import replace

from smallworlds.reading.headings import AMOUNT, ANNOTATION, IDENTIFIER, INDEX, OUTCOME
from smallworlds.reading.inference.columns import Column, profile_columns
from smallworlds.reading.inference.counts import (
    Columns,
    Options,
    find_alternatives,
    find_count_columns,
    find_summaries,
    find_tallies,
)
from smallworlds.reading.messages import quote_text
from smallworlds.reading.table import Question, Table, TableSpec
from smallworlds.reading.vocabulary import (
    VOCABULARIES,
    find_vocabulary,
    get_counted_label,
    is_word_value,
    normalize_value,
)


def infer_roles(table: Table, spec: TableSpec) -> TableSpec | Question:
    columns = profile_columns(table, spec)
    named = [columns[table.find_column(spec, name)] for name in spec.get_columns()]
    stated, filled = named[: len(spec.columns)], [c for c in columns if c.levels]
    is_layout_stated = spec.layout or spec.get_layout() != "cases"
    # "Ana: 154, Ben: 174" is no tally of measurements, and "1: 154, 2: 174" may not be one.
    is_labelled = not columns[0].is_numeric or (columns[0].is_index and spec.kind != "counts")
    is_typed = table.syntax == "list" or (
        table.syntax == "tally" and not (spec.is_numeric and is_labelled)
    )
    if stated[1:] and not (is_layout_stated or spec.is_numeric) and _are_sides(stated):
        spec = replace(spec, layout="wide")
    if is_typed or stated[1:] or (stated and is_layout_stated) or not filled:
        counts = 2 if is_typed and columns[1:] else spec.count_column
        return replace(spec, columns=tuple(c.number for c in stated) or (1,), count_column=counts)
    data = [c for c in filled if not (c.is_index and _is_row_number(c, filled))]
    if spec.kind == "counts" and not spec.has_header and filled[0].cells[0] == "0":
        data = filled  # The frequencies of counts are listed from 0, like row numbers.
    free = [c for c in data if c not in named and not c.is_date]
    outcomes = stated or _find_outcomes(spec, [c for c in free if not c.is_derived])
    # A reading that is not in doubt rules out those that follow it.
    options = [] if is_layout_stated else list(find_count_columns(spec, stated, free))
    if all(doubt for *_, doubt in options) and not is_layout_stated:
        options += find_tallies(spec, stated, free, data)
    if all(doubt for *_, doubt in options):
        options += () if is_layout_stated else find_summaries(spec, outcomes, free)
        cases = list(_find_cases(spec, outcomes, columns, ", one case in each row" * bool(options)))
        options = cases + options if outcomes[1:] else options + cases
    label, _, _, doubt = options[0]
    if (doubt or options[1:]) and data and not (is_layout_stated or spec.is_numeric):
        options += find_alternatives(table, spec, stated, data)
    specs = {
        label: replace(rest, columns=tuple(c.number for c in used), layout=rest.get_layout())
        for label, used, rest, _ in options
    }
    if len(specs) == 1 and not doubt:
        return specs[label]
    return doubt or "More than one column could hold the data.", specs


def _are_sides(columns: Columns) -> bool:
    """Whether these are numbers below built-in words, such as Heads and Tails."""
    labels = [get_counted_label(c.heading) for c in columns if c.is_numeric]
    return len(labels) == len(columns) and all(map(is_word_value, labels))


def _is_row_number(index: Column, columns: Columns) -> bool:
    """The counts and the faces of a tally can also be 1, 2, 3."""
    after = [*columns, index][columns.index(index) + 1]
    is_long = any(key.rstrip(".:)") == "7" for key in index.levels)
    if index.is_frequency:
        return not columns[-1].is_unique
    is_die = "6" in index.levels and not (is_long or find_vocabulary(after.levels))
    if after is columns[-1] and (is_die or after.has_heading(AMOUNT)) and after.is_whole:
        return False
    is_named = index.has_heading(INDEX) or (not index.heading and bool(after.heading or is_long))
    return is_named and not after.is_frequency


def _find_outcomes(spec: TableSpec, columns: Columns) -> Columns:
    """Apply each filter in turn, unless it would leave no column."""
    has_outcome = any(c.is_worded or (c.is_factor and c.has_heading(OUTCOME)) for c in columns)
    filters: list[Callable[[Column], object]] = [
        lambda c: not c.has_heading(IDENTIFIER),
        # A column of numbers named "time" is a measurement like any other.
        lambda c: not c.has_heading(ANNOTATION) or (spec.is_numeric and c.is_numeric),
        lambda c: c.heading or not (spec.has_header and c.is_unique),
        lambda c: spec.is_numeric and c.is_numeric and (c.is_mostly_whole or spec.kind != "counts"),
        lambda c: c.vocabulary and c.vocabulary.kind == spec.kind != "categories",
        lambda c: normalize_value(spec.success or "") in c.levels,
        lambda c: spec.is_numeric or not c.is_frequency,
        lambda c: c.has_heading(OUTCOME) or not (c.is_identifier or c.is_index),
        lambda c: c.is_worded or len(c.levels) > 1 or c.has_heading(OUTCOME),
        lambda c: has_outcome and (c.is_factor or c.vocabulary or c.has_heading(OUTCOME)),
    ]
    for keep in filters:
        columns = list(filter(keep, columns)) or columns
    return columns


def _find_cases(spec: TableSpec, outcomes: Columns, columns: Columns, suffix: str) -> Options:
    """Propose one case in each row, and one sample that is typed several values to a row."""
    filled = [c for c in columns if c.levels]
    doubt = "" if outcomes else "The table seems to hold only row numbers or names."
    for blank in (c for c in columns if c.heading and not (c.levels or c.has_heading(ANNOTATION))):
        if outcomes == filled and filled[0].is_unique and not spec.layout:
            doubt = f"{quote_text(blank.name)} is empty, so this could be a tally with no counts."
    is_unnamed = not spec.has_header or (len(filled[0].cells) == 1 and filled[0].is_worded)
    is_block = is_unnamed and _are_alike(filled) and not spec.columns
    # Row numbers, or each face once beside its count, are no part of a sample.
    is_block &= not (filled[0].is_index or (filled[-1].is_index and len(filled[-1].cells) == 6))
    for column in () if is_block else outcomes or filled:
        yield column.name + suffix, [column], spec, doubt
    if is_block or (outcomes[1:] and (is_unnamed or spec.is_numeric or _are_alike(outcomes))):
        yield "all of these columns together", filled if is_block else outcomes, spec, doubt


def _are_alike(columns: Columns) -> bool:
    """Whether one built-in vocabulary holds all the numbers, and some words of each column."""
    return any(
        all(c.levels.keys() <= keys if c.is_numeric else c.levels.keys() & keys for c in columns)
        for keys in (vocabulary.index.keys() for vocabulary in VOCABULARIES)
    )
