"""The chances of all categories, and the die's verdict."""

import numpy as np
import pytest
from scipy import stats

from smallworlds import Beta, Sketch
from smallworlds.formatting import Interval
from smallworlds.inference.categories import get_category_shares
from smallworlds.lessons.categories import summarize_categories
from smallworlds.lessons.die.fairness import judge_fairness

from .inputs import build_view


@pytest.mark.parametrize(
    "counts", [[0] * 6, [1, 0, 2, 1, 1, 5], [0, 0, 900], [0, 40, 3], [10**6, 3 * 10**6, 7, 10**6]]
)
def test_a_matching_beta_prior_gives_the_flat_dirichlet(counts):
    posterior = Beta(1, len(counts) - 1).update(counts[-1], sum(counts[:-1]))
    shares = get_category_shares(posterior, counts, len(counts) - 1)
    for count, share in zip(counts, shares, strict=True):
        a, b = 1 + count, sum(counts) + len(counts) - 1 - count
        expected = stats.beta(float(a), float(b))
        assert (share.mean(), share.std()) == pytest.approx((expected.mean(), expected.std()))
        assert share.interval(0.89) == pytest.approx(
            expected.interval(0.89), abs=0.002 * expected.std()
        )
        (hdi,) = share.hdi(0.95)
        assert hdi == pytest.approx(Beta(a, b).hdi(0.95)[0], abs=0.02 * expected.std())


def test_a_bimodal_prior_matches_simulation():
    posterior = Sketch([0, 9, 0, 0, 0, 0, 0, 9, 0])
    share = get_category_shares(posterior, [300, 100, 0], 2)[0]
    draws = (1 - posterior.rvs(200_000, seed=1)) * stats.beta(301, 101).rvs(200_000, random_state=2)
    assert share.interval(0.89) == pytest.approx(np.quantile(draws, [0.055, 0.945]), abs=0.002)
    masses = [np.mean((low < draws) & (draws < high)) for low, high in share.hdi(0.89)]
    assert len(masses) == 2
    assert sum(masses) == pytest.approx(0.89, abs=0.004)


@pytest.mark.parametrize(
    ("lesson", "values", "figure"),
    [
        ("die", {"data": "6162534661"}, "second"),
        ("analyse", {"dataset": "6 1 6 2 5 3 4 6 6 1", "success": 5}, "third"),
    ],
)
def test_a_category_has_one_posterior_on_the_page(lesson, values, figure):
    view = build_view(lesson, prior={"kind": "beta", "a": 30, "b": 5}, **values)
    shown = {stat.name: stat for stat in view.stats}
    *_, means, intervals = view.figures[figure].numbers.columns
    assert shown["mean"].value == means.values[5] == pytest.approx(34 / 45)
    assert intervals.values[5] == shown["interval"].text
    assert sum(means.values) == pytest.approx(1)


def get_verdict_rate(verdict, six_chance, roll_count, die_count):
    rng, interval = np.random.default_rng(roll_count), Interval()
    chances = [(1 - six_chance) / 5] * 5 + [six_chance]
    verdicts = []
    for counts in rng.multinomial(roll_count, chances, die_count).tolist():
        posterior = Beta(1, 1).update(counts[5], roll_count - counts[5])
        faces = summarize_categories("123456", counts, posterior, 5, interval)
        verdicts.append(judge_fairness(faces, interval)[0])
    return verdicts.count(verdict) / die_count


@pytest.mark.parametrize("roll_count", [10, 30, 103, 300, 1000])
def test_wrong_verdicts_are_rare(roll_count):
    assert get_verdict_rate("loaded", 1 / 6, roll_count, 150) < 0.05
    for load in (-0.08, 0.08):
        assert get_verdict_rate("fair", 1 / 6 + load, roll_count, 60) < 0.02


def test_enough_rolls_give_the_right_verdict():
    assert get_verdict_rate("fair", 1 / 6, 10_000, 40) > 0.7
    assert get_verdict_rate("loaded", 0.25, 1000, 40) > 0.9


def test_an_undecided_verdict_names_the_loads_that_remain():
    text = build_view("die", data="12345" * 16 + "6" * 23).texts["fair"]
    low, high = stats.beta(24, 81).interval(0.89)
    assert text.startswith("It is too early to say.")
    assert f"from {low:.1%} to {high:.1%} is not yet ruled out" in text


def test_a_loaded_verdict_names_the_face():
    assert (
        "loaded. The 89% interval for a 3 runs"
        in build_view("die", data="1233333456" * 90).texts["fair"]
    )
