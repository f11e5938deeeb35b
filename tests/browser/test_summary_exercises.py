"""Course exercises on summaries and approximations, solved through the page's controls."""

from pytest import approx
from scipy import stats

from .driver import create_link
from .test_access import find_violations


def test_one_sided_bayes_factor_from_a_stated_prior_and_posterior(site):
    site.navigate(create_link("summarise")).check("Test").check("Above a line")
    site.check("State both as Beta(a, b), without tosses")
    values = {"Prior a": 1, "Prior b": 0.8, "Posterior a": 4, "Posterior b": 3}
    for label, value in {**values, "The dividing line": 0.4}.items():
        site.fill(f"{label}, typed", value)
    assert site.get_stat("above") == approx(0.8208)
    assert site.get_stat("bayes_factor") == approx(2.312168, abs=1e-6)
    assert find_violations(site) == []


def test_tosses_needed_for_a_narrow_interval(site):
    site.navigate(create_link("summarise")).check("Plan")
    values = {"Target width": 0.05, "Expected share": 0.7, "Mass of the interval": 99}
    for label, value in values.items():
        site.fill(f"{label}, typed", value)
    required = site.get_stat("required")
    assert required == approx(2230, abs=10)
    (low, high), (previous_low, previous_high) = (
        stats.beta(1 + 0.7 * n, 1 + 0.3 * n).interval(0.99) for n in (required, required - 1)
    )
    assert high - low <= 0.05 < previous_high - previous_low


def test_a_metropolis_step_shows_its_ratio_before_its_draw(site):
    site.navigate(create_link("approximate")).click_buttons("Metropolis, step by step", "Propose")
    origin, proposal = stats.beta(7, 4).pdf([site.get_stat("origin"), site.get_stat("proposal")])
    assert site.get_stat("ratio") == approx(proposal / origin)
    assert site.get_stats("uniform") == []
    site.click_buttons("Decide")
    is_accepted = site.get_stat("uniform") < site.get_stat("ratio")
    assert ("Accepted:" if is_accepted else "Rejected:") in site.text
    assert "101 samples so far" in site.click_buttons("100 steps").text
