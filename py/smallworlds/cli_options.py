"""The command-line options that state a TableSpec, and that answer the reader's questions."""

import argparse
import shlex
from dataclasses import fields
from typing import get_args

from smallworlds.errors import BadInput
from smallworlds.reading.data import WhichColumn
from smallworlds.reading.inference import Proposal
from smallworlds.reading.messages import join_items, quote_text
from smallworlds.reading.numerals import read_number
from smallworlds.reading.table import Table, TableSpec, ValueKind
from smallworlds.reading.vocabulary import normalize_value


def add_table_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("what the data mean").add_argument
    add("--column", dest="columns", action="append", metavar="NAME", help="the outcome column")
    add("--success", metavar="VALUE", help="the value that is the success (default: W, 6, yes)")
    add("--count-column", metavar="NAME", help="each row counts this many times")
    add("--trials-column", metavar="NAME", help="--column holds successes out of these")
    add("--above", metavar="X", help="a value above X is a success")
    add("--where", action="append", metavar="NAME=VALUE", help="keep only these rows")
    add("--group-column", metavar="NAME", help="analyse the groups in this column")
    add("--exposure-column", metavar="NAME", help="the time or area of each count")
    add("--as", dest="kind", choices=get_args(ValueKind), help="what the values are")
    add("--layout", choices=("cases", "wide"), help="a row per case, or a count column per value")
    flag = argparse.BooleanOptionalAction
    add("--header", dest="has_header", action=flag, help="whether the first row is a header")
    add("--header-row", type=int, metavar="N", help="the row that names the columns")
    add("--first-row", type=int, metavar="N", help="the first row of data")
    add(
        "--exclude-row",
        dest="excluded_rows",
        type=int,
        action="append",
        metavar="N",
        help="leave out this row",
    )
    add("--all-rows", action="store_true", help="no row is a total, and counts are not cumulative")
    add("--last-row", dest="last_row_only", action="store_true", help="counts are running totals")
    add("--fill-down", action="append", metavar="NAME", help="its blanks repeat the label above")
    add("--no-fill-down", action="store_true", help="every blank is a missing value")
    add("--runs", dest="split_runs", action=flag, help="whether a cell such as WLW is a run")
    add("--decimal-mark", choices=(".", ","), metavar="MARK", help="a point or a comma")
    add("--sheet", metavar="NAME", help="the sheet of a workbook")
    add("--transpose", action=flag, help="whether each row is a variable")


def create_spec(args: argparse.Namespace) -> TableSpec:
    for text in args.where or ():
        if "=" not in text:
            raise BadInput(
                "--where takes NAME=VALUE, got {text}.", code="usage", text=quote_text(text)
            )
    if args.trials_column and (args.count_column or args.above):
        raise BadInput("--trials-column excludes --count-column and --above.", code="usage")
    stated = {field.name: getattr(args, field.name) for field in fields(TableSpec)}
    stated["columns"] = tuple(args.columns or ())
    stated["above"] = None if args.above is None else read_number(args.above)
    stated["where"] = tuple(tuple(text.split("=", 1)) for text in args.where or ())
    stated["excluded_rows"] = tuple(args.excluded_rows or ()) or (() if args.all_rows else None)
    stated["fill_down"] = tuple(args.fill_down or ()) or (() if args.no_fill_down else None)
    return TableSpec(**stated)


def describe_question(question: WhichColumn) -> str:
    """Name each reading with the options that select it."""
    readings = [
        f"{quote_text(choice, 80)} ({shlex.join(format_options(proposal, question.table))})"
        for choice, proposal in zip(question.choices[:12], question.proposals, strict=False)
    ]
    return f"{question.cause} Choose {join_items(readings, len(question.choices), 'or')}."


def _format_column(table: Table, spec: TableSpec, column: int) -> str:
    """Give a column's number, or its name if a heading is that number: names take precedence."""
    names = table.orient(spec).get_column_names(spec)
    return names[column - 1] if str(column) in map(normalize_value, names) else str(column)


def format_options(proposal: Proposal, table: Table) -> list[str]:
    spec, options = proposal.spec, []
    for name in dict.fromkeys(proposal.fields):
        value = getattr(spec, name)
        if name == "fill_down" and not value:
            options.append("--no-fill-down")
        elif name in ("columns", "fill_down"):
            option = "--column" if name == "columns" else "--fill-down"
            for column in value:
                options += [option, _format_column(table, spec, column)]
        elif name.endswith("_column") and value:
            options += ["--" + name.replace("_", "-"), _format_column(table, spec, value)]
        elif name == "excluded_rows" and not spec.last_row_only:
            options += [word for row in value for word in ("--exclude-row", str(row))]
            options += [] if value else ["--all-rows"]
        elif name in ("has_header", "split_runs"):
            options.append(("--" if value else "--no-") + name.partition("_")[2])
        elif name == "last_row_only":
            options += ["--last-row"] if value else []
        elif name == "transpose":
            options.append("--transpose")
        elif value and name != "excluded_rows" and value not in ("tally", "trials"):
            options += ["--as" if name == "kind" else "--" + name.replace("_", "-"), str(value)]
    return options
