"""Infer what the outcome's values are: categories, runs of them, counts or measurements."""

import math
import re
from collections.abc import Collection
from dataclasses import replace

from smallworlds.reading.headings import OUTCOME, THROW, UNNAMED
from smallworlds.reading.inference.columns import profile_outcome
from smallworlds.reading.messages import quote_text
from smallworlds.reading.numerals import is_number, parse_number
from smallworlds.reading.table import Question, Table, TableSpec, ValueKind
from smallworlds.reading.vocabulary import DIE, GLOBE, KNOWN_VALUES, VOCABULARIES, normalize_value

_LABELS = {"categories": "0/1 data", "die": "die rolls", "counts": "counts of events"}
_LABELS |= {"globe": "globe tosses", "measurements": "measurements", "labels": "categories"}


def infer_runs(table: Table, spec: TableSpec) -> TableSpec | Question:
    is_stated = spec.split_runs is not None or spec.is_numeric or spec.kind == "labels"
    if is_stated or spec.get_layout() != "cases":
        return spec
    column, is_list = profile_outcome(table, spec), table.syntax == "list"
    runs = {key: n for key, n in column.levels.items() if key[1:] and key not in KNOWN_VALUES}
    letters, is_single = re.sub(r"[\s,;]", "", "".join(runs)), len(column.cells) == 1
    best = max(VOCABULARIES, key=lambda each: sum(map(letters.count, each.alphabet)))
    # A run may hold a typing error, which counting reports.
    is_run = sum(map(letters.count, best.alphabet)) > (0.5 if is_single else 0.75) * len(letters)
    # One WW among single letters is a typing error, and 12 is a number unless a die is expected.
    is_run &= letters.isalnum() and (is_list or 2 * sum(runs.values()) >= column.levels.total())
    if is_digits := best.alphabet.isdigit():
        is_grouped = all(len(cell) > 3 for cell in column.cells[:-1]) and not column.heading
        is_spaced = any(re.fullmatch(r"\d( \d)+", key) for key in runs)
        is_run &= is_grouped or is_spaced or spec.kind == "die"
        is_run &= is_single or not letters.strip(best.alphabet)
    kind = spec.kind or (None if best.kind == "categories" else best.kind)
    split, whole = replace(spec, split_runs=True, kind=kind), replace(spec, split_runs=False)
    # HH, HT and TT can be categories.
    is_short = set(map(len, column.levels)) in ({2}, {3}) and not (is_single or spec.kind)
    if is_run and not is_list and (is_digits or is_short):
        cause = "Each cell could be one value, or a run of several."
        return cause, {"each character is one value": split, "each cell is one value": whole}
    return split if is_run else spec


def infer_kind(table: Table, spec: TableSpec) -> TableSpec | Question:
    if spec.kind or spec.is_numeric or spec.get_layout() in ("wide", "trials"):
        return spec
    column, success = profile_outcome(table, spec), normalize_value(spec.success or "")
    keys, vocabulary = column.levels.keys(), column.vocabulary
    if set("".join(keys)) == {"1"} and not (success or column.heading):
        return _ask_kind(spec, "These could be die rolls or 0/1 data.", "categories", "die")
    if keys and all(re.fullmatch(r"\d+ ?(/|of) ?\d+", key) for key in keys):
        return _ask_kind(spec, "Give results such as 6/9 in two columns, k and n.", "labels")
    # "red [6]" and "blue [3]" are a tally in a form that is not read, and not two observations.
    is_mixed = re.search(r"\d", "".join(keys)) and not all(map(is_number, keys))
    # Several numbers in a label are columns that were not split.
    is_unsplit = any(re.search(r"[^\W\d] \d+ \d+$", key) for key in keys)
    is_tally = is_unsplit or (is_mixed and column.is_unique)
    if is_tally and not (vocabulary or success or spec.count_column):
        return _ask_kind(spec, "If this is a tally, write it as W: 6, L: 3.", "labels")
    if vocabulary and keys <= vocabulary.index.keys():
        # Codes and ratings also lie between 1 and 6, and the letter F alone could be of any pair.
        is_rolled = "6" in keys or column.has_heading(THROW) or not (column.heading or success)
        is_rolled |= column.has_heading(OUTCOME, UNNAMED) and not keys <= {"1", "2"}
        is_own = len(keys) == len(success) == 1 and success.isalpha() and vocabulary is not GLOBE
        is_own |= success not in {"", *vocabulary.index} or (vocabulary is DIE and not is_rolled)
        return replace(spec, kind="labels") if is_own else spec
    # A stray value fails the first reading, and that error becomes the cause of the question.
    if vocabulary is GLOBE and not success:
        return _ask_kind(spec, "", "globe", "labels")
    if vocabulary is DIE and not (success or spec.has_header):
        return _ask_kind(spec, "", "die", "counts", "measurements", "labels")
    is_coded = column.is_factor and all(map(is_number, keys))
    is_labels = success or spec.split_runs or spec.count_column or is_coded
    return _ask_numeric_kind(spec, keys) if column.is_numeric and not is_labels else spec


def confirm_kind(table: Table, spec: TableSpec) -> Question | None:
    """Ask about numbers that were read as categories, unless they are codes or named as rolls."""
    column = profile_outcome(table, spec)
    is_rolled = column.levels.keys() <= DIE.index.keys() and column.has_heading(THROW, OUTCOME)
    is_coded = len(column.levels) < 3 and column.levels.keys() <= {"0", "1", "2"}
    is_counted = spec.is_numeric or spec.split_runs or spec.get_layout() in ("wide", "trials")
    is_open = all(map(is_number, column.levels)) and not (is_rolled or is_coded or is_counted)
    return _ask_numeric_kind(spec, column.levels) if is_open else None


def _ask_numeric_kind(spec: TableSpec, keys: Collection[str]) -> Question:
    first = 0 if set(keys) <= DIE.index.keys() else 1 if all(map(str.isdecimal, keys)) else 2
    kinds: tuple[ValueKind, ...] = ("die", "counts", "measurements", "labels")
    return _ask_kind(spec, "These numbers could be of more than one kind.", *kinds[first:])


def _ask_kind(spec: TableSpec, cause: str, *kinds: ValueKind) -> Question:
    return cause, {_LABELS[kind]: replace(spec, kind=kind) for kind in kinds}


def infer_decimal_mark(table: Table, spec: TableSpec) -> TableSpec | Question:
    names = [*spec.columns] if spec.kind == "measurements" or spec.above is not None else []
    indices = [table.find_column(spec, name) for name in (*names, spec.exposure_column) if name]
    if spec.decimal_mark or not indices:
        return spec
    cells = table.cells[table.get_body_rows(spec)[:, None], indices].ravel().tolist()
    marked = [cell for cell in cells if "," in cell or "." in cell]
    comma, point = replace(spec, decimal_mark=","), replace(spec, decimal_mark=".")
    # In "Jan 2026,5", the comma could also end a label.
    for cell in marked if table.delimiter == " " and not spec.has_header else ():
        if "," in cell:
            cause = f"The comma in {quote_text(cell)} could mark decimals, or start a column."
            return cause, {"decimal commas": comma, "commas between columns": point}
    for cell in marked:
        fits_comma, fits_point = (not math.isnan(parse_number(cell, mark)) for mark in ",.")
        if fits_comma != fits_point:
            return comma if fits_comma else point
    # Files with semicolons come from countries where 1.234 is a thousand.
    for cell in filter(is_number, (c for c in marked if "," in c or table.delimiter == ";")):
        cause = f"The mark in {quote_text(cell)} could separate decimals or thousands."
        return cause, {"decimal commas": comma, "decimal points": point}
    return spec
