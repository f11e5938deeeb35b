"""The lesson's figures."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from smallworlds import Density, NormalInverseChi
from smallworlds.figures.chart import Chart, Panel, Scale, get_axis_limit
from smallworlds.figures.densities import (
    create_density_curve,
    create_density_panel,
    create_fitted_scale,
)
from smallworlds.figures.lazy import LazySequence
from smallworlds.figures.look import GUESS, LIKELIHOOD, POSTERIOR, PREVIOUS, TRUTH
from smallworlds.figures.marks import Area, Array, Dots, Lines, Mark
from smallworlds.figures.updating import create_area_mark
from smallworlds.formatting.numbers import format_exact_percent, format_number
from smallworlds.formatting.tables import Column, Table
from smallworlds.lessons.measure.state import MeasureTruth

MAX_DOT_COUNT = 100
CONTOUR_MASSES = (0.89, 0.5)
CONTOUR_NAMES = [f"{format_exact_percent(mass)} of your belief" for mass in CONTOUR_MASSES]


def add_reading_dots(panel: Panel, values: Array) -> Panel:
    """Draw the latest readings along the x axis. They have no name, so tooltips use the curves."""
    latest = values[-MAX_DOT_COUNT:]
    if not latest.size:
        return panel
    heights = np.full(latest.size, 0.03 * panel.y.high)
    dots = Dots(latest, heights, LIKELIHOOD, size=8, alpha=0.8 if latest.size < 20 else 0.35)
    return panel._replace(marks=[*panel.marks, dots])


def create_prediction_panel(
    posterior: Density, predictive: Density, values: Array, label: str
) -> Panel:
    x = create_fitted_scale([predictive], label)
    next_curve = create_density_curve(predictive, x, GUESS, "The next reading")
    mean_curve = create_density_curve(posterior, x, POSTERIOR, "The true value")
    # The posterior may be a thousand times taller, which would flatten the prediction.
    y = Scale(0, get_axis_limit(min(mean_curve.y.max(), 4 * next_curve.y.max())), "Density")
    marks: list[Mark] = [
        create_area_mark(next_curve),
        create_area_mark(mean_curve),
        next_curve,
        mean_curve,
    ]
    return add_reading_dots(create_density_panel(x, marks, y=y), values)


@lru_cache(maxsize=2)
def compute_contours(joint: NormalInverseChi) -> list[tuple[Array, Array]]:
    return [joint.hdi_contour(mass) for mass in CONTOUR_MASSES]


def create_padded_scale(bounds: Sequence[float], label: str) -> Scale:
    low, high = min(bounds), max(bounds)
    margin = max(0.12 * (high - low), 1e-12 * abs(high))
    return Scale(low - margin, high + margin, label)


def create_joint_panel(joint: NormalInverseChi, truth: MeasureTruth | None, label: str) -> Panel:
    contours = compute_contours(joint)
    styles = (PREVIOUS._replace(dashes=(4, 2)), POSTERIOR._replace(weight=2))
    marks: list[Mark] = []
    for (means, sigmas), name, style in zip(contours, CONTOUR_NAMES, styles, strict=True):
        marks += [
            Area(means, sigmas, POSTERIOR, alpha=0.13, floor=float(sigmas[0])),
            Lines(np.column_stack([means, sigmas])[None], style, name),
        ]
    peak = joint.mode()
    marks.append(Dots(np.array(peak[:1]), np.array(peak[1:]), POSTERIOR))
    x_bounds, y_bounds = ([float(axis.min()), float(axis.max())] for axis in contours[0])
    if truth:
        marks.append(
            Dots(np.array([truth.mean]), np.array([truth.sigma]), TRUTH, "Truth", 9, shape="D")
        )
        x_bounds.append(truth.mean)
        y_bounds.append(truth.sigma)
    y = create_padded_scale(y_bounds, "Sigma")
    return Panel(create_padded_scale(x_bounds, label), y._replace(low=max(0, y.low)), marks)


def create_contour_columns(joint: NormalInverseChi) -> list[Column]:
    contours = compute_contours(joint)
    return [Column("Contour", CONTOUR_NAMES)] + [
        Column(head, [float(select(contour[axis])) for contour in contours], format_bound)
        for head, axis, select in (
            ("Lowest true value", 0, np.min),
            ("Highest true value", 0, np.max),
            ("Lowest sigma", 1, np.min),
            ("Highest sigma", 1, np.max),
        )
    ]


def create_joint_chart(joint: NormalInverseChi, truth: MeasureTruth | None, label: str) -> Chart:
    peak = joint.mode()
    summary = (
        "The joint posterior, as a contour map. The most believable pair is a true value of "
        f"{format_bound(peak[0])} and a sigma of {format_number(peak[1], 3)}."
    )
    panels = LazySequence(lambda: [create_joint_panel(joint, truth, label)])
    columns = LazySequence(lambda: create_contour_columns(joint))
    return Chart(panels, summary, numbers=Table("The extent of each contour", columns))


def format_bound(value: float) -> str:
    return format_number(value, 6)
