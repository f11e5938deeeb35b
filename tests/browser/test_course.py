"""Each worked example in the syllabus is one click, and shows the published numbers."""

import pytest
from playwright.sync_api import expect
from pytest import approx
from scipy import stats

from .driver import create_link

ELEVEN = [0, 0.01090909, 0.03878788, 0.07636364, 0.11636364, 0.15151515]
ELEVEN += [0.17454545, 0.17818182, 0.15515152, 0.09818182, 0]
NEXT_FIVE = [0.214654, 0.335397, 0.268318, 0.134159, 0.041280, 0.006192]
# Each is a lesson, its preset, and what must then be shown.
PRESET_CASES = [
    ("suspects", "A hat, then glasses", {"posterior": [0, 1, 0, 0, 0, 0]}),
    ("suspects", "An unsure witness", {"posterior": [n / 30 for n in (1, 16, 4, 1, 4, 4)]}),
    ("suspects", "A test for a rare disease", {"posterior": [99 / 5094, 4995 / 5094]}),
    ("suspects", "Earth or Mars", {"posterior": [3 / 13, 10 / 13]}),
    ("suspects", "Two kinds of panda", {"posterior": [0.36, 0.64]}),
    ("suspects", "Two bowls of cookies", {"posterior": [0.6, 0.4]}),
    ("ways", "W L W", {"ways": [0, 3, 8, 9, 0], "posterior": [0, 0.15, 0.4, 0.45, 0]}),
    (
        "ways",
        "W L W W",
        {"ways": [0, 3, 16, 27, 0], "posterior": [0, 0.06521739, 0.34782609, 0.58695652, 0]},
    ),
    *(
        ("ways", f"{n} sides", {"ways": [k**6 * (n - k) ** 3 for k in range(n + 1)]})
        for n in (10, 20, 100)
    ),
    (
        "globe",
        "The textbook’s nine",
        {"mean": [7 / 11], "interval": stats.beta(7, 4).interval(0.89)},
    ),
    ("globe", "The same nine, sorted", {"mean": [7 / 11]}),
    ("globe", "4 W and 11 L", {"mean": [5 / 17]}),
    (
        "approximate",
        "W L W on 11 points",
        {"grid": ELEVEN, "likelihood": stats.binom.pmf(2, 3, [k / 10 for k in range(11)])},
    ),
    (
        "approximate",
        "4 W and 11 L on 101",
        {"grid": [stats.beta(5, 12).pdf(k / 100) / 100 for k in range(101)]},
    ),
    ("approximate", "6 W and 3 L, quadratic", {"mean": [2 / 3], "sd": [0.1571348]}),
    ("summarise", "3 W of 3, at 50%", {"hdi": [0.5**0.25, 1], "equal": [0.25**0.25, 0.75**0.25]}),
    ("summarise", "3 W of 3, best guesses", {"mean": [0.8], "median": [0.5**0.25], "mode": [1]}),
    (
        "summarise",
        "6 W and 3 L, from 0.5 to 0.75",
        {"between": [stats.beta(7, 4).cdf(0.75) - 11 / 64]},
    ),
    ("predict", "4 W and 11 L, the next 5", {"pmf": NEXT_FIVE, "tail": [176 / 969]}),
    (
        "predict",
        "One best p is too sure",
        {"tail": [stats.betabinom.sf(17, 20, 3, 2)], "plug_in": [stats.binom.sf(17, 20, 0.6)]},
    ),
    ("analyse", "Weldon’s dice", {"mean": [106_603 / 315_674]}),
]


@pytest.mark.parametrize(
    ("lesson", "preset", "expected"), PRESET_CASES, ids=[e[1] for e in PRESET_CASES]
)
def test_a_worked_example(site, lesson, preset, expected):
    site.navigate(
        create_link(lesson, globe={"data": "LLLL", "prior": {"kind": "step"}})
    ).click_buttons(preset)
    for name, values in expected.items():
        assert site.get_stats(name) == approx(list(values), abs=1e-6, rel=1e-9)


def test_laplace_is_not_rounded_to_zero(site):
    site.navigate(create_link("analyse")).click_buttons("Laplace’s Paris births")
    assert site.get_stat("above") == approx(1.15e-42, rel=0.005, abs=0)


def test_metropolis_comes_close(site):
    site.navigate(create_link("approximate")).click_buttons("6 W and 3 L, Metropolis")
    assert site.get_stat("mean") == approx(7 / 11, abs=0.02)
    assert "independent draws" in site.text


@pytest.mark.parametrize(("preset", "six"), [("Fair", 1 / 6), ("Rigged", 0.5)])
def test_a_die_in_four_stages(site, preset, six):
    site.navigate("die?data=").click_buttons(f"{preset}, in four stages").check("Numbers")
    data = site.get_saved_work()["die"]["data"]
    means = [(data[:n].count("6") + 1) / (n + 2) for n in (0, 10, 110, 1110)]
    assert site.get_stats("stage") == approx(means)
    assert means[-1] == approx(six, abs=0.04)


def test_a_data_link_has_the_default_settings(site):
    site.navigate(create_link("ways", ways={"sides": 9})).navigate(
        create_link("predict", predict={"trials": 9})
    )
    assert site.navigate("ways?data=WLW").get_stats("ways") == [0, 3, 8, 9, 0]
    assert site.navigate("approximate?data=WLW").get_stats("grid") == approx(ELEVEN, abs=1e-8)
    assert site.navigate("predict?data=WWWWLLLLLLLLLLL").get_stat("tail") == approx(176 / 969)


def test_tosses_and_prior_carry_through_the_course(site):
    site.navigate("ways?data=").click_buttons("Water", "Land", "Water")
    next_link = site.page.locator("a.next")
    next_link.click()
    site.wait_until_idle().expand_section("Prior").fill("Prior a", 3)
    assert "Beta(3, 1) → Beta(5, 2)" in " ".join(site.text.split())
    for _ in range(2):
        next_link.click()
        assert site.wait_until_idle().observations == 3
    assert site.get_stat("tail") == approx(stats.betabinom.sf(2, 5, 5, 2))


def test_one_setting_switches_dialect_everywhere(site):
    site.navigate("globe?data=WWW").click_buttons("Settings").check("HDI (Kruschke)").click_buttons(
        "Close"
    )
    assert site.get_stats("interval") == approx([0.05**0.25, 1])
    assert "95% HDI" in site.navigate("die").text
    site.click_buttons("Settings").fill("Mass of the interval, typed", "50").click_buttons("Close")
    site.navigate("globe").click_buttons("Water", "Reset", "Water", "Water", "Water")
    assert site.get_stats("interval") == approx([0.5**0.25, 1])
    site.click_buttons("Settings").check("Equal tails (McElreath)")
    site.fill("Mass of the interval, typed", "89").click_buttons("Close")


def test_an_example_that_changes_the_interval_offers_the_way_back(site):
    assert (
        "50% sure"
        in site.navigate("summarise?data=").click_buttons("3 W of 3, at 50%").navigate("globe").text
    )
    assert "89% sure" in site.click_buttons("Back to 89%").text


def test_the_garden_says_when_it_is_too_big_to_draw(site):
    assert "too big" not in site.navigate("ways?data=WLW").text
    assert "too big to draw" in site.click_buttons("Toss 10").text


def test_asking_finds_the_hidden_character(site):
    site.navigate(create_link("suspects", suspects={"mode": "hidden"}))
    site.click_buttons("Ask: a hat", "Ask: glasses", "Ask: purple glasses", "Who was it?")
    name = ["Megan", "Donna", "Clark", "Ally", "Grace", "Wyatt"][
        site.get_stats("posterior").index(1)
    ]
    assert f"It was {name}" in site.text


def test_a_contradiction_is_explained_and_can_be_undone(site):
    site.navigate(create_link("suspects")).click_buttons("Yes: a hat", "No: a hat")
    expect(site.page.get_by_role("alert")).to_contain_text("no posterior")
    assert site.get_stats("posterior") == []
    assert site.click_buttons("Undo").get_stats("posterior") == approx(
        [0, 1 / 3, 0, 0, 1 / 3, 1 / 3]
    )


def test_the_table_solves_a_new_problem(site):
    site.navigate(create_link("suspects")).click_buttons("Earth or Mars", "Add a hypothesis")
    site.fill("Prior 3", "1").fill("Likelihood of observation 1 under hypothesis 3", "35%")
    assert site.get_stats("posterior") == approx([0.15, 0.5, 0.35])


def test_the_ends_of_a_range_can_be_dragged(site):
    site.navigate("summarise?data=WLW")
    panel = site.page.locator(".overlay").bounding_box()
    site.page.locator(".drag-handle").first.hover()
    site.page.mouse.down()
    site.page.mouse.move(panel["x"] + 0.2 * panel["width"], panel["y"] + 50, steps=4)
    site.page.mouse.up()
    assert site.wait_until_idle().get_stat("below") == approx(stats.beta(3, 2).cdf(0.2))


def test_a_figure_reads_out_under_the_pointer(site):
    site.navigate("globe?data=WLW").canvas.hover()
    tooltip = site.page.locator(".tooltip")
    expect(tooltip).to_contain_text("Posterior")
    found = dict(line.split(": ") for line in tooltip.inner_text().splitlines())
    expected = stats.beta(3, 2).pdf(float(found["Share of water"]))
    assert float(found["Posterior"]) == approx(expected, rel=1e-3)


def test_analyse_shows_what_it_understood_and_a_refusal_loses_nothing(site):
    site.navigate("analyse?data=WLW").fill(
        "Type or paste your data", "cat dog cat cat"
    ).click_buttons("Read it")
    assert "Is this what you meant?" in site.text
    expect(site.get_button("Yes, use these")).to_be_disabled()
    site.check("dog").click_buttons("Yes, use these")
    assert site.get_stat("mean") == approx(2 / 6)
    assert 'Unknown value "Q"' in site.upload_file(b"WLWQW").text
    assert site.get_stat("mean") == approx(2 / 6)
    site.upload_file(b"first,second\nW,L\nW,L\nW,W\n").click_buttons("second", "Yes, use these")
    assert site.get_stat("mean") == approx(2 / 5)


def test_a_dropped_file_is_read_and_sorted_data_fail_the_check(site):
    site.navigate(create_link("analyse")).page.evaluate(
        """(text) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([text], "coins.txt"));
            dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        "heads\n" * 30 + "tails\n" * 30,
    )
    site.click_buttons("Yes, use these")
    assert site.get_stats("observed") == [30, 30, 1]
    assert "rarely matches your longest run or switches" in site.text


def test_a_file_over_the_size_limit_is_refused(site):
    site.navigate("analyse?data=WLW")
    assert "over 20 MB" in site.upload_file(b"W" * (20 * 2**20 + 1)).text
