"""The values that the shared script templates need for a model of one proportion."""

from typing import Any

from smallworlds import Beta, Sketch, Truncated
from smallworlds.formatting import Interval
from smallworlds.lessons.listing import ScriptValues
from smallworlds.lessons.priors import create_prior
from smallworlds.lessons.proportion import Subject
from smallworlds.lessons.state import Prior, SimulatorState
from smallworlds.lessons.view import View


def get_model_values(
    prior_state: Prior,
    counts: tuple[int, int],
    view: View[Any],
    interval: Interval | None = None,
    miss: float = 0,
    false_alarm: float = 0,
) -> ScriptValues:
    prior, (successes, failures) = create_prior(prior_state), counts
    a, b = (prior.a, prior.b) if isinstance(prior, Beta) else (1, 1)
    mass, is_hdi = (interval.mass, interval.kind == "hdi") if interval else (0, False)
    is_misrecorded = bool(miss or false_alarm)
    # The HDI of a U-shaped Beta has two pieces, which only the numerical method finds.
    has_split_hdi = is_hdi and max(a + successes, b + failures) < 1
    is_conjugate = isinstance(prior, Beta) and not is_misrecorded and not has_split_hdi
    # A tie has no value, and rounding would hide it from the script.
    tied = {stat.name for stat in view.stats if stat.value is None}
    truths = [stat.value for stat in view.stats if stat.name == "truth" and stat.value is not None]
    return {
        "successes": successes,
        "failures": failures,
        "a": a,
        "b": b,
        "lower": prior.support()[0],
        "upper": prior.support()[1],
        "heights": prior.heights.tolist() if isinstance(prior, Sketch) else [],
        "is_step": isinstance(prior, Truncated),
        "has_pole": min(a, b) < 1,
        "is_conjugate": is_conjugate,
        "is_misrecorded": is_misrecorded,
        "miss": miss,
        "false_alarm": false_alarm,
        "has_mode": "mode" not in tied,
        "has_interior_mode": min(a + successes, b + failures) > 1,
        "mass": mass,
        "tails": [round((1 - mass) / 2, 12), round((1 + mass) / 2, 12)],
        "is_hdi": is_hdi,
        "has_interval": not tied & {"interval", "hdi"},
        "needs_optimize": is_hdi and is_conjugate,
        "needs_digits": a + b + successes + failures > 10_000,  # R prints 7 by default
        "has_truth": bool(truths),
        "truth": truths[0] if truths else 0,
    }


def get_simulator_values(
    subject: Subject,
    state: SimulatorState,
    data: str,
    view: View[Any],
    interval: Interval | None,
    miss: float = 0,
) -> ScriptValues:
    has_overlap = any(stat.name == "overlap" for stat in view.stats)
    guess = state.guess.heights if state.guess and has_overlap else ()
    return get_model_values(state.prior, subject.counts(data), view, interval, miss) | {
        "guess": guess,
        "label": subject.label,
        "shows_likelihood": False,
    }
