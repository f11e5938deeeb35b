"""A figure described as a value: panels, their scales, and the marks on them."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from smallworlds.figures.marks import Mark
from smallworlds.formatting.tables import Table


class Scale(NamedTuple):
    low: float
    high: float
    label: str = ""
    style: Literal["number", "count", "percent", "hidden"] = "number"
    names: tuple[str, ...] = ()  # for categories, which are at 0, 1, 2...


class Panel(NamedTuple):
    x: Scale
    y: Scale
    marks: Sequence[Mark]
    title: str = ""


class Chart(NamedTuple):
    panels: Sequence[Panel]
    summary: str  # the text alternative
    columns: int = 1
    square: bool = False
    numbers: Table | None = None  # where the marks' own values are not enough


def create_category_scale(names: Sequence[str], label: str = "") -> Scale:
    return Scale(-0.6, len(names) - 0.4, label, names=tuple(names))


def get_axis_limit(peak: float) -> float:
    """A round axis limit above `peak`. The steps are coarse, so the axis seldom moves."""
    minimum = peak * 1.06 if peak > 0 else 1
    power_of_ten = 10.0 ** math.floor(math.log10(minimum))
    return next(
        step * power_of_ten
        for step in (1, 1.5, 2, 3, 4, 6, 8, 10)
        if step * power_of_ten >= minimum
    )
