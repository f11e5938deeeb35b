"""Course exercises that the hypothesis table solves. The answers are the textbooks'."""

import pytest


def open_example(site, name):
    return site.navigate("suspects?data=").click_buttons(name)


def test_unknown_number_of_tosses(site):
    open_example(site, "Five waters, but how many tosses?")
    assert site.get_stat("mean") == pytest.approx(7.571429, abs=1e-6)
    assert site.get_stat("exactly") == pytest.approx(0.222357, abs=1e-6)


def test_twins_next_time(site):
    assert "had twins, and then one cub" in open_example(site, "Two kinds of panda").text
    site.fill("Times that observation 2 was seen", 0)
    assert site.get_stats("next") == pytest.approx([1 / 6, 5 / 6])
    assert "had twins, and then one cub" not in site.text


def test_three_four_sided_dice(site):
    open_example(site, "Three four-sided dice")
    assert site.get_stats("posterior")[0] == pytest.approx(0.999994, abs=1e-6)
    for face, count in enumerate([48, 24, 16, 12], start=1):
        site.fill(f"Times that observation {face} was seen", count)
    assert site.get_stats("posterior")[2] == pytest.approx(0.999999, abs=1e-6)
