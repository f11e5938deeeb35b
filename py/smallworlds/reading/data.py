"""The one reader of data, for the page, the command and the library."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal, cast

from smallworlds.errors import BadInput
from smallworlds.reading.counting import apply_spec
from smallworlds.reading.files import open_file
from smallworlds.reading.inference import Proposal, has_many_outcomes, infer_specs
from smallworlds.reading.messages import create_error, join_items, join_quoted, quote_text
from smallworlds.reading.numerals import is_number
from smallworlds.reading.observations import Observations, Values
from smallworlds.reading.table import Table, TableSpec
from smallworlds.reading.typed import parse_text
from smallworlds.reading.vocabulary import is_word_value

Source = str | bytes
Expect = Literal["globe", "die"] | None


class WhichColumn(BadInput):
    """The data have several readings. Pass back one of `specs`, or of `choices` as `column`."""

    def __init__(self, proposals: Iterable[Proposal], table: Table) -> None:
        self.proposals, self.table = tuple(proposals), table
        self.specs = tuple(proposal.spec for proposal in self.proposals)
        self.choices = tuple(proposal.label for proposal in self.proposals)
        self.cause = self.proposals[0].cause
        parameters = {"cause": self.cause, "choices": join_quoted(self.choices, "or", 80)}
        super().__init__("{cause} Choose {choices}.", code="ambiguous", **parameters)


@dataclass(frozen=True)
class Reading:
    table: Table
    spec: TableSpec
    data: Observations | Values


def read_text(
    text: Source, spec: TableSpec | None = None, *, column: str | None = None, expect: Expect = None
) -> Observations:
    """Read categories from typed or pasted text. With `expect`, other values are refused."""
    spec = spec or TableSpec()
    data = read_source(text, replace(spec, kind=expect or spec.kind), column).data
    if isinstance(data, Values):
        raise create_error("not_categories")
    return data


def read_bytes(
    data: bytes, spec: TableSpec | None = None, *, column: str | None = None, expect: Expect = None
) -> Observations:
    """Read categories from a text, CSV, TSV, xlsx or zip file."""
    return read_text(data, spec, column=column, expect=expect)


def read_values(source: Source, spec: TableSpec | None = None) -> Values:
    """Read measurements, or counts if `spec.kind` says so, from text or a file."""
    spec = spec or TableSpec()
    spec = replace(spec, kind="counts" if spec.kind == "counts" else "measurements")
    return cast(Values, read_source(source, spec).data)


def read_source(source: Source, spec: TableSpec, column: str | None = None) -> Reading:
    """`column` is a sheet's name, a choice that a question offered, or a column."""
    tables = parse_tables(source, spec)
    if column is None:
        return resolve_reading(tables, spec)
    if tables[1:] and column in [table.sheet for table in tables]:
        return resolve_reading(tables, replace(spec, sheet=column))
    offered = {}
    with suppress(BadInput):
        table = get_table(tables, TableSpec(sheet=spec.sheet))
        if column not in table.cells[:30]:
            offered = {proposal.label: proposal.spec for proposal in infer_specs(table, spec)}
    return resolve_reading(tables, offered.get(column) or replace(spec, columns=(column,)))


def parse_tables(source: Source, spec: TableSpec | None = None) -> list[Table]:
    """Parse text or a file into one table for each sheet that is not empty."""
    content = source if isinstance(source, str) else open_file(source)
    if isinstance(content, str):
        content = [parse_text(content, numeric=bool(spec and spec.allows_decimal_comma))]
    if tables := [table for table in content if len(table.filled_rows)]:
        return tables
    raise create_error("no_data")


def get_table(tables: list[Table], spec: TableSpec) -> Table:
    """Get the stated sheet, or else the first, in the stated orientation."""
    for table in tables:
        if spec.sheet in (None, table.sheet):
            return table.orient(spec)
    raise create_error("unknown_sheet", sheet=quote_text(spec.sheet or ""))


def resolve_reading(tables: list[Table], stated: TableSpec) -> Reading:
    """Apply the only plausible reading, or raise WhichColumn if plausible readings disagree."""
    sheet = _select_sheet(tables, stated)
    first, *others = proposals = infer_specs(sheet, stated)
    if first.cause and (not others or has_many_outcomes(proposals)):
        raise WhichColumn(proposals, sheet)
    data, *_ = results = [_try_apply_spec(sheet, proposal.spec) for proposal in proposals]
    if others and len(set(map(_summarize_result, results))) > 1:
        # A first reading with no cause has failed on a stray value, and that error is the cause.
        asked = proposals if first.cause else [replace(p, cause=str(data)) for p in others]
        raise WhichColumn(asked, sheet)
    if isinstance(data, BadInput):
        raise data
    table = sheet.orient(first.spec)
    notes = [f"Read the sheet {quote_text(table.sheet or '')}."] if tables[1:] else []
    notes += [*table.notes, *_describe_reading(table, first.spec), *data.notes]
    return Reading(table, first.spec, replace(data, notes=tuple(notes)))


def _select_sheet(tables: list[Table], stated: TableSpec) -> Table:
    if tables[1:] and not stated.sheet:
        tables = list(filter(_holds_values, tables)) or tables
        if tables[1:]:
            options = {table.sheet or "": replace(stated, sheet=table.sheet) for table in tables}
            proposals = Proposal(stated).refine(("More than one sheet has data.", options))
            raise WhichColumn(proposals, tables[0])
    return get_table(tables, TableSpec(sheet=stated.sheet))


def _holds_values(table: Table) -> bool:
    """A sheet of remarks has no repeated cell, and few numbers or built-in values."""
    cells = [cell for cell in table.cells[table.filled_rows[:20], :20].ravel().tolist() if cell]
    value_count = sum(is_number(cell) or is_word_value(cell) for cell in cells)
    return not 4 * value_count < len(cells) == len(set(cells))


def _try_apply_spec(table: Table, spec: TableSpec) -> Observations | Values | BadInput:
    try:
        return apply_spec(table, spec)
    except BadInput as error:
        return error


def _summarize_result(result: Observations | Values | BadInput) -> object:
    if isinstance(result, Observations):
        return frozenset(zip(result.categories, result.counts, strict=True))
    return result.values.tobytes() if isinstance(result, Values) else str(result)


def _describe_reading(table: Table, spec: TableSpec) -> Iterable[str]:
    for row in table.filled_rows[table.filled_rows + 1 < (spec.first_row or 0)][:5].tolist():
        role = "title" if row + 1 < spec.get_header_row() or not spec.has_header else "header"
        yield f"Skipped the {role} in row {row + 1}: {table.describe_row(row)}."
    if excluded := [row for row in spec.excluded_rows or () if 0 < row <= len(table.cells)]:
        rows = [f"row {row:,} ({table.describe_row(row - 1)})" for row in excluded[:3]]
        yield f"Left out {join_items(rows, len(excluded))}."
    if table.syntax == "table" and table.cells.shape[1] > 1:
        names = table.get_column_names(spec)
        for role, columns in (("data", spec.columns), ("counts", [spec.count_column])):
            if used := [names[table.find_column(spec, column)] for column in columns if column]:
                yield f"Took the {role} from {join_quoted(used)}."
    if table.cells.shape == (2, 1) and all(map(str.isdigit, table.cells[:, 0])) and not spec.kind:
        yield "The two numbers were read as two observations. Write counts as 6 W 3 L."
