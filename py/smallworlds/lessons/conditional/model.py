"""A two-way table, and each probability as a ratio of two sets of its cells."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from smallworlds import BadInput
from smallworlds.lessons.conditional.state import ConditionalState, EventLabels, ProbabilityQuery

Cells = frozenset[int]
CellRole = Literal["numerator", "denominator", "excluded", "neutral"]

# Indices into `ConditionalState.counts`.
A, NOT_A = frozenset({0, 1}), frozenset({2, 3})
B, NOT_B = frozenset({0, 2}), frozenset({1, 3})
ALL_CELLS = A | NOT_A


class Ratio(NamedTuple):
    numerator: Cells
    denominator: Cells
    notation: str


RATIOS: dict[ProbabilityQuery, Ratio] = {
    "a": Ratio(A, ALL_CELLS, "P({a})"),
    "b": Ratio(B, ALL_CELLS, "P({b})"),
    "a_and_b": Ratio(A & B, ALL_CELLS, "P({a} and {b})"),
    "a_given_b": Ratio(A & B, B, "P({a} | {b})"),
    "b_given_a": Ratio(A & B, A, "P({b} | {a})"),
    "a_given_not_b": Ratio(A & NOT_B, NOT_B, "P({a} | {not_b})"),
}


def get_counts(state: ConditionalState) -> tuple[float, ...]:
    """Return the four cells. From rates they are expected counts, which can be fractional."""
    if state.mode == "table":
        if not any(state.counts):
            raise BadInput("counts must not all be 0", code="empty_two_way_table")
        return state.counts
    with_a, without_a = (state.population * p for p in (state.base_rate, 1 - state.base_rate))
    counts = (
        with_a * state.sensitivity,
        with_a * (1 - state.sensitivity),
        without_a * state.false_positive_rate,
        without_a * (1 - state.false_positive_rate),
    )
    # 100 * (1 - 0.99) is 1.0000000000000009.
    return tuple(round(n) if math.isclose(n, round(n), rel_tol=1e-11) else n for n in counts)


def get_labels(state: ConditionalState) -> EventLabels:
    """Return the labels, with a symbol for each blank one."""
    labels = state.labels
    a, b = labels.a.strip() or "A", labels.b.strip() or "B"
    not_a, not_b = labels.not_a.strip() or f"not {a}", labels.not_b.strip() or f"not {b}"
    return EventLabels(a, not_a, b, not_b, labels.unit.strip() or "cases")


def sum_cells(counts: Sequence[float], cells: Cells) -> float:
    return math.fsum(counts[index] for index in cells)


def divide_cells(counts: Sequence[float], numerator: Cells, denominator: Cells) -> float | None:
    """Return None if the denominator's cells are empty."""
    total = sum_cells(counts, denominator)
    return sum_cells(counts, numerator) / total if total else None


def compute_answer(counts: Sequence[float], question: ProbabilityQuery) -> float | None:
    return divide_cells(counts, RATIOS[question].numerator, RATIOS[question].denominator)


def get_cell_role(index: int, question: ProbabilityQuery | None) -> CellRole:
    if question is None:
        return "neutral"
    if index in RATIOS[question].numerator:
        return "numerator"
    return "denominator" if index in RATIOS[question].denominator else "excluded"


def get_total_role(cells: Cells, question: ProbabilityQuery | None) -> CellRole:
    """A total is highlighted only if it is the numerator or the denominator itself."""
    if question is not None and cells == RATIOS[question].numerator:
        return "numerator"
    is_denominator = question is not None and cells == RATIOS[question].denominator
    return "denominator" if is_denominator else "neutral"
