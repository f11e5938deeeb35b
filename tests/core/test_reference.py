"""The worked problems, and the inputs that break other tools."""

import pytest

from tests.core.reference import EDGE_CASES, Json, list_failures, load_cases


@pytest.mark.parametrize("case", load_cases(), ids=lambda case: case["id"])
def test_worked_problem(case: Json) -> None:
    assert list_failures(case) == []


@pytest.mark.parametrize("name", EDGE_CASES)
def test_hard_input(name: str) -> None:
    EDGE_CASES[name]()


def test_every_case_is_there() -> None:
    assert len(load_cases()) == 49


@pytest.mark.parametrize("wrong", [0.3750001, float("nan"), [0.375, 0.375]])
def test_a_wrong_figure_is_noticed(wrong: object) -> None:
    row = {"quantity": "likelihood", "args": {"p": 0.5}, "exact": wrong}
    data = {"successes": 2, "failures": 1, "prior": {"a": 1, "b": 1}}
    assert len(list_failures({"id": "WLW", "model": "beta", "inputs": data, "expect": [row]})) == 1
