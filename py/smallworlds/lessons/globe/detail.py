"""Simpler versions of the main figure, for a student who has not met its terms yet."""

from smallworlds.figures.chart import Panel, Scale, get_axis_limit
from smallworlds.figures.densities import get_peak_height
from smallworlds.figures.look import POSTERIOR, PREVIOUS, PRIOR
from smallworlds.figures.marks import Area, Curve, Mark
from smallworlds.figures.updating import create_area_mark
from smallworlds.lessons.globe.state import FigureDetail

PLAIN_NAMES = {PRIOR: "At the start", PREVIOUS: "One toss ago", POSTERIOR: "Now"}


def simplify_panel(panel: Panel, detail: FigureDetail) -> Panel:
    """Hide the density scale. Only "shaded" keeps the interval, and "plain" renames the curves."""
    if panel.y.style == "hidden":  # a sketchpad, whose scale is fixed
        return panel
    marks: list[Mark] = []
    for mark in panel.marks:
        if isinstance(mark, Area) and detail != "shaded":
            continue
        if isinstance(mark, Curve):
            if mark.style == PREVIOUS and detail != "plain":
                continue
            if mark.style == POSTERIOR and detail != "shaded":
                marks.insert(0, create_area_mark(mark))
            if detail == "plain":
                mark = mark._replace(name=PLAIN_NAMES.get(mark.style, mark.name))
        marks.append(mark)
    # The margin above the highest curve is for the guide's labels.
    peak = max(get_peak_height(mark) for mark in marks if isinstance(mark, Curve))
    y = Scale(0, get_axis_limit(1.15 * peak), "More believable", "hidden")
    return panel._replace(y=y, marks=marks)
