"""The lessons on counts and measurements. The expected values are the textbooks' or scipy's."""

import numpy as np
import pytest
from scipy import stats

from smallworlds import BadInput
from smallworlds.formatting import Interval
from smallworlds.lessons.counts import operations as count_operations
from smallworlds.lessons.measure import operations as measure_operations

from .inputs import build_view

EQUAL_95 = Interval(0.95)
FOUR_READINGS = "7.1,8.9,8.4,8.6"
HORSE_KICKS = ",".join(map(str, np.repeat(range(5), [109, 65, 22, 3, 1])))


def get_stats(lesson, **state):
    return {stat.name: stat.value for stat in build_view(lesson, **state).stats}


def match_approximately(expected):
    return pytest.approx(expected, abs=1e-6)


def test_six_counts_from_a_strong_prior():
    prior = {"prior_shape": 400, "prior_rate": 80}
    actual = get_stats("counts", data="7,3,8,9,10,12", at_least=10, interval=EQUAL_95, **prior)
    assert actual["mean"] == match_approximately(5.220930)
    assert actual["interval"] == match_approximately([4.749119, 5.714765])
    assert actual["tail"] == match_approximately(0.041506)


def test_horse_kicks():
    actual = get_stats("counts", data=HORSE_KICKS, prior_shape=1, prior_rate=1)
    assert (actual["mean"], actual["none"]) == match_approximately((0.611940, 0.543121))


def test_unequal_exposures_are_summed():
    actual = get_stats("counts", data="9 2/0.5 31/10", future_exposure=3, at_least=12)
    assert actual["mean"] == match_approximately(44 / 12)
    assert actual["tail"] == match_approximately(stats.nbinom.sf(11, 44, 12 / 15))


@pytest.mark.parametrize(
    ("data", "verdict"),
    [
        (HORSE_KICKS, "nothing wrong"),
        ("0,0,14,0,1,0,11,0,0,9", "vary more"),
        ("5,5,5,5,5,5,5,5,5,5", "more regular"),
    ],
)
def test_the_check_reports_dispersion(data, verdict):
    view, counts = build_view("counts", data=data), np.array(data.split(","), dtype=int)
    assert verdict in view.texts["check"]
    assert ("overdispersed" in view.texts) == (verdict == "vary more")
    assert view.stats[-1].value == match_approximately(counts.var(ddof=1) / counts.mean())


def test_known_sigma():
    model = {"sigma_mode": "known", "sigma": 1.3, "prior_mean": 10, "prior_sd": 1.2}
    actual = get_stats("measure", data=FOUR_READINGS, **model)
    expected = (8.646980, 0.571540, 1.420091)
    assert (actual["mean"], actual["sd"], actual["predictive_sd"]) == match_approximately(expected)


def test_entered_measurements_have_an_unknown_sigma_by_default():
    actual = get_stats("measure", data=FOUR_READINGS, interval=EQUAL_95)
    assert actual["interval"] == match_approximately([6.987006, 9.512994])


@pytest.mark.parametrize("data", ["3", "3,3,3"])
def test_unknown_sigma_needs_two_distinct_values(data):
    view = build_view("measure", data=data)
    assert not view.stats
    assert "two different readings" in view.sentence


def test_a_model_on_the_wrong_scale_is_reported():
    assert "right scale" in build_view("counts", data="1000,1040").texts["conflict"]
    known = {"sigma_mode": "known"}
    assert "right scale" in build_view("measure", data=FOUR_READINGS, **known).texts["conflict"]
    assert "You gave sigma" in build_view("measure", data="20,80,50", **known).texts["conflict"]
    assert not build_view("measure", data="48,52,50", **known).texts["conflict"]


@pytest.mark.parametrize(
    ("lesson", "data"),
    [
        *(("counts", data) for data in ("-1", "2.5", "3/0", "3/0.0", "1,,2", "nan")),
        *(("measure", data) for data in ("7,1 8,9", "7,1; 8,9", "inf", "1e999")),
    ],
)
def test_invalid_or_ambiguous_text_is_refused(lesson, data):
    with pytest.raises(BadInput):
        build_view(lesson, data=data)


def test_summarized_counts_give_the_same_results():
    earlier = None
    for data in ("7,3/2,7", "0,7,12/0.5"):
        request = count_operations.CountsSummaryRequest(data, earlier)
        earlier = count_operations.summarize_items(request).earlier
    actual = get_stats("counts", data="4,7", earlier=earlier)
    assert actual == get_stats("counts", data="7,3/2,7,0,7,12/0.5,4,7")


def test_summarized_measurements_keep_a_tiny_spread():
    values = 1e9 + np.random.default_rng(1).normal(0, 0.01, 300)
    first, second, last = (",".join(map(repr, part.tolist())) for part in np.split(values, 3))
    earlier = None
    for data in (first, second):
        request = measure_operations.MeasureSummaryRequest(data, earlier)
        earlier = measure_operations.summarize_items(request).earlier
    expected = stats.t(299, 0, stats.sem(values - 1e9)).std()
    assert get_stats("measure", data=last, earlier=earlier)["sd"] == pytest.approx(expected, 1e-4)
