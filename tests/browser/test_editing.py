"""Undo, Redo, Cancel and invalid input never lose or silently change a student's work."""

import threading

import pytest
from playwright.sync_api import expect
from pytest import approx

from .driver import create_link

BETA_8_3 = {"kind": "beta", "a": 8, "b": 3}
RAMP = {"kind": "drawn", "heights": [2 * knot for knot in range(41)]}  # Beta(2, 1)
CLASS_CODE = "GC6WS"


def type_number(site, label, text):
    field = site.get_field(f"{label}, typed")
    field.select_text()
    field.press_sequentially(text)
    return site.wait_until_idle()


def test_redo_reapplies_an_undone_change(site):
    site.navigate("globe?data=WL").click_buttons("Water", "Reset", "Undo", "Undo")
    assert site.get_stat("mean") == approx(2 / 4)
    assert site.click_buttons("Redo").get_stat("mean") == approx(3 / 5)
    assert site.click_buttons("Redo").count == 0
    expect(site.get_button("Redo")).to_be_disabled()


def test_undo_on_class_keeps_the_code_and_earlier_lines(site):
    site.navigate(create_link("class")).click_buttons("New mystery globe")
    code = site.page.locator(".code").inner_text()
    results = site.fill("Results", "Ana 6/9\n").get_field("Results")
    results.press_sequentially("Ben 1/2")
    site.click_buttons("Undo")
    assert results.input_value() == "Ana 6/9\n"
    assert site.page.locator(".code").inner_text() == code
    assert site.click_buttons("Redo").get_stat("mean") == approx(8 / 13)


def test_undo_in_the_table_reverts_one_cell_and_no_clue(site):
    site.navigate(create_link("suspects")).click_buttons("Yes: a hat").check("Any problem")
    expect(site.get_button("Undo")).to_be_disabled()
    site.click_buttons("Add a hypothesis").fill("Prior 1", "3").fill("Prior 2", "5")
    site.click_buttons("Undo")
    assert [site.get_field(f"Prior {n}").input_value() for n in (1, 2, 3)] == ["3", "1", "1"]
    assert site.check("You answer").get_stats("posterior") == approx([0, 1 / 3, 0, 0, 1 / 3, 1 / 3])


def test_undoing_a_toss_restores_the_committed_guess(site):
    guess = {"heights": [50] * 41, "committed": True}
    site.navigate(create_link("globe", globe={"data": "W", "guess": guess})).click_buttons("Toss")
    assert site.get_stats("overlap") == []
    assert site.click_buttons("Undo").get_stat("overlap") == approx(0.75, abs=1e-3)


@pytest.mark.parametrize(("prior", "mean"), [(BETA_8_3, 8 / 11), (RAMP, 2 / 3)])
def test_a_prior_is_unchanged_until_its_drawing_is_used(site, prior, mean):
    site.navigate(create_link("globe", globe={"prior": prior}))
    site.click_buttons("Draw your prior", "Clear").page.locator(".sketchpad").press("ArrowUp")
    assert site.wait_until_idle().get_stat("mean") == approx(0.5)
    assert site.click_buttons("Cancel").get_stat("mean") == approx(mean)


def test_a_blank_drawn_prior_opens_the_sketchpad(site):
    site.navigate(create_link("globe", globe={"data": "W", "prior": {"kind": "drawn"}}))
    expect(site.page.locator(".sketchpad")).to_be_visible()
    assert site.click_buttons("Cancel").get_stat("mean") == approx(2 / 3)


def test_examples_keep_or_offer_back_the_prior(site):
    site.navigate(create_link("ways", globe={"prior": RAMP})).click_buttons("W L W")
    assert site.navigate("globe").get_stat("mean") == approx(4 / 6)
    assert site.click_buttons("W L W").get_stat("mean") == approx(3 / 5)
    assert site.click_buttons("Use my prior").get_stat("mean") == approx(4 / 6)


def test_an_example_offers_the_way_back_to_a_mystery(site):
    site.navigate(create_link("globe", globe={"data": "LL", "code": CLASS_CODE}))
    assert "You have left" in site.click_buttons("W L W").text
    assert site.click_buttons("Back to the mystery").count == 2
    assert CLASS_CODE in site.page.locator(".lead").inner_text()


def test_an_edit_that_waits_for_python_keeps_later_tosses(create_site, server):
    server.faults = {"parts/wasm": (download := threading.Event())}
    site = create_site().load("globe?data=WW", engine="loading")
    site.get_button("Edit").click()
    site.get_field("All of the tosses, in order").fill("LLL")
    for name in ("Use these", "Close", "Water"):
        site.get_button(name).click()
    download.set()
    site.wait_for_engine("ready")
    expect(site.page.locator(".observation-list")).to_have_attribute(
        "aria-label", "Latest: L L L W"
    )


def test_a_number_out_of_range_applies_none_of_its_digits(site):
    site.navigate("predict?data=WWWWLLLLLLLLLLL")
    assert type_number(site, "At least this many waters", "10").get_stat("tail") == approx(
        176 / 969
    )
    site.navigate("globe?data=WLW").click_buttons("Settings")
    assert "Type a number from 1 to 99.9" in type_number(site, "Mass of the interval", "100").text
    assert "89% sure" in site.click_buttons("Close").text


def test_an_invalid_weight_keeps_the_rolls(site):
    site.navigate(create_link("die", die={"kind": "own", "data": "66"})).expand_section("Which die")
    type_number(site, "Weight of 1", "2000").page.keyboard.press("Tab")
    assert site.wait_until_idle().count == 2


def test_focus_stays_on_the_figure_through_each_mode(site):
    def press_button(name):
        site.get_button(name).press("Enter")
        site.wait_until_idle()
        expect(site.page.locator(".output-panel :focus")).to_have_count(1)

    site.navigate("globe?data=WLW")
    for start, finish in (
        ("Draw your prior", "Use this prior"),
        ("Guess the posterior", "Commit and compare"),
        ("Draw your prior", "Cancel"),
    ):
        press_button(start)
        expect(site.page.locator(".sketchpad")).to_be_focused()
        expect(site.page.get_by_text("use the arrow keys")).to_be_visible()
        site.page.keyboard.press("ArrowUp")
        press_button(finish)
    press_button("Step by step")
    press_button("Done")


@pytest.mark.parametrize(
    ("lesson", "trial", "outcome"), [("die", "Roll", "6"), ("globe", "Toss", "Water")]
)
def test_hand_recorded_data_have_no_truth(site, lesson, trial, outcome):
    site.navigate(create_link(lesson)).click_buttons(trial, "Reveal the truth")
    assert len(site.get_stats("truth")) == 1
    assert site.click_buttons(outcome).get_stats("truth") == []
    assert "cannot know the truth" in site.text
    assert len(site.click_buttons("Undo").get_stats("truth")) == 1
