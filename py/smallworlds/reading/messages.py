"""The reader's errors by code, and user text formatted as one short line, whatever it held."""

from collections.abc import Sequence

from smallworlds.errors import BadInput

_REDUCE = "Keep only the data, or give a tally."
_FORMAT = "Write a name, then WLW, 6162 or 6/9, then any class code, such as #G7KQZ."
_TEMPLATES = {
    "ambiguous_comma": "The comma in {text} could mark thousands or decimals. "
    "Write {whole} or {decimal}.",
    "bad_fraction": "{text} needs whole numbers, and no more successes than trials.",
    "binary_text": "This is not plain text. Save it as .xlsx or UTF-8 CSV.",
    "class_comma": "The comma in {text} is unclear. Write counts as digits only.",
    "class_count": "A count is missing, or is not a whole number.",
    "class_counts_or_rolls": "{text} could be counts or die rolls. " + _FORMAT,
    "class_date": "{text} is a date, which a spreadsheet may have made from 6/9. Type 6 of 9.",
    "class_line_too_long": "This line is too long. Give the result as a fraction, such as 6/9.",
    "class_name_too_long": "The name is longer than {limit} characters.",
    "class_name_unclear": "It is not clear where the name ends. Add a colon, or check the result.",
    "class_no_result": "There is no result. " + _FORMAT,
    "class_not_result": "{text} is not a result. " + _FORMAT,
    "class_two_results": "This line seems to hold more than one result. Give each a line.",
    "class_stray_text": "{text} is neither part of the name nor a result.",
    "class_trials": "The number of trials must be from 1 to {limit:,}.",
    "class_too_large": "A class list can have at most {limit:,} characters.",
    "class_too_long": "A class list can have at most {limit:,} lines.",
    "code_not_run": "Code is not run here. Give one plain list of values.",
    "count_limit": "A count is over the limit of {limit:,}.",
    "duplicate_column": "Several columns are named {column}. Give the number of one.",
    "empty_filter": "No row has {value} in that column, which holds {values}.",
    "input_too_large": f"The input is larger than 20 MB, as it is or once unzipped. {_REDUCE}",
    "invalid_number": "{text} is not a number such as 0.25, 1/4 or 25%.",
    "missing_dtype": "Include the last line that pandas printed.",
    "no_data": "There are no observations here. Give some, such as WLW, 6162 or 6 W 3 L.",
    "not_categories": "Counts and measurements are read by read_values.",
    "not_letters": "Only globe tosses and die rolls can be written as letters.",
    "number_missing": "Type a number, such as 0.25, 1/4 or 25%.",
    "number_too_large": "{text} is too large.",
    "omitted_values": "The dots {location} stand for values left out. Give all of the data.",
    "only_header": "There is only a header, and no data.",
    "tally_marks": "These are tally marks. Write each count as a number.",
    "tally_too_long": "A tally of more than {limit:,} is too long to spell out.",
    "too_many_categories": "There are more than {limit} different values: too many for categories.",
    "too_many_cells": "There are more than {limit:,} values or cells, even if empty. " + _REDUCE,
    "too_many_columns": "The table has over {limit} columns.",
    "too_many_sheets": "The workbook has over {limit} sheets. Save the data as CSV.",
    "too_many_styles": "The workbook has over {limit:,} style records. Save the data as CSV.",
    "truncated_output": "Printing left out some rows. Save them all with write.csv or to_csv.",
    "uncalculated_formula": "The formula in {cell} has no saved value. Open and save the workbook.",
    "unclosed_quote": "A quotation mark is opened and never closed.",
    "unknown_column": "There is no column {column}. The columns are {names}.",
    "unknown_sheet": "There is no sheet {sheet}.",
    "unknown_success": "There is no value {value}. The values are {values}.",
    "unknown_value": "Unknown value {value} {location}: expected {expected}.",
    "unreadable_archive": "This is an OpenDocument or Numbers file, or a zip that does not hold "
    "exactly one CSV file. Save the data as .xlsx or CSV.",
    "unreadable_file": "This file is {description}, so it cannot be read. "
    "Save the data as .xlsx or CSV, or paste them as text.",
    "zero_denominator": "{text} divides by zero.",
}


def create_error(code: str, **parameters: object) -> BadInput:
    return BadInput(_TEMPLATES[code], code=code, **parameters)


def quote_text(text: str, length: int = 40) -> str:
    shown = "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text[:length])
    return f'"{shown}..."' if len(text) > length else f'"{shown}"'


def join_items(shown: Sequence[str], total: int = 0, conjunction: str = "and") -> str:
    """Join the first few of `total` items: "a, b and 7 more"."""
    parts = [*shown, f"{total - len(shown):,} more"] if total > len(shown) else shown
    return f"{', '.join(parts[:-1])} {conjunction} {parts[-1]}" if parts[1:] else "".join(parts)


def join_quoted(texts: Sequence[str], conjunction: str = "and", length: int = 40) -> str:
    return join_items([quote_text(text, length) for text in texts[:12]], len(texts), conjunction)
