"""The operation that moves listed measurements into the summary."""

from dataclasses import dataclass

from smallworlds.lessons.measure.observations import parse_values, summarize_values
from smallworlds.lessons.measure.state import MomentRow

__all__ = ["summarize_items"]


@dataclass(frozen=True)
class MeasureSummaryRequest:
    data: str
    earlier: MomentRow | None = None


@dataclass(frozen=True)
class MeasureSummaryResponse:
    earlier: MomentRow


def summarize_items(request: MeasureSummaryRequest) -> MeasureSummaryResponse:
    summary = summarize_values(parse_values(request.data), request.earlier)
    return MeasureSummaryResponse((summary.size, summary.mean, summary.std))
