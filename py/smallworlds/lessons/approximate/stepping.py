"""One Metropolis step in two stages: the proposal, then the acceptance test."""

import numpy as np

from smallworlds.figures.chart import Chart, Scale
from smallworlds.figures.densities import (
    create_density_curve,
    create_density_panel,
    create_density_scale,
)
from smallworlds.figures.look import FAINT, GUESS, INK, LIKELIHOOD, POSTERIOR, THIN, LineStyle
from smallworlds.figures.marks import Area, Array, Curve, Dots, Lines, Mark
from smallworlds.formatting.numbers import (
    format_chance,
    format_count,
    format_fixed,
    format_number,
    get_decimal_places,
)
from smallworlds.formatting.tables import Column, Table
from smallworlds.inference.mcmc import Chain
from smallworlds.lessons.view import Stat, View

WALKER = INK._replace(weight=2), "Walker"
PROPOSAL = LIKELIHOOD._replace(weight=2, dashes=()), "Proposal"
FORMER_POSITION = FAINT._replace(weight=2), "From"
BIN_COUNT = 25
FULL_HISTOGRAM_SAMPLE_COUNT = 100  # with fewer samples, the histogram's area is below 1

PROPOSAL_SENTENCES = {
    "impossible": "The posterior is zero at {proposal}, so the walker cannot go there.",
    "uphill": "The curve is at least as high at {proposal} as at {origin}, so the walker will go.",
    "downhill": "The curve at {proposal} is {ratio} times as high as at {origin}, so the chance "
    "of going is {chance}.",
}
DECISION_SENTENCES = {
    "impossible": "Rejected: {proposal} is impossible. The walker stays, and {origin} is recorded.",
    "uphill": "Accepted: a ratio of 1 or more beats every draw. The walker moves to {proposal}.",
    "accepted": "Accepted: the draw, {uniform}, is below {ratio}. The walker moves to {proposal}.",
    "rejected": "Rejected: the draw, {uniform}, is not below {ratio}. The walker stays, and "
    "{origin} is recorded.",
}


def add_step(view: View[None], chain: Chain, stage: int, x: Scale) -> None:
    """`stage` 0 is the start, 2i + 1 is the proposal of step i, and 2i + 2 is its decision."""
    index, is_decided = max(stage - 1, 0) // 2, stage % 2 == 0
    posterior, samples = chain.posterior, chain.samples[: stage // 2]
    origin, proposal = float(chain.origins[index]), float(chain.proposals[index])
    places = get_decimal_places(posterior.std())
    origin_text = format_fixed(origin, places)
    view.stats = [Stat("origin", "From", origin_text, origin)]
    view.texts["sample_count"] = format_count(len(samples), "sample")
    histogram = [create_histogram(samples, x)] if len(samples) else []
    if stage:
        add_step_results(view, chain, index, is_decided, places)
        margin = 0.03 * (x.high - x.low)
        if not x.low <= proposal <= x.high:
            x = x._replace(low=min(x.low, proposal - margin), high=max(x.high, proposal + margin))
    else:
        view.sentence = f"The walker starts at {origin_text}. Propose a step."

    curve = create_density_curve(posterior, x, POSTERIOR, "Exact")
    y = create_density_scale([curve, *(Curve(area.x, area.y, THIN) for area in histogram)])
    origin_height, proposal_height = np.minimum(posterior.pdf([origin, proposal]), y.high).tolist()
    has_moved = stage > 0 and is_decided and chain.accepted[index]
    origin_role, proposal_role = (FORMER_POSITION, WALKER) if has_moved else (WALKER, PROPOSAL)
    marks = [*histogram, curve, *create_stem(origin, origin_height, *origin_role)]
    if stage:
        guideline = [[(origin, origin_height), (proposal, origin_height), (proposal, 0)]]
        marks.append(Lines(np.array(guideline), FAINT._replace(dashes=(3, 3))))
        marks += create_stem(proposal, proposal_height, *proposal_role)
    if stage and is_decided:
        # uniform < ratio exactly when uniform x origin_height is under the curve.
        height = chain.uniforms[index : index + 1] * origin_height
        marks.append(Dots(np.array([proposal]), height, GUESS, size=10, shape="D"))
    view.figures["main"] = Chart(
        [create_density_panel(x, marks, y=y)],
        view.sentence,
        numbers=create_step_table(chain, len(samples), places) if len(samples) else None,
    )


def add_step_results(
    view: View[None], chain: Chain, index: int, is_decided: bool, places: int
) -> None:
    proposal, ratio, uniform = (
        float(values[index]) for values in (chain.proposals, chain.ratios, chain.uniforms)
    )
    # Show enough digits for the comparison to be readable.
    digits = next((n for n in range(2, 9) if round(ratio, n) != round(uniform, n)), 9)
    ratio_text = format_fixed(ratio, digits) if 0.01 <= ratio < 100 else format_number(ratio, 2)
    view.stats += [
        Stat("proposal", "Proposal", format_fixed(proposal, places), proposal),
        Stat("ratio", "Height ratio", ratio_text, ratio if np.isfinite(ratio) else None),
    ]
    is_impossible = chain.posterior.logpdf(proposal) == -np.inf
    kind = "impossible" if is_impossible else "uphill" if ratio >= 1 else "downhill"
    template = PROPOSAL_SENTENCES[kind]
    if is_decided:
        view.stats.append(Stat("uniform", "Draw ◆", format_fixed(uniform, digits), uniform))
        outcome = "accepted" if chain.accepted[index] else "rejected"
        template = DECISION_SENTENCES[outcome if kind == "downhill" else kind]
    texts = {stat.name: stat.text for stat in view.stats}
    view.sentence = template.format(**texts, chance=format_chance(ratio))


def create_stem(position: float, height: float, style: LineStyle, name: str) -> list[Mark]:
    return [
        Lines(np.array([[(position, 0), (position, height)]]), style, name),
        Dots(np.array([position]), np.array([height]), style, size=11),
    ]


def create_histogram(samples: Array, x: Scale) -> Area:
    counts, edges = np.histogram(samples, BIN_COUNT, (x.low, x.high))
    heights = counts / max(len(samples), FULL_HISTOGRAM_SAMPLE_COUNT) / (edges[1] - edges[0])
    return Area(edges.repeat(2)[1:-1], heights.repeat(2), THIN, "Samples", alpha=0.4)


def create_step_table(chain: Chain, step_count: int, places: int) -> Table:
    indices = np.arange(step_count)[::-1]
    return Table(
        "The steps so far, newest first",
        [
            Column("Step", indices + 1, format_count),
            Column("From", chain.origins[indices], lambda p: format_fixed(p, places)),
            Column("Proposal", chain.proposals[indices], lambda p: format_fixed(p, places)),
            Column("Ratio", chain.ratios[indices]),
            Column("Draw", chain.uniforms[indices]),
            Column("Result", np.where(chain.accepted[indices], "Accepted", "Rejected").tolist()),
        ],
    )
