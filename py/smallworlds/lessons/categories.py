"""Every category's chance, with its interval, consistent with the posterior for one of them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from smallworlds import Distribution
from smallworlds.figures.chart import Chart, Panel, Scale, create_category_scale, get_axis_limit
from smallworlds.figures.look import INK, POSTERIOR
from smallworlds.figures.marks import Bars, Lines, Mark, create_segments
from smallworlds.formatting import Interval, Pieces
from smallworlds.formatting.intervals import format_interval, get_interval_pieces
from smallworlds.formatting.numbers import format_count, format_probability, get_decimal_places
from smallworlds.formatting.tables import Column, Table
from smallworlds.inference.categories import RemainderShare, get_category_shares


class Category(NamedTuple):
    name: str
    observed_count: int
    share: Distribution | RemainderShare
    pieces: Pieces


def summarize_categories(
    names: Sequence[str],
    counts: Sequence[int],
    posterior: Distribution,
    index: int,
    interval: Interval | None,
) -> list[Category]:
    """`posterior` is for the share of category `index`."""
    shares = get_category_shares(posterior, counts, index)
    return [
        Category(name, count, share, get_share_pieces(share, interval) if interval else [])
        for name, count, share in zip(names, counts, shares, strict=True)
    ]


def get_share_pieces(share: Distribution | RemainderShare, interval: Interval) -> Pieces:
    if isinstance(share, Distribution):
        return get_interval_pieces(share, interval)
    return share.hdi(interval.mass) if interval.kind == "hdi" else [share.interval(interval.mass)]


def create_category_chart(
    categories: Sequence[Category],
    interval: Interval | None,
    heading: str,
    extra_marks: Sequence[Mark] = (),
    min_height: float = 0,
) -> Chart:
    names = [category.name for category in categories]
    means = np.array([category.share.mean() for category in categories])
    marks: list[Mark] = [Bars(np.arange(len(names)), means, POSTERIOR, "Mean", 0.6, alpha=0.45)]
    columns = [
        Column(heading, names),
        Column("Count", [category.observed_count for category in categories], format_count),
        Column("Mean", means, format_probability, "face"),
    ]
    height = max(means.max(), min_height)
    if interval:
        ends = [
            (index, *piece)
            for index, category in enumerate(categories)
            for piece in category.pieces
        ]
        x, low, high = np.array(ends).reshape(-1, 3).T
        marks.append(
            Lines(create_segments(x, low, x, high), INK._replace(weight=2.5), interval.name)
        )
        texts = [
            format_interval(category.pieces, get_decimal_places(category.share.std()))
            or "not unique"
            for category in categories
        ]
        columns.append(Column(interval.name, texts))
        height = high.max(initial=height)
    panel = Panel(
        create_category_scale(names, heading),
        Scale(0, min(1, get_axis_limit(height)), "Chance"),
        [*marks, *extra_marks],
    )
    mean_list = ", ".join(f"{name}: {mean:.1%}" for name, mean in zip(names, means, strict=True))
    return Chart(
        [panel], f"Mean chance of each. {mean_list}.", numbers=Table("Every chance", columns)
    )
