"""Densities from bars, the stepped walk, samples, one-sided tests and sample sizes."""

import re
from importlib.resources import files

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from smallworlds.lessons.summarise.sampling import find_shortest_interval
from tests.lessons.inputs import build_view

NINE = "WLWWWLWLW"
ONE_SIDED = {"question": "test", "test": "side"}


def get_values(view):
    return {stat.name: stat.value for stat in view.stats}


def test_bar_heights_are_probabilities_divided_by_width():
    view = build_view("ways", data="WLW", scale="density")
    bars = view.figures["second"].panels[0].marks[0]
    assert bars.y == approx([0, 0.6, 1.6, 1.8, 0])
    assert "0.25 wide and 1.8 high" in view.texts["area"]
    view = build_view("ways", data=NINE, sides=100, scale="density")
    bars = view.figures["second"].panels[0].marks[0]
    assert bars.y == approx(stats.beta(7, 4).pdf(bars.x), abs=1e-5)


def test_each_step_follows_the_acceptance_rule():
    density, position, outcomes = stats.beta(7, 4).pdf, None, set()
    for stage in range(2, 62, 2):
        state = {"data": NINE, "method": "metropolis", "steps": 100}
        view = build_view("approximate", **state, stage=stage)
        step = get_values(view)
        pending = get_values(build_view("approximate", **state, stage=stage - 1))
        assert pending | {"uniform": step["uniform"]} == step != pending
        assert position in (None, step["origin"])
        assert step["ratio"] == approx(density(step["proposal"]) / density(step["origin"]))
        is_accepted = step["uniform"] < step["ratio"]
        assert view.sentence.startswith("Accepted" if is_accepted else "Rejected")
        position = step["proposal" if is_accepted else "origin"]
        outcomes.add(is_accepted)
    assert outcomes == {True, False}


@pytest.mark.parametrize("prior", ["flat", "peaked"])
@pytest.mark.parametrize(
    "state",
    [{"question": name} for name in ("range", "quantile", "interval", "guess", "test")]
    + [ONE_SIDED],
)
def test_many_samples_agree_with_the_exact_answers(prior, state):
    view = build_view(
        "summarise", data=NINE, prior={"kind": prior}, sampled=True, sample_count=100_000, **state
    )
    exact, sampled = (
        [float(number) for text in column.values for number in text.split(" to ")]
        for column in view.tables["samples"].columns[1:]
    )
    assert sampled == approx(exact, abs=0.01)


def test_shortest_interval_of_samples():
    assert find_shortest_interval(np.array([0, 4, 5, 6, 9, 20.0]), 0.5) == (4, 6)


def test_one_sided_factor_is_a_ratio_of_odds():
    # After WW, P(p <= 0.8) = 0.8^3. The flat prior's odds are 0.2 / 0.8.
    view = build_view("summarise", data="WW", threshold=0.8, **ONE_SIDED)
    assert get_values(view)["bayes_factor"] == approx(0.488 / 0.512 * 4)


def test_one_sided_factor_is_omitted_when_it_is_undefined_or_underflows():
    view = build_view("summarise", data=NINE, prior={"kind": "step"}, **ONE_SIDED)
    assert get_values(view) == {"prior_above": 1, "above": 1}
    assert "no Bayes factor" in view.texts["factor"]
    assert (
        build_view("summarise", data="W" * 5000, **ONE_SIDED).stats[-1].text.startswith("too large")
    )


def test_plan_reports_the_prior_that_it_uses():
    flat, strong, step = (
        build_view("summarise", question="plan", prior=prior)
        for prior in ({"kind": "flat"}, {"kind": "beta", "a": 71, "b": 31}, {"kind": "step"})
    )
    # Beta(71, 31) is the flat prior after 100 trials at the expected share of 0.7.
    assert get_values(strong)["required"] == get_values(flat)["required"] - 100
    assert get_values(step) == get_values(flat)
    assert "a flat prior" in step.texts["plan"]


@pytest.mark.parametrize("lesson", ["ways", "approximate", "summarise"])
def test_own_labels_replace_water(lesson):
    view = build_view(lesson, data=NINE, success_label="boys", failure_label="girls")
    assert "“boys”" in view.sentence
    assert "water" not in " ".join([view.sentence, *view.texts.values()]).lower()


def test_the_walk_in_the_guide_goes_downhill_then_uphill_then_stays():
    guide = files("smallworlds.lessons.approximate").joinpath("guide.md").read_text("utf-8")
    seed = int(re.search(r"approximate.seed: (\d+)", guide)[1])
    first, second, third = (
        get_values(build_view("approximate", data=NINE, method="metropolis", seed=seed, stage=n))
        for n in (2, 4, 6)
    )
    assert first["uniform"] < first["ratio"] < 1 < second["ratio"]
    assert third["ratio"] < third["uniform"]
