"""Step 5: compare statistics of the data with those of data simulated from the model."""

from typing import Any

import numpy as np

from smallworlds import Check
from smallworlds.figures.chart import Chart, Panel, Scale, get_axis_limit
from smallworlds.figures.look import INK, PREVIOUS
from smallworlds.figures.marks import Bars, Rule
from smallworlds.formatting.numbers import (
    format_chance,
    format_count,
    format_fixed,
    get_decimal_places,
)
from smallworlds.formatting.tables import Column, Table
from smallworlds.lessons.view import View

STATISTICS = {
    "count": "Count",
    "longest_run": "Longest run",
    "switches": "Switches",
    "zeros": "Zeros",
    "dispersion": "Dispersion",
    "minimum": "Smallest",
    "maximum": "Largest",
    "std": "Spread",
    "skewness": "Skewness",
}
INTEGER_STATISTICS = ("count", "longest_run", "switches", "zeros")
TAIL_THRESHOLD = 0.025
# The first of these statistics that fails gives the verdict.
FAILURES = {
    "count": "The model rarely makes a count like yours: its prior or error rates fight the data.",
    "dispersion": "Your counts vary more, or less, than Poisson counts do. The rate may change "
    "from one count to the next, and then the interval cannot be trusted.",
    "zeros": "The model rarely makes as many, or as few, zeros as you have. The rate may not be "
    "the same for every count, or the prior may fight the data.",
    "std": "Your values are not spread as your sigma says, so the interval has the wrong width. "
    "Let the model estimate sigma.",
    "skewness": "Your values are more lopsided than normal ones. Look for a wrong entry, or try "
    "their logarithms.",
    "minimum": "The model rarely makes a smallest value like yours. Look for an outlier, a lower "
    "limit on the values, or a prior that fights the data.",
    "maximum": "The model rarely makes a largest value like yours. Look for an outlier, an upper "
    "limit on the values, or a prior that fights the data.",
}


def add_checks(view: View[Any], checks_by_group: dict[str, dict[str, Check]]) -> None:
    """Add the figure, table and verdict. Ungrouped data have the group name ""."""
    rows = [(g, key, c) for g, checks in checks_by_group.items() for key, c in checks.items()]
    names = [f"{group}: {STATISTICS[key]}" if group else STATISTICS[key] for group, key, _ in rows]
    ordinals = dict(zip(checks_by_group, ("First", "Second"), strict=False))
    panels = [
        _create_panel(
            f"{ordinals[group]}: {STATISTICS[key].lower()}" if group else name, key, check
        )
        for name, (group, key, check) in zip(names, rows, strict=True)
    ]
    checks = [check for *_, check in rows]
    medians = [float(np.median(check.replicates)) for check in checks]
    texts = {
        value: _format_statistic(key, check, value)
        for (_, key, check), median in zip(rows, medians, strict=True)
        for value in (check.observed, median)
    }
    table = view.tables["checks"] = Table(
        "Your data against the model's",
        [
            Column("Statistic", names),
            Column("Yours", [check.observed for check in checks], texts.__getitem__, "observed"),
            Column("Model, typically", medians, texts.__getitem__),
            Column("As low or lower", [check.at_most for check in checks], format_chance),
            Column("As high or higher", [check.at_least for check in checks], format_chance),
        ],
    )
    # Two groups have twice the checks, so each must be twice as surprising to fail.
    threshold = TAIL_THRESHOLD / len(checks_by_group)
    failed = [key for _, key, check in rows if min(check.at_most, check.at_least) < threshold]
    verdict = view.texts["check"] = _describe_checks({key for _, key, _ in rows}, failed)
    column_count = max(map(len, checks_by_group.values()))
    view.figures["second"] = Chart(panels, verdict, column_count, numbers=table)


def _format_statistic(key: str, check: Check, value: float) -> str:
    if key in INTEGER_STATISTICS:
        return format_count(value)
    low, high = np.quantile(check.replicates, [0.16, 0.84])
    return format_fixed(value, get_decimal_places(float(high - low) / 2 or 1, 0))


def _create_panel(title: str, key: str, check: Check) -> Panel:
    values = check.replicates
    if key in INTEGER_STATISTICS:
        low, high = min(values.min(), check.observed), max(values.max(), check.observed)
        width = float((high - low) // 30 + 1)
        start = low - 0.5
    else:
        # Heavy tails would squeeze the bulk into one bar.
        bounds = [*np.quantile(values, [0.01, 0.99]), check.observed]
        low, high = min(bounds), max(bounds)
        width, start = float(high - low) / 30 or 1, low
    inside = values[(values >= low) & (values <= high)]
    heights = np.bincount(((inside - start) // width).astype(np.intp)) / len(values)
    centres = start + width * (np.arange(len(heights)) + 0.5)
    margin = max(width, (high - low) * 0.06)
    return Panel(
        Scale(
            float(low - margin),
            float(high + margin),
            style="count" if key in INTEGER_STATISTICS else "number",
        ),
        Scale(0, get_axis_limit(heights.max()), style="hidden"),
        [
            Bars(centres, heights, PREVIOUS, "The model's data", 0.9 * width, alpha=0.7),
            Rule(check.observed, INK._replace(weight=2.25), "Your data"),
        ],
        title,
    )


def _describe_checks(keys: set[str], failed: list[str]) -> str:
    for key, sentence in FAILURES.items():
        if key in failed:
            return sentence
    if failed:
        names = " or ".join(STATISTICS[key].lower() for key in dict.fromkeys(failed))
        return (
            f"The model rarely matches your {names}. The observations may be sorted, "
            "or depend on each other, and then the interval cannot be trusted."
        )
    if keys == {"count"}:
        return (
            "Data simulated from the model look like yours. "
            "A tally has no order, so runs cannot be checked."
        )
    return "Data simulated from the model look like yours."
