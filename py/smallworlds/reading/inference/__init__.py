"""Propose every plausible TableSpec for a table. Nothing here counts."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from smallworlds.reading.inference.header import infer_first_row, infer_header, infer_orientation
from smallworlds.reading.inference.kinds import infer_decimal_mark, infer_kind, infer_runs
from smallworlds.reading.inference.roles import infer_roles
from smallworlds.reading.inference.rows import infer_fill, infer_rows
from smallworlds.reading.table import Question, Table, TableSpec

_HEADER_STAGES = (infer_orientation, infer_header, infer_first_row)
_BODY_STAGES = (infer_roles, infer_fill, infer_rows, infer_runs, infer_kind, infer_decimal_mark)
_MAX_PROPOSALS = 40


@dataclass(frozen=True)
class Proposal:
    """A reading, the `cause` of any doubt about it, and the `label` and `fields` that select it."""

    spec: TableSpec
    cause: str = ""
    label: str = ""
    fields: tuple[str, ...] = ()

    def refine(self, outcome: TableSpec | Question) -> Iterator["Proposal"]:
        if isinstance(outcome, TableSpec):
            yield replace(self, spec=outcome)
            return
        cause, options = outcome
        for label, spec in options.items():
            changed = [name for name, old in vars(self.spec).items() if getattr(spec, name) != old]
            label = f"{self.label}: {label}" if self.label else label
            yield Proposal(spec, self.cause or cause, label, (*self.fields, *changed))


def infer_specs(table: Table, stated: TableSpec | None = None) -> list[Proposal]:
    """Complete the `stated` fields in each plausible way, the most plausible first."""
    proposals = [Proposal(replace(stated or TableSpec(), sheet=table.sheet))]
    for infer in (*_HEADER_STAGES, *_BODY_STAGES):
        earlier = proposals[:_MAX_PROPOSALS]
        proposals = [new for p in earlier for new in p.refine(infer(table.orient(p.spec), p.spec))]
        # Further questions about each of many columns would be slow, and would crowd the choices.
        if has_many_outcomes(proposals):
            break
    return proposals


def has_many_outcomes(proposals: list[Proposal]) -> bool:
    return len({proposal.spec.columns for proposal in proposals}) > 3
