"""Compare two of the data's groups, each fitted separately with the same model and prior."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from smallworlds import BadInput, Difference, NoPosterior
from smallworlds.figures import fonts
from smallworlds.figures.chart import Chart
from smallworlds.figures.densities import (
    create_density_curve,
    create_density_panel,
    create_fitted_scale,
    create_interval_areas,
)
from smallworlds.figures.look import GUESS, INK, LIKELIHOOD, POSTERIOR
from smallworlds.figures.marks import Rule
from smallworlds.formatting import Interval
from smallworlds.formatting.intervals import get_interval_pieces
from smallworlds.formatting.numbers import format_chance, format_count, format_probability
from smallworlds.formatting.tables import Column, Table
from smallworlds.lessons.analyse.checks import add_checks
from smallworlds.lessons.analyse.models import Fit
from smallworlds.lessons.view import (
    View,
    create_interval_stat,
    create_mean_stat,
    create_probability_stat,
)

# A Difference caches its quadrature, so the same one is reused while other settings change.
create_difference = lru_cache(maxsize=8)(Difference)


def get_legible_text(text: str, fallback: str) -> str:
    return text if fonts.is_drawable(text) and len(text) < 40 else fallback


def add_comparison(
    view: View[Any],
    names: Sequence[str],
    fit_group: Callable[[int], Fit],
    pair: tuple[int, int],
    interval: Interval,
    subject: str,
    axis_label: str,
) -> None:
    if pair[0] == pair[1] or max(pair) >= len(names):
        raise BadInput("Choose two different groups to compare.", code="group_pair")
    first, second = fits = [fit_group(index) for index in pair]
    first_name, second_name = (names[index] for index in pair)
    difference = create_difference(first.posterior, second.posterior)
    pieces, greater = get_interval_pieces(difference, interval), difference.sf(0)
    mean = create_mean_stat(difference)
    view.observations = first.size + second.size
    view.sentence = (
        f"The chance that {subject} is higher in “{first_name}” than in “{second_name}” "
        f"is {format_chance(greater)}."
    )
    view.stats = [
        create_probability_stat("greater", "Chance first is higher", greater),
        replace(mean, label=f"{mean.label} difference"),
        create_interval_stat(difference, interval, pieces),
    ]

    x = create_fitted_scale([fit.posterior for fit in fits], axis_label)
    curves = [
        create_density_curve(first.posterior, x, GUESS, get_legible_text(first_name, "First")),
        create_density_curve(
            second.posterior, x, LIKELIHOOD, get_legible_text(second_name, "Second")
        ),
    ]
    difference_x = create_fitted_scale([difference], "First minus second", include=[0])
    curve = create_density_curve(difference, difference_x, POSTERIOR, "Difference")
    marks = [*create_interval_areas(curve, pieces, interval.name), curve, Rule(0, INK)]
    panels = [create_density_panel(x, curves), create_density_panel(difference_x, marks)]
    view.figures["main"] = Chart(panels, view.sentence, 2)

    differences = {
        name: create_difference(posterior, second.posteriors[name])
        for name, posterior in first.posteriors.items()
        if name in second.posteriors
    }
    chances = [each.sf(0) for each in differences.values()]
    view.tables["priors"] = Table(
        "The comparison from each prior",
        [
            Column("Prior", list(differences)),
            Column("Chance first is higher", chances, format_probability, "rival"),
        ],
    )
    view.tables["groups"] = _create_group_table(names, fit_group, interval)
    add_checks(view, {first_name: first.run_checks(), second_name: second.run_checks()})


def _create_group_table(
    names: Sequence[str], fit_group: Callable[[int], Fit], interval: Interval
) -> Table:
    rows = []
    for index in range(len(names)):
        try:
            fit = fit_group(index)
        except NoPosterior:
            rows.append(("too few", "–", "–"))
            continue
        pieces = get_interval_pieces(fit.posterior, interval)
        stat = create_interval_stat(fit.posterior, interval, pieces)
        rows.append((format_count(fit.size), create_mean_stat(fit.posterior).text, stat.text))
    heads = ("Observations", "Estimate", interval.name)
    columns = map(Column, heads, zip(*rows, strict=True))
    return Table("Each group", [Column("Group", names), *columns])
