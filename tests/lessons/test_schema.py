"""Python validates every request against the declarations from which the page's types come."""

import json

import pytest

from smallworlds.api import handle_request
from smallworlds.lessons.registry import LESSON_PACKAGES, load_lesson
from smallworlds.schema import parse_json, to_json

from .sampling import sample_state

DATASET = {
    "categories": ["a", "b"],
    "counts": [1, 2],
    "runs": None,
    "switches": None,
    "success": 0,
    "notes": [],
}


def send_request(**request):
    return json.loads(handle_request(json.dumps(request))[0])


@pytest.mark.parametrize(
    ("lesson", "state", "path"),
    [
        ("approximate", {"approximate": {"method": "typo"}}, "approximate.method"),
        ("approximate", {"approximate": {"size": 10.5}}, "approximate.size"),
        ("approximate", {"approximate": {"size": 10_002}}, "approximate.size"),
        ("approximate", {"approximate": {"sise": 11}}, "approximate"),
        ("globe", {"globe": {"data": "WXQ"}}, "globe.data"),
        ("globe", {"globe": {"data": "W\ud800"}}, "globe.data"),
        ("globe", {"globe": {"data": "W" * 2_000_001}}, "globe.data"),
        ("globe", {"globe": {"zoom": 1}}, "globe.zoom"),
        ("globe", {"globe": {"prior": {"a": True}}}, "globe.prior.a"),
        ("globe", {"globe": {"prior": {"a": float("nan")}}}, "globe.prior.a"),
        ("globe", {"globe": {"guess": {"heights": [1]}}}, "globe.guess.heights"),
        ("die", {"die": {"data": "607"}}, "die.data"),
        ("die", {"die": {"weights": [0] * 6}}, "die.weights"),
        ("class", {"class": {"code": "G1234\n"}}, "class.code"),
        ("suspects", {"suspects": {"names": ["a", "b", "c"]}}, "suspects"),
        ("analyse", {"analyse": {"dataset": DATASET | {"success": 2}}}, "analyse.dataset"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_invalid_field_is_refused_by_path(lesson, state, path):
    response = send_request(op="view", lesson=lesson, state=state)
    assert response["code"] == "invalid_field"
    assert f"state.{path} must match" in response["error"]


def test_unknown_lessons_and_operations_are_refused():
    assert send_request(op="view", lesson="typo", state={})["code"] == "unknown_lesson"
    for name in ("typo", "globe.typo", "reading.dataclass"):
        assert send_request(op=name)["code"] == "unknown_operation"


def test_the_largest_dataset_is_accepted():
    response = send_request(op="view", lesson="globe", state={"globe": {"data": "WWWL" * 500_000}})
    assert response["stats"][0]["value"] == pytest.approx(1_500_001 / 2_000_002, abs=1e-12)


@pytest.mark.parametrize("lesson", LESSON_PACKAGES)
def test_inputs_round_trip_through_json(lesson):
    inputs_type = load_lesson(lesson).inputs_type
    for seed in range(5):
        inputs = parse_json(inputs_type, sample_state(lesson, seed))
        assert parse_json(inputs_type, json.loads(json.dumps(to_json(inputs)))) == inputs
