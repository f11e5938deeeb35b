"""The operation that moves listed counts into the frequency table."""

from dataclasses import dataclass

from smallworlds import BadInput
from smallworlds.lessons.counts.observations import tabulate_counts
from smallworlds.lessons.counts.state import MAX_EARLIER_ROW_COUNT, FrequencyRows

__all__ = ["summarize_items"]


@dataclass(frozen=True)
class CountsSummaryRequest:
    data: str
    earlier: FrequencyRows | None = None


@dataclass(frozen=True)
class CountsSummaryResponse:
    earlier: FrequencyRows


def summarize_items(request: CountsSummaryRequest) -> CountsSummaryResponse:
    rows = tabulate_counts(request.data, request.earlier)
    if len(rows) > MAX_EARLIER_ROW_COUNT:
        raise BadInput(
            "a frequency table must have at most {maximum:,} rows, got {row_count:,}",
            code="too_many_distinct_counts",
            maximum=MAX_EARLIER_ROW_COUNT,
            row_count=len(rows),
        )
    return CountsSummaryResponse(rows)
