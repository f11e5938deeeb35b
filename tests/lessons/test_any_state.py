"""Whatever the page asks for, the reply is a view or a plain refusal."""

import json
import os
import re
from itertools import product

import pytest
from scipy import stats

from smallworlds.api import handle_request

from .states import create_requests


def get_tooltip_text(figure, x, y):
    return json.loads(
        handle_request(json.dumps({"op": "tooltip", "figure": figure, "x": x, "y": y}))[0]
    )["text"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(int(os.environ.get("SMALLWORLDS_STATES", 40))))
def test_any_state_is_shown_or_refused_in_words(seed):
    for request in create_requests(seed):
        text, frames = handle_request(json.dumps(request))
        reply = json.loads(text)
        assert not re.search(r"\b(nan|inf|None)\b", text), request["lesson"]
        if "error" not in reply:
            assert reply["sentence"].endswith(".")
            sizes = [figure["geometry"]["size"] for figure in reply["figures"].values()]
            assert [frame.nbytes for frame in frames] == [4 * w * h for w, h in sizes]
            for figure, x, y in product(reply["figures"], (85, 150, 240, 600), (70, 120, 300)):
                assert "nan" not in get_tooltip_text(figure, x, y)


def test_a_zoom_between_two_grid_points_still_reads_out_the_exact_curve():
    state = {"globe": {"data": "W" * 65_000 + "L" * 35_000}, "approximate": {"zoom": True}}
    looks = {"main": {"width": 800, "height": 400}}
    request = {"op": "view", "lesson": "approximate", "state": state, "looks": looks, "numbers": []}
    handle_request(json.dumps(request))
    shown = dict(line.split(": ") for line in get_tooltip_text("main", 420, 200).splitlines())
    expected = stats.beta(65_001, 35_001).pdf(float(shown["Share of water"]))
    assert float(shown["Exact"]) == pytest.approx(expected, rel=1e-3)
