"""No text in a figure is clipped or overlaps other text, as measured by matplotlib's own layout."""

from itertools import combinations

import pytest
from matplotlib.text import Text

from smallworlds import Normal, SmallWorldsError
from smallworlds.figures import Look, to_figure
from smallworlds.figures.chart import Chart
from smallworlds.figures.densities import create_density_curve, create_density_panel, create_x_scale
from smallworlds.figures.look import POSTERIOR
from smallworlds.lessons.registry import LESSON_PACKAGES, load_lesson, load_view_builder
from smallworlds.schema import parse_json
from tests.lessons.inputs import build_view
from tests.lessons.sampling import sample_state

# The canvas on a 320 px phone, on a 390 px phone, and beside the controls on a 1024x768 projector.
LOOKS = [Look(262, 232), Look(332, 232), Look(560, 340, projector=True)]


def list_texts(figure):
    texts = [text for legend in figure.legends for text in legend.get_texts()]
    for axes in figure.axes:
        texts += [axes.title, axes.xaxis.label, axes.yaxis.label]
        texts += [*axes.get_xticklabels(), *axes.get_yticklabels()]
        texts += [child for child in axes.texts if isinstance(child, Text)]
    return [text for text in texts if text.get_text()]


def assert_text_fits(chart, look):
    figure = to_figure(chart, look)
    figure.draw_without_rendering()
    extents = [(text.get_text(), text.get_window_extent()) for text in list_texts(figure)]
    for text, extent in extents:
        assert extent.x0 >= -0.5 and extent.x1 <= look.width + 0.5, (text, look)
        assert extent.y0 >= -0.5 and extent.y1 <= look.height + 0.5, (text, look)
    for (first, first_extent), (second, second_extent) in combinations(extents, 2):
        assert not first_extent.padded(-0.5).overlaps(second_extent.padded(-0.5)), (
            first,
            second,
            look,
        )
    return [text for text, _ in extents]


@pytest.mark.parametrize("lesson", LESSON_PACKAGES)
def test_sampled_states_fit(lesson):
    for seed in range(9):
        inputs = parse_json(load_lesson(lesson).inputs_type, sample_state(lesson, seed))
        try:
            charts = load_view_builder(lesson)(inputs).figures.values()
        except SmallWorldsError:
            continue
        for chart in charts:
            assert_text_fits(chart, LOOKS[seed % 3])


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(
    ("lesson", "values"),
    [
        ("die", {"data": "6162", "step": 2}),
        ("die", {"data": "123456" * 185, "stages": True}),
        ("globe", {"data": "WWWWWWWWW", "multiples": True}),
        ("globe", {"data": "WWL" * 300_000, "zoom": True}),
        ("summarise", {"data": "WWL" * 3000, "question": "interval", "zoom": True}),
        ("ways", {"data": "WLWWWLWLW", "sides": 100}),
        ("predict", {"data": "WLW", "trials": 200, "plug_in": True}),
        (
            "suspects",
            {
                "mode": "table",
                "names": [f"Hypothesis {i}" for i in range(12)],
                "weights": ["1"] * 12,
                "rows": [],
            },
        ),
    ],
)
def test_crowded_charts_fit(lesson, values, look):
    for chart in build_view(lesson, **values).figures.values():
        assert_text_fits(chart, look)


@pytest.mark.parametrize(
    ("mean", "std", "expected_label"),
    [(1e9, 0.01, "1,000,000,000"), (-40, 3, "−40"), (0, 1e9, "0"), (3e-7, 5e-8, "3×10⁻⁷")],
)
def test_any_support_gets_distinct_ticks_that_fit(mean, std, expected_label):
    normal = Normal(mean, std)
    x = create_x_scale(normal, "Value")
    assert mean - 6 * std < x.low < mean - 3 * std < mean + 3 * std < x.high < mean + 6 * std
    chart = Chart([create_density_panel(x, [create_density_curve(normal, x, POSTERIOR)])], "")
    for look in LOOKS:
        assert_text_fits(chart, look)
    labels = [label.get_text() for label in to_figure(chart).axes[0].get_xticklabels()]
    assert expected_label in labels
    assert len(set(labels)) == len(labels) >= 3
