"""Comparing two groups. Expected values are the textbook's, or follow from symmetry."""

import numpy as np
import pytest
from pytest import approx

from smallworlds import BadInput
from tests.lessons.inputs import build_view


def compare_groups(first, second, **values):
    groups = [{"successes": successes, "trials": trials} for successes, trials in (first, second)]
    return build_view("compare", mode="counts", groups=groups, **values)


def get_stats(view):
    return {stat.name: stat.value for stat in view.stats}


def test_worked_example():
    view = compare_groups((6, 8), (2, 7), prior={"a": 2, "b": 2}, interval={"mass": 0.95})
    assert get_stats(view) == {
        "greater": approx(0.936533, abs=1e-6),
        "difference": approx(0.303030, abs=1e-6),
        "interval": approx([-0.089669, 0.650344], abs=1e-6),
    }
    assert view.sentence.endswith("from 9.0 percentage points lower to 65.0 higher.")


def test_flat_priors_give_a_triangular_difference():
    view = compare_groups((0, 0), (0, 0), margin=0.1, future_trials=2)
    assert get_stats(view)["equivalent"] == approx(1 - 0.9**2)
    assert view.tables["prediction"].columns[1].values == approx([1 / 3] * 3)


def test_each_group_uses_its_own_prior():
    view = compare_groups((0, 0), (0, 0), second_prior={"a": 3, "b": 1})
    assert get_stats(view)["greater"] == approx(1 / 4)


def test_intervals_can_overlap_while_the_order_is_clear():
    assert "89% intervals overlap" in compare_groups((30, 50), (20, 50)).texts["overlap"]
    assert "do not overlap" in compare_groups((20, 50), (40, 50)).texts["overlap"]


@pytest.mark.parametrize(
    "counts",
    [((0, 0), (0, 0)), ((1, 1), (0, 500)), ((600_000, 10**6), (0, 10**9)), ((0, 0), (50, 99))],
)
@pytest.mark.parametrize("shape", [0.5, 1])
def test_drawn_difference_has_unit_area(counts, shape):
    view = compare_groups(*counts, zoom=True, prior={"a": shape, "b": shape})
    (curve,) = (mark for mark in view.figures["second"].panels[0].marks if hasattr(mark, "exact"))
    assert np.trapezoid(curve.y, curve.x) == approx(1, abs=0.03 if shape == 1 else 0.1)


def test_typed_counts_have_no_truth():
    assert "truth" not in get_stats(compare_groups((1, 2), (1, 2), truths=[0.7, 0.4]))
    assert get_stats(build_view("compare", truths=[0.7, 0.4]))["truth"] == approx(0.3)


def test_successes_above_trials_are_refused():
    with pytest.raises(BadInput, match="'Group B', got 9 > 7"):
        compare_groups((6, 8), (9, 7))
