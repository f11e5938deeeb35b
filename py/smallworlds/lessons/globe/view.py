"""Build the lesson's figures, statistics and text from its inputs."""

from smallworlds.figures.updating import create_small_multiples
from smallworlds.lessons import priors
from smallworlds.lessons.globe.detail import simplify_panel
from smallworlds.lessons.globe.model import get_modelled_miss, get_subject
from smallworlds.lessons.globe.state import GlobeInputs
from smallworlds.lessons.proportion import WATER, build_proportion_view
from smallworlds.lessons.view import View

MAX_TILE_COUNT = 9


def build_view(inputs: GlobeInputs) -> View[None]:
    state = inputs.globe
    subject, miss = get_subject(state), get_modelled_miss(state)
    result = build_proportion_view(
        subject,
        state,
        inputs.interval,
        inputs.truth,
        miss=miss,
        shows_likelihood=state.shows_likelihood,
    )
    if miss:
        result.texts["kept"] = f"{1 - miss:.10g}"
    if state.detail != "full" and state.step is None and result.stats:
        chart = result.figures["main"]
        result.figures["main"] = chart._replace(
            panels=[simplify_panel(chart.panels[0], state.detail)]
        )
    # With no stats, the student is still guessing or drawing, and the answer stays hidden.
    if state.multiples and state.data and result.stats:
        first, start = state.data[:MAX_TILE_COUNT], priors.create_model(state.prior, miss)
        beliefs = [start.update(*subject.counts(first[:n])) for n in range(len(first) + 1)]
        titles = [first[:n] if subject == WATER else f"After {n}" for n in range(1, len(first) + 1)]
        result.figures["second"] = create_small_multiples(beliefs, titles)
    if state.kept_priors and result.stats and not state.drawing:
        from smallworlds.lessons.globe.comparison import create_comparison_chart  # seldom needed

        result.figures["third"], result.tables["priors"] = create_comparison_chart(
            state, inputs.interval
        )
    return result
