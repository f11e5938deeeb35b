"""Learning one proportion, as the globe and the die both do: update, step through, or sketch."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from smallworlds import Continuous, Sketch, total_variation
from smallworlds.figures.chart import Chart, Panel, Scale
from smallworlds.figures.densities import (
    create_density_curve,
    create_unit_scale,
    create_x_scale,
    get_peak_height,
)
from smallworlds.figures.look import GUESS, LIKELIHOOD, POSTERIOR, PRIOR, TRUTH
from smallworlds.figures.marks import Curve, Mark, Rule
from smallworlds.figures.updating import (
    create_area_mark,
    create_step_panels,
    create_update_panel,
    get_update_sequence,
)
from smallworlds.formatting import Interval
from smallworlds.formatting.intervals import get_interval_pieces
from smallworlds.formatting.numbers import format_count, format_percent
from smallworlds.formatting.sentences import describe_posterior
from smallworlds.lessons import priors
from smallworlds.lessons.state import Guess, Prior, SimulatorState
from smallworlds.lessons.view import Stat, View, create_summary_stats


class Subject(NamedTuple):
    """The estimated proportion: its success symbol in the data, and its display terms."""

    symbol: str
    label: str
    trial: str
    trials: str
    success: str
    failure: str
    success_nouns: tuple[str, str]  # singular and plural
    failure_nouns: tuple[str, str]

    @property
    def phrase(self) -> str:
        return f"the {self.label[0].lower()}{self.label[1:]}"

    @property
    def success_heading(self) -> str:
        """The plural noun, for an axis or a column: "Waters"."""
        plural = self.success_nouns[1]
        return plural[0].upper() + plural[1:]

    def format_successes(self, count: int) -> str:
        return format_count(count, *self.success_nouns)

    def format_failures(self, count: int) -> str:
        return format_count(count, *self.failure_nouns)

    def format_trials(self, count: int) -> str:
        return format_count(count, self.trial, self.trials)

    def counts(self, data: str) -> tuple[int, int]:
        successes = data.count(self.symbol)
        return successes, len(data) - successes

    def after(self, n: int) -> str:
        return (
            f"After {format_count(n, self.trial, self.trials)}"
            if n
            else f"Before any {self.trials}"
        )


WATER = Subject(
    "W", "Share of water", "toss", "tosses", "water", "land", ("water", "waters"), ("land", "lands")
)
SIX = Subject(
    "6",
    "Chance of a six",
    "roll",
    "rolls",
    "a six",
    "no six",
    ("six", "sixes"),
    ("other face", "other faces"),
)
DENSITY_LABEL = "Belief (density)"
LOCATION_FEEDBACK = {
    "right": "Your guess is in the right place.",
    "high": "Your guess is too high.",
    "low": "Your guess is too low.",
}
WIDTH_FEEDBACK = {
    "right": "It is about the right width.",
    "wide": "It is too wide: the data say more than you thought.",
    "narrow": "It is too narrow: the data leave more doubt than that.",
}


def get_active_prior(state: SimulatorState) -> Prior:
    """Return the draft while a prior is being drawn, or else the stored prior."""
    return (
        Prior("drawn", heights=state.prior_draft)
        if state.drawing and state.prior_draft
        else state.prior
    )


def build_proportion_view(
    subject: Subject,
    state: SimulatorState,
    interval: Interval | None,
    truth: float | None = None,
    reference_marks: Sequence[Mark] = (),
    miss: float = 0,
    shows_likelihood: bool = False,
) -> View[None]:
    """`miss` is the modelled chance that a success is recorded as a failure."""
    data, prior, step, guess = state.data, get_active_prior(state), state.step, state.guess
    is_drawing = prior.kind == "drawn" and (state.drawing or not any(prior.heights))
    if is_drawing and not any(prior.heights):
        sentence = "So far your prior is zero everywhere, so there is nothing to update."
        panel = create_sketch_panel(subject, prior.heights, "Your prior", [])
        return View(len(data), sentence, figures={"main": Chart([panel], sentence)})
    if guess and not guess.committed:
        return build_guess_view(subject, data, priors.create_prior(prior), guess)

    observations = data if step is None else data[:step]
    successes, failures = subject.counts(observations)
    is_last_success = observations[-1] == subject.symbol if observations else None
    distributions = get_update_sequence(
        priors.create_model(prior, miss), successes, failures, is_last_success
    )
    posterior = distributions[-1]
    pieces = get_interval_pieces(posterior, interval) if interval else []
    view = View[None](
        len(data),
        describe_posterior(
            posterior, interval, pieces, subject.phrase, subject.after(len(observations))
        ),
        create_summary_stats(posterior, interval, pieces),
        texts=get_formula_texts(priors.create_prior(prior), posterior, successes, failures),
    )
    if not observations:
        view.stats = [reword_tied_mode(stat) for stat in view.stats]
    view.texts["zero"] = priors.describe_zero_ranges(prior, successes, failures)
    x = create_x_scale(posterior, subject.label, state.zoom)
    marks = list(reference_marks)
    if truth is not None:
        marks.append(Rule(truth, TRUTH, "Truth"))
        view.stats.append(Stat("truth", "Truth", f"{truth:.4f}", truth))
    if guess and any(guess.heights):
        sketch = Sketch(guess.heights)
        marks.append(create_density_curve(sketch, x, GUESS, "Your guess"))
        overlap = 1 - total_variation(sketch, posterior)
        view.stats.append(Stat("overlap", "Your guess overlaps", format_percent(overlap), overlap))
        view.texts["guess"] = compare_guess(sketch, posterior)

    if is_drawing:
        others = (
            [create_density_curve(posterior, create_unit_scale(""), POSTERIOR, "Posterior")]
            if observations
            else []
        )
        panels = [create_sketch_panel(subject, prior.heights, "Your prior", others)]
    elif step is not None and is_last_success is not None:
        outcome = subject.success if is_last_success else subject.failure
        panels = create_step_panels(
            distributions[-2], is_last_success, outcome, x._replace(label=""), miss
        )
        panels[1] = panels[1]._replace(x=x)
    else:
        if shows_likelihood and observations:
            # The posterior from a flat prior is the likelihood, scaled to an area of 1.
            scaled = priors.create_model(Prior("flat"), miss).update(successes, failures)
            marks.insert(0, create_density_curve(scaled, x, LIKELIHOOD, "Likelihood (scaled)"))
            distributions = [distributions[0], posterior]
        panel = create_update_panel(
            distributions, x, pieces, interval.name if interval else "", marks
        )
        panels = [panel._replace(y=panel.y._replace(label=DENSITY_LABEL))]
    summary = f"Belief about {subject.phrase}, as a curve. {view.sentence}"
    view.figures["main"] = Chart(panels, summary, columns=len(panels))
    return view


def reword_tied_mode(stat: Stat) -> Stat:
    """A flat prior's mode is the first statistic that a student reads, so it avoids jargon."""
    is_tied_mode = stat.name == "mode" and stat.value is None
    return replace(stat, text="no single peak") if is_tied_mode else stat


def build_guess_view(subject: Subject, data: str, prior: Continuous, guess: Guess) -> View[None]:
    successes, failures = subject.counts(data)
    sentence = (
        f"{format_count(len(data), subject.trial, subject.trials)}: "
        f"{successes:,} with {subject.success}, "
        f"{failures:,} with {subject.failure}. Draw what you should now believe."
    )
    prior_curve = create_density_curve(prior, create_unit_scale(""), PRIOR, "Prior")
    panel = create_sketch_panel(subject, guess.heights, "Your guess", [prior_curve], height=30)
    return View(len(data), sentence, figures={"main": Chart([panel], sentence)})


def create_sketch_panel(
    subject: Subject, heights: Sequence[float], name: str, others: list[Curve], height: float = 90
) -> Panel:
    """The sketch's scale is 0 to 100. Only shapes matter, so `others` are rescaled to it."""
    sketch_curve = Curve(
        np.linspace(0, 1, len(heights)), np.array(heights), GUESS._replace(dashes=()), name
    )
    fitted = [
        other._replace(y=np.minimum(other.y * height / get_peak_height(other), 200), exact=None)
        for other in others
    ]
    y = Scale(0, 100, "More believable", "hidden")
    return Panel(
        create_unit_scale(subject.label),
        y,
        [create_area_mark(sketch_curve), *fitted, sketch_curve._replace(style=GUESS)],
    )


def compare_guess(guess: Continuous, posterior: Continuous) -> str:
    offset = (guess.mean() - posterior.mean()) / posterior.std()
    spread = guess.std() / posterior.std()
    location = "right" if abs(offset) < 0.5 else "high" if offset > 0 else "low"
    width = "wide" if spread > 1.3 else "narrow" if spread < 1 / 1.3 else "right"
    return f"{LOCATION_FEEDBACK[location]} {WIDTH_FEEDBACK[width]}"


def get_formula_texts(
    prior: Continuous, posterior: Continuous, successes: int, failures: int
) -> dict[str, str]:
    return {
        "s": format_count(successes),
        "f": format_count(failures),
        "n": format_count(successes + failures),
        "prior": priors.format_distribution_name(prior) or "your curve",
        "posterior": priors.format_distribution_name(posterior) or "a curve with no name",
    }
