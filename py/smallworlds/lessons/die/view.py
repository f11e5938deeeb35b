"""Build the lesson's figures, statistics and text from its inputs."""

import numpy as np

from smallworlds import Continuous
from smallworlds.figures.chart import Chart
from smallworlds.figures.densities import (
    create_density_curve,
    create_density_panel,
    create_density_scale,
    create_unit_scale,
)
from smallworlds.figures.look import FAINT, POSTERIOR, TRUTH
from smallworlds.figures.marks import Dots, Mark, Rule
from smallworlds.figures.updating import create_area_mark
from smallworlds.formatting.numbers import format_count
from smallworlds.formatting.tables import Column, Table
from smallworlds.lessons import priors
from smallworlds.lessons.categories import create_category_chart, summarize_categories
from smallworlds.lessons.die.fairness import describe_fairness
from smallworlds.lessons.die.state import DieInputs
from smallworlds.lessons.proportion import SIX, build_proportion_view, get_active_prior
from smallworlds.lessons.view import View

FACES = "123456"
FAIR_RULE = Rule(1 / 6, FAINT._replace(weight=1.5), "Fair: 1/6")
STAGE_ROLL_COUNTS = (0, 10, 110)


def build_view(inputs: DieInputs) -> View[None]:
    state, interval, weights = inputs.die, inputs.interval, inputs.true_weights
    truth = np.array(weights) / sum(weights) if weights else None
    six = None if truth is None else float(truth[5])
    view = build_proportion_view(SIX, state, interval, six, [FAIR_RULE])
    counts = [state.data[: state.step].count(face) for face in FACES]
    view.texts |= {f"x{face}": format_count(n) for face, n in zip(FACES, counts, strict=True)}
    if not view.stats:  # the student is guessing or drawing, so the counts are all that is shown
        view.texts |= {
            name: format_count(count)
            for name, count in (("s", counts[5]), ("f", sum(counts[:5])), ("n", sum(counts)))
        }
        return view
    if state.stages and state.step is None and not (state.guess or state.drawing):
        rules = [FAIR_RULE] if six is None else [FAIR_RULE, Rule(six, TRUTH, "Truth")]
        view.figures["main"] = create_stages_chart(
            priors.create_prior(state.prior), state.data, rules
        )

    reference_marks: list[Mark] = [FAIR_RULE._replace(is_horizontal=True)]
    if truth is not None:
        reference_marks.append(Dots(np.arange(6) + 0.2, truth, TRUTH, "Truth", 9, shape="D"))
    min_height = 0 if truth is None else truth.max()
    posterior = priors.create_prior(get_active_prior(state)).update(counts[5], sum(counts[:5]))
    faces = summarize_categories(FACES, counts, posterior, 5, interval)
    view.figures["second"] = create_category_chart(
        faces, interval, "Face", reference_marks, min_height
    )
    view.texts["fair"] = describe_fairness(faces, interval) if interval else ""
    return view


def create_stages_chart(prior: Continuous, data: str, rules: list[Rule]) -> Chart:
    """Show the posterior after each of STAGE_ROLL_COUNTS and all rolls, on shared axes."""
    sizes = sorted({min(n, len(data)) for n in STAGE_ROLL_COUNTS} | {len(data)})
    posteriors = [prior.update(*SIX.counts(data[:n])) for n in sizes]
    x = create_unit_scale(SIX.label)
    curves = [
        create_density_curve(posterior, x, POSTERIOR._replace(weight=2)) for posterior in posteriors
    ]
    y = create_density_scale(curves)
    titles = [format_count(n, "roll") if n else "Prior" for n in sizes]
    panels = [
        create_density_panel(x, [create_area_mark(curve), *rules, curve], title, y)
        for curve, title in zip(curves, titles, strict=True)
    ]
    numbers = [
        Column("Stage", titles),
        Column("Mean", [posterior.mean() for posterior in posteriors], stat="stage"),
        Column("Standard deviation", [posterior.std() for posterior in posteriors]),
    ]
    summary = f"Belief about the chance of a six, at each stage: {', '.join(titles)}."
    return Chart(panels, summary, min(2, len(panels)), numbers=Table("Each stage", numbers))
