"""The current prior and the kept ones, each updated with the same data."""

from smallworlds import Continuous
from smallworlds.figures.chart import Chart
from smallworlds.figures.densities import (
    create_density_curve,
    create_density_panel,
    create_fitted_scale,
    create_unit_scale,
)
from smallworlds.figures.look import GUESS, LIKELIHOOD, POSTERIOR, PRIOR, TRUTH
from smallworlds.formatting import Interval
from smallworlds.formatting.estimates import get_precision
from smallworlds.formatting.intervals import get_interval_pieces
from smallworlds.formatting.numbers import format_fixed, format_probability
from smallworlds.formatting.tables import Column, Table
from smallworlds.lessons import priors
from smallworlds.lessons.globe.model import get_modelled_miss, get_subject
from smallworlds.lessons.globe.state import GlobeState
from smallworlds.lessons.state import Prior
from smallworlds.lessons.view import create_interval_stat

STYLES = (POSTERIOR, LIKELIHOOD, TRUTH, GUESS, PRIOR)


def list_compared_priors(state: GlobeState) -> dict[str, Prior]:
    """Return the priors by display name. The current one is first, unless it has been kept."""
    kept = {
        f"{number}. {format_prior_name(prior)}": prior
        for number, prior in enumerate(state.kept_priors or (), 1)
    }
    if priors.create_prior(state.prior) in map(priors.create_prior, kept.values()):
        return kept
    return {f"Now: {format_prior_name(state.prior)}": state.prior} | kept


def format_prior_name(prior: Prior) -> str:
    if prior.kind == "beta":
        return priors.format_distribution_name(priors.create_prior(prior))
    return prior.kind.capitalize()


def create_comparison_chart(state: GlobeState, interval: Interval | None) -> tuple[Chart, Table]:
    subject, compared = get_subject(state), list_compared_priors(state)
    counts, miss = subject.counts(state.data[: state.step]), get_modelled_miss(state)
    before = [priors.create_prior(prior) for prior in compared.values()]
    after = [priors.create_model(prior, miss).update(*counts) for prior in compared.values()]
    unit_scale = create_unit_scale(subject.label)
    posterior_scale = create_fitted_scale(after, subject.label) if state.zoom else unit_scale
    # A kept prior's style does not depend on whether the current prior is listed too.
    styles = STYLES[1:] if len(compared) == len(state.kept_priors or ()) else STYLES
    panels = []
    for title, distributions, x in (
        ("Priors", before, unit_scale),
        ("Posteriors", after, posterior_scale),
    ):
        curves = [
            create_density_curve(distribution, x, style, name)
            for distribution, style, name in zip(distributions, styles, compared, strict=False)
        ]
        panel = create_density_panel(x, curves, title)
        panels.append(panel._replace(y=panel.y._replace(style="hidden", label="")))
    table = create_comparison_table(list(compared), before, after, interval)
    summary = f"{subject.after(sum(counts))}: each prior, and the posterior that it leads to."
    return Chart(panels, summary, 2, numbers=table), table


def create_comparison_table(
    names: list[str], before: list[Continuous], after: list[Continuous], interval: Interval | None
) -> Table:
    places = max(map(get_precision, after))
    means = [posterior.mean() for posterior in after]
    columns = [
        Column("Prior", names),
        Column("Prior mean", [prior.mean() for prior in before], format_probability),
        Column("Posterior mean", means, lambda mean: format_fixed(mean, places), "compared_mean"),
    ]
    if interval:
        texts = [
            create_interval_stat(posterior, interval, get_interval_pieces(posterior, interval)).text
            for posterior in after
        ]
        columns.append(Column(interval.name, texts))
    return Table("Your priors compared", columns)
