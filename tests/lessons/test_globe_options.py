"""The globe's misrecording model, scaled likelihood, compared priors and fitted priors."""

import pytest
from pytest import approx
from scipy import integrate, stats

from smallworlds import BadInput
from smallworlds.formatting.messages import describe_error
from smallworlds.lessons.die.problems import build_faces_problem
from smallworlds.lessons.globe import operations

from .inputs import build_view

BETA = {"kind": "beta", "a": 2, "b": 8}


def fit_prior(summaries):
    return operations.fit_prior(operations.FitPriorRequest(summaries))


def test_modelled_miss_matches_quadrature_and_is_ignored_in_a_class():
    moments = [
        integrate.quad(lambda p, k=k: p**k * (0.8 * p) ** 2 * (1 - 0.8 * p), 0, 1)[0]
        for k in (0, 1)
    ]
    state = {"data": "WLW", "miss": 0.2, "models_miss": True}
    assert build_view("globe", **state).stats[0].value == approx(moments[1] / moments[0])
    assert build_view("globe", **state, code="G0000").stats[0].value == approx(0.6)


def test_scaled_likelihood_has_unit_area_whatever_the_prior():
    view = build_view("globe", data="WLW", prior=BETA, shows_likelihood=True)
    curves = {mark.name: mark for mark in view.figures["main"].panels[0].marks}
    for name, shapes in {
        "Prior": (2, 8),
        "Likelihood (scaled)": (3, 2),
        "Posterior": (4, 9),
    }.items():
        assert curves[name].y == approx(stats.beta.pdf(curves[name].x, *shapes))


def test_a_kept_current_prior_is_listed_once():
    view = build_view("globe", data="WLW", prior=BETA, kept_priors=[{"kind": "flat"}, BETA])
    names, _, means, _ = view.tables["priors"].columns
    assert names.values == ["1. Flat", "2. Beta(2, 8)"]
    assert means.values == approx([3 / 5, 4 / 13])


def test_fitted_priors_have_the_requested_summaries():
    assert fit_prior(operations.ModeAndConcentration("mode", 0.8, 12)).name == "Beta(9, 3)"
    fitted = fit_prior(operations.TwoQuantiles("quantiles", 0.5, 0.3, 0.9, 0.5))
    assert stats.beta.cdf([0.3, 0.5], fitted.a, fitted.b) == approx([0.5, 0.9], abs=1e-5)


@pytest.mark.parametrize(
    ("summaries", "expected"),
    [
        (operations.MeanAndStd("mean", 0.5, 1e-5), "a and b must each be from 0.001 to 1,000,000"),
        (operations.ModeAndConcentration("mode", 0.5, 2), "a concentration above 2"),
        (operations.TwoQuantiles("quantiles", 0.9, 0.3, 0.5, 0.5), "must have the higher value"),
    ],
)
def test_impossible_summaries_get_a_student_message(summaries, expected):
    with pytest.raises(BadInput) as error:
        fit_prior(summaries)
    assert expected in describe_error(error.value)


@pytest.mark.parametrize("face", [2, 6])
def test_the_die_lesson_shows_the_answer_to_the_faces_problem(face):
    view = build_view("die", **build_faces_problem(face, 5, 10).state)
    assert view.figures["second"].numbers.columns[2].values[face - 1] == approx(6 / 16)
