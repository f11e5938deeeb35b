"""A blitted frame equals a full redraw of the same state."""

import numpy as np
import pytest

from smallworlds import SmallWorldsError
from smallworlds.api.protocol import LessonRequest
from smallworlds.figures import Look, to_figure
from smallworlds.figures.renderer import BlitRenderer
from smallworlds.lessons.registry import load_view_builder
from tests.lessons.inputs import build_view
from tests.lessons.states import create_requests


def render_from_scratch(chart, look):
    canvas = to_figure(chart, look).canvas
    canvas.draw()
    return np.asarray(canvas.buffer_rgba())


def test_toss_after_toss_through_changes_of_axis():
    renderer, look, data = BlitRenderer(), Look(600, 300), "WLWWWLWLW" * 40
    for n in (0, 1, 2, 3, 4, 9, 10, 90, 91, 360, 3):
        chart = build_view("globe", data=data[:n]).figures["main"]
        assert np.array_equal(
            renderer.render_chart(chart, look), render_from_scratch(chart, look)
        ), n


@pytest.mark.parametrize("seed", range(6))
def test_one_painter_through_every_lesson_and_look(seed):
    renderer = BlitRenderer()
    for request in create_requests(seed) + create_requests(seed + 100):
        try:
            inputs = LessonRequest(request["lesson"], request["state"]).parse_inputs()
            charts = load_view_builder(request["lesson"])(inputs).figures.values()
        except SmallWorldsError:
            continue
        look = Look(**request["looks"]["main"])
        for chart in charts:
            renderer.render_chart(chart, look)
            assert np.array_equal(
                renderer.render_chart(chart, look), render_from_scratch(chart, look)
            ), request["lesson"]


def test_no_axis_limit_clips_the_last_stage_of_a_fair_die():
    panels = build_view("die", data="123456" * 185, stages=True).figures["main"].panels
    peak = panels[-1].marks[-1].y.max()
    assert peak == pytest.approx(35.7, abs=0.1)
    assert [panel.y.high > peak for panel in panels] == [True] * 4
