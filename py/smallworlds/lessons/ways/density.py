"""The posterior's bars, rescaled so that each bar's area is its probability."""

import numpy as np

from smallworlds import Beta
from smallworlds.figures.chart import Panel, Scale
from smallworlds.figures.densities import create_density_curve, create_density_panel
from smallworlds.figures.look import POSTERIOR, THIN
from smallworlds.figures.marks import Array, Bars
from smallworlds.formatting.numbers import format_number, format_probability

MAX_SEPARATED_BAR_COUNT = 41  # narrower bars have no room for a gap


def create_histogram_panel(
    probabilities: Array, selected_index: int, counts: tuple[int, int], label: str
) -> Panel:
    """Draw bars of width 1 / sides under the density that they converge to."""
    sides = len(probabilities) - 1
    shares, heights = np.arange(sides + 1) / sides, probabilities * sides
    width = (0.97 if sides < MAX_SEPARATED_BAR_COUNT else 1) / sides
    bars = Bars(shares, heights, THIN, "Bars", width, alpha=0.4)
    selection = slice(selected_index, selected_index + 1)
    selected_bar = Bars(shares[selection], heights[selection], THIN, width=width)
    curve = create_density_curve(
        Beta(1, 1).update(*counts), Scale(0, 1), POSTERIOR, "Endless sides"
    )
    x = Scale(-0.5 / sides, 1 + 0.5 / sides, label)
    return create_density_panel(x, [bars, selected_bar, curve])


def get_bar_texts(probability: float, sides: int) -> dict[str, str]:
    return {
        "bar_probability": format_probability(probability),
        "bar_width": format_number(1 / sides),
        "bar_height": format_number(probability * sides),
    }


def describe_bar_area(probability: float, selected_index: int, sides: int) -> str:
    return (
        "The bar for {index} of {sides} is {bar_width} wide and {bar_height} high. "
        "Its area is its probability: {bar_probability}."
    ).format(index=selected_index, sides=sides, **get_bar_texts(probability, sides))
