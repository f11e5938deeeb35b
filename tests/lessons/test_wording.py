"""Results that rounding or an edge case could make misleading."""

import numpy as np
import pytest
from scipy import optimize, stats

from smallworlds import Beta, Normal
from smallworlds.figures import values
from smallworlds.figures.contours import create_contour_mark, get_mass_levels
from smallworlds.figures.look import POSTERIOR
from smallworlds.figures.marks import Rule
from smallworlds.formatting import Interval
from smallworlds.formatting.intervals import format_interval, get_interval_pieces
from smallworlds.formatting.sentences import describe_posterior
from smallworlds.lessons.view import create_summary_stats

from .inputs import build_view


def test_jeffreys_with_both_error_rates_reports_the_main_peak():
    view = build_view(
        "analyse",
        dataset="yes 56\nno 44",
        prior={"kind": "jeffreys"},
        miss=0.2,
        false_alarm=0.1,
        interval={"mass": 0.95, "kind": "hdi"},
    )
    shown = {stat.name: stat.value for stat in view.stats}

    def get_cost(p):
        return -stats.beta.logpdf(p, 0.5, 0.5) - stats.binom.logpmf(56, 100, 0.1 + 0.7 * p)

    peak = optimize.minimize_scalar(get_cost, bounds=(0.4, 0.9)).x
    assert shown["peak"] == pytest.approx(peak, abs=1e-4)
    assert len(shown["interval"]) == 2
    assert "100.0%" not in view.sentence


def test_an_interval_narrower_than_its_digits_is_not_a_range():
    posterior, interval = Beta(1000, 0.001), Interval()
    pieces = get_interval_pieces(posterior, interval)
    assert format_interval(pieces, 3) == "≈ 1.000"
    assert "is very close to 100" in describe_posterior(posterior, interval, pieces, "it", "Now")


def test_a_coarse_grid_is_blamed_and_the_prior_is_not():
    sentence = build_view("approximate", data="WL", size=2).sentence
    assert sentence.startswith("A grid of 2 points has only 0 and 1")
    assert "prior" not in sentence
    assert (
        "too coarse" in build_view("approximate", data="L", size=2, prior={"kind": "step"}).sentence
    )


def test_entered_proportions_keep_their_digits():
    view = build_view("summarise", data="W" * 50, question="test", null=0.125)
    assert view.sentence.endswith("credibly not 12.5%.")
    view = build_view("class", text="Ana 1/9", revealed=True, truth=0.1255)
    assert view.texts["caught"].startswith("The truth is 12.55%.")
    view = build_view("suspects", mode="table", weights=["1", "7"], rows=[])
    assert [mark.text for mark in view.figures["main"].panels[0].marks[1:]] == ["12.5%", "87.5%"]


@pytest.mark.parametrize(
    ("question", "key", "name"), [("guess", "guess", "Your guess"), ("test", "null", "Claim")]
)
def test_a_dragged_value_is_in_the_saved_figure(question, key, name):
    chart = build_view("summarise", data="WLW", question=question, **{key: 0.31}).figures["main"]
    (panel,) = chart.panels
    assert {mark.name: mark.position for mark in panel.marks if isinstance(mark, Rule)}[
        name
    ] == 0.31
    assert f"{name}: 0.31" in values.get_tooltip_text(chart, panel, 0.5)


@pytest.mark.parametrize(
    ("mean", "std", "mean_text", "range_text"),
    [
        (1e9 + 0.25, 0.01, "1,000,000,000.250", "1,000,000,000.230 and 1,000,000,000.270"),
        (-1.5, 1, "−1.5", "−3.5 and 0.5"),
        (-1e-9, 500, "0", "−980 and 980"),
    ],
)
def test_summaries_on_the_real_line(mean, std, mean_text, range_text):
    posterior, interval = Normal(mean, std), Interval(0.95)
    pieces = get_interval_pieces(posterior, interval)
    assert create_summary_stats(posterior, interval, pieces)[0].text == mean_text
    sentence = describe_posterior(posterior, interval, pieces, "the mean", "So far", "cm")
    assert sentence == f"So far, you can be 95% sure that the mean is between {range_text} cm."


def test_the_contour_of_a_bivariate_normal_is_its_ellipse():
    x, y = np.linspace(-5, 5, 101), np.linspace(-10, 10, 81)
    density = np.exp(-(x**2 + (y[:, None] / 2) ** 2) / 2)
    (level,) = get_mass_levels(density, [0.89])
    points = create_contour_mark(x, y, density, level, POSTERIOR).points.reshape(-1, 2)
    assert len(points) > 100
    radii = np.hypot(points[:, 0], points[:, 1] / 2)
    assert radii == pytest.approx(stats.chi(2).ppf(0.89), abs=0.02)
