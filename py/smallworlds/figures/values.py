"""A chart's numbers as a table, and as a tooltip."""

import math

import numpy as np

from smallworlds.figures.chart import Chart, Panel, Scale
from smallworlds.figures.marks import Array, Bars, Curve, Dots, Rule
from smallworlds.figures.ticks import strip_zeros
from smallworlds.formatting.numbers import format_fixed
from smallworlds.formatting.tables import Column, Table

Series = Curve | Bars | Dots


def get_series(panel: Panel) -> list[Series]:
    return [
        mark
        for mark in panel.marks
        if isinstance(mark, Series) and (mark.name or (isinstance(mark, Curve) and mark.exact))
    ]


def get_discrete_positions(panel: Panel) -> Array | None:
    """The x positions that have a value, in a panel of bars or dots."""
    positions = [
        mark.x for mark in get_series(panel) if not isinstance(mark, Curve) and mark.x.size
    ]
    return np.unique(np.concatenate(positions)) if positions else None


def evaluate_series(mark: Series, x: Array) -> list[float | str]:
    if isinstance(mark, Curve):
        return list((mark.exact(x) if mark.exact else np.interp(x, mark.x, mark.y)).tolist())
    heights = dict(zip(mark.x.tolist(), mark.y.tolist(), strict=True))
    return [heights.get(position, "") for position in x.tolist()]


def get_x_places(scale: Scale) -> int:
    """Return the decimal places that resolve the axis, within a float's 15 significant figures."""
    magnitude = max(abs(scale.low), abs(scale.high))
    return max(
        0,
        min(
            7 - math.floor(math.log10(scale.high - scale.low)),
            14 - math.floor(math.log10(magnitude)),
        ),
    )


def create_columns(panel: Panel, x: Array) -> list[Column]:
    scale = panel.x
    places = get_x_places(scale)
    positions = (
        [scale.names[round(i)] for i in x]
        if scale.names
        else [round(value, places) for value in x.tolist()]
    )
    return [
        Column(
            scale.label or "Name", positions, lambda value: strip_zeros(format_fixed(value, places))
        ),
        *(
            Column(mark.name or panel.y.label or "Height", evaluate_series(mark, x))
            for mark in get_series(panel)
        ),
    ]


def create_chart_tables(chart: Chart) -> list[Table]:
    if chart.numbers:
        return [chart.numbers]
    tables = []
    for panel in chart.panels:
        x = get_discrete_positions(panel)
        if x is None:
            x = np.linspace(panel.x.low, panel.x.high, 21)
        tables.append(Table(panel.title or panel.y.label or "Numbers", create_columns(panel, x)))
    return tables


def format_rule(rule: Rule, panel: Panel) -> str:
    scale = panel.y if rule.is_horizontal else panel.x
    places = max(0, 4 - math.floor(math.log10(scale.high - scale.low)))
    return strip_zeros(format_fixed(rule.position, places))


def get_tooltip_text(chart: Chart, panel: Panel, fraction: float) -> str:
    """Return the panel's values at `fraction` of its width."""
    if chart.numbers and panel.x.style == "hidden":
        return chart.summary
    span = panel.x.high - panel.x.low
    x = round(panel.x.low + fraction * span, int(np.ceil(2.4 - np.log10(span))))
    if (positions := get_discrete_positions(panel)) is not None:
        x = positions[np.abs(positions - x).argmin()]
    columns = create_columns(panel, np.array([x]))
    lines = [
        f"{column.head}: {column.format_cell(0)}" for column in columns if column.format_cell(0)
    ]
    rules = [mark for mark in panel.marks if isinstance(mark, Rule) and mark.name]
    return "\n".join(lines + [f"{rule.name}: {format_rule(rule, panel)}" for rule in rules])
