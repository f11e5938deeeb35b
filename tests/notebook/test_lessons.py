"""Every lesson's setup code defines the posterior that the lesson shows."""

import numpy as np
import pytest
from pytest import approx

from smallworlds.api.notebook import export_lesson
from smallworlds.api.protocol import LessonRequest
from smallworlds.lessons.registry import LESSON_PACKAGES, load_example_states, load_lesson

LESSONS = [path for path in LESSON_PACKAGES if load_lesson(path).is_numbered or path == "class"]


def run_setup(lesson, state):
    notebook, namespace = export_lesson(LessonRequest(lesson, state)), {}
    exec(notebook.setup, namespace)
    exec(notebook.first_cell, namespace)
    return namespace


@pytest.mark.parametrize("lesson", LESSONS)
def test_setup_defines_every_variable(lesson):
    """A lesson supplies them in its notebook.py: see docs/notebook.md."""
    for state in load_example_states(lesson):
        namespace = run_setup(lesson, state)
        assert {"data", "prior", "posterior"} <= namespace.keys()
        assert len(namespace["samples"]) == 10_000


BETA_PRIOR = {"kind": "beta", "a": 2, "b": 3}


@pytest.mark.parametrize(
    ("lesson", "state", "expected_mean"),
    [
        ("globe", {"globe": {"data": "WLW", "prior": BETA_PRIOR}}, 4 / 8),
        ("globe", {"globe": {"data": "WLWWW", "step": 2}}, 2 / 4),
        ("globe", {"globe": {"data": "WWL" * 100_000}}, 200_001 / 300_002),
        ("predict", {"globe": {"data": "W", "prior": {"kind": "step"}}}, 7 / 9),
        ("ways", {"globe": {"data": "WLW"}}, (3 * 0.25 + 8 * 0.5 + 9 * 0.75) / 20),
        ("die", {"die": {"data": "6162"}}, 3 / 6),
        ("class", {"class": {"text": "Ana 6/9\nBen 1/4"}}, 8 / 15),
    ],
)
def test_posterior_mean(lesson, state, expected_mean):
    namespace = run_setup(lesson, state)
    assert namespace["posterior"].mean() == approx(expected_mean, rel=1e-12)
    assert np.mean(namespace["samples"]) == approx(expected_mean, abs=0.01)


def test_hypothesis_names_stay_text():
    name = '"""\nraise SystemExit #\\'
    rows = [{"label": "a", "likelihoods": ["0.8", "0.4"]}] * 2
    state = {"suspects": {"mode": "table", "names": [name, "B"], "rows": rows}}
    assert run_setup("suspects", state)["posterior"].probability(name) == approx(0.8)
