"""The panels of a comparison: both posteriors, and the posterior of their difference."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from smallworlds import Difference, Distribution
from smallworlds.figures.chart import Panel, Scale
from smallworlds.figures.densities import (
    create_density_curve,
    create_density_panel,
    create_density_scale,
    create_interval_areas,
    slice_curve,
)
from smallworlds.figures.look import GUESS, INK, LIKELIHOOD, POSTERIOR, PRIOR, TRUTH
from smallworlds.figures.marks import Area, Array, Curve, Lines, Mark, Rule
from smallworlds.formatting import Pieces

GROUP_STYLES = (POSTERIOR, LIKELIHOOD._replace(weight=2.75, dashes=(4, 1.2)))
DIFFERENCE_STYLE = INK._replace(weight=2.5)
# Each density value is an integral, so the samples are few, and densest in the bulk.
Z_SCORES = 1.5 * np.sinh(np.linspace(-2.1, 2.1, 44))
CORNER_Z_SCORES = np.array([-6, -3, -1.5, -0.6, 0.1, 0.6, 1.5, 3, 6])


def create_groups_panel(
    names: Sequence[str],
    posteriors: Sequence[Distribution],
    pieces: Sequence[Pieces],
    x: Scale,
    truths: Sequence[float] = (),
) -> Panel:
    """Each group's interval, from `pieces`, is shaded in its colour."""
    areas: list[Mark] = []
    curves: list[Mark] = []
    for name, posterior, interval, style in zip(
        names, posteriors, pieces, GROUP_STYLES, strict=True
    ):
        curve = create_density_curve(posterior, x, style, name)
        areas += create_interval_areas(curve, interval, "", style)
        curves.append(curve)
    rules = [
        Rule(truth, style._replace(weight=2, dashes=(1, 1.5)), f"{name}’s truth")
        for truth, name, style in zip(truths, names, GROUP_STYLES, strict=False)
    ]
    return create_density_panel(x, [*areas, *curves, *rules])


@lru_cache(maxsize=4)
def sample_difference(difference: Difference) -> tuple[Array, Array]:
    points = [difference.mean() + difference.std() * Z_SCORES]
    operands = (difference.first, difference.second)
    # A wide operand that ends abruptly makes a corner, which is as narrow as the other operand.
    for sign, (wide, narrow) in ((1, operands), (-1, operands[::-1])):
        if wide.std() > 2 * narrow.std():
            offsets = narrow.mean() + narrow.std() * CORNER_Z_SCORES
            ends = [end for end in wide.support() if abs(end - wide.mean()) < 2 * wide.std()]
            points += [sign * (end - offsets) for end in ends]
    x = np.sort(np.clip(np.concatenate(points), *difference.support()))
    x = x[np.diff(x, prepend=-np.inf) > 0]
    return x, difference.pdf(x)


def create_difference_panel(
    difference: Difference,
    pieces: Pieces,
    interval_name: str,
    x: Scale,
    margin: float = 0,
    truth: float | None = None,
) -> Panel:
    """The area on each side of the margin has the colour of the group that is greater there."""
    curve = Curve(*sample_difference(difference), DIFFERENCE_STYLE, "", difference.pdf)
    y = create_density_scale([curve])
    low, high = float(curve.x[0]), float(curve.x[-1])
    regions = [(margin, high, GROUP_STYLES[0], ""), (low, -margin, GROUP_STYLES[1], "")]
    if margin:
        regions.append((-margin, margin, GUESS, "Too small to matter"))
    marks: list[Mark] = [
        Area(*slice_curve(curve, max(start, low), min(end, high)), style, name, alpha=0.29)
        for start, end, style, name in regions
        if max(start, low) < min(end, high)
    ]
    marks += [Rule(0, PRIOR, "No difference"), curve]
    if pieces:
        segments = np.array([[(end, 0.03 * y.high) for end in piece] for piece in pieces])
        marks.append(Lines(segments, INK._replace(weight=4.5), interval_name))
    if truth is not None:
        marks.append(Rule(truth, TRUTH, "Truth"))
    return create_density_panel(x, marks, y=y)
