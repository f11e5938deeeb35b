"""Sample size: the number of trials at which the interval reaches a target width."""

import numpy as np

from smallworlds import Beta, Continuous, compute_interval_width, find_required_trials
from smallworlds.figures.chart import Chart, Panel, Scale, get_axis_limit
from smallworlds.figures.look import INK, POSTERIOR, TRUTH
from smallworlds.figures.marks import Curve, Dots, Mark, Rule
from smallworlds.formatting.numbers import format_count, format_exact_percent
from smallworlds.formatting.tables import Column, Table
from smallworlds.lessons.priors import format_distribution_name
from smallworlds.lessons.proportion import Subject
from smallworlds.lessons.summarise.state import SummariseState
from smallworlds.lessons.view import Stat, View

CURVE_POINT_COUNT = 40


def get_planning_prior(prior: Continuous) -> Beta:
    """The calculation needs a conjugate prior, so any other is replaced by the flat one."""
    return prior if isinstance(prior, Beta) else Beta(1, 1)


def add_plan(
    view: View[None], own_prior: Continuous, state: SummariseState, mass: float, subject: Subject
) -> None:
    prior, width, share = get_planning_prior(own_prior), state.width, state.expected_share
    required = find_required_trials(width, share, mass, prior)
    label = f"{subject.trials.capitalize()} needed"
    view.stats = [Stat("required", label, format_count(required), required)]
    mass_text = format_exact_percent(mass)
    view.sentence = (
        f"If {subject.phrase} in your data is {format_exact_percent(share)}, it takes "
        f"{format_count(required, subject.trial, subject.trials)} in all to narrow the "
        f"{mass_text} interval to a width of {width:g}."
        if required
        else f"The prior’s own {mass_text} interval is already no wider than {width:g}."
    )
    view.texts["plan"] = (
        f"This uses equal tails and your prior, {format_distribution_name(prior)}."
        if prior is own_prior
        else "This uses equal tails and a flat prior, because planning needs a Beta prior."
    )

    x = Scale(0, get_axis_limit(max(2 * required, 9)), subject.trials.capitalize(), "count")
    # Quadratic spacing puts more points where the curve is steep.
    spaced_counts = np.rint(x.high * np.linspace(0, 1, CURVE_POINT_COUNT) ** 2)
    counts = np.unique(np.append(spaced_counts, required))
    widths = np.array([compute_interval_width(int(n), share, mass, prior) for n in counts])
    y = Scale(0, min(1, get_axis_limit(3 * width)), "Width")
    marks: list[Mark] = [
        Rule(width, TRUTH, "Target", is_horizontal=True),
        Curve(counts, np.minimum(widths, 10 * y.high), POSTERIOR, f"{mass_text} interval"),
        Dots(np.array([required]), widths[counts == required], INK, size=10),
    ]
    table = Table(
        "The width of the interval",
        [Column(x.label, counts, format_count), Column("Width", widths)],
    )
    view.figures["main"] = Chart([Panel(x, y, marks)], view.sentence, numbers=table)
