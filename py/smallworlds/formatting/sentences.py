"""A distribution in one plain sentence."""

from functools import partial

from smallworlds import Distribution
from smallworlds.formatting.estimates import get_location_and_spread, get_precision, is_proportion
from smallworlds.formatting.intervals import Interval, Pieces, get_interval_pieces
from smallworlds.formatting.numbers import format_fixed, format_percent

# `context` says what the posterior rests on, as in "After 9 tosses".
POSTERIOR_SENTENCES = {
    "mean": "{context}, {subject} is {mean} on average.",
    "flat": "{context}, many values of {subject} are equally plausible, so the HDI is not unique.",
    "interval": "{context}, you can be {mass} sure that {subject} is {ranges}.",
}
DISTRIBUTION_SENTENCES = {
    "flat": "Many values of {subject} are equally plausible, so the HDI is not unique.",
    "interval": "You can be {mass} sure that {subject} is {ranges}.",
}


def format_estimate(value: float, distribution: Distribution, unit: str = "") -> str:
    """Format a proportion as a percentage, and any other value as a number with its `unit`."""
    places = get_precision(distribution)
    if is_proportion(distribution):
        return format_percent(value, places)
    return f"{format_fixed(value, places)} {unit}".rstrip()


def format_ranges(distribution: Distribution, pieces: Pieces, unit: str = "") -> str:
    format_value = partial(format_estimate, distribution=distribution)
    return " or ".join(
        f"very close to {format_value(high, unit=unit)}"
        if format_value(low) == format_value(high)
        else f"between {format_value(low)} and {format_value(high, unit=unit)}"
        for low, high in pieces
    )


def describe_posterior(
    posterior: Distribution,
    interval: Interval | None,
    pieces: Pieces,
    subject: str,
    context: str,
    unit: str = "",
) -> str:
    """`pieces` is from `get_interval_pieces`. With no `interval`, the mean is reported."""
    if interval is None:
        mean = format_estimate(get_location_and_spread(posterior)[0], posterior, unit)
        return POSTERIOR_SENTENCES["mean"].format(context=context, subject=subject, mean=mean)
    return POSTERIOR_SENTENCES["interval" if pieces else "flat"].format(
        context=context,
        subject=subject,
        mass=interval.mass_text,
        ranges=format_ranges(posterior, pieces, unit),
    )


def describe_distribution(distribution: Distribution, interval: Interval, subject: str) -> str:
    pieces = get_interval_pieces(distribution, interval)
    return DISTRIBUTION_SENTENCES["interval" if pieces else "flat"].format(
        subject=subject, mass=interval.mass_text, ranges=format_ranges(distribution, pieces)
    )
