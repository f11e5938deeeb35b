import pytest

from .inputs import build_view


def test_repeated_observations_do_not_underflow():
    rows = [
        {"label": "W", "likelihoods": ["0.25", "0.75"], "count": 3000},
        {"label": "L", "likelihoods": ["0.75", "0.25"], "count": 3000},
    ]
    assert build_view("suspects", mode="table", rows=rows).details == pytest.approx([0.5, 0.5])


def test_an_unseen_observation_is_predicted_and_rules_nothing_out():
    rows = [{"label": "Water", "likelihoods": ["0.7", "0"], "count": 0}]
    view = build_view("suspects", mode="table", rows=rows)
    assert view.details == [0.5, 0.5]
    assert view.tables["next"].columns[1].values == pytest.approx([0.35])


@pytest.mark.parametrize(("successes", "chance"), [(0, 1), (0, 0.01), (1000, 0.01), (5, 1)])
def test_unknown_trials_at_the_limits(successes, chance):
    view = build_view("suspects", mode="trials", successes=successes, success_chance=chance)
    assert view.stats[0].value == pytest.approx((successes + 1) / chance - 1)
