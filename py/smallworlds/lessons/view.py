"""A lesson's output: figures, statistics, tables and text."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from smallworlds import Distribution, NotUnique, SmallWorldsError
from smallworlds.figures.chart import Chart
from smallworlds.formatting import Interval, Pieces
from smallworlds.formatting.estimates import find_interior_peak, get_precision
from smallworlds.formatting.intervals import format_interval
from smallworlds.formatting.numbers import format_fixed, format_probability
from smallworlds.formatting.tables import Table

Details = TypeVar("Details")


@dataclass(frozen=True)
class Stat:
    name: str
    label: str
    text: str
    value: float | list[float] | None = None


@dataclass
class View(Generic[Details]):
    observations: int = 0
    sentence: str = ""
    stats: list[Stat] = field(default_factory=list)
    figures: dict[str, Chart] = field(default_factory=dict)  # "main", "second", "third"
    tables: dict[str, Table] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)  # notes, and the numbers in formulas
    details: Details | None = None  # whatever else the lesson's component needs


def create_probability_stat(name: str, label: str, value: float) -> Stat:
    return Stat(name, label, format_probability(value), value)


def create_estimate_stat(name: str, label: str, value: float, distribution: Distribution) -> Stat:
    return Stat(name, label, format_fixed(value, get_precision(distribution)), value)


def create_mean_stat(distribution: Distribution) -> Stat:
    """A distribution with no mean, such as a t with one degree of freedom, gets its median."""
    try:
        return create_estimate_stat("mean", "Mean", distribution.mean(), distribution)
    except SmallWorldsError:
        return create_estimate_stat("median", "Median", distribution.median(), distribution)


def create_mode_stat(distribution: Distribution) -> Stat:
    if (peak := find_interior_peak(distribution)) is not None:
        return create_estimate_stat("peak", "Main peak", peak, distribution)
    try:
        return create_estimate_stat("mode", "Mode", distribution.mode(), distribution)
    except NotUnique:
        return Stat("mode", "Mode", "not unique")


def create_interval_stat(
    distribution: Distribution, interval: Interval | None, pieces: Pieces, name: str = "interval"
) -> Stat:
    if interval is None:
        return Stat(name, "Interval", "…")
    if not pieces:
        return Stat(name, interval.name, "not unique")
    ends = [end for piece in pieces for end in piece]
    return Stat(name, interval.name, format_interval(pieces, get_precision(distribution)), ends)


def create_summary_stats(
    distribution: Distribution, interval: Interval | None, pieces: Pieces
) -> list[Stat]:
    return [
        create_mean_stat(distribution),
        create_mode_stat(distribution),
        create_interval_stat(distribution, interval, pieces),
    ]
