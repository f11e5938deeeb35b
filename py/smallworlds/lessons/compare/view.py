"""Build the lesson's figures, statistics and text from its inputs."""

import math
from collections.abc import Sequence
from functools import lru_cache

from smallworlds import Beta, Difference, Distribution
from smallworlds.figures.chart import Chart, Scale
from smallworlds.formatting import Interval, Pieces
from smallworlds.formatting.estimates import get_precision
from smallworlds.formatting.intervals import format_interval, get_interval_pieces
from smallworlds.formatting.numbers import format_chance, format_count, format_fixed
from smallworlds.formatting.tables import Column, Table
from smallworlds.lessons.compare import model
from smallworlds.lessons.compare.figures import create_difference_panel, create_groups_panel
from smallworlds.lessons.compare.state import CompareInputs, GroupCounts
from smallworlds.lessons.priors import format_distribution_name
from smallworlds.lessons.view import Stat, View, create_estimate_stat, create_interval_stat

OVERLAP_TEXTS = {
    True: "Here the two {name}s overlap, and the chance that {leader} is higher is {chance}.",
    False: "Here the two {name}s do not overlap, and the chance that {leader} is higher is "
    "{chance}.",
}

# A toss changes one group, and a slider often changes neither.
get_cached_pieces = lru_cache(maxsize=8)(get_interval_pieces)


@lru_cache(maxsize=4)
def get_difference(first: Beta, second: Beta) -> Difference:
    return Difference(first, second)


def compute_chance_greater(difference: Difference) -> float:
    """`sf` at exactly 0 uses a slower method, which only the far tail needs."""
    chance = difference.sf(1e-300)
    return chance if chance > 1e-6 else difference.sf(0)


def format_bounded_probability(value: float) -> str:
    """No probability here is exactly 0 or 1, and the far tails of a difference are not resolved."""
    if value < 1e-4:
        return "< 0.0001"
    return "> 0.9999" if value > 0.9999 else f"{value:.4f}"


def create_zoomed_scale(
    distributions: Sequence[Distribution], limits: Scale, include: Sequence[float] = ()
) -> Scale:
    """Return round limits from moments, which cost far less than a difference's quantiles."""
    ends = [each.mean() + z * each.std() for each in distributions for z in (-4, 4)]
    low, high = min([*ends, *include]), max([*ends, *include])
    step = 10.0 ** math.floor(math.log10((high - low) / 2))
    low, high = math.floor(low / step - 0.1) * step, math.ceil(high / step + 0.1) * step
    return limits._replace(low=max(limits.low, low), high=min(limits.high, high))


def create_group_table(
    groups: Sequence[GroupCounts], posteriors: Sequence[Beta], pieces: Sequence[Pieces], name: str
) -> Table:
    places = max(map(get_precision, posteriors))
    return Table(
        "Each group",
        [
            Column("Group", [group.name for group in groups]),
            Column("Successes", [group.successes for group in groups], format_count),
            Column("Out of", [group.trials for group in groups], format_count),
            Column("Posterior", [format_distribution_name(each) for each in posteriors]),
            Column(
                "Mean",
                [each.mean() for each in posteriors],
                lambda value: format_fixed(value, places),
                "means",
            ),
            Column(name, [format_interval(each, places) or "not unique" for each in pieces]),
        ],
    )


def create_prediction_table(names: Sequence[str], posteriors: Sequence[Beta], trials: int) -> Table:
    chances = model.predict_contest(posteriors[0], posteriors[1], trials)
    outcomes = [f"{names[0]} gets more", "A tie", f"{names[1]} gets more"]
    return Table(
        "Prediction",
        [
            Column(f"In {trials:,} more each", outcomes),
            Column("Chance", chances, format_bounded_probability, "contest"),
        ],
    )


def describe_difference(
    names: Sequence[str], greater: float, interval: Interval, pieces: Pieces, places: int
) -> str:
    sentence = f"The chance that {names[0]} is higher than {names[1]} is {format_chance(greater)}."
    if len(pieces) != 1:
        return sentence
    low, high = pieces[0]
    if low < 0 < high:
        template = "from {low} percentage points lower to {high} higher"
    elif low >= 0:
        template = "between {low} and {high} percentage points higher"
    else:
        template = "between {high} and {low} percentage points lower"
    low_text, high_text = (format_fixed(100 * abs(end), places - 2) for end in (low, high))
    extent = template.format(low=low_text, high=high_text)
    return f"{sentence} You can be {interval.mass_text} sure that it is {extent}."


def describe_overlap(
    names: Sequence[str], pieces: Sequence[Pieces], greater: float, interval: Interval
) -> str:
    if not all(pieces):
        return ""
    overlaps = any(a[0] <= b[1] and b[0] <= a[1] for a in pieces[0] for b in pieces[1])
    return OVERLAP_TEXTS[overlaps].format(
        name=interval.name,
        leader=names[0] if greater > 0.5 - 1e-9 else names[1],
        chance=format_chance(max(greater, 1 - greater)),
    )


def build_view(inputs: CompareInputs) -> View[None]:
    state, interval = inputs.compare, inputs.interval or Interval()
    groups, posteriors = model.get_groups(state), model.compute_posteriors(state)
    names = [group.name for group in groups]
    truths = inputs.truths if inputs.truths and state.mode == "globes" else ()
    true_difference = truths[0] - truths[1] if truths else None

    difference = get_difference(*posteriors)
    greater = compute_chance_greater(difference)
    pieces = get_cached_pieces(difference, interval)
    group_pieces = [get_cached_pieces(posterior, interval) for posterior in posteriors]
    view = View[None](
        sum(group.trials for group in groups),
        describe_difference(names, greater, interval, pieces, get_precision(difference)),
        [
            Stat(
                "greater",
                f"Chance {names[0]} is higher",
                format_bounded_probability(greater),
                greater,
            ),
            create_estimate_stat("difference", "Mean difference", difference.mean(), difference),
            create_interval_stat(difference, interval, pieces),
        ],
        tables={
            "main": create_group_table(groups, posteriors, group_pieces, interval.name),
            "prediction": create_prediction_table(names, posteriors, state.future_trials),
        },
        texts={
            "chance": format_chance(greater),
            "overlap": describe_overlap(names, group_pieces, greater, interval),
        },
    )
    if state.margin:
        inside = difference.between(-state.margin, state.margin)
        text = "1" if state.margin == 1 else format_bounded_probability(inside)
        view.stats.append(Stat("equivalent", "Too small to matter", text, inside))
        view.texts["equivalent_chance"] = format_chance(inside)
    if true_difference is not None:
        text = format_fixed(true_difference, 2)
        view.stats.append(Stat("truth", "True difference", text, true_difference))

    quantity = "Share of water" if state.mode == "globes" else state.quantity.strip() or "Rate"
    group_scale, difference_scale = Scale(0, 1, quantity), Scale(-1, 1, " − ".join(names))
    if state.zoom:
        group_scale = create_zoomed_scale(posteriors, group_scale, truths)
        difference_scale = create_zoomed_scale(
            [difference], difference_scale, [0, true_difference or 0]
        )
    view.figures["main"] = Chart(
        [create_groups_panel(names, posteriors, group_pieces, group_scale, truths)],
        f"The posteriors of {names[0]} and {names[1]}, as two curves. {view.texts['overlap']}",
    )
    difference_panel = create_difference_panel(
        difference, pieces, interval.name, difference_scale, state.margin, true_difference
    )
    view.figures["second"] = Chart(
        [difference_panel], f"The posterior of the difference, as a curve. {view.sentence}"
    )
    return view
