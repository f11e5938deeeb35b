"""The lessons on counts and measurements, with the textbooks' answers."""

import statistics

import pytest


def match_approximately(expected):
    return pytest.approx(expected, abs=1e-6)


def enter_data(site, text):
    site.click_buttons("Edit").page.locator("dialog textarea").fill(text)
    site.click_buttons("Use these").page.wait_for_selector("dialog", state="detached")
    return site.wait_until_idle()


def test_count_examples(site):
    site.navigate("counts?data=").click_buttons("A strong prior")
    assert site.get_stat("mean") == match_approximately(5.220930)
    assert site.get_stats("interval") == match_approximately([4.749119, 5.714765])
    assert site.get_stat("tail") == match_approximately(0.041506)
    site.click_buttons("Horse kicks")
    assert (site.get_stat("mean"), site.get_stat("none")) == match_approximately(
        (0.611940, 0.543121)
    )


def test_the_check_exposes_bursts(site):
    site.navigate("counts?data=").expand_section("The sky").check("In bursts")
    site.click_buttons("Watch 1,000", "Reveal the truth")
    assert "vary more than a steady rate can explain" in site.text
    assert site.get_stat("mean") == pytest.approx(site.get_stat("truth"), rel=0.3)
    assert site.click_buttons("Undo").count == 0
    assert site.click_buttons("Redo").count == 1000


def test_entered_counts_have_no_truth(site):
    site.navigate("counts?data=7,3")
    assert site.get_stat("mean") == match_approximately(12 / 2.5)
    assert not site.get_button("Reveal the truth").count()
    assert enter_data(site, "9 2/0.5 31/10").get_stat("mean") == match_approximately(44 / 12)


def test_measurement_examples(site):
    site.navigate("measure?data=").click_buttons("Four readings")
    actual = [site.get_stat(name) for name in ("mean", "sd", "predictive_sd")]
    assert actual == match_approximately([8.646980, 0.571540, 1.420091])
    site.click_buttons("The same four, sigma unknown")
    assert site.get_stats("interval") == match_approximately([6.987006, 9.512994])
    assert enter_data(site, "7,1; 8,9; 8,3").get_stat("mean") == match_approximately(8.1)


def test_a_long_file_is_summarized(site):
    values = [index * index % 101 / 10 for index in range(6000)]
    site.navigate("measure?data=").click_buttons("Edit")
    site.upload_file("\n".join(map(str, values)).encode(), "values.txt")
    if site.get_button("Yes, use these").count():
        site.click_buttons("Yes, use these")
    site.page.wait_for_selector("[data-count='6000']")
    assert site.wait_until_idle().get_stat("mean") == match_approximately(statistics.mean(values))
    assert site.click_buttons("Undo").count == 0
