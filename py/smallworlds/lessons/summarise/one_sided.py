"""The Bayes factor for a proportion above a threshold against one at or below it."""

import math

from smallworlds import BadInput, Continuous, one_sided_bayes_factor
from smallworlds.figures.chart import Panel, Scale
from smallworlds.figures.densities import (
    create_density_curve,
    create_density_panel,
    create_interval_areas,
)
from smallworlds.figures.look import INK, PRIOR
from smallworlds.figures.marks import Curve, Rule
from smallworlds.formatting.evidence import describe_bayes_factor
from smallworlds.formatting.numbers import format_chance, format_number
from smallworlds.lessons.view import Stat, View, create_probability_stat


def add_one_sided_test(
    view: View[None],
    prior: Continuous,
    posterior: Continuous,
    x: Scale,
    curve: Curve,
    threshold: float,
    phrase: str,
) -> list[Panel]:
    prior_above, above = prior.sf(threshold), posterior.sf(threshold)
    view.stats = [
        create_probability_stat("prior_above", f"Prior above {threshold:g}", prior_above),
        create_probability_stat("above", f"Posterior above {threshold:g}", above),
    ]
    view.sentence = (
        f"The chance that {phrase} is above {threshold:g} was {format_chance(prior_above)}, "
        f"and is now {format_chance(above)}."
    )
    add_bayes_factor(view, prior, posterior, threshold)
    marks = [
        *create_interval_areas(curve, [(threshold, 1)], f"Above {threshold:g}"),
        create_density_curve(prior, x, PRIOR, "Prior"),
        curve,
        Rule(threshold, INK),
    ]
    return [create_density_panel(x, marks)]


def add_bayes_factor(
    view: View[None], prior: Continuous, posterior: Continuous, threshold: float
) -> None:
    try:
        factor = one_sided_bayes_factor(prior, posterior, threshold)
    except BadInput:
        view.texts["factor"] = (
            f"Your prior puts all its belief on one side of {threshold:g}, so there is no Bayes "
            "factor. Move the dividing line, or change the prior."
        )
        return
    if not 0 < factor < math.inf:  # a tail probability underflowed
        text = "too large to compute" if factor else "too small to compute"
        view.stats.append(Stat("bayes_factor", "Bayes factor", text))
        return
    view.stats.append(Stat("bayes_factor", "Bayes factor", format_number(factor), factor))
    view.texts["factor"] = describe_bayes_factor(
        math.log(factor), f"“above {threshold:g}”", f"“at most {threshold:g}”"
    )
    for name, distribution in (("before", prior), ("after", posterior)):
        view.texts[name] = format_number(distribution.sf(threshold) / distribution.cdf(threshold))
