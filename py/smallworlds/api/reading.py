"""Operations that read typed text or an attached file. Without `text`, the attachment is read."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from smallworlds import BadInput, SmallWorldsError
from smallworlds.api.table_preview import TablePreview, create_table_preview
from smallworlds.formatting.messages import describe_error
from smallworlds.lessons.analyse.datasets import (
    get_outcome_heading,
    summarize_dataset,
    summarize_values,
)
from smallworlds.lessons.analyse.state import Dataset, NumericDataset
from smallworlds.numerics.arrays import Floats
from smallworlds.reading import Observations, Table, TableSpec, Values, WhichColumn, class_text
from smallworlds.reading.data import Reading, get_table, parse_tables, resolve_reading
from smallworlds.reading.inference import Proposal, infer_specs
from smallworlds.reading.inference.kinds import confirm_kind

__all__ = ["preview_import", "read_class_file"]

_MAX_CHOICES = 24


@dataclass(frozen=True)
class ClassFileRequest:
    pass


@dataclass(frozen=True)
class ClassFileResponse:
    text: str


@dataclass(frozen=True)
class ImportRequest:
    """Up to `max_values` observations are also returned one by one, as letters or numbers."""

    spec: TableSpec
    text: str | None = None
    max_values: int = 0


@dataclass(frozen=True)
class ImportChoice:
    label: str
    spec: TableSpec


@dataclass(frozen=True)
class ImportedData:
    """Categories fill `dataset`, and counts or measurements fill `numbers`."""

    kind: Literal["categories", "counts", "measurements"]
    notes: tuple[str, ...]
    dataset: Dataset | None = None
    numbers: NumericDataset | None = None
    letters: str = ""
    items: str = ""  # each number, or count/exposure, separated by commas


@dataclass(frozen=True)
class ImportPreview:
    """Either `data`, or a `problem`: a question if there are `choices`, and otherwise an error."""

    table: TablePreview
    data: ImportedData | None = None
    problem: str = ""
    choices: tuple[ImportChoice, ...] = ()


def read_class_file(request: ClassFileRequest, attachment: bytes) -> ClassFileResponse:
    return ClassFileResponse(class_text(attachment))


def preview_import(request: ImportRequest, attachment: bytes) -> ImportPreview:
    stated = request.spec
    source = attachment if request.text is None else request.text
    tables = _parse_cached(source, stated.allows_decimal_comma)
    shown, data, problem, proposals = stated, None, "", list[Proposal]()
    try:
        reading = resolve_reading(tables, stated)
        shown = reading.spec
        if not stated.kind and (question := confirm_kind(reading.table, reading.spec)):
            kinds = Proposal(replace(reading.spec, kind=None)).refine(question)
            raise WhichColumn(kinds, get_table(tables, TableSpec(sheet=shown.sheet)))
        data = _convert_reading(reading, request.max_values)
    except WhichColumn as error:
        problem, proposals = error.cause, list(error.proposals[:_MAX_CHOICES])
        shown = _get_common_spec(stated, error.specs)
    except SmallWorldsError as error:
        problem = describe_error(error)
        with suppress(SmallWorldsError):
            table = get_table(tables, TableSpec(sheet=stated.sheet))
            shown = _get_common_spec(stated, [p.spec for p in infer_specs(table, stated)])
    choices = tuple(_create_choice(stated, proposal) for proposal in proposals)
    return ImportPreview(create_table_preview(tables, shown), data, problem, choices)


@lru_cache(maxsize=1)
def _parse_cached(source: str | bytes, decimal_comma: bool) -> list[Table]:
    """The page sends the same file again after each change of role."""
    return parse_tables(source, TableSpec(decimal_mark="," if decimal_comma else None))


def _create_choice(stated: TableSpec, proposal: Proposal) -> ImportChoice:
    """State only what the question was about, so that the rest is inferred after later changes."""
    answers = {name: getattr(proposal.spec, name) for name in proposal.fields}
    return ImportChoice(proposal.label, replace(stated, **answers))


def _get_common_spec(stated: TableSpec, specs: Sequence[TableSpec]) -> TableSpec:
    """Show the likeliest header, and the other fields on which all readings agree."""
    header = ("sheet", "transpose", "has_header", "header_row", "first_row")
    common = {
        name: value
        for name, value in vars(specs[0]).items()
        if name in header or all(getattr(spec, name) == value for spec in specs)
    }
    return replace(stated, **common)


def _convert_reading(reading: Reading, max_values: int) -> ImportedData:
    data = reading.data
    size = sum(data.counts) if isinstance(data, Observations) else len(data.values)
    if 0 < max_values < size:
        raise BadInput(
            "That is over {limit:,} observations. The lesson “Your own data” can take it.",
            code="too_many_observations",
            limit=max_values,
        )
    if isinstance(data, Observations):
        letters = data.letters() if max_values and data.kind != "categories" else ""
        return ImportedData("categories", data.notes, summarize_dataset(data), letters=letters)
    name = get_outcome_heading(reading.table, reading.spec)
    result = ImportedData(data.kind, data.notes, numbers=summarize_values(data, name))
    return replace(result, items=_format_items(data)) if max_values else result


def _format_items(data: Values) -> str:
    items = _format_numbers(data.values)
    if data.exposures is not None:
        items = np.where(data.exposures == 1, items, items + "/" + _format_numbers(data.exposures))
    return ",".join(items.tolist())


def _format_numbers(numbers: Floats) -> NDArray[np.object_]:
    """Format each distinct number once, since a long column has few."""
    distinct, indices = np.unique(numbers, return_inverse=True)
    texts = [repr(x).removesuffix(".0").replace("e-0", "e-") for x in distinct.tolist()]
    return np.array(texts, dtype=object)[indices]
