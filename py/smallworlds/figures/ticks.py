"""Tick positions and labels that fit an axis of a given length. Lengths are CSS pixels."""

import math
from functools import lru_cache
from itertools import pairwise

from matplotlib.ticker import MaxNLocator

from smallworlds.figures import fonts
from smallworlds.figures.chart import Scale
from smallworlds.formatting.numbers import SUPERSCRIPTS, format_exact_percent, format_fixed

Ticks = tuple[tuple[float, str], ...]
LABEL_GAP_EMS = 0.6


@lru_cache(maxsize=64)
def compute_y_ticks(scale: Scale, length: float, em: float) -> Ticks:
    if scale.names:
        return tuple(enumerate(fonts.truncate_text(name, 8 * em, em) for name in scale.names))
    if scale.style == "hidden":
        return ()
    return locate_ticks(scale, min(10, max(2, int(length / (4 * em)))), is_vertical=True)


@lru_cache(maxsize=64)
def compute_x_ticks(scale: Scale, length: float, em: float, overhang: float) -> Ticks:
    """A label may extend past either end of the axis by at most `overhang`."""
    if scale.names:
        return compute_category_ticks(scale, length, em)
    if scale.style == "hidden":
        return ()
    span = scale.high - scale.low
    spacing = em * (3.2 + 0.7 * abs(math.log10(span / 5)))
    ticks: Ticks = ()
    for bin_count in range(min(10, max(2, int(length / spacing))), 0, -1):
        labels = [
            (value, text, (value - scale.low) / span * length, fonts.measure_text(text, em) / 2)
            for value, text in locate_ticks(scale, bin_count, is_vertical=False)
        ]
        extents = {
            (value, text): (centre - radius, centre + radius)
            for value, text, centre, radius in labels
            if radius - overhang <= centre <= length + overhang - radius
        }
        if (
            all(
                left[1] + LABEL_GAP_EMS * em <= right[0]
                for left, right in pairwise(extents.values())
            )
            and len(extents) > 1
        ):
            return tuple(extents)
        # If no two labels fit side by side, one is better than none.
        ticks = tuple(extents)[:1] or ticks
    return ticks or (
        (middle := scale.low + span / 2, format_tick(middle, span / 10, scale, False)),
    )


def locate_ticks(scale: Scale, bin_count: int, is_vertical: bool) -> Ticks:
    locator = MaxNLocator(bin_count, steps=[1, 2, 5, 10], integer=scale.style == "count")
    values = [float(value) for value in locator.tick_values(scale.low, scale.high)]
    tolerance = (scale.high - scale.low) * 1e-9
    return tuple(
        (value, format_tick(value, values[1] - values[0], scale, is_vertical))
        for value in values
        if scale.low - tolerance <= value <= scale.high + tolerance
    )


def format_tick(value: float, step: float, scale: Scale, is_vertical: bool) -> str:
    """Show exactly the digits that tell ticks `step` apart."""
    if scale.style == "percent":
        return format_exact_percent(value)
    step_exponent = math.floor(math.log10(step) + 1e-3)
    magnitude = max(abs(scale.low), abs(scale.high))
    if abs(value) < step * 1e-6:
        return "0"
    if magnitude < 1e-4 or magnitude >= 1e13:
        exponent = math.floor(math.log10(abs(value)) + 1e-9)
        mantissa = strip_zeros(format_fixed(value / 10**exponent, max(0, exponent - step_exponent)))
        return f"{mantissa}×10{str(exponent).translate(SUPERSCRIPTS)}"
    if is_vertical and abs(value) >= 1000 and step_exponent >= 2:
        power = min(3, int(math.log10(abs(value))) // 3)
        scaled = format_fixed(value / 1000**power, max(0, 3 * power - step_exponent))
        return strip_zeros(scaled) + "kMB"[power - 1]
    return strip_zeros(format_fixed(value, max(0, -step_exponent)))


def strip_zeros(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text


def compute_category_ticks(scale: Scale, length: float, em: float) -> Ticks:
    """A name that the font lacks, or that is ambiguous when truncated, becomes its number."""
    slot_width, gap = length / (scale.high - scale.low), 0.3 * em
    names = [fonts.truncate_text(name, slot_width - gap, em) for name in scale.names]
    labels = [
        name
        if fonts.is_drawable(name) and names.count(name) == 1 and name != "…"
        else f"#{index + 1}"
        for index, name in enumerate(names)
    ]
    stride = math.ceil((max(fonts.measure_text(label, em) for label in labels) + gap) / slot_width)
    return tuple(enumerate(labels))[::stride]
