"""Build the lesson's figures, statistics and text from its inputs."""

import math

import numpy as np

from smallworlds import (
    Continuous,
    Grid,
    NoPosterior,
    SmallWorldsError,
    likelihood,
    log_likelihood,
    metropolis,
    quadratic,
)
from smallworlds.figures.chart import Chart, Panel, Scale
from smallworlds.figures.densities import create_density_curve, create_density_panel, create_x_scale
from smallworlds.figures.look import LIKELIHOOD, POSTERIOR
from smallworlds.figures.marks import Array, Bars, Curve, Dots, Lines, Mark, create_segments
from smallworlds.formatting.messages import describe_error
from smallworlds.formatting.numbers import (
    format_count,
    format_from_log,
    format_number,
    format_percent,
    format_probability,
    get_decimal_places,
)
from smallworlds.formatting.tables import Column, Table
from smallworlds.lessons import priors
from smallworlds.lessons.approximate.state import ApproximateInputs
from smallworlds.lessons.approximate.stepping import add_step
from smallworlds.lessons.globe.model import get_subject
from smallworlds.lessons.proportion import Subject, get_formula_texts
from smallworlds.lessons.view import Stat, View, create_estimate_stat

APPROXIMATION = LIKELIHOOD._replace(dashes=())
MAX_TRACE_LENGTH = 500


def build_view(inputs: ApproximateInputs) -> View[None]:
    state = inputs.approximate
    subject = get_subject(inputs.globe)
    counts = subject.counts(inputs.globe.data)
    prior = priors.create_prior(inputs.globe.prior)
    exact = prior.update(*counts)
    x = create_x_scale(exact, subject.label, state.zoom)
    view = View[None](len(inputs.globe.data), texts=get_formula_texts(prior, exact, *counts))
    view.texts["half"] = format_from_log(float(log_likelihood(*counts, 0.5)))
    marks: list[Mark]
    try:
        if state.method == "exact":
            marks = []
            add_exact(view, exact)
        elif state.method == "grid":
            marks = add_grid(
                view, Grid.from_prior(prior, state.grid_size), counts, exact, x, subject.phrase
            )
        elif state.method == "quadratic":
            marks = add_quadratic(view, exact, x, subject.phrase)
        elif state.stage is not None:
            chain = metropolis(prior, *counts, steps=state.steps, seed=state.seed)
            stage = min(state.stage, 2 * state.steps)
            add_step(view, chain, stage, x)
            add_partial_trace(view, np.append(chain.start, chain.samples[: stage // 2]), x.label)
            return view
        else:
            marks = add_metropolis(view, prior, counts, state.steps, state.seed, x, subject.phrase)
    except SmallWorldsError as error:
        # The approximation failed, but the exact posterior is still shown.
        marks, view.sentence = [], describe_error(error)
        if state.method == "grid" and isinstance(error, NoPosterior):
            view.sentence = describe_empty_grid(state.grid_size, counts, subject)
    curve = create_density_curve(exact, x, POSTERIOR, "Exact")
    view.figures["main"] = Chart([create_density_panel(x, [curve, *marks])], view.sentence)
    return view


def describe_empty_grid(size: int, counts: tuple[int, int], subject: Subject) -> str:
    if size == 2 and all(counts):
        return (
            "A grid of 2 points has only 0 and 1, and neither share can give both "
            f"{subject.success} and {subject.failure}. Add more points."
        )
    return (
        f"This grid is too coarse: each of its {size:,} points is ruled out, by the data or by a "
        "zero in the prior. Add more points."
    )


def add_exact(view: View[None], exact: Continuous) -> None:
    view.stats = [
        create_estimate_stat("exact_mean", "Mean", exact.mean(), exact),
        create_estimate_stat("exact_sd", "SD", exact.std(), exact),
    ]
    view.sentence = f"The exact posterior is {view.texts['posterior']}."


def add_comparison(
    view: View[None],
    name: str,
    mean: float,
    sd: float,
    distance: float,
    exact: Continuous,
    phrase: str,
) -> None:
    places = max(5, get_decimal_places(exact.std()))
    bound = f"{math.ceil(distance * 1000) / 1000:.3f}"
    view.stats += [
        Stat("mean", f"Mean (exact {exact.mean():.{places}f})", f"{mean:.{places}f}", mean),
        Stat("sd", f"SD (exact {exact.std():.{places}f})", f"{sd:.{places}f}", sd),
        Stat("distance", "Distance from exact", bound, distance),
    ]
    view.sentence = (
        f"From {name}, the chance that {phrase} is below any given value is out by at most {bound}."
    )


def get_step_cdf_distance(points: np.ndarray, cumulative: np.ndarray, exact: Continuous) -> float:
    """The largest gap between a staircase cdf and the exact one, on either side of each step."""
    below = np.concatenate([[0], cumulative[:-1]])
    has_mass = cumulative - below > 1e-12
    exact_cdf = exact.cdf(points[has_mass])
    return float(max((cumulative[has_mass] - exact_cdf).max(), (exact_cdf - below[has_mass]).max()))


def add_grid(
    view: View[None], prior: Grid, counts: tuple[int, int], exact: Continuous, x: Scale, phrase: str
) -> list[Mark]:
    grid = prior.update(*counts)
    points, masses = grid.points, grid.probabilities
    distance = get_step_cdf_distance(points, masses.cumsum(), exact)
    add_comparison(
        view,
        f"a grid of {format_count(len(points), 'point')}",
        grid.mean(),
        grid.std(),
        distance,
        exact,
        phrase,
    )
    chances = likelihood(*counts, points)
    view.tables["main"] = Table(
        "The grid, point by point",
        [
            Column("p", points, lambda p: format_number(p, 6)),
            Column("Prior", prior.probabilities, format_probability),
            Column("Likelihood", chances, format_probability, "likelihood"),
            Column("Product", prior.probabilities * chances, format_probability),
            Column("Posterior", masses, format_probability, "grid"),
        ],
    )
    # A point's mass, spread over the gap between points, is a density.
    is_visible = (points >= x.low) & (points <= x.high)
    positions, heights = points[is_visible], masses[is_visible] * (len(points) - 1)
    name = "Grid, as a density"
    if len(positions) > 201:
        return [Curve(positions, heights, LIKELIHOOD, name)]
    stems = Lines(
        create_segments(positions, np.zeros(len(positions)), positions, heights),
        APPROXIMATION._replace(weight=1),
        alpha=0.6,
    )
    return [stems, Dots(positions, heights, APPROXIMATION, name, 9 if len(positions) < 40 else 4)]


def add_quadratic(view: View[None], exact: Continuous, x: Scale, phrase: str) -> list[Mark]:
    normal = quadratic(exact)
    z_scores = np.linspace(-5, 5, 401)
    positions = np.sort(np.concatenate([d.mean() + d.std() * z_scores for d in (normal, exact)]))
    distance = float(np.abs(normal.cdf(positions) - exact.cdf(positions)).max())
    add_comparison(view, "the bell curve", normal.mean(), normal.std(), distance, exact, phrase)
    positions = np.union1d(positions[::4], np.linspace(x.low, x.high, 41))
    positions = positions[(positions >= x.low) & (positions <= x.high)]
    return [Curve(positions, normal.pdf(positions), LIKELIHOOD, "Quadratic", normal.pdf)]


def add_partial_trace(view: View[None], positions: Array, label: str) -> None:
    """`positions[0]` is the start. Only the last MAX_TRACE_LENGTH positions are drawn."""
    step_count = len(positions) - 1
    steps, positions = np.arange(len(positions))[-MAX_TRACE_LENGTH:], positions[-MAX_TRACE_LENGTH:]
    marks: list[Mark] = [
        Curve(steps, positions, APPROXIMATION._replace(weight=1), "The walker"),
        Dots(steps[-1:], positions[-1:], APPROXIMATION),
    ]
    view.texts["chain"] = f"The walker has recorded {format_count(step_count, 'sample')} so far."
    step_scale = Scale(int(steps[0]), max(10, step_count + 1), "Step", "count")
    view.figures["second"] = Chart(
        [Panel(step_scale, Scale(0, 1, label), marks)], view.texts["chain"]
    )


def add_metropolis(
    view: View[None],
    prior: Continuous,
    counts: tuple[int, int],
    steps: int,
    seed: int,
    x: Scale,
    phrase: str,
) -> list[Mark]:
    chain = metropolis(prior, *counts, steps=steps, seed=seed)
    samples, exact = chain.samples, prior.update(*counts)
    points, visits = np.unique(samples, return_counts=True)
    distance = get_step_cdf_distance(points, visits.cumsum() / len(samples), exact)
    name = f"a walk of {format_count(steps, 'step')}"
    add_comparison(view, name, float(samples.mean()), float(samples.std()), distance, exact, phrase)
    view.texts["chain"] = (
        f"The walker accepted {format_percent(chain.acceptance_rate)} of its proposals. "
        f"Its {steps:,} steps are worth about {chain.effective_size:,.0f} independent draws."
    )
    walk = samples[:MAX_TRACE_LENGTH]
    trace = Curve(np.arange(1, len(walk) + 1), walk, APPROXIMATION._replace(weight=1), "The walker")
    step_scale = Scale(1, len(walk), "Step", "count")
    view.figures["second"] = Chart(
        [Panel(step_scale, Scale(0, 1, x.label), [trace])],
        f"The first {len(walk)} steps of the walk. {view.texts['chain']}",
    )
    heights, edges = np.histogram(samples, 30, (max(x.low, points[0] - 1e-9), points[-1] + 1e-9))
    width = edges[1] - edges[0]
    visited = heights / len(samples) / width
    return [
        Bars(edges[:-1] + width / 2, visited, APPROXIMATION, "Metropolis", 0.92 * width, alpha=0.45)
    ]
