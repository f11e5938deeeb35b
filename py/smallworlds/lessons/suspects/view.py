"""Build the lesson's figures, statistics and text from its inputs."""

import math

import numpy as np

from smallworlds import Hypotheses, NoPosterior
from smallworlds.figures.chart import Chart, Panel, Scale, create_category_scale
from smallworlds.figures.look import POSTERIOR, PRIOR
from smallworlds.figures.marks import Bars, Label, Mark
from smallworlds.formatting.numbers import (
    format_chance,
    format_count,
    format_exact_percent,
    format_from_log,
    format_percent,
    format_probability,
)
from smallworlds.formatting.tables import Column, Table
from smallworlds.lessons.suspects.observations import Observation, parse_problem
from smallworlds.lessons.suspects.state import SuspectsInputs
from smallworlds.lessons.suspects.trials import build_trials_view
from smallworlds.lessons.view import View
from smallworlds.numerics.logs import log, logsumexp


def build_view(inputs: SuspectsInputs) -> View[list[float]]:
    if inputs.suspects.mode == "trials":
        return build_trials_view(inputs.suspects)
    is_table = inputs.suspects.mode == "table"
    names, weights, rows = parse_problem(inputs)
    observations = [row for row in rows if row.repetitions]
    # Hypotheses go by position, so that names may be blank or alike while they are typed.
    before = after = Hypotheses([str(i) for i in range(len(names))], weights)
    try:
        for _, likelihoods, repetitions in observations:
            before, after = after, after.update(likelihoods, repetitions)
    except NoPosterior as error:
        if is_table:
            raise
        raise NoPosterior(
            "Nobody you suspected fits all of these answers, so there is no posterior. "
            "Undo one, or make the witness unreliable.",
            code="no_suspect_fits",
        ) from error

    prior, posterior = np.array(before.probabilities), np.array(after.probabilities)
    sentence = describe_most_probable(names, posterior)
    panel = create_bar_panel(names, prior if observations else None, posterior)
    view = View(
        sum(row.repetitions for row in rows),
        sentence,
        figures={"main": Chart([panel], sentence)},
        details=posterior.tolist(),
    )
    columns = [
        Column("Hypothesis" if is_table else "Suspect", names),
        Column("Prior", prior, format_probability),
    ]
    if observations:
        columns += create_update_columns(prior, observations[-1])
        view.texts = get_formula_texts(names, prior, observations[-1], posterior)
    columns.append(Column("Posterior", posterior, format_probability, "posterior"))
    view.tables["main"] = Table("The latest update", columns)
    if is_table:
        view.tables["next"] = create_prediction_table(after, rows)
    return view


def create_update_columns(prior: np.ndarray, observation: Observation) -> list[Column]:
    label, likelihoods, repetitions = observation
    if repetitions == 1:
        return [
            Column(f"Likelihood of “{label}”", likelihoods),
            Column("Product", prior * likelihoods, format_probability),
        ]
    # A likelihood raised to a large count underflows, so it is formatted from its logarithm.
    log_likelihoods = repetitions * log(likelihoods)
    return [
        Column(
            f"Likelihood of “{label}” × {format_count(repetitions)}",
            [format_from_log(value) for value in log_likelihoods],
        ),
        Column("Product", [format_from_log(value) for value in log(prior) + log_likelihoods]),
    ]


def create_prediction_table(posterior: Hypotheses, rows: list[Observation]) -> Table:
    probabilities = [posterior.evidence(row.likelihoods) for row in rows]
    return Table(
        "The next observation",
        [
            Column("Observation", [row.label for row in rows]),
            Column("Chance next time", probabilities, format_probability, "next"),
        ],
    )


def create_bar_panel(names: list[str], prior: np.ndarray | None, posterior: np.ndarray) -> Panel:
    positions = np.arange(len(names))
    shift = 0 if prior is None else 0.12
    marks: list[Mark] = [Bars(positions, posterior, POSTERIOR, "Now", 0.5, shift)]
    if prior is not None:
        marks.insert(0, Bars(positions, prior, PRIOR, "Before the latest", 0.2, -0.27, 0.4))
    marks += [Label(i + shift, p + 0.01, format_bar_label(p)) for i, p in enumerate(posterior)]
    return Panel(create_category_scale(names), Scale(0, 1.12, "Probability", "percent"), marks)


def format_bar_label(p: float) -> str:
    if round(1000 * p, 9) % 10 == 5:
        return format_exact_percent(p)  # 12.5% is neither 12% nor 13%
    return "<1%" if 0 < p < 0.005 else ">99%" if 0.995 <= p < 1 else format_percent(p)


def describe_most_probable(names: list[str], posterior: np.ndarray) -> str:
    best = posterior.max()
    *others, last = [
        name for name, p in zip(names, posterior, strict=True) if math.isclose(p, best)
    ]
    chance = format_chance(best)
    if np.count_nonzero(posterior) == 1:
        return f"Only {last} is left, and so has all of the probability."
    if not others:
        return f"{last} is the most probable, at {chance}."
    if len(others) + 1 == len(names):
        return f"All {len(names)} are level, at {chance} each."
    return f"{', '.join(others)} and {last} are level, at {chance} each."


def get_formula_texts(
    names: list[str], prior: np.ndarray, observation: Observation, posterior: np.ndarray
) -> dict[str, str]:
    best = int(posterior.argmax())
    log_likelihoods = observation.repetitions * log(observation.likelihoods)

    def format_log_probability(value: float) -> str:
        return format_from_log(value) if value < -20 else format_probability(math.exp(value))

    return {
        "name": names[best],
        "prior": format_probability(prior[best]),
        "likelihood": format_log_probability(log_likelihoods[best]),
        "evidence": format_log_probability(logsumexp(log(prior) + log_likelihoods)),
        "posterior": format_probability(posterior[best]),
    }
